"""Defines the data that the wizard and the planner return for the outcome of card 159."""

from typing import TypedDict


class SortedCard(TypedDict):
    """Describes a card in a checklist group.

    `title` is empty for an unseen card, and `card_set` is empty for Distant Lands. `key` is the same whenever
    the checklist is opened. `fame` is set only for purged cards.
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

    `cards` are the cards to find, in order of number, and `items` lists them as text. `number` is a value to
    write on the box.
    """

    key: str
    do: str
    items: list[str]
    cards: list[SortedCard]
    number: int | None
    pile: bool


class PlanAnswers(TypedDict):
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
    plan: PlanAnswers
    warnings: list[str]
    checklist: list[ChecklistItem]
