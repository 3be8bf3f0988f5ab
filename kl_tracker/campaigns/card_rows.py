"""Converts a card into a row of plain data, for the commands and screens that list cards."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.cards.fields import Resource
from kl_tracker.cards.ids import set_of
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES
from kl_tracker.rules.state.spoilers import SpoilerFilter


class CardSummary(TypedDict):
    """Identifies a card and its kind. `number` is the shortest spelling that names it in a command."""

    id: str
    number: str
    name: str
    stage: int
    tags: list[str]
    permanent: bool
    negative: bool


class CardRow(CardSummary):
    """Describes a card's face-up stage, with the stickers and marks that the player has put on it.

    `production` has the options as amounts, and `produces` has them in words. `stowed` means that a fleet
    card waits in the box for now. `active` means that it is among the cards being played: the fleet during a
    voyage, and otherwise the kingdom. `idle` is `tormented` or `blocked` while the card can do nothing.
    """

    place: str
    stowed: bool
    active: bool
    idle: str
    production: list[dict[Resource, int]]
    produces: str
    stickers: list[str]
    marks: int
    marked: str
    fame: int
    note: str


def card_summary(spoiler_filter: SpoilerFilter, face: Face) -> CardSummary:
    return {
        "id": face.id,
        "number": spoiler_filter.number(face.id),
        "name": face.name,
        "stage": face.stage.stage,
        "tags": list(face.tags),
        "permanent": face.stage.permanent,
        "negative": face.stage.negative,
    }


def card_row(spoiler_filter: SpoilerFilter, face: Face, among: Sequence[Face]) -> CardRow:
    """Returns a card's row. `among` are the cards that its fame may count."""
    return {
        **card_summary(spoiler_filter, face),
        "place": "fleet" if face.state.place in FLEET_PLACES else face.state.place,
        "stowed": face.state.place == "stowed",
        "active": face.state.place == spoiler_filter.game.active_place,
        "idle": face.idle_state,
        "production": list(face.production),
        "produces": face.production_in_words(),
        "stickers": face.sticker_numbers,
        "marks": face.marks,
        "marked": _marks_in_short(face),
        "fame": fame.worth(face, among, purged=face.state.place == "purged"),
        "note": face.state.note,
    }


def set_name_of(game: Game, card_id: str) -> str:
    """Returns the name of a card's set, or "" if it is of no known set, as a card that the player added."""
    card_set = game.catalogue.sets.get(set_of(card_id))
    return card_set.name if card_set else ""


def _marks_in_short(face: Face) -> str:
    """Returns a card's marks as text: `3/8` for its check boxes, and `x12` for a tally."""
    words = []
    if face.stage.tracks:
        words.append(f"{len(face.markings.boxes)}/{face.stage.box_count}")
    if face.markings.tally:
        words.append(f"x{face.markings.tally}")
    return " ".join(words)
