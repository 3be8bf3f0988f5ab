"""Parses a question: corrects typos, and picks out its significant words and their synonyms."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from kl_tracker.campaigns.lookup.ask.english import BEFORE_A_NOUN, COMMON_WORDS, FILLERS, SYNONYMS, words_in
from kl_tracker.campaigns.lookup.ask.fulltext import FullText
from kl_tracker.campaigns.lookup.ask.names import Name, Names
from kl_tracker.campaigns.lookup.ask.topics import Topic

# The least similarity for a typo to be corrected to a word. A name is likelier meant, so it needs less.
_LIKENESS = 0.85
_LIKENESS_TO_A_NAME = 0.8
_SHORTEST_TYPO = 4  # a shorter word is like too many others


class Word(NamedTuple):
    """Holds a significant word of a question, or a keyword's phrase. `forms` are its synonyms."""

    text: str
    forms: list[str]
    is_typo: bool
    is_noun: bool


class Reading(NamedTuple):
    """Holds a question's words and names, keyed by position, and its pairs of adjacent words."""

    words: dict[int, Word]
    names: dict[range, list[Name]]
    pairs: list[tuple[str, str]]


class Reader:
    """Parses questions. Its vocabulary is that of the given topics, so it never suggests a hidden word."""

    def __init__(self, topics: Sequence[Topic], texts: FullText) -> None:
        self._topics, self._texts = topics, texts
        names = {name for topic in topics for name in (*topic.names, *topic.other_words, *topic.titles)}
        self._name_words: set[str] = set().union(*map(words_in, names))
        self._stem = texts.stems(texts.words | COMMON_WORDS | self._name_words)
        self._known, self._fillers = set(self._stem.values()), {self._stem[word] for word in FILLERS}
        self._names = Names(topics, self._stem)
        self._synonyms: dict[str, list[str]] = defaultdict(list)
        for group in SYNONYMS:
            for word in group:
                self._synonyms[self._stem[word]] += group

    def read(self, question: str) -> Reading:
        typed = words_in(question)
        stem_of = self._texts.stems(set(typed))
        mended = [self._mended(word, stem_of[word]) for word in typed]
        stems = [self._stem.get(word) or stem_of[word] for word in mended]
        words = {
            at: Word(
                word,
                self._synonyms.get(stems[at], []),
                is_typo=word != typed[at],
                is_noun=at > 0 and typed[at - 1] in BEFORE_A_NOUN,
            )
            for at, word in enumerate(mended)
            if stems[at] not in self._fillers
        }
        names = self._names.found_in(mended, stems)
        for span, its_names in names.items():
            # A phrase for a keyword counts as one word, which also finds the keyword: "victory points", fame.
            topics = [self._topics[name.topic] for name in its_names]
            keywords = [" ".join(words_in(topic.about)) for topic in topics if topic.kind == "keyword"]
            if keywords and (places := [at for at in span if at in words]):
                first, *rest = [words.pop(at) for at in places]
                text = " ".join(mended[places[0] : places[-1] + 1])
                words[places[0]] = first._replace(text=text, forms=keywords + ([] if rest else first.forms))
        in_order = sorted(words.items())
        firsts = {word.text: at for at, word in reversed(in_order)}
        pairs = sorted(
            {
                (min(one.text, other.text), max(one.text, other.text))
                for (at, one), (then, other) in pairwise(in_order)
                if not any(at in span and then in span for span in names)
            }
        )
        return Reading({at: word for at, word in in_order if firsts[word.text] == at}, names, pairs)

    def _mended(self, word: str, stem: str) -> str:
        """Returns the known word that a typo is most like, or else the word itself."""
        if (
            stem in self._known
            or self._names.has(word, stem)
            or len(word) < _SHORTEST_TYPO
            or not word.isalpha()
        ):
            return word
        near = sorted(one for one in self._stem if one[0] == word[0] and abs(len(one) - len(word)) <= 2)
        jumbled = [one for one in near if sorted(one) == sorted(word)]
        names = get_close_matches(word, filter(self._name_words.__contains__, near), 1, _LIKENESS_TO_A_NAME)
        return [*jumbled, *get_close_matches(word, near, 1, _LIKENESS), *names, word][0]
