"""Implements undo and redo. They apply stored deltas, and run no game rules."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.history.entries import apply_deltas, entry_title, summarise
from kl_tracker.campaigns.history.logbook import LogEntry, log_entries
from kl_tracker.campaigns.questions import confirm
from kl_tracker.campaigns.results import MoveResult, result_of
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Declined, Illegal
from kl_tracker.messages import Message, message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.abandoned import ancestry
from kl_tracker.store.faults import Damaged, report_unreadable_records
from kl_tracker.store.store import MOST_ABANDONED_WITHOUT_WARNING
from kl_tracker.text import plural

_SEE_HISTORY = offer("see the history", "log")


class UndoPreview(TypedDict):
    """Lists the moves that an undo would take back, oldest first."""

    entries: list[LogEntry]
    etag: str


def undo(
    tracker: Tracker, steps: int = 1, etag: str | None = None, answers: Answers | None = None
) -> MoveResult:
    """Undoes the last `steps` moves. If `answers` is given, more than a few steps need a confirmation."""
    with tracker.open_campaign(write=True) as opened:
        opened.require_etag(etag)
        entries = _entries_to_undo(opened, steps)
        if answers and steps > MOST_ABANDONED_WITHOUT_WARNING:
            _confirm_undo(opened, entries, answers)
        kingdom = _rewind(opened, entries, opened.campaign.position - steps)
        messages = [message("did", f"Undid: {summarise(entry)}") for entry in reversed(entries)]
        if steps > MOST_ABANDONED_WITHOUT_WARNING:
            text = f"Undid {steps} moves, back to before this: {summarise(entries[0])}"
            messages = [message("did", text, offer("make them again", "redo", steps=steps))]
        return history_move_result(tracker, opened, kingdom, messages)


def undo_preview(tracker: Tracker, steps: int) -> UndoPreview:
    with tracker.open_campaign() as opened:
        return {
            "entries": log_entries(opened, _entries_to_undo(opened, steps), opened.kingdom.progress),
            "etag": opened.etag,
        }


def redo(tracker: Tracker, steps: int = 1, etag: str | None = None) -> MoveResult:
    with tracker.open_campaign(write=True) as opened:
        opened.require_etag(etag)
        position = opened.campaign.position
        available = opened.store.history_length(opened.campaign) - position
        if steps > available:
            see_abandoned = offer("see the lines that were written over", "log", abandoned=True)
            instead = see_abandoned if opened.store.abandoned_line_count(opened.campaign) else _SEE_HISTORY
            raise _too_few_moves_error(available, "redo", instead)
        entries = _read_entries(opened, position + 1, position + steps)
        kingdom = _apply(opened, opened.kingdom, [entry["after"] for entry in entries], position + steps)
        messages = [message("did", f"Redid: {summarise(entry)}") for entry in entries]
        if steps > MOST_ABANDONED_WITHOUT_WARNING:
            messages = [message("did", f"Redid {steps} moves, ending with this: {summarise(entries[-1])}")]
        return history_move_result(tracker, opened, kingdom, messages)


def return_to_line(tracker: Tracker, line: int | None = None, etag: str | None = None) -> MoveResult:
    """Switches to the end of an abandoned line (a branch of the history), by default the last one left.

    The moves that this replaces become an abandoned line in turn.
    """
    with tracker.open_campaign(write=True) as opened:
        opened.require_etag(etag)
        store, campaign = opened.store, opened.campaign
        if not (lines := store.abandoned_lines(campaign)):
            raise Illegal("No line of moves has been abandoned.", _SEE_HISTORY)
        if line is None:
            line = max(lines.values(), key=lambda row: row.recency).number
        if line not in lines:
            raise Illegal(f"There is no abandoned line {line}.", offer("see them", "log", abandoned=True))
        with report_unreadable_records(tracker.home):
            chain = ancestry(lines, line)
        last_shared = min(campaign.position, chain[0].start - 1)
        kingdom = _rewind(opened, _read_entries(opened, last_shared + 1, campaign.position), last_shared)
        with report_unreadable_records(tracker.home):
            store.switch_to_line(campaign, chain)
        end = store.history_length(campaign)
        redone = _read_entries(opened, last_shared + 1, end)
        kingdom = _apply(opened, kingdom, [entry["after"] for entry in redone], end)
        # The store has given this line's number to the moves that were replaced.
        moves_left = plural(len(lines[line].entries), "move")
        go_back = offer("go back to it", "redo", abandoned=True, line=line)
        messages = [
            message("did", f"Went to the end of line {line}, entry {end}: {summarise(redone[-1])}"),
            message(
                "warning", f"This leaves {moves_left} behind, now kept as abandoned line {line}.", go_back
            ),
        ]
        return history_move_result(tracker, opened, kingdom, messages)


def history_move_result(
    tracker: Tracker, opened: OpenCampaign, kingdom: Kingdom, messages: Sequence[Message]
) -> MoveResult:
    """Builds the result of an undo or redo. Its messages show only cards that are visible afterwards."""
    tracker.remember_kingdom(opened.campaign, kingdom)
    total_before = fame.total(opened.game)
    game = tracker.game(opened.store, kingdom)
    spoiler_filter = SpoilerFilter(game, spoilers=opened.spoiler_filter.spoilers)
    filtered = [message(one["tone"], spoiler_filter.sentence(one["text"]), *one["next"]) for one in messages]
    return {
        **result_of(*filtered, *opened.notices()),
        "recorded": True,
        "etag": opened.etag,
        "total": fame.total(game),
        "total_before": total_before,
    }


def _confirm_undo(opened: OpenCampaign, entries: Sequence[JsonObject], answers: Answers) -> None:
    first, last = entries[0], entries[-1]
    notes = (
        f"From entry {first['number']}: {entry_title(first, opened.spoiler_filter)}",
        f"To entry {last['number']}: {entry_title(last, opened.spoiler_filter)}",
        "They can all be redone at once.",
    )
    question = f"Undo these {len(entries)} moves, entries {first['number']} to {last['number']}?"
    try:
        confirm(answers, question, name="confirm", notes=notes)
    except Declined as declined:  # the count may have been meant as the number of an entry
        raise Declined(str(declined), _offer_take_back(len(entries))) from None


def _offer_take_back(number: int) -> Offer:
    return offer(f"take back entry {number} alone", "undo", entry=number)


def _entries_to_undo(opened: OpenCampaign, steps: int) -> list[JsonObject]:
    position = opened.campaign.position
    if steps >= position:  # entry 1 starts the campaign, and is never undone
        is_entry_number = steps == position and steps > 1
        instead = _offer_take_back(steps) if is_entry_number else _SEE_HISTORY
        raise _too_few_moves_error(position - 1, "undo", instead)
    return _read_entries(opened, position - steps + 1, position)


def _too_few_moves_error(available: int, verb: str, instead: Offer) -> Illegal:
    moves = f"only {plural(available, 'move')}" if available else "nothing"
    return Illegal(f"The history has {moves} to {verb}.", instead)


def _read_entries(opened: OpenCampaign, first: int, last: int) -> list[JsonObject]:
    entries = opened.store.entries(opened.campaign, first, last=last, states=True)
    if len(entries) != last - first + 1:
        raise Damaged(opened.store.home, f"a history entry from {first} to {last} is missing")
    return entries


def _rewind(opened: OpenCampaign, entries: Sequence[JsonObject], position: int) -> Kingdom:
    """Undoes the history's last entries, which are given oldest first, and returns the kingdom."""
    return _apply(opened, opened.kingdom, [entry["before"] for entry in reversed(entries)], position)


def _apply(opened: OpenCampaign, kingdom: Kingdom, deltas: Sequence[JsonObject], position: int) -> Kingdom:
    """Applies deltas to the kingdom given and to the store, and sets the history's position."""
    with report_unreadable_records(opened.store.home):
        kingdom = apply_deltas(kingdom, deltas)
    opened.store.apply(opened.campaign, deltas, position)
    return kingdom
