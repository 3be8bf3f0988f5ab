"""Implements undo and redo. They apply stored deltas, and run no game rules."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.history.entries import in_brief, title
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
from kl_tracker.rules.state.change import Change, change_cards, changed_progress
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.abandoned import ancestry
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.store import A_FEW
from kl_tracker.text import plural

_LOG = offer("see the history", "log")


class UndoPreview(TypedDict):
    """Lists the moves that an undo would take back, oldest first."""

    entries: list[LogEntry]
    etag: str


def undo(
    tracker: Tracker, steps: int = 1, etag: str | None = None, answers: Answers | None = None
) -> MoveResult:
    """Undoes the last `steps` moves. If `answers` is given, more than a few steps need a confirmation."""
    with tracker.open_campaign(write=True) as opened:
        opened.check(etag)
        passed = _to_undo(opened, steps)[::-1]
        if answers and steps > A_FEW:
            _confirm(opened, passed[::-1], answers)
        kingdom = _apply(
            opened, opened.kingdom, [one["before"] for one in passed], opened.campaign.position - steps
        )
        lines = [message("did", f"Undid: {in_brief(one)}") for one in passed]
        if steps > A_FEW:
            text = f"Undid {steps} moves, back to before this: {in_brief(passed[-1])}"
            lines = [message("did", text, offer("make them again", "redo", steps=steps))]
        return result_after(tracker, opened, kingdom, lines)


def undo_preview(tracker: Tracker, steps: int) -> UndoPreview:
    with tracker.open_campaign() as opened:
        return {
            "entries": log_entries(opened, _to_undo(opened, steps), opened.kingdom.progress),
            "etag": opened.etag,
        }


def redo(tracker: Tracker, steps: int = 1, etag: str | None = None) -> MoveResult:
    with tracker.open_campaign(write=True) as opened:
        opened.check(etag)
        position = opened.campaign.position
        if steps > (there := opened.store.length(opened.campaign) - position):
            left_behind = offer("see the lines that were written over", "log", abandoned=True)
            raise _too_few(there, "redo", left_behind if opened.store.line_count(opened.campaign) else _LOG)
        passed = _span(opened, position + 1, position + steps)
        kingdom = _apply(opened, opened.kingdom, [one["after"] for one in passed], position + steps)
        lines = [message("did", f"Redid: {in_brief(one)}") for one in passed]
        if steps > A_FEW:
            lines = [message("did", f"Redid {steps} moves, ending with this: {in_brief(passed[-1])}")]
        return result_after(tracker, opened, kingdom, lines)


def return_to(tracker: Tracker, line: int | None = None, etag: str | None = None) -> MoveResult:
    """Switches to the end of an abandoned line of moves, by default the most recently abandoned.

    The moves that this replaces become an abandoned line in turn.
    """
    with tracker.open_campaign(write=True) as opened:
        opened.check(etag)
        store, campaign = opened.store, opened.campaign
        if not (lines := store.lines(campaign)):
            raise Illegal("No line of moves has been abandoned.", _LOG)
        if line is None:
            line = max(lines.values(), key=lambda one: one.recency).number
        if line not in lines:
            raise Illegal(f"There is no abandoned line {line}.", offer("see them", "log", abandoned=True))
        with decoding(tracker.home):
            chain = ancestry(lines, line)
        shared = min(campaign.position, chain[0].start - 1)
        undone = _span(opened, shared + 1, campaign.position)[::-1]
        kingdom = _apply(opened, opened.kingdom, [one["before"] for one in undone], shared)
        with decoding(tracker.home):
            store.enter_line(campaign, chain)
        end = store.length(campaign)
        redone = _span(opened, shared + 1, end)
        kingdom = _apply(opened, kingdom, [one["after"] for one in redone], end)
        left = plural(len(lines[line].entries), "move")
        back = offer("go back to it", "redo", abandoned=True, line=line)
        told = [
            message("did", f"Went to the end of line {line}, entry {end}: {in_brief(redone[-1])}"),
            message("warning", f"This leaves {left} behind, now kept as abandoned line {line}.", back),
        ]
        return result_after(tracker, opened, kingdom, told)


def result_after(
    tracker: Tracker, opened: OpenCampaign, kingdom: Kingdom, lines: Sequence[Message]
) -> MoveResult:
    """Builds the result of an undo or redo. Its messages show only cards that are visible afterwards."""
    tracker.remember(opened.campaign, kingdom)
    total_before = fame.total(opened.game)
    game = tracker.game(opened.store, kingdom)
    spoiler_filter = SpoilerFilter(game, spoilers=opened.spoiler_filter.spoilers)
    spelt = [message(line["tone"], spoiler_filter.sentence(line["text"]), *line["next"]) for line in lines]
    return {
        **result_of(*spelt, *opened.notices()),
        "recorded": True,
        "etag": opened.etag,
        "total": fame.total(game),
        "total_before": total_before,
    }


def _confirm(opened: OpenCampaign, entries: Sequence[JsonObject], answers: Answers) -> None:
    first, last = entries[0], entries[-1]
    notes = (
        f"From entry {first['number']}: {title(first, opened.spoiler_filter)}",
        f"To entry {last['number']}: {title(last, opened.spoiler_filter)}",
        "They can all be redone at once.",
    )
    question = f"Undo these {len(entries)} moves, entries {first['number']} to {last['number']}?"
    try:
        confirm(answers, question, name="confirm", notes=notes)
    except Declined as declined:  # the count may have been meant as the number of an entry
        raise Declined(str(declined), _alone(len(entries))) from None


def _alone(number: int) -> Offer:
    return offer(f"take back entry {number} alone", "undo", entry=number)


def _to_undo(opened: OpenCampaign, steps: int) -> list[JsonObject]:
    position = opened.campaign.position
    if steps >= position:
        raise _too_few(position - 1, "undo", _alone(steps) if 1 < steps == position else _LOG)
    return _span(opened, position - steps + 1, position)


def _too_few(there: int, verb: str, instead: Offer) -> Illegal:
    moves = f"only {plural(there, 'move')}" if there else "nothing"
    return Illegal(f"The history has {moves} to {verb}.", instead)


def _span(opened: OpenCampaign, first: int, last: int) -> list[JsonObject]:
    entries = opened.store.entries(opened.campaign, first, last=last, states=True)
    if len(entries) != last - first + 1:
        raise Damaged(opened.store.home, f"a history entry from {first} to {last} is missing")
    return entries


def _apply(opened: OpenCampaign, kingdom: Kingdom, sides: Sequence[JsonObject], position: int) -> Kingdom:
    """Applies deltas (each an entry's `before` or `after`) to the kingdom given and to the store."""
    progress, cards = kingdom.progress, dict(kingdom.cards)
    with decoding(opened.store.home):
        for change in map(Change.model_validate, sides):
            progress = changed_progress(progress, change)
            change_cards(cards, change)
    opened.store.apply(opened.campaign, sides, position)
    return Kingdom.model_construct(progress=progress, cards=cards)
