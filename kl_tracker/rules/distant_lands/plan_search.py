"""Searches for the best plan for card 159, by branch and bound with a knapsack as the bound.

A plan picks one "way" for each fleet card (such as trading it, or bringing it home), which gives the card its
"fate" (joined, purged or destroyed). A card's "position" is its index in the fleet. A "curve" is the fame of
a rule that counts cards, such as "2 per person, at most 6". ways.py defines all these.

A plan's value is one integer, so that comparing two values compares the aim's measures in order. The lowest
bits hold the ways, so the knapsack's best value also spells out its plan:

    first measure | second measure | ... | last measure | way of the last card | ... | way of the first card
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from math import prod
from typing import NamedTuple

from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.aims import AIMS, Aim
from kl_tracker.rules.distant_lands.card_159 import Fleet, Plan
from kl_tracker.rules.distant_lands.ways import FameByFate, FameCurve, Fate, ways_of
from kl_tracker.rules.state.face import Face

FixedWays = Mapping[int, int]  # a branch of the search: a card's position -> the index of its way
FatesByWay = Sequence[Sequence[Fate]]  # by a card's position, and then by the index of its way

MAX_KNAPSACKS = 2_000  # for a fleet of _USUAL_FLEET_SIZE cards; a larger fleet gets fewer
_USUAL_FLEET_SIZE = 30
_MAX_COUNT_COMBINATIONS = 2_000  # the combinations of counts that one knapsack may tell apart
_COMBINATIONS_PER_EFFORT, _CURVES_PER_EFFORT = 20, 8  # so many cost about the time of one plain knapsack
_BITS_PER_MEASURE = 64
_BITS_PER_WAY, _WAY_MASK = 2, 0b11  # a card has at most four ways


class _FoundPlan(NamedTuple):
    """Holds a plan's exact value, with the index of the way and the fate of each card."""

    value: int
    way_indexes: list[int]
    fates: list[Fate]


class PlanSearch:
    """Finds the best plan for an aim. `is_optimal` tells whether every other plan was ruled out.

    A knapsack cannot value a card whose fame counts other cards, or a rule with a threshold, so each of those
    is given its upper bound. If the knapsack's plan reaches all those bounds, it is optimal. Otherwise the
    search branches on the card or rule that was overestimated most, for as long as a branch can beat the best
    plan so far.
    """

    def __init__(
        self, fleet: Fleet, aim: Aim, keep: Collection[str], earlier: "PlanSearch | None" = None
    ) -> None:
        """Prepares a search. An `earlier` one of the same fleet supplies the values that all aims share."""
        self.fleet, self.keep, self.faces = fleet, keep, fleet.all
        ways_by_id = ways_of(fleet)
        self.ways = [ways_by_id[face.id] for face in fleet.all]
        self.way_bits = _BITS_PER_WAY * len(fleet.all)
        self.weight = {  # what one point of each measure adds to a value
            measure: 1 << (self.way_bits + _BITS_PER_MEASURE * rank)
            for rank, measure in enumerate(reversed(AIMS[aim].measures))
        }
        self.joining_values = [self._joining_value(face) for face in fleet.all]
        self.fames: FameByFate = earlier.fames if earlier else FameByFate(fleet, self.ways, [])
        self.best: _FoundPlan | None = None
        self.effort = 0  # a plain knapsack costs 1 for each card
        self.is_optimal = True

    def best_plan(self) -> Plan | None:
        """Returns the best plan, or None if no plan brings home all the cards to keep."""
        goals, influencers = self._cards_to_fix_first()
        for fixed in self._starting_branches(goals, influencers):
            self._revalue_for(fixed)
            self._explore(fixed, ())
        if self.best is None:
            return None
        if not self.is_optimal:
            self._hill_climb(self.best, [*goals, *influencers])
        return self._as_plan(self.best)

    def _as_plan(self, found: _FoundPlan) -> Plan:
        kinds = [ways[index].kind for ways, index in zip(self.ways, found.way_indexes, strict=True)]

        def cards_with(wanted_kind: str) -> tuple[str, ...]:
            return tuple(face.id for face, kind in zip(self.faces, kinds, strict=True) if kind == wanted_kind)

        return Plan(
            purge_goal="purge_goal" in kinds,
            trade=cards_with("trade"),
            crates=cards_with("crates"),
            join=cards_with("join"),
        )

    def _cards_to_fix_first(self) -> tuple[list[int], list[int]]:
        """Returns the positions of the goals, and of the cards that protect another or raise its fame."""
        goal_ids = {*card_159.ids(self.fleet.goals)}
        protectors = {face.stage.lives_while.card for face in self.fleet.others if face.stage.lives_while}
        goals, influencers = [], []
        for position, face in enumerate(self.faces):
            if face.id in goal_ids:
                goals.append(position)
            elif face.id in protectors or card_159.minimum_purge_fame(face) is not None:
                influencers.append(position)
        return goals, influencers

    def _starting_branches(self, goals: Sequence[int], influencers: Sequence[int]) -> Iterator[FixedWays]:
        """Yields each combination of these cards' ways. Goals are purged all together or not at all."""
        goal_ways = range(2 if goals else 1)  # kept, or purged
        influencer_ways = [range(len(self.ways[position])) for position in influencers]
        for goal_way, *way_indexes in product(goal_ways, *influencer_ways):
            if self._is_out_of_effort():
                return
            yield dict.fromkeys(goals, goal_way) | dict(zip(influencers, way_indexes, strict=True))

    def _revalue_for(self, fixed: FixedWays) -> None:
        """Values the cards for one branch, since a purged card may raise the fame of all purged with it."""
        fates = self._fates_by_way(fixed)
        purged = (self.faces[p] for p, way_index in sorted(fixed.items()) if fates[p][way_index] == "purged")
        fame_raisers = [face for face in purged if card_159.minimum_purge_fame(face) is not None]
        if fame_raisers != self.fames.fame_raisers:
            self.fames = FameByFate(self.fleet, self.ways, fame_raisers)

    def _is_out_of_effort(self) -> bool:
        """Tells whether the effort limit has been reached, and if so marks the result as not optimal."""
        if self.best is None or self.effort < MAX_KNAPSACKS * _USUAL_FLEET_SIZE:
            return False
        self.is_optimal = False
        return True

    def _beats_best(self, value: int) -> bool:
        return self.best is None or value >> self.way_bits > self.best.value >> self.way_bits

    def _explore(self, fixed: FixedWays, exact: tuple[FameCurve, ...]) -> None:
        """Searches the plans that agree with `fixed`. The curves in `exact` are counted, not estimated."""
        fates = self._fates_by_way(fixed)
        curves = self._curves_in_force({p: fates[p][way_index] for p, way_index in fixed.items()})
        bound = self._upper_bound(fixed, fates, curves, exact)
        if bound is None:
            return
        found = self._decode(bound, fates)
        if self._beats_best(found.value):
            self.best = found
        if not self._beats_best(bound) or self._is_out_of_effort():
            return
        position = self._most_overestimated_card(fixed, found)
        if position is not None:
            for way_index in self._ways_to_try(position, found):
                if self._beats_best(bound) and not self._is_out_of_effort():
                    self._explore({**fixed, position: way_index}, exact)
            return
        # No card was overestimated, so a curve that is not linear was. Count the worst one exactly.
        estimated = (curve for curve in curves if curve.slope is None and curve not in exact)
        exact += (max(estimated, key=lambda curve: curve.overestimate(found.fates)),)
        if _count_combinations(exact) <= _MAX_COUNT_COMBINATIONS:
            self._explore(fixed, exact)
        else:
            self.is_optimal = False

    def _most_overestimated_card(self, fixed: FixedWays, found: _FoundPlan) -> int | None:
        """Returns the position of the unfixed card that falls furthest short of its upper bound, if any."""
        gaps = {}
        for position, curves in self.fames.fleet_curves.items():
            curve = curves.get(found.fates[position])
            if curve and position not in fixed:
                gaps[position] = curve.overestimate(found.fates)
        return max(gaps, key=gaps.__getitem__) if any(gaps.values()) else None

    def _ways_to_try(self, position: int, found: _FoundPlan) -> list[int]:
        """Returns the indexes of a card's ways, beginning with the one that `found` takes."""
        taken = found.way_indexes[position]
        return [taken, *(index for index in range(len(self.ways[position])) if index != taken)]

    def _hill_climb(self, start: _FoundPlan, settled: Collection[int]) -> None:
        """Improves a plan by changing the ways of one or two counting cards at a time, except `settled`."""
        self.effort = 0
        alternatives = [
            (position, way_index)
            for position in self.fames.fleet_curves.keys() - {*settled}
            for way_index in range(len(self.ways[position]))
        ]
        while True:
            fixed = {
                position: start.way_indexes[position] for position in (*settled, *self.fames.fleet_curves)
            }
            self._revalue_for(fixed)
            untaken = [alternative for alternative in alternatives if alternative not in fixed.items()]
            for changes in chain([()], combinations(untaken, 1), combinations(untaken, 2)):
                if self._is_out_of_effort():
                    return
                self._explore(fixed | dict(changes), ())
            if self.best is None or self.best is start:
                return
            start = self.best

    def _fates_by_way(self, fixed: FixedWays) -> FatesByWay:
        """Returns the fate that each way of each card leads to, given the fates of protecting cards."""
        joined = {
            self.faces[p].id for p, way_index in fixed.items() if self.ways[p][way_index].fate == "joined"
        }
        return [
            [
                "joined" if way.kind == "left_behind" and self.fleet.is_protected(face, joined) else way.fate
                for way in ways
            ]
            for face, ways in zip(self.faces, self.ways, strict=True)
        ]

    def _curves_in_force(self, fates: Mapping[int, Fate]) -> list[FameCurve]:
        """Returns the curves of the home cards, and of the fleet cards whose fates are given by position."""
        in_fleet = (curves.get(fates[p]) for p, curves in self.fames.fleet_curves.items() if p in fates)
        return [*self.fames.home_curves, *filter(None, in_fleet)]

    def _joining_value(self, face: Face) -> int:
        """Values what a joined card gives besides fame: growth, production, and being friendly or not."""
        return (
            self.fleet.growth(face) * self.weight["growth"]
            + face.produced() * self.weight["production"]
            + (self.weight["friendly"] if face.friendly else -self.weight["friendly"])
        )

    def _own_value(self, position: int, way_index: int, fate: Fate) -> int:
        """Returns what a card's way adds to a plan's value, apart from any curve."""
        value = self.fames.own_fame[position][fate] * self.weight["score"]
        if fate == "joined":
            value += self.joining_values[position]
        if self.ways[position][way_index].kind in ("trade", "crates"):
            value -= self.weight["unspent"]
        return value + (way_index << (_BITS_PER_WAY * position))

    def _upper_bound(
        self, fixed: FixedWays, fates: FatesByWay, curves: Sequence[FameCurve], exact: Sequence[FameCurve]
    ) -> int | None:
        """Returns a value that no plan of this branch exceeds, or None if the branch has no plan.

        A linear curve is shared out among the cards that it counts, an `exact` one is a counter of the
        knapsack, and any other is taken at its upper bound.
        """
        copies = Counter(curves)  # cards with the same rule share one curve
        self.effort += len(self.faces) * (
            1 + len(copies) // _CURVES_PER_EFFORT + _count_combinations(exact) // _COMBINATIONS_PER_EFFORT
        )
        slopes = [(curve, curve.slope * count) for curve, count in copies.items() if curve.slope]
        groups = [self._choices(p, fixed, fates[p], slopes, exact) for p in range(len(self.faces))]
        if not all(groups):
            return None
        fame_weight = self.weight["score"]
        bonuses = [[fame * copies[curve] * fame_weight for fame in curve.fame_by_count] for curve in exact]
        value = knapsack.best_value(groups, bonuses)
        constant_fame = sum(
            curve.upper_bound if curve.slope is None else curve.fame_by_count[0]
            for curve in curves
            if curve not in exact
        )
        return None if value is None else value + constant_fame * fame_weight

    def _choices(
        self,
        position: int,
        fixed: FixedWays,
        fates: Sequence[Fate],
        slopes: Sequence[tuple[FameCurve, int]],
        exact: Sequence[FameCurve],
    ) -> knapsack.Group:
        """Returns the knapsack's choices for one card: each way that the branch and `keep` allow it."""
        is_fixed, must_join = position in fixed, self.faces[position].id in self.keep
        own_curves = None if is_fixed else self.fames.fleet_curves.get(position)
        choices = []
        for way_index, (way, fate) in enumerate(zip(self.ways[position], fates, strict=True)):
            if (is_fixed and way_index != fixed[position]) or (must_join and fate != "joined"):
                continue
            fame = sum(slope * curve.share(position, fate) for curve, slope in slopes)
            if own_curves and fate in own_curves:
                fame += own_curves[fate].upper_bound
            change = (way.seats, way.places, *(curve.share(position, fate) for curve in exact))
            value = self._own_value(position, way_index, fate) + fame * self.weight["score"]
            choices.append(knapsack.Choice(change, value))
        return choices

    def _decode(self, bound: int, fates_by_way: FatesByWay) -> _FoundPlan:
        """Reads the plan from the lowest bits of a knapsack's result, and computes its exact value."""
        way_indexes = [(bound >> (_BITS_PER_WAY * p)) & _WAY_MASK for p in range(len(self.faces))]
        fates = [fates_by_way[p][way_index] for p, way_index in enumerate(way_indexes)]
        curve_fame = sum(curve.fame(fates) for curve in self._curves_in_force(dict(enumerate(fates))))
        own_value = sum(self._own_value(p, way_index, fates[p]) for p, way_index in enumerate(way_indexes))
        return _FoundPlan(own_value + curve_fame * self.weight["score"], way_indexes, fates)


def _count_combinations(curves: Sequence[FameCurve]) -> int:
    """Returns how many combinations of counts the knapsack must tell apart to count these curves exactly."""
    return prod(len(curve.fame_by_count) for curve in curves)
