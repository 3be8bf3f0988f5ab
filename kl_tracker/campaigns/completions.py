"""Supplies the words for tab completion. It imports little, because the shell starts kl at each Tab."""

from collections import Counter
from pathlib import Path

from kl_tracker.store.peek import completion_words

Words = list[tuple[str, str]]  # each completion with its description


def cards(home: Path, campaign_id: int | None = None) -> Words:
    """Returns the player's cards by their ids, and also by a bare number where that names only one."""
    by_id = completion_words(home, "cards", campaign_id)
    numbered = [(_number(card_id), name) for card_id, name in by_id]
    counts = Counter(number for number, _ in numbered)
    unique = [(number, name) for number, name in numbered if counts[number] == 1]
    return sorted(unique, key=lambda word: int(word[0])) + by_id


def stages(home: Path, card: str, campaign_id: int | None = None) -> Words:
    """Returns the stage numbers of one card, with their titles."""
    words = []
    for key, name in completion_words(home, "stages", campaign_id):
        card_id, _, stage = key.partition("/")
        if card in (card_id, _number(card_id)):
            words.append((stage, name))
    return words


def _number(card_id: str) -> str:
    """Returns the `5` of `dl:5`."""
    return card_id.partition(":")[2]


def stickers(home: Path) -> Words:
    """Returns the stickers, both by number and by name."""
    known = completion_words(home, "stickers")
    return known + [(name.replace(" ", "-"), f"sticker {number}") for number, name in known]


def keywords(home: Path) -> Words:
    return [(name.lower().replace(" ", "-"), "") for name, _ in completion_words(home, "keywords")]


def campaigns(home: Path) -> Words:
    return completion_words(home, "campaigns")
