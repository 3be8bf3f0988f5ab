"""Ranks topics for a question.

SQLite scores each word of the question in each sentence. This module adds those scores up for each topic,
favours the topics that the question names, and decides whether anything fits. The weights are set on
`tests/fixtures/questions/tuning.txt`.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import NamedTuple

from kl_tracker.campaigns.lookup.ask.english import is_amount, words_in
from kl_tracker.campaigns.lookup.ask.fulltext import FullText
from kl_tracker.campaigns.lookup.ask.names import Name
from kl_tracker.campaigns.lookup.ask.reading import Reader, Word
from kl_tracker.campaigns.lookup.ask.topics import Passage, Topic

# Multipliers of a word's score.
_AS_A_SYNONYM = 0.8
_AS_AN_AMOUNT = 0.4
_IN_A_PASSAGE = {"fact": 0.7, "ruling": 1.25}  # a ruling is there because players have asked
_ELSEWHERE_IN_TOPIC = 0.4
_BESIDE_ITS_NEIGHBOUR = 0.3
_LENGTH_POWER = 0.5  # softens BM25's liking for short sentences
_MOST_WEIGHT = 5.5  # of one word, since a rare one may be in a sentence by chance
# A matched name scores its words' weight plus _NAME_WEIGHT, times one of the _FOR_ multipliers.
_NAME_WEIGHT = 1.2
_LEAST_NAME_WEIGHT = 4.0  # a keyword such as fame is common only because cards use it
_FOR_A_PROPER_NAME = 1.9
_FOR_ANOTHER_NAME = 1.6
_FOR_AN_UNSURE_NAME = 1.0
_FOR_ANOTHER_STAGE = 0.5
# Prefer a named card to a keyword, and the first name in a question to later ones.
_KEYWORD_BESIDE_A_CARD = 0.7
_NAMED_LATER = 0.9
# The weight of a word that no text has, relative to the rarest word. A noun is likelier the subject.
_UNKNOWN_NOUN = 1.3
_UNKNOWN_WORD = 0.4
# Shares of the question's weight.
_MOST_UNKNOWN = 0.5
_UNKNOWN_IN_A_TYPO = 0.4
_LEAST_COVERED = 0.45
_LEAST_COVERED_BY_ONE_WORD = 0.65
_LEAST_BESIDE_BEST = 0.33  # of the best answer's score, for a further answer
_SHORTEST_QUESTION = 5  # in letters, of a lone word that is no name

_SENTENCE_END = re.compile(r"(?<=[.;]) ")

_Scores = dict[int, dict[int, float]]  # by topic, and then by passage


class Hit(NamedTuple):
    """Holds a matching topic with its passages, best first.

    Each passage has a map from the position of each word that it matches to that word's share of the
    question's weight. The words that name the topic are left out.
    """

    topic: Topic
    passages: list[tuple[Passage, dict[int, float]]]
    score: float
    fits: bool


class _QuestionTerm(NamedTuple):
    """Holds a word of the question, its weight, and its score in each passage that has it."""

    word: Word
    weight: float
    scores: _Scores


@dataclass(frozen=True)
class _Ranking:
    """Holds a question's terms and names, keyed by position, and the scores of its adjacent pairs."""

    terms: dict[int, _QuestionTerm]
    names: dict[range, list[Name]]
    pairs: list[_Scores]

    def weight(self, places: Iterable[int]) -> float:
        return math.fsum(self.terms[at].weight for at in places if at in self.terms)

    @cached_property
    def unknown(self) -> set[int]:
        """Returns the positions of the words that are in no text and no name."""
        return {at for at, term in self.terms.items() if not term.scores}.difference(*self.names)

    @cached_property
    def sure_names(self) -> list[tuple[Name, range]]:
        return [(name, span) for span, its in self.names.items() for name in its if self.is_sure(name, span)]

    def is_about_the_game(self, rarest: float) -> bool:
        """Tells whether the known words outweigh the unknown ones.

        A certain name counts as the rarest word.
        """
        typos = [at for at, term in self.terms.items() if term.word.is_typo]
        doubt = self.weight(self.unknown) + _UNKNOWN_IN_A_TYPO * self.weight(typos)
        sure = {span for _, span in self.sure_names}
        whole = self.weight(self.terms) + math.fsum(max(0, rarest - self.weight(span)) for span in sure)
        return bool(self.terms) and doubt <= _MOST_UNKNOWN * whole

    def says_enough(self, places: set[int]) -> bool:
        """Tells whether these words are enough to go by, for a topic that the question does not name."""
        words = [self.terms[at].word for at in places]
        sure = [word for word in words if not word.is_typo and not is_amount(word.text)]
        if len(self.terms) == 1:
            return bool(self.names) or any(
                one.is_noun or len(one.text) >= _SHORTEST_QUESTION for one in words
            )
        is_most = self.weight(places) >= _LEAST_COVERED_BY_ONE_WORD * self.weight(self.terms)
        return len(sure) > 1 or (bool(sure) and is_most and not self.unknown)

    def is_sure(self, name: Name, span: range) -> bool:
        """Tells whether words are surely meant as a name.

        A typo, or an ordinary word such as "the keep", counts only if the question has no unknown words.
        """
        words = [self.terms[at].word for at in span if at in self.terms]
        if name.kind == "everyday":
            return bool(name.title) and any(word.is_noun for word in words) and not self.unknown
        return not (self.unknown and any(word.is_typo for word in words))

    def strength(self, name: Name, span: range) -> float:
        """Returns the multiplier for a name's weight."""
        if name.kind == "proper":
            return _FOR_A_PROPER_NAME
        return _FOR_ANOTHER_NAME if self.is_sure(name, span) else _FOR_AN_UNSURE_NAME


class Index:
    """Indexes topics for searching."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._topics = [topic for topic in topics if topic.passages]
        # Sentences are indexed singly, since BM25 would hold a long rule's length against it.
        self._places, sentences = [], []
        for number, topic in enumerate(self._topics):
            for at, passage in enumerate(topic.passages):
                label = [*words_in(passage.title), *words_in(passage.also)]
                for sentence in [""] if passage.role == "summary" else _SENTENCE_END.split(passage.text):
                    self._places.append((number, at, _IN_A_PASSAGE.get(passage.role, 1)))
                    sentences.append([*words_in(sentence), *label])
        self._texts, self._rarest = FullText(sentences), math.log(len(sentences))
        self._reader = Reader(self._topics, self._texts)

    def search(self, question: str) -> list[Hit]:
        """Returns the topics that answer a question, best first; none if it is about something else."""
        words, names, pairs = self._reader.read(question)
        terms = {at: self._term(word) for at, word in words.items()}
        search = _Ranking(terms, names, [self._by_passage(self._texts.scores_if_near(*two)) for two in pairs])
        if not search.is_about_the_game(self._rarest):
            return []
        named: dict[int, list[tuple[Name, range]]] = defaultdict(list)
        for span, its_names in names.items():
            for name in its_names:
                named[name.topic].append((name, span))
        candidates = sorted(set(named).union(*(term.scores for term in terms.values())))
        if len(terms) == 1 and any(
            self._topics[name.topic].kind == "keyword" for name, _ in search.sure_names
        ):
            candidates = sorted(named)  # a keyword's meaning needs no list of what else uses the word
        hits = [self._hit(search, number, named.get(number, [])) for number in candidates]
        hits.sort(key=lambda hit: -hit.score)
        if not any(hit.fits for hit in hits[:2]):
            return []
        return [hit for hit in hits if hit.score >= _LEAST_BESIDE_BEST * hits[0].score]

    def _term(self, word: Word) -> _QuestionTerm:
        """Computes a word's weight, and its score in each passage, taking its synonyms into account."""
        own = self._texts.scores(word.text)
        found = list(filter(None, [own, *map(self._texts.scores, dict.fromkeys(word.forms))]))
        if not found:
            return _QuestionTerm(word, self._rarest * (_UNKNOWN_NOUN if word.is_noun else _UNKNOWN_WORD), {})
        # A common synonym lowers the word's weight, and a match on a synonym counts for less than one on
        # the word.
        usual = [median(its.values()) for its in found]
        weight = min(_MOST_WEIGHT, (usual[0] + min(usual)) / 2) * (
            _AS_AN_AMOUNT if is_amount(word.text) else 1
        )
        best: dict[int, float] = {}
        for its, middle in zip(found, usual, strict=True):
            scale = weight * (1 if its is own else _AS_A_SYNONYM)
            for sentence, score in its.items():
                best[sentence] = max(best.get(sentence, 0), scale * (score / middle) ** _LENGTH_POWER)
        return _QuestionTerm(word, weight, self._by_passage(best))

    def _by_passage(self, by_sentence: Mapping[int, float]) -> _Scores:
        scores: _Scores = {}
        for sentence, score in by_sentence.items():
            topic, passage, share = self._places[sentence]
            its = scores.setdefault(topic, {})
            its[passage] = max(its.get(passage, 0), score * share)
        return scores

    def _hit(self, search: _Ranking, number: int, names: Sequence[tuple[Name, range]]) -> Hit:
        """Scores a topic by its best passage, and by how much of the question it covers."""
        topic, terms = self._topics[number], search.terms
        naming = {at for _, span in names for at in span}
        found = {at: terms[at].scores[number] for at in terms.keys() - naming if number in terms[at].scores}

        def for_name(name: Name, span: range, passage: Passage) -> float:
            share = search.strength(name, span) * (
                1 if name.title in ("", passage.title) else _FOR_ANOTHER_STAGE
            )
            weight = search.weight(span) and max(search.weight(span), _LEAST_NAME_WEIGHT)  # 0 if repeated
            return share * (_NAME_WEIGHT + weight) + search.weight(naming.difference(span))

        def score(at: int) -> float:
            return (
                max((for_name(name, span, topic.passages[at]) for name, span in names), default=0)
                + sum(max(its.get(at, 0), _ELSEWHERE_IN_TOPIC * max(its.values())) for its in found.values())
                + _BESIDE_ITS_NEIGHBOUR * sum(pair.get(number, {}).get(at, 0) for pair in search.pairs)
            )

        scores = {
            at: score(at) for at in (range(len(topic.passages)) if names else set().union(*found.values()))
        }
        order = sorted(scores, key=lambda at: (-scores[at], not topic.passages[at].is_main, at))
        whole = search.weight(terms)
        shares = [{word: terms[word].weight / whole for word in found if at in found[word]} for at in order]
        covered = search.weight({*naming, *found}) / whole
        covered_by_best = search.weight(naming) / whole + sum(shares[0].values())
        return Hit(
            topic,
            [(topic.passages[at], its) for at, its in zip(order, shares, strict=True)],
            scores[order[0]] * (1 + covered + covered_by_best) * self._likelihood(search, topic, naming),
            any(search.is_sure(*one) for one in names)
            or (covered >= _LEAST_COVERED and search.says_enough(terms.keys() & {*naming, *found})),
        )

    def _likelihood(self, search: _Ranking, topic: Topic, naming: set[int]) -> float:
        """Returns the prior weight of a topic. `naming` has the positions of the words that name it."""
        likelihood = topic.nearness * (math.sqrt(topic.likelihood) if naming else topic.likelihood)
        if naming and min(naming) > min(span.start for span in search.names):
            likelihood *= _NAMED_LATER
        if topic.kind == "keyword" and any(
            self._topics[name.topic].kind == "card" and naming.isdisjoint(span)
            for name, span in search.sure_names
        ):
            likelihood *= _KEYWORD_BESIDE_A_CARD
        return likelihood
