"""Defines the plain data that describes a homecoming: the outcome of card 159, which ends the voyage."""

from typing import TypedDict


class SortedCard(TypedDict):
    """Describes a card in one of the checklist's piles.

    `title` is empty for an unseen card, and `card_set` is empty for Distant Lands. `key` is the same whenever
    the checklist is opened. `fame` is set only for purged cards. For a card that goes to the main box,
    `named_on` lists the joined cards on which its number is printed.
    """

    key: str
    id: str
    number: int
    card_set: str
    title: str
    label: str
    fame: int | None
    named_on: list[str]


class ChecklistItem(TypedDict):
    """Describes one item of the checklist.

    `do` is the instruction. `cards` are the cards to find, in order of number, and `items` lists them as
    text. `number` is a value to write on the game's box. `pile` is true for a pile of fleet cards.
    """

    key: str
    do: str
    items: list[str]
    cards: list[SortedCard]
    number: int | None
    pile: bool


class PlanChoices(TypedDict):
    """Holds the choices of a plan, as plain data."""

    purge_goal: bool
    trade: list[str]
    crates: list[str]
    join: list[str]


class HomecomingView(TypedDict):
    """Describes the outcome of a plan: where each card goes, the fame, and the checklist."""

    joined: list[str]
    purged: list[str]
    destroyed: list[str]
    to_main_box: list[str]
    referred_by: dict[str, list[str]]
    purge_fame: int
    kingdom_fame: int
    total: int
    plan: PlanChoices
    warnings: list[str]
    checklist: list[ChecklistItem]
