"""The log, undo and redo. Stepping through history restores saved states and consults no rule."""

from kl_tracker.campaigns.desk import Desk, View
from kl_tracker.errors import Illegal
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Change, with_change
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.faults import decoding
from kl_tracker.text import plural


def log(desk: Desk, last: int | None = None) -> View:
    with desk.seat() as seat:
        position = seat.campaign.position
        entries = seat.shelf.entries(seat.campaign, position - last + 1 if last else 1)
        return {
            "entries": [
                {**entry, "lines": [seat.sight.sentence(line) for line in entry["lines"]]}
                for entry in entries
                if entry["number"] <= position
            ],
            "count": position,
            "undone": sum(entry["number"] > position for entry in entries),
        }


def undo(desk: Desk, steps: int = 1, ticket: str | None = None) -> View:
    return _travel(desk, -1, steps, ticket)


def redo(desk: Desk, steps: int = 1, ticket: str | None = None) -> View:
    return _travel(desk, 1, steps, ticket)


def _travel(desk: Desk, direction: int, steps: int, ticket: str | None) -> View:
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
            {
                "tone": "did",
                "next": [],
                "text": f"{past} {entry.command}: {sight.sentence(_in_brief(entry.lines))}",
            }
            for entry in passed
        ]
        totals = {"total": fame.total(game), "total_before": fame.total(seat.game)}
        return {"done": True, "recorded": True, "lines": lines, "ticket": seat.ticket, **totals}


def _in_brief(lines: list[str]) -> str:
    return " ".join(lines[:3]) + " ..." * (len(lines) > 3)
