"""The functions that data/ names with `do: call`, for what only one card does."""

from collections.abc import Callable

from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.cards.steps import Step, Target
from kl_tracker.rules import effects, fame, moves, targets, voyage, wear
from kl_tracker.rules.face import Face
from kl_tracker.rules.kingdom import Progress
from kl_tracker.rules.play import Play


def read_next_card(play: Play, step: Step, source: str) -> None:
    following = f"{set_of(source)}:{number_of(source) + 1}"
    if play.exists(following) and play.undiscovered(following):
        effects.discover(play, following)


def restart(play: Play, step: Step, source: str) -> None:
    for card_id in [card_id for card_id in play.cards if set_of(card_id) == set_of(source)]:
        del play.cards[card_id]
    play.progress = Progress(printing=play.progress.printing, set=set_of(source), phase="base")
    play.say("The game starts again: every card is back in the box.")
    play.say("Reset every card and put them back in the box in order. Then run kl round.", "todo")


def turn_hostile(play: Play, step: Step, source: str) -> None:
    def has_a_negative_side(face: Face) -> bool:
        back = moves.OTHER_SIDE[face.stage.stage]
        return back in face.card.stage_numbers and not play.face(face.id, back).friendly

    for face in targets.pick(play, step, source, "turn hostile", has_a_negative_side):
        effects.turn(play, face, moves.OTHER_SIDE[face.stage.stage], "Flipped")


def bury_treasure(play: Play, step: Step, source: str) -> None:
    island = play.face(source)
    if len(island.wear.written) >= island.stage.rosettes:
        play.object_to(f"{island} has no blank rosette left")
    burial = Step(do="destroy", target=Target(tags=("item",), cost=True))
    for item in targets.pick(play, burial, source, "bury", lambda face: not play.protection(face)):
        value = fame.worth(item, play.side_of(item.id)) + (step.count or 0)
        moves.destroy(play, [item])
        wear.write_fame(play, island, value)


def sticker_a_bare_stage(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    if bare := {n: "" for n in face.card.stage_numbers if not play.face(source, n).wear.stickers}:
        chosen = play.face(
            source, moves.pick_stage(play, face, bare, f"Which stage of {face} gets the sticker?")
        )
        wear.stick(play, chosen, wear.pick_sticker(play, chosen, step.stickers[0]))


def sticker_the_tally(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    tally = face.wear.tally or play.number(f"How many did you tally on {face}?")
    if value := min(tally, step.most or tally):
        for chosen in targets.pick(play, step, source, f"give {value} fame"):
            wear.stick(play, chosen, step.stickers[0][0], value)


ONE_OFFS: dict[str, Callable[[Play, Step, str], None]] = {
    function.__name__: function
    for function in (
        voyage.four_ships,
        voyage.set_sail,
        voyage.flip_cargo,
        voyage.invert_marks,
        voyage.landfall,
        voyage.turn_homeward,
        read_next_card,
        restart,
        turn_hostile,
        bury_treasure,
        sticker_a_bare_stage,
        sticker_the_tally,
    )
}
