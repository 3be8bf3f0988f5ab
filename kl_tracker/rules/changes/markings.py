"""What is stuck, marked, written and crossed out on a stage."""

from collections import Counter
from collections.abc import Collection, Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.deck.notation import rosettes_of as rosettes_of
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Stuck
from kl_tracker.text import listing, plural

FULL_PRODUCTION = 9


def sticker_objection(game: Game, face: Face, number: str) -> str:
    """Why a sticker cannot go on a stage; empty if it can."""
    sticker = game.catalogue.stickers.get(number)
    if sticker and sticker.resource and face.produced() >= FULL_PRODUCTION and game.caps_production:
        return (
            f"{face} produces {face.produced()} resources, and a stage with {FULL_PRODUCTION} takes no more"
        )
    if sticker and sticker.goes_on == "the box":
        return f"Sticker {number} goes on the box, not on a card"
    if (
        sticker
        and sticker.goes_on == "its own card"
        and number not in [e.needs_sticker for e in face.stage.effects]
    ):
        return f"Sticker {number} belongs to one particular card, and {face} is not it"
    return ""


def stick(play: Play, face: Face, number: str, fame: int | None = None, *, freely: bool = False) -> Face:
    """`freely` is for a card that lifts the limit on production."""
    if len(face.wear.stickers) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} stickers.",
            offer("take one off", "unsticker", card=face.id, sticker=face.sticker_numbers[-1]),
        )
    sticker = play.catalogue.stickers.get(number)
    gives = f" ({fame} fame)" if fame is not None else f" ({sticker.name})" if sticker else ""
    play.say(f"Put sticker {number}{gives} on {face}.")
    full = sticker and sticker.resource and face.produced() >= FULL_PRODUCTION
    if full and not (freely or play.caps_production):
        play.say(
            f"{face} produced {face.produced()} already. The first print allows more; "
            f"later rules stop at {FULL_PRODUCTION}.",
            "warning",
        )
    return play.wear(face, stickers=(*face.wear.stickers, Stuck(number=number, fame=fame)))


def unstick(play: Play, face: Face, number: str) -> Face:
    """Takes off the last sticker of that number."""
    at = max(at for at, stuck in enumerate(face.wear.stickers) if stuck.number == number)
    play.say(f"Took sticker {number} off {face}.")
    return play.wear(face, stickers=face.wear.stickers[:at] + face.wear.stickers[at + 1 :])


def sticker_with_boxes(game: Game, face: Face) -> Stuck | None:
    known = game.catalogue.stickers
    return next((one for one in face.wear.stickers if one.number in known and known[one.number].boxes), None)


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> bool:
    """Adds marks to a sticker's own boxes, or takes some back. True if they are full."""
    stickers, boxes = list(face.wear.stickers), play.catalogue.stickers[number].boxes
    at = face.sticker_numbers.index(number)
    marks = max(0, min(boxes, stickers[at].marks + count))
    stickers[at] = stickers[at].model_copy(update={"marks": marks})
    play.wear(face, stickers=tuple(stickers))
    play.say(f"{'Marked' if count > 0 else 'Unmarked'} sticker {number} on {face}: {marks} of {boxes}.")
    return marks == boxes


def mark_boxes(play: Play, face: Face, boxes: Sequence[int]) -> Face:
    face = play.wear(face, boxes=tuple(sorted({*face.wear.boxes, *boxes})))
    which = f"box {boxes[0]}" if len(boxes) == 1 else plural(len(boxes), "box", "boxes")
    play.say(f"Marked {which} on {face}: {len(face.marked)} of {face.stage.box_count}.")
    return face


def add_tally(play: Play, face: Face, count: int) -> Face:
    if face.wear.tally + count > limits.MARKS:
        raise Malformed(f"A stage holds at most {limits.MARKS:,} marks. Check the count.")
    face = play.wear(face, tally=face.wear.tally + count)
    play.say(
        f"{'Added' if count > 0 else 'Took back'} {plural(abs(count), 'mark')} on {face}: "
        f"{face.wear.tally} in all."
    )
    if count > 0 and (due := [str(box.number) for box in face.rewards_due()]):
        play.say(
            f"{'Box' if len(due) == 1 else 'Boxes'} {listing(due)} of {face} can now be marked.",
            "read",
            offer("mark the first", "mark", card=face.id, boxes=due[:1]),
        )
    return face


def write_fame(play: Play, face: Face, fame: int) -> Face:
    if len(face.wear.written) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} written numbers.",
            offer("erase them", "write", card=face.id, erase=True),
        )
    earlier = face.wear.written
    beside = f", beside {listing(map(str, earlier))}: {sum(earlier) + fame} in all" if earlier else ""
    play.say(f"Wrote {fame} fame on {face}{beside}.")
    return play.wear(face, written=(*face.wear.written, fame))


def write_name(play: Play, face: Face, name: str) -> Face:
    face = play.wear(face, name=name)
    play.say(f"{'Named' if name else 'Erased the name of'} {face}.")
    return face


def resources_of(face: Face) -> list[Resource]:
    return list(dict.fromkeys(resource for choice in face.production for resource in choice))


def has_fame(face: Face) -> bool:
    return bool(face.stage.fame or face.stage.fame_rule) and not face.wear.crossed.fame


def strip_fame(play: Play, face: Face) -> Face:
    """Fame stickers and written fame that are crossed out leave the record."""
    known = play.catalogue.stickers
    left = tuple(
        one
        for one in face.wear.stickers
        if not (one.fame or (one.number in known and known[one.number].fame))
    )
    return play.wear(face, stickers=left, written=())


def cross_production(play: Play, face: Face, resource: Resource, count: int = 1) -> Face:
    production = Counter(face.wear.crossed.production) + Counter({resource: count})
    return cross(play, face, f"{count} {resource}", production=dict(production))


def cross_cost(play: Play, face: Face, to: int, resource: str) -> Face:
    crossed = face.wear.crossed.cost
    cost = {**crossed, to: dict(Counter(crossed.get(to, {})) + Counter([resource]))}
    return cross(play, face, f"1 {resource} of the cost of stage {to}", cost=cost)


def cross_effect(play: Play, face: Face, number: int) -> Face:
    return cross(play, face, f"effect {number}", effects=tuple(sorted({*face.wear.crossed.effects, number})))


def cross(play: Play, face: Face, what: str, **changes: object) -> Face:
    play.say(f"Crossed out {what} on {face}.")
    return play.wear(face, crossed=face.wear.crossed.model_copy(update=changes))


def crossed_out(face: Face) -> str:
    """All that is crossed out on a stage, in words."""
    crossed = face.wear.crossed
    parts = [f"{n} {resource}" for resource, n in crossed.production.items()]
    parts += [f"{n} {resource} of the cost" for cost in crossed.cost.values() for resource, n in cost.items()]
    parts += [f"effect {number}" for number in crossed.effects]
    if crossed.fame:
        parts.append("fame")
    if crossed.stays_in_play:
        parts.append("Stays in play")
    return listing(parts)


def pick_sticker(play: Play, face: Face, numbers: Sequence[str]) -> str:
    stickers = [play.catalogue.stickers[number] for number in numbers]
    brings = {effect.needs_sticker: effect.does for effect in face.stage.effects}
    options = [
        Option(one.number, f"sticker {one.number}", brings.get(one.number, one.gives), titles=(one.name,))
        for one in stickers
    ]
    return play.one(f"Which sticker goes on {face}?", options)


def costs_of(face: Face, resources: Collection[str] = RESOURCES) -> list[tuple[int, str]]:
    """Each resource that can be crossed out of an upgrade's cost, with the stage that it pays for."""
    return [(up.to, one) for up in face.stage.upgrades for one in face.cost(up) if one in resources]


def pick_cost(play: Play, face: Face, costs: Sequence[tuple[int, str]]) -> tuple[int, str]:
    labels = [f"{resource} for stage {to}" for to, resource in costs]
    return costs[play.branch(f"Which cost is crossed out on {face}?", labels)]
