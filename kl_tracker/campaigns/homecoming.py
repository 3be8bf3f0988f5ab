"""What card 159 comes to, as its wizard and its planner give it."""

from typing import TypedDict


class Chore(TypedDict):
    """A `pile` lists one card an item; a `number` is to be written down."""

    do: str
    items: list[str]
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
