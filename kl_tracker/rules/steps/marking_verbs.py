"""The `do:` words for what is marked, stuck, written and crossed out. docs/card-data.md explains them."""

from collections.abc import Callable, Sequence

from kl_tracker import limits
from kl_tracker.cards.schema import Box
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import markings
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE, Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import losses, targets, triggers
from kl_tracker.rules.steps.triggers import verb
from kl_tracker.text import clean, listing


def _written_on(play: Play, step: Step, face: Face) -> Face:
    """The stage of a card that a step writes on: the one that it names, or else the current one."""
    return play.face(face.id, step.on_stage if step.on_stage in face.card.stage_numbers else None)


@verb("mark")
def _mark(play: Play, step: Step, source: str) -> list[Face]:
    if number := step.on_sticker:
        faces = targets.pick(play, step, source, "mark its sticker", lambda face: face.has_sticker(number))
        for face in faces:
            triggers.mark_sticker(play, face, number)
        return faces

    def open_boxes(face: Face) -> list[Box]:
        face = _written_on(play, step, face)
        free = [box for box in face.free_boxes(step.track) if box.needs_tally <= face.wear.tally]
        free = [box for box in free if not step.boxes or box.number in step.boxes]
        return (
            [box for box in free if box.shows(play.catalogue.resources)] if step.only_resource_boxes else free
        )

    def has_any_words(face: Face) -> bool:
        return any((box.gain or box.cost) and box.needs_tally <= face.wear.tally for box in face.free_boxes())

    formerly = has_any_words if step.only_resource_boxes else None
    faces = targets.pick(play, step, source, "mark", open_boxes, formerly=formerly)
    if not (faces or step.target or step.if_possible or step.optional) and play.owns(source):
        _use_up(play, _written_on(play, step, play.face(source)), step.track)
    marked = []
    for face in faces:
        if boxes := _pick_boxes(play, step, _written_on(play, step, face), open_boxes(face)):
            triggers.mark(play, _written_on(play, step, face), boxes)
            marked.append(face)
    return marked


def _pick_boxes(play: Play, step: Step, face: Face, free: Sequence[Box]) -> Sequence[Box]:
    most = min(step.most or step.count or 1, len(free))
    least = 0 if step.optional else 1 if step.most else most
    alike = len({(box.cost, box.gain, box.fame, box.needs_tally, box.reward) for box in free}) == 1
    if alike or step.in_order or all(box.track.ordered for box in free):
        return free[: play.number(f"How many boxes do you mark on {face}?", least, most)]
    options = [triggers.box_option(play, box) for box in free]
    if (least, most) == (0, 1):
        options.append(Option(NONE, "none", titles=(NONE,)))
        keys = [play.one(step.text or f"Which box do you mark on {face}?", options)]
    else:
        keys = play.many(step.text or f"Which boxes do you mark on {face}?", options, least, most)
    return [box for box in free if str(box.number) in keys]


def _use_up(play: Play, face: Face, name: str) -> None:
    """A card that leaves its stage when full, and is full already, does so when it is next used."""
    for track in face.stage.tracks:
        leaves = any(step.do in ("destroy", "turn", "reset") and not step.target for step in track.complete)
        if leaves and name in ("", track.name) and not face.free_boxes(name):
            triggers.run(play, track.complete, face.id)
            return
    play.object_to(f"{face} has no box that can be marked now")


@verb("tally")
def _tally(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "tally")
    for face in faces:
        text = step.text or f"How many do you tally on {face}?"
        markings.add_tally(play, face, step.count or play.number(text, 1, step.most or limits.MARKS))
    return faces


@verb("sticker")
def _sticker(play: Play, step: Step, source: str) -> list[Face]:
    def allowed(face: Face, choice: Sequence[str]) -> list[str]:
        face = _written_on(play, step, face)
        return [
            number
            for number in choice
            if (step.past_limit or not markings.sticker_objection(play, face, number))
            and not (step.kind == "new" and _has_its_resource(play, face, number))
        ]

    if not step.stickers:
        play.say("There is no matching sticker to give.", "warning")
        return []
    deed = f"give sticker {listing(listing(choice, 'or') for choice in dict.fromkeys(step.stickers))}"

    def has_room(face: Face) -> bool:
        numbers = (number for choice in step.stickers for number in allowed(face, choice))
        return any(_is_below_the_limit(face) or not play.catalogue.stickers[n].resource for n in numbers)

    faces = targets.pick(
        play,
        step,
        source,
        deed,
        lambda face: any(allowed(face, one) for one in step.stickers),
        formerly=has_room,
    )
    if not (faces or step.target) and play.owns(source):
        play.say(f"{play.face(source)} can take no such sticker.", "warning")
    for face in faces:
        for choice in step.stickers:
            if numbers := allowed(face, choice):
                onto = _written_on(play, step, face)
                markings.stick(play, onto, markings.pick_sticker(play, onto, numbers), freely=step.past_limit)
    return faces


def _is_below_the_limit(face: Face) -> bool:
    return face.produced() < markings.FULL_PRODUCTION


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


def _resources(step: Step, face: Face) -> list[str]:
    """What a card produces, as far as the step and its target name it."""
    named = [step.resource] if step.resource else step.target.resources if step.target else ()
    return [one for one in markings.resources_of(face) if not named or {one, "any"} & {*named}]


@verb("boost")
def _boost(play: Play, step: Step, source: str) -> list[Face]:
    def allowed(face: Face) -> list[str]:
        resources = _resources(step, face)
        matching = [one.number for one in play.catalogue.stickers.values() if one.resource in resources]
        return [number for number in matching if not markings.sticker_objection(play, face, number)]

    faces = targets.pick(
        play,
        step,
        source,
        "boost",
        allowed,
        formerly=lambda face: allowed(face) and _is_below_the_limit(face),
    )
    for face in faces:
        for _ in range(step.count or 1):
            if numbers := allowed(now := play.face(face.id)):
                markings.stick(play, now, markings.pick_sticker(play, now, numbers))
    return faces


@verb("cross_out")
def _cross_out(play: Play, step: Step, source: str) -> list[Face]:
    deed, able = _crossable(play, step)
    if step.per_mark_on:
        times = play.face(source, step.per_mark_on).marks
    elif step.most:
        times = play.number(step.text or f"{play.face(source)}: how many are crossed out?", 0, step.most)
    else:
        times = step.count or 1
    crossed: list[Face] = []
    for _ in range(times):
        if not (faces := targets.pick(play, step, source, deed, able)):
            break
        is_price = step.target and step.target.cost
        for face in faces if is_price else losses.unshielded(play, faces, "crossed"):
            _cross(play, step, face)
            crossed.append(face)
    return crossed


def _crossable(play: Play, step: Step) -> tuple[str, Callable[[Face], object]]:
    """What a card is picked for, and the test of whether it has that to lose."""
    match step.crosses:
        case "stays_in_play":
            return "lose Stays in play", lambda face: face.stays_in_play
        case "cost":
            return "lose 1 of a cost", lambda face: _costs(play, step, face)
        case "fame":
            return (
                "lose its fame",
                lambda face: markings.has_fame(face) or (step.whole and fame.own_fame(face)),
            )
        case "effect":
            return "lose an effect", lambda face: _effects(step, face)
    return f"lose {'all such' if step.whole else 1} production", lambda face: _resources(step, face)


def _costs(play: Play, step: Step, face: Face) -> list[tuple[int, str]]:
    named = step.resource not in (None, "any")
    return markings.costs_of(face, [str(step.resource)] if named else play.catalogue.resources)


def _effects(step: Step, face: Face) -> list[Option]:
    return [
        Option(str(number), effect.does)
        for number, effect in face.effects()
        if (number == step.effect if step.effect else effect.type == "activated")
    ]


def _cross(play: Play, step: Step, face: Face) -> None:
    match step.crosses:
        case "stays_in_play":
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        case "cost":
            markings.cross_cost(play, face, *markings.pick_cost(play, face, _costs(play, step, face)))
        case "fame":
            face = markings.cross(play, face, "the fame", fame=True)
            if step.whole:
                markings.strip_fame(play, face)
        case "effect":
            number = play.one(f"Which effect is crossed out on {face}?", _effects(step, face))
            markings.cross_effect(play, face, int(number))
        case _:
            resources = _resources(step, face)
            resource = resources[play.branch(f"What is crossed out on {face}?", resources)]
            markings.cross_production(play, face, resource, face.produced(resource) if step.whole else 1)


@verb("write")
def _write(play: Play, step: Step, source: str) -> list[Face]:
    own = play.face(source)
    face = play.face(source, step.on_stage) if step.on_stage else markings.rosettes_of(play, own)
    if len(face.wear.written) >= face.stage.rosettes > 0:
        if step.if_possible:
            return []
        play.object_to(f"{face} has no blank rosette left")
    if step.value == "rosettes":
        value = sum(play.face(source, step.stage).wear.written)
    elif step.count is not None:
        value = step.count
    else:
        text = step.text or f"What fame do you write on {face}?"
        value = step.each * play.number(text, 0, step.most or limits.MARKS)
    markings.write_fame(play, face, value)
    return [face]


@verb("name")
def _name(play: Play, step: Step, source: str) -> list[Face]:
    face = play.face(source)
    name = play.ask(Question("text", f"What name do you give {face}?"))
    markings.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))
    return [face]
