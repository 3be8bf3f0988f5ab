"""Defines the options that the player gives with a file to import."""

from dataclasses import dataclass

from kl_tracker.cards.printings import Printing


@dataclass(frozen=True)
class ImportOptions:
    """Holds the options of `kl new --from` and `kl import`."""

    printing: Printing | None = None  # the edition of the Distant Lands cards
    base: bool = False  # whether the campaign is still in the base game
    base_printing: str | None = None
    expansion: str | None = None  # the one that is played or comes next; "" means between two
    round: int = 0
    campaign: str = ""  # which one to read from a file that holds several
