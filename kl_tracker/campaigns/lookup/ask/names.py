"""Finds the keywords, titles and card numbers that a question names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from kl_tracker.campaigns.lookup.ask.english import COMMON_WORDS, FILLERS, is_amount, words_in
from kl_tracker.campaigns.lookup.ask.topics import Topic

_MOST_WORDS_IN_A_NAME = 6
_FEWEST_LETTERS_FOR_A_TITLE = 4  # in a single word that stands for a whole title

# A `proper` name is a topic's own, and an `other word` is one that players use for it, such as VP for fame.
# An `everyday` name may well be meant as an ordinary word: a title such as Keep, one word of a title, or a
# number without a set.
NameKind = Literal["proper", "other word", "everyday"]


class Name(NamedTuple):
    """Points from a name to a topic, by its index. With a `title`, it names one stage of that card."""

    topic: int
    kind: NameKind
    title: str = ""


class Names:
    """Indexes the names of topics. `stems` must have the stem of every word of those names."""

    def __init__(self, topics: Sequence[Topic], stems: Mapping[str, str]) -> None:
        self._topics, self._stems = topics, stems
        self._common_stems = {stems[word] for word in COMMON_WORDS}
        self._by_stems: dict[str, set[Name]] = defaultdict(set)
        self._by_title: dict[str, set[Name]] = defaultdict(set)
        self._by_card_number: dict[str, list[int]] = defaultdict(list)
        for index, topic in enumerate(topics):
            self._add(index, topic)
        for word, names in self._words_that_stand_for_a_title().items():
            self._by_title.setdefault(word, names)

    def has(self, word: str, stem: str) -> bool:
        """Tells whether a word is a name by itself."""
        return stem in self._by_stems or _title_key([word]) in self._by_title

    def found_in(self, words: Sequence[str], stems: Sequence[str]) -> dict[range, list[Name]]:
        """Returns the names in a question by their word positions, without those inside a longer name."""
        found: dict[range, set[Name]] = {}
        for start, stop in combinations(range(len(words) + 1), 2):
            phrase, phrase_stems = words[start:stop], stems[start:stop]
            if not _could_be_a_name(phrase):
                continue
            names = {
                *self._by_stems.get(_joined(phrase_stems), ()),
                *self._by_title.get(_title_key(phrase), ()),
                *self._cards_numbered(phrase_stems),
            }
            if names:
                found[range(start, stop)] = names
        return {
            span: sorted(names)
            for span, names in found.items()
            if not any(set(span) < set(other) for other in found)
        }

    def _add(self, index: int, topic: Topic) -> None:
        for name in topic.names:
            self._by_stems[self._key(name)].add(Name(index, "everyday" if name.isdecimal() else "proper"))
        for name in topic.other_words:
            is_everyday = name.isdecimal() or self._key(name) in self._common_stems
            self._by_stems[self._key(name)].add(Name(index, "everyday" if is_everyday else "other word"))
        for title in topic.titles:
            kind: NameKind = "everyday" if self._key(title) in self._common_stems else "proper"
            self._by_title[_title_key(words_in(title))].add(Name(index, kind, title))
        if topic.card_number:
            self._by_card_number[topic.card_number].append(index)

    def _key(self, name: str) -> str:
        return _joined([self._stems[word] for word in words_in(name)])

    def _cards_numbered(self, stems: Sequence[str]) -> Iterator[Name]:
        """Yields the cards that a phrase names by number, as in `83`, `card 83` or `base game card 9`."""
        *before, number = stems
        for index in self._by_card_number.get(number, ()):
            set_names = ("", *self._topics[index].set_names)
            prefixes = {self._key(f"{name} {word}") for name in set_names for word in ("", "card")}
            if _joined(before) in prefixes:
                yield Name(index, "proper" if before else "everyday")

    def _words_that_stand_for_a_title(self) -> dict[str, set[Name]]:
        """Returns the words, such as `trophy`, that are in only one title or card and mean nothing else."""
        glossary = [one.text for topic in self._topics if topic.kind == "keyword" for one in topic.passages]
        glossary_stems = {self._stems[word] for text in glossary for word in words_in(text)}
        taken = {*self._common_stems, *self._by_stems, *glossary_stems}
        by_word: dict[str, set[Name]] = defaultdict(set)
        for index, topic in enumerate(self._topics):
            for title in topic.titles:
                for word in words_in(title):
                    if len(word) >= _FEWEST_LETTERS_FOR_A_TITLE and self._stems[word] not in taken:
                        by_word[_title_key([word])].add(Name(index, "everyday", title))
        return {word: names for word, names in by_word.items() if _are_one_title_or_card(names)}


def _could_be_a_name(phrase: Sequence[str]) -> bool:
    is_meaningless = FILLERS.issuperset(phrase) or is_amount(" ".join(phrase))
    return len(phrase) <= _MOST_WORDS_IN_A_NAME and not is_meaningless


def _are_one_title_or_card(names: set[Name]) -> bool:
    return len({name.title for name in names}) == 1 or len({name.topic for name in names}) == 1


def _joined(words: Iterable[str]) -> str:
    """Joins the words of a name, so that `hour glass` and `sunstroke` are found too. Numbers stay apart."""
    return "".join([word if word.isalpha() else f" {word} " for word in words])


def _title_key(words: Iterable[str]) -> str:
    """Returns the key by which titles are compared. It is not stemmed, so "plan" does not match Planning."""
    return _joined([word.removesuffix("s") or word for word in words])
