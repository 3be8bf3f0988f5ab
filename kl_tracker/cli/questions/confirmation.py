"""Runs a command that is not a move but may ask questions, such as an import or a confirmation."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.cli import screen
from kl_tracker.cli.questions.keys import Jump
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Declined, Refused
from kl_tracker.rules.procedure.answers import Answers, SavedAnswer

T = TypeVar("T")


def with_answers(
    run: Callable[[Answers], T], as_json: bool, script_answers: Sequence[str] | None = None
) -> T:
    """Calls `run` with the answers to its questions, and returns its result.

    A script gives all its answers beforehand. A player is asked each question that `run` stops at, and
    `run` is then called again from the start.
    """
    if as_json or script_answers or not screen.at_a_terminal():
        return run(Answers(script_answers or ()))
    from kl_tracker.cli.questions.question import ask

    given: dict[str, SavedAnswer] = {}
    while True:
        answers = Answers(given=given, ask_optional=True)
        try:
            return run(answers)
        except Unanswered as unanswered:
            question = unanswered.question
        except Refused as refusal:
            if not answers.last_was_invalid:
                raise
            screen.complain(worded_refusal(refusal))  # and the same question is asked again
        try:
            answer = ask(question)
        except (KeyboardInterrupt, EOFError):
            raise Declined("Nothing has changed.") from None
        assert not isinstance(answer, Jump)  # none was offered
        given[question["key"]] = SavedAnswer(answer)
