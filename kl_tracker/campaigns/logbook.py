"""Reading the history: all of it, a page, a round or one card's, and the lines that were abandoned."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.cards.ids import OWN, read_numbers, set_of
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import standing
from kl_tracker.rules.state.face import token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom, Progress
from kl_tracker.store.faults import decoding
from kl_tracker.store.shelf import Plain
from kl_tracker.text import listing, shown

_LINES_IN_BRIEF = 3


class LogEntry(TypedDict):
    """`standing` heads the entries of one round. `taken_back_by` names the entry that took this back."""

    number: int
    at: str
    command: str
    forced: bool
    lines: list[str]
    round: int
    standing: str
    cards: list[str]
    taken_back_by: int | None


class Log(TypedDict):
    """Oldest first. `count` is of all entries in force, and `earlier` says whether a page comes before.

    `redo` is the move that a redo would make, the first of the `undone`.
    """

    entries: list[LogEntry]
    count: int
    undone: int
    earlier: bool
    redo: LogEntry | None
    abandoned: int
    card: str | None


class AbandonedLine(TypedDict):
    """It shares the entries before its own with the line in force, or with the abandoned line `parent`.

    `total` is the score at its end.
    """

    number: int
    parent: int | None
    entries: list[LogEntry]
    total: int


class Abandoned(TypedDict):
    """The line that was left last comes last. `entries` are those of all the lines together."""

    abandoned: list[AbandonedLine]
    entries: list[LogEntry]


def log(
    desk: Desk,
    last: int | None = None,
    *,
    card: str | None = None,
    round: int | None = None,
    before: int | None = None,
) -> Log:
    """The `last` entries before the one numbered `before`, of those that touch that card, in that round."""
    with desk.seat() as seat:
        shelf, campaign, position = seat.shelf, seat.campaign, seat.campaign.position
        end = position if before is None else max(0, min(position, before - 1))
        first = max(1, end - last + 1) if last and card is None and round is None else 1
        stored = shelf.entries(campaign, first, last=position + 1, states=True)
        in_force = [entry for entry in stored if entry["number"] <= position]
        entries = [one for one in worded(seat, in_force, seat.kingdom.progress) if one["number"] <= end]
        card_id = None if card is None else _card_meant(seat, card, entries)
        entries = [
            one for one in entries if card_id in (None, *one["cards"]) and round in (None, one["round"])
        ]
        page = entries[-last:] if last else entries
        undone = stored[len(in_force) :]
        redo = worded(seat, undone, _progress_after(seat, undone, seat.kingdom.progress))
        return {
            "entries": page,
            "count": position,
            "undone": shelf.length(campaign) - position,
            "earlier": first > 1 or len(page) < len(entries),
            "redo": redo[0] if redo else None,
            "abandoned": shelf.line_count(campaign),
            "card": card_id,
        }


def abandoned(desk: Desk) -> Abandoned:
    from kl_tracker.store.abandoned import ancestry, course

    with desk.seat() as seat:
        lines = seat.shelf.lines(seat.campaign)
        trunk = seat.shelf.entries(seat.campaign, states=True) if lines else []
        listed: list[AbandonedLine] = []
        for line in sorted(lines.values(), key=lambda one: one.recency):
            with decoding(desk.home):
                chain = ancestry(lines, line.number)
                end = _kingdom_after([*trunk[: chain[0].start - 1], *course(chain)])
                own = [{**entry, "number": at} for at, entry in enumerate(line.entries, line.start)]
            listed.append(
                {
                    "number": line.number,
                    "parent": line.parent or None,
                    "entries": worded(seat, own, end.progress),
                    "total": fame.total(desk.game(seat.shelf, end)),
                }
            )
        return {"abandoned": listed, "entries": [entry for one in listed for entry in one["entries"]]}


def worded(seat: Seat, entries: Sequence[Plain], progress: Progress) -> list[LogEntry]:
    """A run of entries with their states, and the `progress` after the last, as the player may see them."""

    def heading(progress: Progress) -> str:
        return standing(Game(seat.shelf.catalogue, Kingdom(progress=progress)))

    found: list[LogEntry] = []
    where = heading(progress) if entries else ""
    with decoding(seat.shelf.home):
        cancelled = taken_back(entries)
        for entry in reversed(entries):
            found.append(
                {
                    "number": entry["number"],
                    "at": datetime.fromisoformat(entry["at"]).isoformat(),
                    "command": entry["command"],
                    "forced": entry["forced"],
                    "lines": [seat.sight.sentence(line) for line in _lines(entry)],
                    "round": progress.round,
                    "standing": where,
                    "cards": sorted(entry["after"].get("cards", ())),
                    "taken_back_by": cancelled.get(entry["number"]),
                }
            )
            if earlier := entry["before"].get("progress"):
                where = heading(progress := Progress.model_validate(earlier))
    return found[::-1]


def taken_back(entries: Sequence[Plain]) -> dict[int, int]:
    """Each entry that was taken back alone, with the one that did so, unless that was taken back in turn."""
    by: dict[int, int] = {}
    for entry in reversed(entries):
        if entry.get("takes_back") and entry["number"] not in by:
            by[entry["takes_back"]] = entry["number"]
    return by


def in_brief(entry: Plain) -> str:
    lines = _lines(entry)
    return " ".join(lines[:_LINES_IN_BRIEF]) + (" ..." if len(lines) > _LINES_IN_BRIEF else "")


def _lines(entry: Plain) -> list[str]:
    """An added card is named as the entry knew it, since it may be gone, and its number given to another."""
    lines: list[str] = entry["lines"]
    for side in (entry["after"], entry["before"]):
        for card_id, held in side.get("cards", {}).items():
            if held and set_of(card_id) == OWN:
                for stage in held.get("facts", {}).get("stages", ()):
                    title = stage["name"].replace("[[", "[ [")
                    lines = [
                        line.replace(token(card_id, stage["stage"]), f"{title} ({card_id})") for line in lines
                    ]
    return lines


def _progress_after(seat: Seat, entries: Sequence[Plain], progress: Progress) -> Progress:
    with decoding(seat.shelf.home):
        for entry in entries:
            if later := entry["after"].get("progress"):
                progress = Progress.model_validate(later)
    return progress


def _kingdom_after(entries: Sequence[Plain]) -> Kingdom:
    progress, cards = None, {}
    for entry in entries:
        progress = entry["after"].get("progress") or progress
        cards.update(entry["after"].get("cards", {}))
    return Kingdom.model_validate(
        {"progress": progress, "cards": {c: one for c, one in cards.items() if one}}
    )


def _card_meant(seat: Seat, name: str, entries: Sequence[LogEntry]) -> str:
    """A card that has left the kingdom has a history too, so a number may mean any card that has one."""
    from kl_tracker.rules.procedure.card_names import cards_meant

    logged = {card_id for entry in entries for card_id in entry["cards"]}
    sets = set(map(set_of, logged))
    written = read_numbers(name, {*seat.game.sets, *sets}) or []
    if len(written) > 1:
        raise Malformed(f"{shown(name)} is not one card. Name a single card.")
    fitting = sorted({one.id(card_set) for one in written for card_set in sets} & logged)
    if not fitting:
        fitting = cards_meant(seat.sight, name)
    held = [card_id for card_id in fitting if seat.game.owns(card_id)]
    played = [one.id(seat.game.progress.set) for one in written if one.id(seat.game.progress.set) in fitting]
    if len(meant := held or played or fitting) > 1:
        offers = [offer(f"see the history of {card_id}", "log", card=card_id) for card_id in meant[:3]]
        raise Ambiguous(f"{shown(name)} could be {listing(meant, 'or')}.", *offers)
    return meant[0]
