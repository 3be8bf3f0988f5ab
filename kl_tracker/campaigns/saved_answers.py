"""The answers of an unfinished procedure. They last for as long as its questions stay the same."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import GUIDED, Action
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Open, Question

# Once one of these is recorded, the moment for those has passed.
_TURNING_POINTS, _OF_THE_MOMENT = ("round", "sail", "finish"), ("round", "sail", "use", "purge")


class Saved(TypedDict):
    """`answers` still fit. With `stale`, the campaign has changed under the rest, which are in `earlier`."""

    action: Action
    answers: list[Answer]
    earlier: list[Answer]
    stale: bool
    ticket: str


class _AsFirstReleased(Play):
    """Answers saved by the first release have no place for a question that was added since."""

    def ask(self, question: Question) -> Any:
        if question.name:
            raise Open(question)
        return super().ask(question)


def resume(desk: Desk, kind: str) -> Saved | None:
    with desk.seat() as seat:
        if not (saved := seat.shelf.saved_answers(seat.campaign).get(kind)):
            return None
        action, asked = _action(saved.action), saved.action.get("asked")
        if saved.revision == seat.campaign.revision and asked:
            fitting = len(saved.answers)
        elif saved.revision == seat.campaign.revision or asked:
            kind_of_play = Play if asked else _AsFirstReleased
            play = kind_of_play(
                seat.shelf.catalogue, seat.kingdom, saved.answers, attended=True, force=action.force
            )
            play.expected = asked or ()
            with suppress(Open, Refused):
                action.run(play)
            fitting = len(play.answers)
        else:
            fitting = 0
        return {
            "action": action,
            "answers": saved.answers[:fitting],
            "earlier": saved.answers[fitting:],
            "stale": fitting < len(saved.answers),
            "ticket": seat.ticket,
        }


def answers_for(action: Action, saved: Saved | None) -> tuple[list[Answer], str]:
    """What `resume` found that this action may go on from, and a notice if that is not all."""
    if not saved or saved["action"].essence() != action.essence():
        return [], ""
    if not saved["stale"]:
        return saved["answers"], ""
    which = "your last answers" if saved["answers"] else "your earlier answers"
    return saved["answers"], (
        f"Cards that this depends on have changed, so {which} are not used until you confirm them."
    )


def keep(seat: Seat, action: Action, play: Play) -> None:
    """Merely opening another action of the kind, such as a plan's review, leaves the saved one alone."""
    if action.kind not in GUIDED or action.args.get("plan") is not None:
        return
    if play.answers:
        facts = {**asdict(action), "asked": play.asked}
        seat.shelf.save_answers(seat.campaign, action.kind, facts, play.answers)
    elif (saved := seat.shelf.saved_answers(seat.campaign).get(action.kind)) and (
        _action(saved.action).essence() == action.essence() and saved.revision == seat.campaign.revision
    ):
        seat.shelf.drop_answers(seat.campaign, action.kind)


def drop(seat: Seat, action: Action) -> None:
    """After the action has been recorded."""
    if action.kind in GUIDED:
        for kind, saved in seat.shelf.saved_answers(seat.campaign).items():
            if _action(saved.action).essence() == action.essence() or (
                action.kind in _TURNING_POINTS and kind in (*_OF_THE_MOMENT, action.kind)
            ):
                seat.shelf.drop_answers(seat.campaign, kind)


def _action(facts: Mapping[str, Any]) -> Action:
    return Action(facts["kind"], facts["args"], facts["force"])
