"""Places the cards of a game that has not been tracked so far, and infers its progress."""

from kl_tracker.cards.ids import DEFAULT_SET, number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import notation, piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import ABROAD, Place
from kl_tracker.text import fold, shown


def place_card(play: Play, card_id: str, place: Place, stage: int | None = None) -> Face:
    """Puts a card in a place and marks it as discovered, without checking the rules."""
    if not play.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number and the set.")
    if stage is not None:
        play.check_stage(card_id, stage)
    return play.update_card(card_id, place=place, seen=True, stage=stage or play.held(card_id).stage)


def place_from_notation(play: Play, text: str, place: Place, bare_set: str = DEFAULT_SET) -> list[str]:
    """Places the cards of a line such as `66 83:3 21x7 fk:74:2+8` without asking, and returns their ids."""
    placed: list[str] = []
    for item in notation.split_items(text, play.sets) if fold(text) != "none" else []:
        typed = notation.parse_item(play, item)
        if typed.letters or not typed.cards:
            raise Malformed(f"{shown(item)} is not a card. Give a number, as in 83 or 83:3.")
        for one in typed.cards:
            if (card_id := one.id(bare_set)) in placed:
                raise Malformed(f"Card {card_id} is given twice. Give it once.")
            notation.apply_typed(play, place_card(play, card_id, place, one.stage).id, typed)
            placed.append(card_id)
    return placed


def infer_progress(play: Play, next_card: str | None = None) -> None:
    """Infers the top card of the box and the phase from the cards that have been placed.

    If there is a fleet, the home pile's fame is final, because home does not change during the voyage.
    """
    play.update_progress(kingdom_told=True)
    voyage = play.voyage.set
    if next_card:
        if not play.exists(next_card) or set_of(next_card) not in (play.base_game.set, voyage):
            raise Malformed(f"There is no card {next_card} to be the top of the box. Check the number.")
        if set_of(next_card) != voyage:
            play.update_progress(set=play.base_game.set, phase="base")
        places.destroy_unseen(
            play, (f"{set_of(next_card)}:{number}" for number in range(number_of(next_card)))
        )
    playing = play.progress.set
    last = play.catalogue.sets[playing].last_in_order or 0
    reached = [number_of(c) + 1 for c in play.cards if set_of(c) == playing and number_of(c) <= last]
    play.update_progress(next_card=number_of(next_card) if next_card else max(reached, default=0))
    if play.faces(*ABROAD):
        ashore = play.faces("stowed") or play.progress.next_card > play.card_calling("landfall").number
        play.update_progress(set=voyage, phase="ashore" if ashore else "at_sea", laid_out="table")
        if pile := piles.pile_in(play, "kingdom"):
            play.update_card(pile.id, as_filed=True)
