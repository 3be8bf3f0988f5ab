"""Which words of the glossary a card uses, and which of them a player may know."""

import re
from collections.abc import Iterable
from dataclasses import replace

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.schema import Card, Keyword, Stage
from kl_tracker.errors import Malformed
from kl_tracker.text import fold


def has_keyword(stage: Stage, keyword: Keyword) -> bool:
    """Whether a stage bears a keyword, or for a word of the game, whether its effects or symbols use it."""
    if keyword.name in stage.all_keywords():
        return True
    if not keyword.spellings:
        return False
    words = re.compile(rf"\b(?:{'|'.join(map(re.escape, keyword.spellings))})\b", re.IGNORECASE)
    return any(map(words.search, (*stage.symbols, *(effect.does for effect in stage.effects))))


def known_keywords(catalogue: Catalogue, visible: Iterable[Card]) -> list[Keyword]:
    """The glossary, less the secret entries that no visible card uses."""
    return [
        keyword
        for keyword in catalogue.keywords
        if not keyword.secret or any(has_keyword(stage, keyword) for card in visible for stage in card.stages)
    ]


def find_keyword(
    catalogue: Catalogue, visible: Iterable[Card], text: str, *, whole_words: bool = False
) -> Keyword:
    """An entry by its name, a spelling or its first letters. With those, a printed keyword comes first."""
    known = known_keywords(catalogue, visible)
    for keyword in known:
        if fold(text) in map(fold, (keyword.name, *keyword.spellings)):
            return keyword
    printed = tuple(keyword for keyword in known if not keyword.spellings)
    try:
        return replace(catalogue, keywords=printed).keyword(text, whole_words=whole_words)
    except Malformed:
        return replace(catalogue, keywords=tuple(known)).keyword(text, whole_words=whole_words)
