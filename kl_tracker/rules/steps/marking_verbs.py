"""Implements the step verbs (`do:`) for marks, stickers and writing. See docs/card-data.md."""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.steps import Step
from kl_tracker.cards.tracks import Box
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import notation
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import descriptions, targets, triggers
from kl_tracker.rules.steps.triggers import verb
from kl_tracker.text import clean, listing


def _written_on(play: Play, step: Step, face: Face) -> Face:
    """Returns the stage of a card that a step writes on: the one that it names, or else the current one."""
    return play.face(face.id, step.on_stage if step.on_stage in face.card.stage_numbers else None)


@verb("mark")
def _mark(play: Play, step: Step, source: str) -> list[Face]:
    if number := step.on_sticker:
        faces = targets.pick(
            play, step, source, "mark its sticker", lambda face: _has_a_free_box(play, face, number)
        )
        for face in faces:
            triggers.mark_sticker(play, face, number)
        return faces

    def open_boxes(face: Face) -> list[Box]:
        face = _written_on(play, step, face)
        free = [box for box in face.free_boxes(step.track) if box.needs_tally <= face.markings.tally]
        free = [box for box in free if not step.boxes or box.number in step.boxes]
        return (
            [box for box in free if box.shows(play.catalogue.resources)] if step.only_resource_boxes else free
        )

    faces = targets.pick(play, step, source, "mark", open_boxes)
    if not (faces or step.target or step.if_possible or step.optional) and play.owns(source):
        _use_up(play, _written_on(play, step, play.face(source)), step.track)
    marked = []
    for face in faces:
        if boxes := _pick_boxes(play, step, _written_on(play, step, face), open_boxes(face)):
            triggers.mark(play, _written_on(play, step, face), boxes)
            for _ in boxes if step.target else ():
                triggers.give_the_bonus(play, face)
            marked.append(face)
    return marked


def _has_a_free_box(play: Play, face: Face, number: str) -> bool:
    boxes = play.catalogue.stickers[number].boxes
    return any(stuck.number == number and stuck.marks < boxes for stuck in face.markings.stickers)


def _pick_boxes(play: Play, step: Step, face: Face, free: Sequence[Box]) -> Sequence[Box]:
    most = min(step.most or step.count or 1, len(free))
    least = 0 if step.optional else 1 if step.most else most
    alike = len({(box.cost, box.gain, box.fame, box.needs_tally, box.reward) for box in free}) == 1
    names = list(dict.fromkeys(box.track.name for box in free))
    if step.in_order and step.target and len(names) > 1:
        track = names[play.ask_which(f"Which boxes of {face} get the mark?", names, name="marks")]
        free = [box for box in free if box.track.name == track]
    if alike or step.in_order or all(box.track.ordered for box in free):
        return free[: play.ask_number(f"How many boxes do you mark on {face}?", least, most, name="marks")]
    options = [descriptions.box_option(play, box) for box in free]
    if (least, most) == (0, 1):
        options.append(Option(NONE, "none", titles=(NONE,)))
        keys = [play.ask_one(step.text or f"Which box do you mark on {face}?", options, name="marks")]
    else:
        keys = play.ask_many(
            step.text or f"Which boxes do you mark on {face}?", options, least, most, name="marks"
        )
    return [box for box in free if str(box.number) in keys]


def _use_up(play: Play, face: Face, name: str) -> None:
    """Turns or destroys a card whose boxes were full already when it was used, or else refuses the use."""
    for track in face.stage.tracks:
        leaves = any(step.do in ("destroy", "turn", "reset") and not step.target for step in track.complete)
        if leaves and name in ("", track.name) and not face.free_boxes(name):
            triggers.run(play, track.complete, face.id)
            return
    play.refuse_unless_forced(f"{face} has no box that can be marked now")


@verb("tally")
def _tally(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "tally")
    for face in faces:
        text = step.text if step.text and not step.optional else f"How many do you tally on {face}?"
        count = step.count or play.ask_number(text, 1, step.most or limits.MARKS, name="tally")
        if (counted := markings.marks_that_count(face, count)) < count:
            play.say(f"{face} scores no more than {face.marks + counted} marks.", "read")
        if counted:
            markings.add_tally(play, face, counted)
    return faces


@verb("sticker")
def _sticker(play: Play, step: Step, source: str) -> list[Face]:
    def allowed(face: Face, choice: Sequence[str]) -> list[str]:
        face = _written_on(play, step, face)
        return [
            number
            for number in choice
            if _is_at_hand(play, number, source)
            and (step.past_limit or not markings.sticker_objection(play, face, number))
            and not (step.kind == "new" and _has_its_resource(play, face, number))
        ]

    if not step.stickers:
        play.say("No resource sticker matches.", "read")
        return []
    at_hand = ([n for n in choice if _is_at_hand(play, n, source)] for choice in dict.fromkeys(step.stickers))
    deed = f"give sticker {listing(listing(choice, 'or') for choice in at_hand)}"
    faces = targets.pick(
        play,
        step,
        source,
        deed,
        lambda face: any(allowed(face, one) for one in step.stickers),
    )
    if not (faces or step.target) and play.owns(source):
        play.say(f"{play.face(source)} can take no such sticker.", "read")
    for face in faces:
        for choice in step.stickers:
            if numbers := allowed(face, choice):
                onto = _written_on(play, step, face)
                number = markings.pick_sticker(play, onto, numbers)
                markings.stick(play, onto, number, by=source, freely=step.past_limit)
            else:
                _say_it_is_full(play, play.face(face.id))
    return faces


def _say_it_is_full(play: Play, face: Face) -> None:
    play.say(f"{face} produces {face.produced()}, and takes no further such sticker.", "read")


def _is_at_hand(play: Play, number: str, source: str) -> bool:
    """Tells whether a sticker can be offered.

    One for an expansion's resource is hidden until that is seen.
    """
    resource = play.catalogue.stickers[number].resource
    if not resource or resource in RESOURCES:
        return True
    key = "resource seen", resource, set_of(source), play.active_place
    return play.cached(key, lambda: _is_seen(play, resource, set_of(source)))


def _is_seen(play: Play, resource: str, set_id: str) -> bool:
    own_set = play.catalogue.sets.get(set_id)
    if own_set and resource in SpoilerFilter(play).resources_of(own_set):
        return True
    return any(resource in one for face in play.active() for one in (*face.stage.produces, *face.production))


def _has_its_resource(play: Play, face: Face, number: str) -> bool:
    return play.catalogue.stickers[number].resource in markings.resources_of(face)


@verb("unsticker")
def _unsticker(play: Play, step: Step, source: str) -> list[Face]:
    def there(face: Face) -> list[str]:
        return [number for choice in step.stickers for number in choice if number in face.sticker_numbers]

    faces = targets.pick(play, step, source, f"lose sticker {listing(step.stickers[0], 'or')}", there)
    for face in faces:
        markings.unstick(play, face, markings.pick_sticker(play, face, there(face)))
    return faces


@verb("boost")
def _boost(play: Play, step: Step, source: str) -> list[Face]:
    def allowed(face: Face) -> list[str]:
        resources = targets.resources_named(step, face)
        matching = [one.number for one in play.catalogue.stickers.values() if one.resource in resources]
        return [number for number in matching if not markings.sticker_objection(play, face, number)]

    faces = targets.pick(
        play,
        step,
        source,
        "boost",
        allowed,
    )
    for face in faces:
        for _ in range(step.count or 1):
            if numbers := allowed(now := play.face(face.id)):
                markings.stick(play, now, markings.pick_sticker(play, now, numbers), by=source)
            else:
                _say_it_is_full(play, now)
                break
    return faces


@verb("write")
def _write(play: Play, step: Step, source: str) -> list[Face]:
    own = play.face(source)
    face = play.face(source, step.on_stage) if step.on_stage else notation.rosettes_of(play, own)
    if len(face.markings.written) >= face.stage.rosettes > 0:
        if step.if_possible:
            return []
        play.refuse_unless_forced(f"{face} has no blank rosette left")
    if step.value == "rosettes":
        written = play.face(source, step.stage).markings.written
        text = f"What do the rosettes on the other side of {own} add up to?"
        value = sum(written) if written else play.ask_number(text, 0, limits.MARKS, name="written")
    elif step.count is not None:
        value = step.count
    else:
        text = step.text or f"What fame do you write on {face}?"
        value = step.each * play.ask_number(text, 0, step.most or limits.MARKS, name="written")
    rule = face.stage.fame_rule
    if rule and rule.most is not None and value > (room := rule.most - sum(face.markings.written)):
        if room <= 0:
            play.refuse_unless_forced(f"{face} is worth its {rule.most} already")
        play.say(f"The rosettes of {face} may add up to no more than {rule.most}.", "read")
        value = max(room, 0)
    markings.write_fame(play, face, value)
    return [face]


@verb("name")
def _name(play: Play, step: Step, source: str) -> list[Face]:
    face = play.face(source)
    name = play.ask(Question("text", f"What name do you give {face}?", name="name"))
    markings.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))
    return [face]
