"""Converts questions into data for the terminal and the page, and reports unanswered ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from kl_tracker.errors import Declined, Refused
from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, still_valid_part
from kl_tracker.rules.procedure.questions import Answer, Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.spoilers import SpoilerFilter

_PLACEHOLDER_BY_KIND = {"confirm": "yes|no", "number": "NUMBER", "text": "TEXT", "many": "KEYS|all|none"}


class OptionView(TypedDict):
    """Describes one choice, and its `card` if any. The fields from `title` on need a visible card."""

    key: str
    card: str
    number: str
    label: str
    detail: str
    weight: int
    is_unlikely: bool
    title: str
    tags: list[str]
    negative: bool
    permanent: bool
    production: list[dict[str, int]]
    fame: int


class EnteredCard(TypedDict):
    """Describes one card of a deck that is being typed in. `on_it` describes its stickers and marks."""

    id: str
    set: str
    title: str
    fame: int
    notation: str
    on_it: str


class QuestionView(TypedDict):
    """Describes an open question. A player answers it by its `key`, and a script by its `name`."""

    key: str
    kind: str
    name: str
    takes_bare: bool  # a script may also answer by position
    text: str
    notes: list[str]
    options: list[OptionView]
    least: int  # with `most`, it bounds a number, or the summed weights of the options picked
    most: int
    unit: str
    suggested: Answer | None
    earlier: bool  # `suggested` is the player's previous answer
    last: bool  # it is the final confirmation
    takes_titles: bool  # a card that is not among the options may be typed
    has_preview: bool
    is_next_card: bool
    entered: list[EnteredCard] | None  # the cards so far, while a deck is being typed in


class Unanswered(Refused):
    """Signals that a command has no answer for a question. `answers` are the positional answers so far."""

    def __init__(self, question: QuestionView, answers: Answers) -> None:
        self.question, self.answers = question, answers.positional_answers()
        options = [] if question["kind"] == "text" else question["options"]
        choices = "; ".join(f"{option['key']} = {option['label']}" for option in options)
        placeholder = _PLACEHOLDER_BY_KIND.get(question["kind"], "KEY")
        # A named answer would go to the first question of its name.
        name_is_taken = any(
            one.question.name == question["name"] and not one.was_named for one in answers.answered
        )
        by_position = name_is_taken and question["takes_bare"]
        example = placeholder if by_position else f"{question['name']}={placeholder}"
        text = f"{question['text']} ({choices})" if choices else question["text"]
        super().__init__(f"This needs an answer: {text}", offer("give it", REPEAT_COMMAND, answer=example))


@contextmanager
def refusing_if_unanswered(answers: Answers, spoiler_filter: SpoilerFilter | None = None) -> Iterator[None]:
    """Converts an `OpenQuestion` raised in the block into `Unanswered`, so that the interface can ask it."""
    try:
        yield
    except OpenQuestion as open_question:
        raise Unanswered(question_view(open_question, spoiler_filter), answers) from None


def confirm(answers: Answers, text: str, *, name: str, notes: tuple[str, ...] = ()) -> None:
    """Asks a player to confirm their command, and raises `Declined` on no. Scripts may skip the question."""
    question = Question("confirm", text, name=name, notes=notes, suggested=False, if_skipped=True, last=True)
    with refusing_if_unanswered(answers):
        if not answers.answer(question):
            raise Declined("Nothing has changed.")


def question_view(open_question: OpenQuestion, spoiler_filter: SpoilerFilter | None) -> QuestionView:
    """Builds the view of an open question. The spoiler filter may be None only if it names no card."""
    question = open_question.question
    earlier_answer = still_valid_part(question, open_question.earlier)
    return {
        "key": open_question.key,
        "kind": question.kind,
        "name": question.name,
        "takes_bare": question.takes_bare,
        "text": spoiler_filter.sentence(question.text) if spoiler_filter else question.text,
        "notes": [spoiler_filter.render(note) if spoiler_filter else note for note in question.notes],
        "options": [option_view(option, spoiler_filter) for option in question.offered],
        "least": question.least,
        "most": question.most,
        "unit": question.unit,
        "suggested": question.suggested if earlier_answer is None else earlier_answer,
        "earlier": earlier_answer is not None,
        "last": question.last,
        "takes_titles": question.takes_titles,
        "is_next_card": question.is_next_card,
        "has_preview": question.preview is not None,
        "entered": _entered_cards(question),
    }


def plain_option(key: str, label: str, detail: str = "", weight: int = 1) -> OptionView:
    """Makes the view of an option that is not a card."""
    return {
        "key": key, "card": "", "number": "", "label": label, "detail": detail, "weight": weight,
        "title": "", "tags": [], "negative": False, "permanent": False, "production": [], "fame": 0,
        "is_unlikely": False,
    }  # fmt: skip


def option_view(option: Option, spoiler_filter: SpoilerFilter | None) -> OptionView:
    """Builds the view of an option, hiding the details of undiscovered cards."""
    if not spoiler_filter:
        return plain_option(option.key, option.label, option.detail, option.weight)
    # The options that stand for a hidden card's sides or stages would describe it.
    describes_a_hidden_card = spoiler_filter.hides(option.label) and not option.is_card
    detail = "" if describes_a_hidden_card else spoiler_filter.render(option.detail)
    view = plain_option(option.key, spoiler_filter.render(option.label), detail, option.weight)
    if not (option.is_card or option.shows):
        return view
    view["is_unlikely"] = option.is_unlikely
    card_id, stage = option.shows or (option.key, None)
    view["card"], view["number"] = card_id, spoiler_filter.number(card_id)
    if face := spoiler_filter.face(card_id, stage):
        view["title"], view["tags"] = face.name, list(face.tags)
        view["negative"], view["permanent"] = face.stage.negative, face.stage.permanent
        view["production"], view["fame"] = [dict(choice) for choice in face.production], fame.own_fame(face)
    return view


def _entered_cards(question: Question) -> list[EnteredCard] | None:
    if question.entered is None:
        return None
    return [
        {"id": c.id, "set": c.set, "title": c.title, "fame": c.fame, "notation": c.notation, "on_it": c.on_it}
        for c in question.entered()
    ]
