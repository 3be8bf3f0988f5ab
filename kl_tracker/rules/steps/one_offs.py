"""The functions that data/ names with `do: call`, for what only one card does."""

from importlib import import_module

from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.cards.steps import Step, Target
from kl_tracker.offers import offer
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import targets, triggers
from kl_tracker.rules.steps.triggers import Doing


def read_next_card(play: Play, step: Step, source: str) -> None:
    following = f"{set_of(source)}:{number_of(source) + 1}"
    if play.exists(following) and play.undiscovered(following):
        triggers.discover(play, following)


def restart(play: Play, step: Step, source: str) -> None:
    for card_id in [card_id for card_id in play.cards if set_of(card_id) == set_of(source)]:
        del play.cards[card_id]
    play.advance(phase="base", round=0, rounds_left=None, counting_down="", next_card=0, path=(), played=())
    play.say("The game starts again: every card is back in the box.")
    play.say("Reset every card and put them back in the box in order.", "todo", offer("begin again", "round"))


def turn_hostile(play: Play, step: Step, source: str) -> None:
    def flips(face: Face) -> bool:
        return places.hostile_stage(face) == places.OTHER_SIDE[face.stage.stage]

    for face in targets.pick(play, step, source, "turn hostile", places.hostile_stage, formerly=flips):
        triggers.turn(play, face, places.hostile_stage(face) or 1)


def bury_treasure(play: Play, step: Step, source: str) -> None:
    island = play.face(source)
    if len(island.wear.written) >= island.stage.rosettes:
        play.object_to(f"{island} has no blank rosette left")
    burial = Step(do="destroy", target=Target(tags=("item",), cost=True, in_play=True))
    for item in targets.pick(play, burial, source, "bury", lambda face: not play.protection(face)):
        value = fame.worth(item, play.side_of(item.id)) + (step.count or 0)
        places.destroy(play, [item])
        markings.write_fame(play, island, value)


def sticker_a_bare_stage(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    if bare := {n: "" for n in face.card.stage_numbers if not play.face(source, n).wear.stickers}:
        chosen = play.face(
            source, places.pick_stage(play, face, bare, f"Which stage of {face} gets the sticker?")
        )
        markings.stick(play, chosen, markings.pick_sticker(play, chosen, step.stickers[0]))
    else:
        play.object_to(f"Every stage of {face} has a sticker, so it would be reset for nothing")


def sticker_the_tally(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    tally = face.wear.tally or play.number(f"How many did you tally on {face}?")
    if value := min(tally, step.most or tally):
        for chosen in targets.pick(play, step, source, f"give {value} fame"):
            markings.stick(play, chosen, step.stickers[0][0], value)


def _elsewhere(module: str, name: str) -> Doing:
    """A one-off of a room above this one, looked up by name when a card calls for it."""

    def call(play: Play, step: Step, source: str) -> None:
        getattr(import_module(f"kl_tracker.rules.{module}"), name)(play, step, source)

    return call


_HERE = (read_next_card, restart, turn_hostile, bury_treasure, sticker_a_bare_stage, sticker_the_tally)
_OF_THE_VOYAGE = ("four_ships", "set_sail", "flip_cargo", "invert_marks", "landfall", "turn_homeward")
ONE_OFFS: dict[str, Doing] = {
    **{function.__name__: function for function in _HERE},
    **{name: _elsewhere("distant_lands.voyage", name) for name in _OF_THE_VOYAGE},
}
