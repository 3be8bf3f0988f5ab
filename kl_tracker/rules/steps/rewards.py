"""Offers, between rounds, the rewards that a card's tally has unlocked.

Such a card keeps a running total (its tally), and has tick boxes that each need a certain total. Once the
tally reaches it, the player may mark the box to take its reward.
"""

from dataclasses import replace

from kl_tracker.cards.tracks import Checkbox
from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import conditions, descriptions, targets, triggers
from kl_tracker.text import list_words, plural


def offer_rewards(play: Play) -> None:
    """Asks which of the rewards that are due the player takes now. Those left are offered again."""
    for card_id in [face.id for face in play.active() if face.rewards_due()]:
        face = play.face(card_id)
        if face.rewards_due() and any(effect.when == "between_rounds" for _, effect in face.effects()):
            _offer_rewards_of(play, face)


def _offer_rewards_of(play: Play, face: Face) -> None:
    due = face.rewards_due()
    text = f"{face} has a tally of {face.markings.tally}. Which rewards do you take now?"
    options = [_reward_option(play, face, box) for box in due]
    keys = play.ask_many(text, options, 0, len(due), name="rewards", if_skipped=[])
    taken = [box for box in due if str(box.number) in keys]
    not_taken = [str(box.number) for box in due if box not in taken]
    turns_the_card = any(conditions.stages_turned_to(box.reward, face) - {None} for box in taken)
    if not_taken and turns_the_card:
        _confirm_forfeit(play, face, not_taken)
    elif not_taken:
        play.say(f"{face} has rewards that were not taken. The next round offers them again.", "todo")
    ran_triggers = play.runs_triggers
    play.runs_triggers = True  # the player has just chosen these, so do not ask whether to record them
    for box in taken:
        triggers.mark(play, play.face(face.id, face.stage.stage), [box])
    play.runs_triggers = ran_triggers


def _confirm_forfeit(play: Play, face: Face, box_numbers: list[str]) -> None:
    lost = list_words(box_numbers)
    text = f"Turning {face} loses the rewards that you leave for good: {lost}. Turn it anyway?"
    with play.following_up():
        if not play.ask_yes_no(text, name="forfeit", suggested=False):
            raise Illegal("Take those rewards too, or leave the turn for later.")


def _reward_option(play: Play, face: Face, box: Checkbox) -> Option:
    """Returns a box as an option, which says so if too few cards could take its reward today."""
    option = descriptions.box_option(play, box)
    for target in (step.target for step in box.reward if step.target and not step.target.every):
        candidate_count = len(targets.candidates(play, target, face.id))
        if candidate_count < target.count and not piles.may_hold_untracked(play, play.active_place):
            detail = f"{option.detail}; you have {plural(candidate_count, 'card')} for that"
            return replace(option, detail=detail)
    return option
