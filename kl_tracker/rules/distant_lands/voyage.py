"""Implements the move that sets sail without playing the rounds before it.

In Distant Lands the player first builds ships at home. Then one card checks that there are four, and the next
sends them off as the fleet. Both are parchments (cards of instructions), found by their function.
"""

from kl_tracker.cards.ids import number_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.steps import triggers


def sail(play: Play) -> None:
    """Carries out the four-ship check and the departure, for a player who does not record each round."""
    if play.on_voyage or play.came_home:
        raise Illegal(
            "The fleet has sailed already.", offer("move a single card", "move", cards=[], place="fleet")
        )
    if play.progress.phase != "preparing":
        raise Illegal("Distant Lands has not begun.", offer("play on", "round"))
    ship_check = play.parchment_with_function("four_ships")
    departure = play.parchment_with_function("set_sail")
    next_number = min(map(number_of, play.top_of_box()), default=ship_check.number)
    both_undiscovered = play.undiscovered(ship_check.id) and play.undiscovered(departure.id)
    if both_undiscovered and next_number < ship_check.number:
        play.refuse_unless_forced(
            f"The fleet sails with card {ship_check.number}, and the top of the box is {next_number}"
        )
    play.runs_triggers = True
    if not play.undiscovered(departure.id):
        play.update_card(departure.id, place="box")
    play.update_progress(next_card=max(play.progress.next_card, departure.number))
    triggers.read_parchment(play, ship_check)
    if not play.on_voyage:
        triggers.read_parchment(play, departure)
