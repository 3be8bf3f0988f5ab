"""A card as a row of plain data, for the use cases that list cards."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.results import Said, said
from kl_tracker.cards.fields import Resource
from kl_tracker.offers import offer
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.rules.state.spoilers import Sight


class Named(TypedDict):
    """`number` is the shortest spelling that names the card in a command."""

    id: str
    number: str
    name: str
    stage: int
    tags: list[str]
    permanent: bool
    negative: bool


class CardRow(Named):
    """A card as it lies. `production` has the choices as amounts, `produces` the same in words."""

    place: str
    stowed: bool
    active: bool
    production: list[dict[Resource, int]]
    produces: str
    stickers: list[str]
    marks: int
    marked: str
    fame: int
    note: str


def named(sight: Sight, face: Face) -> Named:
    return {
        "id": face.id,
        "number": sight.number(face.id),
        "name": face.name,
        "stage": face.stage.stage,
        "tags": list(face.tags),
        "permanent": face.stage.permanent,
        "negative": face.stage.negative,
    }


def card_row(sight: Sight, face: Face, among: Sequence[Face]) -> CardRow:
    return {
        **named(sight, face),
        "place": "fleet" if face.held.place in ABROAD else face.held.place,
        "stowed": face.held.place == "stowed",
        "active": face.held.place == sight.game.active_place,
        "production": list(face.production),
        "produces": face.production_in_words(),
        "stickers": face.sticker_numbers,
        "marks": face.marks,
        "marked": _marked(face),
        "fame": fame.worth(face, among, purged=face.held.place == "purged"),
        "note": face.held.note,
    }


def _marked(face: Face) -> str:
    """Marks in short: `3/8` for boxes, `x12` for a tally."""
    words = []
    if face.stage.tracks:
        words.append(f"{len(face.wear.boxes)}/{face.stage.box_count}")
    if face.wear.tally:
        words.append(f"x{face.wear.tally}")
    return " ".join(words)


def kingdom_warning(game: Game) -> str:
    """What to say beside a score while the player has not said what kingdom they bring."""
    if piles.kingdom_unknown(game):
        return "This may be incomplete: the kingdom that you brought is not tracked."
    return ""


def doubts(sight: Sight) -> list[Said]:
    """Why the score may not be that of the table."""
    lines = []
    if warning := kingdom_warning(sight.game):
        lines.append(said("warning", warning, offer("enter it", "type")))
    if unsure := prints.unsure(sight.game):
        which = sight.label(unsure[0].id) if len(unsure) == 1 else f"{len(unsure)} of your cards"
        text = f"The base game has two prints, which differ on {which}."
        lines.append(
            said(
                "warning",
                text,
                offer("say that yours is the first", "printing", name="first"),
                offer("say the later", "printing", name="later"),
            )
        )
    return lines


def pile_doubts(game: Game) -> list[Said]:
    """What to say beside a total that a pile is part of."""
    if not piles.in_doubt(game):
        return []
    text = "This total may be incomplete: untracked cards count as you last gave them."
    return [said("warning", text, offer("name them", "type"))]


def untracked_warning(game: Game, missing: str) -> str:
    """What to say beside advice while active cards are not tracked; `missing` tells what that leaves out."""
    if pile := piles.pile_in(game, game.active_place):
        return f"{pile.card.size if pile.card.size > 1 else 'Some'} cards are not tracked. {missing}"
    return "" if game.on_voyage else kingdom_warning(game)
