"""Implements the effects unique to one card, which a card file invokes with `{do: call, function: NAME}`.

Each function gets the step and `source`, the id of its card. A rosette is a blank fame symbol on a card,
for the player to write a number in.
"""

from kl_tracker import limits
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.cards.steps import OneOff, Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores, markings, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import BLANK, Face
from kl_tracker.rules.steps import losses, targets, triggers, voyage
from kl_tracker.rules.steps.triggers import StepHandler
from kl_tracker.text import clean, list_words


def read_next_card(play: Play, step: Step, source: str) -> None:
    """Discovers the card with the next number, if it is still in the game box."""
    next_id = f"{set_of(source)}:{number_of(source) + 1}"
    if play.exists(next_id) and play.undiscovered(next_id):
        triggers.discover(play, next_id)


def restart(play: Play, step: Step, source: str) -> None:
    """Starts the base game again, which card 23 allows before anything has changed for good."""
    for card_id in [card_id for card_id in play.cards if set_of(card_id) == set_of(source)]:
        del play.cards[card_id]
    play.update_progress(
        phase="base", round=0, rounds_left=None, counting_down="", next_card=0, path=(), played=()
    )
    play.say("The game starts again: every card is back in the box.")
    play.say("Reset every card and put them back in the box in order.", "todo", offer("begin again", "round"))


def turn_hostile(play: Play, step: Step, source: str) -> None:
    """Turns the cards picked to their negative stage."""
    for face in targets.pick(play, step, source, "turn hostile", places.hostile_stage):
        triggers.turn(play, face, places.hostile_stage(face) or 1)


def _require_blank_rosette(play: Play, card_id: str) -> Face:
    face = play.face(card_id)
    if len(face.markings.written) >= face.stage.rosettes:
        play.refuse_unless_forced(f"{face} has no blank rosette left")
    return face


def bury_treasure(play: Play, step: Step, source: str) -> None:
    """Destroys an item, and writes its fame plus `step.count` in a rosette of the step's own card."""
    source_face = _require_blank_rosette(play, source)
    burial = Step(do="destroy", target=Target(tags=("item",), cost=True, in_play=True))
    for item in targets.pick(play, burial, source, "bury", lambda face: not play.why_protected(face)):
        value = fame.worth(item, play.cards_counted_with(item.id)) + (step.count or 0)
        losses.destroy(play, losses.offer_shields(play, [item], "destroyed", "price"))
        markings.write_fame(play, source_face, value)


def sticker_a_bare_stage(play: Play, step: Step, source: str) -> None:
    """Puts a sticker on a stage of the step's own card that has none yet."""
    face = play.face(source)
    bare = [number for number in face.card.stage_numbers if not play.face(source, number).markings.stickers]
    if not bare:
        play.refuse_unless_forced(f"Every stage of {face} has a sticker, so it would be reset for nothing")
        return
    text = f"Which stage of {face} gets the sticker?"
    stage = places.pick_stage(play, face, dict.fromkeys(bare, ""), text, show_motion=False)
    chosen = play.face(source, stage)
    markings.add_sticker(play, chosen, markings.pick_sticker(play, chosen, step.stickers[0]))


def sticker_the_tally(play: Play, step: Step, source: str) -> None:
    """Gives a card a fame sticker worth the number of marks tallied on the step's own card."""
    face = play.face(source)
    tally = face.markings.tally or play.ask_number(f"How many did you tally on {face}?", name="tally")
    if value := min(tally, step.most or tally):
        for chosen in targets.pick(play, step, source, f"give {value} fame"):
            markings.add_sticker(play, chosen, step.stickers[0][0], value)


def write_a_name(play: Play, step: Step, source: str) -> None:
    """Writes a picked card's fame and name on the step's own card, where no name may come twice."""
    source_face = _require_blank_rosette(play, source)
    used_names = markings.names_written(source_face)
    for face in targets.pick(play, step, source, "write down", lambda face: face.name not in used_names):
        if BLANK in face.name:
            name = play.ask(Question("text", f"{face} has no name yet. Which do you give it?", name="name"))
            face = markings.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))
            if BLANK in face.name or face.name in used_names:
                raise Illegal(f"{source_face} needs a name that is not on it yet. Give another.")
        value = fame.worth(face, play.active())
        markings.write_fame(play, source_face, value, face.name[: limits.NAME_LENGTH])


def torment(play: Play, step: Step, source: str) -> None:
    """Makes the cards picked "tormented": they count as permanent cards, and their effects are off."""
    for face in targets.pick(play, step, source, "torment"):
        play.update_card(face.id, tormented=True)
        text = f"{face} is tormented: it is permanent now, and cannot be used."
        chores.report(play, text, "stow", [face], f"Lay {face} with your permanent cards.")


def release_tormented(play: Play, step: Step, source: str) -> None:
    for face in [face for face in play.active() if face.state.tormented]:
        play.update_card(face.id, tormented=False)
        text = f"{face} is no longer tormented."
        chores.report(play, text, "fetch", [face], f"Put {face} into your discard pile.")


def pick_the_unblocked(play: Play, step: Step, source: str) -> None:
    """Asks which stage of a group of cards is active this round, and blocks the group's other cards.

    The group is cards that count as one (`one_with`). Last round's stage cannot be picked again.
    """
    group = [play.face(card_id) for card_id in play.card(source).one_with if play.owns(card_id)]
    if any(face.state.blocked for face in group):
        play.refuse_unless_forced("The pick for this round is made already")
    stages = [play.face(face.id, number) for face in group for number in face.card.stage_numbers]

    def option(position: int, face: Face) -> Option:
        was_picked_last = face.state.picked == face.stage.stage
        reason = f"{face} was picked for the last round, and each round needs a new one"
        return Option(str(position), str(face), titles=(face.name,), barred=reason if was_picked_last else "")

    options = [option(position, face) for position, face in enumerate(stages, 1)]
    picked = stages[int(play.ask_one(step.text, options, name="choice")) - 1]
    if picked.stage.stage != picked.state.stage:
        triggers.turn(play, play.face(picked.id), picked.stage.stage, "Flipped")
    for face in group:
        is_picked = face.id == picked.id
        play.update_card(face.id, blocked=not is_picked, picked=picked.stage.stage if is_picked else None)
    others = list_words(str(face) for face in group if face.id != picked.id) or "no other card"
    text = f"{picked} blocks {others} this round."
    chores.report(play, text, "stow", [picked], f"Lay {picked} on {others}.")


ONE_OFFS: dict[OneOff, StepHandler] = {
    "four_ships": voyage.four_ships,
    "set_sail": voyage.set_sail,
    "flip_cargo": voyage.flip_cargo,
    "invert_marks": voyage.invert_marks,
    "landfall": voyage.landfall,
    "turn_homeward": voyage.turn_homeward,
    "read_next_card": read_next_card,
    "restart": restart,
    "turn_hostile": turn_hostile,
    "bury_treasure": bury_treasure,
    "sticker_a_bare_stage": sticker_a_bare_stage,
    "sticker_the_tally": sticker_the_tally,
    "write_a_name": write_a_name,
    "torment": torment,
    "release_tormented": release_tormented,
    "pick_the_unblocked": pick_the_unblocked,
}
