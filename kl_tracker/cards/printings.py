"""Describes the changes that the publisher made to some cards when it reprinted a set."""

from typing import Literal

from pydantic import Field

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.fields import CardId, Fame, Name, Record, StageNumber, Tag, Words
from kl_tracker.cards.schema import Card, Effect, LossTrigger, Production, Stage, Upgrade
from kl_tracker.cards.steps import Step
from kl_tracker.cards.tracks import Track

Printing = Literal["1.0", "1.1"]
NUMBERED_PRINTINGS: tuple[Printing, ...] = ("1.0", "1.1")  # the default for a set that lists none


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
    shields: LossTrigger | None = None
    defeat: tuple[Step, ...] | None = None
    rulings: tuple[Words, ...] | None = None


class PrintChange(Record):
    """Describes one difference between a later printing and the one before it.

    `summary` is shown to everyone, and `detail` only to a player who has discovered the card. `was` and `now`
    say what to look for on the real card to tell which printing it is.
    """

    printing: Name
    summary: Words
    set: Name = ""
    detail: Words = ""
    cards: tuple[CardId, ...] = ()
    skull: bool = False  # the cards gain a skull icon
    stage: StageNumber | None = None
    effects: dict[int, Effect] = Field(default_factory=dict)  # new or replaced effects, numbered from 1
    wording: dict[int, Words] = Field(default_factory=dict)  # new texts of effects that work as before
    printed_titles: tuple[Name, ...] = ()  # the titles of other cards that its `effects` newly print
    facts: ChangedFacts = ChangedFacts()
    was: Words = ""
    now: Words = ""
    caps_production: bool = False  # it brings in the limit of 9 on a card's production

    def apply_to(self, card: Card) -> Card:
        """Returns a copy of the card with this change applied."""
        stages = tuple(
            self._apply_to_stage(stage) if stage.stage == self.stage else stage for stage in card.stages
        )
        return card.model_copy(update={"stages": stages, "skull": card.skull or self.skull})

    def _apply_to_stage(self, stage: Stage) -> Stage:
        """Returns the stage with this change's effects, wording and facts applied."""
        effects = list((dict(enumerate(stage.effects, 1)) | self.effects).values())
        for number, text in self.wording.items():
            effects[number - 1] = effects[number - 1].model_copy(update={"does": text})
        facts = {fact: value for fact, value in self.facts if value is not None}
        return stage.model_copy(update={**facts, "effects": tuple(effects)})
