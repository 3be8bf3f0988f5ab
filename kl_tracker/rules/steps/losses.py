"""Handles every loss of an owned card, with the cards that prevent losses (shields) or count them."""

from collections.abc import Callable, Sequence
from typing import Literal

from kl_tracker.cards.schema import Loss, Watch
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores, markings, places
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import triggers
from kl_tracker.text import capital, listing

# What brings a loss about: a negative card's effect, a price that the player pays, a ransom (a price that
# a negative card asks), some other effect, or whatever made the player record it.
Cause = Literal["negative", "price", "ransom", "effect", "unknown"]
_WOULD = {"destroyed": "be destroyed", "purged": "be purged", "crossed": "have something crossed out"}


def cause_of(step: Step, source: Face) -> Cause:
    """Classifies the cause of a step's loss. What a friendly card does to itself counts as a price."""
    if step.target and step.target.cost:
        return "price" if source.friendly else "ransom"
    if step.by_negative or not source.friendly:
        return "negative"
    return "effect" if step.target else "price"


def destroy(play: Play, faces: Sequence[Face], cause: Cause | None) -> list[Face]:
    """Destroys the cards that no shield saves, and returns them. Without a cause, nothing can save them."""
    if cause:
        faces = unshielded(play, faces, "destroyed", cause)
    gone = [face for face in faces if play.held(face.id).place != "destroyed"]
    places.remove_from_game(play, gone)
    take_note(play, [face for face in gone if face.held.place == play.active_place], "destroyed")
    return list(faces)


def undiscover(play: Play, face: Face) -> None:
    """Returns a card to its box, or destroys it if its expansion is over."""
    if play.returns_to(face.id) == "destroyed":
        play.say(f"{face} cannot go back, as its expansion is over.", "read")
        destroy(play, [face], None)
    else:
        places.put_back(play, face)


def take_note(play: Play, lost: Sequence[Face], loss: Loss, untracked: int = 0) -> None:
    """Runs the effects triggered by losing active cards. `untracked` counts further cards lost with them."""
    if lost or untracked:
        _tally(play, lost, loss, untracked)
    for face in lost:
        for _, effect in face.effects():
            if effect.when in (loss, "destroyed"):  # a purged card is destroyed too
                triggers.carry_out(play, face, effect)
    reminders = (c for face in lost if face.card.one_with for c in face.stage.mentions if play.card(c).kept)
    for card_id in dict.fromkeys(reminders):
        chores.request(
            play, f"Destroy {play.face(card_id)} too, which you kept for them.", "destroy", [card_id]
        )


def _tally(play: Play, lost: Sequence[Face], loss: Loss, untracked: int) -> None:
    """Marks the active cards that keep count of such losses."""
    for face in play.active():
        if not ((watch := face.stage.tallies) and loss in watch.when):
            continue
        count = sum(other.fits(watch.cards) for other in lost)
        if untracked and watch.cards.tags:
            text = f"{face}: how many of the untracked cards were {listing(watch.cards.tags, 'or')}?"
            count += play.ask_number(text, 0, untracked, name="tally")
        else:
            count += untracked
        if count := markings.marks_that_count(face, count):
            markings.add_tally(play, face, count)


def unshielded(play: Play, faces: Sequence[Face], loss: Loss, cause: Cause) -> list[Face]:
    """Offers to use shields on the cards, and returns the cards that were not saved."""
    shields = [face.id for face in play.active() if face.stage.shields] if faces else []
    return [face for face in faces if not any(_saves(play, one, face, loss, cause) for one in shields)]


def saves_untracked(play: Play, card: str) -> bool:
    """Offers each shield for an untracked card of a purge, which `card` describes."""

    def stops_purges(watch: Watch | None) -> bool:
        return bool(watch and "purged" in watch.when)

    for shield_id in [face.id for face in play.active() if face.stage.shields and face.free_boxes()]:
        if watch := _watch_that(play, shield_id, stops_purges):
            only = f", if it has the tag {listing(watch.cards.tags, 'or')}" if watch.cards.tags else ""
            if _marks_instead(play, shield_id, card, "purged", only):
                return True
    return False


def _saves(play: Play, shield_id: str, face: Face, loss: Loss, cause: Cause) -> bool:
    """Offers a shield's box for a card, and returns whether the player has taken it."""
    shield = play.face(shield_id)
    if not (shield.free_boxes() and shield.held.place == face.held.place == play.active_place):
        return False
    if face.id == shield_id or _runs_an_expansion(play, face):
        return False
    if not _watch_that(play, shield_id, lambda watch: _answers(watch, face, loss, cause)):
        return False
    return _marks_instead(play, shield_id, str(face), loss)


def _watch_that(play: Play, shield_id: str, applies: Callable[[Watch | None], bool]) -> Watch | None:
    """Returns a shield's `Watch` if it passes `applies`. It asks for the printing only if that matters."""
    shield = play.face(shield_id)
    if prints.is_unsure(play, shield):
        cards = (
            play.catalogue.card_as_printed(shield_id, p) for p in play.catalogue.printings_of(shield.card.set)
        )
        if len({applies(card.stage(shield.held.stage).shields) for card in cards}) > 1:
            prints.require(play, [shield])
    watch = play.face(shield_id).stage.shields
    return watch if applies(watch) else None


def _marks_instead(play: Play, shield_id: str, card: str, loss: Loss, condition: str = "") -> bool:
    shield = play.face(shield_id)
    text = f"{capital(card)} would {_WOULD[loss]}. Mark a box of {shield} instead{condition}?"
    if not play.ask_yes_no(text, name="shield", suggested=False):
        return False
    play.say(f"{shield} saved {card}.")
    triggers.run(play, [Step(do="mark", in_order=True)], shield_id)
    return True


def _runs_an_expansion(play: Play, face: Face) -> bool:
    """Tells whether a card counts an expansion's rounds. If it were saved, the expansion would never end."""
    is_a_cover = any(face.id == one.cover for one in play.expansions.values())
    return is_a_cover or bool(face.stage.permanent and face.stage.shows)


def _answers(watch: Watch | None, face: Face, loss: Loss, cause: Cause) -> bool:
    """Tells whether a shield can prevent this loss of this card, given its cause."""
    if not (watch and loss in watch.when and face.fits(watch.cards)):
        return False
    if loss == "purged" or cause in ("negative", "unknown"):
        return True
    if watch.only_by_negative:
        return cause == "ransom"
    return cause == "effect" or watch.even_prices
