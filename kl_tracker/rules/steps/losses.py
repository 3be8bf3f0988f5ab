"""The cards that step in when another would be destroyed, purged or crossed out."""

from collections.abc import Sequence

from kl_tracker.cards.schema import Loss
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import triggers

_WOULD = {"destroyed": "be destroyed", "purged": "be purged", "crossed": "have something crossed out"}


def unshielded(play: Play, faces: Sequence[Face], loss: Loss) -> list[Face]:
    """Those that suffer the loss, once the player has marked what shields they like."""
    shields = [face.id for face in play.active() if face.stage.shields and loss in face.stage.shields.when]
    return [face for face in faces if not any(_shields(play, one, face, loss) for one in shields)]


def _shields(play: Play, shield_id: str, face: Face, loss: Loss) -> bool:
    shield = play.face(shield_id)
    watch, free = shield.stage.shields, shield.free_boxes()
    if not (watch and free and play.owns(shield_id) and face.fits(watch.cards)):
        return False
    if face.held.place != shield.held.place:
        return False
    if not play.confirm(f"{face} would {_WOULD[loss]}. Mark a box of {shield} instead?", suggested=False):
        return False
    play.say(f"{shield} saved {face}.")
    triggers.mark(play, shield, free[:1])
    return True
