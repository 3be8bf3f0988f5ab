"""Asks the player for the details of a card that another tool's save lacks.

A card has stages 1 and 2 on its front and 3 and 4 on its back, and may lack some. Marks on a stage go into
its printed tick boxes, or into its "tally", a space for any number of marks.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.rules.deck.notation import TypedMarkings, apply_markings
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face

_OTHER_WAY_UP = {1: 2, 2: 1, 3: 4, 4: 3}


def stage_on_that_side(stages: Sequence[int], wanted: int) -> int | None:
    """Finds the stage that shows when a card lies that way. A side with one stage shows it either way up."""
    return next((stage for stage in (wanted, _OTHER_WAY_UP[wanted]) if stage in stages), None)


def ask_for_a_stage(play: Play, card_id: str, text: str, name: str, among: Sequence[int] = ()) -> int:
    """Asks for one of a held card's stages. Nothing is asked if there is only one."""
    faces = [play.face(card_id, number) for number in among or play.card(card_id).stage_numbers]
    options = [Option(str(face.stage.stage), f"Stage {face.stage.stage}: {face}") for face in faces]
    return int(play.ask_one(text, options, name=name))


def turn_face_up(play: Play, card_id: str, wanted: int) -> Face:
    """Turns a held card as the file has it, and asks if that side of it has no stage."""
    stage = stage_on_that_side(play.card(card_id).stage_numbers, wanted)
    text = f"The file has {play.face(card_id)} on a side that has no stage. Which stage is face up?"
    return play.update_card(card_id, stage=stage or ask_for_a_stage(play, card_id, text, "stage"))


def ask_for_fame(play: Play, text: str) -> int:
    return play.ask_number(text, -limits.FAME, limits.FAME, name="written")


def add_marks(play: Play, face: Face, count: int) -> int:
    """Adds marks to a stage, asking where they are if that matters, and returns how many do not fit."""
    stage, free_boxes = face.stage, [box.number for box in face.free_boxes()]
    in_boxes = min(count, len(free_boxes))
    if stage.tally and in_boxes:
        text = f"The file has {count} marks on {face}. How many are in its boxes, and not in its tally?"
        in_boxes = play.ask_number(text, 0, in_boxes, name="marks")
    boxes = free_boxes[:in_boxes]
    if any(track.fame and not track.ordered for track in stage.tracks):
        options = [
            Option(str(box.number), f"Box {box.number}", f"{box.fame} fame") for box in face.free_boxes()
        ]
        picked = play.ask_many(
            f"Which boxes of {face} are marked?", options, in_boxes, in_boxes, name="boxes"
        )
        boxes = list(map(int, picked))
    apply_markings(
        play, face.id, stage.stage, TypedMarkings(boxes=boxes, tally=count - in_boxes if stage.tally else 0)
    )
    return 0 if stage.tally else count - in_boxes
