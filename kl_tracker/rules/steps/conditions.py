"""Checks whether a card's effect or step may happen: its conditions, its timing and its price.

`source` is the id of the card that has it. The saved game does not know which cards are in play, nor the
cards that the player left untracked, so a condition can be true, false or unknown.
"""

from collections.abc import Iterable, Sequence

from kl_tracker.cards.schema import Effect
from kl_tracker.cards.steps import Condition, Step, walk
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import targets


def may_be_met(game: Game, conditional: Effect | Step, source: str) -> bool:
    """Returns False only if the saved game shows that `only_if` or `unless` rules a step or effect out."""
    if conditional.only_if and _evaluate(game, conditional.only_if, source) is False:
        return False
    return not (conditional.unless and _evaluate(game, conditional.unless, source))


def are_met(play: Play, conditional: Effect | Step, source: str) -> bool:
    """Tells whether `only_if` and `unless` allow a step or effect. It asks the player if that is unknown."""
    if conditional.only_if and not _evaluate_or_ask(play, conditional.only_if, source):
        return False
    return not (conditional.unless and _evaluate_or_ask(play, conditional.unless, source))


def _evaluate_or_ask(play: Play, condition: Condition, source: str) -> bool:
    result, wanted = _evaluate(play, condition, source), condition.cards
    if result is not None or not wanted:
        return bool(result)
    where = "in play" if wanted.in_play else "in your kingdom, untracked cards included"
    return play.ask_yes_no(
        f"{play.face(source)}: do you have at least {wanted.count} ({targets.describe(wanted)}) {where}?",
        name="condition",
    )


def _evaluate(game: Game, condition: Condition, source: str) -> bool | None:
    """Says whether a condition holds, or returns None if that depends on play or on untracked cards."""
    if condition.after and not game.has_played(condition.after):
        return False
    if not _holds_for_own_card(condition, game.face(source)):
        return False
    wanted = condition.cards
    if not wanted:
        return True
    found = sum(other.counts_for(wanted) for other in targets.candidates(game, wanted, source))
    if condition.fit_in:
        capacity = game.face(condition.fit_in).stage.holds if game.owns(condition.fit_in) else 0
        if found > capacity:
            return False
    if found >= wanted.count:
        return None if wanted.in_play else True
    if wanted.cards or wanted.with_sticker:  # a card with a number or a recorded sticker is always tracked
        return False
    return None if piles.may_hold_untracked(game, game.active_place) else False


def _holds_for_own_card(condition: Condition, face: Face) -> bool:
    """Checks the parts of a condition that are about the card itself: its marks, writing and kind."""
    marks = face.marks
    if condition.track:
        track_boxes = [box for box in face.stage.boxes() if box.track.name == condition.track]
        marks = sum(box.number in face.marked for box in track_boxes)
    if marks < (condition.marks or 0) or len(face.markings.written) < (condition.written or 0):
        return False
    return not condition.itself or face.matches_target(condition.itself.model_copy(update={"among": "all"}))


def timing_objection(game: Game, face: Face, effect: Effect) -> str:
    """Returns why an effect happens only automatically, or an empty string if the player can trigger it."""
    # Using the card that counts an expansion's rounds, such as its cover card, would end a round early.
    if effect.when == "end_of_round" and face.stage.permanent:
        playing = game.playing
        is_of_current_expansion = playing and playing.phase == "expansion" and playing.set == face.card.set
        if is_of_current_expansion or game.is_cover_card(face.id):
            return f"That effect of {face} comes when the round ends"
    occasions = {"purged": "in a purge", "upgraded": "with its upgrade"}
    return f"That effect of {face} comes only {occasions[effect.when]}" if effect.when in occasions else ""


def stages_turned_to(steps: Iterable[Step], face: Face) -> set[int | None]:
    """Returns the stages to which steps can turn their own card, and None for a step that does not."""
    return {places.stage_after(step, face) for step in walk(steps) if not step.target}


def turn_objection(game: Game, face: Face, to: int) -> str:
    """Returns why a card cannot be turned to stage `to` now, or an empty string if it can."""
    objections = _objection_to_each_way(game, face, to)
    every_way_is_closed = bool(objections) and all(objections)
    if not every_way_is_closed or to in places.stages_reached_by_other_cards(game, face):
        return ""
    another_card_can_turn_it = face.stage.turned_by or to in stages_turned_to(face.stage.defeat, face)
    if another_card_can_turn_it and piles.pile_in(game, game.active_place):
        return ""  # that card may be among the untracked ones
    return objections[0].removesuffix(".")


def _objection_to_each_way(game: Game, face: Face, to: int) -> list[str]:
    """Returns one string for each printed way to turn a card to `to`: why it is closed, or else empty."""
    stage, free_boxes, objections = face.stage, face.free_boxes(), []
    for number, effect in enumerate(stage.effects, 1):
        turning_steps = [step for step in effect.steps if to in stages_turned_to([step], face)]
        if not turning_steps:
            continue
        some_step_may_run = any(may_be_met(game, step, face.id) for step in turning_steps)
        if number in face.markings.crossed.effects:
            objections.append(f"The effect that turns {face} is crossed out")
        elif some_step_may_run and may_be_met(game, effect, face.id):
            objections.append(timing_objection(game, face, effect))
        else:
            objections.append(f"{face} cannot turn yet: {effect.does}")
    for track in stage.tracks:
        if to in stages_turned_to(track.complete, face):
            left = sum(box.track is track for box in free_boxes)
            objections.append(f"Only its last box turns {face}, with {left} still free" if left else "")
    for box in stage.boxes():
        if to in stages_turned_to(box.reward, face):
            is_free = box in free_boxes
            objections.append(f"Only box {box.number} turns {face}, and it is free" if is_free else "")
    if stage.in_purge and to in stages_turned_to(stage.in_purge.instead, face):
        objections.append(f"{face} turns only in a purge")
    if stage.turned_by and not objections:
        objections.append(f"Only {stage.turned_by} turns {face}")
    return objections


def pays_for_nothing(game: Game, steps: Sequence[Step], face: Face) -> bool:
    """Tells whether the steps pay a price only to discover cards that have already left the game box."""

    def is_price(step: Step) -> bool:
        if step.target:
            return step.do == "destroy" and step.target.cost
        # Destroying itself is no price for a negative card, since the player wants to be rid of it.
        return step.do in ("reset", "undiscover") or (step.do == "destroy" and face.friendly)

    gains = [step for step in steps if not is_price(step)]
    has_a_price = len(gains) < len(steps)
    return has_a_price and bool(gains) and all(map(game.has_nothing_to_discover, gains))


def wasted_price_warning(face: Face) -> str:
    return f"What {face} would discover has left the box already, so its price would be paid for nothing"
