"""Asks for what card 159, which ends the voyage, needs if the voyage or the home kingdom was not tracked.

One entry, the home pile, stands for all the untracked home cards. Only two kinds of them matter singly: a
goal, whose fame counts other cards, and a protector, which keeps a fleet card safe from destruction.
"""

from collections.abc import Collection, Sequence

from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.distant_lands.card_159 import Homecoming
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.setup import typing_in
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.kingdom import FLEET_PLACES
from kl_tracker.text import list_words, plural


def ask_for_the_voyage(play: Play) -> None:
    """Asks for the fleet, and for only those facts about home that affect the outcome."""
    play.say("No fleet is tracked. Enter it as it lies after the last round's end.", "read")
    note = "Include the seafaring cards in the box."
    fleet = typing_in.ask_cards(play, "fleet", "Which cards are in your fleet?", note, name="fleet")
    if not fleet:
        raise Illegal("A fleet has at least one card. Type their numbers.")
    play.update_progress(phase="homeward", laid_out="fleet")
    play.say(f"Entered {plural(len(fleet), 'card')} of your fleet.")
    play.checkpoint()
    text = "Which home cards have fame that counts other cards, such as goals?"
    note = "The cards that join can change their worth. Give none to skip."
    typing_in.ask_cards(play, "kingdom", text, note, fleet, name="home", review=False)
    for face in play.faces("fleet"):
        untracked.ask_for_protector(play, face, positional=True)
    pile = typing_in.ask_for_home_pile(play, positional=True, asks_size=False)
    play.update_card(pile.id, surveyed=True)
    play.update_progress(kingdom_told=True)
    typing_in.ask_for_the_score_path(play, positional=True)
    play.say(f"{pile} stands for the home cards that are not tracked.")
    play.checkpoint()


def ask_for_protectors(play: Play, passengers: Collection[str] = ()) -> None:
    """Asks whether an untracked home card protects a fleet card. `passengers` come home in any case."""
    if not piles.pile_in(play, "kingdom"):
        return
    for face in play.faces(*FLEET_PLACES):
        if face.id not in passengers:
            untracked.ask_for_protector(play, face)


def ask_about_home_pile(play: Play, joining: Sequence[Face]) -> None:
    """Asks for the facts about the home pile that affect the total once the `joining` cards arrive."""
    if untracked.needs_survey(play, "kingdom"):
        if joining:
            untracked.ask_for_goals(play, "kingdom")
        for face in play.faces("kingdom"):
            rule = fame.counting_rule(face)
            if rule and not rule.is_linear and fame.count(rule, joining):
                untracked.ask_count_if_unknown(play, face, rule, "kingdom")
        untracked.ask_total_fame(play, "kingdom")
    for face in joining:
        if rule := fame.counting_rule(face):
            untracked.ask_count_if_unknown(play, face, rule, "kingdom")


def ask_what_is_in_the_box(play: Play, result: Homecoming) -> None:
    """Asks which cards of step 5 are still in the box, and records the others as destroyed."""
    options = [
        Option(card_id, token(card_id, 1), f"named on {list_words(map(str, faces))}")
        for card_id, faces in result.to_main_box.items()
    ]
    text = "Step 5: which of these numbers are still in the Distant Lands box?"
    still_in_box = play.ask_many(
        text, options, 0, len(options), name="in-box", suggested=list(result.to_main_box)
    )
    for card_id in result.to_main_box:
        if card_id not in still_in_box:
            play.update_card(card_id, place="destroyed")
