"""Finds a card from the first digits or letters that a player types in the page's search box."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.kingdom.card_list import ListedCard, list_cards, sort_order
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.ids import OWN, CardNumber
from kl_tracker.cards.query_words import fold_accents, split_line
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.text import singulars


class Match(ListedCard):
    """Describes a matching card. `other_title` is set if it was found by the title of another stage."""

    held: bool
    exact: bool
    other_title: str


class Matches(TypedDict):
    """Holds the matching cards. If there are none, `problem` may say why the text is not a valid query."""

    cards: list[Match]
    problem: str


class AbsentCard(TypedDict):
    """Describes a card that a search cannot list, since it is still in the game box or was never seen."""

    id: str
    place: str
    discoverable: bool


def find(tracker: Tracker, text: str, sort: str = "") -> Matches:
    """Returns the cards that match a search text: the likeliest first, or else in the order of `sort`.

    A number finds that card, even if destroyed, and then the owned cards whose number starts with it. Other
    text matches current titles, then the titles of other stages, then tags and notes. If nothing matches, the
    text is run as a query.
    """
    rows = list_cards(tracker, with_removed=True)["cards"]
    if not _normalised(text):
        return {"cards": [_match(row) for row in rows if row["place"] in OWNED], "problem": ""}
    try:
        cards = _matching(tracker, rows, text)
    except Malformed as error:
        return {"cards": [], "problem": str(error)}
    if sort:
        order = sort_order(sort)
        cards.sort(key=lambda card: (not card["exact"], not card["held"], order(card)))
    return {"cards": cards, "problem": ""}


def _matching(tracker: Tracker, rows: Sequence[ListedCard], text: str) -> list[Match]:
    """Reads the text as a card with its stage (`9:2`), as a number, as words, or else as a query."""
    with tracker.open_for_lookup() as spoiler_filter:
        game, card_ids = spoiler_filter.game, [row["id"] for row in rows]
        ref = card_refs.parse(game, text)
        with_stage = card_refs.resolve(game, ref, card_ids) if ref.names_a_stage else ()
        ids_with_stage = {card.id for card in with_stage}
    if ids_with_stage:
        return _by_number([row for row in rows if row["id"] in ids_with_stage], ref.numbers)
    if ref.numbers and not ref.names_a_stage:
        return _by_number(rows, ref.numbers)
    if matches := _by_words(rows, _normalised(text)):
        return matches
    return [_match(row) for row in list_cards(tracker, split_line(text))["cards"]]


def absent_cards(tracker: Tracker, number: int) -> list[AbsentCard]:
    """Returns the absent cards with that number: in the set being played, and any that has left its box."""
    with tracker.open_campaign() as opened:
        game, found = opened.game, []
        for card_set in game.catalogue.sets:
            card_id = f"{card_set}:{number}"
            place = game.state_of(card_id).place
            discoverable = place == "main_box" or (place == "box" and card_set == game.progress.set)
            unseen = place != "box" and not opened.spoiler_filter.sees(card_id)
            if card_id in game.catalogue.cards and (discoverable or unseen):
                found.append(AbsentCard(id=card_id, place=place, discoverable=discoverable))
        return found


def _normalised(text: str) -> str:
    """Normalises a text and drops its apostrophes, which are awkward to type on a phone."""
    return fold_accents(text).replace("'", "").replace("’", "")


def _by_number(rows: Sequence[ListedCard], typed_numbers: Sequence[CardNumber]) -> list[Match]:
    """Returns the cards with those numbers. For a single number, owned cards that begin with it follow."""
    numbers, card_set = {one.number for one in typed_numbers}, typed_numbers[0].set
    rows = [row for row in rows if card_set in (None, row["set"])]
    exact = [_match(row, exact=True) for row in rows if row["printed_number"] in numbers]
    exact.sort(key=lambda card: (not card["held"], card["set"] == OWN))  # an added card shows no such number
    if len(numbers) > 1:
        return exact
    by_prefix = [
        _match(row)
        for row in rows
        if row["place"] in OWNED
        and row["printed_number"] not in numbers
        and str(row["printed_number"]).startswith(str(typed_numbers[0].number))
    ]
    return exact + sorted(by_prefix, key=lambda card: card["printed_number"])


def _by_words(rows: Sequence[ListedCard], words: str) -> list[Match]:
    """Returns the cards whose title, other titles, tags or note match the words, in that order."""
    singular_forms = [singular for singular in singulars(words) if singular]

    def fits(label: str) -> bool:
        """Tells whether a word of the label starts with the typed words, or equals their singular."""
        padded = f" {_normalised(label)} "
        return f" {words}" in padded or any(f" {singular} " in padded for singular in singular_forms)

    by_title, by_other_title, by_tag_or_note = [], [], []
    for row in rows:
        if fits(row["name"]):
            by_title.append(_match(row, exact=words == _normalised(row["name"])))
        elif title := next(filter(fits, row["titles"]), ""):
            by_other_title.append(_match(row, other_title=title))
        elif row["place"] in OWNED and any(map(fits, [*row["tags"], row["note"]])):
            by_tag_or_note.append(_match(row))
    by_title.sort(key=lambda card: not card["exact"])
    return sorted([*by_title, *by_other_title, *by_tag_or_note], key=lambda card: not card["held"])


def _match(row: ListedCard, *, exact: bool = False, other_title: str = "") -> Match:
    return {**row, "held": row["place"] in OWNED, "exact": exact, "other_title": other_title}
