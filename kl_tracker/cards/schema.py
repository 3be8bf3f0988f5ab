"""The printed facts. These classes validate data/ and are what the rules read."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kl_tracker import limits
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

SetId = Annotated[str, Field(pattern="^[a-z]{2,12}$")]
Production = tuple[dict[Resource, Count], ...]
Moment = Literal["revealed", "upgraded", "start_of_round", "end_of_round", "between_rounds", "purged"]
Loss = Literal["destroyed", "purged", "crossed"]
EFFECT_KEYWORDS = {
    "activated": "Activated Effect",
    "time": "Time Effect",
    "passive": "Passive Effect",
    "forced": "Forced Triggered Effect",
    "optional": "Triggered Optional Effect",
    "destroy": "Destroy Effect",
}
_COUNTS_OF_SOMETHING = ("tag", "cards_tagged", "title", "production", "producers", "symbol")


class FameRule(Record):
    """Fame that varies: something is counted, and the count is turned into fame."""

    count: Literal[
        "marks", "unmarked", "highest_box", "box_sum", "written", "itself", "own_production",
        "tag", "cards_tagged", "symbol", "title", "production", "producers", "cards", "fameless", "negative",
        "purged_with",
    ]  # fmt: skip
    of: Tag = ""
    tagged: Tag = ""
    each: Fame = 1
    most: Fame | None = None
    short_of: Count | None = None
    at_least: Count | None = None
    at_most: Count | None = None
    stage: StageNumber | None = None
    whole_stage: bool = False  # the printed fame and the stickers of `stage` count too
    only_purged: bool = False

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.count in _COUNTS_OF_SOMETHING) != bool(self.of):
            raise ValueError(
                f"`of` goes with a count of {', '.join(_COUNTS_OF_SOMETHING)}, and only with those"
            )
        if self.tagged and not self.counts_cards:
            raise ValueError("`tagged` goes only with a count of other cards")
        if self.count == "purged_with" and not self.only_purged:
            raise ValueError("`purged_with` needs `only_purged`")
        if [self.most, self.short_of, self.at_least, self.at_most].count(None) < 3:
            raise ValueError("give only one of most, short_of, at_least and at_most")
        return self

    @property
    def counts_cards(self) -> bool:
        return self.count in (*_COUNTS_OF_SOMETHING, "cards", "fameless", "negative")

    def worth(self, counted: int) -> int:
        if self.at_least is not None:
            return self.each if counted >= self.at_least else 0
        if self.at_most is not None:
            return self.each if counted <= self.at_most else 0
        if self.short_of is not None:
            return self.each * max(0, self.short_of - counted)
        return self.each * counted if self.most is None else min(self.most, self.each * counted)

    @property
    def is_linear(self) -> bool:
        """Whether each one counted gives the same."""
        return all(shape is None for shape in (self.most, self.short_of, self.at_least, self.at_most))

    @property
    def wants_more(self) -> bool:
        """Whether a higher count can only help."""
        return (self.each >= 0) == (self.at_most is None and self.short_of is None)


class Upgrade(Record):
    to: StageNumber
    cost: dict[Tag, Count] = Field(default_factory=dict)
    also: Words = ""
    destroys: Target | None = None


class Effect(Record):
    type: Literal["activated", "time", "passive", "forced", "optional", "destroy", "text"]
    does: Words
    when: Moment | None = None
    anywhere: bool = False
    once: bool = False
    needs_sticker: StickerNumber | None = None
    only_if: Condition | None = None
    unless: Condition | None = None
    steps: tuple[Step, ...] = ()
    meanwhile: tuple[Step, ...] = ()  # what its use records before its moment comes


class Track(Record):
    """A row of boxes. A list holds one item a box; one `cost` or `gain` stands for all boxes alike."""

    boxes: Annotated[int, Field(ge=1, le=100)]
    name: Name = ""
    ordered: bool = False
    premarked: Count = 0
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
    """One box of a stage, numbered in reading order across its tracks."""

    number: int
    track: Track
    cost: str
    gain: str
    fame: int
    needs_tally: int
    reward: tuple[Step, ...]

    def shows(self, resources: Collection[str]) -> bool:
        """Whether the box itself pictures one of those resources as its gain."""
        # Each amount with its resource, singular or plural, as in `1 coin and 2 swords`.
        named = re.findall(r"(?:^|and |, )[0-9]+ ([a-z]+)", self.gain)
        pictured = any(word in resources or word.removesuffix("s") in resources for word in named)
        return pictured and not self.track.fame


class Guardian(Record):
    card: CardId
    stage: StageNumber | None = None


class Watch(Record):
    """The losses of other cards that a card answers."""

    cards: Target
    when: tuple[Loss, ...]


class InPurge(Record):
    """How a card changes a purge."""

    joins: Count = 0
    raises: Count = 0
    least_fame: Fame | None = None
    times: Count = 1
    instead: tuple[Step, ...] = ()
    spares: Count = 0
    spares_per_mark: bool = False
    earlier: bool = False


class Stage(Record):
    stage: StageNumber
    name: Annotated[Name, Field(min_length=1)]
    tags: tuple[Tag, ...] = ()
    symbols: tuple[Tag, ...] = ()
    permanent: bool = False
    negative: bool = False
    produces: Production = ()
    produces_per_mark: Resource | None = None
    equip: tuple[Tag, ...] = ()
    equipped_produces: Production = ()
    fame: Fame = 0
    fame_rule: FameRule | None = None
    upgrades: tuple[Upgrade, ...] = ()
    effects: tuple[Effect, ...] = ()
    stays_in_play: bool = False
    turns_to: tuple[StageNumber, ...] = ()
    turned_by: Words = ""
    resets: bool = False
    defeat: tuple[Step, ...] = ()
    leads_to: CardIds = ()
    sticker_leads_to: CardIds = ()
    mentions: CardIds = ()
    shows: CardIds = ()
    stickers: tuple[StickerNumber, ...] = ()
    tracks: tuple[Track, ...] = ()
    tally: bool = False
    rosettes: Count = 0
    counts_as: dict[Tag, Count] = Field(default_factory=dict)
    counts_as_per_mark: Tag = ""
    crate: Count = 0
    extra_crew: Count = 0
    spares: Count = 0
    in_purge: InPurge | None = None
    tallies: Watch | None = None
    shields: Watch | None = None
    indestructible: bool = False
    lives_while: Guardian | None = None
    homeward: Literal["purged", "may_be_purged"] | None = None
    keywords: tuple[Name, ...] = ()
    rulings: tuple[Words, ...] = ()

    @property
    def box_count(self) -> int:
        return sum(track.boxes for track in self.tracks)

    @property
    def premarked(self) -> list[int]:
        """The boxes that are printed as marked."""
        numbers: list[int] = []
        first = 1
        for track in self.tracks:
            numbers += range(first, first + track.premarked)
            first += track.boxes
        return numbers

    def boxes(self) -> list[Box]:
        boxes: list[Box] = []
        for track in self.tracks:
            for at in range(track.boxes):
                boxes.append(
                    Box(
                        number=len(boxes) + 1,
                        track=track,
                        cost=track.cost[at % len(track.cost)] if track.cost else "",
                        gain=track.gain[at % len(track.gain)] if track.gain else "",
                        fame=track.fame[at] if track.fame else 0,
                        needs_tally=track.needs_tally[at] if track.needs_tally else 0,
                        reward=track.rewards.get(at + 1, ()),
                    )
                )
        return boxes

    def all_keywords(self) -> list[str]:
        """The listed keywords together with those that the other facts show."""
        shown = {
            "Permanent": self.permanent,
            "Stays in play": self.stays_in_play,
            "Variable Production": len(self.produces) > 1,
            "Reset": self.resets,
            "Discover": self.leads_to,
        }
        by_icon = [EFFECT_KEYWORDS[effect.type] for effect in self.effects if effect.type != "text"]
        return sorted({*self.keywords, *by_icon, *(keyword for keyword, holds in shown.items() if holds)})

    def aimed_steps(self) -> list[tuple[Step, Target]]:
        """The steps of its effects that pick other cards, each with what it picks."""
        steps = (step for effect in self.effects for step in walk(effect.steps))
        return [(step, step.target) for step in steps if step.target and step.target.those is None]

    @property
    def aims(self) -> list[str]:
        """What its effects do to other cards, such as `turn`."""
        return sorted({step.do for step, _ in self.aimed_steps()})

    def all_steps(self) -> Iterator[Step]:
        yield from walk(self.defeat)
        for effect in self.effects:
            yield from walk((*effect.meanwhile, *effect.steps))
        if self.in_purge:
            yield from walk(self.in_purge.instead)
        for track in self.tracks:
            for steps in (track.complete, *track.rewards.values()):
                yield from walk(steps)


class Card(Record):
    set: SetId
    number: Annotated[int, Field(ge=0, le=limits.CARD_NUMBER)]
    parchment: bool = False
    kept: bool = False
    one_with: CardIds = ()
    choose_side: bool = False
    skull: bool = False
    pile: bool = False
    size: Count = 1
    notice: Words = ""
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=4)]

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
        """Every card that some stage can discover, with its sticker if need be."""
        return list(dict.fromkeys(to for s in self.stages for to in (*s.leads_to, *s.sticker_leads_to)))

    @property
    def printed_numbers(self) -> list[str]:
        return list(dict.fromkeys(to for s in self.stages for to in (*s.leads_to, *s.mentions)))


class Keyword(Record):
    name: Name
    means: Words
    spellings: tuple[Name, ...] = ()  # of a word that effects use, and that is no printed keyword
    secret: bool = False  # listed only once a seen card uses it


class Sticker(Record):
    number: StickerNumber
    name: Name
    gives: Words
    resource: Resource | None = None
    fame: Fame = 0
    tag: Tag = ""
    stays_in_play: bool = False
    write_in: bool = False
    tab: bool = False  # folded over the edge, so its tag holds on every stage
    boxes: Count = 0
    complete: tuple[Step, ...] = ()
    secret: bool = False  # it comes with a later box, and is listed only once a seen card names it
    goes_on: Literal["any card", "its own card", "the box"] = "any card"
