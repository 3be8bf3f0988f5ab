"""Evaluates the upgrades of the active cards: their cost, their gain and the stages that they lead to.

A card has up to four stages. An upgrade is a printed price for turning it from one stage to another, and may
trigger effects, such as giving another card a sticker.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from kl_tracker.cards.schema import Effect, Upgrade
from kl_tracker.cards.steps import walk
from kl_tracker.rules.advice.trials import TrialResult, Trials
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game

Amounts = dict[str, int]  # by the name of a resource
_MOST_CARDS_TO_TRY = 150  # among more cards, trying each for a sticker would keep the player waiting


@dataclass(frozen=True)
class Evaluation:
    """Holds what one upgrade, from the stage `face` to the stage `to`, would do."""

    face: Face
    to: Face
    upgrade: Upgrade
    fame: int  # the change in the total from the upgrade alone, paid with the cheapest cards
    # The lowest and highest change once its triggered effects are carried out too.
    # It is None if they discover a card, or have too many choices to try.
    with_effects: tuple[int, int] | None
    barred: str = ""  # why the upgrade is not allowed now

    @property
    def cost(self) -> Amounts:
        return self.face.cost(self.upgrade)

    @property
    def production_change(self) -> Amounts:
        """Compares two stages' production. Where there is a choice, it takes the most of each resource."""
        resources = [name for choice in (*self.to.production, *self.face.production) for name in choice]
        changes = {name: self.to.produced(name) - self.face.produced(name) for name in resources}
        return {name: change for name, change in changes.items() if change}

    @property
    def triggered_effects(self) -> list[Effect]:
        return _triggered_effects(self.face, self.to)

    @property
    def has_a_price_in_words(self) -> bool:
        """Tells whether part of the cost is a text condition that only the player can check."""
        return bool(self.upgrade.also) and not self.upgrade.destroys


@dataclass(frozen=True)
class UpgradePath:
    """Holds a sequence of upgrades from `face` through `stages`."""

    face: Face
    stages: tuple[Face, ...]
    cost: Amounts
    also: tuple[str, ...]  # the parts of the cost that are not resources
    fame: int  # the change in the total, without triggered effects


def discovers(effect: Effect) -> bool:
    """Tells whether an effect reveals cards from the box."""
    return any(step.do in ("discover", "look") for step in walk(effect.steps))


def _triggered_effects(face: Face, to: Face) -> list[Effect]:
    """Returns the effects that upgrading from `face` to `to` triggers."""
    return [
        effect
        for stage, moment in ((face, "upgraded"), (to, "revealed"))
        for _, effect in stage.effects()
        if effect.when == moment and effect.steps
    ]


def _path_rank(path: UpgradePath) -> tuple[int, ...]:
    """Returns a sort key that prefers more fame, more production, a lower cost and fewer upgrades."""
    return path.fame, path.stages[-1].produced(), -sum(path.cost.values()), -len(path.stages)


class UpgradeAdviser:
    """Evaluates the upgrades that are available in one game."""

    def __init__(self, game: Game) -> None:
        self._game, self._trials = game, Trials(game)
        self._active_cards = self._trials.fame_changes.active
        self._faces: dict[tuple[str, int], Face] = {}
        self.upgradable = [face for face in game.active() if face.stage.upgrades]

    def evaluate(self, face: Face, upgrade: Upgrade) -> Evaluation:
        """Evaluates one upgrade, by trying it on a copy of the game if it can change other cards."""
        to = self._face(face.id, upgrade.to)
        if not (upgrade.destroys or _triggered_effects(face, to)):
            gain = self._plain_gain(face, to)
            return Evaluation(face, to, upgrade, gain, (gain, gain))
        if self._has_too_many_choices(face, to):
            with_effects = TrialResult(had_choices=True)
        else:
            with_effects = self._trials.upgrade(face.id, [upgrade.to], with_effects=True)
        alone = with_effects
        if with_effects.had_choices:  # effects are offered by a question, so without one there were none
            alone = self._trials.upgrade(face.id, [upgrade.to], with_effects=False)
        if not alone.changes:
            return Evaluation(face, to, upgrade, self._plain_gain(face, to), None, barred=alone.refusal)
        is_known = with_effects.changes and with_effects.is_complete and not with_effects.discovers
        fame_range = (min(with_effects.changes), max(with_effects.changes)) if is_known else None
        return Evaluation(face, to, upgrade, max(alone.changes), fame_range)

    def best_path(self, face: Face) -> UpgradePath:
        """Finds the sequence of upgrades to a final stage that gains the most fame.

        Ties go to the most productive, and then to the cheapest. If a card's upgrades form a cycle, the
        sequence may end on any stage.
        """
        sequences = list(self._stage_sequences((face,)))
        to_a_final_stage = [stages for stages in sequences if not stages[-1].stage.upgrades]
        return max(map(self._path_through, to_a_final_stage or sequences), key=_path_rank)

    def _face(self, card_id: str, stage: int) -> Face:
        if (card_id, stage) not in self._faces:
            self._faces[card_id, stage] = self._game.face(card_id, stage)
        return self._faces[card_id, stage]

    def _has_too_many_choices(self, face: Face, to: Face) -> bool:
        """Tells whether an upgrade's effects pick a card, among too many to try each."""
        steps = (step for effect in _triggered_effects(face, to) for step in walk(effect.steps))
        return any(step.target for step in steps) and len(self._active_cards.faces) > _MOST_CARDS_TO_TRY

    def _stage_sequences(self, so_far: tuple[Face, ...]) -> Iterator[tuple[Face, ...]]:
        """Yields each sequence of stages that continues `so_far` without repeating a stage."""
        visited = [face.stage.stage for face in so_far]
        for upgrade in so_far[-1].stage.upgrades:
            if upgrade.to not in visited:
                longer = (*so_far, self._face(so_far[0].id, upgrade.to))
                yield longer
                yield from self._stage_sequences(longer)

    def _path_through(self, sequence: tuple[Face, ...]) -> UpgradePath:
        """Adds up the cost and the fame of the upgrades along a sequence of stages."""
        face, *stages = sequence
        cost: Amounts = {}
        also = []
        for start, end in pairwise(sequence):
            upgrade = next(one for one in start.stage.upgrades if one.to == end.stage.stage)
            for name, amount in start.cost(upgrade).items():
                cost[name] = cost.get(name, 0) + amount
            if upgrade.also:
                also.append(upgrade.also)
        gain = self._plain_gain(face, stages[-1])
        if also:  # a price may be a card that has fame of its own
            tried = self._trials.upgrade(face.id, [to.stage.stage for to in stages], with_effects=False)
            gain = max(tried.changes, default=gain)
        return UpgradePath(face, tuple(stages), cost, tuple(also), gain)

    def _plain_gain(self, face: Face, to: Face) -> int:
        """Returns the change in fame if one stage replaces another and nothing else happens."""
        return self._active_cards.change([face], [to])
