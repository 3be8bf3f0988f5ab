"""Checks a step's conditions, timing and cost, and passes a step's results on to its `then` steps."""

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
    """Says whether `only_if` and `unless` may let it happen, as far as the record can tell."""
    return (not ruled.only_if or _known(game, ruled.only_if, source) is not False) and (
        not ruled.unless or _known(game, ruled.unless, source) is not True
    )


def met(play: Play, ruled: Effect | Step, source: str) -> bool:
    """Tells whether `only_if` and `unless` allow a step or effect, asking the player if the record can't
    tell.
    """
    return (not ruled.only_if or _holds(play, ruled.only_if, source)) and not (
        ruled.unless and _holds(play, ruled.unless, source)
    )


def _holds(play: Play, condition: Condition, source: str) -> bool:
    known = _known(play, condition, source)
    if known is not None or not (wanted := condition.cards):
        return bool(known)
    where = "in play" if wanted.in_play else "in your kingdom, untracked cards included"
    return play.ask_yes_no(
        f"{play.face(source)}: do you have at least {wanted.count} ({targets.describe(wanted)}) {where}?",
        name="condition",
    )


def _known(game: Game, condition: Condition, source: str) -> bool | None:
    """Says whether a condition holds, or returns None if that depends on play or on untracked cards."""
    face = game.face(source)
    on_track = [box.number for box in face.stage.boxes() if box.track.name == condition.track]
    marks = len({*on_track} & {*face.marked}) if condition.track else face.marks
    if (
        marks < (condition.marks or 0)
        or len(face.markings.written) < (condition.written or 0)
        or (condition.after and not game.has_played(condition.after))
        or (condition.itself and not face.fits(condition.itself.model_copy(update={"among": "all"})))
    ):
        return False
    if not (wanted := condition.cards):
        return True
    found = sum(other.counts_for(wanted) for other in targets.candidates(game, wanted, source))
    if condition.fit_in and found > (
        game.face(condition.fit_in).stage.holds if game.owns(condition.fit_in) else 0
    ):
        return False
    if found >= wanted.count:
        return None if wanted.in_play else True
    # A card named by its number, or one with a sticker that was recorded, is not among the untracked.
    may_hide = not (wanted.cards or wanted.with_sticker) and piles.may_hold_untracked(game, game.active_place)
    return None if may_hide else False


def comes_by_itself(game: Game, face: Face, effect: Effect) -> str:
    """Returns why an effect happens only automatically, or an empty string if the player can trigger it.

    For example, using the card that counts an expansion's rounds would end a round early.
    """
    if effect.when == "end_of_round" and face.stage.permanent:
        playing = game.playing
        is_of_this_box = playing and playing.phase == "expansion" and playing.set == face.card.set
        if is_of_this_box or any(face.id == one.cover for one in game.expansions.values()):
            return f"That effect of {face} comes when the round ends"
    only = {"purged": "in a purge", "upgraded": "with its upgrade"}
    return f"That effect of {face} comes only {only[effect.when]}" if effect.when in only else ""


def own_turns(steps: Iterable[Step], face: Face) -> set[int | None]:
    """Returns the stages to which steps can turn their own card."""
    return {places.turned_to(step, face) for step in walk(steps) if not step.target}


def turn_objection(game: Game, face: Face, to: int) -> str:
    """Returns why a card cannot turn itself to that stage now, or an empty string if it can."""
    stage, reasons = face.stage, []
    for number, effect in enumerate(stage.effects, 1):
        if turning := [step for step in effect.steps if to in own_turns([step], face)]:
            ready = allows(game, effect, face.id) and any(allows(game, step, face.id) for step in turning)
            if number in face.markings.crossed.effects:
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
    """Returns a warning if the steps pay to discover cards that have left the box, or else an empty
    string.
    """

    def is_price(step: Step) -> bool:
        if step.target:
            return step.do == "destroy" and step.target.cost
        return step.do in ("reset", "undiscover") or (step.do == "destroy" and face.friendly)

    gains = [step for step in steps if not is_price(step)]
    spent = gains and all(map(game.is_spent, gains))
    return for_nothing(face) if spent and len(gains) < len(steps) else ""


def for_nothing(face: Face) -> str:
    return f"What {face} would discover has left the box already, so its price would be paid for nothing"


def following(game: Game, step: Step, those: Sequence[Face], before: Sequence[Face]) -> list[Step]:
    """Returns a step's `then` steps, with `those`, `their_fame` and `matching` replaced by actual values.

    `those` are the cards that the step acted on, and `before` all active cards, both as they were before
    it.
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
    """Returns what those cards were worth or, after a crossing-out, the fame that they lost."""
    had = sum(fame.worth(face, before) for face in those)
    if step.do != "cross_out":
        return had
    return had - sum(fame.worth(game.face(face.id), before) for face in those)


def _resources_given(game: Game, step: Step, those: Sequence[Face]) -> set[str]:
    """Returns what those cards produced or, after a crossing-out, the resources that they lost."""
    if step.do != "cross_out":
        return {resource for face in those for choice in face.production for resource in choice}
    return {
        resource
        for face in those
        for resource in Counter(game.face(face.id).markings.crossed.production)
        - Counter(face.markings.crossed.production)
    }
