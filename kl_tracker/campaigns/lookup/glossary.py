"""Lists the keywords, stickers and resources, leaving out those that only undiscovered cards use."""

from string import ascii_lowercase
from typing import TypedDict

from kl_tracker.campaigns.lookup.card_search import SearchResult, VisibleCards, run_query
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.keywords import find_keyword, has_keyword, known_keywords
from kl_tracker.cards.query import Query, Term
from kl_tracker.cards.schema import Keyword, Sticker
from kl_tracker.rules.state.spoilers import SpoilerFilter


class KeywordMeaning(TypedDict):
    """Holds a keyword's name and meaning."""

    name: str
    means: str


class Glossary(TypedDict):
    """Lists the keywords that the player may know."""

    keywords: list[KeywordMeaning]


class KeywordView(KeywordMeaning, SearchResult):
    """Describes a keyword and the cards that have it. `notes` are its further rules and its icons."""

    notes: list[str]


class StickerFacts(TypedDict):
    """Describes a sticker. `fame` includes any that the player wrote on it."""

    number: str
    name: str
    gives: str
    resource: str | None
    fame: int
    tag: str
    stays_in_play: bool
    write_in: bool


class Stickers(TypedDict):
    """Lists the stickers that the player may know."""

    stickers: list[StickerFacts]


class Resources(TypedDict):
    """Lists the resources that the player may know."""

    resources: list[str]


def glossary(tracker: Tracker, *, spoilers: bool | None = None) -> Glossary:
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        known = known_keywords(spoiler_filter.game.catalogue, VisibleCards(spoiler_filter))
        return {
            "keywords": [
                {"name": entry.name, "means": spoiler_filter.render(entry.means)}
                for entry in sorted(known, key=lambda entry: entry.name)
            ]
        }


def keyword(tracker: Tracker, name: str, *, spoilers: bool | None = None) -> KeywordView:
    """Returns a keyword with the cards that have it, the held ones first."""
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        entry = find_keyword(spoiler_filter.game.catalogue, VisibleCards(spoiler_filter), name)
        term = Term("keyword", (entry.name,), lambda card: any(has_keyword(s, entry) for s in card.stages))
        result = run_query(spoiler_filter, Query([[term]]))
        result["cards"].sort(key=lambda card: not card["held"])
        means, notes = spoiler_filter.render(entry.means), notes_on(spoiler_filter, entry)
        return {"name": entry.name, "means": means, "notes": notes, **result}


def notes_on(spoiler_filter: SpoilerFilter, entry: Keyword) -> list[str]:
    """Returns a keyword's further rules and icon descriptions, except those that mention a hidden card."""
    texts = (*entry.notes, *entry.icons.values())
    return [spoiler_filter.render(text) for text in texts if not spoiler_filter.hides(text)]


def stickers(tracker: Tracker, *, spoilers: bool | None = None) -> Stickers:
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        known = known_stickers(spoiler_filter)
        return {"stickers": [sticker_facts(spoiler_filter, sticker.number) for sticker in known]}


def resources(tracker: Tracker) -> Resources:
    """Returns the base game's resources, and then those of the sets of which a card has been seen."""
    with tracker.open_for_lookup() as spoiler_filter:
        seen_sets = {set_of(card_id) for card_id in spoiler_filter.ids()}
        added = [
            name
            for one in spoiler_filter.game.catalogue.sets.values()
            if one.id in seen_sets
            for name in spoiler_filter.resources_of(one)
        ]
        return {"resources": list(dict.fromkeys([*RESOURCES, *added]))}


def known_stickers(spoiler_filter: SpoilerFilter) -> list[Sticker]:
    """Returns the stickers by number. A secret one is known once a discovered card names or bears it."""
    game, cards_by_sticker = spoiler_filter.game, spoiler_filter.game.catalogue.cards_by("stickers")
    in_use = {
        one.number
        for state in game.cards.values()
        for markings in state.markings.values()
        for one in markings.stickers
    }

    def has_appeared(number: str) -> bool:
        named_by = cards_by_sticker.get(number, ())
        return number in in_use or any(game.state_of(card_id).seen for card_id in named_by)

    known = [
        sticker
        for sticker in game.catalogue.stickers.values()
        if spoiler_filter.spoilers or not sticker.secret or has_appeared(sticker.number)
    ]
    return sorted(
        known, key=lambda sticker: (int(sticker.number.rstrip(ascii_lowercase) or 0), sticker.number)
    )


def sticker_facts(spoiler_filter: SpoilerFilter, number: str, written: int | None = None) -> StickerFacts:
    """Describes the sticker with that number. `written` is any fame that the player wrote on it."""
    sticker = spoiler_filter.game.catalogue.stickers.get(number) or Sticker(number=number, name="", gives="")
    return {
        "number": number,
        "name": sticker.name if written is None else f"{written} fame",
        "gives": spoiler_filter.render(sticker.gives),
        "resource": sticker.resource,
        "fame": sticker.fame + (written or 0),
        "tag": sticker.tag,
        "stays_in_play": sticker.stays_in_play,
        "write_in": sticker.write_in,
    }
