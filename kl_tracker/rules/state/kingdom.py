"""The state of a campaign: where each card is, what is on it, and how far play has come."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from kl_tracker import limits
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.fields import (
    CardId,
    Count,
    Fame,
    Name,
    Record,
    Resource,
    StageNumber,
    StickerNumber,
    Tag,
    Words,
)
from kl_tracker.cards.ids import DEFAULT_SET, FIRST_HALFWAY_LABEL, HOME_SET
from kl_tracker.cards.printings import Printing
from kl_tracker.cards.schema import Card, FameRule, Production, SetId

Place = Literal["box", "main_box", "kingdom", "fleet", "stowed", "waiting", "destroyed", "purged"]
Phase = Literal["base", "between", "small", "expansion", "preparing", "at_sea", "ashore", "homeward"]

UNDISCOVERED = ("box", "main_box")
OWNED = ("kingdom", "fleet", "stowed")
ABROAD = ("fleet", "stowed")
VOYAGE = ("at_sea", "ashore", "homeward")
HALFWAY_KEY, HALFWAY_LABEL = "halfway", FIRST_HALFWAY_LABEL


class Stuck(Record):
    """A sticker on a stage. `fame` is for one that is written on, or that comes from another expansion."""

    number: StickerNumber
    fame: Fame | None = None
    marks: Count = 0  # on a sticker that has boxes of its own


class Crossed(Record):
    production: dict[Resource, Count] = Field(default_factory=dict)
    cost: dict[StageNumber, dict[Tag, Count]] = Field(default_factory=dict)
    effects: tuple[Count, ...] = ()
    fame: bool = False
    stays_in_play: bool = False


class Correction(Record):
    """The printed facts of a stage that the player has put right. What is None stands as in the database."""

    name: Annotated[Name, Field(min_length=1)] | None = None
    tags: tuple[Tag, ...] | None = None
    fame: Fame | None = None
    fame_rule: FameRule | None = None
    produces: Production | None = None
    permanent: bool | None = None
    negative: bool | None = None


class Wear(Record):
    """All that has been stuck, marked, written or crossed out on one stage."""

    stickers: Annotated[tuple[Stuck, ...], Field(max_length=limits.STICKERS)] = ()
    boxes: tuple[Count, ...] = ()
    tally: Count = 0
    written: tuple[Fame, ...] = ()
    name: Name = ""
    crossed: Crossed = Crossed()
    corrected: Correction = Correction()


class Held(Record):
    """One card. A card from outside the bundled sets carries its `facts`, so that a campaign stands alone."""

    place: Place
    stage: StageNumber = 1
    seen: bool = True
    note: Words = ""
    wear: dict[StageNumber, Wear] = Field(default_factory=dict)
    facts: Card | None = None
    counted: dict[Words, Count] = Field(default_factory=dict)  # of a pile: its part in each rule's count
    as_filed: bool = False  # of a pile: a file has said that it is all there is to know, so it is not asked
    surveyed: bool = False  # of a pile: whether no card in it has fame that counts other cards
    unseen: tuple[StageNumber, ...] = ()  # of a typed card: stages that it may have worn before tracking
    printing: Name = ""  # which print the player has said that this very card is of
    stays_own: bool = False  # the player has declined to swap their `facts` for a bundled card's


class PathEntry(Record):
    """A number on the side of the box. A score may be left blank.

    The `label` is the player's to edit, so a rule finds an entry by its `key`.
    """

    kind: Literal["score", "purge"]
    label: Name
    fame: Fame | None
    key: Name = ""
    earlier: bool = False  # copied from the box: it was played before tracking began

    @model_validator(mode="before")
    @classmethod
    def _from_the_first_format(cls, data: Any) -> Any:
        """The first format had no keys, and knew the halfway score by its label."""
        if isinstance(data, dict) and (data.get("kind"), data.get("label")) == ("score", HALFWAY_LABEL):
            return {"key": HALFWAY_KEY, **data}
        return data


class Note(Record):
    """The player's own words: on one round of what was being played, or without a round on the campaign."""

    text: Words
    during: Name = ""
    round: Count | None = None


class Progress(Record):
    printing: Printing
    set: SetId
    phase: Phase
    round: Count = 0
    rounds_left: Count | None = None
    counting_down: Words = ""
    next_card: Count = 0
    expansion: Name | None = None  # its id, in the phases `small` and `expansion`
    played: tuple[Name, ...] = ()
    path: tuple[PathEntry, ...] = ()
    printings: dict[SetId, Name] = Field(default_factory=dict)  # of the sets that `printing` is not for
    notes: tuple[Note, ...] = ()
    kingdom_told: bool = False  # whether the player has said what kingdom they bring, if any
    boxes: tuple[SetId, ...] | None = None  # the sets that the player owns, once they have said
    own_expansions: tuple[Expansion, ...] = ()  # copies of those played that are not bundled
    fleet: tuple[CardId, ...] = ()  # the cards that the journey home dealt with


class Kingdom(Record):
    """A card that is not listed lies untouched in its box."""

    progress: Progress
    cards: dict[CardId, Held] = Field(default_factory=dict)


class Change(Record):
    """One side of a history entry: only what differs. A card that is None is not listed in the kingdom."""

    progress: Progress | None = None
    cards: dict[CardId, Held | None] = Field(default_factory=dict)


IN_THE_BOX = Held(place="box", seen=False)
UNWORN = Wear()


def empty_kingdom(printing: Printing, *, base: bool = False, base_printing: str | None = None) -> Kingdom:
    """Without a `base_printing`, the player is asked about each card that differs."""
    progress = Progress(
        printing=printing,
        set=HOME_SET if base else DEFAULT_SET,
        phase="base" if base else "preparing",
        printings={HOME_SET: base_printing} if base_printing else {},
    )
    return Kingdom(progress=progress)


def difference(old: Kingdom, new: Kingdom) -> tuple[Change, Change]:
    """The before and the after of just what changed."""
    changed = [
        card_id
        for card_id in {**old.cards, **new.cards}
        if (was := old.cards.get(card_id)) is not (now := new.cards.get(card_id)) and was != now
    ]
    before, after = (
        Change(
            progress=side.progress if old.progress != new.progress else None,
            cards={card_id: side.cards.get(card_id) for card_id in changed},
        )
        for side in (old, new)
    )
    return before, after


def with_change(kingdom: Kingdom, change: Change) -> Kingdom:
    cards = {card_id: held for card_id, held in {**kingdom.cards, **change.cards}.items() if held}
    return Kingdom.model_construct(progress=change.progress or kingdom.progress, cards=cards)
