"""Carries out the steps that mark, sticker or write on a card. See docs/card-data.md.

Here a box is a tick box, printed on a card in a row called a track. A tally is marks outside boxes, and a
rosette is a blank fame symbol for the player to write a number in. Each handler gets the step and `source`,
the id of the card that has the effect, and returns the cards that it acted on.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.steps import Step
from kl_tracker.cards.tracks import Checkbox
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import notation
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE_KEY, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import descriptions, targets, triggers
from kl_tracker.rules.steps.triggers import verb
from kl_tracker.text import clean, list_words


def _stage_to_write_on(play: Play, step: Step, face: Face) -> Face:
    """Returns the stage of a card that a step writes on: the one that it names, or else the current one."""
    return play.face(face.id, step.on_stage if step.on_stage in face.card.stage_numbers else None)


@verb("mark")
def _mark(play: Play, step: Step, source: str) -> list[Face]:
    if step.on_sticker:
        return _mark_sticker(play, step, source, step.on_sticker)
    faces = targets.pick(play, step, source, "mark", lambda face: _markable_boxes(play, step, face))
    must_mark_own_card = not (step.target or step.if_possible or step.optional)
    if not faces and must_mark_own_card and play.owns(source):
        _finish_full_track_or_refuse(play, _stage_to_write_on(play, step, play.face(source)), step.track)
    marked = []
    for face in faces:
        stage_face = _stage_to_write_on(play, step, face)
        boxes = _pick_boxes(play, step, stage_face, _markable_boxes(play, step, face))
        if not boxes:
            continue
        triggers.mark(play, stage_face, boxes)
        if step.target:  # a card that another card marks may give a bonus for each mark
            for _ in boxes:
                triggers.give_mark_bonus(play, face)
        marked.append(face)
    return marked


def _markable_boxes(play: Play, step: Step, face: Face) -> list[Checkbox]:
    face = _stage_to_write_on(play, step, face)
    boxes = [box for box in face.free_boxes(step.track) if box.needs_tally <= face.markings.tally]
    if step.boxes:
        boxes = [box for box in boxes if box.number in step.boxes]
    if step.only_resource_boxes:
        boxes = [box for box in boxes if box.shows(play.catalogue.resources)]
    return boxes


def _mark_sticker(play: Play, step: Step, source: str, number: str) -> list[Face]:
    """Marks a box of the sticker with that number, which has tick boxes of its own."""

    def has_a_free_box(face: Face) -> bool:
        box_count = play.catalogue.stickers[number].boxes
        return any(placed.number == number and placed.marks < box_count for placed in face.markings.stickers)

    faces = targets.pick(play, step, source, "mark its sticker", has_a_free_box)
    for face in faces:
        triggers.mark_sticker(play, face, number)
    return faces


def _pick_boxes(play: Play, step: Step, face: Face, free: Sequence[Checkbox]) -> Sequence[Checkbox]:
    """Asks which of the free boxes are marked, or only how many if it makes no difference which."""
    most = min(step.most or step.count or 1, len(free))
    least = 1 if step.most else most
    if step.optional:
        least = 0
    are_alike = len({(box.cost, box.gain, box.fame, box.needs_tally, box.reward) for box in free}) == 1
    tracks = list(dict.fromkeys(box.track.name for box in free))
    if step.in_order and step.target and len(tracks) > 1:
        track = tracks[play.ask_which(f"Which boxes of {face} get the mark?", tracks, name="marks")]
        free = [box for box in free if box.track.name == track]
    if are_alike or step.in_order or all(box.track.ordered for box in free):
        count = play.ask_number(f"How many boxes do you mark on {face}?", least, most, name="marks")
        return free[:count]
    options = [descriptions.box_option(play, box) for box in free]
    if (least, most) == (0, 1):
        options.append(Option(NONE_KEY, "none", titles=(NONE_KEY,)))
        keys = [play.ask_one(step.text or f"Which box do you mark on {face}?", options, name="marks")]
    else:
        text = step.text or f"Which boxes do you mark on {face}?"
        keys = play.ask_many(text, options, least, most, name="marks")
    return [box for box in free if str(box.number) in keys]


def _finish_full_track_or_refuse(play: Play, face: Face, track_name: str) -> None:
    """Turns or destroys a card whose boxes were full already when it was used, or else refuses the use."""
    for track in face.stage.tracks:
        ends_the_stage = any(
            step.do in ("destroy", "turn", "reset") and not step.target for step in track.complete
        )
        if ends_the_stage and track_name in ("", track.name) and not face.free_boxes(track_name):
            triggers.run(play, track.complete, face.id)
            return
    play.refuse_unless_forced(f"{face} has no box that can be marked now")


@verb("tally")
def _tally(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "tally")
    for face in faces:
        text = step.text if step.text and not step.optional else f"How many do you tally on {face}?"
        count = step.count or play.ask_number(text, 1, step.most or limits.MARKS, name="tally")
        counted = markings.marks_that_count(face, count)
        if counted < count:
            play.say(f"{face} scores no more than {face.marks + counted} marks.", "read")
        if counted:
            markings.add_tally(play, face, counted)
    return faces


@verb("sticker")
def _sticker(play: Play, step: Step, source: str) -> list[Face]:
    """Gives each card picked one sticker from each list of alternatives in `step.stickers`."""
    if not step.stickers:
        play.say("No resource sticker matches.", "read")
        return []

    def unhidden(alternatives: Sequence[str]) -> list[str]:
        return [number for number in alternatives if _may_be_shown(play, number, source)]

    def allowed(face: Face, alternatives: Sequence[str]) -> list[str]:
        face = _stage_to_write_on(play, step, face)
        return [number for number in unhidden(alternatives) if _can_take_sticker(play, step, face, number)]

    def can_take_any(face: Face) -> bool:
        return any(allowed(face, alternatives) for alternatives in step.stickers)

    wanted = list_words(list_words(unhidden(numbers), "or") for numbers in dict.fromkeys(step.stickers))
    faces = targets.pick(play, step, source, f"give sticker {wanted}", can_take_any)
    if not (faces or step.target) and play.owns(source):
        play.say(f"{play.face(source)} can take no such sticker.", "read")
    for face in faces:
        for alternatives in step.stickers:
            if numbers := allowed(face, alternatives):
                stage_face = _stage_to_write_on(play, step, face)
                number = markings.pick_sticker(play, stage_face, numbers)
                markings.add_sticker(play, stage_face, number, source=source, past_limit=step.past_limit)
            else:
                _report_production_limit(play, play.face(face.id))
    return faces


def _report_production_limit(play: Play, face: Face) -> None:
    play.say(f"{face} produces {face.produced()}, and takes no further such sticker.", "read")


def _may_be_shown(play: Play, number: str, source: str) -> bool:
    """Tells whether a sticker is no spoiler. One for an expansion's resource is, until that is seen."""
    resource = play.catalogue.stickers[number].resource
    if not resource or resource in RESOURCES:
        return True
    cache_key = "resource seen", resource, set_of(source), play.active_place
    return play.cached(cache_key, lambda: _is_resource_seen(play, resource, set_of(source)))


def _is_resource_seen(play: Play, resource: str, set_id: str) -> bool:
    card_set = play.catalogue.sets.get(set_id)
    if card_set and resource in SpoilerFilter(play).resources_of(card_set):
        return True
    return resource in play.cached(("resources shown", play.active_place), lambda: _resources_shown(play))


def _resources_shown(play: Play) -> set[str]:
    """Returns each resource that is printed or stuck on the active cards."""
    place = play.active_place
    faces = (play.face(card_id) for card_id, state in play.cards.items() if state.place == place)
    return {name for face in faces for choice in (*face.stage.produces, *face.production) for name in choice}


def _can_take_sticker(play: Play, step: Step, face: Face, number: str) -> bool:
    if not step.past_limit and markings.sticker_objection(play, face, number):
        return False
    if step.kind == "new":  # the sticker must be for a resource that the card lacks
        return play.catalogue.stickers[number].resource not in markings.resources_of(face)
    return True


@verb("unsticker")
def _unsticker(play: Play, step: Step, source: str) -> list[Face]:
    def removable(face: Face) -> list[str]:
        return [number for choice in step.stickers for number in choice if number in face.sticker_numbers]

    faces = targets.pick(play, step, source, f"lose sticker {list_words(step.stickers[0], 'or')}", removable)
    for face in faces:
        markings.remove_sticker(play, face, markings.pick_sticker(play, face, removable(face)))
    return faces


@verb("boost")
def _boost(play: Play, step: Step, source: str) -> list[Face]:
    """Gives cards a sticker for a resource that they already produce."""

    def allowed(face: Face) -> list[str]:
        resources = targets.matching_resources(step, face)
        stickers = play.catalogue.stickers.values()
        numbers = [sticker.number for sticker in stickers if sticker.resource in resources]
        return [number for number in numbers if not markings.sticker_objection(play, face, number)]

    faces = targets.pick(play, step, source, "boost", allowed)
    for picked in faces:
        for _ in range(step.count or 1):
            face = play.face(picked.id)  # with the stickers added so far
            numbers = allowed(face)
            if not numbers:
                _report_production_limit(play, face)
                break
            markings.add_sticker(play, face, markings.pick_sticker(play, face, numbers), source=source)
    return faces


@verb("write")
def _write(play: Play, step: Step, source: str) -> list[Face]:
    """Writes fame in a rosette of the step's own card."""
    if step.on_stage:
        face = play.face(source, step.on_stage)
    else:
        face = notation.stage_with_written_fame(play, play.face(source))
    if face.stage.rosettes and len(face.markings.written) >= face.stage.rosettes:
        if step.if_possible:
            return []
        play.refuse_unless_forced(f"{face} has no blank rosette left")
    fame = _fame_to_write(play, step, face)
    markings.write_fame(play, face, _cap_written_fame(play, face, fame))
    return [face]


def _fame_to_write(play: Play, step: Step, face: Face) -> int:
    if step.value == "rosettes":
        written = play.face(face.id, step.stage).markings.written
        text = f"What do the rosettes on the other side of {play.face(face.id)} add up to?"
        return sum(written) if written else play.ask_number(text, 0, limits.MARKS, name="written")
    if step.count is not None:
        return step.count
    text = step.text or f"What fame do you write on {face}?"
    return step.each * play.ask_number(text, 0, step.most or limits.MARKS, name="written")


def _cap_written_fame(play: Play, face: Face, fame: int) -> int:
    """Returns as much of `fame` as fits under the printed maximum of a card's rosettes."""
    rule = face.stage.fame_rule
    if not rule or rule.most is None:
        return fame
    room = rule.most - sum(face.markings.written)
    if fame <= room:
        return fame
    if room <= 0:
        play.refuse_unless_forced(f"{face} is worth its {rule.most} already")
    play.say(f"The rosettes of {face} may add up to no more than {rule.most}.", "read")
    return max(room, 0)


@verb("name")
def _name(play: Play, step: Step, source: str) -> list[Face]:
    face = play.face(source)
    name = play.ask(Question("text", f"What name do you give {face}?", name="name"))
    markings.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))
    return [face]
