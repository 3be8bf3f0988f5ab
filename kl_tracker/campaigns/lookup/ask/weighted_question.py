"""Judges from the weights of a question's words how much of it is understood, and which names are meant.

A word's weight says how rare it is in the searched texts. The constants are tuned as in `ranking.py`.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kl_tracker.campaigns.lookup.ask.english import is_amount
from kl_tracker.campaigns.lookup.ask.names import Name
from kl_tracker.campaigns.lookup.ask.parsing import Word

_MOST_UNKNOWN_SHARE = 0.5  # of the question's weight
_UNKNOWN_SHARE_OF_A_TYPO = 0.4  # this much of a corrected word's weight counts as unknown
_LEAST_SHARE_FOR_ONE_WORD = 0.65
_SHORTEST_LONE_WORD = 5  # in letters, for a question of one word that is no name

Scores = dict[int, dict[int, float]]  # by the index of a topic, and then of its passage


class WeightedWord(NamedTuple):
    """Holds a word of the question, its weight, and its score in each passage that has it."""

    word: Word
    weight: float
    scores: Scores


@dataclass(frozen=True)
class WeightedQuestion:
    """Holds a question's words and names by position, and the scores of its pairs of adjacent words."""

    words: dict[int, WeightedWord]
    names: dict[range, list[Name]]
    pair_scores: list[Scores]

    def weight(self, positions: Iterable[int]) -> float:
        """Returns the total weight of the words at those positions."""
        return math.fsum(self.words[position].weight for position in positions if position in self.words)

    @cached_property
    def whole_weight(self) -> float:
        return self.weight(self.words)

    @cached_property
    def unknown(self) -> set[int]:
        """Returns the positions of the words that are in no text and no name."""
        return {position for position, word in self.words.items() if not word.scores}.difference(*self.names)

    @cached_property
    def sure_names(self) -> list[tuple[Name, range]]:
        """Returns the names that are surely meant, each with its positions."""
        return [
            (name, span) for span, names in self.names.items() for name in names if self.is_sure(name, span)
        ]

    def is_sure(self, name: Name, span: range) -> bool:
        """Tells whether words are surely meant as a name.

        A typo, or an ordinary word such as "the keep", counts only if the question has no unknown words.
        """
        words = [self.words[position].word for position in span if position in self.words]
        if name.kind == "everyday":
            return bool(name.title) and any(word.is_noun for word in words) and not self.unknown
        return not (self.unknown and any(word.is_typo for word in words))

    def is_about_the_game(self, rarest_weight: float) -> bool:
        """Tells whether the known words outweigh the unknown ones. A sure name counts as the rarest word."""
        typos = [position for position, weighted in self.words.items() if weighted.word.is_typo]
        unknown_weight = self.weight(self.unknown) + _UNKNOWN_SHARE_OF_A_TYPO * self.weight(typos)
        name_spans = {span for _, span in self.sure_names}
        name_bonus = math.fsum(max(0, rarest_weight - self.weight(span)) for span in name_spans)
        return bool(self.words) and unknown_weight <= _MOST_UNKNOWN_SHARE * (self.whole_weight + name_bonus)

    def is_enough_to_match(self, positions: set[int]) -> bool:
        """Tells whether a topic that the question does not name is an answer if it has just these words."""
        words = [self.words[position].word for position in positions]
        if len(self.words) == 1:
            is_telling = any(word.is_noun or len(word.text) >= _SHORTEST_LONE_WORD for word in words)
            return is_telling or bool(self.names)
        reliable = [word for word in words if not word.is_typo and not is_amount(word.text)]
        if len(reliable) == 1:
            is_most_of_it = self.weight(positions) >= _LEAST_SHARE_FOR_ONE_WORD * self.whole_weight
            return is_most_of_it and not self.unknown
        return len(reliable) > 1
