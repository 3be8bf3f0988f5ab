"""Undo and redo. Stepping through history restores saved states and consults no rule."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.logbook import Log, LogEntry, abandoned, in_brief, log, worded
from kl_tracker.campaigns.results import Moved, Said, said, telling
from kl_tracker.errors import Illegal
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Change, Kingdom, with_change
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.shelf import Plain
from kl_tracker.text import plural

__all__ = ["Log", "LogEntry", "abandoned", "log"]

A_FEW = 3  # to undo more moves than this at once, a player is asked first
_LOG = offer("see the history", "log")


class UndoPreview(TypedDict):
    """The moves that an undo would take back, oldest first."""

    entries: list[LogEntry]
    ticket: str


def undo(desk: Desk, steps: int = 1, ticket: str | None = None) -> Moved:
    with desk.seat(write=True) as seat:
        seat.check(ticket)
        passed = _to_undo(seat, steps)[::-1]
        kingdom = _travel(
            seat, seat.kingdom, [one["before"] for one in passed], seat.campaign.position - steps
        )
        return arrived(desk, seat, kingdom, [said("did", f"Undid: {in_brief(one)}") for one in passed])


def undo_preview(desk: Desk, steps: int) -> UndoPreview:
    with desk.seat() as seat:
        return {"entries": worded(seat, _to_undo(seat, steps), seat.kingdom.progress), "ticket": seat.ticket}


def redo(desk: Desk, steps: int = 1, ticket: str | None = None) -> Moved:
    with desk.seat(write=True) as seat:
        seat.check(ticket)
        position = seat.campaign.position
        if steps > (there := seat.shelf.length(seat.campaign) - position):
            left_behind = offer("see the lines that were written over", "log", abandoned=True)
            raise _too_few(there, "redo", left_behind if seat.shelf.line_count(seat.campaign) else _LOG)
        passed = _span(seat, position + 1, position + steps)
        kingdom = _travel(seat, seat.kingdom, [one["after"] for one in passed], position + steps)
        return arrived(desk, seat, kingdom, [said("did", f"Redid: {in_brief(one)}") for one in passed])


def return_to(desk: Desk, line: int | None = None, ticket: str | None = None) -> Moved:
    """Goes to the end of an abandoned line, by default the last left. The line that it leaves is kept."""
    from kl_tracker.store.abandoned import ancestry

    with desk.seat(write=True) as seat:
        seat.check(ticket)
        shelf, campaign = seat.shelf, seat.campaign
        if not (lines := shelf.lines(campaign)):
            raise Illegal("No line of moves has been abandoned.", _LOG)
        if line is None:
            line = max(lines.values(), key=lambda one: one.recency).number
        if line not in lines:
            raise Illegal(f"There is no abandoned line {line}.", offer("see them", "log", abandoned=True))
        with decoding(desk.home):
            chain = ancestry(lines, line)
        shared = min(campaign.position, chain[0].start - 1)
        undone = _span(seat, shared + 1, campaign.position)[::-1]
        kingdom = _travel(seat, seat.kingdom, [one["before"] for one in undone], shared)
        with decoding(desk.home):
            shelf.enter_line(campaign, chain)
        end = shelf.length(campaign)
        redone = _span(seat, shared + 1, end)
        kingdom = _travel(seat, kingdom, [one["after"] for one in redone], end)
        left = plural(len(lines[line].entries), "move")
        back = offer("go back to it", "redo", abandoned=True, line=line)
        told = [
            said("did", f"Went to the end of line {line}, entry {end}: {in_brief(redone[-1])}"),
            said("warning", f"This leaves {left} behind, now kept as abandoned line {line}.", back),
        ]
        return arrived(desk, seat, kingdom, told)


def arrived(desk: Desk, seat: Seat, kingdom: Kingdom, lines: Sequence[Said]) -> Moved:
    """The result of a step through history. Its lines name cards as they may be seen after it."""
    desk.remember(seat.campaign, kingdom)
    total_before = fame.total(seat.game)
    game = desk.game(seat.shelf, kingdom)
    sight = Sight(game, spoilers=seat.sight.spoilers)
    spelt = [said(line["tone"], sight.sentence(line["text"]), *line["next"]) for line in lines]
    return {
        **telling(*spelt, *seat.notices()),
        "recorded": True,
        "ticket": seat.ticket,
        "total": fame.total(game),
        "total_before": total_before,
    }


def _to_undo(seat: Seat, steps: int) -> list[Plain]:
    position = seat.campaign.position
    if steps >= position:
        alone = offer(f"take back entry {steps} alone", "undo", entry=steps)
        raise _too_few(position - 1, "undo", alone if 1 < steps == position else _LOG)
    return _span(seat, position - steps + 1, position)


def _too_few(there: int, verb: str, instead: Offer) -> Illegal:
    moves = f"only {plural(there, 'move')}" if there else "nothing"
    return Illegal(f"The history has {moves} to {verb}.", instead)


def _span(seat: Seat, first: int, last: int) -> list[Plain]:
    entries = seat.shelf.entries(seat.campaign, first, last=last, states=True)
    if len(entries) != last - first + 1:
        raise Damaged(seat.shelf.home, f"a history entry from {first} to {last} is missing")
    return entries


def _travel(seat: Seat, kingdom: Kingdom, sides: Sequence[Plain], position: int) -> Kingdom:
    """Writes one side of each of several entries in turn, as one change."""
    change: Plain = {"cards": {}}
    with decoding(seat.shelf.home):
        for side in sides:
            change["progress"] = side.get("progress") or change.get("progress")
            change["cards"].update(side.get("cards", {}))
        kingdom = with_change(kingdom, Change.model_validate(change))
    seat.shelf.apply(seat.campaign, change, position)
    return kingdom
