"""Reads the history: all of it, a page, one round or one card's, and the abandoned lines of moves.

An "abandoned line" is a branch of the history: moves that were undone and then replaced by others.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple, TypedDict

from kl_tracker.campaigns.history.entries import apply_deltas, entry_title, taken_back
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.cards.ids import OWN
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Ambiguous
from kl_tracker.offers import offer
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.change import Change, changed_progress
from kl_tracker.rules.state.expansions import describe_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom, Progress
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.abandoned import ancestry, entries_of
from kl_tracker.store.faults import report_unreadable_records
from kl_tracker.text import list_words, quoted

_RECENT_ENTRIES = 500  # how far back a screen looks for a card's last move


class LogEntry(TypedDict):
    """Describes a history entry as the player sees it."""

    number: int
    at: str
    command: str
    title: str
    forced: bool
    lines: list[str]  # its text
    round: int
    standing: str  # the expansion and round, in words
    cards: list[str]
    taken_back_by: int | None  # the number of the entry that took this one back


class Log(TypedDict):
    """Holds a page of the history, oldest first."""

    entries: list[LogEntry]
    count: int  # the entries that are not undone
    undone: int
    earlier: bool  # whether there is an earlier page
    redo: LogEntry | None  # the first undone move
    abandoned: int  # how many abandoned lines there are
    card: str | None


class AbandonedLine(TypedDict):
    """Holds moves that were undone and then replaced by others, and the `total` score at their end.

    The line branches off the abandoned line `parent`, or off the current history if that is None.
    """

    number: int
    parent: int | None
    entries: list[LogEntry]
    total: int


class Abandoned(TypedDict):
    """Lists the abandoned lines in the order in which they were left. `entries` joins all their entries."""

    abandoned: list[AbandonedLine]
    entries: list[LogEntry]


class _EntryWithProgress(NamedTuple):
    """Holds a stored entry with the campaign's progress after it."""

    entry: JsonObject
    progress: Progress
    taken_back_by: int | None


class _CachingFilter(SpoilerFilter):
    """Filters spoilers, and caches each card's display number, which takes a scan of the kingdom."""

    def __init__(self, original: SpoilerFilter) -> None:
        super().__init__(original.game, spoilers=original.spoilers)
        self._number = cache(original.number)

    def number(self, card_id: str) -> str:
        return self._number(card_id)


def log(
    tracker: Tracker,
    last: int | None = None,
    *,
    card: str | None = None,
    round: int | None = None,
    before: int | None = None,
) -> Log:
    """Returns the `last` entries before number `before`, optionally only those of one card or round."""
    with tracker.open_campaign() as opened:
        store, campaign, position = opened.store, opened.campaign, opened.campaign.position
        card_id = None if card is None else resolve_card(opened, card, "log")
        end = position if before is None else max(0, min(position, before - 1))
        first = max(1, end - last + 1) if last and card is None and round is None else 1
        if card_id:
            stored = store.entries_for_log_of(campaign, card_id)
        else:
            stored = store.entries(campaign, first, last=position + 1, states=True)
        length, abandoned_count = store.history_length(campaign), store.abandoned_line_count(campaign)
    # Both reads end with the first undone entry, if there is one.
    current, next_undone = (stored[:-1], stored[-1]) if length > position else (stored, None)
    with report_unreadable_records(tracker.home):
        matching = [
            item
            for item in _with_progress(opened, current, opened.kingdom.progress)
            if item.entry["number"] <= end
            and (card_id is None or card_id in item.entry["after"].get("cards", ()))
            and (round is None or round == item.progress.round)
        ]
        page = _describe(opened, matching[-last:] if last else matching)
        redo = _describe_redo(opened, next_undone) if next_undone else None
    return {
        "entries": page,
        "count": position,
        "undone": length - position,
        "earlier": first > 1 or len(page) < len(matching),
        "redo": redo,
        "abandoned": abandoned_count,
        "card": card_id,
    }


def _describe_redo(opened: OpenCampaign, entry: JsonObject) -> LogEntry:
    progress = changed_progress(opened.kingdom.progress, Change.model_validate(entry["after"]))
    return log_entries(opened, [entry], progress)[0]


def list_abandoned_lines(tracker: Tracker) -> Abandoned:
    """Lists the lines of moves that were undone and then replaced, each with its final score."""
    with tracker.open_campaign() as opened:
        lines = opened.store.abandoned_lines(opened.campaign)
        history = opened.store.entries(opened.campaign, states=True) if lines else []
    described: dict[int, AbandonedLine] = {}
    with report_unreadable_records(tracker.home):
        # The lines are taken in the order in which they branch off, so that the history is replayed once.
        chains = sorted((ancestry(lines, number) for number in lines), key=lambda chain: chain[0].start)
        at_fork = Kingdom.model_validate(history[0]["after"]) if history else opened.kingdom
        last_replayed = 1
        for chain in chains:
            line, last_shared = chain[-1], chain[0].start - 1
            at_fork = apply_deltas(at_fork, (entry["after"] for entry in history[last_replayed:last_shared]))
            last_replayed = last_shared
            at_end = apply_deltas(at_fork, (entry["after"] for entry in entries_of(chain)))
            numbered = [{**entry, "number": number} for number, entry in enumerate(line.entries, line.start)]
            described[line.number] = {
                "number": line.number,
                "parent": line.parent or None,
                "entries": log_entries(opened, numbered, at_end.progress),
                "total": fame.total(tracker.game(opened.store, at_end)),
            }
    in_order = [described[number] for number in sorted(lines, key=lambda number: lines[number].recency)]
    return {"abandoned": in_order, "entries": [entry for line in in_order for entry in line["entries"]]}


def last_move_of(opened: OpenCampaign, card: str) -> LogEntry | None:
    """Returns the last move that changed a card and can still be taken back, if it is recent.

    Its `round` and `standing` are the present ones.
    """
    card_id = resolve_card(opened, card, "log")
    entry = last_entry_of(opened, card_id, first=opened.campaign.position - _RECENT_ENTRIES)
    return _describe(opened, [_EntryWithProgress(entry, opened.kingdom.progress, None)])[0] if entry else None


def last_entry_of(opened: OpenCampaign, card_id: str, first: int = 2) -> JsonObject | None:
    """Finds the last move from entry `first` on that changed a card, and has not been taken back."""
    cancelled = set()
    for entry in opened.store.entries_of_card(opened.campaign, card_id, max(2, first)):  # entry 1 is no move
        if entry["number"] in cancelled:
            continue
        if not entry["takes_back"]:
            return entry
        cancelled.add(entry["takes_back"])
    return None


def log_entries(opened: OpenCampaign, entries: Sequence[JsonObject], progress: Progress) -> list[LogEntry]:
    """Converts consecutive stored entries to log entries. `progress` is the state after the last one."""
    return _describe(opened, _with_progress(opened, entries, progress))


def _with_progress(
    opened: OpenCampaign, entries: Sequence[JsonObject], progress: Progress
) -> list[_EntryWithProgress]:
    """Pairs each entry with the progress after it, by working back from that after the last one."""
    found = []
    with report_unreadable_records(opened.store.home):
        taken_back_by = taken_back(entries)
        for entry in reversed(entries):
            found.append(_EntryWithProgress(entry, progress, taken_back_by.get(entry["number"])))
            if "progress" in entry["before"]:
                progress = changed_progress(progress, Change.model_validate(entry["before"]))
    return found[::-1]


def _describe(opened: OpenCampaign, entries: Sequence[_EntryWithProgress]) -> list[LogEntry]:
    spoiler_filter = _CachingFilter(opened.spoiler_filter)
    found: list[LogEntry] = []
    last_progress, standing_text = None, ""
    with report_unreadable_records(opened.store.home):
        for entry, progress, taken_back_by in entries:
            if progress is not last_progress:
                last_progress = progress
                standing_text = describe_progress(Game(opened.store.catalogue, Kingdom(progress=progress)))
            found.append(
                {
                    "number": entry["number"],
                    "at": datetime.fromisoformat(entry["at"]).isoformat(),
                    "command": entry["command"],
                    "title": entry_title(entry, spoiler_filter),
                    "forced": entry["forced"],
                    "lines": [spoiler_filter.sentence(line) for line in entry["lines"]],
                    "round": progress.round,
                    "standing": standing_text,
                    "cards": sorted(entry["after"].get("cards", ())),
                    "taken_back_by": taken_back_by,
                }
            )
    return found


def resolve_card(opened: OpenCampaign, name: str, command: str) -> str:
    """Finds the card that a name means for `log` or `undo`. A number may mean any card that has a history."""
    game = opened.game
    ref = card_refs.parse_single(game, name)
    possible_ids = {number.id(card_set) for number in ref.numbers for card_set in (*game.sets, OWN)}
    with_history = []
    if not any(map(game.owns, possible_ids)):
        with_history = [
            card_id for card_id in possible_ids if any(opened.store.entries_of_card(opened.campaign, card_id))
        ]
    candidates = [card.id for card in card_refs.candidate_cards(opened.spoiler_filter, ref, with_history)]
    if len(candidates) > 1:
        purpose = "see the history of" if command == "log" else "take back the last move of"
        offers = [offer(f"{purpose} {card_id}", command, card=card_id) for card_id in candidates[:3]]
        raise Ambiguous(f"{quoted(name)} could be {list_words(candidates, 'or')}.", *offers)
    return candidates[0]
