"""Defines the steps by which data/ describes an effect's lasting changes.

A step is one change that outlasts the turn, such as discovering, turning, marking or destroying a card. What
ends with the turn is only text. docs/card-data.md explains every verb and field.
"""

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
# The functions that a `call` step can name. Each carries out an effect that no other verb describes.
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
    but: CardIds = ()  # the cards that are excluded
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
    finished: bool = False  # it has no upgrade left
    best: Count | None = None  # in a purge: it is among this many with the most fame
    those: bool | None = None  # in a `then`: only (true) or none (false) of the outer step's cards
    itself: bool = False  # the step's own card may be picked
    even_indestructible: bool = False
    in_play: bool = False  # the cards must be in play, which only the player knows
    # How many are taken.
    count: Count = 1
    every: bool = False  # all that fit are taken
    optional: bool = False  # fewer than `count` may be taken
    cost: bool = False  # the effect is refused if too few cards fit
    in_full: bool = False  # in a forced choice: this option needs the full number of cards
    called: Words = ""  # describes the cards, where a text built from the fields would be unclear

    @model_validator(mode="before")
    @classmethod
    def _drop_formerly_key(cls, data: Any) -> Any:
        """Drops the key `formerly`, which card files and campaigns of format 2 may hold."""
        return {key: data[key] for key in data if key != "formerly"} if isinstance(data, dict) else data

    @property
    def resources(self) -> tuple[Resource, ...]:
        """Returns the resources of which a card must produce one."""
        return (self.produces,) if isinstance(self.produces, str) else self.produces or ()


class Condition(Record):
    """Describes a condition on an effect or a step. It is met if every given field is true."""

    marks: Count | None = None  # the stage, or its `track`, has at least this many marks
    track: Name = ""
    written: Count | None = None  # at least this many numbers are written on the stage
    after: Name = ""  # the expansion with this id is over
    cards: Target | None = None  # enough such cards are held
    fit_in: CardId | None = None  # the number of `cards` is at most what that card `holds`
    itself: Target | None = None  # the card itself fits this target


class Branch(Record):
    """Holds one branch of a `choose` or `count` step."""

    label: Words
    least: Count = 0  # in a `count` step: the lowest count that takes this branch
    steps: tuple["Step", ...] = ()


class Step(Record):
    """Describes one lasting change. `do` says which, and decides which other fields apply."""

    do: Verb
    target: Target | None = None
    only_if: Condition | None = None
    unless: Condition | None = None
    optional: bool = False
    if_possible: bool = False
    text: Words = ""  # shown to the player, and never interpreted
    then: tuple["Step", ...] = ()  # these follow if the step acted on a card
    otherwise: tuple["Step", ...] = ()  # these follow if it did not
    # Each of the other fields applies only to some verbs.
    cards: CardIds = ()
    next_in_box: Count = 0  # the player says which cards came next in the box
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
    kind: Literal["matching", "new"] | None = None  # a sticker of the outer step's resource, or of a new one
    past_limit: bool = False
    crosses: Literal["production", "cost", "stays_in_play", "fame", "effect"] | None = None
    effect: Count | None = None
    whole: bool = False
    resource: Resource | None = None  # or `any`
    value: Literal["their_fame", "rosettes"] | None = None
    permanent: Count = 0  # how many permanent cards a purge takes
    every_permanent: bool = False
    focus: Target | None = None  # the cards that a purge must take where it can
    at_home: bool = False
    at_cost: bool = False  # an upgrade still takes its price in cards
    by_negative: bool = False  # a negative card causes the loss, and the player may want to prevent it
    function: OneOff | None = None
    branches: tuple[Branch, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _convert_format_1(cls, data: Any, info: ValidationInfo) -> Any:
        """Converts the old format's `what`, whose meaning depended on the verb, to the current fields."""
        if not isinstance(data, dict) or "what" not in data:
            return data
        rest = {key: value for key, value in data.items() if key != "what"}
        what, verb = str(data["what"] or ""), data.get("do")
        value = fold(what).replace(" ", "_").replace("-", "_")
        from_card_file = bool(info.context)
        if verb == "cross_out":
            # A bad value in a card file is refused. A copy stored in a campaign must still load, and there
            # an unknown value meant crossing out production.
            is_unknown = value not in ("cost", "stays_in_play")
            is_production = value in RESOURCES or (is_unknown and not from_card_file)
            return {"crosses": "production" if is_production else value, **rest}
        if verb == "count" and value and (from_card_file or value in (*RESOURCES, "any")):
            return {"resource": value, **rest}
        if verb in ("mark", "write") and value in ("resource", "if_possible"):
            return {"only_resource_boxes": value == "resource", "if_possible": value == "if_possible", **rest}
        return {"text": what, **rest}


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Yields every step, those inside branches included."""
    for step in steps:
        yield step
        yield from walk((*step.then, *step.otherwise))
        for branch in step.branches:
            yield from walk(branch.steps)
