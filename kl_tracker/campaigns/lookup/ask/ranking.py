"""Ranks topics, such as cards and keywords, for a question.

SQLite scores each word of the question in each sentence. This module adds those scores up for each topic,
favours the topics that the question names, and decides whether anything fits. The constants are tuned on
`tests/fixtures/questions/tuning.txt`.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from kl_tracker.campaigns.lookup.ask.english import is_amount, sentences_in, words_in
from kl_tracker.campaigns.lookup.ask.fulltext import FullText
from kl_tracker.campaigns.lookup.ask.names import Name
from kl_tracker.campaigns.lookup.ask.parsing import QuestionParser, Word
from kl_tracker.campaigns.lookup.ask.topics import Passage, Topic
from kl_tracker.campaigns.lookup.ask.weighted_question import Scores, WeightedQuestion, WeightedWord

# A word's weight.
_MOST_WEIGHT = 5.5  # since a rare word may be in a sentence by chance
_AMOUNT_FACTOR = 0.4
_UNKNOWN_WORD_FACTOR = 0.4  # times the weight of the rarest word, for a word that no text has
_UNKNOWN_NOUN_FACTOR = 1.3  # a noun is likelier the subject
# A word's score in a passage.
_SYNONYM_FACTOR = 0.8
_ROLE_FACTORS = {"fact": 0.7, "ruling": 1.25}  # a ruling is there because players have asked
_OTHER_PASSAGE_FACTOR = 0.4  # for a word that is only in another passage of the topic
_ADJACENT_WORDS_FACTOR = 0.3
_LENGTH_POWER = 0.5  # softens BM25's liking for short sentences
# A name scores the weight of its words plus _NAME_WEIGHT, times one of the factors.
_NAME_WEIGHT = 1.2
_LEAST_NAME_WEIGHT = 4.0  # a keyword such as fame is common only because cards use it
_PROPER_NAME_FACTOR = 1.9
_SURE_NAME_FACTOR = 1.6
_UNSURE_NAME_FACTOR = 1.0
_OTHER_STAGE_FACTOR = 0.5
# A named card is preferred to a keyword, and the first name in a question to later ones.
_KEYWORD_BESIDE_A_CARD_FACTOR = 0.7
_NAMED_LATER_FACTOR = 0.9
# What makes an answer.
_LEAST_SHARE_OF_QUESTION = 0.45
_LEAST_SHARE_OF_BEST_SCORE = 0.33

_Mentions = Sequence[tuple[Name, range]]  # the names of one topic in a question, each with its positions


class Hit(NamedTuple):
    """Holds a matching topic with its passages, best first. It `fits` if it could stand as the answer.

    Each passage comes with the words that it matches, apart from those that name the topic. They map a word's
    position in the question to its share of the question's weight, from 0 to 1.
    """

    topic: Topic
    passages: list[tuple[Passage, dict[int, float]]]
    score: float
    fits: bool


class Index:
    """Indexes topics for searching."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._topics = [topic for topic in topics if topic.passages]
        # Sentences are indexed singly, since BM25 would hold a long rule's length against it.
        sentences: list[tuple[str, ...]] = []
        self._origins: list[tuple[int, int]] = []  # for each sentence, the index of its topic and passage
        for topic_index, topic in enumerate(self._topics):
            for passage_index, passage in enumerate(topic.passages):
                extra_words = words_in(passage.title) + words_in(passage.search_words)
                for sentence in [""] if passage.role == "summary" else sentences_in(passage.text):
                    sentences.append(words_in(sentence) + extra_words)
                    self._origins.append((topic_index, passage_index))
        self._texts, self._rarest_weight = FullText(sentences), math.log(len(sentences))
        self._parser = QuestionParser(self._topics, self._texts)

    def search(self, text: str) -> list[Hit]:
        """Returns the topics that answer a question, best first; none if it is about something else."""
        question = self._weighted_question(text)
        if not question.is_about_the_game(self._rarest_weight):
            return []
        mentions: dict[int, list[tuple[Name, range]]] = defaultdict(list)
        for span, names in question.names.items():
            for name in names:
                mentions[name.topic].append((name, span))
        candidates = set(mentions)
        if not self._is_just_a_keyword(question):  # its meaning needs no list of what else uses the word
            candidates.update(*(word.scores for word in question.words.values()))
        hits = [self._hit(question, index, mentions.get(index, [])) for index in sorted(candidates)]
        hits.sort(key=lambda hit: -hit.score)
        if not any(hit.fits for hit in hits[:2]):
            return []
        return [hit for hit in hits if hit.score >= _LEAST_SHARE_OF_BEST_SCORE * hits[0].score]

    def _is_just_a_keyword(self, question: WeightedQuestion) -> bool:
        kinds = {self._topics[name.topic].kind for name, _ in question.sure_names}
        return len(question.words) == 1 and "keyword" in kinds

    def _weighted_question(self, text: str) -> WeightedQuestion:
        words, names, pairs = self._parser.parse(text)
        return WeightedQuestion(
            {position: self._weighted_word(word) for position, word in words.items()},
            names,
            [self._by_passage(self._texts.scores_if_near(*pair)) for pair in pairs],
        )

    def _weighted_word(self, word: Word) -> WeightedWord:
        """Computes a word's weight, and its score in each passage, taking its synonyms into account."""
        spellings = [
            (word.text, 1.0),
            *((synonym, _SYNONYM_FACTOR) for synonym in dict.fromkeys(word.synonyms)),
        ]
        searches = [(self._texts.scores(spelling), factor) for spelling, factor in spellings]
        searches = [(scores, factor) for scores, factor in searches if scores]
        if not searches:
            factor = _UNKNOWN_NOUN_FACTOR if word.is_noun else _UNKNOWN_WORD_FACTOR
            return WeightedWord(word, self._rarest_weight * factor, {})
        medians = [median(scores.values()) for scores, _ in searches]
        weight = min(_MOST_WEIGHT, (medians[0] + min(medians)) / 2)  # a common synonym lowers it
        if is_amount(word.text):
            weight *= _AMOUNT_FACTOR
        best: dict[int, float] = {}
        for (scores, factor), median_score in zip(searches, medians, strict=True):
            for sentence, score in scores.items():
                weighted = weight * factor * (score / median_score) ** _LENGTH_POWER
                best[sentence] = max(best.get(sentence, 0), weighted)
        return WeightedWord(word, weight, self._by_passage(best))

    def _by_passage(self, by_sentence: Mapping[int, float]) -> Scores:
        """Gives each passage the score of its best sentence."""
        scores: Scores = {}
        for sentence, score in by_sentence.items():
            topic, passage = self._origins[sentence]
            factor = _ROLE_FACTORS.get(self._topics[topic].passages[passage].role, 1)
            in_topic = scores.setdefault(topic, {})
            in_topic[passage] = max(in_topic.get(passage, 0), score * factor)
        return scores

    def _hit(self, question: WeightedQuestion, topic_index: int, mentions: _Mentions) -> Hit:
        """Scores a topic by its best passage, and by how much of the question it covers."""
        topic, words = self._topics[topic_index], question.words
        name_words = _positions(mentions)  # like all words here, they are positions in the question
        # For each other word of the question that the topic has, its score in each passage.
        matches = {
            position: words[position].scores[topic_index]
            for position in words.keys() - name_words
            if topic_index in words[position].scores
        }
        pair_matches = [scores.get(topic_index, {}) for scores in question.pair_scores]

        def passage_score(index: int) -> float:
            return (
                _name_score(question, mentions, topic.passages[index])
                + sum(_word_score(by_passage, index) for by_passage in matches.values())
                + _ADJACENT_WORDS_FACTOR * sum(by_passage.get(index, 0) for by_passage in pair_matches)
            )

        def word_shares(index: int) -> dict[int, float]:
            matched = [position for position, by_passage in matches.items() if index in by_passage]
            return {position: words[position].weight / question.whole_weight for position in matched}

        candidates = range(len(topic.passages)) if mentions else set().union(*matches.values())
        scores = {index: passage_score(index) for index in candidates}
        order = sorted(scores, key=lambda index: (-scores[index], not topic.passages[index].is_main, index))
        best, covered = order[0], words.keys() & {*name_words, *matches}
        topic_share = question.weight(covered) / question.whole_weight
        best_share = question.weight(name_words) / question.whole_weight + sum(word_shares(best).values())
        covers_enough = topic_share >= _LEAST_SHARE_OF_QUESTION and question.is_enough_to_match(covered)
        is_named = any(question.is_sure(name, span) for name, span in mentions)
        return Hit(
            topic,
            [(topic.passages[index], word_shares(index)) for index in order],
            score=scores[best] * (1 + topic_share + best_share) * self._prior(question, topic, name_words),
            fits=is_named or covers_enough,
        )

    def _prior(self, question: WeightedQuestion, topic: Topic, name_words: set[int]) -> float:
        """Returns how likely a topic is meant, whatever its text."""
        prior = topic.nearness * (math.sqrt(topic.kind_weight) if name_words else topic.kind_weight)
        if name_words and min(name_words) > min(span.start for span in question.names):
            prior *= _NAMED_LATER_FACTOR
        if topic.kind == "keyword" and any(
            self._topics[name.topic].kind == "card" and name_words.isdisjoint(span)
            for name, span in question.sure_names
        ):
            prior *= _KEYWORD_BESIDE_A_CARD_FACTOR
        return prior


def _positions(mentions: _Mentions) -> set[int]:
    return {position for _, span in mentions for position in span}


def _word_score(by_passage: Mapping[int, float], passage: int) -> float:
    """Returns a word's score in a passage, or a part of its best score in the topic if that is more."""
    return max(by_passage.get(passage, 0), _OTHER_PASSAGE_FACTOR * max(by_passage.values()))


def _name_score(question: WeightedQuestion, mentions: _Mentions, passage: Passage) -> float:
    """Returns what a passage scores because the question names its topic, by the best of the names."""
    best = 0.0
    for name, span in mentions:
        if name.kind == "proper":
            factor = _PROPER_NAME_FACTOR
        else:
            factor = _SURE_NAME_FACTOR if question.is_sure(name, span) else _UNSURE_NAME_FACTOR
        if name.title not in ("", passage.title):
            factor *= _OTHER_STAGE_FACTOR
        is_repeated = not question.weight(span)  # a word has its weight only where it first stands
        weight = 0 if is_repeated else max(question.weight(span), _LEAST_NAME_WEIGHT)
        other_names_weight = question.weight(_positions(mentions).difference(span))
        best = max(best, factor * (_NAME_WEIGHT + weight) + other_names_weight)
    return best
