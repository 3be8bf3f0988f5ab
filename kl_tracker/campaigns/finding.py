"""Finding the card in one's hand from its first digits or letters, as they are typed."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.listing import ListedCard, listed
from kl_tracker.cards.ids import OWN, Written, read_numbers
from kl_tracker.cards.query_words import plain, split_line
from kl_tracker.errors import Malformed
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.text import singulars


class Match(ListedCard):
    """`other_title` is the title of another stage, if the card was found by that."""

    held: bool
    exact: bool
    other_title: str


class Matches(TypedDict):
    """`problem` says why the text is no query, if nothing else was found by it."""

    cards: list[Match]
    problem: str


def find(desk: Desk, text: str) -> Matches:
    """The cards that a search box means, the likeliest first.

    A number finds that card, even a destroyed one, and then the held cards whose numbers begin so. Other text
    finds present titles, then the titles of other stages, then tags and notes; and if none of those fits,
    whatever it matches as a query.
    """
    rows, words = listed(desk, gone=True)["cards"], plain(text)
    if not words:
        return {"cards": [_match(row) for row in rows if row["place"] in OWNED], "problem": ""}
    try:
        if written := read_numbers(text, {row["set"] for row in rows}):
            cards = _by_number(rows, written)
        else:
            cards = _by_label(rows, words) or list(map(_match, listed(desk, split_line(text))["cards"]))
    except Malformed as error:
        return {"cards": [], "problem": str(error)}
    return {"cards": cards, "problem": ""}


def _by_number(rows: Sequence[ListedCard], written: Sequence[Written]) -> list[Match]:
    numbers, card_set = {one.number for one in written}, written[0].set
    rows = [row for row in rows if card_set in (None, row["set"])]
    exact = [_match(row, exact=True) for row in rows if row["printed_number"] in numbers]
    exact.sort(key=lambda card: (not card["held"], card["set"] == OWN))  # an added card shows no such number
    if len(numbers) > 1:
        return exact
    longer = [
        _match(row)
        for row in rows
        if row["place"] in OWNED
        and row["printed_number"] not in numbers
        and str(row["printed_number"]).startswith(str(written[0].number))
    ]
    return exact + sorted(longer, key=lambda card: card["printed_number"])


def _by_label(rows: Sequence[ListedCard], words: str) -> list[Match]:
    forms = [form for form in singulars(words) if form]

    def fits(label: str) -> bool:
        """At a word's beginning; a singular only as a whole word."""
        padded = f" {plain(label)} "
        return f" {words}" in padded or any(f" {form} " in padded for form in forms)

    now, once, labelled = [], [], []
    for row in rows:
        if fits(row["name"]):
            now.append(_match(row, exact=words == plain(row["name"])))
        elif title := next(filter(fits, row["titles"]), ""):
            once.append(_match(row, other_title=title))
        elif row["place"] in OWNED and any(map(fits, [*row["tags"], row["note"]])):
            labelled.append(_match(row))
    now.sort(key=lambda card: not card["exact"])
    return sorted([*now, *once, *labelled], key=lambda card: not card["held"])


def _match(row: ListedCard, *, exact: bool = False, other_title: str = "") -> Match:
    return {**row, "held": row["place"] in OWNED, "exact": exact, "other_title": other_title}
