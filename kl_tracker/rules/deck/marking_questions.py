"""Asks for the marks, written fame and stickers on a card that the player is holding.

A stage may have check boxes to mark, a tally to keep, or "rosettes": blanks in which fame is written.
"""

from typing import Any

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.rules.deck import notation, stickers
from kl_tracker.rules.deck.notation import TypedCard, TypedMarkings
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import EMPTY_ANSWERS, Answer, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import NO_MARKINGS
from kl_tracker.text import fold, quoted, whole_numbers

_SOMETHING = "something"


def ask_for_marks_and_fame(play: Play, card_id: str, typed: TypedCard | None = None) -> frozenset[str]:
    """Asks for the marks and written fame that a stage can have, unless they were typed with the card.

    Returns the names of the details now known, as in `TypedCard.given_parts`. A card typed by number alone
    is assumed to be complete, so its questions are optional.
    """
    face, given_parts = play.face(card_id), set(typed.given_parts if typed else ())
    is_typed_in_full = typed is not None and not typed.letters
    marked, written_on = notation.stage_with_marks(play, face), notation.stage_with_written_fame(play, face)
    if "marks" not in given_parts and (marked.stage.tracks or marked.stage.tally) and not face.card.pile:
        boxes, tally = ask_for_marks(play, face, marked, is_typed_in_full=is_typed_in_full)
        play.update_markings(marked, boxes=boxes, tally=tally)
        given_parts.add("marks")
    if "written" not in given_parts and written_on.stage.rosettes and written_on.stage.fame_rule:
        text = f"{face.name}: which numbers are written on it?"
        recorded = " ".join(map(str, written_on.markings.written))
        arguments = _question_arguments("written", face, recorded, is_typed_in_full=is_typed_in_full)
        line = play.ask(Question("text", text, **arguments))
        written = [] if fold(line) in EMPTY_ANSWERS else whole_numbers(line, "written fame", -limits.FAME)
        play.update_markings(written_on, written=())
        notation.apply_markings(play, card_id, face.stage.stage, TypedMarkings(written=written))
        given_parts.add("written")
    return frozenset(given_parts)


def ask_for_marks(
    play: Play, face: Face, marked: Face, *, is_typed_in_full: bool = False, exactly: bool = False
) -> tuple[tuple[int, ...], int]:
    """Asks for the boxes and tally of `marked`, the stage whose marks count for `face`, and returns them.

    Boxes with the same fame and reward are asked for as a count. With `exactly`, their immediate gain and
    cost must match too.
    """

    def arguments(name: str, recorded: Answer) -> dict[str, Any]:
        return _question_arguments(name, face, recorded, is_typed_in_full=is_typed_in_full)

    stage, boxes, tally = marked.stage, marked.stage.boxes(), marked.markings.tally
    where = face.name if stage is face.stage else f"{face.name}, on its {stage.name} side"
    if stage.tally or tally:
        tally = play.ask_number(f"{where}: what is its tally?", 0, limits.MARKS, **arguments("tally", tally))
    is_marked_in_order = len(stage.tracks) == 1 and stage.tracks[0].ordered
    kinds = {
        (box.fame, box.reward, box.track.name, *((box.gain, box.cost) if exactly else ())) for box in boxes
    }
    if is_marked_in_order or len(kinds) == 1:
        text = f"{where}: how many of its {len(boxes)} boxes are marked?"
        count = play.ask_number(text, 0, len(boxes), **arguments("marks", len(marked.marked)))
        if count == len(marked.marked):
            return marked.markings.boxes, tally
        return tuple(n for n in range(1, count + 1) if n not in stage.premarked), tally
    options = [
        Option(
            str(box.number),
            f"box {box.number}",
            box.track.name or (f"{box.fame} fame" if box.fame else box.gain or box.cost),
        )
        for box in boxes
        if box.number not in stage.premarked
    ]
    recorded = [str(number) for number in marked.markings.boxes]
    keys = play.ask_many(
        f"{where}: which boxes are marked?", options, 0, len(boxes), **arguments("marks", recorded)
    )
    return tuple(sorted(map(int, keys))), tally


def ask_about_new_stage(play: Play, face: Face) -> Face:
    """Asks for the markings of a stage that is face up for the first time since its card was entered."""
    if face.stage.stage not in face.state.unseen:
        return face
    play.update_card(face.id, unseen=tuple(stage for stage in face.state.unseen if stage != face.stage.stage))
    if face.markings != NO_MARKINGS:  # the player has recorded it since
        return play.face(face.id)
    question = Question(
        "text",
        f"{face} is face up for the first time since you entered the card. Is anything on it?",
        (Option("none", "nothing"), Option(_SOMETHING, "stickers, marks or written fame")),
        name="on-it",
    )
    if (answer := play.ask(question)) == _SOMETHING:
        with play.following_up():
            ask_for_marks_and_fame(play, face.id)
            stickers.edit_stickers(play, face.id)
    elif fold(answer) not in EMPTY_ANSWERS:
        item = "".join(answer.replace(",", " ").split())
        if not notation.has_only_markings(item):
            raise Malformed(f"{quoted(answer)} is not understood. Put + before each sticker, as in +8 +coin.")
        notation.apply_typed(play, face.id, notation.parse_item(play, item))
    return play.face(face.id)


def _question_arguments(name: str, face: Face, recorded: Answer, *, is_typed_in_full: bool) -> dict[str, Any]:
    """Returns the keyword arguments for a question about a marking, which suggests the `recorded` value."""
    arguments = {"name": name, "about": f"{name} {face}", "suggested": recorded}
    return {**arguments, "name": "as-typed", "if_skipped": recorded} if is_typed_in_full else arguments
