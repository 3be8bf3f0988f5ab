"""Carrying out a purge, and the cards that step in when another would be lost or crossed out."""

from collections.abc import Sequence

from kl_tracker.cards.schema import Loss
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import places, purge, score_path
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import triggers
from kl_tracker.text import listing, plural

_WOULD = {"destroyed": "be destroyed", "purged": "be purged", "crossed": "have something crossed out"}


def deal(play: Play, size: int, permanent: int = 0, *, at_home: bool = False) -> None:
    """A Purge X."""
    purge_as_told(play, Step(do="purge", count=size, permanent=permanent, at_home=at_home))


def purge_as_told(play: Play, step: Step) -> None:
    picked = purge.pick(play, step)
    _carry_out(play, picked.faces(), picked.among(), picked.label, picked.unnamed, assumed=None)
    if picked.unnamed:
        piles.give_up(play, picked.place, sum(picked.unnamed), picked.unnamed_dealt)


def purge_cards(
    play: Play, faces: Sequence[Face], among: Sequence[Face], label: str, more_fame: int = 0
) -> None:
    """Purges the cards named. A script that says no more has none of them saved."""
    _carry_out(play, faces, among, label, [more_fame] if more_fame else [], assumed=False)


def _carry_out(
    play: Play,
    faces: Sequence[Face],
    among: Sequence[Face],
    label: str,
    unnamed: Sequence[int],
    assumed: bool | None,
) -> None:
    """Fame that counts cards is worked out before any of them leaves."""
    for face in faces:
        if rule := fame.counting_rule(face, purged=True):
            untracked.learn_count(play, face, rule, face.held.place)
    among = fame.Side(play.face(other.id) for other in among)
    is_active = all(face.held.place == play.active_place for face in faces)
    faces = unshielded(play, _unspared(play, faces, among), "purged", assumed)
    value = sum(fame.purge_worths(faces, among, unnamed))
    gone = [face for face in faces if not _stays_instead(play, face, assumed)]
    places.relocate(play, places.as_one(play, gone), "purged", f"Purged {{}} for {value} fame.")
    if not gone:
        play.say(f"{label}: {value} fame." if value else f"{label}: nothing was purged.")
    if faces or value:
        score_path.record(play, "purge", label, value)
        play.say(f"Write {value} on a sticker 16 for the box, and destroy the purged cards.", "todo")
    piles.warn_beside(play, f"The purge of {value}")
    if is_active:
        places.tally_losses(play, gone, "purged", len(unnamed))
    for face in gone if is_active else []:
        for _, effect in face.effects():
            if effect.when == "purged":
                triggers.carry_out(play, face, effect)


def _unspared(play: Play, faces: Sequence[Face], among: Sequence[Face]) -> list[Face]:
    """The cards that are left in a purge, once those among them that spare others have done so."""
    left = {face.id: face for face in faces}
    for at, face in enumerate(faces):
        rule = face.stage.in_purge
        must = (rule.spares + (face.marks if rule.spares_per_mark else 0)) if rule else 0
        if face.id not in left or not (must or face.stage.spares):
            continue
        others = [
            card_option(other, f"{fame.worth(other, among, purged=True)} fame")
            for other in (faces[:at] if rule and rule.earlier else faces)
            if other is not face and other.id in left and not (must and other.stage.permanent)
        ]
        count = plural(must or face.stage.spares, "other card")
        text = f"{face} {'spares' if must else 'may spare'} {count}. Which stay in your kingdom?"
        spared = play.many(text, others, must, must or face.stage.spares, default=None if must else [])
        if spared:
            play.say(f"Spared {listing(str(left.pop(card_id)) for card_id in spared)}.")
    return list(left.values())


def _stays_instead(play: Play, face: Face, assumed: bool | None) -> bool:
    """Whether a card gives its fame to the purge and yet stays, at a price."""
    steps = face.stage.in_purge.instead if face.stage.in_purge else ()
    if not steps or (not face.production and any(step.crosses == "production" for step in steps)):
        return False
    text = f"{face} may stay, and still give its fame. For that: {triggers.describe(play, steps)}. Do so?"
    if not play.confirm(text, default=assumed, suggested=True):
        return False
    play.say(f"{face} stays, and its fame counts for the purge.")
    triggers.run(play, steps, face.id)
    return True


def unshielded(play: Play, faces: Sequence[Face], loss: Loss, assumed: bool | None = None) -> list[Face]:
    """Those that suffer the loss, once the player has marked what shields they like."""
    shields = [face.id for face in play.active() if face.stage.shields and loss in face.stage.shields.when]
    return [face for face in faces if not any(_shields(play, one, face, loss, assumed) for one in shields)]


def _shields(play: Play, shield_id: str, face: Face, loss: Loss, assumed: bool | None) -> bool:
    shield = play.face(shield_id)
    watch, free = shield.stage.shields, shield.free_boxes()
    if not (watch and free and play.owns(shield_id) and face.fits(watch.cards)):
        return False
    if face.held.place != shield.held.place:
        return False
    if not play.confirm(
        f"{face} would {_WOULD[loss]}. Mark a box of {shield} instead?", default=assumed, suggested=False
    ):
        return False
    play.say(f"{shield} saved {face}.")
    triggers.run(play, [Step(do="mark", in_order=True)], shield_id)
    return True
