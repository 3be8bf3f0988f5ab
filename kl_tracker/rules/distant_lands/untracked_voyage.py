"""What card 159 must ask about a voyage or a home kingdom that was not tracked."""

from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.distant_lands.card_159 import Homecoming
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.setup import typing_in
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import token
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.text import listing


def ask_for_the_voyage(play: Play) -> None:
    """As little as card 159 needs: the fleet, and of home only what bears on the fleet's fate or the sums."""
    play.say("No fleet is tracked. Enter it as it lies after the last round's end.", "read")
    note = "Include the seafaring cards in the box."
    if not (fleet := typing_in.ask_cards(play, "fleet", "Which cards are in your fleet?", note)):
        raise Illegal("A fleet has at least one card. Type their numbers.")
    play.advance(phase="ashore", kingdom_told=True)
    text = "Which home cards have fame that counts other cards, such as goals?"
    note = "The cards that join can change their worth. Give none to skip."
    typing_in.ask_cards(play, "kingdom", text, note, fleet, review=False)
    for face in play.faces("fleet"):
        untracked.ask_for_its_guardian(play, face, ordered=True)
    prints.ask_about_all(play)
    if pile := typing_in.ask_the_rest_of_home(play, ordered=True, is_sure=play.attended, asks_size=False):
        play.put(pile.id, surveyed=True)
    typing_in.ask_for_the_score_path(play, ordered=True)
    _ask_what_the_fleet_will_count(play)


def ask_about_home(play: Play) -> None:
    """For a tracked fleet beside a home kingdom of which a pile stands for a part."""
    if not piles.holds_more(play, "kingdom"):
        return
    for face in play.faces(*ABROAD):
        untracked.ask_for_its_guardian(play, face, ordered=False)
    untracked.survey(play)
    if not ((pile := piles.pile_in(play, "kingdom")) and pile.held.as_filed):
        _ask_what_the_fleet_will_count(play)


def _ask_what_the_fleet_will_count(play: Play) -> None:
    for face in play.faces(*ABROAD):
        if rule := fame.counting_rule(face):
            untracked.learn_count(play, face, rule, "kingdom")


def ask_what_is_in_the_box(play: Play, result: Homecoming) -> None:
    options = [
        Option(card_id, token(card_id, 1), f"named on {listing(map(str, faces))}")
        for card_id, faces in result.kept_in_box.items()
    ]
    text = "Step 5: which of these numbers are still in the Distant Lands box?"
    there = play.many(text, options, 0, len(options), suggested=list(result.kept_in_box))
    for card_id in result.kept_in_box:
        if card_id not in there:
            play.put(card_id, place="destroyed")
