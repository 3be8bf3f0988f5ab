"""Defines the state of a campaign: where each card is, what is on it, and how far play has come.

A card has up to four stages, one of which is face up, and the player may stick, mark and write on each. A
"pile" is a single record that stands for several cards that the player has not entered one by one.
"""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, model_validator

from kl_tracker import limits
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.fame_rule import FameRule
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
from kl_tracker.cards.schema import Card, Production, SetId

Place = Literal[
    "box",  # undiscovered, in its own set's box
    "main_box",  # undiscovered, at the back of the base game's box
    "kingdom",
    "fleet",  # played during the voyage of Distant Lands, while the kingdom stays at home
    "stowed",  # on the voyage, but set aside
    "waiting",  # a parchment (a card of instructions) that has yet to be carried out
    "destroyed",
    "purged",  # removed for good, with its fame kept
]
# "small" is an expansion that a single card runs. The last four are the phases of Distant Lands.
Phase = Literal["base", "between", "small", "expansion", "preparing", "at_sea", "ashore", "homeward"]

UNDISCOVERED = ("box", "main_box")
OWNED = ("kingdom", "fleet", "stowed")
FLEET_PLACES = ("fleet", "stowed")
VOYAGE_PHASES = ("at_sea", "ashore", "homeward")
HALFWAY_KEY, HALFWAY_LABEL = "halfway", FIRST_HALFWAY_LABEL  # of the score taken halfway through the voyage


class PlacedSticker(Record):
    """Records a sticker on a stage. `fame` is set if the player wrote it, or the sticker is unknown."""

    number: StickerNumber
    fame: Fame | None = None
    marks: Count = 0  # on a sticker that has boxes of its own


class Crossed(Record):
    """Records what is crossed out on a stage."""

    production: dict[Resource, Count] = Field(default_factory=dict)
    cost: dict[StageNumber, dict[Tag, Count]] = Field(default_factory=dict)
    effects: tuple[Count, ...] = ()
    fame: bool = False
    stays_in_play: bool = False


class Correction(Record):
    """Records the printed facts of a stage that the player has corrected. None leaves a fact as it is."""

    name: Annotated[Name, Field(min_length=1)] | None = None
    tags: tuple[Tag, ...] | None = None
    fame: Fame | None = None
    fame_rule: FameRule | None = None
    produces: Production | None = None
    permanent: bool | None = None
    negative: bool | None = None


class Markings(Record):
    """Records all that has been stuck, marked, written or crossed out on one stage."""

    stickers: Annotated[tuple[PlacedSticker, ...], Field(max_length=limits.STICKERS)] = ()
    boxes: tuple[Count, ...] = ()
    tally: Count = 0  # marks that are in no check box
    written: tuple[Fame, ...] = ()
    written_names: tuple[Name, ...] = ()  # names beside the `written` numbers; no name may come twice
    name: Name = ""
    crossed: Crossed = Crossed()
    corrected: Correction = Correction()


class CardState(Record):
    """Records where one card is, and what is on it.

    A card from outside the bundled sets carries a copy of what is printed on it, in `facts`.
    """

    model_config = ConfigDict(serialize_by_alias=True)

    place: Place
    stage: StageNumber = 1
    seen: bool = True
    note: Words = ""
    markings: dict[StageNumber, Markings] = Field(
        default_factory=dict,
        validation_alias="wear",
        serialization_alias="wear",  # its key in stored data
    )
    facts: Card | None = None
    # for a pile: what it adds to each fame rule's count, by `fame.count_key`
    counted: dict[Words, Count] = Field(default_factory=dict)
    as_filed: bool = False  # for a pile at home: its fame was given during the voyage, so it is up to date
    surveyed: bool = False  # for a pile: it is known that none of its cards has fame that counts other cards
    # for a card entered by hand: stages that may have been marked before tracking began
    unseen: tuple[StageNumber, ...] = ()
    printing: Name = ""  # the printing that the player has said this copy belongs to
    tormented: bool = False  # it lies with the permanent cards, and its effects are off
    blocked: bool = False  # of a group of cards only one acts each round, and another was picked
    picked: StageNumber | None = None  # the stage that was last picked for a round, to block the others
    stays_own: bool = False  # the player has declined to swap their `facts` for a bundled card's


class PathEntry(Record):
    """Records a score or a purge's fame, as written on the side of the box. A score may be left blank.

    The player may edit the `label`, so a rule finds an entry by its `key`.
    """

    kind: Literal["score", "purge"]
    label: Name
    fame: Fame | None
    key: Name = ""
    earlier: bool = False  # copied from the box: it was played before tracking began

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        """Gives the halfway score its key, since format 1 knew it only by its label."""
        if isinstance(data, dict) and (data.get("kind"), data.get("label")) == ("score", HALFWAY_LABEL):
            return {"key": HALFWAY_KEY, **data}
        return data


class Note(Record):
    """Records the player's words on one round, or on the campaign if it has no round."""

    text: Words
    during: Name = ""  # the name of the expansion
    round: Count | None = None


class Progress(Record):
    """Records how far play has come, and what the player has said of their boxes."""

    printing: Printing  # of Distant Lands
    set: SetId
    phase: Phase
    round: Count = 0
    rounds_left: Count | None = None
    counting_down: Words = ""  # the words that follow "N rounds left"
    next_card: Count = 0  # the number of the next card to discover in order
    expansion: Name | None = None  # its id, in the phases `small` and `expansion`
    played: tuple[Name, ...] = ()
    path: tuple[PathEntry, ...] = ()  # the "score path": the scores and purges written on the box
    printings: dict[SetId, Name] = Field(default_factory=dict)  # of the other sets
    notes: tuple[Note, ...] = ()
    kingdom_told: bool = False  # whether the player has said what kingdom they bring, if any
    boxes: tuple[SetId, ...] | None = None  # the sets that the player owns, once they have said
    opened: tuple[SetId, ...] | None = None  # the boxes that the kingdom has cards of, once they have said
    laid_out: Literal["", "table", "fleet"] = ""  # what the player entered by hand, until the next round ends
    own_expansions: tuple[Expansion, ...] = ()  # copies of those played that are not bundled
    maybe_in_box: tuple[CardId, ...] = ()  # drawn before tracking began, and perhaps put back since
    fleet: tuple[CardId, ...] = ()  # the fleet as it was when card 159 was carried out


class Kingdom(Record):
    """Records a whole campaign's state. A card that is not listed lies untouched in its box."""

    progress: Progress
    cards: dict[CardId, CardState] = Field(default_factory=dict)


UNTOUCHED_CARD = CardState(place="box", seen=False)
NO_MARKINGS = Markings()


def empty_kingdom(printing: Printing, *, base: bool = False, base_printing: str | None = None) -> Kingdom:
    """Returns a kingdom with no cards. Without a `base_printing`, that is asked when it matters."""
    progress = Progress(
        printing=printing,
        set=HOME_SET if base else DEFAULT_SET,
        phase="base" if base else "preparing",
        printings={HOME_SET: base_printing} if base_printing else {},
    )
    return Kingdom(progress=progress)
