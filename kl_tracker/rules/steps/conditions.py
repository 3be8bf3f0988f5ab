"""What a step depends on: its conditions, its moment, its price, and what the step around it did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from kl_tracker.cards.schema import Effect
from kl_tracker.cards.steps import Condition, Step, Target, walk
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import targets


def allows(game: Game, ruled: Effect | Step, source: str) -> bool:
    """Whether `only_if` and `unless` may let it happen, as far as the record can tell. It asks nothing."""
    return (not ruled.only_if or _known(game, ruled.only_if, source) is not False) and (
        not ruled.unless or _known(game, ruled.unless, source) is not True
    )


def met(play: Play, ruled: Effect | Step, source: str) -> bool:
    """As `allows`, but what only the player can see is asked."""
    return (not ruled.only_if or _holds(play, ruled.only_if, source)) and not (
        ruled.unless and _holds(play, ruled.unless, source)
    )


def _holds(play: Play, condition: Condition, source: str) -> bool:
    known = _known(play, condition, source)
    if known is not None or not (wanted := condition.cards):
        return bool(known)
    where = "in play" if wanted.in_play else "in your kingdom"
    return play.confirm(
        f"{play.face(source)}: do you have at least {wanted.count} {where} ({targets.describe(wanted)})?"
    )


def _known(game: Game, condition: Condition, source: str) -> bool | None:
    """None where it depends on what is in play, or on untracked cards."""
    face = game.face(source)
    on_track = [box.number for box in face.stage.boxes() if box.track.name == condition.track]
    marks = len({*on_track} & {*face.marked}) if condition.track else face.marks
    if (
        marks < (condition.marks or 0)
        or len(face.wear.written) < (condition.written or 0)
        or (condition.after and not game.has_played(condition.after))
        or (condition.itself and not face.fits(condition.itself.model_copy(update={"among": "all"})))
    ):
        return False
    if not (wanted := condition.cards):
        return True
    found = sum(other.counts_for(wanted) for other in targets.candidates(game, wanted, source))
    if found >= wanted.count:
        return None if wanted.in_play else True
    # A card named by its number, or one with a sticker that was recorded, is not among the untracked.
    may_hide = not (wanted.cards or wanted.with_sticker) and piles.holds_more(game, game.active_place)
    return None if may_hide else False


def comes_by_itself(game: Game, face: Face, effect: Effect) -> str:
    """Why the player cannot bring an effect on now; empty if they can.

    A card that leads through an expansion's rounds would cut one short.
    """
    if effect.when == "end_of_round" and face.stage.permanent:
        playing = game.playing
        is_of_this_box = playing and playing.phase == "expansion" and playing.set == face.card.set
        if is_of_this_box or any(face.id == one.cover for one in game.expansions.values()):
            return f"That effect of {face} comes when the round ends"
    return f"That effect of {face} comes only in a purge" if effect.when == "purged" else ""


def own_turns(steps: Iterable[Step], face: Face) -> set[int | None]:
    """The stages to which steps can turn their own card."""
    return {places.turned_to(step, face) for step in walk(steps) if not step.target}


def turn_objection(game: Game, face: Face, to: int) -> str:
    """Why a card cannot take an arrow of its own to that stage now; empty if it can."""
    stage, reasons = face.stage, []
    for number, effect in enumerate(stage.effects, 1):
        if turning := [step for step in effect.steps if to in own_turns([step], face)]:
            ready = allows(game, effect, face.id) and any(allows(game, step, face.id) for step in turning)
            if number in face.wear.crossed.effects:
                reasons.append(f"The effect that turns {face} is crossed out")
            else:
                reasons.append(
                    comes_by_itself(game, face, effect) if ready else f"{face} cannot turn yet: {effect.does}"
                )
    free = face.free_boxes()
    for track in stage.tracks:
        if to in own_turns(track.complete, face):
            left = sum(box.track is track for box in free)
            reasons.append(f"Only its last box turns {face}, with {left} still free" if left else "")
    for box in stage.boxes():
        if to in own_turns(box.reward, face):
            reasons.append(f"Only box {box.number} turns {face}, and it is free" if box in free else "")
    if stage.in_purge and to in own_turns(stage.in_purge.instead, face):
        reasons.append(f"{face} turns only in a purge")
    if stage.turned_by and not reasons:
        reasons.append(f"Only {stage.turned_by} turns {face}")
    if not (reasons and all(reasons)) or to in places.turns_by_others(game, face):
        return ""
    by_another = stage.turned_by or to in own_turns(stage.defeat, face)
    return "" if by_another and piles.pile_in(game, game.active_place) else reasons[0].removesuffix(".")


def pays_for_nothing(game: Game, steps: Sequence[Step], face: Face) -> str:
    """Why steps would take a price for a discovery that has left the box; empty if they would not."""

    def is_price(step: Step) -> bool:
        if step.target:
            return step.do == "destroy" and step.target.cost
        return step.do in ("reset", "undiscover") or (step.do == "destroy" and face.friendly)

    gains = [step for step in steps if not is_price(step)]
    spent = gains and all(is_spent(game, step) for step in gains)
    return for_nothing(face) if spent and len(gains) < len(steps) else ""


def is_spent(game: Game, step: Step) -> bool:
    """Whether all the cards that a step would take from the box have left it."""
    return bool(step.cards) and not any(map(game.undiscovered, step.cards))


def for_nothing(face: Face) -> str:
    return f"What {face} would discover has left the box already, so its price would be paid for nothing"


def following(game: Game, step: Step, those: Sequence[Face], before: Sequence[Face]) -> list[Step]:
    """A step's `then`, with `those`, `their_fame` and `matching` made concrete.

    `those` are the cards that it acted on, and `before` all active cards, as they were until then.
    """
    ids = tuple(dict.fromkeys(face.id for face in those))

    def target_of(target: Target) -> Target:
        if target.those is None:
            return target
        named = {"cards": ids, "among": "all"} if target.those else {"but": (*target.but, *ids)}
        return target.model_copy(update={**named, "those": None})

    def bound(inner: Step) -> Step:
        changes: dict[str, Any] = {"target": inner.target and target_of(inner.target)}
        for name, condition in (("only_if", inner.only_if), ("unless", inner.unless)):
            if condition and condition.cards:
                changes[name] = condition.model_copy(update={"cards": target_of(condition.cards)})
        changes["branches"] = tuple(
            branch.model_copy(update={"steps": tuple(map(bound, branch.steps))}) for branch in inner.branches
        )
        if inner.value == "their_fame":
            changes |= {"value": None, "count": (inner.count or 0) + _fame_given(game, step, those, before)}
        if inner.kind == "matching":
            resources = _resources_given(game, step, those)
            numbers = tuple(s.number for s in game.catalogue.stickers.values() if s.resource in resources)
            changes |= {"kind": None, "stickers": (numbers,) if numbers else ()}
        return inner.model_copy(update=changes)

    return [bound(inner) for inner in step.then]


def _fame_given(game: Game, step: Step, those: Sequence[Face], before: Sequence[Face]) -> int:
    """What those cards were worth; after a crossing-out, what they lost."""
    had = sum(fame.worth(face, before) for face in those)
    if step.do != "cross_out":
        return had
    return had - sum(fame.worth(game.face(face.id), before) for face in those)


def _resources_given(game: Game, step: Step, those: Sequence[Face]) -> set[str]:
    """What those cards produced; after a crossing-out, what they lost."""
    if step.do != "cross_out":
        return {resource for face in those for choice in face.production for resource in choice}
    return {
        resource
        for face in those
        for resource in Counter(game.face(face.id).wear.crossed.production)
        - Counter(face.wear.crossed.production)
    }
