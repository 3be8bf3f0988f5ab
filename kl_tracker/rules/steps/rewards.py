"""Offers, between rounds, the rewards that a card's tally has unlocked."""

from dataclasses import replace

from kl_tracker.cards.tracks import Box
from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import conditions, descriptions, targets, triggers
from kl_tracker.text import listing, plural


def offer_rewards(play: Play) -> None:
    """Asks which of the rewards that are due the player takes now. Those left are offered again."""
    for card_id in [face.id for face in play.active() if face.rewards_due()]:
        face = play.face(card_id)
        if face.rewards_due() and any(effect.when == "between_rounds" for _, effect in face.effects()):
            _offer_those_of(play, face)


def _offer_those_of(play: Play, face: Face) -> None:
    due = face.rewards_due()
    text = f"{face} has a tally of {face.markings.tally}. Which rewards do you take now?"
    keys = play.ask_many(
        text, [_option(play, face, box) for box in due], 0, len(due), name="rewards", if_skipped=[]
    )
    taken = [box for box in due if str(box.number) in keys]
    left = [str(box.number) for box in due if box not in taken]
    if left and any(conditions.own_turns(box.reward, face) - {None} for box in taken):
        with play.following_up():
            text = (
                f"Turning {face} loses the rewards that you leave for good: {listing(left)}. Turn it anyway?"
            )
            if not play.ask_yes_no(text, name="forfeit", suggested=False):
                raise Illegal("Take those rewards too, or leave the turn for later.")
    elif left:
        play.say(f"{face} has rewards that were not taken. The next round offers them again.", "todo")
    before, play.carries_out = play.carries_out, True
    for box in taken:
        triggers.mark(play, play.face(face.id, face.stage.stage), [box])
    play.carries_out = before


def _option(play: Play, face: Face, box: Box) -> Option:
    """Returns a box as an option, which says so if too few cards could take its reward today."""
    option = descriptions.box_option(play, box)
    for target in (step.target for step in box.reward if step.target and not step.target.every):
        fitting = len(targets.candidates(play, target, face.id))
        if fitting < target.count and not piles.may_hold_untracked(play, play.active_place):
            return replace(option, detail=f"{option.detail}; you have {plural(fitting, 'card')} for that")
    return option
