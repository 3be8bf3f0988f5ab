"""Lists a campaign's expansions, the cards waiting in its main box, and the printings of its sets.

After the base game, a kingdom plays a limited number of expansions, each of which takes one or more slots
(`places`). A `box` is a product that holds a set of cards. The main box is the base game's, and undiscovered
cards of finished expansions wait there.
"""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_rows import set_name_of
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.card_sets import SCORE_PATH_SPACES, Expansion
from kl_tracker.cards.ids import set_of
from kl_tracker.offers import Offer
from kl_tracker.rules.player import swapping
from kl_tracker.rules.state import expansions as expansion_rules
from kl_tracker.rules.state.game import Game

ExpansionState = Literal["played", "playing", "offered", "not_owned", "out_of_reach"]


class ExpansionRow(TypedDict):
    """Describes an expansion and its state. `score` is its entry on the score path, if known."""

    id: str
    name: str
    box: str
    state: ExpansionState
    places: int
    rounds: int | None
    score: int | None


class BoxRow(TypedDict):
    """Describes a boxed set of cards. `printings` is empty if it has only one."""

    id: str
    name: str
    owned: bool
    printing: str | None
    printings: list[str]


class LeadingCard(TypedDict):
    """Names an owned card that can lead to the discovery of a waiting card."""

    id: str
    label: str


class WaitingCard(TypedDict):
    """Describes an undiscovered card in the main box, with the cards that lead to it."""

    id: str
    box: str
    led_from: list[LeadingCard]


class Expansions(TypedDict):
    """Lists the expansions and sets. `swaps` offer to replace cards that the player added with known ones."""

    playing: str | None
    places_used: int
    places: int
    expansions: list[ExpansionRow]
    boxes: list[BoxRow]
    swaps: list[Offer]


class MainBox(TypedDict):
    """Lists the undiscovered cards that wait in the main box."""

    cards: list[WaitingCard]


def expansions(tracker: Tracker) -> Expansions:
    """Lists the expansions of the current campaign, or of a new one if there is none."""
    with tracker.open_for_lookup() as spoiler_filter:
        game = spoiler_filter.game
        unplayed = [one for one in game.expansions.values() if one.id not in game.progress.played]
        listed = [one for one in (*game.played, *unplayed) if one.phase != "base"]
        return {
            "playing": game.playing.name if game.playing else None,
            "places_used": game.score_spaces_used,
            "places": SCORE_PATH_SPACES,
            "expansions": [_expansion_row(game, expansion) for expansion in listed],
            "boxes": [
                {
                    "id": card_set.id,
                    "name": card_set.name,
                    "owned": expansion_rules.owns_box(game, card_set.id),
                    "printing": game.likely_printing(card_set.id) if card_set.printings else None,
                    "printings": list(card_set.printings),
                }
                for card_set in game.catalogue.sets.values()
                if not card_set.own  # a set that the player has written has no box
            ],
            "swaps": swapping.offers(game),
        }


def main_box(tracker: Tracker) -> MainBox:
    """Lists the cards that wait in the main box, by number alone, since they are undiscovered."""
    with tracker.open_campaign() as opened:
        cards: list[WaitingCard] = [
            {
                "id": card_id,
                "box": set_name_of(opened.game, card_id) or set_of(card_id),
                "led_from": [{"id": one.id, "label": opened.spoiler_filter.label(one.id)} for one in faces],
            }
            for card_id, faces in expansion_rules.waiting_in_main_box(opened.game).items()
        ]
        return {"cards": cards}


def _expansion_row(game: Game, expansion: Expansion) -> ExpansionRow:
    box, entry = game.catalogue.sets.get(expansion.set), expansion_rules.score_entry(game, expansion)
    return {
        "id": expansion.id,
        "name": expansion.name,
        "box": box.name if box else "",
        "state": _state(game, expansion),
        "places": expansion.places,
        "rounds": expansion.rounds,
        "score": entry.fame if entry else None,
    }


def _state(game: Game, expansion: Expansion) -> ExpansionState:
    if expansion.id in game.progress.played:
        return "played"
    if expansion is game.playing:
        return "playing"
    if not expansion_rules.owns_box(game, expansion.set):
        return "not_owned"
    return "out_of_reach" if expansion_rules.why_not_playable(game, expansion) else "offered"
