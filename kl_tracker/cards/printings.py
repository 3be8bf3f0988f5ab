"""Describes how a later printing of a set differs from the first."""

from typing import Literal

from pydantic import Field

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.fields import CardId, Fame, Name, Record, StageNumber, Tag, Words
from kl_tracker.cards.schema import Card, Effect, Production, Stage, Upgrade, Watch
from kl_tracker.cards.steps import Step
from kl_tracker.cards.tracks import Track

Printing = Literal["1.0", "1.1"]
NUMBERED_PRINTINGS: tuple[Printing, ...] = ("1.0", "1.1")  # those of a set that names no others


class ChangedFacts(Record):
    """Holds the facts that a printing replaces. One that is None stays as it was."""

    fame: Fame | None = None
    fame_rule: FameRule | None = None
    tags: tuple[Tag, ...] | None = None
    produces: Production | None = None
    upgrades: tuple[Upgrade, ...] | None = None
    stays_in_play: bool | None = None
    equip: tuple[Tag, ...] | None = None
    equipped_produces: Production | None = None
    tracks: tuple[Track, ...] | None = None
    shields: Watch | None = None
    defeat: tuple[Step, ...] | None = None
    rulings: tuple[Words, ...] | None = None


class PrintChange(Record):
    """Describes one difference of a later printing.

    `summary` spoils nothing, while `detail` is shown with a discovered card only. `was` and `now` are what a
    player looks for on the card, to tell which print it is.
    """

    printing: Name
    summary: Words
    set: Name = ""
    detail: Words = ""
    cards: tuple[CardId, ...] = ()
    skull: bool = False
    stage: StageNumber | None = None
    effects: dict[int, Effect] = Field(default_factory=dict)
    wording: dict[int, Words] = Field(default_factory=dict)
    printed_titles: tuple[Name, ...] = ()  # the titles of other cards that its `effects` newly print
    facts: ChangedFacts = ChangedFacts()
    was: Words = ""
    now: Words = ""
    caps_production: bool = False

    def laid_over(self, card: Card) -> Card:
        stages = tuple(self._changed(stage) if stage.stage == self.stage else stage for stage in card.stages)
        return card.model_copy(update={"stages": stages, "skull": card.skull or self.skull})

    def _changed(self, stage: Stage) -> Stage:
        """Returns the stage with this change's effects, wording and facts applied."""
        effects = list((dict(enumerate(stage.effects, 1)) | self.effects).values())
        for at, does in self.wording.items():
            effects[at - 1] = effects[at - 1].model_copy(update={"does": does})
        facts = {fact: value for fact, value in self.facts if value is not None}
        return stage.model_copy(update={**facts, "effects": tuple(effects)})
