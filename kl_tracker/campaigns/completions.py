"""Supplies the words for tab completion. It imports little, because the shell starts kl at each Tab."""

from collections import Counter
from pathlib import Path

from kl_tracker.store.peek import peek

Words = list[tuple[str, str]]  # each completion with its description


def cards(home: Path, campaign_id: int | None = None) -> Words:
    """Returns the player's cards by their ids, and also by a bare number where that names only one."""
    held = peek(home, "cards", campaign_id)
    numbers = Counter(card_id.partition(":")[2] for card_id, _ in held)
    bare = [
        (card_id.partition(":")[2], name) for card_id, name in held if numbers[card_id.partition(":")[2]] == 1
    ]
    return sorted(bare, key=lambda word: int(word[0])) + held


def stages(home: Path, card: str, campaign_id: int | None = None) -> Words:
    """Returns the stage numbers of one card, with their titles."""
    found = [(key.partition("/"), name) for key, name in peek(home, "stages", campaign_id)]
    return [
        (stage, name) for (card_id, _, stage), name in found if card in (card_id, card_id.partition(":")[2])
    ]


def stickers(home: Path) -> Words:
    """Returns the stickers, both by number and by name."""
    known = peek(home, "stickers")
    return known + [(name.replace(" ", "-"), f"sticker {number}") for number, name in known]


def keywords(home: Path) -> Words:
    return [(name.lower().replace(" ", "-"), "") for name, _ in peek(home, "keywords")]


def campaigns(home: Path) -> Words:
    return peek(home, "campaigns")
