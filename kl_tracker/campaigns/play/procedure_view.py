"""Builds the view of a move in progress: its messages, its answers and its next question.

A move's code is its "procedure", and a `Play` is one run of that, up to the first question without an answer.
"Deck entry" is the part of a move in which the player types in cards that were not tracked, one by one.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NotRequired, TypedDict, TypeGuard

from kl_tracker.campaigns.card_159.checklist import homecoming_view
from kl_tracker.campaigns.card_159.homecoming import HomecomingView
from kl_tracker.campaigns.questions import QuestionView, option_view, question_view
from kl_tracker.campaigns.results import MoveResult, Result
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.messages import Message
from kl_tracker.rules.procedure.answers import Answered, OpenQuestion, SavedAnswer, as_typed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import TYPED_PREFIX
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.spoilers import SpoilerFilter


class AnswerRow(TypedDict):
    """Describes one of the answers so far. Its `key` reopens its question."""

    key: str
    question: str
    answer: str


class ProcedureStep(MoveResult):
    """Describes a move at its next question, or at its end."""

    answers: list[str]  # those so far, as a script would give them
    forced: bool  # a rule was overridden
    question: QuestionView | None
    discovered: list[str]  # the cards that the move reveals
    asked: int  # how many questions have been answered
    answered: NotRequired[list[AnswerRow]]
    back: NotRequired[str]  # the key of the previous question
    carried: NotRequired[dict[str, SavedAnswer]]  # unsaved answers, which the caller passes to the next call
    problem: NotRequired[Message]  # why an earlier question is asked again
    deck_recorded: NotRequired[bool]  # the cards of the deck entry are already in the history
    can_check: NotRequired[bool]  # the interface offers the deck check, after which the move continues
    changed: NotRequired[list[str]]  # the cards that the finished move changed


class HomewardStep(ProcedureStep, HomecomingView):
    """Describes a step of card 159, the fleet's homecoming, once its outcome is known."""


def is_homeward(result: Result) -> TypeGuard[HomewardStep]:
    """Tells whether a result includes the outcome of card 159."""
    return "checklist" in result


def newly_discovered(opened: OpenCampaign, play: Play) -> list[str]:
    """Returns the ids of the cards that a move has revealed so far."""
    before = opened.game.cards
    return [
        card_id
        for card_id, state in play.cards.items()
        if state.seen and not (card_id in before and before[card_id].seen)
    ]


def step_view(
    opened: OpenCampaign, play: Play, open_question: OpenQuestion | None, spoiler_filter: SpoilerFilter
) -> ProcedureStep:
    """Builds the view of a move that waits at `open_question`, or has finished if that is None."""
    answered = play.answers.answered
    view: ProcedureStep = {
        "done": open_question is None,
        "etag": opened.etag,
        "answers": play.answers.positional_answers(),
        "lines": [*map(spoiler_filter.message, play.messages), *opened.notices()],
        "asked": len(answered),
        "forced": play.forced,
        "question": question_view(open_question, spoiler_filter) if open_question else None,
        "discovered": newly_discovered(opened, play),
        "total": fame.total(play),
        "total_before": fame.total(opened.game),
    }
    if open_question:
        view["answered"] = list(_answer_rows(answered, spoiler_filter))
        view["back"] = answered[-1].key if answered else ""
    if play.result:
        homeward: HomewardStep = {**view, **homecoming_view(play.result, spoiler_filter)}
        return homeward
    return view


def _answer_rows(answered: list[Answered], spoiler_filter: SpoilerFilter) -> Iterator[AnswerRow]:
    """Yields a row for each answer. A whole deck entry has just one row, that of its last question."""
    listed = [one for one in answered if not _is_follow_up_of_deck_entry(one)]
    for one, following in zip_longest(listed, listed[1:]):
        title = _deck_entry_title(one)
        if title and following and _deck_entry_title(following) == title:
            continue
        text, short_answer = title or one.question.text, one.question.answer_summary  # such as "12 cards"
        yield {
            "key": one.key,
            "question": "Next card:" if one.question.is_next_card else spoiler_filter.sentence(text),
            "answer": short_answer or _answer_in_words(one, spoiler_filter),
        }


def _is_follow_up_of_deck_entry(one: Answered) -> bool:
    return one.parent is not None and (
        one.parent.question.entered is not None or _is_follow_up_of_deck_entry(one.parent)
    )


def _deck_entry_title(one: Answered) -> str:
    """Returns the text of the deck-entry question that this answer belongs to, or "" if there is none."""
    if one.question.entered is None:
        return ""
    return one.question.text if one.question.kind == "text" else one.question.about


def _answer_in_words(one: Answered, spoiler_filter: SpoilerFilter) -> str:
    if not one.question.options:
        return as_typed(one.answer) or "none"
    options = {option.key: option for option in one.question.options}
    keys = one.answer if isinstance(one.answer, list) else [str(one.answer)]
    words = (
        option_view(options[key], spoiler_filter)["label"]
        if key in options
        else key.removeprefix(TYPED_PREFIX)
        for key in keys
    )
    return ", ".join(words) or "none"
