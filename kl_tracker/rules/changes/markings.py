"""Records the stickers, marks, writing and crossings-out on a card.

A card has up to four stages, two on each side, and each stage keeps its own markings for good. Here a box is
a tick box, printed in a row called a track. A rosette is a blank fame symbol to write a number in.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import PlacedSticker
from kl_tracker.text import escape_tokens, list_words, plural

PRODUCTION_LIMIT = 9  # in some printings, a stage that produces this much takes no more resource stickers
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def sticker_objection(game: Game, face: Face, number: str) -> str:
    """Returns why a sticker cannot go on a stage, or an empty string if it can."""
    sticker = game.catalogue.stickers.get(number)
    if not sticker:
        return ""
    if sticker.resource and (produced := face.produced()) >= PRODUCTION_LIMIT and game.caps_production:
        return f"{face} produces {produced} resources, and a stage with {PRODUCTION_LIMIT} takes no more"
    if sticker.goes_on == "the box":
        return f"Sticker {number} goes on the box, not on a card"
    is_named_by_card = any(effect.needs_sticker == number for effect in face.stage.effects)
    if sticker.goes_on == "its own card" and not is_named_by_card:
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
    if sticker and sticker.resource and face.produced() >= PRODUCTION_LIMIT and not past_limit:
        _ask_about_production_limit(play, face, number)
    gives = f" ({sticker.name})" if sticker else ""
    if fame is not None:
        gives = f" ({fame} fame)"
    what = f"a {number} sticker" if number.isalpha() else f"sticker {number}{gives}"
    chores.report(play, f"Put {what} on {_stage_label(face)}.", "sticker", [face])
    if sticker and sticker.resource and source != face.id:
        _suggest_stickered_effect(play, face, number)
    placed = PlacedSticker(number=number, fame=fame)
    return play.update_markings(face, stickers=(*face.markings.stickers, placed))


def _suggest_stickered_effect(play: Play, face: Face, number: str) -> None:
    """Suggests using a card's effect that triggers when the card gets this resource sticker."""
    if face.stage.stickers and number not in face.stage.stickers:
        return
    for effect_number, effect in face.effects():
        if effect.when == "stickered" and (face.free_boxes() or not face.stage.tracks):
            use_it = offer("use it", "use", card=face.id, effect=effect_number)
            play.say(f"{face}: {effect.does}", "todo", use_it)


def _ask_about_production_limit(play: Play, face: Face, number: str) -> None:
    """Asks for the printing if the production limit depends on it, and then enforces the limit."""
    for change in play.catalogue.changes:
        if change.caps_production and not (play.caps_production or change.set in play.progress.printings):
            name = play.catalogue.sets[change.set].name
            text = f"{face} produces {face.produced()} already. What does your rulebook of {name} say?"
            printing = play.ask_one(text, printing_questions.printing_options(play, change), name="print")
            play.set_printing(change.set, printing)
            play.say(f"Your {name} is of {printing_questions.printing_name(printing)}.")
            if reason := sticker_objection(play, face, number):
                play.refuse_unless_forced(reason)


def _stage_label(face: Face) -> str:
    return str(face) if face.stage.stage == face.state.stage else f"{face}, stage {face.stage.stage}"


def remove_sticker(play: Play, face: Face, number: str) -> Face:
    """Takes off the last sticker of that number."""
    stickers = face.markings.stickers
    index = max(index for index, placed in enumerate(stickers) if placed.number == number)
    what = f"sticker {number} off {_stage_label(face)}"
    chores.report(play, f"Took {what}.", "sticker", [face], f"Take {what}.")
    return play.update_markings(face, stickers=stickers[:index] + stickers[index + 1 :])


def sticker_with_boxes(game: Game, face: Face) -> PlacedSticker | None:
    """Returns the first sticker on a stage that has tick boxes of its own."""
    for placed in face.markings.stickers:
        sticker = game.catalogue.stickers.get(placed.number)
        if sticker and sticker.boxes:
            return placed
    return None


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> bool:
    """Adds marks to a sticker's own boxes, or takes some back, and returns whether they are full."""
    stickers, box_count = list(face.markings.stickers), play.catalogue.stickers[number].boxes
    index = face.sticker_numbers.index(number)
    marks = max(0, min(box_count, stickers[index].marks + count))
    stickers[index] = stickers[index].model_copy(update={"marks": marks})
    play.update_markings(face, stickers=tuple(stickers))
    progress = f"sticker {number} on {face}: {marks} of {box_count}."
    if count > 0:
        chores.report(play, f"Marked {progress}", "mark", [face], f"Mark {progress}")
    else:
        play.say(f"Unmarked {progress}")
    return marks == box_count


def mark_boxes(play: Play, face: Face, boxes: Sequence[int]) -> Face:
    """Marks tick boxes by number. Printed rosettes that an effect crosses out are stored as boxes too."""
    face = play.update_markings(face, boxes=tuple(sorted({*face.markings.boxes, *boxes})))
    if rosettes := [-box.fame for box in face.stage.boxes() if box.number in boxes and box.track.rosettes]:
        what = f"a rosette of {list_words(map(str, rosettes))} fame on {_stage_label(face)}"
        chores.report(play, f"Crossed out {what}.", "cross_out", [face], f"Cross out {what}.")
    else:
        _report_marked_boxes(play, face, boxes)
    return face


def _report_marked_boxes(play: Play, face: Face, boxes: Sequence[int]) -> None:
    """Reports new marks. If they are all on one named track, it counts the boxes of that track only."""
    row, track_label = face.stage.boxes(), ""
    track_names = {box.track.name for box in row if box.number in boxes}
    if len(track_names) == 1 and (name := track_names.pop()):
        row, track_label = [box for box in row if box.track.name == name], f"{name} "
    positions = list_words(str(position) for position, box in enumerate(row, 1) if box.number in boxes)
    if len(boxes) == 1:
        which = how_many = f"{track_label}box {positions}"
    else:
        which = f"{track_label}boxes {positions}"
        how_many = plural(len(boxes), f"{track_label}box", f"{track_label}boxes")
    text = f"Marked {how_many} on {face}: {sum(box.number in face.marked for box in row)} of {len(row)}."
    chores.report(play, text, "mark", [face], f"Mark {which} on {_stage_label(face)}.")


def marks_that_count(face: Face, count: int) -> int:
    """Returns how many of `count` new marks still add fame before the card reaches its maximum."""
    rule = face.stage.fame_rule
    if rule and rule.count == "marks" and rule.most and rule.each > 0:
        return max(0, min(count, math.ceil(rule.most / rule.each) - face.marks))
    return count


def add_tally(play: Play, face: Face, count: int) -> Face:
    """Adds marks to a stage's tally (its marks outside boxes). A negative count removes marks."""
    if face.markings.tally + count > limits.MARKS:
        raise Malformed(f"A stage holds at most {limits.MARKS:,} marks. Check the count.")
    face = play.update_markings(face, tally=face.markings.tally + count)
    marks = f"{plural(abs(count), 'mark')} on {face}: {face.markings.tally} in all."
    if count <= 0:
        play.say(f"Took back {marks}")
        return face
    chores.report(play, f"Added {marks}", "mark", [face], f"Add {marks}")
    if due := [str(box.number) for box in face.rewards_due()]:
        play.say(
            f"{'Box' if len(due) == 1 else 'Boxes'} {list_words(due)} of {face} can now be marked.",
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
    beside = f", beside {list_words(map(str, earlier))}: {sum(earlier) + fame} in all" if earlier else ""
    and_name = f" and the name {escape_tokens(name)}" if name else ""
    chore = f"Write {fame}{and_name} on {_stage_label(face)}."
    chores.report(play, f"Wrote {fame} fame on {face}{beside}.", "write", [face], chore)
    names = (*names_written(face), name) if name else names_written(face)
    return play.update_markings(face, written=(*earlier, fame), written_names=names)


def names_written(face: Face) -> tuple[str, ...]:
    """Returns the names beside a stage's written fame. A name goes when its number is erased."""
    return face.markings.written_names[: len(face.markings.written)]


def write_name(play: Play, face: Face, name: str) -> Face:
    """Writes a name in the blank of a card's title. An empty name erases it."""
    face = play.update_markings(face, name=name)
    if name:
        chores.report(play, f"Named {face}.", "write", [face], f"Write the name on {face}.")
    else:
        play.say(f"Erased the name of {face}.")
    return face


def resources_of(face: Face) -> list[Resource]:
    """Returns each resource that a stage can produce, once."""
    return list(dict.fromkeys(resource for choice in face.production for resource in choice))


def has_fame(face: Face) -> bool:
    """Tells whether a stage has printed fame, fixed or by a rule, that is not crossed out."""
    return bool(face.stage.fame or face.stage.fame_rule) and not face.markings.crossed.fame


def remove_added_fame(play: Play, face: Face) -> Face:
    """Forgets a stage's fame stickers and written fame, once they are crossed out on the real card."""

    def gives_fame(placed: PlacedSticker) -> bool:
        sticker = play.catalogue.stickers.get(placed.number)
        return bool(placed.fame or (sticker and sticker.fame))

    others = tuple(placed for placed in face.markings.stickers if not gives_fame(placed))
    return play.update_markings(face, stickers=others, written=())


def cross_production(play: Play, face: Face, resource: Resource, count: int = 1) -> Face:
    production = Counter(face.markings.crossed.production) + Counter({resource: count})
    return cross(play, face, f"{count} {resource}", production=dict(production))


def cross_cost(play: Play, face: Face, to: int, resource: str) -> Face:
    """Crosses out one resource of the cost of upgrading to stage `to`."""
    crossed = face.markings.crossed.cost
    cost = {**crossed, to: dict(Counter(crossed.get(to, {})) + Counter([resource]))}
    return cross(play, face, f"1 {resource} of the cost of stage {to}", cost=cost)


def cross_effect(play: Play, face: Face, number: int, *, on_real_card: bool = True) -> Face:
    """Disables an effect. With `on_real_card`, the player is told to cross it out there too."""
    effects = tuple(sorted({*face.markings.crossed.effects, number}))
    if on_real_card:
        return cross(play, face, _effect_label(face, number), effects=effects)
    return play.update_markings(face, crossed=face.markings.crossed.model_copy(update={"effects": effects}))


def _effect_label(face: Face, number: int) -> str:
    """Names an effect by its position on the stage, since no card prints a number for it."""
    if len(face.stage.effects) == 1:
        return "the effect"
    return f"the {_ORDINALS[number - 1]} effect" if 0 < number <= len(_ORDINALS) else f"effect {number}"


def cross(play: Play, face: Face, what: str, **changes: object) -> Face:
    """Crosses something out. `what` names it for the player, and `changes` are fields of `Crossed`."""
    chores.report(play, f"Crossed out {what} on {face}.", "cross_out", [face], f"Cross out {what} on {face}.")
    return play.update_markings(face, crossed=face.markings.crossed.model_copy(update=changes))


def describe_crossed_out(face: Face) -> str:
    """Lists in words all that is crossed out on a stage."""
    crossed = face.markings.crossed
    parts = [f"{n} {resource}" for resource, n in crossed.production.items()]
    parts += [f"{n} {resource} of the cost" for cost in crossed.cost.values() for resource, n in cost.items()]
    parts += [_effect_label(face, number) for number in crossed.effects]
    if crossed.fame:
        parts.append("fame")
    if crossed.stays_in_play:
        parts.append("Stays in play")
    return list_words(parts)


def pick_sticker(play: Play, face: Face, numbers: Sequence[str]) -> str:
    """Asks which of some stickers goes on a stage, and returns its number."""
    effect_by_sticker = {effect.needs_sticker: effect.does for effect in face.stage.effects}
    options = []
    for number in numbers:
        sticker = play.catalogue.stickers[number]
        detail = effect_by_sticker.get(number, sticker.gives)
        options.append(Option(number, f"sticker {number}", detail, titles=(sticker.name,)))
    return play.ask_one(f"Which sticker goes on {face}?", options, name="sticker")


def crossable_costs(face: Face, resources: Collection[str] = RESOURCES) -> list[tuple[int, str]]:
    """Returns each resource that can be crossed out of an upgrade's cost, with the stage that it buys."""
    return [
        (upgrade.to, resource)
        for upgrade in face.stage.upgrades
        for resource in face.cost(upgrade)
        if resource in resources
    ]


def pick_cost(play: Play, face: Face, costs: Sequence[tuple[int, str]]) -> tuple[int, str]:
    labels = [f"{resource} for stage {to}" for to, resource in costs]
    return costs[play.ask_which(f"Which cost is crossed out on {face}?", labels, name="cost")]
