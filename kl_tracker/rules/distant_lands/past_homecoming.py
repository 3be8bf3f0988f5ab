"""Rebuilds the outcome of card 159, the fleet's homecoming, after it has been recorded.

The history keeps only the kingdom's states, so the outcome is read from where the fleet's cards ended up.
"""

from kl_tracker.cards.ids import DISTANT_LANDS, set_of, sort_ids
from kl_tracker.rules.distant_lands.card_159 import (
    Homecoming,
    Plan,
    fame_of_each_purged,
    ids,
    references_into_box,
)
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game


def reconstruct_homecoming(before: Game, after: Game) -> Homecoming:
    """Rebuilds the outcome of a recorded homecoming from the kingdom just before and after it."""
    fleet = [after.face(card_id) for card_id in sort_ids(after.progress.fleet or _infer_fleet(before, after))]
    joined, purged, destroyed = (
        [face for face in fleet if face.state.place == place] for place in ("kingdom", "purged", "destroyed")
    )
    *_, purge, score = after.progress.path  # card 159 writes these two last
    return Homecoming(
        plan=Plan(),
        joined=joined,
        purged=purged,
        destroyed=destroyed,
        to_main_box=references_into_box(joined, lambda card_id: after.state_of(card_id).place == "main_box"),
        purge_fame_by_card=fame_of_each_purged(joined, purged),
        kingdom_fame=(score.fame or 0) - fame.purged_fame(after),
        earlier_purge_fame=fame.purged_fame(after) - (purge.fame or 0),
        recorded_purge_fame=purge.fame,
    )


def _infer_fleet(before: Game, after: Game) -> list[str]:
    """Works out which cards sailed, for a stored homecoming that does not list them.

    Home cards may have been typed in along with the fleet, and are left out.
    """
    protectors = {face.stage.lives_while.card for face in after.faces("kingdom") if face.stage.lives_while}

    def sailed(face: Face) -> bool:
        earlier_place = before.state_of(face.id).place
        if face.state.place == "destroyed":  # of the fleet, card 159 destroys only the crates used
            return bool(face.stage.crate) and face.state.seen and earlier_place != "destroyed"
        if earlier_place == face.state.place or face.card.pile:
            return False
        if before.on_voyage or face.state.place == "purged" or set_of(face.id) == DISTANT_LANDS:
            return True
        # The only home cards that are typed in with a fleet are goals and protectors.
        return not (fame.counting_rule(face) or face.id in protectors)

    return ids([face for face in after.faces("kingdom", "purged", "destroyed") if sailed(face)])
