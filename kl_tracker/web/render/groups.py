"""Groups the list of cards. Numbers repeat from set to set, so a heading tells the sets apart."""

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
    active: bool
    size: int
    groups: list[Group]


def sides(cards: Sequence[ListedCard], *, by_set: bool) -> list[CardSection]:
    """Splits the cards into a section for the fleet and one for the kingdom, leaving out an empty one."""
    found = []
    for place in ("fleet", "kingdom"):
        if some := [card for card in cards if card["place"] == place]:
            groups = _by_set(some) if by_set else [Group("", some)]
            active = any(card["active"] for card in some)
            found.append(CardSection(place, active, sum(card["size"] for card in some), groups))
    return found


def namesakes_first(found: Sequence[ListedCard]) -> tuple[list[Group], list[ListedCard]]:
    """Splits off the cards that share the best match's number, each under the name of its set."""
    namesakes = [card for card in found if card["printed_number"] == found[0]["printed_number"]]
    if len(namesakes) < 2:
        return [], list(found)
    return [Group(_set_of(card), [card]) for card in namesakes], [c for c in found if c not in namesakes]


def _by_set(cards: Iterable[ListedCard]) -> list[Group]:
    groups: dict[str, list[ListedCard]] = {"Permanent": []}
    for card in cards:
        groups.setdefault("Permanent" if card["permanent"] else _set_of(card), []).append(card)
    filled = [Group(heading, some) for heading, some in groups.items() if some]
    return filled if len(filled) > 1 else [Group("", filled[0].cards)]


def _set_of(card: ListedCard) -> str:
    return card["set_name"] or "Added by you"
