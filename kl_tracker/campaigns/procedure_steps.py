"""A procedure as the fronts see it: its lines so far and its next question, through the spoiler filter."""

from typing import NotRequired, TypedDict, TypeGuard

from kl_tracker.campaigns.desk import Seat
from kl_tracker.campaigns.homecoming import HomecomingView
from kl_tracker.campaigns.results import Moved, Told
from kl_tracker.errors import Refused
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.spoilers import Sight


class OptionView(TypedDict):
    """`number`, `title`, `tags`, `negative` and `permanent` are those of a card that may be seen."""

    key: str
    number: str
    label: str
    detail: str
    weight: int
    title: str
    tags: list[str]
    negative: bool
    permanent: bool


class EnteredCard(TypedDict):
    id: str
    set: str
    title: str
    fame: int
    notation: str


class QuestionView(TypedDict):
    """`earlier` says that `suggested` is what the player answered before. `entered` is for a deck's entry."""

    kind: str
    name: str
    text: str
    notes: list[str]
    options: list[OptionView]
    least: int
    most: int
    unit: str
    suggested: Answer | None
    earlier: bool
    last: bool
    takes_titles: bool
    entered: list[EnteredCard] | None


class Step(Moved):
    """A procedure at its next question, or at its end. `assumed` has what a script could have answered."""

    answers: list[Answer]
    forced: bool
    question: QuestionView | None
    assumed: list[QuestionView]
    changed: NotRequired[list[str]]


class HomewardStep(Step, HomecomingView):
    """Card 159, once its outcome is known."""


def is_homeward(result: Told) -> TypeGuard[HomewardStep]:
    return "checklist" in result


def step_view(seat: Seat, play: Play, question: QuestionView | None, sight: Sight) -> Step:
    view: Step = {
        "done": question is None,
        "ticket": seat.ticket,
        "answers": play.answers,
        "lines": [
            {"tone": one.tone, "text": sight.sentence(one.text), "next": list(one.offers), "after": one.after}
            for one in play.lines
        ],
        "forced": play.forced,
        "question": question,
        "assumed": [question_view(assumed, sight) for assumed in play.assumed],
        "total": fame.total(play),
        "total_before": fame.total(seat.game),
    }
    if play.result:
        from kl_tracker.campaigns.checklist import homecoming_view

        homeward: HomewardStep = {**view, **homecoming_view(play.result, sight)}
        return homeward
    return view


def question_view(question: Question, sight: Sight, earlier: Answer | None = None) -> QuestionView:
    earlier = _if_it_fits(question, earlier)
    return {
        "kind": question.kind,
        "name": question.name,
        "text": sight.sentence(question.text),
        "notes": [sight.render(note) for note in question.notes],
        "options": [_option_view(option, sight) for option in question.offered],
        "least": question.least,
        "most": question.most,
        "unit": question.unit,
        "suggested": question.suggested if earlier is None else earlier,
        "earlier": earlier is not None,
        "last": question.last,
        "takes_titles": question.takes_titles,
        "entered": None
        if question.entered is None
        else [
            {"id": one.id, "set": one.set, "title": one.title, "fame": one.fame, "notation": one.notation}
            for one in question.entered
        ],
    }


def _if_it_fits(question: Question, earlier: Answer | None) -> Answer | None:
    if earlier is None or question.last:
        return None
    if question.kind == "many" and isinstance(earlier, list):
        return [option.key for option in question.offered if option.key in earlier]
    try:
        return question.read(earlier)
    except Refused:
        return None


def _option_view(option: Option, sight: Sight) -> OptionView:
    face = sight.face(option.key) if option.is_card else None
    # The options that stand for a hidden card's sides or stages would describe it.
    describes_a_hidden_card = sight.hides(option.label) and not option.is_card
    return {
        "key": option.key,
        "number": sight.number(option.key) if option.is_card else "",
        "label": sight.render(option.label),
        "detail": "" if describes_a_hidden_card else sight.render(option.detail),
        "weight": option.weight,
        "title": face.name if face else "",
        "tags": list(face.tags) if face else [],
        "negative": bool(face and face.stage.negative),
        "permanent": bool(face and face.stage.permanent),
    }
