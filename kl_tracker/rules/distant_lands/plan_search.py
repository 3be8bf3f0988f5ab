"""Searches for the best plan for card 159, by branch and bound with a knapsack as the bound."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from math import prod
from typing import NamedTuple

from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.aims import AIMS, Aim
from kl_tracker.rules.distant_lands.card_159 import Fleet, Plan
from kl_tracker.rules.distant_lands.plan_values import Curve, FameByFate, Fate, ways_of
from kl_tracker.rules.state.face import Face

Case = Mapping[int, int]  # the choices fixed so far: a card's index in the fleet -> the index of its way

MOST_CASES = 2_000  # knapsacks for a fleet of _USUAL_FLEET cards; a larger fleet gets fewer
_USUAL_FLEET = 30
_MOST_COUNTS = 2_000  # the combinations of counts that one knapsack may tell apart
_COUNTS_A_CASE, _CURVES_A_CASE = 20, 8  # each costs about as much time as one plain knapsack
_BITS_PER_MEASURE = 64  # an aim's measures are packed into one integer, which is maximised


class _FoundPlan(NamedTuple):
    """Holds a plan's exact value, with the index of the way and the fate of each card."""

    value: int
    taken: list[int]
    fates: list[Fate]


class Search:
    """Finds the best plan for an aim. `proved` tells whether every other plan was ruled out.

    A knapsack cannot value a card whose fame counts other cards, or a rule with a threshold, so each of those
    is given its upper bound. If the knapsack's plan reaches all those bounds, it is optimal. Otherwise the
    search branches on the card or rule with the largest gap, for as long as a branch can beat the best plan
    so far.
    """

    def __init__(
        self, fleet: Fleet, aim: Aim, keep: Collection[str], earlier: "Search | None" = None
    ) -> None:
        """Prepares a search.

        An `earlier` search of the same fleet supplies the values that all aims share.
        """
        self.fleet, self.keep, self.faces = fleet, keep, fleet.all
        self.ways = list(map(ways_of(fleet).__getitem__, card_159.ids(fleet.all)))
        self.bits = 2 * len(fleet.all)  # the lowest bits store each card's way, in two bits per card
        self.unit = {
            name: 1 << (self.bits + _BITS_PER_MEASURE * at)
            for at, name in enumerate(reversed(AIMS[aim].measures))
        }
        self.at_home = [self._worth_at_home(face) for face in fleet.all]
        self.fame_raisers: list[Face] = earlier.fame_raisers if earlier else []
        self.fames: FameByFate = earlier.fames if earlier else FameByFate(fleet, self.ways, self.fame_raisers)
        self.top: _FoundPlan | None = None
        self.effort, self.proved = 0, True

    def best(self) -> Plan | None:
        """Returns the best plan, or None if no plan brings home all the cards to keep."""
        case: Case = {}
        for case in self._first_cases():
            self._revalue_for(case)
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
        """Scores what a joined card gives besides fame: growth, production, and being friendly or not."""
        return (
            self.fleet.growth(face) * self.unit["growth"]
            + face.produced() * self.unit["production"]
            + (self.unit["friendly"] if face.friendly else -self.unit["friendly"])
        )

    def _revalue_for(self, case: Case) -> None:
        """Values the cards for one case, since a purged card may raise the fame of all purged with it."""
        fates = self._fates(case)
        purged = (self.faces[at] for at, index in sorted(case.items()) if fates[at][index] == "purged")
        fame_raisers = [face for face in purged if card_159.minimum_purge_fame(face) is not None]
        if fame_raisers != self.fame_raisers:
            self.fame_raisers, self.fames = fame_raisers, FameByFate(self.fleet, self.ways, fame_raisers)

    def _first_cases(self) -> Iterator[Case]:
        """Yields the starting cases: each combination of the choices that affect other cards.

        Goals are purged all together or not at all. A card may also protect another, or raise its fame in the
        purge.
        """
        guardians = {face.stage.lives_while.card for face in self.fleet.others if face.stage.lives_while}
        guardians |= {face.id for face in self.faces if card_159.minimum_purge_fame(face) is not None}
        goal_ids = card_159.ids(self.fleet.goals)
        goals = [at for at, face in enumerate(self.faces) if face.id in goal_ids]
        guards = [at for at, face in enumerate(self.faces) if face.id in guardians and at not in goals]
        for goal_way, *taken in product(
            range(2 if goals else 1), *(range(len(self.ways[at])) for at in guards)
        ):
            if self._is_out_of_effort():
                return
            yield dict.fromkeys(goals, goal_way) | dict(zip(guards, taken, strict=True))

    def _is_out_of_effort(self) -> bool:
        """Tells whether the effort limit has been reached, and if so marks the result as unproved."""
        if self.top is None or self.effort < MOST_CASES * _USUAL_FLEET:
            return False
        self.proved = False
        return True

    def _explore(self, case: Case, exact: tuple[Curve, ...]) -> None:
        """Searches the plans that agree with `case`. The curves in `exact` are counted, not estimated."""
        upper_bounds = {
            at: {fate: curve.upper_bound for fate, curve in curves.items()}
            for at, curves in self.fames.counting.items()
            if at not in case
        }
        fates = self._fates(case)
        curves = self._curves_of({at: fates[at][index] for at, index in case.items()})
        bound = self._solve(case, fates, curves, exact, upper_bounds)
        if bound is None:
            return
        found = self._decode_and_keep(bound, fates)
        if not self._can_win(bound) or self._is_out_of_effort():
            return
        card_gaps = {
            at: curve.upper_bound - curve.worth(found.fates)
            for at in upper_bounds
            if (curve := self.fames.counting[at].get(found.fates[at]))
        }
        if any(card_gaps.values()):
            at = max(card_gaps, key=card_gaps.__getitem__)
            for index in sorted(range(len(self.ways[at])), key=lambda index: index != found.taken[at]):
                if self._can_win(bound) and not self._is_out_of_effort():
                    self._explore({**case, at: index}, exact)
            return
        estimated = (curve for curve in curves if curve.slope is None and curve not in exact)
        exact += (max(estimated, key=lambda curve: curve.upper_bound - curve.worth(found.fates)),)
        if prod(len(curve.worths) for curve in exact) <= _MOST_COUNTS:
            self._explore(case, exact)
        else:
            self.proved = False

    def _can_win(self, bound: int) -> bool:
        return self.top is None or bound >> self.bits > self.top.value >> self.bits

    def _improve(self, start: _FoundPlan, settled: Collection[int]) -> None:
        """Improves a plan by hill climbing, changing the way of one or two counting cards at a time."""
        self.effort = 0
        changes = [
            (at, index)
            for at in self.fames.counting.keys() - {*settled}
            for index in range(len(self.ways[at]))
        ]
        while True:
            case = {at: start.taken[at] for at in (*settled, *self.fames.counting)}
            self._revalue_for(case)
            others = [change for change in changes if change not in case.items()]
            for change in chain([()], combinations(others, 1), combinations(others, 2)):
                if self._is_out_of_effort():
                    return
                self._explore(case | dict(change), ())
            if self.top is None or self.top is start:
                return
            start = self.top

    def _fates(self, case: Case) -> list[list[Fate]]:
        """Returns the fate that each way of each card leads to, given the fates of protecting cards."""
        joined = {self.faces[at].id for at, index in case.items() if self.ways[at][index].fate == "joined"}
        return [
            [
                "joined" if way.deed == "left" and self.fleet.survives(face, joined) else way.fate
                for way in ways
            ]
            for face, ways in zip(self.faces, self.ways, strict=True)
        ]

    def _curves_of(self, fates: Mapping[int, Fate]) -> list[Curve]:
        """Returns the counting rules in force at home and on the cards with those fates."""
        abroad = (curves.get(fates[at]) for at, curves in self.fames.counting.items() if at in fates)
        return [*self.fames.at_home, *filter(None, abroad)]

    def _own_value(self, at: int, index: int, fate: Fate) -> int:
        value = self.fames.own[at][fate] * self.unit["score"] + (index << 2 * at)
        if fate == "joined":
            value += self.at_home[at]
        if self.ways[at][index].deed in ("trade", "crates"):
            value -= self.unit["unspent"]
        return value

    def _solve(
        self,
        case: Case,
        fates: Sequence[Sequence[Fate]],
        curves: Sequence[Curve],
        exact: Sequence[Curve],
        upper_bounds: Mapping[int, Mapping[Fate, int]],
    ) -> int | None:
        """Returns an upper bound on a plan's worth, with the ways that it takes in the lowest bits."""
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
                score += upper_bounds[at].get(fate, 0) if at in upper_bounds else 0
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
            curve.upper_bound if curve.slope is None else curve.worths[0]
            for curve in curves
            if curve not in exact
        )
        return None if top is None else top + rest * self.unit["score"]

    def _decode_and_keep(self, bound: int, ends: Sequence[Sequence[Fate]]) -> _FoundPlan:
        """Decodes the plan from a knapsack's result, and keeps it if it is the best so far."""
        taken = [bound >> 2 * at & 3 for at in range(len(self.faces))]
        fates = [ends[at][index] for at, index in enumerate(taken)]
        counted = sum(curve.worth(fates) for curve in self._curves_of(dict(enumerate(fates))))
        own = sum(self._own_value(at, index, fates[at]) for at, index in enumerate(taken))
        found = _FoundPlan(own + counted * self.unit["score"], taken, fates)
        if self._can_win(found.value):
            self.top = found
        return found
