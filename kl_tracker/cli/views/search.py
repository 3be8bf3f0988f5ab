"""Draws the cards that a search has found."""

from collections.abc import Callable

from kl_tracker.campaigns.lookup.card_search import FoundCard, SearchResult
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import hidden_cards_note
from kl_tracker.cli.views.tables import Cell, draw_table
from kl_tracker.text import plural


def draw_found(view: SearchResult) -> None:
    draw_cards(view, lambda card: " / ".join(card["titles"]))


def draw_cards(view: SearchResult, title_of: Callable[[FoundCard], str]) -> None:
    rows: list[list[Cell]] = []
    for card in view["cards"]:
        place = "" if card["place"] == "box" else card["place"].replace("_", " ")
        rows.append([card["number"], title_of(card), (place, "dim")])
    draw_table(rows, right=[0], fixed=[2])
    summary = f"{plural(len(view['cards']), 'card')}."
    if view["hidden"]:
        summary += f" {hidden_cards_note(view['hidden'])}"
    elif view["unsearched"]:
        summary += " Undiscovered cards were not searched; --spoilers includes them."
    screen.say(summary, "dim")
