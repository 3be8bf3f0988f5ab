"""Carrying out what cards say: the steps of data/, and the triggers that a move sets off."""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.ids import number_of
from kl_tracker.cards.schema import Box, Card
from kl_tracker.cards.steps import Step, Verb
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.rules.steps import targets
from kl_tracker.text import listing

Doing = Callable[[Play, Step, str], None]  # carries out a step for the card with that id
VERBS: dict[Verb, Doing] = {}
_DEEPEST = 50


def verb(*names: Verb) -> Callable[[Doing], Doing]:
    """Makes a function the meaning of those `do:` words."""

    def learn(function: Doing) -> Doing:
        VERBS.update(dict.fromkeys(names, function))
        return function

    return learn


def run(play: Play, steps: Sequence[Step], source: str) -> None:
    """Carries out steps for the card `source`, and all that they set off."""
    if play.depth > _DEEPEST:
        raise Illegal(
            f"The steps of {play.face(source)} set one another off without end. Mend its card file."
        )
    before, play.carries_out, play.depth = play.carries_out, True, play.depth + 1
    for step in steps:
        VERBS[step.do](play, step, source)
    play.carries_out, play.depth = before, play.depth - 1


def set_off(play: Play, face: Face, text: str, steps: Sequence[Step]) -> None:
    """A single recorded move does only what was named, so its consequences are offered, not assumed."""
    if steps and (
        play.carries_out or play.confirm(f"{face}: {text} Record that too?", default=False, suggested=True)
    ):
        run(play, steps, face.id)
    elif steps:
        play.say(f"{face}: {text}", "todo")


def trigger(play: Play, face: Face, moment: str) -> None:
    for _, effect in face.effects():
        if effect.when == moment:
            set_off(play, face, effect.does, effect.steps)


def discover(play: Play, card_id: str, stage: int | None = None) -> None:
    card = play.card(card_id)
    if card.parchment:
        read_parchment(play, card)
    else:
        trigger(play, places.take_from_box(play, card_id, stage), "revealed")


def discover_next(play: Play, count: int) -> None:
    """A parchment that comes up first stands alone; one that comes up later waits for its own round."""
    for at, card_id in enumerate(play.top_of_box(count)):
        parchment = play.card(card_id).parchment
        if parchment and at:
            return
        play.advance(next_card=number_of(card_id) + 1)
        discover(play, card_id)
        if parchment:
            return


def read_parchment(play: Play, card: Card) -> None:
    effects = [effect for stage in card.stages for effect in stage.effects]
    waits = any(effect.when == "end_of_round" for effect in effects)
    face = play.put(card.id, place="waiting" if waits else "destroyed", seen=True)
    play.say(f"Read the parchment {face}.")
    for effect in effects:
        play.say(effect.does, "read")
    if waits:
        play.say(f"Keep {face} at hand: it is carried out when the round ends.", "todo")
        return
    steps = [step for effect in effects if effect.when == "revealed" for step in effect.steps]
    if (
        play.carries_out
        or not steps
        or play.confirm("Record what it says, too?", default=False, suggested=True)
    ):
        run(play, steps, card.id)
        if not play.undiscovered(card.id):
            play.say(f"Destroy {face}.", "todo")
    else:
        play.say(f"Carry out {face}, record what it changes, and destroy it.", "todo")


def turn(play: Play, face: Face, stage: int, verb: str = "Turned", *, upgrade: bool = False) -> None:
    turned = places.turn(play, face, stage, verb)
    if upgrade:
        trigger(play, face, "upgraded")
    trigger(play, turned, "revealed")


def upgrade(play: Play, face: Face, stages: Iterable[int]) -> None:
    """Upgrades to the one of those stages that the player picks."""
    stage = places.pick_stage(play, face, dict.fromkeys(stages, ""), f"Upgrade {face} to which stage?")
    turn(play, face, stage, "Upgraded", upgrade=True)


def mark(play: Play, face: Face, boxes: Sequence[Box]) -> None:
    """Marks boxes, then gives their rewards and those of the tracks that they complete."""
    face = markings.mark_boxes(play, face, [box.number for box in boxes])
    for box in boxes:
        set_off(play, face, f"box {box.number} has a reward: {describe(play, box.reward)}.", box.reward)
    for track in face.stage.tracks:
        full = all(box.track is not track for box in face.free_boxes())
        if full and any(box.track is track for box in boxes):
            set_off(play, face, f"the boxes are full: {describe(play, track.complete)}.", track.complete)


def describe(play: Play, steps: Sequence[Step]) -> str:
    """Steps in a few words, where the card has no sentence for them."""

    def words(step: Step) -> str:
        whom = f"a {targets.describe(step.target)}" if step.target else "it"
        if step.do == "sticker":
            return f"put sticker {listing(listing(choice, 'or') for choice in step.stickers)} on {whom}"
        if step.do == "turn":
            return f"turn {whom} to stage {step.stage}"
        return f"{step.do.replace('_', ' ')} {Sight(play).numbers(step.cards) or whom}"

    return ", then ".join(map(words, steps))
