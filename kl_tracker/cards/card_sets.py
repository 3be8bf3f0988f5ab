"""Defines the schema of a set's file: its name, what it adds, and how its expansions are played.

A set is one box of cards. After the base game, a kingdom plays expansions: each is a few more rounds that end
in a score, which is written on the score path. A "small" expansion is a single card of the base game. An
expansion usually opens with a purge, which removes some cards for good but keeps their fame (points).
"""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from kl_tracker.cards.fields import CardId, CardIds, Count, Name, Record, StickerNumber, Tag
from kl_tracker.cards.schema import Keyword, SetId, Sticker
from kl_tracker.cards.steps import Step, walk
from kl_tracker.text import escape_tokens, fold

DISCOVERIES_PER_ROUND = 2  # cards taken from the top of the box at the start of a round
SCORE_PATH_SPACES = 10  # spaces on the score path, not counting the base game's
MOST_ROUNDS = 99
# Every small expansion opens with the same purge, and lasts the same number of rounds.
_SMALL_EXPANSION_PURGE = {"do": "purge", "count": 12, "permanent": 1}
_SMALL_EXPANSION_ROUNDS = 4


class Expansion(Record):
    """Describes how an expansion, or the base game, is played. docs/card-data.md explains each field."""

    id: Annotated[Name, Field(min_length=1)]
    set: SetId
    name: Annotated[Name, Field(min_length=1)]
    phase: Literal["base", "small", "preparing", "expansion"] = "expansion"
    cover: CardId | None = None  # the card that opens the expansion and holds its instructions
    flips_at_end: bool = False  # the back of that card is read at the end, not at the opening
    deck: CardIds = ()
    opening: tuple[Step, ...] = ()
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    in_round: dict[int, tuple[Step, ...]] = Field(default_factory=dict)
    each_round: tuple[Step, ...] = ()
    ending: tuple[Step, ...] = ()
    never_return: CardIds = ()  # cards that cannot go back into the box once the expansion is over
    sticker: StickerNumber | None = None
    places: Annotated[int, Field(ge=0, le=SCORE_PATH_SPACES)] = 1  # the spaces it takes on the score path

    def __str__(self) -> str:
        """Returns the name for use in a sentence. It may be the player's own."""
        return escape_tokens(self.name)

    @model_validator(mode="after")
    def _check_playable(self) -> Self:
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
        """Yields every step of the expansion, nested ones included."""
        for steps in (self.opening, *self.in_round.values(), self.each_round, self.ending):
            yield from walk(steps)


class CardSet(Record):
    """Describes a box of cards. `own` marks a player's set, whose cards a campaign keeps copies of."""

    id: SetId
    name: Name
    size: Count | None = None  # cards 0 to size - 1 must all be there
    last_in_order: Count | None = None
    own: bool = False
    printings: tuple[Name, ...] = ()
    caps_production: bool = False  # playing it brings in the limit of 9 on a card's production
    resources: tuple[Tag, ...] = ()
    stickers: tuple[Sticker, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    introduction: CardIds = ()  # the cards to read before the box's first expansion
    foundations: CardIds = ()  # the cards that a `foundation` step offers
    expansions: tuple[Expansion, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _fill_in_expansions(cls, data: Any) -> Any:
        """Expands the `small_expansions` shorthand, and fills in each expansion's set, name and id."""
        if not isinstance(data, dict):
            return data
        listed, small_cards = data.get("expansions") or [], data.get("small_expansions") or []
        if not (isinstance(listed, list | tuple) and isinstance(small_cards, list | tuple)):
            return data
        expansions = [*listed, *(_small_expansion(data.get("id"), card) for card in small_cards)]
        filled = [_with_defaults(expansion, data, is_only=len(listed) == 1) for expansion in expansions]
        rest = {key: value for key, value in data.items() if key != "small_expansions"}
        return {**rest, "expansions": filled}


def _with_defaults(expansion: Any, card_set: dict[str, Any], *, is_only: bool) -> Any:
    """Adds the set, name and id to an expansion's raw data. A set's only expansion takes the set's id."""
    if not isinstance(expansion, dict):
        return expansion
    name = expansion.get("name", card_set.get("name"))
    default_id = card_set.get("id") if is_only else re.sub(r"\W+", "-", fold(str(name)).replace("'", ""))
    return {"id": default_id, "name": name, **expansion, "set": card_set.get("id")}


def _small_expansion(set_id: object, card: object) -> dict[str, Any]:
    """Returns the expansion that an entry of `small_expansions` is short for."""
    number = str(card).rpartition(":")[2]
    return {
        "id": card if ":" in str(card) else f"{set_id}:{number}",
        "name": f"Expansion {number}",
        "phase": "small",
        "cover": card,
        "opening": [_SMALL_EXPANSION_PURGE, {"do": "discover", "cards": [card]}],
        "rounds": _SMALL_EXPANSION_ROUNDS,
    }
