"""Making a move or taking a guided procedure one step on. Every front comes through `act`."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import NotRequired, TypedDict, TypeGuard

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.homecoming import HomecomingView
from kl_tracker.campaigns.results import Moved, Told
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import GUIDED, Action
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Open, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Change, difference
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.shelf import Plain

__all__ = ["GUIDED", "Action", "Answer"]


class OptionView(TypedDict):
    key: str
    number: str
    label: str
    detail: str
    weight: int


class QuestionView(TypedDict):
    kind: str
    text: str
    notes: list[str]
    options: list[OptionView]
    least: int
    most: int
    unit: str
    suggested: Answer | None
    last: bool


class Step(Moved):
    """A procedure at its next question, or at its end."""

    answers: list[Answer]
    forced: bool
    question: QuestionView | None
    changed: NotRequired[list[str]]


class HomewardStep(Step, HomecomingView):
    """Card 159, once its outcome is known."""


class Saved(TypedDict):
    action: Action
    answers: list[Answer]
    stale: bool
    ticket: str


class Unanswered(Refused):
    """A script has met a question that it gave no answer to."""

    def __init__(self, question: QuestionView) -> None:
        choices = "; ".join(f"{option['key']} = {option['label']}" for option in question["options"])
        how = {
            "confirm": "yes or no",
            "number": "a number",
            "text": "the text",
            "many": "the keys, all or none",
        }
        super().__init__(
            f"This needs an answer: {question['text']} {f'({choices}) ' if choices else ''}"
            f"Run it in a terminal, or add --answer with {how.get(question['kind'], 'a key')}."
        )
        self.question = question


def act(
    desk: Desk,
    action: Action,
    answers: Sequence[Answer] = (),
    *,
    ticket: str | None = None,
    attended: bool = False,
    dry_run: bool = False,
) -> Step:
    """Runs an action with the answers so far, in one transaction.

    If a question is open, an attended caller gets it back, the answers are saved and the kingdom stays as it
    was; any other caller is refused. Otherwise the change is recorded, and `done` is true.
    """
    with desk.seat(write=not dry_run) as seat:
        seat.check(ticket)
        play = Play(
            seat.shelf.catalogue,
            seat.kingdom,
            answers,
            attended=attended,
            force=action.force,
            earlier=seat.game,
        )
        try:
            action.run(play, confirmed=dry_run)
        except Open as stop:
            if not attended:
                raise Unanswered(_question(stop.question, seat.sight)) from None
            if action.kind in GUIDED and not dry_run:
                _save(seat, action, play.answers)
            return _step(seat, play, stop.question, dry_run)
        before, after = difference(seat.kingdom, play.kingdom)
        recorded = not dry_run and before != after
        if recorded:
            if action.kind == "finish":
                seat.shelf.back_up("before-card-159")
            lines = [line.text for line in play.lines if line.tone == "did" or line.forced]
            seat.shelf.record(seat.campaign, entry(action.kind, lines, before, after, forced=play.forced))
            desk.remember(seat.campaign, play.kingdom)
        if dry_run:
            play.lines = [line for line in play.lines if line.tone != "did"]
        elif action.kind in GUIDED:
            seat.shelf.drop_answers(seat.campaign, action.kind)
        return {
            **_step(seat, play, None, dry_run),
            "recorded": recorded,
            "changed": list(after.cards) if recorded else [],
        }


def is_homeward(result: Told) -> TypeGuard[HomewardStep]:
    return "checklist" in result


def entry(
    command: str, lines: Sequence[str], before: Change, after: Change, *, forced: bool = False
) -> Plain:
    at = datetime.now(UTC).isoformat(timespec="seconds")
    return {
        "at": at,
        "command": command,
        "forced": forced,
        "lines": list(lines),
        "before": before.plain(),
        "after": after.plain(),
    }


def resume(desk: Desk, kind: str) -> Saved | None:
    """The saved action and answers of a procedure. `stale` means that the campaign has changed under it."""
    with desk.seat() as seat:
        if not (saved := seat.shelf.saved_answers(seat.campaign).get(kind)):
            return None
        stale = saved.revision != seat.campaign.revision
        return {
            "action": Action(**saved.action),
            "answers": saved.answers,
            "stale": stale,
            "ticket": seat.ticket,
        }


def answers_for(action: Action, saved: Saved | None) -> tuple[list[Answer], str]:
    """What `resume` found that this action may go on from; or, if that has gone stale, a notice."""
    if not saved or saved["action"].essence() != action.essence():
        return [], ""
    if saved["stale"]:
        return [], "The campaign has changed since you began this, so your earlier answers are not used."
    return saved["answers"], ""


def _save(seat: Seat, action: Action, answers: Sequence[Answer]) -> None:
    if answers:
        seat.shelf.save_answers(seat.campaign, action.kind, asdict(action), answers)
    else:
        seat.shelf.drop_answers(seat.campaign, action.kind)


def _step(seat: Seat, play: Play, question: Question | None, dry_run: bool) -> Step:
    # What a dry run discovers stays in the box. Cards typed in for an untracked voyage are on the table.
    sight = seat.sight if dry_run and seat.game.on_voyage else Sight(play, spoilers=seat.sight.spoilers)
    view: Step = {
        "done": question is None,
        "ticket": seat.ticket,
        "answers": play.answers,
        "lines": [
            {
                "tone": line.tone,
                "text": sight.sentence(line.text),
                "next": list(line.offers),
                "after": line.after,
            }
            for line in play.lines
        ],
        "forced": play.forced,
        "question": _question(question, sight) if question else None,
        "total": fame.total(play),
        "total_before": fame.total(seat.game),
    }
    if play.result:
        from kl_tracker.campaigns.planning import homecoming_view

        homeward: HomewardStep = {**view, **homecoming_view(play.result, sight)}
        return homeward
    return view


def _question(question: Question, sight: Sight) -> QuestionView:
    return {
        "kind": question.kind,
        "text": sight.sentence(question.text),
        "notes": [sight.render(note) for note in question.notes],
        "options": [
            {
                "key": option.key,
                "number": sight.number(option.key) if option.is_card else "",
                "label": sight.render(option.label),
                # The options that stand for a card's sides or stages would describe it.
                "detail": ""
                if sight.hides(option.label) and not option.is_card
                else sight.render(option.detail),
                "weight": option.weight,
            }
            for option in question.offered
        ],
        "least": question.least,
        "most": question.most,
        "unit": question.unit,
        "suggested": question.suggested,
        "last": question.last,
    }
