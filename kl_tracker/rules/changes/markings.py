"""Records the stickers, marks, writing and crossings-out on a stage."""

from collections import Counter
from collections.abc import Collection, Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import PlacedSticker
from kl_tracker.text import listing, literal, plural

FULL_PRODUCTION = 9
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def sticker_objection(game: Game, face: Face, number: str) -> str:
    """Says why a sticker cannot go on a stage, or returns an empty text if it can."""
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


def add_sticker(
    play: Play,
    face: Face,
    number: str,
    fame: int | None = None,
    *,
    source: str = "",
    past_limit: bool = False,
) -> Face:
    """Puts a sticker on a stage. `source` is the card giving it; `past_limit` lifts the production limit."""
    if len(face.markings.stickers) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} stickers.",
            offer("take one off", "unsticker", card=face.id, sticker=face.sticker_numbers[-1]),
        )
    sticker = play.catalogue.stickers.get(number)
    if sticker and sticker.resource and face.produced() >= FULL_PRODUCTION and not past_limit:
        _check_the_limit(play, face, number)
    gives = f" ({fame} fame)" if fame is not None else f" ({sticker.name})" if sticker else ""
    what = f"a {number} sticker" if number.isalpha() else f"sticker {number}{gives}"
    chores.report(play, f"Put {what} on {_stage_named(face)}.", "sticker", [face])
    if sticker and sticker.resource and source != face.id:
        _offer_its_answer(play, face, number)
    return play.update_markings(
        face, stickers=(*face.markings.stickers, PlacedSticker(number=number, fame=fame))
    )


def _offer_its_answer(play: Play, face: Face, number: str) -> None:
    """Suggests using a card's effect that triggers when the card gets this resource sticker."""
    if face.stage.stickers and number not in face.stage.stickers:
        return
    for at, effect in face.effects():
        if effect.when == "stickered" and (face.free_boxes() or not face.stage.tracks):
            play.say(f"{face}: {effect.does}", "todo", offer("use it", "use", card=face.id, effect=at))


def _check_the_limit(play: Play, face: Face, number: str) -> None:
    """Enforces the limit on a stage's production, first asking for the printing if the limit depends on
    it.
    """
    for change in play.catalogue.changes:
        if change.caps_production and not (play.caps_production or change.set in play.progress.printings):
            name = play.catalogue.sets[change.set].name
            text = f"{face} produces {face.produced()} already. What does your rulebook of {name} say?"
            printing = play.ask_one(text, prints.choices(play, change), name="print")
            play.reprint(change.set, printing)
            play.say(f"Your {name} is of {prints.print_name(printing)}.")
            if reason := sticker_objection(play, face, number):
                play.refuse_unless_forced(reason)


def _stage_named(face: Face) -> str:
    return str(face) if face.stage.stage == face.held.stage else f"{face}, stage {face.stage.stage}"


def unstick(play: Play, face: Face, number: str) -> Face:
    """Takes off the last sticker of that number."""
    at = max(at for at, stuck in enumerate(face.markings.stickers) if stuck.number == number)
    what = f"sticker {number} off {_stage_named(face)}"
    chores.report(play, f"Took {what}.", "sticker", [face], f"Take {what}.")
    return play.update_markings(face, stickers=face.markings.stickers[:at] + face.markings.stickers[at + 1 :])


def sticker_with_boxes(game: Game, face: Face) -> PlacedSticker | None:
    known = game.catalogue.stickers
    return next(
        (one for one in face.markings.stickers if one.number in known and known[one.number].boxes), None
    )


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> bool:
    """Adds marks to a sticker's own boxes, or takes some back, and returns whether they are full."""
    stickers, boxes = list(face.markings.stickers), play.catalogue.stickers[number].boxes
    at = face.sticker_numbers.index(number)
    marks = max(0, min(boxes, stickers[at].marks + count))
    stickers[at] = stickers[at].model_copy(update={"marks": marks})
    play.update_markings(face, stickers=tuple(stickers))
    where = f"sticker {number} on {face}: {marks} of {boxes}."
    if count > 0:
        chores.report(play, f"Marked {where}", "mark", [face], f"Mark {where}")
    else:
        play.say(f"Unmarked {where}")
    return marks == boxes


def mark_boxes(play: Play, face: Face, boxes: Sequence[int]) -> Face:
    face = play.update_markings(face, boxes=tuple(sorted({*face.markings.boxes, *boxes})))
    if rosettes := [-box.fame for box in face.stage.boxes() if box.number in boxes and box.track.rosettes]:
        what = f"a rosette of {listing(map(str, rosettes))} fame on {_stage_named(face)}"
        chores.report(play, f"Crossed out {what}.", "cross_out", [face], f"Cross out {what}.")
        return face
    row, kind = face.stage.boxes(), ""
    if len(names := {box.track.name for box in row if box.number in boxes}) == 1 and (name := names.pop()):
        row, kind = [box for box in row if box.track.name == name], f"{name} "
    places = [str(at) for at, box in enumerate(row, 1) if box.number in boxes]
    each = f"{kind}{'box' if len(boxes) == 1 else 'boxes'} {listing(places)}"
    which = each if len(boxes) == 1 else plural(len(boxes), f"{kind}box", f"{kind}boxes")
    text = f"Marked {which} on {face}: {sum(box.number in face.marked for box in row)} of {len(row)}."
    chores.report(play, text, "mark", [face], f"Mark {each} on {_stage_named(face)}.")
    return face


def marks_that_count(face: Face, count: int) -> int:
    """Returns how many of `count` new marks still add fame before the card reaches its maximum."""
    rule = face.stage.fame_rule
    if rule and rule.count == "marks" and rule.most and rule.each > 0:
        return max(0, min(count, rule.most // rule.each - face.marks))
    return count


def add_tally(play: Play, face: Face, count: int) -> Face:
    """Adds marks to a stage's tally (its marks outside boxes). A negative count removes marks."""
    if face.markings.tally + count > limits.MARKS:
        raise Malformed(f"A stage holds at most {limits.MARKS:,} marks. Check the count.")
    face = play.update_markings(face, tally=face.markings.tally + count)
    marks = f"{plural(abs(count), 'mark')} on {face}: {face.markings.tally} in all."
    if count > 0:
        chores.report(play, f"Added {marks}", "mark", [face], f"Add {marks}")
    else:
        play.say(f"Took back {marks}")
    if count > 0 and (due := [str(box.number) for box in face.rewards_due()]):
        play.say(
            f"{'Box' if len(due) == 1 else 'Boxes'} {listing(due)} of {face} can now be marked.",
            "read",
            offer("mark the first", "mark", card=face.id, boxes=due[:1]),
        )
    return face


def write_fame(play: Play, face: Face, fame: int, name: str = "") -> Face:
    """Writes fame in a rosette, with a name beside it where the card asks for one."""
    if len(face.markings.written) >= limits.STICKERS:
        raise Malformed(
            f"A stage holds at most {limits.STICKERS} written numbers.",
            offer("erase them", "write", card=face.id, erase=True),
        )
    earlier = face.markings.written
    beside = f", beside {listing(map(str, earlier))}: {sum(earlier) + fame} in all" if earlier else ""
    chore = f"Write {fame}{f' and the name {literal(name)}' if name else ''} on {_stage_named(face)}."
    chores.report(play, f"Wrote {fame} fame on {face}{beside}.", "write", [face], chore)
    names = (*names_written(face), name) if name else names_written(face)
    return play.update_markings(face, written=(*earlier, fame), written_names=names)


def names_written(face: Face) -> tuple[str, ...]:
    """Returns the names beside a stage's written fame. A name goes when its number is erased."""
    return face.markings.written_names[: len(face.markings.written)]


def write_name(play: Play, face: Face, name: str) -> Face:
    face = play.update_markings(face, name=name)
    if name:
        chores.report(play, f"Named {face}.", "write", [face], f"Write the name on {face}.")
    else:
        play.say(f"Erased the name of {face}.")
    return face


def resources_of(face: Face) -> list[Resource]:
    return list(dict.fromkeys(resource for choice in face.production for resource in choice))


def has_fame(face: Face) -> bool:
    return bool(face.stage.fame or face.stage.fame_rule) and not face.markings.crossed.fame


def strip_fame(play: Play, face: Face) -> Face:
    """Removes a stage's fame stickers and written fame from the record, once they are crossed out."""
    known = play.catalogue.stickers
    left = tuple(
        one
        for one in face.markings.stickers
        if not (one.fame or (one.number in known and known[one.number].fame))
    )
    return play.update_markings(face, stickers=left, written=())


def cross_production(play: Play, face: Face, resource: Resource, count: int = 1) -> Face:
    production = Counter(face.markings.crossed.production) + Counter({resource: count})
    return cross(play, face, f"{count} {resource}", production=dict(production))


def cross_cost(play: Play, face: Face, to: int, resource: str) -> Face:
    crossed = face.markings.crossed.cost
    cost = {**crossed, to: dict(Counter(crossed.get(to, {})) + Counter([resource]))}
    return cross(play, face, f"1 {resource} of the cost of stage {to}", cost=cost)


def cross_effect(play: Play, face: Face, number: int, *, on_real_card: bool = True) -> Face:
    """Disables an effect. With `on_real_card`, the player is told to cross it out there too."""
    effects = tuple(sorted({*face.markings.crossed.effects, number}))
    if on_real_card:
        return cross(play, face, _effect_named(face, number), effects=effects)
    return play.update_markings(face, crossed=face.markings.crossed.model_copy(update={"effects": effects}))


def _effect_named(face: Face, number: int) -> str:
    """Names an effect by its place on the stage, since no card prints a number for it."""
    if len(face.stage.effects) == 1:
        return "the effect"
    return f"the {_ORDINALS[number - 1]} effect" if 0 < number <= len(_ORDINALS) else f"effect {number}"


def cross(play: Play, face: Face, what: str, **changes: object) -> Face:
    chores.report(play, f"Crossed out {what} on {face}.", "cross_out", [face], f"Cross out {what} on {face}.")
    return play.update_markings(face, crossed=face.markings.crossed.model_copy(update=changes))


def crossed_out(face: Face) -> str:
    """Lists in words all that is crossed out on a stage."""
    crossed = face.markings.crossed
    parts = [f"{n} {resource}" for resource, n in crossed.production.items()]
    parts += [f"{n} {resource} of the cost" for cost in crossed.cost.values() for resource, n in cost.items()]
    parts += [_effect_named(face, number) for number in crossed.effects]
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
    return play.ask_one(f"Which sticker goes on {face}?", options, name="sticker")


def costs_of(face: Face, resources: Collection[str] = RESOURCES) -> list[tuple[int, str]]:
    """Returns each resource that can be crossed out of an upgrade's cost, with the stage that it buys."""
    return [(up.to, one) for up in face.stage.upgrades for one in face.cost(up) if one in resources]


def pick_cost(play: Play, face: Face, costs: Sequence[tuple[int, str]]) -> tuple[int, str]:
    labels = [f"{resource} for stage {to}" for to, resource in costs]
    return costs[play.ask_which(f"Which cost is crossed out on {face}?", labels, name="cost")]
