"""Rebuilds the outcome of a card 159 that is recorded already."""

from kl_tracker.cards.ids import DISTANT_LANDS, in_order, set_of
from kl_tracker.rules.distant_lands.card_159 import Homecoming, Plan, ids, referred_to, worth_of_purged
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game


def reconstruct_homecoming(before: Game, after: Game) -> Homecoming:
    """Rebuilds the outcome of a recorded journey home from the kingdom just before and after it."""
    fleet = [after.face(card_id) for card_id in in_order(after.progress.fleet or _fleet_of(before, after))]
    joined, purged, destroyed = (
        [face for face in fleet if face.held.place == place] for place in ("kingdom", "purged", "destroyed")
    )
    *_, purge, score = after.progress.path
    return Homecoming(
        plan=Plan(),
        joined=joined,
        purged=purged,
        destroyed=destroyed,
        kept_in_box=referred_to(joined, lambda card_id: after.held(card_id).place == "main_box"),
        purged_worth=worth_of_purged(joined, purged),
        kingdom_fame=(score.fame or 0) - fame.purged_fame(after),
        earlier_purges=fame.purged_fame(after) - (purge.fame or 0),
        written=purge.fame,
    )


def _fleet_of(before: Game, after: Game) -> list[str]:
    """Works out which cards sailed, for a stored journey that does not list them.

    Home cards may have been typed in along with the fleet, and are left out.
    """
    guardians = {face.stage.lives_while.card for face in after.faces("kingdom") if face.stage.lives_while}

    def sailed(face: Face) -> bool:
        was = before.held(face.id).place
        if face.held.place == "destroyed":
            return bool(face.stage.crate) and face.held.seen and was != "destroyed"
        if was == face.held.place or face.card.pile:
            return False
        if before.on_voyage or face.held.place == "purged" or set_of(face.id) == DISTANT_LANDS:
            return True
        return not (fame.counting_rule(face) or face.id in guardians)

    return ids([face for face in after.faces("kingdom", "purged", "destroyed") if sailed(face)])
