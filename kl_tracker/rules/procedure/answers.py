"""Supplies the answers to a procedure's questions, from a player one by one or from a script all at once.

A procedure is rerun from the start after each answer, so every answer is stored under a key that identifies
its question from one run to the next.
"""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kl_tracker.errors import Illegal, Malformed, Refused
from kl_tracker.rules.procedure.questions import Answer, Question
from kl_tracker.text import fold, list_words, quoted

ANY_DIGEST = "*"  # matches every version of a question
UNCONFIRMED = ""  # matches none, so the question is asked again with the saved answer as a suggestion
_NAME_AND_VALUE = re.compile(r"([a-z][a-z-]*)=(.*)", re.DOTALL)
_REUSED_NAMES = ("print",)  # a script answers these once for the whole command ("print" is the edition)


class SavedAnswer(NamedTuple):
    """Holds an answer and a digest of its question. If the question changes, it is asked again."""

    answer: Answer
    digest: str = ANY_DIGEST


@dataclass(frozen=True)
class Answered:
    """Holds a question with its answer. `parent` is the question whose answer led to this one."""

    key: str
    question: Question
    answer: Answer
    parent: "Answered | None"
    was_named: bool  # whether a script gave it as `NAME=VALUE`


class OpenQuestion(Exception):
    """Signals that a procedure has reached an unanswered question. `earlier` is its outdated answer."""

    def __init__(self, question: Question, key: str, earlier: Answer | None = None) -> None:
        super().__init__(question.text)
        self.question, self.key, self.earlier = question, key, earlier


class WrongAnswer(Illegal):
    """Signals that an earlier answer proved invalid after further questions. `key` names its question."""

    def __init__(self, reason: str, key: str) -> None:
        super().__init__(reason)
        self.key = key


class Answers:
    """Finds the answer to each question during one run of a procedure.

    `given` holds answers by question key. `words` are a script's answers: `NAME=VALUE`, or positional values
    in order. An optional question without an answer is skipped, unless `ask_optional` is set. The question
    with the key `reopen` is asked again even if it has an answer.
    """

    def __init__(
        self,
        words: Iterable[Answer] = (),
        given: Mapping[str, SavedAnswer] | None = None,
        *,
        ask_optional: bool = False,
        reopen: str = "",
    ) -> None:
        self.given, self.ask_optional, self.reopen = dict(given or {}), ask_optional, reopen
        self.words = [as_typed(word) for word in words]
        self.answered: list[Answered] = []
        self.parent: Answered | None = None
        self.last_key = ""  # the key of the last question whose answer was read, even an invalid one
        self.last_was_invalid = False
        self._times_asked: Counter[str] = Counter()
        self._reused: dict[str, str] = {}

    def answer(self, question: Question) -> Answer:
        """Returns the answer to a question, or raises `OpenQuestion`."""
        key = self._key(question)
        raw, was_named = self._find_answer(question, key)
        if raw is not None:
            self.last_key, self.last_was_invalid = key, True  # it stays True if `read` refuses the answer
            answer = question.read(raw)
            self.last_was_invalid = False
            self.given[key] = SavedAnswer(answer, _digest(question))
        elif question.if_skipped is not None and not self.ask_optional:
            answer = question.if_skipped
        else:
            raise OpenQuestion(question, key)
        self.answered.append(Answered(key, question, answer, self.parent, was_named=was_named))
        return answer

    def _find_answer(self, question: Question, key: str) -> tuple[Answer | None, bool]:
        """Returns the saved or scripted answer, if any, and whether a script gave it as `NAME=VALUE`.

        It raises `OpenQuestion` if the question is being reopened, or has changed since it was answered.
        """
        saved = self.given.get(key)
        if key == self.reopen or (saved and saved.digest not in (ANY_DIGEST, _digest(question))):
            raise OpenQuestion(question, key, saved.answer if saved else None)
        if saved:
            return saved.answer, False
        if (named := self._take_named(question.name)) is not None:
            return named, True
        return self.take_positional(question), False

    def has(self, name: str) -> bool:
        """Tells whether an answer has been supplied for a question of that name."""
        return any(key.startswith(f"{name}.") for key in self.given) or self._index_of_named(name) is not None

    def has_unprompted_answer(self, question: Question) -> bool:
        """Tells whether an answer was supplied for a question that would not normally be asked.

        A positional answer counts only if it is an option's full key or title.
        """
        spellings = {fold(text) for option in question.options for text in (option.key, *option.titles)}
        return self.has(question.name) or fold(self._next_positional() or "") in spellings

    def positional_answers(self) -> list[str]:
        """Returns the positional answers that lead to the next question, including skipped optional ones."""
        return [
            as_typed(one.answer) for one in self.answered if one.question.takes_bare and not one.was_named
        ]

    def refuse_leftovers(self) -> None:
        """Refuses the command if a script gave more answers than there were questions."""
        if not self.words:
            return
        skipped = (one.question for one in self.answered if one.key not in self.given)
        names = list_words(dict.fromkeys(question.name for question in skipped if not question.takes_bare))
        advice = f"Leave it out, or answer {names} by name, as NAME=VALUE." if names else "Leave it out."
        raise Malformed(f"No question was left for the answer {quoted(self.words[0])}. {advice}")

    def _key(self, question: Question) -> str:
        """Builds a question's key from its name, its subject and how often that pair has been asked."""
        parent = (self.parent.key, self.parent.answer) if self.parent else ""
        prefix = f"{question.name}.{_checksum((question.about or question.text, parent))}"
        self._times_asked[prefix] += 1
        return f"{prefix}.{self._times_asked[prefix]}"

    def _index_of_named(self, name: str) -> int | None:
        return next((index for index, word in enumerate(self.words) if word.startswith(f"{name}=")), None)

    def _take_named(self, name: str) -> str | None:
        if (index := self._index_of_named(name)) is None:
            return self._reused.get(name)
        value = self.words.pop(index).partition("=")[2]
        if name in _REUSED_NAMES:
            self._reused[name] = value
        return value

    def take_positional(self, question: Question) -> Answer | None:
        """Removes and returns the next positional answer, if the question takes one."""
        word = self._next_positional() if question.takes_bare else None
        if word is not None:
            self.words.remove(word)
        return word

    def _next_positional(self) -> str | None:
        return next((word for word in self.words if not _NAME_AND_VALUE.fullmatch(word)), None)


def as_typed(answer: Answer) -> str:
    """Formats an answer as a script would give it."""
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if isinstance(answer, list):
        return ",".join(answer) or "none"
    return str(answer)


def still_valid_part(question: Question, earlier: Answer | None) -> Answer | None:
    """Returns as much of an earlier answer as the question still allows."""
    if earlier is None or question.last:
        return None
    if question.kind == "many" and isinstance(earlier, list):
        return [option.key for option in question.offered if option.key in earlier]
    try:
        return question.read(earlier)
    except Refused:
        return None


def _digest(question: Question) -> str:
    """Returns a checksum of the parts of a question that affect its answer.

    Notes count only for a number, where they say what to include. In other questions they hold running
    totals.
    """
    choices = [(option.key, option.label) for option in question.offered if question.kind != "text"]
    notes = question.notes if question.kind == "number" else ()
    return _checksum((question.text, choices, question.least, question.most, notes))


def _checksum(facts: object) -> str:
    return f"{zlib.crc32(repr(facts).encode()):08x}"
