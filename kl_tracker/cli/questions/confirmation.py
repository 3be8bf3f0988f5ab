"""Runs a command that is not a move but may ask questions, such as an import or a confirmation."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.cli import screen
from kl_tracker.cli.questions.keys import Jump
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Declined, Refused
from kl_tracker.rules.procedure.answers import Answers, Given

T = TypeVar("T")


def with_answers(use_case: Callable[[Answers], T], words: Sequence[str] | None, as_json: bool) -> T:
    """Calls a use case with a script's answers.

    For a player, it asks each open question and calls it again.
    """
    if as_json or words or not screen.at_a_terminal():
        return use_case(Answers(words or ()))
    from kl_tracker.cli.questions.question import ask

    given: dict[str, Given] = {}
    while True:
        answers = Answers(given=given, ask_optional=True)
        try:
            return use_case(answers)
        except Unanswered as unanswered:
            question = unanswered.question
        except Refused as refusal:
            if not answers.last_did_not_fit:
                raise
            screen.complain(worded_refusal(refusal))
        try:
            answer = ask(question)
        except (KeyboardInterrupt, EOFError):
            raise Declined("Nothing has changed.") from None
        assert not isinstance(answer, Jump)
        given[question["key"]] = Given(answer)
