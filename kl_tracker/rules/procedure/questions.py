"""Defines a procedure's questions as data, and parses their answers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from kl_tracker import limits
from kl_tracker.cards.ids import CardRef, parse_card, set_of, split_names
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import clean, fold, list_words, quoted, whole_number, yes_or_no

Answer = str | int | bool | list[str]
EMPTY_ANSWERS = ("", "none", "-", "no", "nothing")  # the ways to type an empty answer
OTHER_KEY, NONE_KEY = "other", "none"  # the keys of "a card that is not tracked" and of "none of these"
TYPED_PREFIX = "?"  # prefixes an answer that is not an option but the typed name of an untracked card
# A script answers these only as NAME=VALUE, so that a positional answer cannot land on one by mistake.
_NAMED_ONLY = frozenset({
    "kingdom", "boxes", "cards", "more-cards", "letters", "as-typed", "list", "which", "whole",
    "fame", "size", "scores", "played", "purges", "ships", "goals", "count", "permanent-fame", "guardian",
    "in-pile", "price", "purge-rules", "rewards", "back", "unseen", "early", "cross", "only-turn", "on-it",
    "write", "print", "printing", "sure", "mend", "wanted", "payment", "face-up", "stickered",
})  # fmt: skip


@dataclass(frozen=True)
class Option:
    """Describes one choice of a question. One with a reason in `barred` is hidden, and refused if typed."""

    key: str
    label: str
    detail: str = ""
    weight: int = 1  # how much it counts towards the question's `least` and `most`
    titles: tuple[str, ...] = ()  # other words that name it in an answer
    barred: str = ""
    shows: tuple[str, int] | None = None  # its card and stage, if its key is not a card id
    is_unlikely: bool = False  # whether the interface may hide it at first

    @property
    def is_card(self) -> bool:
        return ":" in self.key

    @property
    def spelling(self) -> str:
        """Returns what to type for this option, followed by its label if the key is not self-explanatory."""
        label_suffices = self.is_card or fold(self.key) == fold(self.label)
        return self.label if label_suffices else f"{self.key} ({self.label})"


@dataclass(frozen=True)
class DeckListRow:
    """Describes one card of a deck that is being entered.

    `notation` is what to type to enter it, and `on_it` describes its stickers, marks and writing.
    """

    id: str
    set: str
    title: str
    fame: int
    notation: str
    on_it: str


@dataclass(frozen=True)
class Question:
    """Describes something that a procedure needs to know. Players and scripts get the same questions.

    `name` is the kind of question, which a script answers as `NAME=VALUE`. `about` identifies it among others
    of that name when its text varies with earlier answers.

    `least` and `most` bound a number, or the summed weights of the options picked. `suggested` is
    preselected. The options of a `text` question are shortcuts, and any other text is accepted too.

    `if_skipped` is a default that makes the question optional for scripts. Use it only to confirm what the
    command already says, to offer a further move, or where the answer changes no number and no tracked card.
    """

    kind: Literal["one", "many", "number", "text", "confirm"]
    text: str
    options: tuple[Option, ...] = ()
    least: int = 0
    most: int = limits.FAME
    _: KW_ONLY
    name: str
    about: str = ""
    unit: str = "picked"
    notes: tuple[str, ...] = ()
    suggested: Answer | None = None
    if_skipped: Answer | None = None
    positional: bool = False  # whether it takes a positional answer, although its name is in `_NAMED_ONLY`
    last: bool = False  # whether it is the procedure's final confirmation
    takes_titles: bool = False  # whether the player may type a card that is not among the options
    entered: Callable[[], tuple[DeckListRow, ...]] | None = None  # gives the list so far, in a deck's entry
    preview: Callable[[Sequence[str]], str] | None = None  # describes the result of the picks so far
    is_next_card: bool = False  # whether it asks for the next card of a deck check
    answer_summary: str = ""  # a summary shown in place of the answer in the list of answers so far
    game: Game | None = field(default=None, compare=False, repr=False)  # used to look up cards in an answer

    @property
    def takes_bare(self) -> bool:
        """Tells whether a script may answer by position, without `NAME=`."""
        return self.positional or self.name not in _NAMED_ONLY

    @property
    def offered(self) -> list[Option]:
        """Returns the options that may be picked."""
        return [option for option in self.options if not option.barred]

    def read(self, given: Answer) -> Answer:
        """Validates a typed or saved answer, and returns it in canonical form."""
        if isinstance(given, list) and self.kind != "many":
            given = " ".join(given)
        match self.kind:
            case "confirm":
                if self.last and fold(str(given)) not in ("y", "yes", "true", "n", "no", "false"):
                    # A stray key must not confirm a move that changes real cards for good.
                    raise Malformed(f"Answer yes or no, not {quoted(str(given))}.")
                return yes_or_no(given, "the answer")
            case "number":
                if given == "" and self.suggested is not None:
                    given = self.suggested
                return whole_number(given, "the answer", self.least, self.most)
            case "text":
                return clean(str(given), "answer")
            case "one":
                return self._find_option(str(given)).key
        return self._read_many(given if isinstance(given, list) else [str(given)])

    def _read_many(self, texts: Sequence[str]) -> list[str]:
        """Parses the answer to a `many` question into option keys. It may have card ranges, or be `all`."""
        if {*texts} <= {option.key for option in self.options} - {NONE_KEY}:
            return self._validate_picks([*map(self._find_option, texts)])
        if self.game:
            texts = [card_refs.with_set_ids(self.game, ",".join(texts))]
        sets = {set_of(option.key) for option in self.options if option.is_card}
        names = split_names(texts, self.game.sets if self.game else sets)
        names = [name for name in names if fold(name) not in EMPTY_ANSWERS]
        if [fold(name) for name in names] in (["all"], ["yes"]):
            names = [option.key for option in self.offered if option.key != OTHER_KEY]
        refs = [one for name in names for one in card_refs.split_range(parse_card(name, sets))]
        return self._validate_picks([self._find_option(ref.text) for ref in refs])

    def _validate_picks(self, picked: Sequence[Option]) -> list[str]:
        """Returns the keys of the picked options, or refuses a repeated option or a total out of bounds."""
        if twice := next((option for option in picked if picked.count(option) > 1), None):
            raise Malformed(f"{twice.label} is named twice. Name it once.")
        weight = sum(option.weight for option in picked)
        # After a typed card, follow-up questions ask for any that are missing.
        has_typed_card = any(option.key.startswith(TYPED_PREFIX) for option in picked)
        if weight > self.most or (weight < self.least and not has_typed_card):
            allowed = f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
            raise Illegal(f"That makes {weight} {self.unit}, and it must be {allowed}. Pick again.")
        return [option.key for option in picked]

    def _find_option(self, text: str) -> Option:
        """Returns the one option that a text names, or refuses with the reason."""
        if self.takes_titles and text.startswith(TYPED_PREFIX):
            return Option(text, quoted(text[1:]))
        wanted = fold(text)
        found = [option for option in self.options if fold(option.key) == wanted] or self._options_named(text)
        allowed = [option for option in found if not option.barred]
        if len(allowed) == 1:
            return allowed[0]
        if allowed:
            raise Ambiguous(f"{quoted(text)} fits {list_words(o.key for o in allowed)}. Give one of those.")
        if found:
            raise Illegal(f"{found[0].barred}. Pick another.")
        if self.takes_titles and wanted not in EMPTY_ANSWERS:
            return Option(TYPED_PREFIX + clean(text, "card"), quoted(text))
        choices = "; ".join(option.spelling for option in self.offered)
        raise Malformed(f"{quoted(text)} is not a choice here. Give one of: {choices}.")

    def _options_named(self, text: str) -> list[Option]:
        """Returns the options that a text names by their words, or as a card in any notation."""
        wanted, cards = fold(text), {option.key: option for option in self.options if option.is_card}
        ref = card_refs.parse(self.game, text) if self.game else parse_card(text, {*map(set_of, cards)})
        if len(ref.numbers) == 1 and not ref.names_a_stage:
            return [option for key, option in cards.items() if key == ref.numbers[0].id(set_of(key))]
        if found := [option for option in self.options if wanted in map(fold, option.titles)]:
            return found
        word_start = re.compile(rf"\b{re.escape(wanted)}")
        found = [
            option
            for option in self.offered
            if wanted and any(word_start.search(fold(t)) for t in option.titles)
        ]
        return found or [cards[key] for key in self._resolve_cards(ref, list(cards))]

    def _resolve_cards(self, ref: CardRef, card_ids: Sequence[str]) -> list[str]:
        """Returns the cards that a reference fits, and refuses one that the record has on another stage."""
        if not (game := self.game) or len(ref.numbers) > 1:
            return []
        found = card_refs.resolve(game, ref, filter(SpoilerFilter(game).sees, card_ids))
        face_up = [card.id for card in found if game.state_of(card.id).stage in card.stages]
        if face_up or (self.takes_titles and not ref.numbers):  # an untracked card may have that title
            return face_up
        if outdated := next((card for card in found if card_refs.names_another_stage(game, ref, card)), None):
            raise card_refs.wrong_stage_error(game, ref, outdated)
        return [card.id for card in found]
