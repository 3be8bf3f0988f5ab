"""What is stuck, marked, written and crossed out on a stage."""

from collections import Counter
from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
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
    if sticker and sticker.resource and face.produced() >= FULL_PRODUCTION:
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


def stick(play: Play, face: Face, number: str, fame: int | None = None) -> Face:
    if len(face.wear.stickers) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} stickers.",
            offer("take one off", "unsticker", card=face.id, sticker=face.sticker_numbers[-1]),
        )
    sticker = play.catalogue.stickers.get(number)
    gives = f" ({fame} fame)" if fame is not None else f" ({sticker.name})" if sticker else ""
    play.say(f"Put sticker {number}{gives} on {face}.")
    return play.wear(face, stickers=(*face.wear.stickers, Stuck(number=number, fame=fame)))


def mark_boxes(play: Play, face: Face, boxes: Sequence[int]) -> Face:
    face = play.wear(face, boxes=tuple(sorted({*face.wear.boxes, *boxes})))
    which = f"box {boxes[0]}" if len(boxes) == 1 else plural(len(boxes), "box", "boxes")
    play.say(f"Marked {which} on {face}: {len(face.wear.boxes)} of {face.stage.box_count}.")
    return face


def add_tally(play: Play, face: Face, count: int) -> Face:
    if face.wear.tally + count > limits.MARKS:
        raise Malformed(f"A stage holds at most {limits.MARKS:,} marks. Check the count.")
    face = play.wear(face, tally=face.wear.tally + count)
    play.say(
        f"{'Added' if count > 0 else 'Took back'} {plural(abs(count), 'mark')} on {face}: "
        f"{face.wear.tally} in all."
    )
    return face


def rosettes_of(game: Game, face: Face) -> Face:
    """The stage on which fame is written: the one that the card's rule reads."""
    rule = face.stage.fame_rule
    return game.face(face.id, rule.stage) if rule and rule.count == "written" else face


def write_fame(play: Play, face: Face, fame: int) -> Face:
    if len(face.wear.written) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} written numbers.",
            offer("erase them", "write", card=face.id, erase=True),
        )
    play.say(f"Wrote {fame} fame on {face}.")
    return play.wear(face, written=(*face.wear.written, fame))


def write_name(play: Play, face: Face, name: str) -> Face:
    face = play.wear(face, name=name)
    play.say(f"{'Named' if name else 'Erased the name of'} {face}.")
    return face


def resources_of(face: Face) -> list[Resource]:
    return list(dict.fromkeys(resource for choice in face.production for resource in choice))


def cross_production(play: Play, face: Face, resource: Resource) -> Face:
    return cross(
        play,
        face,
        f"1 {resource}",
        production=dict(Counter(face.wear.crossed.production) + Counter([resource])),
    )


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
    return listing(
        [
            *(f"{n} {resource}" for resource, n in crossed.production.items()),
            *(f"{n} {r} of the cost" for cost in crossed.cost.values() for r, n in cost.items()),
            *(f"effect {number}" for number in crossed.effects),
            *(["fame"] if crossed.fame else []),
            *(["Stays in play"] if crossed.stays_in_play else []),
        ]
    )


def pick_sticker(play: Play, face: Face, numbers: Sequence[str]) -> str:
    stickers = [play.catalogue.stickers[number] for number in numbers]
    options = [Option(s.number, f"sticker {s.number}", s.gives, titles=(s.name,)) for s in stickers]
    return play.one(f"Which sticker goes on {face}?", options)


def costs_of(face: Face) -> list[tuple[int, str]]:
    """Each resource that can be crossed out of an upgrade's cost, with the stage that it pays for."""
    return [
        (up.to, resource) for up in face.stage.upgrades for resource in face.cost(up) if resource in RESOURCES
    ]


def pick_cost(play: Play, face: Face, costs: Sequence[tuple[int, str]]) -> tuple[int, str]:
    labels = [f"{resource} for stage {to}" for to, resource in costs]
    return costs[play.branch(f"Which cost is crossed out on {face}?", labels)]
