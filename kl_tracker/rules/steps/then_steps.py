"""Passes the result of a step on to its `then` steps, which follow it.

In "destroy a card, then write its fame here", the second step depends on the card that the first acted on.
A card file says so with a placeholder: `those` in a target, `value: their_fame` or `kind: matching`.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kl_tracker.cards.steps import Step, Target
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game


def fill_in(game: Game, step: Step, acted_on: Sequence[Face], active_before: Sequence[Face]) -> list[Step]:
    """Returns a step's `then` steps, with their placeholders replaced by actual values.

    `acted_on` are the cards that it acted on, and `active_before` all active cards, both as they were before.
    """
    card_ids = tuple(dict.fromkeys(face.id for face in acted_on))

    def fill_step(later: Step) -> Step:
        changes: dict[str, Any] = {"target": later.target and _fill_target(later.target, card_ids)}
        for name, condition in (("only_if", later.only_if), ("unless", later.unless)):
            if condition and condition.cards:
                target = _fill_target(condition.cards, card_ids)
                changes[name] = condition.model_copy(update={"cards": target})
        changes["branches"] = tuple(
            branch.model_copy(update={"steps": tuple(map(fill_step, branch.steps))})
            for branch in later.branches
        )
        if later.value == "their_fame":
            their_fame = _their_fame(game, step, acted_on, active_before)
            changes |= {"value": None, "count": (later.count or 0) + their_fame}
        if later.kind == "matching":
            resources = _their_resources(game, step, acted_on)
            stickers = game.catalogue.stickers.values()
            numbers = tuple(sticker.number for sticker in stickers if sticker.resource in resources)
            changes |= {"kind": None, "stickers": (numbers,) if numbers else ()}
        return later.model_copy(update=changes)

    return [fill_step(later) for later in step.then]


def _fill_target(target: Target, card_ids: tuple[str, ...]) -> Target:
    """Limits a target to the cards if it says `those: true`, and excludes them if it says `those: false`."""
    if target.those is None:
        return target
    if target.those:
        return target.model_copy(update={"those": None, "cards": card_ids, "among": "all"})
    return target.model_copy(update={"those": None, "but": (*target.but, *card_ids)})


def _their_fame(game: Game, step: Step, acted_on: Sequence[Face], active_before: Sequence[Face]) -> int:
    """Returns what the cards were worth or, after a crossing-out, the fame that they lost."""
    fame_before = sum(fame.worth(face, active_before) for face in acted_on)
    if step.do != "cross_out":
        return fame_before
    return fame_before - sum(fame.worth(game.face(face.id), active_before) for face in acted_on)


def _their_resources(game: Game, step: Step, acted_on: Sequence[Face]) -> set[str]:
    """Returns what the cards produced or, after a crossing-out, the resources that they lost."""
    if step.do != "cross_out":
        return {resource for face in acted_on for choice in face.production for resource in choice}
    lost: set[str] = set()
    for face in acted_on:
        crossed_now = Counter(game.face(face.id).markings.crossed.production)
        lost.update(crossed_now - Counter(face.markings.crossed.production))
    return lost
