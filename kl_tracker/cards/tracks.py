"""Defines tracks, the rows of checkboxes that are printed on a card for the player to mark with a pen."""

import re
from collections.abc import Collection
from typing import Annotated, Self

from pydantic import Field, model_validator

from kl_tracker.cards.fields import Count, Fame, Name, Record, Words
from kl_tracker.cards.steps import Step


class Track(Record):
    """Describes a row of boxes. Each list has one item per box; a single `cost` or `gain` applies to all."""

    boxes: Annotated[int, Field(ge=1, le=100)]
    name: Name = ""
    ordered: bool = False  # the boxes must be marked in order
    premarked: Count = 0  # how many boxes are printed as already marked
    rosettes: bool = False  # the boxes stand for printed fame, which only an effect crosses out
    cost: tuple[Words, ...] = ()
    gain: tuple[Words, ...] = ()
    fame: tuple[Fame, ...] = ()
    needs_tally: tuple[Count, ...] = ()
    rewards: dict[int, tuple[Step, ...]] = Field(default_factory=dict)  # the steps of single boxes, by number
    complete: tuple[Step, ...] = ()  # what happens when the whole row is marked

    @model_validator(mode="after")
    def _check_list_lengths(self) -> Self:
        for field in ("cost", "gain", "fame", "needs_tally"):
            allowed = (0, 1, self.boxes) if field in ("cost", "gain") else (0, self.boxes)
            if (length := len(getattr(self, field))) not in allowed:
                raise ValueError(f"`{field}` lists {length} items for {self.boxes} boxes")
        if self.premarked >= self.boxes:
            raise ValueError("`premarked` leaves no box to mark")
        if not all(1 <= box <= self.boxes for box in self.rewards):
            raise ValueError(f"`rewards` names a box outside 1-{self.boxes}")
        return self


class Checkbox(Record):
    """Describes one checkbox of a stage. They are numbered in reading order across the stage's tracks."""

    number: int
    track: Track
    cost: str
    gain: str
    fame: int
    needs_tally: int
    reward: tuple[Step, ...]

    def shows(self, resources: Collection[str]) -> bool:
        """Tells whether one of those resources is pictured in the checkbox as its gain."""
        # Each amount with its resource, singular or plural, as in `1 coin and 2 swords`.
        named = re.findall(r"(?:^|and |, )[0-9]+ ([a-z]+)", self.gain)
        pictured = any(word in resources or word.removesuffix("s") in resources for word in named)
        return pictured and not self.track.fame  # the boxes of a fame track picture their fame instead
