"""What card 159 comes to, as its wizard and its planner give it."""

from typing import TypedDict


class SortedCard(TypedDict):
    """A card of a pile. `title` is empty for one that is unseen; `card_set` for one of Distant Lands.

    `key` is the same whenever the checklist is opened. `fame` is given in the purged pile only.
    """

    key: str
    id: str
    number: int
    card_set: str
    title: str
    label: str
    fame: int | None
    named_on: list[str]


class Chore(TypedDict):
    """`cards` are to be sorted out, by number; `items` say the same in words. `number` is to be written."""

    key: str
    do: str
    items: list[str]
    cards: list[SortedCard]
    number: int | None
    pile: bool


class PlanAnswers(TypedDict):
    purge_goal: bool
    trade: list[str]
    crates: list[str]
    join: list[str]


class HomecomingView(TypedDict):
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
    checklist: list[Chore]
