"""Defines tracks, the rows of boxes that are printed on a stage for the player to mark."""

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
    ordered: bool = False
    premarked: Count = 0
    rosettes: bool = False  # the boxes stand for printed fame rosettes, which only an effect crosses out
    cost: tuple[Words, ...] = ()
    gain: tuple[Words, ...] = ()
    fame: tuple[Fame, ...] = ()
    needs_tally: tuple[Count, ...] = ()
    rewards: dict[int, tuple[Step, ...]] = Field(default_factory=dict)
    complete: tuple[Step, ...] = ()

    @model_validator(mode="after")
    def _lists_fit(self) -> Self:
        for field, alike in (("cost", 1), ("gain", 1), ("fame", 0), ("needs_tally", 0)):
            if (length := len(getattr(self, field))) not in (0, alike, self.boxes):
                raise ValueError(f"`{field}` lists {length} items for {self.boxes} boxes")
        if self.premarked >= self.boxes:
            raise ValueError("`premarked` leaves no box to mark")
        if not all(1 <= box <= self.boxes for box in self.rewards):
            raise ValueError(f"`rewards` names a box outside 1-{self.boxes}")
        return self


class Box(Record):
    """Describes one box of a stage. Boxes are numbered in reading order across its tracks."""

    number: int
    track: Track
    cost: str
    gain: str
    fame: int
    needs_tally: int
    reward: tuple[Step, ...]

    def shows(self, resources: Collection[str]) -> bool:
        """Says whether the box itself pictures one of those resources as its gain."""
        # Each amount with its resource, singular or plural, as in `1 coin and 2 swords`.
        named = re.findall(r"(?:^|and |, )[0-9]+ ([a-z]+)", self.gain)
        pictured = any(word in resources or word.removesuffix("s") in resources for word in named)
        return pictured and not self.track.fame
