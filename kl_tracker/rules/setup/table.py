"""Places the cards of a game that has not been tracked so far, and infers its progress.

Cards are discovered from a box in the order of their numbers, so the number on top of the box shows how far
play has come.
"""

from kl_tracker.cards.ids import DEFAULT_SET, number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import notation, piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import FLEET_PLACES, Place
from kl_tracker.text import fold, quoted


def place_card(play: Play, card_id: str, place: Place, stage: int | None = None) -> Face:
    """Puts a card in a place and marks it as discovered, without checking the rules."""
    if not play.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number and the set.")
    if stage is not None:
        play.check_stage(card_id, stage)
    return play.update_card(card_id, place=place, seen=True, stage=stage or play.state_of(card_id).stage)


def place_from_notation(play: Play, text: str, place: Place, default_set: str = DEFAULT_SET) -> list[str]:
    """Places the cards of a line such as `66 83:3 21x7 fk:74:2+8` without asking, and returns their ids."""
    placed: list[str] = []
    for item in notation.split_items(text, play.sets) if fold(text) != "none" else []:
        typed = notation.parse_item(play, item)
        if typed.letters or not typed.cards:
            raise Malformed(f"{quoted(item)} is not a card. Give a number, as in 83 or 83:3.")
        for number in typed.cards:
            if (card_id := number.id(default_set)) in placed:
                raise Malformed(f"Card {card_id} is given twice. Give it once.")
            notation.apply_typed(play, place_card(play, card_id, place, number.stage).id, typed)
            placed.append(card_id)
    return placed


def infer_progress(play: Play, next_card: str | None = None) -> None:
    """Infers the phase, and the top card of the box unless it is given, from the cards that are placed."""
    play.update_progress(kingdom_told=True)
    if next_card:
        _set_top_of_box(play, next_card)
    else:
        play.update_progress(next_card=number_after_highest(play))
    if play.faces(*FLEET_PLACES):
        _set_voyage_phase(play)


def number_after_highest(play: Play) -> int:
    """Returns the number that follows the placed cards of the set being played, or 0 if there are none."""
    set_id = play.progress.set
    last = play.catalogue.sets[set_id].last_in_order or 0  # only other cards discover the later ones
    reached = [number_of(c) for c in play.cards if set_of(c) == set_id and number_of(c) <= last]
    return max(reached) + 1 if reached else 0


def _set_top_of_box(play: Play, card_id: str) -> None:
    """Makes a card the next to be discovered. Earlier cards that were not placed count as destroyed."""
    if not play.exists(card_id) or set_of(card_id) not in (play.base_game.set, play.voyage.set):
        raise Malformed(f"There is no card {card_id} to be the top of the box. Check the number.")
    set_id, number = set_of(card_id), number_of(card_id)
    if set_id != play.voyage.set:
        play.update_progress(set=play.base_game.set, phase="base")
    places.destroy_unseen(play, (f"{set_id}:{earlier}" for earlier in range(number)))
    play.update_progress(next_card=number)


def _set_voyage_phase(play: Play) -> None:
    """Records that the fleet is at sea or ashore. The home pile's fame cannot change until it returns."""
    ashore = play.faces("stowed") or play.progress.next_card > play.parchment_with_function("landfall").number
    play.update_progress(set=play.voyage.set, phase="ashore" if ashore else "at_sea", laid_out="table")
    if pile := piles.pile_in(play, "kingdom"):
        play.update_card(pile.id, as_filed=True)
