"""Parses card ids such as `dl:12`, in all the ways in which people write them.

An id is a set (one box of the game) and the number printed on the card. A card has up to four stages, each
with its own title, so `83:3` means stage 3 of card 83.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, quoted

# The ids of the two sets that the scripting interface names. Other code takes sets from data/, or uses the
# defaults below.
DISTANT_LANDS = "dl"
BASE_GAME = "fk"
DEFAULT_SET = DISTANT_LANDS  # the set of a new campaign, and of a number without a set in a file
HOME_SET = BASE_GAME  # the set of a number without a set, among the cards that did not sail to Distant Lands
FIRST_HALFWAY_LABEL = "Distant Lands, halfway"  # marks the halfway score in campaigns saved in format 1
OWN = "own"  # stands in for the set in the id of a card that the player added
SET_NAMES = {
    "distant lands": DISTANT_LANDS,
    "feudal kingdom": BASE_GAME,
    "base game": BASE_GAME,
    "base": BASE_GAME,
}

# One card: a set if any, then its number, as in `dl:12`, `DL #12` or `12.0`.
_ONE_CARD = r"(?:([a-z]{2,12})[ :#-]{0,3})?#?([0-9]{1,12})(?:\.0{1,2})?"
# One card, then either the end of a range (`8-13`, `8..13`) or a stage (`83:3`, `83/3`).
_CARD_OR_RANGE = re.compile(rf"{_ONE_CARD}(?: ?(?:-|\.\.) ?{_ONE_CARD}| ?[:/] ?([0-9]{{1,3}}))?")
_NUMBER_THEN_LETTERS = re.compile(r"(.*[0-9]) ?([^\W\d_][^0-9+=@*:]*)")  # as in `9k`


class CardNumber(NamedTuple):
    """Holds a card number as the player wrote it. The set and the stage are None if not given."""

    set: str | None
    number: int
    stage: int | None = None

    def id(self, default_set: str) -> str:
        return f"{self.set or default_set}:{self.number}"


class CardRef(NamedTuple):
    """Holds a parsed card reference: `numbers` (several for a range), a title's first `letters`, or both."""

    text: str
    numbers: tuple[CardNumber, ...]
    letters: str

    @property
    def names_a_stage(self) -> bool:
        """Tells whether the number comes with a stage's number, or with the first letters of its title."""
        return bool(self.numbers) and (bool(self.letters) or self.numbers[0].stage is not None)


def set_of(card_id: str) -> str:
    return card_id.partition(":")[0]


def number_of(card_id: str) -> int:
    return int(card_id.partition(":")[2])


def sort_ids(card_ids: Iterable[str]) -> list[str]:
    """Sorts card ids by set, and then by number."""
    return sorted(card_ids, key=_set_and_number)


@lru_cache(maxsize=4096)
def _set_and_number(card_id: str) -> tuple[str, int]:
    return set_of(card_id), number_of(card_id)


def read_numbers(text: str, sets: Iterable[str]) -> list[CardNumber] | None:
    """Returns the cards of one number or range, or None if the text is something else, such as a title.

    >>> read_numbers("DL 012", ["dl"])
    [CardNumber(set='dl', number=12, stage=None)]
    """
    if len(text) > limits.TEXT_LENGTH:
        return None
    folded = fold(text).strip("\"'").removeprefix("card ")
    for name, set_id in SET_NAMES.items():
        folded = folded.replace(name, set_id)
    match = _CARD_OR_RANGE.fullmatch(folded)
    if not match:
        return None
    first_set, first_digits, last_set, last_digits, stage_digits = match.groups()
    if not {first_set, last_set} <= {None, OWN, *sets}:
        return None
    if first_set and last_set and first_set != last_set:
        raise Malformed(f"The range {quoted(text)} spans two sets. Give one range for each.")
    first, last = int(first_digits), int(last_digits or first_digits)
    if last < first:
        raise Malformed(f"The range {quoted(text)} runs backwards. Put the lower number first.")
    if last > limits.CARD_NUMBER or last - first >= limits.CARDS_AT_ONCE:
        raise Malformed(
            f"{quoted(text)} is too large: card numbers end at {limits.CARD_NUMBER:,}, "
            f"and a range holds at most {limits.CARDS_AT_ONCE:,} cards."
        )
    stage = int(stage_digits) if stage_digits else None
    return [CardNumber(first_set or last_set, number, stage) for number in range(first, last + 1)]


def parse_card(text: str, sets: Collection[str]) -> CardRef:
    """Reads any notation for a card: `9`, `fk:9`, `fk 9`, `8-13`, `9:2`, `9k`, or else a title.

    >>> parse_card("FK 9k", ["fk"])[1:]
    ((CardNumber(set='fk', number=9, stage=None),), 'k')
    """
    if numbers := read_numbers(text, sets):
        return CardRef(text, tuple(numbers), "")
    folded = fold(text[: limits.TEXT_LENGTH]).strip('"')
    parts = _NUMBER_THEN_LETTERS.fullmatch(folded)
    if parts and len(leading := read_numbers(parts[1], sets) or []) == 1:
        return CardRef(text, tuple(leading), parts[2])
    return CardRef(text, (), folded)


def split_names(texts: Iterable[str], sets: Iterable[str]) -> list[str]:
    """Returns one name for each card or range in a list such as `1, 2k DL 3 7 - 9`. A title stays whole."""
    set_ids = {OWN, *sets}
    names: list[str] = []
    for text in texts:
        for part in filter(None, map(str.strip, re.split("[,;]", text))):
            words = part.split()
            all_numbers = all(
                fold(word) in {*set_ids, "-"} or parse_card(word, set_ids).numbers for word in words
            )
            for word in words if all_numbers else [part]:
                if names and _continues_name(names[-1], word, set_ids):
                    names[-1] += " " + fold(word)
                else:
                    names.append(word)
        if len(names) > limits.CARDS_AT_ONCE:
            raise Malformed(f"Name at most {limits.CARDS_AT_ONCE:,} cards at once.")
    return names


def _continues_name(name: str, word: str, sets: Collection[str]) -> bool:
    """Tells whether a word belongs to the name before it, as the later words of `DL 3` and `7 - 9` do."""
    return fold(name) in sets or name.endswith("-") or fold(word) == "-"


def format_ids(card_ids: Iterable[str], default_set: str) -> str:
    """Formats ids as a short list, such as `93, 115-117, fk:76`. Those of `default_set` get no prefix."""
    runs: list[tuple[str, list[int]]] = []  # each is a set and some consecutive numbers of it
    for card_set, number in sorted(map(_set_and_number, card_ids)):
        if not runs or runs[-1][0] != card_set or runs[-1][1][-1] != number - 1:
            runs.append((card_set, []))
        runs[-1][1].append(number)
    parts = []
    for card_set, numbers in runs:
        prefix = "" if card_set == default_set else f"{card_set}:"
        if len(numbers) > 2:
            parts.append(f"{prefix}{numbers[0]}-{numbers[-1]}")
        else:
            parts += [f"{prefix}{number}" for number in numbers]
    return ", ".join(parts)
