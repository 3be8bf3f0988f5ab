"""Making a move or taking a guided procedure one step on. Every front comes through `act`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from kl_tracker.campaigns import saved_answers
from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.procedure_steps import (
    HomewardStep,
    OptionView,
    QuestionView,
    Step,
    is_homeward,
    question_view,
    step_view,
)
from kl_tracker.campaigns.saved_answers import Saved, answers_for, resume
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import Refused
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.actions import GUIDED, KINDS, Action
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Open
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom, difference
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.shelf import Plain

__all__ = [
    "GUIDED", "KINDS", "Action", "Answer", "HomewardStep", "OptionView", "QuestionView", "Saved", "Step",
    "Unanswered", "act", "answers_for", "entry", "is_homeward", "look", "rerun", "resume",
]  # fmt: skip
_ANSWERED_WITH = {"confirm": "yes|no", "number": "NUMBER", "text": "TEXT", "many": "KEYS|all|none"}


class Unanswered(Refused):
    """A script has met a question that it gave no answer to. `answers` are the ordered ones so far."""

    def __init__(self, question: QuestionView, answers: Sequence[Answer] = (), given: int = 0) -> None:
        choices = "; ".join(f"{option['key']} = {option['label']}" for option in question["options"])
        value = _ANSWERED_WITH.get(question["kind"], "KEY")
        self.question, self.answers = question, [_as_typed(answer) for answer in answers]
        text = f"This needs an answer: {question['text']}{f' ({choices})' if choices else ''}"
        if not question["name"] and (assumed := self.answers[given:]):
            text += f" Give these first, which earlier questions took by default: {'; '.join(assumed)}."
        super().__init__(
            text, offer("give it", AGAIN, answer=f"{question['name']}={value}" if question["name"] else value)
        )


def act(
    desk: Desk,
    action: Action,
    answers: Sequence[Answer] = (),
    *,
    ticket: str | None = None,
    attended: bool = False,
    dry_run: bool = False,
    earlier: Sequence[Answer | None] = (),
) -> Step:
    """Runs an action with the answers so far, in one transaction.

    If a question is open, an attended caller gets it back, the answers are saved and the kingdom stays as it
    was; any other caller is refused. Otherwise the change is recorded, and `done` is true. The first of the
    `earlier` answers, those that the player has gone back over, is suggested for an open question.
    """
    with desk.seat(write=not dry_run) as seat:
        seat.check(ticket)
        play = _play(seat, action, answers, attended=attended)
        try:
            action.run(play, confirmed=dry_run)
        except Open as stop:
            if not attended:
                raise Unanswered(
                    question_view(stop.question, seat.sight), play.answers, len(play.given)
                ) from None
            if not dry_run:
                saved_answers.keep(seat, action, play)
            sight = _sight(seat, play, dry_run=dry_run)
            step = step_view(seat, play, question_view(stop.question, sight, *earlier[:1]), sight)
            step["lines"] += seat.notices()
            return step
        if dry_run:
            play.lines = [line for line in play.lines if line.tone != "did"]
            changed = None
        else:
            changed = _record(desk, seat, action, play, answers)
            saved_answers.drop(seat, action)
        step = step_view(seat, play, None, _sight(seat, play, dry_run=dry_run))
        step["recorded"], step["changed"] = changed is not None, changed or []
        step["lines"] += seat.notices()
        if changed is not None:
            desk.learn(seat.shelf, play)
        return step


def look(
    desk: Desk, action: Action, answers: Sequence[Answer] = (), *, earlier: Sequence[Answer | None] = ()
) -> Step:
    """The step that these answers lead a player to, with nothing saved or recorded.

    If no question is left, the lines are a preview, which shows no card that the move would discover.
    """
    with desk.seat() as seat:
        play = _play(seat, action, answers, attended=True)
        try:
            action.run(play)
        except Open as stop:
            sight = _sight(seat, play)
            return step_view(seat, play, question_view(stop.question, sight, *earlier[:1]), sight)
        play.lines = [line for line in play.lines if line.tone != "read" and not seat.sight.hides(line.text)]
        step = step_view(seat, play, None, seat.sight)
        step["recorded"] = False
        return step


def rerun(
    catalogue: Catalogue, kingdom: Kingdom, move: Mapping[str, Any], earlier: Game | None = None
) -> Play:
    """Makes the `move` of a history entry again, on another kingdom. It may be refused, or left open."""
    action = Action.checked(move["kind"], move.get("args", {}), force=bool(move.get("force")))
    attended = bool(move.get("attended"))
    play = Play(
        catalogue, kingdom, move.get("answers", ()), attended=attended, force=action.force, earlier=earlier
    )
    action.run(play)
    return play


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


def _play(seat: Seat, action: Action, answers: Sequence[Answer], *, attended: bool) -> Play:
    return Play(
        seat.shelf.catalogue, seat.kingdom, answers, attended=attended, force=action.force, earlier=seat.game
    )


def _record(
    desk: Desk, seat: Seat, action: Action, play: Play, answers: Sequence[Answer]
) -> list[str] | None:
    """The cards that changed; None if nothing at all did, and then nothing is recorded."""
    before, after = difference(seat.kingdom, play.kingdom)
    if before == after:
        return None
    if action.kind in ("fix", "check"):
        from kl_tracker.campaigns.past_scores import warn_of_past_scores

        warn_of_past_scores(seat, play)
    if action.kind == "finish":
        seat.shelf.back_up("before-card-159")
    lines = [line.text for line in play.lines if line.tone == "did" or line.forced]
    move = {
        key: value
        for key, value in {**asdict(action), "answers": list(answers), "attended": play.attended}.items()
        if value
    }
    seat.shelf.record(
        seat.campaign, entry(action.kind, lines, before, after, forced=play.forced) | {"move": move}
    )
    desk.remember(seat.campaign, play.kingdom)
    return list(after.cards)


def _sight(seat: Seat, play: Play, *, dry_run: bool = False) -> Sight:
    """What a dry run discovers stays in the box. Cards typed in for an untracked voyage are on the table."""
    return seat.sight if dry_run and seat.game.on_voyage else Sight(play, spoilers=seat.sight.spoilers)


def _as_typed(answer: Answer) -> str:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return ",".join(answer) or "none" if isinstance(answer, list) else str(answer)
