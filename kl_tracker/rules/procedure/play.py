"""Defines `Play`, the working copy of a kingdom that one command changes.

A procedure is a plain function that takes a `Play`. It always runs from the start with the answers so far,
and stops at the first unanswered question. So saved answers are enough to resume it or to step back.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import set_of
from kl_tracker.errors import Ambiguous, Illegal, Malformed, Overridable
from kl_tracker.messages import Message, Tone, message
from kl_tracker.offers import Offer
from kl_tracker.rules.procedure.answers import Answers, WrongAnswer
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, UNTOUCHED_CARD, Kingdom


class Checkpoint(NamedTuple):
    """Holds the kingdom after an entered deck is confirmed, and the number of messages up to then."""

    kingdom: Kingdom
    message_count: int


class Play(Game):
    """Holds a kingdom that one command is changing, with the command's answers and output messages."""

    def __init__(
        self,
        catalogue: Catalogue,
        kingdom: Kingdom,
        answers: Answers | None = None,
        *,
        force: bool = False,
        earlier: Game | None = None,
    ) -> None:
        super().__init__(catalogue, kingdom, earlier)
        self.answers, self.force = answers or Answers(), force
        self.runs_triggers = False  # whether a card's triggers are carried out without asking
        self.already_asked: set[str] = set()  # the topics that this command has already asked about
        self.checkpoints: list[Checkpoint] = []
        self.messages: list[Message] = []
        self.result: Any = None
        self.depth = 0  # how deeply card effects are nested at the moment

    @property
    def forced(self) -> bool:
        """Tells whether the player has insisted on a move that a rule forbids."""
        return any(line.get("forced") for line in self.messages)

    def say(self, text: str, tone: Tone = "did", *offers: Offer) -> None:
        """Adds a message for the player."""
        self.messages.append({**message(tone, text, *offers), "after": len(self.answers.answered)})

    def refuse_unless_forced(self, reason: str, *offers: Offer) -> None:
        """Refuses a move that the cards do not allow. With `force`, it only adds a warning."""
        if not self.force:
            raise Overridable(f"{reason}.", *offers)
        self.say(f"Forced: {reason}.", "warning")
        self.messages[-1]["forced"] = True

    def update_card(self, card_id: str, **changes: Any) -> Face:
        """Updates fields of a card's record, and returns its new face."""
        if not self.catalogue.is_bundled(set_of(card_id)) and "facts" not in changes:
            changes["facts"] = self.card(card_id)  # a copy, in case the files of a custom set go missing
        self.cards[card_id] = self.state_of(card_id).model_copy(update=changes)
        face = self.face(card_id)
        if face.state == UNTOUCHED_CARD:
            del self.cards[card_id]
        return face

    def update_markings(self, face: Face, **changes: Any) -> Face:
        """Updates the stickers, marks or writing on that face's stage, which need not be face up."""
        number, by_stage = face.stage.stage, dict(self.state_of(face.id).markings)
        by_stage[number] = by_stage.get(number, NO_MARKINGS).model_copy(update=changes)
        marked = {stage: markings for stage, markings in sorted(by_stage.items()) if markings != NO_MARKINGS}
        self.update_card(face.id, markings=marked)
        return self.face(face.id, number)

    def update_progress(self, **changes: Any) -> None:
        """Updates fields of the campaign's progress, such as the round or the phase."""
        self.progress = self.progress.model_copy(update=changes)

    def checkpoint(self) -> None:
        """Makes what has changed so far a history entry of its own, which is recorded at once."""
        self.checkpoints.append(Checkpoint(self.kingdom, len(self.messages)))

    def ask(self, question: Question) -> Any:
        """Returns the answer to a question, or raises `OpenQuestion` if there is none yet."""
        return self.answers.answer(replace(question, game=self) if question.options else question)

    @contextmanager
    def following_up(self) -> Iterator[None]:
        """Marks the block's questions as follow-ups to the last answer, so that an error reopens that one."""
        outer, parent = self.answers.parent, self.answers.answered[-1]
        self.answers.parent = parent
        try:
            yield
        except (Illegal, Malformed, Ambiguous) as refusal:
            blames_last_answer = self.answers.last_was_invalid or self.answers.last_key == parent.key
            if blames_last_answer or isinstance(refusal, WrongAnswer | Overridable):
                raise
            raise WrongAnswer(str(refusal), parent.key) from refusal
        finally:
            self.answers.parent = outer

    def ask_yes_no(self, text: str, *, name: str, **more: Any) -> bool:
        return bool(self.ask(Question("confirm", text, name=name, **more)))

    def ask_number(
        self, text: str, least: int = 0, most: int = limits.FAME, *, name: str, **more: Any
    ) -> int:
        """Asks for a number from `least` to `most`, unless only one is possible."""
        if least == most:
            return least
        return int(self.ask(Question("number", text, least=least, most=most, name=name, **more)))

    def ask_one(self, text: str, options: Iterable[Option], *, name: str, **more: Any) -> str:
        """Asks for one option and returns its key. A sole option is taken without asking."""
        question = Question("one", text, tuple(options), name=name, **more)
        return question.offered[0].key if len(question.offered) == 1 else str(self.ask(question))

    def ask_many(
        self, text: str, options: Iterable[Option], least: int, most: int, *, name: str, **more: Any
    ) -> list[str]:
        """Asks for options whose weights sum to between `least` and `most`, and returns their keys.

        Nothing is asked where there is no choice.
        """
        question = Question("many", text, tuple(options), least, most, name=name, **more)
        if sum(option.weight for option in question.offered) <= least:
            return [option.key for option in question.offered]
        if most == 0:
            return []
        if least == most == 1:
            return [self.ask(replace(question, kind="one"))]
        return list(self.ask(question))

    def ask_which(self, text: str, labels: Sequence[str], *, name: str, **more: Any) -> int:
        """Asks for one of the labels and returns its index. A script gives its position or its words."""
        options = [Option(str(number), label, titles=(label,)) for number, label in enumerate(labels, 1)]
        return int(self.ask_one(text, options, name=name, **more)) - 1


def card_option(face: Face, detail: str = "", **more: Any) -> Option:
    """Makes a question's option for a card."""
    return Option(face.id, str(face), detail or ", ".join(face.tags), titles=(face.name,), **more)
