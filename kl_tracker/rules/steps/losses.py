"""Destroys a player's cards, and lets other cards prevent or count their losses.

A loss is a card being destroyed or purged, or having something crossed out. A shield is a card on which the
player may mark a tick box instead of taking a loss. Other cards get a tally mark for each loss. Both kinds
say in a `LossTrigger` which losses they apply to.
"""

from collections.abc import Callable, Sequence
from typing import Literal

from kl_tracker.cards.schema import Loss, LossTrigger
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores, markings, places
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import triggers
from kl_tracker.text import capital, list_words

# What brings a loss about. A negative card is one that harms the player, such as an enemy.
Cause = Literal[
    "negative",  # a negative card's effect
    "effect",  # a friendly card's effect
    "price",  # a price that a friendly card asks
    "price_of_negative",  # a price that a negative card asks
    "unknown",  # the player has recorded the loss by hand
]
PRICE_CAUSES = ("price", "price_of_negative")
_LOSS_IN_WORDS = {"destroyed": "be destroyed", "purged": "be purged", "crossed": "have something crossed out"}


def cause_of(step: Step, source: Face) -> Cause:
    """Classifies the cause of a step's loss. What a friendly card does to itself counts as a price."""
    if step.target and step.target.cost:
        return "price" if source.friendly else "price_of_negative"
    if step.by_negative or not source.friendly:
        return "negative"
    return "effect" if step.target else "price"


def destroy(play: Play, faces: Sequence[Face]) -> None:
    """Destroys cards, and lets other cards react. Call `offer_shields` first if they may be saved."""
    destroyed = [face for face in faces if play.state_of(face.id).place != "destroyed"]
    places.remove_from_game(play, destroyed)
    react_to_loss(play, [face for face in destroyed if face.state.place == play.active_place], "destroyed")


def undiscover(play: Play, face: Face) -> None:
    """Returns a card to its box, or destroys it if its expansion is over."""
    if play.place_when_put_back(face.id) == "destroyed":
        play.say(f"{face} cannot go back, as its expansion is over.", "read")
        destroy(play, [face])
    else:
        places.put_back(play, face)


def react_to_loss(play: Play, lost: Sequence[Face], loss: Loss, untracked_count: int = 0) -> None:
    """Runs the effects triggered by losing active cards. The untracked ones are given as a count."""
    if lost or untracked_count:
        _tally_losses(play, lost, loss, untracked_count)
    for face in lost:
        for _, effect in face.effects():
            if effect.when in (loss, "destroyed"):  # a purged card is destroyed too
                triggers.carry_out(play, face, effect)
    _request_destroying_rules_cards(play, lost)


def _request_destroying_rules_cards(play: Play, lost: Sequence[Face]) -> None:
    """Tells the player to destroy the rules card that they kept for a group of cards that is now lost."""
    mentioned = [card_id for face in lost if face.card.one_with for card_id in face.stage.mentions]
    for card_id in dict.fromkeys(mentioned):
        if play.card(card_id).kept:
            text = f"Destroy {play.face(card_id)} too, which you kept for them."
            chores.request(play, text, "destroy", [card_id])


def _tally_losses(play: Play, lost: Sequence[Face], loss: Loss, untracked_count: int) -> None:
    """Marks the active cards that keep count of such losses."""
    for face in play.active():
        trigger = face.stage.tallies
        if not trigger or loss not in trigger.when:
            continue
        count = sum(other.matches_target(trigger.cards) for other in lost)
        if untracked_count and trigger.cards.tags:
            text = f"{face}: how many of the untracked cards were {list_words(trigger.cards.tags, 'or')}?"
            count += play.ask_number(text, 0, untracked_count, name="tally")
        else:
            count += untracked_count
        if count := markings.marks_that_count(face, count):
            markings.add_tally(play, face, count)


def offer_shields(play: Play, faces: Sequence[Face], loss: Loss, cause: Cause) -> list[Face]:
    """Offers to use shields on the cards, and returns the cards that were not saved."""
    shield_ids = [face.id for face in play.active() if face.stage.shields] if faces else []
    not_saved = []
    for face in faces:
        if not any(_offer_shield(play, shield_id, face, loss, cause) for shield_id in shield_ids):
            not_saved.append(face)
    return not_saved


def offer_shields_for_untracked(play: Play, card_label: str) -> bool:
    """Offers each shield for an untracked card that is being purged, and returns whether it was saved."""

    def stops_purges(trigger: LossTrigger | None) -> bool:
        return bool(trigger and "purged" in trigger.when)

    for shield_id in [face.id for face in play.active() if face.stage.shields and face.free_boxes()]:
        if trigger := _applicable_trigger(play, shield_id, stops_purges):
            tags = list_words(trigger.cards.tags, "or")
            condition = f", if it has the tag {tags}" if tags else ""
            if _ask_to_mark_shield(play, shield_id, card_label, "purged", condition):
                return True
    return False


def _offer_shield(play: Play, shield_id: str, face: Face, loss: Loss, cause: Cause) -> bool:
    """Offers one shield for one card, if it applies, and returns whether the player has used it."""
    shield = play.face(shield_id)
    if not (shield.free_boxes() and shield.state.place == face.state.place == play.active_place):
        return False
    if face.id == shield_id or _counts_expansion_rounds(play, face):
        return False
    if not _applicable_trigger(play, shield_id, lambda trigger: _can_prevent(trigger, face, loss, cause)):
        return False
    return _ask_to_mark_shield(play, shield_id, str(face), loss)


def _applicable_trigger(
    play: Play, shield_id: str, applies: Callable[[LossTrigger | None], bool]
) -> LossTrigger | None:
    """Returns a shield's `LossTrigger` if it passes `applies`. It asks for the printing if need be."""
    shield = play.face(shield_id)
    if printing_questions.has_unknown_printing(play, shield):
        printings = play.catalogue.printings_of(shield.card.set)
        versions = [play.catalogue.card_as_printed(shield_id, printing) for printing in printings]
        applies_by_printing = [applies(card.stage(shield.state.stage).shields) for card in versions]
        if any(applies_by_printing) and not all(applies_by_printing):
            printing_questions.require(play, [shield])
    trigger = play.face(shield_id).stage.shields
    return trigger if applies(trigger) else None


def _ask_to_mark_shield(play: Play, shield_id: str, card_label: str, loss: Loss, condition: str = "") -> bool:
    shield = play.face(shield_id)
    text = f"{capital(card_label)} would {_LOSS_IN_WORDS[loss]}. Mark a box of {shield} instead{condition}?"
    if not play.ask_yes_no(text, name="shield", suggested=False):
        return False
    play.say(f"{shield} saved {card_label}.")
    triggers.run(play, [Step(do="mark", in_order=True)], shield_id)
    return True


def _counts_expansion_rounds(play: Play, face: Face) -> bool:
    """Tells whether a card counts an expansion's rounds. If it were saved, the expansion would never end."""
    return play.is_cover_card(face.id) or bool(face.stage.permanent and face.stage.shows)


def _can_prevent(trigger: LossTrigger | None, face: Face, loss: Loss, cause: Cause) -> bool:
    """Tells whether a shield can prevent this loss of this card, given its cause."""
    if not (trigger and loss in trigger.when and face.matches_target(trigger.cards)):
        return False
    if loss == "purged" or cause in ("negative", "unknown"):
        return True
    if trigger.only_by_negative:
        return cause == "price_of_negative"
    return cause == "effect" or trigger.even_prices
