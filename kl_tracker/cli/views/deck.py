"""Draws the totals of the deck, and a preview of the fleet: the cards that would sail in Distant Lands.

A goal is a card whose fame counts other cards. A track is a row of tick boxes on a card, and a cargo is a
track that holds resources for the voyage.
"""

from collections.abc import Sequence

from kl_tracker.campaigns.advice.deck_summary import (
    CountChangeRow,
    Deck,
    FleetPreview,
    GoalRow,
    Sums,
    TrackRow,
)
from kl_tracker.campaigns.card_rows import CardRow, CardSummary
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import card_label, colour, draw_warning
from kl_tracker.cli.views.tables import Cell, Fact, draw_facts, draw_table, headings
from kl_tracker.cli.wording import command
from kl_tracker.text import format_amounts, plural

_MAX_UPGRADES_LISTED = 6


def draw_deck(view: Deck) -> None:
    draw_facts(
        [
            *_total_facts(view, "Fleet" if view["place"] == "fleet" else "Deck"),
            ("Goals", "\n".join(map(_goal_text, view["goals"])), ""),
            ("Tracks", ", ".join(_track_text(row) for row in view["tracks"] if row["left"]), ""),
            ("Cargo", ", ".join(map(_cargo_text, view["cargo"])), ""),
        ]
    )
    draw_warning(view["warning"])


def draw_fleet(view: FleetPreview) -> None:
    lacks_ships = view["ships"] < view["ships_needed"]
    fame = str(view["fame"])
    if view["fame_change"]:
        fame += f"; with the fleet away, goals change the score by {view['fame_change']:+}"
    crew = f"{len(view['crew'])} of {view['room']} places. {_labels(view['crew'])}".strip()
    size_fact, production_fact, _ = _total_facts(view, "Fleet")
    draw_facts(
        [
            ("Ships", f"{view['ships']} of the {view['ships_needed']} needed", "red" if lacks_ships else ""),
            ("Sailing", _labels(view["going"]) or "nothing yet", "cyan"),
            ("Crew", crew, "yellow"),
            size_fact,
            production_fact,
            ("Cargo", ", ".join(map(_cargo_text, view["cargo"])), ""),
            ("Fame", fame, ""),
        ]
    )
    if view["persons"] and len(view["crew"]) < view["room"]:
        rows = [headings("No.", "Could sail too", "Produces", "Fame"), *map(_person_row, view["persons"])]
        draw_table(rows, right=[0, 3])
        example = command(f"fleet {view['persons'][0]['number']}")
        screen.say(f"To try a crew, name its persons, as in {example}.", "dim")
    draw_warning(view["warning"])


def _total_facts(view: Sums, title: str) -> list[Fact]:
    size = plural(view["cards"], "card")
    if view["permanent"]:
        size += f", and {view['permanent']} permanent"
    if view["negative"]:
        size += f"; {view['negative']} negative"
    produces = format_amounts(view["production"]) or "nothing"
    if view["choosing"]:
        choosing = plural(view["choosing"], "card")
        produces += f"\n{choosing} with a choice: up to {format_amounts(view['by_choice'])}"
    tags = ", ".join(f"{count} {tag}" for tag, count in view["tags"].items())
    return [(title, size, "bold"), ("Produces", produces, ""), ("Tags", tags, "")]


def _goal_text(goal: GoalRow) -> str:
    changes = ", ".join(_count_change_text(change) for change in (goal["gain"], goal["loss"]) if change)
    text = f"{card_label(goal)}: {goal['fame']} fame, by {goal['rule']}. Counts {goal['counted']}"
    text += f"; {changes}." if changes else "."
    if cards := goal["upgradable"]:
        listed, unlisted = cards[:_MAX_UPGRADES_LISTED], cards[_MAX_UPGRADES_LISTED:]
        remainder = f" and {len(unlisted)} more" if unlisted else ""
        text += f" Upgrade {', '.join(card['number'] for card in listed)}{remainder}."
    return text


def _count_change_text(change: CountChangeRow) -> str:
    return f"{abs(change['by'])} {'more' if change['by'] > 0 else 'fewer'} is {change['fame']:+}"


def _track_text(row: TrackRow) -> str:
    text = " ".join(filter(None, [card_label(row), row["track"], f"{row['left']} of {row['boxes']} left"]))
    return f"{text} for {row['fame_left']:+}" if row["fame_left"] else text


def _cargo_text(row: TrackRow) -> str:
    """Returns what a cargo holds. Before sailing a mark loads a resource, and afterwards it takes one out."""
    contents = f"{row['left']} left" if row["next_gain"] else f"{row['marked']} loaded"
    return f"{card_label(row)} {contents}"


def _person_row(card: CardRow) -> list[Cell]:
    return [card["number"], (card["name"], colour(card)), card["produces"], str(card["fame"] or "")]


def _labels(cards: Sequence[CardSummary]) -> str:
    return ", ".join(map(card_label, cards))
