"""The glossary and the stickers. What only undiscovered cards use is left out."""

from string import ascii_lowercase
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.searching import Found, VisibleCards, found
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.keywords import find_keyword, has_keyword, known_keywords
from kl_tracker.cards.query import Query, Term
from kl_tracker.cards.schema import Sticker
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import Sight


class Meaning(TypedDict):
    name: str
    means: str


class Glossary(TypedDict):
    keywords: list[Meaning]


class KeywordView(Meaning, Found):
    """A keyword with the cards that have it."""


class StickerFacts(TypedDict):
    """`fame` is the sticker's own, or what was written on it. Of an unknown one, little else is known."""

    number: str
    name: str
    gives: str
    resource: str | None
    fame: int
    tag: str
    stays_in_play: bool
    write_in: bool


class Stickers(TypedDict):
    stickers: list[StickerFacts]


class Resources(TypedDict):
    resources: list[str]


def glossary(desk: Desk, *, spoilers: bool | None = None) -> Glossary:
    with desk.looking(spoilers=spoilers) as sight:
        known = known_keywords(sight.game.catalogue, VisibleCards(sight))
        return {"keywords": [{"name": k.name, "means": k.means} for k in sorted(known, key=lambda k: k.name)]}


def keyword(desk: Desk, name: str, *, spoilers: bool | None = None) -> KeywordView:
    """An entry with its cards, the held ones first."""
    with desk.looking(spoilers=spoilers) as sight:
        entry = find_keyword(sight.game.catalogue, VisibleCards(sight), name)
        term = Term("keyword", (entry.name,), lambda card: any(has_keyword(s, entry) for s in card.stages))
        result = found(sight, Query([[term]]))
        result["cards"].sort(key=lambda card: not card["held"])
        return {"name": entry.name, "means": entry.means, **result}


def stickers(desk: Desk, *, spoilers: bool | None = None) -> Stickers:
    with desk.looking(spoilers=spoilers) as sight:
        return {"stickers": [sticker_facts(sight.game, sticker.number) for sticker in known_stickers(sight)]}


def resources(desk: Desk) -> Resources:
    """The base game's, and then those of the sets of which a card has been seen."""
    with desk.looking() as sight:
        met = {set_of(card_id) for card_id in sight.ids()}
        added = [
            name for one in sight.game.catalogue.sets.values() if one.id in met for name in one.resources
        ]
        return {"resources": list(dict.fromkeys([*RESOURCES, *added]))}


def known_stickers(sight: Sight) -> list[Sticker]:
    """A secret sticker is known once a discovered card names it or bears it."""
    game, naming = sight.game, sight.game.catalogue.linking("stickers")
    worn = {
        one.number for held in game.cards.values() for wear in held.wear.values() for one in wear.stickers
    }

    def is_met(number: str) -> bool:
        return number in worn or any(game.held(card_id).seen for card_id in naming.get(number, ()))

    known = [
        s for s in game.catalogue.stickers.values() if sight.spoilers or not s.secret or is_met(s.number)
    ]
    return sorted(known, key=lambda sticker: (int(sticker.number.rstrip(ascii_lowercase)), sticker.number))


def sticker_facts(game: Game, number: str, written: int | None = None) -> StickerFacts:
    sticker = game.catalogue.stickers.get(number) or Sticker(number=number, name="", gives="")
    return {
        "number": number,
        "name": sticker.name if written is None else f"{written} fame",
        "gives": sticker.gives,
        "resource": sticker.resource,
        "fame": sticker.fame + (written or 0),
        "tag": sticker.tag,
        "stays_in_play": sticker.stays_in_play,
        "write_in": sticker.write_in,
    }
