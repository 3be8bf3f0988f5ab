"""What each `do:` of a step means. docs/card-data.md is the dictionary."""

from collections.abc import Callable

from kl_tracker import limits
from kl_tracker.cards.schema import Box
from kl_tracker.cards.steps import Step, Target, Verb
from kl_tracker.rules import effects, moves, purge, targets, wear
from kl_tracker.rules.face import Face, token
from kl_tracker.rules.one_offs import ONE_OFFS
from kl_tracker.rules.play import Play, card_option
from kl_tracker.rules.questions import Option, Question
from kl_tracker.rules.sight import Sight
from kl_tracker.text import clean, listing, plural


def _discover(play: Play, step: Step, source: str) -> None:
    if not step.cards:
        effects.discover_next(play, step.count or 1)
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
        effects.discover(play, card_id)


def _look(play: Play, step: Step, source: str) -> None:
    faces = [play.put(card_id, seen=True) for card_id in step.cards if play.undiscovered(card_id)]
    count = step.count or 1
    text = f"Look at these and pick {count} to discover. The rest are destroyed."
    kept = play.many(text, [card_option(face, moves.summary(face)) for face in faces], count, count)
    for card_id in kept:
        effects.discover(play, card_id)
    moves.destroy(play, [face for face in faces if face.id not in kept])


def _destroy(play: Play, step: Step, source: str) -> None:
    if faces := targets.pick(play, step, source, "destroy", lambda face: not play.protection(face)):
        moves.destroy(play, faces)
        effects.run(play, step.then, source)


def _undiscover(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "undiscover"):
        moves.undiscover(play, face)


def _stow(play: Play, step: Step, source: str) -> None:
    if play.on_voyage:
        moves.relocate(play, targets.pick(play, step, source, "stow"), "stowed", "Stowed in the box: {}.")


def _fetch(play: Play, step: Step, source: str) -> None:
    moves.relocate(play, targets.pick(play, step, source, "fetch"), "fleet", "Fetched from the box: {}.")


def _turn(play: Play, step: Step, source: str) -> None:
    def to(face: Face) -> int:
        return moves.OTHER_SIDE[face.stage.stage] if step.do == "flip" else step.stage or 1

    def able(face: Face) -> bool:
        return to(face) in face.card.stage_numbers and to(face) != face.stage.stage

    for face in targets.pick(play, step, source, step.do, able):
        effects.turn(play, face, to(face), {"flip": "Flipped", "reset": "Reset"}.get(step.do, "Turned"))


def _upgrade(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "upgrade", lambda face: face.stage.upgrades):
        effects.upgrade(play, face, (upgrade.to for upgrade in face.stage.upgrades))


def _downgrade(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "downgrade", moves.earlier_stages):
        ways = dict.fromkeys(moves.earlier_stages(face), "")
        moves.turn(
            play, face, moves.pick_stage(play, face, ways, f"Downgrade {face} to which stage?"), "Downgraded"
        )


def _defeat(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "defeat", lambda face: face.stage.defeat):
        play.say(f"Defeated {face}.")
        effects.run(play, face.stage.defeat, face.id)


def _mark(play: Play, step: Step, source: str) -> None:
    def open_boxes(face: Face) -> list[Box]:
        free = [box for box in face.free_boxes(step.track) if box.needs_tally <= face.wear.tally]
        return [box for box in free if box.gain or box.cost] if step.what == "resource" else free

    faces = targets.pick(play, step, source, "mark", open_boxes)
    if not faces and not step.target and play.owns(source) and step.what != "if possible":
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
            effects.mark(
                play, face, free[: play.number(f"How many boxes do you mark on {face}?", least, most)]
            )
            continue
        options = [Option(str(b.number), f"box {b.number}", _box_words(play, b)) for b in free]
        keys = play.many(f"Which boxes do you mark on {face}?", options, least, most)
        effects.mark(play, face, [box for box in free if str(box.number) in keys])


def _use_up(play: Play, face: Face) -> None:
    """A card that is destroyed when full, such as a cargo that sailed empty, goes when it is next used."""
    if not face.free_boxes() and any(track.complete == (Step(do="destroy"),) for track in face.stage.tracks):
        moves.destroy(play, [face])
    else:
        play.object_to(f"{face} has no box that can be marked now")


def _box_words(play: Play, box: Box) -> str:
    return "; ".join(
        filter(None, [box.cost and f"pay {box.cost}", box.gain or effects.describe(play, box.reward)])
    )


def _tally(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(play, step, source, "tally"):
        wear.add_tally(
            play, face, step.count or play.number(f"How many do you tally on {face}?", 1, limits.MARKS)
        )


def _sticker(play: Play, step: Step, source: str) -> None:
    def allowed(face: Face, choice: tuple[str, ...]) -> list[str]:
        return [number for number in choice if not wear.sticker_objection(play, face, number)]

    deed = f"give sticker {listing(listing(choice, 'or') for choice in dict.fromkeys(step.stickers))}"
    for face in targets.pick(play, step, source, deed, lambda f: any(allowed(f, c) for c in step.stickers)):
        for choice in step.stickers:
            if numbers := allowed(play.face(face.id), choice):
                wear.stick(play, play.face(face.id), wear.pick_sticker(play, face, numbers))


def _boost(play: Play, step: Step, source: str) -> None:
    for face in targets.pick(
        play, step, source, "boost", lambda face: 0 < face.produced() < wear.FULL_PRODUCTION
    ):
        numbers = [
            s.number for s in play.catalogue.stickers.values() if s.resource in wear.resources_of(face)
        ]
        wear.stick(play, face, wear.pick_sticker(play, face, numbers))


def _cross_out(play: Play, step: Step, source: str) -> None:
    if step.what == "stays in play":
        for face in targets.pick(play, step, source, "lose Stays in play", lambda face: face.stays_in_play):
            wear.cross(play, face, "Stays in play", stays_in_play=True)
        return
    for _ in range(play.face(source, step.per_mark_on).marks if step.per_mark_on else step.count or 1):
        if step.what == "cost":
            for face in targets.pick(play, step, source, "lose 1 of a cost", wear.costs_of):
                wear.cross_cost(play, face, *wear.pick_cost(play, face, wear.costs_of(face)))
            continue
        for face in targets.pick(play, step, source, "lose 1 production", wear.resources_of):
            resources = wear.resources_of(face)
            wear.cross_production(
                play, face, resources[play.branch(f"What is crossed out on {face}?", resources)]
            )


def _write(play: Play, step: Step, source: str) -> None:
    face = wear.rosettes_of(play, play.face(source))
    if len(face.wear.written) >= face.stage.rosettes > 0:
        if step.what == "if possible":
            return
        play.object_to(f"{face} has no blank rosette left")
    wear.write_fame(
        play, face, step.count or play.number(f"What fame do you write on {face}?", 0, limits.MARKS)
    )


def _name(play: Play, step: Step, source: str) -> None:
    face = play.face(source)
    name = play.ask(Question("text", f"What name do you give {face}?"))
    wear.write_name(play, face, clean(name, "name", limits.NAME_LENGTH))


def _choose(play: Play, step: Step, source: str) -> None:
    """A branch whose price cannot be paid is not offered, unless none can."""
    branches = [
        branch for branch in step.branches if targets.can_pay(play, branch.steps, source)
    ] or step.branches
    branch = branches[play.branch(f"{play.face(source)}: {step.what}", [branch.label for branch in branches])]
    play.say(f"{play.face(source)}: {branch.label}.")
    effects.run(play, branch.steps, source)


def _count(play: Play, step: Step, source: str) -> None:
    faces = targets.candidates(play, step.target or Target(), source)
    counted = sum(face.produced(step.what) if step.what else 1 for face in faces)
    if branch := max((b for b in step.branches if b.least <= counted), key=lambda b: b.least, default=None):
        play.say(f"{play.face(source)} counts {counted}: {branch.label}.")
        effects.run(play, branch.steps, source)


def _countdown(play: Play, step: Step, source: str) -> None:
    play.advance(rounds_left=step.count, counting_down=step.what)
    play.say(f"{plural(step.count or 0, 'round')} left {step.what}, with this one.", "read")


VERBS: dict[Verb, Callable[[Play, Step, str], None]] = {
    "discover": _discover,
    "look": _look,
    "destroy": _destroy,
    "destroy_from_box": lambda play, step, source: moves.destroy_unseen(play, step.cards),
    "undiscover": _undiscover,
    "stow": _stow,
    "fetch": _fetch,
    "turn": _turn,
    "flip": _turn,
    "reset": _turn,
    "upgrade": _upgrade,
    "downgrade": _downgrade,
    "defeat": _defeat,
    "mark": _mark,
    "tally": _tally,
    "sticker": _sticker,
    "boost": _boost,
    "cross_out": _cross_out,
    "write": _write,
    "name": _name,
    "choose": _choose,
    "count": _count,
    "purge": lambda play, step, source: purge.deal(
        play, step.count or 1, step.permanent, at_home=step.at_home
    ),
    "countdown": _countdown,
    "remind": lambda play, step, source: play.say(step.what, "todo"),
    "call": lambda play, step, source: ONE_OFFS[str(step.function)](play, step, source),
}
