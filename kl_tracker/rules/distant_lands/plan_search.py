"""The planner's search: branch and bound over knapsacks that take the best of whatever is still open."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from math import prod
from typing import Literal, NamedTuple

from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.card_159 import Fleet, Plan
from kl_tracker.rules.distant_lands.plan_values import Curve, Fames, Fate, ways_of
from kl_tracker.rules.state.face import Face

Aim = Literal["score", "growth", "cheapest"]
Case = Mapping[int, int]  # for some cards, each by its place in the fleet, the way that it takes

MOST_CASES = 2_000  # knapsacks for a fleet of _USUAL_FLEET cards; a larger fleet gets fewer
_USUAL_FLEET = 30
_MOST_COUNTS = 2_000  # the combinations of counts that one knapsack may tell apart
_COUNTS_A_CASE, _CURVES_A_CASE = 20, 8  # so many take about as long as a knapsack with none
_RANKS: dict[Aim, tuple[str, ...]] = {
    "score": ("score", "growth", "production", "company", "thrift"),
    "growth": ("growth", "score", "production", "company", "thrift"),
    "cheapest": ("thrift", "score", "growth", "production", "company"),
}
_DIGIT = 64  # bits for each measure in the one number that is maximised


class _Found(NamedTuple):
    """A plan: the way that each card takes, its fate, and what the plan is truly worth."""

    value: int
    taken: list[int]
    fates: list[Fate]


class Search:
    """Finds the plan that is best for an aim, and says in `proved` whether it ruled out all others.

    A knapsack cannot weigh a card whose fame counts the others, nor a rule with a threshold. So it is
    told to hope for the most from each. If its answer fulfils every hope, that answer is the best.
    Otherwise the greatest disappointment is settled, and the search goes on while it can still win.
    """

    def __init__(
        self, fleet: Fleet, aim: Aim, keep: Collection[str], earlier: "Search | None" = None
    ) -> None:
        """An `earlier` search of the same fleet lends what does not depend on the aim."""
        self.fleet, self.keep, self.faces = fleet, keep, fleet.all
        self.ways = list(map(ways_of(fleet).__getitem__, card_159.ids(fleet.all)))
        self.bits = 2 * len(fleet.all)  # below the measures, two bits a card record the way taken
        self.unit = {name: 1 << (self.bits + _DIGIT * at) for at, name in enumerate(reversed(_RANKS[aim]))}
        self.at_home = [self._worth_at_home(face) for face in fleet.all]
        self.raisers: list[Face] = earlier.raisers if earlier else []
        self.fames: Fames = earlier.fames if earlier else Fames(fleet, self.ways, self.raisers)
        self.top: _Found | None = None
        self.effort, self.proved = 0, True

    def best(self) -> Plan | None:
        case: Case = {}
        for case in self._first_cases():
            self._weigh_for(case)
            self._explore(case, ())
        if self.top is None:
            return None
        if not self.proved:
            self._improve(self.top, case.keys())
        deeds = [ways[index].deed for ways, index in zip(self.ways, self.top.taken, strict=True)]
        lists = {
            wanted: tuple(face.id for face, deed in zip(self.faces, deeds, strict=True) if deed == wanted)
            for wanted in ("trade", "crates", "join")
        }
        return Plan(purge_goal="purge_goal" in deeds, **lists)

    def _worth_at_home(self, face: Face) -> int:
        """What a joined card gives beside fame. A friendly one is welcome at home; a negative one is not."""
        return (
            self.fleet.growth(face) * self.unit["growth"]
            + face.produced() * self.unit["production"]
            + (self.unit["company"] if face.friendly else -self.unit["company"])
        )

    def _weigh_for(self, case: Case) -> None:
        """A purged card may raise the fame of all that are purged with it."""
        fates = self._fates(case)
        purged = (self.faces[at] for at, index in sorted(case.items()) if fates[at][index] == "purged")
        raisers = [face for face in purged if card_159.floor_of(face) is not None]
        if raisers != self.raisers:
            self.raisers, self.fames = raisers, Fames(self.fleet, self.ways, raisers)

    def _first_cases(self) -> Iterator[Case]:
        """Goals are purged all together or not at all. Guardians and raisers decide for other cards."""
        guardians = {face.stage.lives_while.card for face in self.fleet.others if face.stage.lives_while}
        guardians |= {face.id for face in self.faces if card_159.floor_of(face) is not None}
        goal_ids = card_159.ids(self.fleet.goals)
        goals = [at for at, face in enumerate(self.faces) if face.id in goal_ids]
        guards = [at for at, face in enumerate(self.faces) if face.id in guardians and at not in goals]
        for goal_way, *taken in product(
            range(2 if goals else 1), *(range(len(self.ways[at])) for at in guards)
        ):
            if self._gives_up():
                return
            yield dict.fromkeys(goals, goal_way) | dict(zip(guards, taken, strict=True))

    def _gives_up(self) -> bool:
        if self.top is None or self.effort < MOST_CASES * _USUAL_FLEET:
            return False
        self.proved = False
        return True

    def _explore(self, case: Case, exact: tuple[Curve, ...]) -> None:
        """Searches the plans that agree with `case`. The bent curves in `exact` are not hoped for."""
        hopes = {
            at: {fate: curve.hope for fate, curve in curves.items()}
            for at, curves in self.fames.counting.items()
            if at not in case
        }
        fates = self._fates(case)
        curves = self._curves_of({at: fates[at][index] for at, index in case.items()})
        bound = self._solve(case, fates, curves, exact, hopes)
        if bound is None:
            return
        found = self._note(bound, fates)
        if not self._can_win(bound) or self._gives_up():
            return
        card_gaps = {
            at: curve.hope - curve.worth(found.fates)
            for at in hopes
            if (curve := self.fames.counting[at].get(found.fates[at]))
        }
        if any(card_gaps.values()):
            at = max(card_gaps, key=card_gaps.__getitem__)
            for index in sorted(range(len(self.ways[at])), key=lambda index: index != found.taken[at]):
                if self._can_win(bound) and not self._gives_up():
                    self._explore({**case, at: index}, exact)
            return
        hoped_for = (curve for curve in curves if curve.slope is None and curve not in exact)
        exact += (max(hoped_for, key=lambda curve: curve.hope - curve.worth(found.fates)),)
        if prod(len(curve.worths) for curve in exact) <= _MOST_COUNTS:
            self._explore(case, exact)
        else:
            self.proved = False

    def _can_win(self, bound: int) -> bool:
        return self.top is None or bound >> self.bits > self.top.value >> self.bits

    def _improve(self, start: _Found, settled: Collection[int]) -> None:
        """Climbs from a plan by giving one or two counting cards another way, for as long as that pays."""
        self.effort = 0
        changes = [
            (at, index)
            for at in self.fames.counting.keys() - {*settled}
            for index in range(len(self.ways[at]))
        ]
        while True:
            case = {at: start.taken[at] for at in (*settled, *self.fames.counting)}
            self._weigh_for(case)
            others = [change for change in changes if change not in case.items()]
            for change in chain([()], combinations(others, 1), combinations(others, 2)):
                if self._gives_up():
                    return
                self._explore(case | dict(change), ())
            if self.top is None or self.top is start:
                return
            start = self.top

    def _fates(self, case: Case) -> list[list[Fate]]:
        """The fate that each way of each card leads to, now that the guardians' are known."""
        joined = {self.faces[at].id for at, index in case.items() if self.ways[at][index].fate == "joined"}
        return [
            [
                "joined" if way.deed == "left" and self.fleet.survives(face, joined) else way.fate
                for way in ways
            ]
            for face, ways in zip(self.faces, self.ways, strict=True)
        ]

    def _curves_of(self, fates: Mapping[int, Fate]) -> list[Curve]:
        """The rules in force at home, and on the cards with those fates."""
        abroad = (curves.get(fates[at]) for at, curves in self.fames.counting.items() if at in fates)
        return [*self.fames.at_home, *filter(None, abroad)]

    def _own_value(self, at: int, index: int, fate: Fate) -> int:
        value = self.fames.own[at][fate] * self.unit["score"] + (index << 2 * at)
        if fate == "joined":
            value += self.at_home[at]
        if self.ways[at][index].deed in ("trade", "crates"):
            value -= self.unit["thrift"]
        return value

    def _solve(
        self,
        case: Case,
        fates: Sequence[Sequence[Fate]],
        curves: Sequence[Curve],
        exact: Sequence[Curve],
        hopes: Mapping[int, Mapping[Fate, int]],
    ) -> int | None:
        """The most that a plan can be worth if every hope comes true, with its ways in the lowest bits."""
        times = Counter(curves)
        counts = prod(len(curve.worths) for curve in exact)
        self.effort += len(self.faces) * (1 + len(times) // _CURVES_A_CASE + counts // _COUNTS_A_CASE)
        slopes = [(curve, curve.slope * count) for curve, count in times.items() if curve.slope]
        units = []
        for at, face in enumerate(self.faces):
            unit = []
            for index, (way, fate) in enumerate(zip(self.ways[at], fates[at], strict=True)):
                if case.get(at, index) != index or (fate != "joined" and face.id in self.keep):
                    continue
                score = sum(slope * curve.share(at, fate) for curve, slope in slopes)
                score += hopes[at].get(fate, 0) if at in hopes else 0
                change = (way.seats, way.places, *(curve.share(at, fate) for curve in exact))
                unit.append(
                    knapsack.Choice(change, self._own_value(at, index, fate) + score * self.unit["score"])
                )
            if not unit:
                return None
            units.append(unit)
        bonuses = [[worth * times[curve] * self.unit["score"] for worth in curve.worths] for curve in exact]
        top = knapsack.best(units, bonuses)
        rest = sum(
            curve.hope if curve.slope is None else curve.worths[0] for curve in curves if curve not in exact
        )
        return None if top is None else top + rest * self.unit["score"]

    def _note(self, bound: int, ends: Sequence[Sequence[Fate]]) -> _Found:
        """Reads the plan out of a knapsack's answer, and keeps it if it is the best so far."""
        taken = [bound >> 2 * at & 3 for at in range(len(self.faces))]
        fates = [ends[at][index] for at, index in enumerate(taken)]
        counted = sum(curve.worth(fates) for curve in self._curves_of(dict(enumerate(fates))))
        own = sum(self._own_value(at, index, fates[at]) for at, index in enumerate(taken))
        found = _Found(own + counted * self.unit["score"], taken, fates)
        if self._can_win(found.value):
            self.top = found
        return found
