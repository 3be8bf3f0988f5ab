"""Picks the passages of a topic that are quoted as its answer."""

from kl_tracker.campaigns.lookup.ask.ranking import Hit
from kl_tracker.campaigns.lookup.ask.topics import Passage, Topic

_FEW_RULINGS = 3  # up to this many of a stage are quoted together, as one often builds on another
_WORTH_ADDING = 0.2  # the share of the question that a second passage must add


def passages_to_quote(hit: Hit) -> list[Passage]:
    """Returns the best passage, one more if it covers the rest of the question, and related rulings."""
    (best, matched_words), topic = hit.passages[0], hit.topic
    if not matched_words:
        return _main_passages(best, topic)
    adding = [
        passage
        for passage, shares in hit.passages
        if passage.source == best.source
        and sum(share for word, share in shares.items() if word not in matched_words) >= _WORTH_ADDING
    ]
    passages = [best, *adding[:1]]
    if topic.kind == "keyword":
        return [*passages, *_main_passages(best, topic)]
    rulings = [] if best.role == "fact" else _few_rulings(best, topic)
    return [*(one for one in passages if one not in rulings), *rulings]


def _main_passages(best: Passage, topic: Topic) -> list[Passage]:
    """Returns what answers a question that only names a thing: its meaning, or its effects and rulings."""
    main = [one for one in topic.passages if one.source == best.source and one.is_main]
    return [*main, *_few_rulings(best, topic)] or [best]


def _few_rulings(best: Passage, topic: Topic) -> list[Passage]:
    rulings = [one for one in topic.passages if one.source == best.source and one.role == "ruling"]
    return rulings if len(rulings) <= _FEW_RULINGS else []
