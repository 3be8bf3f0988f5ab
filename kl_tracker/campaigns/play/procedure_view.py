"""Builds the view of a move in progress: its messages, its answers and its next question.

"Deck entry" is the part of a move in which the player types in cards that were not tracked, one by one.
"""

from collections.abc import Iterator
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
    """Describes a procedure at its next question, or at its end.

    `asked` counts the earlier questions, and `back` is the key of the last one. `carried` holds the answers
    of a move that does not save them, and the caller passes it back with the next call. `problem` says why an
    earlier question is asked again. `deck_recorded` means that the cards entered so far are already in the
    history. `discovered` lists the cards that the move reveals. `can_check` tells the interface to offer the
    deck check, after which the move continues with its answers.
    """

    answers: list[str]
    forced: bool
    question: QuestionView | None
    discovered: list[str]
    asked: int
    answered: NotRequired[list[AnswerRow]]
    back: NotRequired[str]
    carried: NotRequired[dict[str, SavedAnswer]]
    problem: NotRequired[Message]
    deck_recorded: NotRequired[bool]
    can_check: NotRequired[bool]
    changed: NotRequired[list[str]]


class HomewardStep(ProcedureStep, HomecomingView):
    """Describes a step of card 159, the fleet's journey home, once its outcome is known."""


def is_homeward(result: Result) -> TypeGuard[HomewardStep]:
    """Tells whether a result includes the outcome of card 159."""
    return "checklist" in result


def newly_discovered(opened: OpenCampaign, play: Play) -> list[str]:
    """Returns the ids of the cards that a play has revealed so far."""
    before = opened.game.cards
    return [
        card_id
        for card_id, state in play.cards.items()
        if state.seen and not (card_id in before and before[card_id].seen)
    ]


def step_view(
    opened: OpenCampaign, play: Play, stop: OpenQuestion | None, spoiler_filter: SpoilerFilter
) -> ProcedureStep:
    """Builds the view of a play that has stopped at the question `stop`, or has finished."""
    answered = play.answers.answered
    view: ProcedureStep = {
        "done": stop is None,
        "etag": opened.etag,
        "answers": play.answers.positional_answers(),
        "lines": [*map(spoiler_filter.message, play.messages), *opened.notices()],
        "asked": len(answered),
        "forced": play.forced,
        "question": question_view(stop, spoiler_filter) if stop else None,
        "discovered": newly_discovered(opened, play),
        "total": fame.total(play),
        "total_before": fame.total(opened.game),
    }
    if stop:
        view["answered"] = list(_answer_rows(answered, spoiler_filter))
        view["back"] = answered[-1].key if answered else ""
    if play.result:
        homeward: HomewardStep = {**view, **homecoming_view(play.result, spoiler_filter)}
        return homeward
    return view


def _answer_rows(answered: list[Answered], spoiler_filter: SpoilerFilter) -> Iterator[AnswerRow]:
    """Yields a row for each answer. A whole deck entry has just one row, that of its last question."""
    listed = [one for one in answered if not _is_follow_up_of_deck_entry(one)]
    for one, following in zip(listed, [*listed[1:], None], strict=False):
        title = _deck_entry_title(one)
        if title and following and _deck_entry_title(following) == title:
            continue
        text = title or one.question.text
        yield {
            "key": one.key,
            "question": "Next card:" if one.question.is_next_card else spoiler_filter.sentence(text),
            "answer": one.question.gist or _answer_in_words(one, spoiler_filter),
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
