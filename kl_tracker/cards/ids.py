"""Card ids (`dl:12`) and the ways in which people write them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, shown

# The sets that the contract for scripts names. All other code takes sets from data/, or uses these defaults.
DISTANT_LANDS = "dl"
BASE_GAME = "fk"
DEFAULT_SET = DISTANT_LANDS  # of a new campaign, and of a bare number in a file
HOME_SET = BASE_GAME  # of a bare number in an answer about home cards
FIRST_HALFWAY_LABEL = "Distant Lands, halfway"  # by which the first format knew that score
OWN = "own"
SET_NAMES = {
    "distant lands": DISTANT_LANDS,
    "feudal kingdom": BASE_GAME,
    "base game": BASE_GAME,
    "base": BASE_GAME,
}

# One card: a set if any, then its number, as in `dl:12`, `DL #12` or `12.0`.
_ONE = r"(?:([a-z]{2,12})[ :#-]{0,3})?#?([0-9]{1,12})(?:\.0{1,2})?"
# One card, then either the end of a range (`8-13`, `8..13`) or a stage (`83:3`, `83/3`).
_WRITTEN = re.compile(rf"{_ONE}(?: ?(?:-|\.\.) ?{_ONE}| ?[:/] ?([0-9]{{1,3}}))?")


class Written(NamedTuple):
    """A card as somebody wrote it; the set and the stage may be left open."""

    set: str | None
    number: int
    stage: int | None = None

    def id(self, default_set: str) -> str:
        return f"{self.set or default_set}:{self.number}"


def set_of(card_id: str) -> str:
    return card_id.partition(":")[0]


def number_of(card_id: str) -> int:
    return int(card_id.partition(":")[2])


def in_order(card_ids: Iterable[str]) -> list[str]:
    return sorted(card_ids, key=_rank)


@lru_cache(maxsize=4096)
def _rank(card_id: str) -> tuple[str, int]:
    return set_of(card_id), number_of(card_id)


def read_numbers(text: str, sets: Iterable[str]) -> list[Written] | None:
    """The cards of one number or range, or None if the text is something else, such as a title.

    >>> read_numbers("DL 012", ["dl"])
    [Written(set='dl', number=12, stage=None)]
    """
    if len(text) > limits.TEXT_LENGTH:
        return None
    words = fold(text).strip("\"'").removeprefix("card ")
    for name, short in SET_NAMES.items():
        words = words.replace(name, short)
    match = _WRITTEN.fullmatch(words)
    if not match or not {match[1], match[3]} <= {None, OWN, *sets}:
        return None
    if match[1] and match[3] and match[1] != match[3]:
        raise Malformed(f"The range {shown(text)} spans two sets. Give one range for each.")
    first, last = int(match[2]), int(match[4] or match[2])
    if last < first:
        raise Malformed(f"The range {shown(text)} runs backwards. Put the lower number first.")
    if last > limits.CARD_NUMBER or last - first >= limits.CARDS_AT_ONCE:
        raise Malformed(
            f"{shown(text)} is too large: card numbers end at {limits.CARD_NUMBER:,}, "
            f"and a range holds at most {limits.CARDS_AT_ONCE:,} cards."
        )
    stage = int(match[5]) if match[5] else None
    return [Written(match[1] or match[3], number, stage) for number in range(first, last + 1)]


def split_names(texts: Iterable[str], sets: Iterable[str]) -> list[str]:
    """One name for each card or range in a list such as `1, 2 DL 3 7 - 9`; a title stays whole."""
    known = {OWN, *sets}
    names: list[str] = []
    for text in texts:
        for part in filter(None, map(str.strip, re.split("[,;]", text))):
            words = part.split()
            numeric = all(fold(word) in {*known, "-"} or read_numbers(word, known) for word in words)
            for word in words if numeric else [part]:
                if names and (fold(names[-1]) in known or names[-1].endswith("-") or fold(word) == "-"):
                    names[-1] += " " + fold(word)
                else:
                    names.append(word)
        if len(names) > limits.CARDS_AT_ONCE:
            raise Malformed(f"Name at most {limits.CARDS_AT_ONCE:,} cards at once.")
    return names


def ranges(card_ids: Iterable[str], bare_set: str) -> str:
    """Ids as a short list, such as `93, 115-117, fk:76`."""
    parts = []
    runs = groupby(enumerate(in_order(card_ids)), lambda at: (set_of(at[1]), number_of(at[1]) - at[0]))
    for (card_set, _), run in runs:
        numbers = [number_of(card_id) for _, card_id in run]
        prefix = "" if card_set == bare_set else f"{card_set}:"
        if len(numbers) > 2:
            parts.append(f"{prefix}{numbers[0]}-{numbers[-1]}")
        else:
            parts += [f"{prefix}{number}" for number in numbers]
    return ", ".join(parts)
