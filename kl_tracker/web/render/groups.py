"""Groups the list of cards under headings.

Each card set (the base game or an expansion) numbers its own cards, so a heading tells the sets apart. During
Distant Lands, the player's cards are split between the fleet, which is played, and the kingdom at home.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kl_tracker.campaigns.kingdom.card_list import ListedCard


class Group(NamedTuple):
    """Holds the cards that are listed under one heading."""

    heading: str
    cards: list[ListedCard]


class CardSection(NamedTuple):
    """Holds the cards of the fleet or of the kingdom. `size` counts each card inside a pile."""

    place: str
    active: bool  # these are the cards that are being played
    size: int
    groups: list[Group]


def sections(cards: Sequence[ListedCard], *, by_set: bool) -> list[CardSection]:
    """Splits the cards into a section for the fleet and one for the kingdom, leaving out an empty one."""
    result = []
    for place in ("fleet", "kingdom"):
        if cards_there := [card for card in cards if card["place"] == place]:
            groups = _group_by_set(cards_there) if by_set else [Group("", cards_there)]
            active = any(card["active"] for card in cards_there)
            result.append(CardSection(place, active, sum(card["size"] for card in cards_there), groups))
    return result


def split_off_same_number(cards: Sequence[ListedCard]) -> tuple[list[Group], list[ListedCard]]:
    """Returns the cards that share the first card's number, each under its set's name, and the others."""
    same_number = [card for card in cards if card["printed_number"] == cards[0]["printed_number"]]
    if len(same_number) < 2:
        return [], list(cards)
    others = [card for card in cards if card not in same_number]
    return [Group(_set_heading(card), [card]) for card in same_number], others


def _group_by_set(cards: Iterable[ListedCard]) -> list[Group]:
    groups: dict[str, list[ListedCard]] = {"Permanent": []}
    for card in cards:
        groups.setdefault("Permanent" if card["permanent"] else _set_heading(card), []).append(card)
    filled = [Group(heading, members) for heading, members in groups.items() if members]
    return filled if len(filled) > 1 else [Group("", filled[0].cards)]


def _set_heading(card: ListedCard) -> str:
    return card["set_name"] or "Added by you"
