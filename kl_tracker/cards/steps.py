"""The vocabulary in which data/ says what an effect changes for good. docs/card-data.md explains it."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import ValidationInfo, model_validator

from kl_tracker.cards.fields import (
    RESOURCES,
    CardId,
    Count,
    Name,
    Record,
    Resource,
    StageNumber,
    StickerNumber,
    Tag,
    Words,
)
from kl_tracker.text import fold

Verb = Literal[
    "discover", "look", "destroy", "destroy_from_box", "undiscover", "stow", "fetch",
    "turn", "flip", "reset", "upgrade", "downgrade", "defeat",
    "mark", "tally", "sticker", "boost", "cross_out", "write", "name",
    "choose", "count", "purge", "countdown", "remind", "call",
]  # fmt: skip
OneOff = Literal[
    "four_ships", "set_sail", "flip_cargo", "invert_marks", "landfall", "turn_homeward", "read_next_card",
    "restart", "turn_hostile", "bury_treasure", "sticker_a_bare_stage", "sticker_the_tally",
]  # fmt: skip


class Target(Record):
    """The other cards that a step acts on. Without a target, a step acts on its own card."""

    among: Literal["deck", "permanent", "all", "stowed"] = "deck"
    tags: tuple[Tag, ...] = ()
    titles: tuple[Name, ...] = ()
    friendly: bool | None = None
    produces: Resource | Literal["any"] | None = None
    without_sticker: StickerNumber | None = None
    most_stickers: Count | None = None
    count: Count = 1
    every: bool = False
    optional: bool = False
    cost: bool = False


class Branch(Record):
    label: Words
    least: Count = 0
    steps: tuple["Step", ...] = ()


class Step(Record):
    do: Verb
    target: Target | None = None
    cards: tuple[CardId, ...] = ()
    count: Count | None = None
    most: Count | None = None
    in_order: bool = False
    stage: StageNumber | None = None
    per_mark_on: StageNumber | None = None
    track: Name = ""
    stickers: tuple[tuple[StickerNumber, ...], ...] = ()
    permanent: Count = 0
    at_home: bool = False
    crosses: Literal["production", "cost", "stays_in_play"] | None = None
    only_resource_boxes: bool = False
    if_possible: bool = False
    resource: Resource | Literal["any"] | None = None
    text: Words = ""  # for people: no rule reads it
    function: OneOff | None = None
    branches: tuple[Branch, ...] = ()
    then: tuple["Step", ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_the_first_format(cls, data: Any, info: ValidationInfo) -> Any:
        """The first format had one field, `what`, whose meaning went by the verb."""
        if not isinstance(data, dict) or "what" not in data:
            return data
        rest = {key: value for key, value in data.items() if key != "what"}
        what, do = str(data["what"] or ""), data.get("do")
        meant = fold(what).replace(" ", "_").replace("-", "_")
        if do == "cross_out":
            # A slip in a card file is refused. A campaign's own copy must open, and it crossed production.
            is_production = meant not in ("cost", "stays_in_play") and (
                meant in RESOURCES or not info.context
            )
            return {"crosses": "production" if is_production else meant, **rest}
        if do == "count" and meant and (info.context or meant in (*RESOURCES, "any")):
            return {"resource": meant, **rest}
        if do in ("mark", "write") and meant in ("resource", "if_possible"):
            return {"only_resource_boxes": meant == "resource", "if_possible": meant == "if_possible", **rest}
        return {"text": what, **rest}

    @property
    def what(self) -> str:
        """The first format's one field."""
        if self.only_resource_boxes or self.if_possible:
            return "resource" if self.only_resource_boxes else "if possible"
        return (self.crosses or "").replace("_", " ") or self.resource or self.text


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, those inside branches included."""
    for step in steps:
        yield step
        yield from walk(step.then)
        for branch in step.branches:
            yield from walk(branch.steps)
