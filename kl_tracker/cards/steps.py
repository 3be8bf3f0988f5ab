"""Defines the steps by which data/ describes an effect's lasting changes. See docs/card-data.md."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import ValidationInfo, model_validator

from kl_tracker.cards.fields import (
    RESOURCES,
    CardId,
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
    "torment", "release_tormented", "pick_the_unblocked", "write_a_name",
]  # fmt: skip


class Target(Record):
    """Selects the other cards that a step acts on. Without a target, a step acts on its own card."""

    # Which cards fit.
    among: Literal["deck", "permanent", "all", "stowed"] = "deck"
    cards: CardIds = ()
    but: CardIds = ()
    tags: tuple[Tag, ...] = ()
    without_tags: tuple[Tag, ...] = ()
    titles: tuple[Name, ...] = ()
    # more titles that match; never shown, because the card does not print them
    also_titled: tuple[Name, ...] = ()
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
    in_play: bool = False  # the cards must be in play, which only the player knows
    # How many are taken.
    count: Count = 1
    every: bool = False
    optional: bool = False
    cost: bool = False
    in_full: bool = False  # in a forced choice: this option needs the full number of cards
    called: Words = ""  # describes the cards, where a text built from the fields would be unclear

    @model_validator(mode="before")
    @classmethod
    def _without_formerly(cls, data: Any) -> Any:
        """Drops the key `formerly`, which card files and campaigns of format 2 may hold."""
        return {key: data[key] for key in data if key != "formerly"} if isinstance(data, dict) else data

    @property
    def resources(self) -> tuple[Resource, ...]:
        """Returns the resources of which a card must produce one."""
        return (self.produces,) if isinstance(self.produces, str) else self.produces or ()


class Condition(Record):
    """Describes a condition on an effect or a step. It is met if every given field is true."""

    marks: Count | None = None
    track: Name = ""
    written: Count | None = None
    after: Name = ""
    cards: Target | None = None
    fit_in: CardId | None = None  # the `cards` are no more than that card holds
    itself: Target | None = None


class Branch(Record):
    """Holds one branch of a `choose` or `count` step."""

    label: Words
    least: Count = 0
    steps: tuple["Step", ...] = ()


class Step(Record):
    """Describes one lasting change. `do` says which, and decides which other fields apply."""

    do: Verb
    target: Target | None = None
    only_if: Condition | None = None
    unless: Condition | None = None
    optional: bool = False
    if_possible: bool = False
    text: Words = ""  # for people: no rule reads it
    then: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    # The rest goes with particular verbs.
    cards: CardIds = ()
    next_in_box: Count = 0
    not_permanent: bool = False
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
    by_negative: bool = False  # a negative card causes the loss, and the player may want to prevent it
    function: OneOff | None = None
    branches: tuple[Branch, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any, info: ValidationInfo) -> Any:
        """Converts format 1's field `what`, whose meaning depended on the verb, to the current fields."""
        if not isinstance(data, dict) or "what" not in data:
            return data
        rest = {key: value for key, value in data.items() if key != "what"}
        what, do = str(data["what"] or ""), data.get("do")
        meant = fold(what).replace(" ", "_").replace("-", "_")
        if do == "cross_out":
            # A bad value in a card file is refused. A copy stored in a campaign must still load, and there
            # an unknown value meant crossing out production.
            is_production = meant not in ("cost", "stays_in_play") and (
                meant in RESOURCES or not info.context
            )
            return {"crosses": "production" if is_production else meant, **rest}
        if do == "count" and meant and (info.context or meant in (*RESOURCES, "any")):
            return {"resource": meant, **rest}
        if do in ("mark", "write") and meant in ("resource", "if_possible"):
            return {"only_resource_boxes": meant == "resource", "if_possible": meant == "if_possible", **rest}
        return {"text": what, **rest}


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Yields every step, those inside branches included."""
    for step in steps:
        yield step
        yield from walk((*step.then, *step.otherwise))
        for branch in step.branches:
            yield from walk(branch.steps)
