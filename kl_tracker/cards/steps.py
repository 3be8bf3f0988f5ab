"""The vocabulary in which data/ says what an effect changes for good. docs/card-data.md explains it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from kl_tracker.cards.fields import (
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
    what: Words = ""
    function: OneOff | None = None
    branches: tuple[Branch, ...] = ()
    then: tuple["Step", ...] = ()


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, those inside branches included."""
    for step in steps:
        yield step
        yield from walk(step.then)
        for branch in step.branches:
            yield from walk(branch.steps)
