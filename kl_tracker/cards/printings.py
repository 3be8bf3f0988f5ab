"""What a later printing of a set changes."""

from typing import Literal

from pydantic import Field

from kl_tracker.cards.fields import CardId, Fame, Name, Record, StageNumber, Tag, Words
from kl_tracker.cards.schema import Card, Effect, FameRule, Production, Stage, Upgrade

Printing = Literal["1.0", "1.1"]
NUMBERED_PRINTINGS: tuple[Printing, ...] = ("1.0", "1.1")  # those of a set that names no others


class ChangedFacts(Record):
    """What is None stands as in the earlier printing."""

    fame: Fame | None = None
    fame_rule: FameRule | None = None
    tags: tuple[Tag, ...] | None = None
    produces: Production | None = None
    upgrades: tuple[Upgrade, ...] | None = None


class PrintChange(Record):
    """What a printing changes. `summary` spoils nothing; `detail` is shown with a discovered card only.

    `was` and `now` are what a player looks for on the card, to tell which print it is.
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
    facts: ChangedFacts = ChangedFacts()
    was: Words = ""
    now: Words = ""
    caps_production: bool = False

    def laid_over(self, card: Card) -> Card:
        stages = tuple(self._changed(stage) if stage.stage == self.stage else stage for stage in card.stages)
        return card.model_copy(update={"stages": stages, "skull": card.skull or self.skull})

    def _changed(self, stage: Stage) -> Stage:
        effects = [self.effects.get(at, was) for at, was in enumerate(stage.effects, 1)]
        for at, does in self.wording.items():
            effects[at - 1] = effects[at - 1].model_copy(update={"does": does})
        facts = {fact: value for fact, value in self.facts if value is not None}
        return stage.model_copy(update={**facts, "effects": tuple(effects)})
