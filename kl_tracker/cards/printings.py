"""What a later printing of a set changes."""

from typing import Literal

from pydantic import Field

from kl_tracker.cards.fields import CardId, Record, StageNumber, Words
from kl_tracker.cards.schema import Effect

Printing = Literal["1.0", "1.1"]


class PrintChange(Record):
    """What a printing changes. `summary` spoils nothing; `detail` is shown with a discovered card only."""

    printing: Printing
    summary: Words
    detail: Words = ""
    cards: tuple[CardId, ...] = ()
    skull: bool = False
    stage: StageNumber | None = None
    effects: dict[int, Effect] = Field(default_factory=dict)
