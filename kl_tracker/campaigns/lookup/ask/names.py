"""Finds the keywords, titles and card numbers that a question names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from kl_tracker.campaigns.lookup.ask.english import COMMON_WORDS, FILLERS, is_amount, words_in
from kl_tracker.campaigns.lookup.ask.topics import Topic

_LONGEST_NAME = 6  # in words
_SHORTEST_PART = 4  # in letters, of a word that stands for a whole title

# An `everyday` name may well be an ordinary word: a title such as Keep, one word of a title, or a number
# without a set.
NameKind = Literal["proper", "other word", "everyday"]


class Name(NamedTuple):
    """Points from a name to a topic, by its index. With a `title`, it names one stage of that card."""

    topic: int
    kind: NameKind
    title: str = ""


class Names:
    """Indexes the names of topics. `stems` must have the stem of every word of those names."""

    def __init__(self, topics: Sequence[Topic], stems: Mapping[str, str]) -> None:
        self._by_stems: dict[str, set[Name]] = defaultdict(set)
        self._by_title: dict[str, set[Name]] = defaultdict(set)
        common = {stems[word] for word in COMMON_WORDS}
        for number, topic in enumerate(topics):
            for name in (*topic.names, *topic.other_words):
                key = _joined(stems[word] for word in words_in(name))
                kind: NameKind = "proper" if name in topic.names else "other word"
                is_everyday = name.isdecimal() or (kind == "other word" and key in common)
                self._by_stems[key].add(Name(number, "everyday" if is_everyday else kind))
        for number, topic in enumerate(topics):
            for title in topic.titles:
                words = words_in(title)
                kind = "everyday" if _joined(map(stems.__getitem__, words)) in common else "proper"
                self._by_title[_title_key(words)].add(Name(number, kind, title))
        for key, names in self._parts_of_titles(topics, stems, common).items():
            self._by_title.setdefault(key, names)

    def _parts_of_titles(
        self, topics: Sequence[Topic], stems: Mapping[str, str], common: set[str]
    ) -> dict[str, set[Name]]:
        """Indexes title words, such as `trophy`, that identify one title or card and have no other
        meaning.
        """
        glossary = " ".join(one.text for topic in topics if topic.kind == "keyword" for one in topic.passages)
        taken = {*common, *self._by_stems, *map(stems.__getitem__, words_in(glossary))}
        parts: dict[str, set[Name]] = defaultdict(set)
        for number, topic in enumerate(topics):
            for title in topic.titles:
                for word in words_in(title):
                    if len(word) >= _SHORTEST_PART and stems[word] not in taken:
                        parts[_title_key([word])].add(Name(number, "everyday", title))
        return {
            key: names
            for key, names in parts.items()
            if len({name.title for name in names}) == 1 or len({name.topic for name in names}) == 1
        }

    def has(self, word: str, stem: str) -> bool:
        return stem in self._by_stems or _title_key([word]) in self._by_title

    def found_in(self, words: Sequence[str], stems: Sequence[str]) -> dict[range, list[Name]]:
        """Returns the names in a question, keyed by their word positions.

        It drops those inside a longer name.
        """
        found: dict[range, set[Name]] = {}
        for start, stop in combinations(range(len(words) + 1), 2):
            part = words[start:stop]
            if len(part) > _LONGEST_NAME or FILLERS.issuperset(part) or is_amount(" ".join(part)):
                continue
            titles = self._by_title.get(_title_key(part), set())
            if names := self._by_stems.get(_joined(stems[start:stop]), set()) | titles:
                found[range(start, stop)] = names
        return {
            span: sorted(names)
            for span, names in found.items()
            if not any(set(span) < set(other) for other in found)
        }


def _joined(words: Iterable[str]) -> str:
    """Joins the words of a name, so that `hour glass` and `sunstroke` are found too. Numbers stay apart."""
    return "".join(word if word.isalpha() else f" {word} " for word in words)


def _title_key(words: Iterable[str]) -> str:
    """Returns the key by which titles are compared. It is not stemmed, so "plan" does not match Planning."""
    return _joined(word.removesuffix("s") or word for word in words)
