"""A procedure's next question, as data, and the reading of its answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kl_tracker import limits
from kl_tracker.cards.ids import number_of, read_numbers, set_of, split_names
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.text import clean, fold, listing, shown, whole_number, yes_or_no

Answer = str | int | bool | list[str]
_NOTHING = ("", "none", "-", "no", "nothing")


@dataclass(frozen=True)
class Option:
    """A `barred` option is not offered; it holds the reason that is given to someone who names it."""

    key: str
    label: str
    detail: str = ""
    weight: int = 1
    titles: tuple[str, ...] = ()
    barred: str = ""

    @property
    def is_card(self) -> bool:
        return ":" in self.key


@dataclass(frozen=True)
class Question:
    """`least` and `most` bound a number, or the summed weights of a pick of many.

    `default` answers for a script that gave no answer; without one, the script is refused.
    `suggested` is merely preselected for a player. `last` marks a procedure's final confirmation.
    """

    kind: Literal["one", "many", "number", "text", "confirm"]
    text: str
    options: tuple[Option, ...] = ()
    least: int = 0
    most: int = limits.FAME
    unit: str = "picked"
    notes: tuple[str, ...] = ()
    default: Answer | None = None
    suggested: Answer | None = None
    last: bool = False

    @property
    def offered(self) -> list[Option]:
        return [option for option in self.options if not option.barred]

    def read(self, given: Answer) -> Answer:
        """An answer as typed or as saved, checked and in its one spelling."""
        if isinstance(given, list) and self.kind != "many":
            given = " ".join(given)
        match self.kind:
            case "confirm":
                return yes_or_no(given, "the answer")
            case "number":
                return whole_number(given, "the answer", self.least, self.most)
            case "text":
                return clean(str(given), "answer")
            case "one":
                return self._option(str(given)).key
        return self._many(given if isinstance(given, list) else [str(given)])

    def _many(self, texts: Sequence[str]) -> list[str]:
        sets = {set_of(option.key) for option in self.options if option.is_card}
        names = [name for name in split_names(texts, sets) if fold(name) not in _NOTHING]
        if [fold(name) for name in names] in (["all"], ["yes"]):
            names = [option.key for option in self.offered]
        picked: list[Option] = []
        for name in names:
            written = read_numbers(name, sets) or []
            spelled = [f"{one.set or ''} {one.number}" for one in written] if len(written) > 1 else [name]
            picked += map(self._option, spelled)
        if twice := next((option for option in picked if picked.count(option) > 1), None):
            raise Malformed(f"{twice.label} is named twice. Name it once.")
        if not self.least <= (weight := sum(option.weight for option in picked)) <= self.most:
            room = f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
            raise Illegal(f"That makes {weight} {self.unit}, and it must be {room}. Pick again.")
        return [option.key for option in picked]

    def _option(self, text: str) -> Option:
        wanted, cards = fold(text), [option for option in self.options if option.is_card]
        found = [option for option in self.options if fold(option.key) == wanted]
        if (
            not found
            and (written := read_numbers(text, {set_of(o.key) for o in cards}))
            and len(written) == 1
        ):
            one = written[0]
            found = [o for o in cards if number_of(o.key) == one.number and one.set in (None, set_of(o.key))]
        elif not found and wanted:
            found = [o for o in self.options if wanted in map(fold, o.titles)] or [
                o
                for o in self.offered
                if any(re.search(rf"\b{re.escape(wanted)}", fold(t)) for t in o.titles)
            ]
        allowed = [option for option in found if not option.barred]
        if len(allowed) == 1:
            return allowed[0]
        if allowed:
            raise Ambiguous(f"{shown(text)} fits {listing(o.key for o in allowed)}. Give one of those.")
        if found:
            raise Illegal(f"{found[0].barred}. Pick another.")
        raise Malformed(
            f"{shown(text)} is not a choice here. Give one of: {', '.join(o.key for o in self.offered)}."
        )


class Open(Exception):
    """A procedure has come to a question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
