"""Laying out a table: the cards of a player who has not tracked the game so far."""

from kl_tracker.cards.ids import DEFAULT_SET, number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import notation, piles
from kl_tracker.rules.deck.notation import Worn as Worn
from kl_tracker.rules.deck.notation import put_on as put_on
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import ABROAD, Place
from kl_tracker.text import fold, shown


def lay(play: Play, card_id: str, place: Place, stage: int | None = None) -> Face:
    if not play.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number and the set.")
    if stage is not None:
        play.check_stage(card_id, stage)
    return play.put(card_id, place=place, seen=True, stage=stage or play.held(card_id).stage)


def lay_typed(play: Play, text: str, place: Place, bare_set: str = DEFAULT_SET) -> list[str]:
    """Cards given by number in one line, such as `66 83:3 21x7 fk:74:2+8`, taken as they are."""
    laid: list[str] = []
    for item in notation.split(text, play.sets) if fold(text) != "none" else []:
        typed = notation.read(play, item)
        if typed.letters or not typed.cards:
            raise Malformed(f"{shown(item)} is not a card. Give a number, as in 83 or 83:3.")
        for one in typed.cards:
            if (card_id := one.id(bare_set)) in laid:
                raise Malformed(f"Card {card_id} is given twice. Give it once.")
            notation.put_typed(play, lay(play, card_id, place, one.stage).id, typed)
            laid.append(card_id)
    return laid


def settle(play: Play, next_card: str | None = None) -> None:
    """Works out from the cards where the campaign stands."""
    play.advance(kingdom_told=True)
    voyage = play.voyage.set
    if next_card:
        if not play.exists(next_card) or set_of(next_card) not in (play.base_game.set, voyage):
            raise Malformed(f"There is no card {next_card} to be the top of the box. Check the number.")
        if set_of(next_card) != voyage:
            play.advance(set=play.base_game.set, phase="base")
        places.destroy_unseen(
            play, (f"{set_of(next_card)}:{number}" for number in range(number_of(next_card)))
        )
    playing = play.progress.set
    last = play.catalogue.sets[playing].last_in_order or 0
    reached = [number_of(c) + 1 for c in play.cards if set_of(c) == playing and number_of(c) <= last]
    play.advance(next_card=number_of(next_card) if next_card else max(reached, default=0))
    if play.faces(*ABROAD):
        ashore = play.faces("stowed") or play.progress.next_card > play.card_calling("landfall").number
        play.advance(set=voyage, phase="ashore" if ashore else "at_sea")
        if pile := piles.pile_in(play, "kingdom"):
            play.put(pile.id, as_filed=True)
