"""Evaluates the upgrades of the active cards: their cost, their gain and the stages that they lead to."""

from collections.abc import Iterator
from dataclasses import dataclass

from kl_tracker.cards.schema import Effect, Upgrade
from kl_tracker.cards.steps import walk
from kl_tracker.rules.advice.trials import Outcome, Trials
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game

Amounts = dict[str, int]
_MOST_TO_PICK_FROM = 150  # among more cards, trying each for a sticker would keep the player waiting


@dataclass(frozen=True)
class Prospect:
    """Holds the evaluation of one upgrade.

    `fame` is the change in the total from the upgrade alone, paid with the cheapest cards if there is a
    choice. `with_effects` is the lowest and highest change once its triggered effects are carried out too.
    That is None if the effects discover a card or have too many choices to try.
    """

    face: Face
    to: Face
    upgrade: Upgrade
    fame: int
    with_effects: tuple[int, int] | None
    barred: str = ""

    @property
    def cost(self) -> Amounts:
        return self.face.cost(self.upgrade)

    @property
    def production_change(self) -> Amounts:
        """Compares two stages' production. Where there is a choice, it takes the most of each resource."""
        resources = dict.fromkeys(r for face in (self.to, self.face) for c in face.production for r in c)
        return {r: change for r in resources if (change := self.to.produced(r) - self.face.produced(r))}

    @property
    def sets_off(self) -> list[Effect]:
        return sets_off(self.face, self.to)

    @property
    def has_a_price_in_words(self) -> bool:
        """Tells whether part of the cost is a text condition that only the player can check."""
        return bool(self.upgrade.also) and not self.upgrade.destroys


@dataclass(frozen=True)
class Path:
    """Holds a sequence of upgrades. `fame` is their change to the total if no other card changes."""

    face: Face
    stages: tuple[Face, ...]
    cost: Amounts
    also: tuple[str, ...]
    fame: int


def sets_off(face: Face, to: Face) -> list[Effect]:
    """Returns the effects that upgrading from `face` to `to` triggers."""
    return [
        effect
        for stage, moment in ((face, "upgraded"), (to, "revealed"))
        for _, effect in stage.effects()
        if effect.when == moment and effect.steps
    ]


def discovers(effect: Effect) -> bool:
    """Tells whether an effect reveals cards from the box."""
    return any(step.do in ("discover", "look") for step in walk(effect.steps))


def _merit(path: Path) -> tuple[int, ...]:
    """Returns a sort key that prefers more fame, more production, a lower cost and fewer upgrades."""
    return path.fame, path.stages[-1].produced(), -sum(path.cost.values()), -len(path.stages)


class Adviser:
    """Evaluates the upgrades that are available in one game."""

    def __init__(self, game: Game) -> None:
        self.game, self.trials = game, Trials(game)
        self.upgradable = [face for face in game.active() if face.stage.upgrades]
        self._faces: dict[tuple[str, int], Face] = {}

    def _face(self, card_id: str, stage: int) -> Face:
        if (card_id, stage) not in self._faces:
            self._faces[card_id, stage] = self.game.face(card_id, stage)
        return self._faces[card_id, stage]

    def prospect(self, face: Face, upgrade: Upgrade) -> Prospect:
        """Evaluates one upgrade, by trying it on a copy of the game."""
        to = self._face(face.id, upgrade.to)
        picks = any(step.target for effect in sets_off(face, to) for step in walk(effect.steps))
        if picks and len(self.trials.fame_changes.active.faces) > _MOST_TO_PICK_FROM:
            whole = Outcome(asked=True)
        else:
            whole = self.trials.upgrade(face.id, [upgrade.to], with_effects=True)
        alone = self.trials.upgrade(face.id, [upgrade.to], with_effects=False) if whole.asked else whole
        if not alone.changes:
            return Prospect(face, to, upgrade, self._swap(face, to), None, barred=alone.refusal)
        known = whole.changes and whole.complete and not whole.discovers
        span = (min(whole.changes), max(whole.changes)) if known else None
        return Prospect(face, to, upgrade, max(alone.changes), span)

    def best_path(self, face: Face) -> Path:
        """Finds the sequence of upgrades to a final stage that gains the most fame.

        Ties go to the most productive, and then to the cheapest. If a card's upgrades form a cycle, the
        sequence may end on any stage.
        """
        ways = list(self._ways((face,)))
        paths = [self._path(way) for way in [way for way in ways if not way[-1].stage.upgrades] or ways]
        return max(paths, key=_merit) if len(paths) > 1 else paths[0]

    def _ways(self, so_far: tuple[Face, ...]) -> Iterator[tuple[Face, ...]]:
        """Yields each sequence of stages that continues `so_far` without repeating a stage."""
        passed = [face.stage.stage for face in so_far]
        for upgrade in so_far[-1].stage.upgrades:
            if upgrade.to not in passed:
                way = (*so_far, self._face(so_far[0].id, upgrade.to))
                yield way
                yield from self._ways(way)

    def _path(self, way: tuple[Face, ...]) -> Path:
        face, *stages = way
        cost: Amounts = {}
        also = []
        for start, end in zip(way, stages, strict=False):
            upgrade = next(one for one in start.stage.upgrades if one.to == end.stage.stage)
            for name, amount in start.cost(upgrade).items():
                cost[name] = cost.get(name, 0) + amount
            if upgrade.also:
                also.append(upgrade.also)
        gain = self._swap(face, stages[-1])
        if also:  # a price may be a card that has fame of its own
            tried = self.trials.upgrade(face.id, [to.stage.stage for to in stages], with_effects=False)
            gain = max(tried.changes, default=gain)
        return Path(face, tuple(stages), cost, tuple(also), gain)

    def _swap(self, face: Face, to: Face) -> int:
        """Returns the change in fame if one stage simply replaces another."""
        return self.trials.fame_changes.active.change([face], [to])
