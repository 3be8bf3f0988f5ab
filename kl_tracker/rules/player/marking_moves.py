"""Implements the moves made with a pen or a sticker, each checked against the printed card.

A mark goes in a tick box, which is printed in a row called a track, or on a sticker. Marks outside boxes are
a tally. A rosette is a blank fame symbol to write a number in. Each of a card's stages has its own markings.
"""

import re
from collections.abc import Collection, Sequence
from string import ascii_lowercase

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.steps import Step, walk
from kl_tracker.cards.tracks import Checkbox
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import REPEAT_COMMAND, Offer, offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import sticker_fame
from kl_tracker.rules.deck.notation import read_sticker, stage_with_written_fame
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import BLANK, Face
from kl_tracker.rules.state.kingdom import Crossed, PlacedSticker
from kl_tracker.rules.steps import losses, triggers
from kl_tracker.text import clean, fold, list_words, plural, quoted, whole_number

_LASTING_VERBS = ("destroy", "cross_out", "sticker", "boost")  # what an effect may do beside making its mark
# A number with its sign, and `fame` or the like before or after it.
_FAME = re.compile(r"(?:fame:? ?)?([+-]? ?[0-9.,]+) ?(?:fame|vp|points?|pts)?\.?")


def sticker(play: Play, card: str, sticker: str, fame: int | None = None) -> None:
    """Puts a sticker on a card. `fame` is the number written on a sticker that has a blank for it."""
    number = _sticker_meant(play, read_sticker(play.catalogue, sticker))
    face = card_names.card_to_change(
        play, card, lambda face: not markings.sticker_objection(play, face, number)
    )
    known = play.catalogue.stickers.get(number)
    if reason := markings.sticker_objection(play, face, number):
        play.refuse_unless_forced(reason)
    if known and not (known.write_in or known.secret) and fame is not None:
        raise Malformed(f"Sticker {number} gives {known.gives} and takes no fame of its own. Leave that out.")
    if fame is None:
        fame = sticker_fame.ask(play, number, offer("record it with its fame", REPEAT_COMMAND, fame=""))
    fame = None if fame is None else whole_number(fame, "the fame", -limits.FAME)
    markings.add_sticker(play, face, number, fame)


def _sticker_meant(play: Play, number: str) -> str:
    """Asks which sticker is meant if several, such as 54 and 54a, share a printed number."""
    stickers, cards_by_sticker = play.catalogue.stickers, play.catalogue.cards_by("stickers")
    variants = [variant for variant in stickers.values() if variant.number.rstrip(ascii_lowercase) == number]
    options = [  # only those that a seen card gives, since the others are spoilers
        Option(variant.number, variant.name, variant.gives, titles=(variant.name,))
        for variant in variants
        if any(play.state_of(card_id).seen for card_id in cards_by_sticker.get(variant.number, ()))
    ]
    if len(variants) < 2 or not options or number not in stickers:
        return number
    return play.ask_one(f"Which sticker {number} is it?", options, name="sticker")


def unsticker(play: Play, card: str, sticker: str) -> None:
    """Takes a sticker off a card's current stage. A tab, folded over the edge, may be on any stage."""
    number = read_sticker(play.catalogue, sticker)
    face = card_names.card_to_change(play, card, lambda face: number in (*face.sticker_numbers, *face.tabs))
    stages = [play.face(face.id, stage) for stage in face.card.stage_numbers]
    elsewhere = next((other for other in stages if number in other.sticker_numbers), None)
    if number not in face.sticker_numbers:
        if not elsewhere:
            raise Illegal(f"This stage of {face} has no sticker {number}.", _see_card_offer(face))
        if number not in face.tabs:
            text = f"This stage of {face} has no sticker {number}, but stage {elsewhere.stage.stage} has."
            raise Illegal(text, offer("put that stage right", "fix", card=face.id))
        face = elsewhere
    markings.remove_sticker(play, face, number)


def mark(play: Play, card: str, count: int | None = None, boxes: Sequence[int] = ()) -> None:
    """Adds `count` marks to a card's boxes, tally or sticker, or marks the given `boxes`."""

    def takes_marks(face: Face) -> bool:
        return bool(face.stage.tally or face.free_boxes() or markings.sticker_with_boxes(play, face))

    face = card_names.card_to_change(play, card, takes_marks)
    count = _checked_count(face, count, boxes)
    if face.why_idle:
        play.refuse_unless_forced(f"{face.why_idle}, so it takes no mark")
    card_has_room = face.stage.tally or any(not box.track.rosettes for box in face.free_boxes())
    if boxes:
        _mark_boxes(play, face, count, boxes)
    elif placed := _sticker_to_mark(play, face, card_has_room):
        _mark_sticker(play, face, placed, count)
    elif face.stage.tracks and not face.stage.tally:
        _mark_boxes(play, face, count)
    else:
        if not face.stage.tally:
            play.refuse_unless_forced(f"This stage of {face} has no boxes to mark")
        markings.add_tally(play, face, count)


def _mark_sticker(play: Play, face: Face, placed: PlacedSticker, count: int) -> None:
    free_count = play.catalogue.stickers[placed.number].boxes - placed.marks
    if count > free_count:
        room = plural(free_count, "free box", "free boxes")
        raise Illegal(f"Sticker {placed.number} on {face} has {room}, not {count}. Check the count.")
    triggers.mark_sticker(play, face, placed.number, count)


def _mark_boxes(play: Play, face: Face, count: int, numbers: Sequence[int] = ()) -> None:
    """Marks the boxes with those numbers, or else the next `count`. A forced surplus goes to the tally."""
    if marked := [number for number in numbers if number in face.marked]:
        raise Illegal(f"Box {marked[0]} of {face} is marked already. Pick another.")
    free = face.free_boxes() if numbers else _boxes_of_one_track(play, face, count)
    if count > len(free):
        play.refuse_unless_forced(f"{face} has {plural(len(free), 'free box', 'free boxes')}, not {count}")
    chosen = [box for box in free if box.number in numbers] if numbers else free[:count]
    left_free = [box for box in free if box not in chosen]
    for box in chosen:
        _check_box(play, face, box, left_free)
    if count > len(free):
        face = markings.add_tally(play, face, count - len(free))
    if chosen:
        triggers.mark(play, face, chosen)
        _remind_of_rest_of_effect(play, face)


def _check_box(play: Play, face: Face, box: Checkbox, left_free: Sequence[Checkbox]) -> None:
    if box.track.rosettes:
        play.refuse_unless_forced(f"{face} has no boxes, and only an effect crosses out its rosettes")
    skips_a_box = any(other.track is box.track and other.number < box.number for other in left_free)
    if box.track.ordered and skips_a_box:
        reason = f"The boxes of {face} are marked in order, and box {box.number} is not next"
        play.refuse_unless_forced(reason)
    if box.needs_tally > face.markings.tally:
        play.refuse_unless_forced(f"Box {box.number} of {face} needs a tally of {box.needs_tally}")


def _boxes_of_one_track(play: Play, face: Face, count: int) -> list[Checkbox]:
    """Returns the free boxes that a count of marks is meant for, asking for the track if there are two."""
    free = face.free_boxes()
    names = list(dict.fromkeys(box.track.name for box in free))
    if len(names) < 2 or not all(names) or count >= len(free):
        return free
    return face.free_boxes(names[play.ask_which(f"Which boxes of {face} do you mark?", names, name="track")])


def _remind_of_rest_of_effect(play: Play, face: Face) -> None:
    """Reminds the player to record the rest, if every effect that marks this card also does more."""

    def marks_this_card(step: Step) -> bool:
        return step.do == "mark" and not step.target

    marking = [effect for _, effect in face.effects() if any(map(marks_this_card, walk(effect.steps)))]
    if marking and all(any(step.do in _LASTING_VERBS for step in walk(effect.steps)) for effect in marking):
        text = f"Only the mark is recorded. Record what else it took or gave, if anything: {marking[0].does}"
        play.say(text, "todo")


def unmark(play: Play, card: str, count: int | None = None, boxes: Sequence[int] = ()) -> None:
    """Takes back `count` marks from a card's boxes, tally or sticker, or those in the given `boxes`."""
    face = card_names.card_to_change(
        play, card, lambda face: face.marks or markings.sticker_with_boxes(play, face)
    )
    count = _checked_count(face, count, boxes)
    placed = None if boxes else markings.sticker_with_boxes(play, face)
    card_has_marks = bool(face.markings.boxes or face.markings.tally)
    if placed and count <= placed.marks and _sticker_to_mark(play, face, card_has_marks):
        markings.mark_sticker(play, face, placed.number, -count)
        return
    from_tally = not boxes and bool(face.markings.tally or not face.stage.tracks)
    mark_count = face.markings.tally if from_tally else len(face.markings.boxes)
    if count > mark_count:
        raise Illegal(f"{face} has {plural(mark_count, 'mark')}, not {count}. Check the count.")
    if from_tally:
        markings.add_tally(play, face, -count)
        return
    if empty := [number for number in boxes if number not in face.markings.boxes]:
        raise Illegal(f"Box {empty[0]} of {face} is not marked.", _see_card_offer(face))
    erased = boxes or face.markings.boxes[-count:]
    left = tuple(number for number in face.markings.boxes if number not in erased)
    play.update_markings(face, boxes=left)
    play.say(f"Unmarked {plural(count, 'box', 'boxes')} on {face}: {len(left)} of {face.stage.box_count}.")


def _sticker_to_mark(play: Play, face: Face, card_fits_too: bool) -> PlacedSticker | None:
    """Returns the sticker whose boxes a mark is meant for, or None if it is meant for the card's own."""
    placed = markings.sticker_with_boxes(play, face)
    if not (placed and card_fits_too):
        return placed
    options = [Option("card", "the card's own"), Option("sticker", f"those of sticker {placed.number}")]
    answer = play.ask_one(f"Which boxes of {face} do you mean?", options, name="on")
    return placed if answer == "sticker" else None


def _checked_count(face: Face, count: int | None, boxes: Sequence[int]) -> int:
    if boxes and count is not None:
        raise Malformed("Give a count or particular boxes, not both.")
    for number in boxes:
        if not 1 <= number <= face.stage.box_count:
            text = f"{face} has {plural(face.stage.box_count, 'box', 'boxes')} and no box {number}."
            raise Malformed(text, _see_card_offer(face))
    return len(set(boxes)) or whole_number(1 if count is None else count, "the count", 1, limits.MARKS)


def write(play: Play, card: str, text: str = "", erase: bool = False) -> None:
    """Writes a number on a card as fame, or other words as its name, or erases both."""
    fame_match = _FAME.fullmatch(fold(text))

    def has_a_blank_for_it(face: Face) -> bool:
        if fame_match:
            return bool(stage_with_written_fame(play, face).stage.rosettes)
        return BLANK in face.stage.name

    face = card_names.card_to_change(play, card, has_a_blank_for_it)
    rosette_face = stage_with_written_fame(play, face)
    if erase == bool(text.strip()):  # both are given, or neither
        raise Malformed(
            "Give the fame or the name to write, or erase what is there.",
            offer("erase it", "write", card=face.id, erase=True),
        )
    if erase:
        play.update_markings(rosette_face, written=(), written_names=())
        play.update_markings(face, name="")
        play.say(f"Erased what was written on {play.face(face.id)}.")
    elif fame_match:
        fame = whole_number(fame_match[1].replace(" ", ""), "the fame", -limits.MARKS, limits.MARKS)
        _write_fame(play, rosette_face, fame)
    else:
        markings.write_name(play, face, clean(text, "name", limits.NAME_LENGTH))


def _write_fame(play: Play, face: Face, fame: int) -> None:
    """Writes fame, asking whether a second number is a further rosette or replaces the first."""
    earlier = face.markings.written
    if earlier and _ask_if_it_replaces(play, face, fame):
        play.say(f"Erased {earlier[-1]} on {face}.")
        face = play.update_markings(face, written=earlier[:-1])
    elif len(earlier) >= face.stage.rosettes:
        play.refuse_unless_forced(f"{face} has no blank rosette to write fame in")
    markings.write_fame(play, face, fame)


def _ask_if_it_replaces(play: Play, face: Face, fame: int) -> bool:
    had, last = sum(face.markings.written), face.markings.written[-1]
    options = [
        Option("add", f"add it: {had + fame} in all"),
        Option("replace", f"in place of the {last}: {had - last + fame} in all"),
    ]
    text = f"{face} has {had} written on it. Where does the {fame} go?"
    return play.ask_one(text, options, name="write") == "replace"


def note(play: Play, card: str, text: str = "") -> None:
    face = card_names.owned_card(play, card)
    play.update_card(face.id, note=clean(text, "note"))
    play.say(f"{'Noted on' if text.strip() else 'Removed the note from'} {face}.")


def cross(play: Play, card: str, what: str = "", restore: bool = False) -> None:
    """Crosses out `what`: a resource, `fame`, `stays in play`, `effect N` or `cost RESOURCE`."""
    face = card_names.card_to_change(play, card, lambda face: restore or crossable(face))
    if restore:
        play.update_markings(face, crossed=Crossed())
        play.say(f"Restored all that was crossed out on {face}.")
        return
    if losses.offer_shields(play, [face], "crossed", cause="unknown"):  # no other card has saved it
        cross_out_on_stage(play, face, what)
        triggers.trigger(play, play.face(face.id), "crossed")


def cross_out_on_stage(play: Play, face: Face, what: str = "") -> None:
    """Crosses something out on that face, which may be of any stage."""
    chosen = _part_to_cross_out(play, face, what)
    match chosen.split():
        case ["fame"]:
            markings.cross(play, face, "the fame", fame=True)
        case ["stays", *_]:
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        case ["effect", number]:
            markings.cross_effect(play, face, int(number))
        case ["cost", resource]:
            costs = markings.crossable_costs(face, [resource])
            markings.cross_cost(play, face, *markings.pick_cost(play, face, costs))
        case _:
            markings.cross_production(play, face, chosen)


def _part_to_cross_out(play: Play, face: Face, what: str) -> str:
    """Returns the entry of `crossable` that the player means, asking if `what` does not settle it."""
    parts = crossable(face, play.catalogue.resources)
    if not parts:
        raise Illegal(f"This stage of {face} has nothing left to cross out.", _see_card_offer(face))
    wanted = fold(what.replace("-", " ").replace(":", " ")).removeprefix("production ")
    found = [part for part in parts if part.startswith(wanted) or wanted == f"{part}s"]
    if not found:
        raise Illegal(f"{face} has no {quoted(what)} to cross out. It has {list_words(parts)}.")
    if wanted in found:
        return wanted
    chosen = found[play.ask_which(f"What do you cross out on {face}?", found, name="what")]
    if not wanted and len(found) == 1:
        text = f"Cross out {chosen} on {face}?"
        if not play.ask_yes_no(text, name="cross", suggested=False, if_skipped=True):
            raise Declined("Nothing has changed.")
    return chosen


def crossable(face: Face, resources: Collection[str] = RESOURCES) -> list[str]:
    """Lists what can be crossed out on a stage. `resources` are those that its costs may hold."""
    parts = list(markings.resources_of(face))
    if markings.has_fame(face):
        parts.append("fame")
    if face.stays_in_play and not face.markings.crossed.stays_in_play:
        parts.append("stays in play")
    parts += [f"effect {number}" for number, _ in face.effects()]
    parts += dict.fromkeys(f"cost {resource}" for _, resource in markings.crossable_costs(face, resources))
    return parts


def _see_card_offer(face: Face) -> Offer:
    return offer("see the card", "card", card=face.id)
