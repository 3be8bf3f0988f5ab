"""The log, undo and redo. Stepping through history restores saved states and consults no rule."""

from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.results import Moved, said, telling
from kl_tracker.errors import Illegal
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Change, with_change
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.faults import decoding
from kl_tracker.text import plural


class LogEntry(TypedDict):
    number: int
    at: str
    command: str
    forced: bool
    lines: list[str]


class Log(TypedDict):
    entries: list[LogEntry]
    count: int
    undone: int


def log(desk: Desk, last: int | None = None) -> Log:
    with desk.seat() as seat:
        position = seat.campaign.position
        entries = seat.shelf.entries(seat.campaign, position - last + 1 if last else 1)
        return {
            "entries": [
                {
                    "number": entry["number"],
                    "at": entry["at"],
                    "command": entry["command"],
                    "forced": entry["forced"],
                    "lines": [seat.sight.sentence(line) for line in entry["lines"]],
                }
                for entry in entries
                if entry["number"] <= position
            ],
            "count": position,
            "undone": sum(entry["number"] > position for entry in entries),
        }


def undo(desk: Desk, steps: int = 1, ticket: str | None = None) -> Moved:
    return _travel(desk, -1, steps, ticket)


def redo(desk: Desk, steps: int = 1, ticket: str | None = None) -> Moved:
    return _travel(desk, 1, steps, ticket)


def _travel(desk: Desk, direction: int, steps: int, ticket: str | None) -> Moved:
    verb, past = ("undo", "Undid") if direction < 0 else ("redo", "Redid")
    with desk.seat(write=True) as seat:
        seat.check(ticket)
        kingdom, passed = seat.kingdom, []
        for done in range(steps):
            number = seat.campaign.position + (direction > 0)
            entry = seat.shelf.entry(seat.campaign, number) if number > 1 else None
            if not entry:
                there = f"only {plural(done, 'move')}" if done else "nothing"
                raise Illegal(f"The history has {there} to {verb}. See kl log.")
            side = entry.before if direction < 0 else entry.after
            with decoding(desk.home):
                kingdom = with_change(kingdom, Change.model_validate(side))
            seat.shelf.apply(seat.campaign, side, seat.campaign.position + direction)
            passed.append(entry)
        desk.remember(seat.campaign, kingdom)
        game = desk.game(seat.shelf, kingdom)
        sight = Sight(game, spoilers=seat.sight.spoilers)
        lines = [
            said("did", f"{past} {entry.command}: {sight.sentence(_in_brief(entry.lines))}")
            for entry in passed
        ]
        return {
            **telling(*lines),
            "recorded": True,
            "ticket": seat.ticket,
            "total": fame.total(game),
            "total_before": fame.total(seat.game),
        }


def _in_brief(lines: list[str]) -> str:
    return " ".join(lines[:3]) + (" ..." if len(lines) > 3 else "")
