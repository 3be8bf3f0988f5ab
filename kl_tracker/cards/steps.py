"""The vocabulary in which data/ says what an effect changes for good. docs/card-data.md explains it."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import ValidationInfo, model_validator

from kl_tracker.cards.fields import (
    RESOURCES,
    CardIds,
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
    "discover", "look", "destroy", "destroy_from_box", "undiscover", "stow", "fetch", "shelve", "foundation",
    "turn", "flip", "reset", "upgrade", "downgrade", "defeat",
    "mark", "tally", "sticker", "unsticker", "boost", "cross_out", "write", "name",
    "pick", "choose", "count", "purge", "countdown", "remind", "call",
]  # fmt: skip
OneOff = Literal[
    "four_ships", "set_sail", "flip_cargo", "invert_marks", "landfall", "turn_homeward", "read_next_card",
    "restart", "turn_hostile", "bury_treasure", "sticker_a_bare_stage", "sticker_the_tally",
]  # fmt: skip


class Target(Record):
    """The other cards that a step acts on. Without a target, a step acts on its own card."""

    # Which cards fit.
    among: Literal["deck", "permanent", "all", "stowed"] = "deck"
    cards: CardIds = ()
    but: CardIds = ()
    tags: tuple[Tag, ...] = ()
    without_tags: tuple[Tag, ...] = ()
    titles: tuple[Name, ...] = ()
    friendly: bool | None = None
    produces: Resource | tuple[Resource, ...] | None = None  # or `any`
    least_production: Count | None = None
    most_production: Count | None = None
    with_sticker: StickerNumber | None = None
    without_sticker: StickerNumber | None = None
    most_stickers: Count | None = None
    finished: bool = False
    best: Count | None = None
    those: bool | None = None  # in a `then`, it becomes `cards` or `but`
    itself: bool = False
    even_indestructible: bool = False
    in_play: bool = False  # only the player knows which of them are within reach
    formerly: "Target | None" = None  # what the first release offered, by which scripts order their answers
    # How many are taken.
    count: Count = 1
    every: bool = False
    optional: bool = False
    cost: bool = False

    @property
    def resources(self) -> tuple[Resource, ...]:
        """The resources of which a card must produce one."""
        return (self.produces,) if isinstance(self.produces, str) else self.produces or ()


class Condition(Record):
    """It holds if all that it gives is true."""

    marks: Count | None = None
    track: Name = ""
    written: Count | None = None
    after: Name = ""
    cards: Target | None = None
    itself: Target | None = None


class Branch(Record):
    label: Words
    least: Count = 0
    steps: tuple["Step", ...] = ()


class Step(Record):
    do: Verb
    target: Target | None = None
    only_if: Condition | None = None
    unless: Condition | None = None
    optional: bool = False
    if_possible: bool = False
    text: Words = ""  # for people: no rule reads it
    then: tuple["Step", ...] = ()
    # The rest goes with particular verbs.
    cards: CardIds = ()
    next_in_box: Count = 0
    count: Count | None = None
    most: Count | None = None
    each: Count = 1
    in_order: bool = False
    stage: StageNumber | None = None
    on_stage: StageNumber | None = None
    per_mark_on: StageNumber | None = None
    track: Name = ""
    boxes: tuple[Count, ...] = ()
    only_resource_boxes: bool = False
    on_sticker: StickerNumber | None = None
    stickers: tuple[tuple[StickerNumber, ...], ...] = ()
    kind: Literal["matching", "new"] | None = None
    past_limit: bool = False
    crosses: Literal["production", "cost", "stays_in_play", "fame", "effect"] | None = None
    effect: Count | None = None
    whole: bool = False
    resource: Resource | None = None  # or `any`
    value: Literal["their_fame", "rosettes"] | None = None
    permanent: Count = 0
    every_permanent: bool = False
    focus: Target | None = None
    at_home: bool = False
    at_cost: bool = False
    function: OneOff | None = None
    branches: tuple[Branch, ...] = ()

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
