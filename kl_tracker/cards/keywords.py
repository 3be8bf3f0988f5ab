"""Finds the glossary entries that a card uses, and those that a player may know.

A keyword is a rules term, such as "Permanent". Some are secret until the player sees a card that uses them.
An entry with `spellings` is not printed as a keyword, but is a word that effects use.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.schema import Card, Keyword, Stage
from kl_tracker.errors import Malformed
from kl_tracker.text import fold


def has_keyword(stage: Stage, keyword: Keyword) -> bool:
    """Tells whether a stage has a keyword, or uses one of its spellings in an effect or a symbol."""
    return keyword.name in stage.all_keywords() or _uses_a_spelling(stage, keyword)


def _uses_a_spelling(stage: Stage, keyword: Keyword) -> bool:
    if not keyword.spellings:
        return False
    text = "\n".join([*stage.symbols, *(effect.does for effect in stage.effects)]).lower()
    may_match = any(spelling.lower() in text for spelling in keyword.spellings)  # quicker than the pattern
    return may_match and bool(_spellings_pattern(keyword.spellings).search(text))


@cache
def _spellings_pattern(spellings: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, spellings))})\b", re.IGNORECASE)


def known_keywords(catalogue: Catalogue, visible: Iterable[Card]) -> list[Keyword]:
    """Returns the glossary without the secret entries that no visible card uses."""
    unseen = {keyword.name: keyword for keyword in catalogue.keywords if keyword.secret}
    for stage in (stage for card in visible for stage in card.stages):
        spelt = [name for name, keyword in unseen.items() if _uses_a_spelling(stage, keyword)]
        for name in stage.all_keywords() + spelt:
            unseen.pop(name, None)
        if not unseen:
            break
    return [keyword for keyword in catalogue.keywords if keyword.name not in unseen]


def find_keyword(
    catalogue: Catalogue, visible: Iterable[Card], text: str, *, whole_words: bool = False
) -> Keyword:
    """Finds a glossary entry by its name, a spelling or a prefix. A prefix tries printed keywords first."""
    known = known_keywords(catalogue, visible)
    for keyword in known:
        if fold(text) in map(fold, (keyword.name, *keyword.spellings)):
            return keyword
    printed = tuple(keyword for keyword in known if not keyword.spellings)
    try:
        return replace(catalogue, keywords=printed).keyword(text, whole_words=whole_words)
    except Malformed:
        return replace(catalogue, keywords=tuple(known)).keyword(text, whole_words=whole_words)
