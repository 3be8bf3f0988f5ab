"""Defines the schema of a card. These classes validate data/, and the rules read them.

A card has up to four stages: 1 and 2 are the halves of its front, and 4 and 3 those of its back. One stage is
face up, and an upgrade turns the card to another. Fame is the game's points. To discover a card is to take it
from the box, and to purge it is to remove it for good but keep its fame. docs/card-data.md explains every
field.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from kl_tracker import limits
from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.fields import (
    CardId,
    CardIds,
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
from kl_tracker.cards.steps import Condition, Step, Target, walk
from kl_tracker.cards.tracks import Checkbox, Track

SetId = Annotated[str, Field(pattern="^[a-z]{2,12}$")]
Production = tuple[dict[Resource, Count], ...]  # the alternatives, of which the player takes one
Moment = Literal[
    "revealed",
    "upgraded",
    "start_of_round",
    "end_of_round",
    "between_rounds",
    "stickered",
    "crossed",
    "destroyed",
    "purged",
]
Loss = Literal["destroyed", "purged", "crossed"]  # `crossed` means that something on it is crossed out
EFFECT_KEYWORDS = {
    "activated": "Activated Effect",
    "time": "Time Effect",
    "passive": "Passive Effect",
    "forced": "Forced Triggered Effect",
    "optional": "Triggered Optional Effect",
    "destroy": "Destroy Effect",
}
OTHER_SIDE = {1: 4, 2: 3, 3: 2, 4: 1}  # the stage that a flip turns up


def describe_turn(start: int, end: int) -> str:
    """Says how a real card is turned from one stage to another: `rotate`, `flip` or `flip and rotate`."""
    if end == OTHER_SIDE[start]:
        return "flip"
    return "rotate" if (start <= 2) == (end <= 2) else "flip and rotate"


class Upgrade(Record):
    """Describes an upgrade: the stage that it leads to, and what it costs."""

    to: StageNumber
    cost: dict[Tag, Count] = Field(default_factory=dict)
    also: Words = ""  # a further cost, in words
    destroys: Target | None = None  # the cards that must be destroyed to pay for it


class Effect(Record):
    """Describes one printed effect: its text (`does`), when it applies, and the steps that record it."""

    type: Literal["activated", "time", "passive", "forced", "optional", "destroy", "text"]
    does: Words
    when: Moment | None = None
    anywhere: bool = False  # it applies at the end of a round even if the card is not in play
    once: bool = False  # it is crossed out after a single use
    no_ink: bool = False  # with `once`: it is crossed out in the campaign, but not on the real card
    needs_sticker: StickerNumber | None = None
    bonus: bool = False  # its other steps are the reward for its mark, even if another card makes the mark
    only_if: Condition | None = None
    unless: Condition | None = None
    steps: tuple[Step, ...] = ()
    meanwhile: tuple[Step, ...] = ()  # the steps that run if the effect is used before its `when` moment


class Guardian(Record):
    """Names the card, and perhaps its stage, that keeps another from being destroyed while it is held."""

    card: CardId
    stage: StageNumber | None = None


class LossTrigger(Record):
    """Says which losses of other cards a card counts or can prevent."""

    cards: Target
    when: tuple[Loss, ...]
    even_prices: bool = False  # a shield may also save a card that is given up to pay a cost
    only_by_negative: bool = False  # outside a purge, a shield prevents only losses caused by a negative card


class InPurge(Record):
    """Says how a card changes a purge."""

    joins: Count = 0  # it may be added to any purge, with at most this many of its kind
    raises: Count = 0  # it may raise the purge's number by this much
    least_fame: Fame | None = None  # each card purged with it gives at least this much fame
    times: Count = 1  # its own fame counts this many times
    instead: tuple[Step, ...] = ()  # it may take these steps and stay, while its fame still counts
    spares: Count = 0  # this many cards must be saved from the purge
    spares_per_mark: bool = False  # one card is saved for each of its marks
    earlier: bool = False  # the saved cards are among those picked before it


class Stage(Record):
    """Describes one stage of a card. A card has up to four, of which one is face up at a time."""

    stage: StageNumber
    name: Annotated[Name, Field(min_length=1)]
    tags: tuple[Tag, ...] = ()
    symbols: tuple[Tag, ...] = ()  # printed icons that rules refer to; they act as tags
    permanent: bool = False  # it is always in play, outside the deck
    negative: bool = False  # it is harmful, as an enemy is
    produces: Production = ()
    produces_per_mark: Resource | None = None
    equip: tuple[Tag, ...] = ()  # the tags of the cards that can equip it
    equipped_produces: Production = ()
    fame: Fame = 0
    fame_rule: FameRule | None = None
    upgrades: tuple[Upgrade, ...] = ()
    effects: tuple[Effect, ...] = ()
    stays_in_play: bool = False
    turns_to: tuple[StageNumber, ...] = ()  # the stages that its arrows lead to, other than by an upgrade
    turned_by: Words = ""  # what takes an arrow that has no step here
    resets: bool = False
    defeat: tuple[Step, ...] = ()  # what happens when another card defeats it
    leads_to: CardIds = ()  # the cards that it discovers
    sticker_leads_to: CardIds = ()  # the cards that its sticker discovers
    mentions: CardIds = ()  # the cards that it names but does not discover
    shows: CardIds = ()  # the cards that it lets the player look at
    stickers: tuple[StickerNumber, ...] = ()
    tracks: tuple[Track, ...] = ()  # its rows of checkboxes
    tally: bool = False  # it takes any number of marks, without checkboxes
    rosettes: Count = 0  # how many blanks it has for writing in fame
    counts_as: dict[Tag, Count] = Field(default_factory=dict)  # it counts as this many cards of a tag
    counts_as_per_mark: Tag = ""
    crate: Count = 0  # how many cards it can carry home from Distant Lands
    holds: Count = 0  # how many cards it can keep blocked
    extra_crew: Count = 0  # how many more persons may sail to Distant Lands
    spares: Count = 0  # how many cards may be saved when it is purged
    in_purge: InPurge | None = None
    tallies: LossTrigger | None = None  # it gets a mark at each such loss
    shields: LossTrigger | None = None  # it may mark a checkbox to prevent such a loss
    indestructible: bool = False
    lives_while: Guardian | None = None
    homeward: Literal["purged", "may_be_purged"] | None = None  # its fate when the fleet sails home
    keywords: tuple[Name, ...] = ()
    rulings: tuple[Words, ...] = ()

    @property
    def box_count(self) -> int:
        return sum(track.boxes for track in self.tracks)

    @property
    def premarked(self) -> list[int]:
        """Returns the numbers of the checkboxes that are printed as already marked."""
        numbers: list[int] = []
        first = 1
        for track in self.tracks:
            numbers += range(first, first + track.premarked)
            first += track.boxes
        return numbers

    def boxes(self) -> list[Checkbox]:
        """Returns the checkboxes of all tracks, numbered from 1 in reading order."""
        boxes: list[Checkbox] = []
        for track in self.tracks:
            for index in range(track.boxes):
                boxes.append(
                    Checkbox(
                        number=len(boxes) + 1,
                        track=track,
                        cost=track.cost[index % len(track.cost)] if track.cost else "",
                        gain=track.gain[index % len(track.gain)] if track.gain else "",
                        fame=track.fame[index] if track.fame else 0,
                        needs_tally=track.needs_tally[index] if track.needs_tally else 0,
                        reward=track.rewards.get(index + 1, ()),
                    )
                )
        return boxes

    def all_keywords(self) -> list[str]:
        """Returns the listed keywords together with those that the other facts imply."""
        implied = {
            "Permanent": self.permanent,
            "Stays in play": self.stays_in_play,
            "Variable Production": len(self.produces) > 1,
            "Reset": self.resets,
            "Discover": self.leads_to,
        }
        by_icon = [EFFECT_KEYWORDS[effect.type] for effect in self.effects if effect.type != "text"]
        by_fact = [keyword for keyword, applies in implied.items() if applies]
        return sorted({*self.keywords, *by_icon, *by_fact})

    def steps_with_targets(self) -> list[tuple[Step, Target]]:
        """Returns the steps of its effects that pick cards anew (not by `those`), each with its target."""
        steps = (step for effect in self.effects for step in walk(effect.steps))
        return [(step, step.target) for step in steps if step.target and step.target.those is None]

    @property
    def aims(self) -> list[str]:
        """Returns the verbs that its effects apply to other cards, such as `turn`."""
        return sorted({step.do for step, _ in self.steps_with_targets()})

    def all_steps(self) -> Iterator[Step]:
        """Yields every step that the stage defines anywhere, nested ones included."""
        yield from walk(self.defeat)
        for effect in self.effects:
            yield from walk((*effect.meanwhile, *effect.steps))
        if self.in_purge:
            yield from walk(self.in_purge.instead)
        for track in self.tracks:
            for steps in (track.complete, *track.rewards.values()):
                yield from walk(steps)


class Card(Record):
    """Describes a printed card and its stages."""

    set: SetId
    number: Annotated[int, Field(ge=0, le=limits.CARD_NUMBER)]
    parchment: bool = False  # it holds instructions, and is destroyed once they are carried out
    kept: bool = False  # it is a parchment that stays at hand instead
    one_with: CardIds = ()  # the cards that are destroyed or purged together with it
    choose_side: bool = False  # the player picks its front or back on discovering it
    skull: bool = False  # it prints a skull icon
    pile: bool = False  # it stands for `size` cards that are not tracked one by one
    size: Count = 1
    notice: Words = ""  # what the player is told on discovering it
    printed_titles: tuple[Name, ...] = ()  # the titles of other cards that this one prints
    other_words: tuple[Words, ...] = ()  # what players call it; `kl ask` finds it by these
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=4)]

    @property
    def is_read_once(self) -> bool:
        """Tells whether this is a card of instructions, which is destroyed once they are carried out."""
        return self.parchment and not self.kept

    @property
    def id(self) -> str:
        return f"{self.set}:{self.number}"

    @property
    def stage_numbers(self) -> list[int]:
        return [stage.stage for stage in self.stages]

    def stage(self, number: int) -> Stage:
        for stage in self.stages:
            if stage.stage == number:
                return stage
        raise KeyError(f"{self.id} has no stage {number}")

    @property
    def leads_to(self) -> list[str]:
        """Returns every card that some stage can discover, with its sticker if need be."""
        return list(dict.fromkeys(to for s in self.stages for to in (*s.leads_to, *s.sticker_leads_to)))

    @property
    def printed_numbers(self) -> list[str]:
        """Returns the ids of the other cards whose numbers are printed on this one."""
        return list(dict.fromkeys(to for s in self.stages for to in (*s.leads_to, *s.mentions)))


class Keyword(Record):
    """Describes one glossary entry."""

    name: Name
    means: Words
    spellings: tuple[Name, ...] = ()  # for a word that effects use but that is not a printed keyword
    secret: bool = False  # listed only once a seen card uses it
    notes: tuple[Words, ...] = ()  # further rules, which `kl ask` quotes
    icons: dict[str, Words] = Field(default_factory=dict)  # what each of its icons looks like
    other_words: tuple[Words, ...] = ()  # what players call it; `kl ask` finds it by these


class Sticker(Record):
    """Describes one type of sticker, and what it gives to the card that it is stuck on."""

    number: StickerNumber
    name: Name
    gives: Words
    resource: Resource | None = None
    fame: Fame = 0
    tag: Tag = ""
    stays_in_play: bool = False
    write_in: bool = False  # the player writes its fame on it
    tab: bool = False  # folded over the edge, so its tag holds on every stage
    boxes: Count = 0
    complete: tuple[Step, ...] = ()  # what happens when all its checkboxes are marked
    secret: bool = False  # it comes with a later box, and is listed only once a seen card names it
    goes_on: Literal["any card", "its own card", "the box"] = "any card"
