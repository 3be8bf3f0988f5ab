"""The moves made with a pen or a sticker sheet, each checked against the printed card."""

import re
from collections.abc import Collection, Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import AGAIN, Offer, offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck.notation import read_sticker as read_sticker
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import BLANK, Face
from kl_tracker.rules.state.kingdom import Crossed
from kl_tracker.rules.steps import triggers
from kl_tracker.text import clean, fold, listing, plural, shown, whole_number

_LIKELY_STICKERS = 30
# A number with its sign, and `fame` or the like before or after it.
_FAME = re.compile(r"(?:fame:? ?)?([+-]? ?[0-9.,]+) ?(?:fame|vp|points?|pts)?\.?")


def sticker(play: Play, card: str, sticker: str, fame: int | None = None) -> None:
    number = read_sticker(play.catalogue, sticker)
    face = card_names.in_hand(play, card, lambda one: not markings.sticker_objection(play, one, number))
    known = play.catalogue.stickers.get(number)
    if reason := markings.sticker_objection(play, face, number):
        play.object_to(reason)
    if known and not (known.write_in or known.secret) and fame is not None:
        raise Malformed(f"Sticker {number} gives {known.gives} and takes no fame of its own. Leave that out.")
    if known and known.write_in and fame is None:
        fame = play.number(f"What fame is written on sticker {number}?", -limits.MARKS, limits.MARKS)
    if not known and fame is None:
        if int(number.rstrip("abcdefghijklmnopqrstuvwxyz")) > _LIKELY_STICKERS:
            raise Malformed(
                f"There is no sticker {number} here.",
                offer("record one of another expansion (0 for no fame)", AGAIN, fame=""),
            )
        play.say(
            f"Sticker {number} is from another expansion. It was recorded without fame.",
            "warning",
            offer("take it back", "undo"),
            offer("give its fame", AGAIN, fame=""),
        )
    markings.stick(play, face, number, None if fame is None else whole_number(fame, "the fame", -limits.FAME))


def unsticker(play: Play, card: str, sticker: str) -> None:
    number = read_sticker(play.catalogue, sticker)
    face = card_names.in_hand(play, card, lambda one: number in one.sticker_numbers)
    if number not in face.sticker_numbers:
        raise Illegal(f"This stage of {face} has no sticker {number}.", _look_at(face))
    markings.unstick(play, face, number)


def mark(play: Play, card: str, count: int | None = None, boxes: Sequence[int] = ()) -> None:
    face = card_names.in_hand(
        play, card, lambda one: one.stage.tally or one.free_boxes() or markings.sticker_with_boxes(play, one)
    )
    count, free = _count(face, count, boxes), face.free_boxes()
    if not (boxes or free or face.stage.tally) and (stuck := markings.sticker_with_boxes(play, face)):
        if count > (left := play.catalogue.stickers[stuck.number].boxes - stuck.marks):
            room = plural(left, "free box", "free boxes")
            raise Illegal(f"Sticker {stuck.number} on {face} has {room}, not {count}. Check the count.")
        triggers.mark_sticker(play, face, stuck.number, count)
        return
    if not boxes and (face.stage.tally or not face.stage.tracks):
        if not face.stage.tally:
            play.object_to(f"This stage of {face} has no boxes to mark")
        markings.add_tally(play, face, count)
        return
    if marked := [number for number in boxes if number in face.marked]:
        raise Illegal(f"Box {marked[0]} of {face} is marked already. Pick another.")
    if count > len(free):
        play.object_to(f"{face} has {plural(len(free), 'free box', 'free boxes')}, not {count}")
    chosen = [box for box in free if box.number in boxes] if boxes else free[:count]
    for box in chosen:
        if box.track.ordered and any(
            b.track is box.track and b.number < box.number and b not in chosen for b in free
        ):
            play.object_to(f"The boxes of {face} are marked in order, and box {box.number} is not next")
        if box.needs_tally > face.wear.tally:
            play.object_to(f"Box {box.number} of {face} needs a tally of {box.needs_tally}")
    if count > len(free):
        face = markings.add_tally(play, face, count - len(free))
    if chosen:
        triggers.mark(play, face, chosen)


def unmark(play: Play, card: str, count: int | None = None, boxes: Sequence[int] = ()) -> None:
    face = card_names.in_hand(play, card, lambda one: one.marks or markings.sticker_with_boxes(play, one))
    count = _count(face, count, boxes)
    stuck = markings.sticker_with_boxes(play, face)
    if stuck and count <= stuck.marks and not (boxes or face.wear.boxes or face.wear.tally):
        markings.mark_sticker(play, face, stuck.number, -count)
        return
    from_tally = not boxes and bool(face.wear.tally or not face.stage.tracks)
    if count > (there := face.wear.tally if from_tally else len(face.wear.boxes)):
        raise Illegal(f"{face} has {plural(there, 'mark')}, not {count}. Check the count.")
    if from_tally:
        markings.add_tally(play, face, -count)
        return
    if empty := [number for number in boxes if number not in face.wear.boxes]:
        raise Illegal(f"Box {empty[0]} of {face} is not marked.", _look_at(face))
    left = tuple(number for number in face.wear.boxes if number not in (boxes or face.wear.boxes[-count:]))
    play.wear(face, boxes=left)
    play.say(f"Unmarked {plural(count, 'box', 'boxes')} on {face}: {len(left)} of {face.stage.box_count}.")


def _count(face: Face, count: int | None, boxes: Sequence[int]) -> int:
    if boxes and count is not None:
        raise Malformed("Give a count or particular boxes, not both.")
    for number in boxes:
        if not 1 <= number <= face.stage.box_count:
            raise Malformed(
                f"{face} has {plural(face.stage.box_count, 'box', 'boxes')} and no box {number}.",
                _look_at(face),
            )
    return len(set(boxes)) or whole_number(1 if count is None else count, "the count", 1, limits.MARKS)


def write(play: Play, card: str, text: str = "", erase: bool = False) -> None:
    """A number is fame, with or without the word; anything else is a name."""
    number = _FAME.fullmatch(fold(text))

    def fits(one: Face) -> bool:
        return bool(markings.rosettes_of(play, one).stage.rosettes) if number else BLANK in one.stage.name

    face = card_names.in_hand(play, card, fits)
    rosettes = markings.rosettes_of(play, face)
    if erase == bool(text.strip()):
        raise Malformed(
            "Give the fame or the name to write, or erase what is there.",
            offer("erase it", "write", card=face.id, erase=True),
        )
    if erase:
        play.wear(rosettes, written=())
        play.wear(face, name="")
        play.say(f"Erased what was written on {play.face(face.id)}.")
    elif number:
        _write_fame(
            play, rosettes, whole_number(number[1].replace(" ", ""), "the fame", -limits.MARKS, limits.MARKS)
        )
    else:
        markings.write_name(play, face, clean(text, "name", limits.NAME_LENGTH))


def _write_fame(play: Play, face: Face, fame: int) -> None:
    """A second number may be a further rosette, or the first one put right."""
    earlier = face.wear.written
    if earlier and _replaces(play, face, fame):
        play.say(f"Erased {earlier[-1]} on {face}.")
        face = play.wear(face, written=earlier[:-1])
    elif len(earlier) >= face.stage.rosettes:
        play.object_to(f"{face} has no blank rosette to write fame in")
    markings.write_fame(play, face, fame)


def _replaces(play: Play, face: Face, fame: int) -> bool:
    had, last = sum(face.wear.written), face.wear.written[-1]
    options = [
        Option("add", f"add it: {had + fame} in all"),
        Option("replace", f"in place of the {last}: {had - last + fame} in all"),
    ]
    warning = f"{face} had {had} written on it, and the {fame} is added to that."
    text = f"{face} has {had} written on it. Where does the {fame} go?"
    return play.one(text, options, name="write", default="add", unanswered=warning) == "replace"


def note(play: Play, card: str, text: str = "") -> None:
    face = card_names.owned_card(play, card)
    play.put(face.id, note=clean(text, "note"))
    play.say(f"{'Noted on' if text.strip() else 'Removed the note from'} {face}.")


def cross(play: Play, card: str, what: str = "", restore: bool = False) -> None:
    """`what` is a resource, `fame`, `stays in play`, `effect N` or `cost RESOURCE`."""
    face = card_names.in_hand(play, card, lambda one: restore or crossable(one))
    if restore:
        play.wear(face, crossed=Crossed())
        play.say(f"Restored all that was crossed out on {face}.")
        return
    cross_on(play, face, what)


def cross_on(play: Play, face: Face, what: str = "") -> None:
    """Crosses something out on that face, which may be of any stage."""
    there = crossable(face, play.catalogue.resources)
    if not there:
        raise Illegal(f"This stage of {face} has nothing left to cross out.", _look_at(face))
    wanted = fold(what.replace("-", " ").replace(":", " ")).removeprefix("production ")
    found = [name for name in there if name.startswith(wanted) or wanted == f"{name}s"]
    if not found:
        raise Illegal(f"{face} has no {shown(what)} to cross out. It has {listing(there)}.")
    chosen = wanted if wanted in found else found[play.branch(f"What do you cross out on {face}?", found)]
    if not wanted and len(found) == 1:
        warning = f"Nothing was named, so {chosen} is crossed out: it is all that {face} has."
        text = f"Cross out {chosen} on {face}?"
        if not play.confirm(text, name="cross", default=True, suggested=False, unanswered=warning):
            raise Declined("Nothing has changed.")
    match chosen.split():
        case ["fame"]:
            markings.cross(play, face, "the fame", fame=True)
        case ["stays", *_]:
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        case ["effect", number]:
            markings.cross_effect(play, face, int(number))
        case ["cost", resource]:
            costs = markings.costs_of(face, [resource])
            markings.cross_cost(play, face, *markings.pick_cost(play, face, costs))
        case _:
            markings.cross_production(play, face, chosen)


def crossable(face: Face, resources: Collection[str] = RESOURCES) -> list[str]:
    """What can be crossed out on a stage. `resources` are those that its costs may hold."""
    there = list(markings.resources_of(face))
    if markings.has_fame(face):
        there.append("fame")
    if face.stays_in_play and not face.wear.crossed.stays_in_play:
        there.append("stays in play")
    there += [f"effect {number}" for number, _ in face.effects()]
    return [*there, *dict.fromkeys(f"cost {one}" for _, one in markings.costs_of(face, resources))]


def _look_at(face: Face) -> Offer:
    return offer("see the card", "card", card=face.id)
