"""Carries out the steps that open and close expansions. See docs/card-data.md.

A foundation is one of the groups of cards in the Foundations expansion, each headed by a cover card that
describes it. The main box is the base game's box, where undiscovered cards wait for later expansions.
"""

from kl_tracker.cards.ids import set_of, sort_ids
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import triggers
from kl_tracker.rules.steps.triggers import verb

_NONE = Option("none", "none", "other kingdoms have taken the rest", titles=("none",))


@verb("foundation")
def _foundation(play: Play, step: Step, source: str) -> None:
    """Asks for a foundation. Kingdoms may share a game box, so even the last one may be missing from it."""
    cover_cards = [play.face(card_id) for card_id in expansions.foundations_left(play, set_of(source))]
    options = [Option(face.id, str(face), titles=(face.name,)) for face in cover_cards]
    notes = ("You may read the cover cards before you choose.",)
    chosen = play.ask_one("Which foundation do you take?", [*options, _NONE], name="foundation", notes=notes)
    if chosen == _NONE.key:
        play.say("No foundation was taken.", "read")
    else:
        triggers.discover(play, chosen)


@verb("shelve")
def _shelve(play: Play, step: Step, source: str) -> None:
    """Moves undiscovered cards from an expansion's box to the back of the main box."""
    card_ids = step.cards or _cards_still_referred_to(play, set_of(source))
    if shelved := sort_ids(card_id for card_id in card_ids if play.state_of(card_id).place == "box"):
        for card_id in shelved:
            play.update_card(card_id, place="main_box")
        text = f"Put {SpoilerFilter(play).numbers(shelved)} at the back of the main box, unseen."
        chores.report(play, text, "put_back", shelved)


def _cards_still_referred_to(play: Play, set_id: str) -> set[str]:
    """Returns the cards of a set whose numbers are printed on the player's cards of that set."""
    owned = [face.card for face in play.faces(*OWNED) if face.card.set == set_id]
    return {card_id for card in owned for card_id in card.printed_numbers if set_of(card_id) == set_id}
