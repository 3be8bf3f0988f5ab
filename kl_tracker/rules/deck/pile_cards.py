"""Starts tracking a card of a pile when a move names it.

A "pile" is one record that stands for all the cards that the player has not entered one by one.
"""

from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Malformed
from kl_tracker.rules.deck import entry, identifying, notation, untracked
from kl_tracker.rules.deck.piles import is_tracked, pile_in
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import card_refs


def track_if_in_pile(play: Play, name: str) -> str:
    """Takes the named card out of the pile and returns its id. Any other name is returned unchanged."""
    if not (pile := pile_in(play, play.active_place)):
        return name
    try:
        typed = notation.parse_item(play, name)
    except Malformed:
        return name  # the move reports an invalid name itself
    if len(typed.cards) != 1:
        return name
    number = typed.cards[0]
    # A number without a set could only mean a tracked card that the player still owns.
    tracked = [
        card_id
        for card_id in play.cards
        if is_tracked(play, card_id) and (number.set or (play.owns(card_id) and not play.card(card_id).pile))
    ]
    if card_refs.resolve(play, typed.ref, tracked):
        return name
    if not typed.ref.names_a_stage:
        text = f"No card {number.number} is tracked. Is it one of {pile}?"
        if not play.ask_yes_no(text, name="in-pile", suggested=True):
            return name
    typed = identifying.with_stage_asked(play, typed)
    (card,) = identifying.identify(play, typed, HOME_SET, alone=True)
    if is_tracked(play, card.id):
        return f"{card.id}:{card.stage.stage}"
    with entry.DeckEntry(play, pile.state.place, HOME_SET) as deck_entry:
        deck_entry.enter_card(card, typed, ask_for_marks=True)
        cards = deck_entry.cards
    return untracked.take_out_of_pile(play, cards)[0].id
