"""A working copy of a kingdom, for one command.

A procedure is a plain function of a `Play`. It is run from its start with the answers so far and stops at
the first open question, so saved answers are all that it takes to resume it or to step back.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import set_of
from kl_tracker.errors import Malformed, Overridable
from kl_tracker.offers import AGAIN, Offer, offer
from kl_tracker.rules.procedure.questions import Answer, Open, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import IN_THE_BOX, UNWORN, Kingdom
from kl_tracker.text import fold, listing, shown

Tone = Literal["did", "heading", "read", "todo", "warning"]


_STANDING = ("print",)  # a script's last answer of such a name holds for the later questions of that name
_NAMED = re.compile(r"([a-z][a-z-]*)=.*", re.DOTALL)


def _name_of(answer: Answer) -> str:
    match = _NAMED.fullmatch(answer) if isinstance(answer, str) else None
    return match[1] if match else ""


@dataclass(frozen=True)
class Line:
    """`did` is a change and goes into the history, `read` is a card's text, `todo` is left to the player."""

    tone: Tone
    text: str
    after: int  # how many answers had been given
    forced: bool = False  # an objection that was overridden, which goes into the history too
    offers: tuple[Offer, ...] = ()


class Play(Game):
    def __init__(
        self,
        catalogue: Catalogue,
        kingdom: Kingdom,
        answers: Sequence[Answer] = (),
        *,
        attended: bool = False,
        force: bool = False,
        earlier: Game | None = None,
    ) -> None:
        super().__init__(catalogue, kingdom, earlier)
        self.attended, self.force = attended, force
        self.carries_out = False  # whether a card's triggers are carried out without asking
        self.given = [answer for answer in answers if attended or not _name_of(answer)]
        self.by_name = [str(answer) for answer in answers if not attended and _name_of(answer)]
        self.answers: list[Answer] = []
        self.assumed: list[Question] = []  # the named questions that a script left to their default
        self.asked: list[str] = []  # a digest of the question behind each answer
        self.expected: Sequence[str] = ()  # those digests as they were when the answers were saved
        self.settled: set[str] = set()  # what has been asked about untracked cards, and need not be again
        self.refused_an_answer = False
        self._grounds = ""
        self._standing: dict[str, str] = {}
        self.lines: list[Line] = []
        self.result: Any = None
        self.depth = 0

    @property
    def forced(self) -> bool:
        return any(line.forced for line in self.lines)

    @property
    def nobody_answers(self) -> bool:
        """Whether the next question would find neither a player nor an answer given in advance."""
        return not self.attended and len(self.answers) >= len(self.given)

    @property
    def has_an_answer(self) -> bool:
        """Whether the next question will be answered from the list, and so not be shown."""
        return len(self.answers) < len(self.given) and not self.expected

    def say(self, text: str, tone: Tone = "did", *offers: Offer) -> None:
        self.lines.append(Line(tone, text, len(self.answers), offers=offers))

    def object_to(self, reason: str, *offers: Offer) -> None:
        """Refuses a move that the cards do not allow, unless the player insists."""
        if not self.force:
            raise Overridable(f"{reason}.", *offers)
        self.lines.append(Line("warning", f"Forced: {reason}.", len(self.answers), forced=True))

    def put(self, card_id: str, **changes: Any) -> Face:
        if not self.catalogue.is_bundled(set_of(card_id)) and "facts" not in changes:
            changes["facts"] = self.card(card_id)
        self.cards[card_id] = self.held(card_id).model_copy(update=changes)
        face = self.face(card_id)
        if face.held == IN_THE_BOX:
            del self.cards[card_id]
        return face

    def wear(self, face: Face, **changes: Any) -> Face:
        """Changes what is on that face's stage, which need not be the current one."""
        number, worn = face.stage.stage, self.held(face.id).wear
        worn = {**worn, number: worn.get(number, UNWORN).model_copy(update=changes)}
        self.put(face.id, wear={stage: wear for stage, wear in sorted(worn.items()) if wear != UNWORN})
        return self.face(face.id, number)

    def advance(self, **changes: Any) -> None:
        self.progress = self.progress.model_copy(update=changes)

    def ask(self, question: Question) -> Any:
        if question.name and not self.attended:
            return self._ask_by_name(question)
        at, digest = len(self.answers), self._digest(question)
        if at >= len(self.given) and question.kind == "text" and self.by_name:
            self.given.append(self.by_name.pop(0))  # a text may look like a named answer
        if at < len(self.expected) and digest != self.expected[at]:
            raise Open(question)
        if at < len(self.given):
            if question.last and self.attended:
                _check_plain_yes_or_no(self.given[at])
            self.refused_an_answer = True
            answer = question.read(self.given[at])
            self.refused_an_answer = False
        elif not self.attended and question.default is not None:
            answer = question.default
        else:
            raise Open(question)
        self.answers.append(answer)
        self.asked.append(digest)
        return answer

    def is_answered(self, name: str) -> bool:
        """Whether a player is there to answer the question of that name, or a script has answered it."""
        return self.attended or name in map(_name_of, self.by_name) or name in self._standing

    def rests_on(self, faces: Iterable[Face]) -> None:
        """Answers from here on are asked for again if one of these cards changes while they are saved."""
        if self.attended:
            self._grounds += repr([(f.id, f.stage.stage, f.wear.plain()) for f in faces])

    def check_nothing_is_left(self) -> None:
        names = listing(dict.fromkeys(question.name for question in self.assumed))
        by_name = f"Answer {names} by name, as NAME=VALUE, or leave it out." if names else "Leave it out."
        if left := [*self.given[len(self.answers) :], *self.by_name]:
            raise Malformed(f"No question was left for the answer {shown(left[0])}. {by_name}")

    def _ask_by_name(self, question: Question) -> Answer:
        for at, answer in enumerate(self.by_name):
            if _name_of(answer) == question.name:
                value = self.by_name.pop(at).partition("=")[2]
                if question.name in _STANDING:
                    self._standing[question.name] = value
                return question.read(value)
        if question.name in self._standing:
            return question.read(self._standing[question.name])
        if question.default is None:
            raise Open(question)
        self.assumed.append(question)
        if question.unanswered and all(line.text != question.unanswered for line in self.lines):
            value = {"confirm": "yes|no", "number": "NUMBER"}.get(question.kind, "ANSWER")
            self.say(question.unanswered, "warning", offer("say", AGAIN, answer=f"{question.name}={value}"))
        return question.default

    def _digest(self, question: Question) -> str:
        progress, keys = self.progress, [option.key for option in question.offered]
        asked = (question.text, keys, self._grounds, progress.set, progress.round)
        return f"{zlib.crc32(repr(asked).encode()):08x}"

    def confirm(self, text: str, **more: Any) -> bool:
        return bool(self.ask(Question("confirm", text, **more)))

    def number(self, text: str, least: int = 0, most: int = limits.FAME, **more: Any) -> int:
        return (
            least
            if least == most
            else int(self.ask(Question("number", text, least=least, most=most, **more)))
        )

    def one(self, text: str, options: Iterable[Option], **more: Any) -> str:
        """The key of the option picked. A sole option is taken without asking."""
        question = Question("one", text, tuple(options), **more)
        return question.offered[0].key if len(question.offered) == 1 else str(self.ask(question))

    def many(self, text: str, options: Iterable[Option], least: int, most: int, **more: Any) -> list[str]:
        """The keys picked. Nothing is asked where there is no choice."""
        question = Question("many", text, tuple(options), least, most, **more)
        weight = sum(option.weight for option in question.offered)
        if weight <= least:
            return [option.key for option in question.offered]
        if most == 0:
            return []
        if least == most == 1:
            return [self.ask(replace(question, kind="one"))]
        return list(self.ask(question))

    def branch(self, text: str, labels: Sequence[str], **more: Any) -> int:
        """The index of the label picked; a script names it by its position or by its words."""
        options = [Option(str(at), label, titles=(label,)) for at, label in enumerate(labels, 1)]
        return int(self.one(text, options, **more)) - 1


def card_option(face: Face, detail: str = "", **more: Any) -> Option:
    return Option(face.id, str(face), detail or ", ".join(face.tags), titles=(face.name,), **more)


def _check_plain_yes_or_no(given: Answer) -> None:
    """A stray key must not record what cannot be taken back at the table."""
    word = fold(" ".join(given) if isinstance(given, list) else str(given))
    if word not in ("y", "yes", "true", "n", "no", "false"):
        raise Malformed(f"Answer yes or no, not {shown(word)}.")
