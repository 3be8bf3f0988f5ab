"""Defines the aims that the planner can optimise for card 159, where part of the fleet joins the kingdom.

An aim ranks plans by these measures:

- `score`: the total fame after card 159.
- `growth`: the fame that the joined cards can still gain.
- `production`: the resources that the joined cards produce.
- `friendly`: the number of friendly cards that join, minus the number of negative ones.
- `unspent`: how few cards are given up (traded, or used as crates) to bring others home.
"""

from typing import Literal, NamedTuple

Aim = Literal["score", "growth", "cheapest"]
Measure = Literal["score", "growth", "production", "friendly", "unspent"]


class AimDefinition(NamedTuple):
    """Holds an aim's title for players and its measures. Each measure breaks ties in those before it."""

    title: str
    measures: tuple[Measure, ...]


AIMS: dict[Aim, AimDefinition] = {
    "score": AimDefinition("Highest score", ("score", "growth", "production", "friendly", "unspent")),
    "growth": AimDefinition("Most growth", ("growth", "score", "production", "friendly", "unspent")),
    "cheapest": AimDefinition("Fewest given up", ("unspent", "score", "growth", "production", "friendly")),
}
