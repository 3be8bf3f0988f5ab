"""Picks the passages of a topic that are quoted as its answer."""

from kl_tracker.campaigns.lookup.ask.ranking import Hit
from kl_tracker.campaigns.lookup.ask.topics import Passage, Topic

_MOST_RULINGS = 3  # a stage with no more has them quoted together, as one often builds on another
_LEAST_ADDED_SHARE = 0.2  # of the question's weight, in words that a second passage has and the best lacks


def passages_to_quote(hit: Hit) -> list[Passage]:
    """Returns the best passage, one more if it covers the rest of the question, and related rulings."""
    (best, words_of_best), topic = hit.passages[0], hit.topic
    if not words_of_best:  # the question only names the topic
        return _main_passages(best, topic)
    passages = [best]
    for passage, share_by_word in hit.passages:
        added_share = sum(share for word, share in share_by_word.items() if word not in words_of_best)
        if passage.source == best.source and added_share >= _LEAST_ADDED_SHARE:
            passages.append(passage)
            break
    if topic.kind == "keyword":
        return [*passages, *_main_passages(best, topic)]
    rulings = [] if best.role == "fact" else _rulings_if_few(best, topic)
    return [*(one for one in passages if one not in rulings), *rulings]


def _main_passages(best: Passage, topic: Topic) -> list[Passage]:
    """Returns what answers a question that only names a thing: its meaning, or its effects and rulings."""
    main = [one for one in topic.passages if one.source == best.source and one.is_main]
    return [*main, *_rulings_if_few(best, topic)] or [best]


def _rulings_if_few(best: Passage, topic: Topic) -> list[Passage]:
    rulings = [one for one in topic.passages if one.source == best.source and one.role == "ruling"]
    return rulings if len(rulings) <= _MOST_RULINGS else []
