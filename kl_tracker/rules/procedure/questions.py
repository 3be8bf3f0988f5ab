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
NOTHING = ("", "none", "-", "no", "nothing")
OTHER, NONE = "other", "none"  # the keys of "a card that is not tracked" and of "none of these"
TYPED = "?"  # leads a pick that is no option, but the player's own words for an untracked card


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
class Listed:
    """A card of a deck that is being entered. `notation` is what to type to get it as it is."""

    id: str
    set: str
    title: str
    fame: int
    notation: str


@dataclass(frozen=True)
class Question:
    """`least` and `most` bound a number, or the summed weights of a pick of many.

    `default` answers for a script that gave no answer; without one, the script is refused.
    `suggested` is merely preselected for a player. `last` marks a procedure's final confirmation.

    A question with a `name` takes none of a script's ordered answers, only `NAME=VALUE`. That lets a
    released procedure ask more. A script that leaves it to the default is warned with `unanswered`.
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
    name: str = ""
    unanswered: str = ""
    takes_titles: bool = False  # whether a card that is no option may be named
    entered: tuple[Listed, ...] | None = None  # the list so far, where a deck is entered card by card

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
                if given == "" and self.suggested is not None:
                    given = self.suggested
                return whole_number(given, "the answer", self.least, self.most)
            case "text":
                return clean(str(given), "answer")
            case "one":
                return self._option(str(given)).key
        return self._many(given if isinstance(given, list) else [str(given)])

    def _many(self, texts: Sequence[str]) -> list[str]:
        sets = {set_of(option.key) for option in self.options if option.is_card}
        names = [name for name in split_names(texts, sets) if fold(name) not in NOTHING]
        if [fold(name) for name in names] in (["all"], ["yes"]):
            names = [option.key for option in self.offered if option.key != OTHER]
        picked: list[Option] = []
        for name in names:
            written = read_numbers(name, sets) or []
            spelled = [f"{one.set or ''} {one.number}" for one in written] if len(written) > 1 else [name]
            picked += map(self._option, spelled)
        if twice := next((option for option in picked if picked.count(option) > 1), None):
            raise Malformed(f"{twice.label} is named twice. Name it once.")
        weight = sum(option.weight for option in picked)
        if weight > self.most or (weight < self.least and not any(o.key.startswith(TYPED) for o in picked)):
            room = f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
            raise Illegal(f"That makes {weight} {self.unit}, and it must be {room}. Pick again.")
        return [option.key for option in picked]

    def _option(self, text: str) -> Option:
        if self.takes_titles and text.startswith(TYPED):
            return Option(text, shown(text[1:]))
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
        if self.takes_titles and wanted not in NOTHING:
            return Option(TYPED + clean(text, "card"), shown(text))
        raise Malformed(
            f"{shown(text)} is not a choice here. Give one of: {', '.join(o.key for o in self.offered)}."
        )


class Open(Exception):
    """A procedure has come to a question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
