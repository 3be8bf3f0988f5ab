"""Defines the schema of a set's file: its name, what it adds, and how its expansions are played."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from kl_tracker.cards.fields import CardId, CardIds, Count, Name, Record, StickerNumber, Tag
from kl_tracker.cards.schema import Keyword, SetId, Sticker
from kl_tracker.cards.steps import Step, walk
from kl_tracker.text import fold, literal

DISCOVERIES = 2  # cards taken from the top of the box at the start of a round
PLACES = 10  # spaces on the score path, not counting the base game's
MOST_ROUNDS = 99
SMALL_PURGE, SMALL_PERMANENT, SMALL_ROUNDS = 12, 1, 4


class Expansion(Record):
    """Describes how an expansion, or the base game, is played. docs/card-data.md explains each field."""

    id: Annotated[Name, Field(min_length=1)]
    set: SetId
    name: Annotated[Name, Field(min_length=1)]
    phase: Literal["base", "small", "preparing", "expansion"] = "expansion"
    cover: CardId | None = None
    flips_at_end: bool = False
    deck: CardIds = ()
    opening: tuple[Step, ...] = ()
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    in_round: dict[int, tuple[Step, ...]] = Field(default_factory=dict)
    each_round: tuple[Step, ...] = ()
    ending: tuple[Step, ...] = ()
    never_return: CardIds = ()
    sticker: StickerNumber | None = None
    places: Annotated[int, Field(ge=0, le=PLACES)] = 1

    def __str__(self) -> str:
        """Returns the name for use in a sentence. It may be the player's own."""
        return literal(self.name)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.phase == "expansion" and not self.rounds:
            raise ValueError("give the number of `rounds`")
        if self.phase == "small" and not self.cover:
            raise ValueError("a small expansion needs its card as `cover`")
        if not all(1 <= number <= (self.rounds or MOST_ROUNDS) for number in self.in_round):
            raise ValueError(f"`in_round` names a round outside 1-{self.rounds or MOST_ROUNDS}")
        return self

    def steps_of_round(self, number: int) -> tuple[Step, ...]:
        return (*self.in_round.get(number, ()), *self.each_round)

    def all_steps(self) -> Iterator[Step]:
        for steps in (self.opening, *self.in_round.values(), self.each_round, self.ending):
            yield from walk(steps)


class CardSet(Record):
    """Describes a box of cards. `own` marks a player's set, whose cards a campaign keeps copies of."""

    id: SetId
    name: Name
    size: Count | None = None
    last_in_order: Count | None = None
    own: bool = False
    printings: tuple[Name, ...] = ()
    caps_production: bool = False
    resources: tuple[Tag, ...] = ()
    stickers: tuple[Sticker, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    introduction: CardIds = ()
    foundations: CardIds = ()
    expansions: tuple[Expansion, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _fill_in_expansions(cls, data: Any) -> Any:
        """Gives each expansion its set, name and id. A set's only expansion takes those of the set."""
        if not isinstance(data, dict):
            return data
        listed, small = data.get("expansions") or [], data.get("small_expansions") or []
        if not (isinstance(listed, list | tuple) and isinstance(small, list | tuple)):
            return data
        filled = []
        for one in [*listed, *(_small_expansion(data.get("id"), card) for card in small)]:
            if isinstance(one, dict):
                name = one.get("name", data.get("name"))
                key = (
                    data.get("id")
                    if len(listed) == 1
                    else re.sub(r"\W+", "-", fold(str(name)).replace("'", ""))
                )
                one = {"id": key, "name": name, **one, "set": data.get("id")}
            filled.append(one)
        rest = {key: value for key, value in data.items() if key != "small_expansions"}
        return {**rest, "expansions": filled}

    @property
    def small_expansions(self) -> tuple[str, ...]:
        return tuple(one.cover for one in self.expansions if one.phase == "small" and one.cover)


def _small_expansion(card_set: object, card: object) -> dict[str, Any]:
    """Returns the expansion that an entry of `small_expansions` is short for."""
    number = str(card).rpartition(":")[2]
    purge = {"do": "purge", "count": SMALL_PURGE, "permanent": SMALL_PERMANENT}
    return {
        "id": card if ":" in str(card) else f"{card_set}:{number}",
        "name": f"Expansion {number}",
        "phase": "small",
        "cover": card,
        "opening": [purge, {"do": "discover", "cards": [card]}],
        "rounds": SMALL_ROUNDS,
    }
