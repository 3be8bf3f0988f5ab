"""What each `do:` of a step means. docs/card-data.md is the dictionary."""

from kl_tracker import limits
from kl_tracker.cards.schema import Box
from kl_tracker.cards.steps import Step, Target
from kl_tracker.rules.changes import markings, places, purge
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.rules.steps import targets, triggers
from kl_tracker.rules.steps.one_offs import ONE_OFFS
from kl_tracker.rules.steps.triggers import verb
from kl_tracker.text import clean, listing, plural


@verb("discover")
def _discover(play: Play, step: Step, source: str) -> None:
    if not step.cards:
        triggers.discover_next(play, step.count or 1)
        return
    left = [card_id for card_id in step.cards if play.undiscovered(card_id)]
    if not left:
        play.say(
            f"{play.face(source)}: nothing is left in the box of {Sight(play).numbers(step.cards)}.", "read"
        )
    elif step.in_order:
        left = left[: step.count]
    elif step.count:
        options = [Option(card_id, token(card_id, 1)) for card_id in left]
        left = play.many(f"{play.face(source)}: which do you discover?", options, step.count, step.count)
    for card_id in filter(play.undiscovered, left):
        triggers.discover(play, card_id)


@verb("look")
def _look(play: Play, step: Step, source: str) -> None:
    faces = [play.put(card_id, seen=True) for card_id in step.cards if play.undiscovered(card_id)]
    count = step.count or 1
    text = f"Look at these and pick {count} to discover. The rest are destroyed."
    kept = play.many(text, [card_option(face, places.summary(face)) for face in faces], count, count)
    for card_id in kept:
        triggers.discover(play, card_id)
    places.destroy(play, [face for face in faces if face.id not in kept])


@verb("destroy")
def _destroy(play: Play, step: Step, source: str) -> None:
    if faces := targets.pick(play, step, source, "destroy", lambda face: not play.protection(face)):
        places.destroy(play, faces)
        triggers.run(play, step.then, source)


@verb("undiscover")
def _undiscover(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "undiscover"):
        places.undiscover(play, face)


@verb("stow")
def _stow(play: Play, step: Step, source: str) -> None:
    if play.on_voyage:
        places.relocate(play, targets.pick(play, step, source, "stow"), "stowed", "Stowed in the box: {}.")


@verb("fetch")
def _fetch(play: Play, step: Step, source: str) -> None:
    places.relocate(play, targets.pick(play, step, source, "fetch"), "fleet", "Fetched from the box: {}.")


@verb("turn", "flip", "reset")
def _turn(play: Play, step: Step, source: str) -> None:
    def to(face: Face) -> int:
        return places.OTHER_SIDE[face.stage.stage] if step.do == "flip" else step.stage or 1

    def able(face: Face) -> bool:
        return to(face) in face.card.stage_numbers and to(face) != face.stage.stage

    for face in targets.pick(play, step, source, step.do, able):
        triggers.turn(play, face, to(face), {"flip": "Flipped", "reset": "Reset"}.get(step.do, "Turned"))


@verb("upgrade")
def _upgrade(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "upgrade", lambda face: face.stage.upgrades):
        triggers.upgrade(play, face, (upgrade.to for upgrade in face.stage.upgrades))


@verb("downgrade")
def _downgrade(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "downgrade", places.earlier_stages):
        ways = dict.fromkeys(places.earlier_stages(face), "")
        places.turn(
            play, face, places.pick_stage(play, face, ways, f"Downgrade {face} to which stage?"), "Downgraded"
        )


@verb("defeat")
def _defeat(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "defeat", lambda face: face.stage.defeat):
        play.say(f"Defeated {face}.")
        triggers.run(play, face.stage.defeat, face.id)


@verb("mark")
def _mark(play: Play, step: Step, source: str) -> None:
    def open_boxes(face: Face) -> list[Box]:
        free = [box for box in face.free_boxes(step.track) if box.needs_tally <= face.wear.tally]
        return [box for box in free if box.gain or box.cost] if step.only_resource_boxes else free

    faces = targets.pick(play, step, source, "mark", open_boxes)
    if not faces and not step.target and play.owns(source) and not step.if_possible:
        _use_up(play, play.face(source))
    for face in faces:
        free = open_boxes(face)
        most = min(step.most or step.count or 1, len(free))
        least = 1 if step.most else most
        alike = (
            all(box.track.ordered for box in free)
            or len({(b.cost, b.gain, b.needs_tally) for b in free}) == 1
        )
        if alike:
            triggers.mark(
                play, face, free[: play.number(f"How many boxes do you mark on {face}?", least, most)]
            )
            continue
        options = [Option(str(b.number), f"box {b.number}", _box_words(play, b)) for b in free]
        keys = play.many(f"Which boxes do you mark on {face}?", options, least, most)
        triggers.mark(play, face, [box for box in free if str(box.number) in keys])


def _use_up(play: Play, face: Face) -> None:
    """A card that is destroyed when full, such as a cargo that sailed empty, goes when it is next used."""
    if not face.free_boxes() and any(track.complete == (Step(do="destroy"),) for track in face.stage.tracks):
        places.destroy(play, [face])
    else:
        play.object_to(f"{face} has no box that can be marked now")


def _box_words(play: Play, box: Box) -> str:
    return "; ".join(
        filter(None, [box.cost and f"pay {box.cost}", box.gain or triggers.describe(play, box.reward)])
    )


@verb("tally")
def _tally(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "tally"):
        markings.add_tally(
            play, face, step.count or play.number(f"How many do you tally on {face}?", 1, limits.MARKS)
        )


@verb("sticker")
def _sticker(play: Play, step: Step, source: str) -> None:
    def allowed(face: Face, choice: tuple[str, ...]) -> list[str]:
        return [number for number in choice if not markings.sticker_objection(play, face, number)]

    deed = f"give sticker {listing(listing(choice, 'or') for choice in dict.fromkeys(step.stickers))}"
    for face in targets.pick(play, step, source, deed, lambda f: any(allowed(f, c) for c in step.stickers)):
        for choice in step.stickers:
            if numbers := allowed(play.face(face.id), choice):
                markings.stick(play, play.face(face.id), markings.pick_sticker(play, face, numbers))


@verb("boost")
def _boost(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(
        play, step, source, "boost", lambda face: 0 < face.produced() < markings.FULL_PRODUCTION
    ):
        numbers = [
            s.number for s in play.catalogue.stickers.values() if s.resource in markings.resources_of(face)
        ]
        markings.stick(play, face, markings.pick_sticker(play, face, numbers))


@verb("cross_out")
def _cross_out(play: Play, step: Step, source: str) -> None:
    if step.crosses == "stays_in_play":
        for face in targets.pick(play, step, source, "lose Stays in play", lambda face: face.stays_in_play):
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        return
    for _ in range(play.face(source, step.per_mark_on).marks if step.per_mark_on else step.count or 1):
        if step.crosses == "cost":
            for face in targets.pick(play, step, source, "lose 1 of a cost", markings.costs_of):
                markings.cross_cost(play, face, *markings.pick_cost(play, face, markings.costs_of(face)))
            continue
        for face in targets.pick(play, step, source, "lose 1 production", markings.resources_of):
            resources = markings.resources_of(face)
            markings.cross_production(
                play, face, resources[play.branch(f"What is crossed out on {face}?", resources)]
            )


@verb("write")
def _write(play: Play, step: Step, source: str) -> None:
    face = markings.rosettes_of(play, play.face(source))
    if len(face.wear.written) >= face.stage.rosettes > 0:
        if step.if_possible:
            return
        play.object_to(f"{face} has no blank rosette left")
    markings.write_fame(
        play, face, step.count or play.number(f"What fame do you write on {face}?", 0, limits.MARKS)
    )


@verb("name")
def _name(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    name = play.ask(Question("text", f"What name do you give {face}?"))
    markings.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))


@verb("choose")
def _choose(play: Play, step: Step, source: str) -> None:
    """A branch whose price cannot be paid is not offered, unless none can."""
    branches = [
        branch for branch in step.branches if targets.can_pay(play, branch.steps, source)
    ] or step.branches
    branch = branches[play.branch(f"{play.face(source)}: {step.text}", [branch.label for branch in branches])]
    play.say(f"{play.face(source)}: {branch.label}.")
    triggers.run(play, branch.steps, source)


@verb("count")
def _count(play: Play, step: Step, source: str) -> None:
    faces = targets.candidates(play, step.target or Target(), source)
    counted = sum(face.produced(step.resource) if step.resource else 1 for face in faces)
    if branch := max((b for b in step.branches if b.least <= counted), key=lambda b: b.least, default=None):
        play.say(f"{play.face(source)} counts {counted}: {branch.label}.")
        triggers.run(play, branch.steps, source)


@verb("countdown")
def _countdown(play: Play, step: Step, source: str) -> None:
    play.advance(rounds_left=step.count, counting_down=step.text)
    play.say(f"{plural(step.count or 0, 'round')} left {step.text}, with this one.", "read")


@verb("destroy_from_box")
def _destroy_from_box(play: Play, step: Step, source: str) -> None:
    places.destroy_unseen(play, step.cards)


@verb("purge")
def _purge(play: Play, step: Step, source: str) -> None:
    purge.deal(play, step.count or 1, step.permanent, at_home=step.at_home)


@verb("remind")
def _remind(play: Play, step: Step, source: str) -> None:
    play.say(step.text, "todo")


@verb("call")
def _call(play: Play, step: Step, source: str) -> None:
    ONE_OFFS[str(step.function)](play, step, source)
