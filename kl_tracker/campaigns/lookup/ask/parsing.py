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
_SIMILARITY_TO_A_WORD = 0.85
_SIMILARITY_TO_A_NAME = 0.8
_SHORTEST_TYPO = 4  # a shorter word is like too many others


class Word(NamedTuple):
    """Holds a significant word of a question, or a phrase that names a keyword."""

    text: str
    synonyms: list[str]
    is_typo: bool
    is_noun: bool


class ParsedQuestion(NamedTuple):
    """Holds a question's words and names, keyed by position, and its pairs of adjacent words."""

    words: dict[int, Word]
    names: dict[range, list[Name]]
    pairs: list[tuple[str, str]]


class QuestionParser:
    """Parses questions. Its vocabulary is that of the given topics, so it never suggests a hidden word."""

    def __init__(self, topics: Sequence[Topic], texts: FullText) -> None:
        self._topics, self._texts = topics, texts
        names = {name for topic in topics for name in topic.all_names()}
        self._name_words: set[str] = {"card"}.union(*map(words_in, names))
        self._stems = texts.stems(texts.words | COMMON_WORDS | self._name_words)
        self._known_stems = set(self._stems.values())
        self._filler_stems = {self._stems[word] for word in FILLERS}
        self._names = Names(topics, self._stems)
        self._synonyms: dict[str, list[str]] = defaultdict(list)
        for group in SYNONYMS:
            for word in group:
                self._synonyms[self._stems[word]] += group

    def parse(self, question: str) -> ParsedQuestion:
        typed = words_in(question)
        typed_stems = self._texts.stems(set(typed))
        corrected = [self._without_typo(word, typed_stems[word]) for word in typed]
        stems = [self._stems.get(word) or typed_stems[word] for word in corrected]
        words = {
            position: Word(
                word,
                self._synonyms.get(stems[position], []),
                is_typo=word != typed[position],
                is_noun=position > 0 and typed[position - 1] in BEFORE_A_NOUN,
            )
            for position, word in enumerate(corrected)
            if stems[position] not in self._filler_stems
        }
        names = self._names.found_in(corrected, stems)
        for span, names_there in names.items():
            self._merge_keyword_phrase(words, corrected, span, names_there)
        in_order = dict(sorted(words.items()))
        return ParsedQuestion(_without_repeats(in_order), names, _adjacent_pairs(in_order, list(names)))

    def _merge_keyword_phrase(
        self, words: dict[int, Word], question: Sequence[str], span: range, names: Sequence[Name]
    ) -> None:
        """Replaces a phrase such as "victory points" by one word, whose synonym is the keyword (fame)."""
        topics = [self._topics[name.topic] for name in names]
        keywords = [" ".join(words_in(topic.id)) for topic in topics if topic.kind == "keyword"]
        positions = [position for position in span if position in words]
        if keywords and positions:
            first, *rest = [words.pop(position) for position in positions]
            phrase = " ".join(question[positions[0] : positions[-1] + 1])
            synonyms = keywords if rest else keywords + first.synonyms
            words[positions[0]] = first._replace(text=phrase, synonyms=synonyms)

    def _without_typo(self, word: str, stem: str) -> str:
        """Returns the known word that a typo is most like, or else the word itself."""
        is_known = stem in self._known_stems or self._names.has(word, stem)
        if is_known or len(word) < _SHORTEST_TYPO or not word.isalpha():
            return word
        candidates = sorted(
            known for known in self._stems if known[0] == word[0] and abs(len(known) - len(word)) <= 2
        )
        anagrams = [known for known in candidates if sorted(known) == sorted(word)]
        similar_words = get_close_matches(word, candidates, 1, _SIMILARITY_TO_A_WORD)
        candidate_names = [known for known in candidates if known in self._name_words]
        similar_names = get_close_matches(word, candidate_names, 1, _SIMILARITY_TO_A_NAME)
        return [*anagrams, *similar_words, *similar_names, word][0]


def _without_repeats(words: dict[int, Word]) -> dict[int, Word]:
    first_position = {word.text: position for position, word in reversed(words.items())}
    return {position: word for position, word in words.items() if first_position[word.text] == position}


def _adjacent_pairs(words: dict[int, Word], name_spans: Sequence[range]) -> list[tuple[str, str]]:
    """Returns each pair of significant words that follow each other, unless both are in the same name."""
    pairs = {
        (min(words[left].text, words[right].text), max(words[left].text, words[right].text))
        for left, right in pairwise(words)
        if not any(left in span and right in span for span in name_spans)
    }
    return sorted(pairs)
