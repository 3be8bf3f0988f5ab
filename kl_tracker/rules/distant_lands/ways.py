"""Lists what the planner for card 159 can do with each fleet card, and the fame that the card then gives.

A "way" is one thing to do with a card, and a "fate" is where the card then ends up. A ship has two ways: it
stays and its fate is `joined`, or it is traded for 2 seats and its fate is `purged`. A card's "position" is
its index in `Fleet.all`.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.card_159 import SEATS_PER_ROUTE, Fleet
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face

Fate = Literal["joined", "purged", "destroyed"]


class Way(NamedTuple):
    """Describes one thing that can be done with a card, and the seats and crate places that it adds or uses.

    A card that is `left_behind` is purged, unless it is protected and joins in step 7. The last four kinds
    are named after the fields of `Plan`.
    """

    kind: Literal["default", "left_behind", "purge_goal", "trade", "crates", "join"]
    fate: Fate
    seats: int = 0
    places: int = 0


def ways_of(fleet: Fleet) -> dict[str, list[Way]]:
    """Returns the possible ways of each fleet card, by card id."""
    ways = {
        face.id: [Way("default", "joined")]
        for face in (*fleet.goals, *fleet.always_joining, *fleet.seafaring)
    }
    ways |= {face.id: [Way("default", "purged")] for face in fleet.always_purged}
    for face in fleet.goals:
        ways[face.id].append(Way("purge_goal", "purged"))
    for face in fleet.tradable:
        ways[face.id].append(Way("trade", "purged", seats=SEATS_PER_ROUTE * card_159.routes(face)))
    for face in fleet.others:
        ways[face.id] = [Way("left_behind", "purged")]
        if fleet.allowed_passengers is not None and face.id not in fleet.allowed_passengers:
            continue
        if card_159.seats(face):
            ways[face.id].append(Way("join", "joined", seats=-card_159.seats(face)))
        if card_159.fits_a_crate(face):
            ways[face.id].append(Way("join", "joined", places=-1))
    for face in fleet.crates:
        ways[face.id].append(Way("crates", "destroyed", places=face.stage.crate))
    return ways


@dataclass(frozen=True, eq=False)
class FameCurve:
    """Holds the fame of a rule that counts cards, such as "2 per person", for each possible count.

    The count is only of the cards whose fate is undecided; the others are included in `fame_by_count[0]`.
    """

    shares: Mapping[int, int]  # by position: what a card adds to the count if it has a counted fate
    counted_fates: Sequence[Fate]
    fame_by_count: Sequence[int]  # higher counts have the last value
    slope: int | None  # None unless the curve is linear
    upper_bound: int  # the most fame that any plan reaches

    def share(self, position: int, fate: Fate) -> int:
        return self.shares.get(position, 0) if fate in self.counted_fates else 0

    def fame(self, fates: Sequence[Fate]) -> int:
        """Returns the rule's fame if the fleet's cards have these fates."""
        count = sum(share for position, share in self.shares.items() if fates[position] in self.counted_fates)
        return self.fame_by_count[min(count, len(self.fame_by_count) - 1)]

    def overestimate(self, fates: Sequence[Fate]) -> int:
        """Returns by how much the upper bound exceeds the fame for these fates."""
        return self.upper_bound - self.fame(fates)


class FameByFate:
    """Holds each fleet card's fame for each fate: its own fame, and a curve if it counts other cards.

    `fame_raisers` are cards known to be purged that give a minimum fame to the others purged with them.
    """

    def __init__(self, fleet: Fleet, ways: Sequence[Sequence[Way]], fame_raisers: Sequence[Face]) -> None:
        self.fleet, self.ways, self.fame_raisers = fleet, ways, fame_raisers
        self._curve_cache: dict[Hashable, FameCurve] = {}
        home_rules = filter(None, map(fame.counting_rule, fleet.home))
        self.home_curves = [self._kingdom_curve(rule) for rule in home_rules]
        self.own_fame: list[dict[Fate, int]] = []  # by position
        self.fleet_curves: dict[int, dict[Fate, FameCurve]] = {}  # by position, for the cards that count
        for position, face in enumerate(fleet.all):
            self._add_card(position, face)

    def _add_card(self, position: int, face: Face) -> None:
        minimums = (card_159.minimum_purge_fame(other) for other in self.fame_raisers if other is not face)
        floor = max((minimum for minimum in minimums if minimum is not None), default=None)
        purged_fame = fame.own_fame(face, purged=True)
        self.own_fame.append(
            {"joined": fame.own_fame(face), "purged": _at_least(purged_fame, floor), "destroyed": 0}
        )
        curves: dict[Fate, FameCurve] = {}
        if joined_rule := fame.counting_rule(face):
            curves["joined"] = self._kingdom_curve(joined_rule)
        purged_rule = fame.counting_rule(face, purged=True) or _rule_counting_the_purge(face)
        if purged_rule:
            curves["purged"] = self._purged_curve(purged_rule, position, purged_fame, floor)
        if curves:
            self.fleet_curves[position] = curves

    def _kingdom_curve(self, rule: FameRule) -> FameCurve:
        """Values a card that is at home or has joined, and so counts home and joined cards."""
        if rule not in self._curve_cache:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            at_home = fame.count(rule, self.fleet.home)
            self._curve_cache[rule] = self._curve(shares, ("joined",), lambda n: rule.fame_for(at_home + n))
        return self._curve_cache[rule]

    def _purged_curve(self, rule: FameRule, position: int, own_fame: int, floor: int | None) -> FameCurve:
        """Values a purged card, which counts the fleet without the used crates, or the other purged cards."""

        def added_fame(count: int) -> int:
            return _at_least(own_fame + rule.fame_for(count), floor) - _at_least(own_fame, floor)

        if rule.count == "purged_with":
            shares = [int(other != position) for other in range(len(self.ways))]
            return self._curve(shares, ("purged",), added_fame)
        # Cards share a curve if they have the same rule and are equally far below the floor.
        key = rule, None if floor is None else floor - own_fame
        if key not in self._curve_cache:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            self._curve_cache[key] = self._curve(shares, ("joined", "purged"), added_fame)
        return self._curve_cache[key]

    def _curve(
        self, shares: Sequence[int], counted_fates: Sequence[Fate], fame_at: Callable[[int], int]
    ) -> FameCurve:
        """Builds a curve from each card's share of the count, and the rule's fame at a whole count."""
        undecided = {
            position: share
            for position, share in enumerate(shares)
            if share and not self._is_always_counted(position, counted_fates)
        }
        certain_count = sum(shares) - sum(undecided.values())
        highest = self._highest_count(undecided, counted_fates)
        fames = [fame_at(certain_count + count) for count in range(highest + 1)]
        slopes = {b - a for a, b in pairwise(fames)} or {0}
        slope = slopes.pop() if len(slopes) == 1 else None
        without_flat_end = fames[: fames.index(fames[-1]) + 1]
        return FameCurve(undecided, counted_fates, without_flat_end, slope, max(fames))

    def _is_always_counted(self, position: int, counted_fates: Sequence[Fate]) -> bool:
        face = self.fleet.all[position]
        return all(
            fate in counted_fates for way in self.ways[position] for fate in _possible_fates(face, way)
        )

    def _highest_count(self, shares: Mapping[int, int], counted_fates: Sequence[Fate]) -> int:
        """Returns the highest count that the routes and crates allow."""
        if not shares:
            return 0

        def choice(position: int, way: Way) -> knapsack.Choice:
            may_count = any(fate in counted_fates for fate in _possible_fates(self.fleet.all[position], way))
            return knapsack.Choice((way.seats, way.places), shares.get(position, 0) if may_count else 0)

        groups = [[choice(position, way) for way in ways] for position, ways in enumerate(self.ways)]
        return knapsack.best_value(groups, ()) or 0


def _rule_counting_the_purge(face: Face) -> FameRule | None:
    rule = face.stage.fame_rule
    return rule if rule and rule.count == "purged_with" and not face.markings.crossed.fame else None


def _at_least(worth: int, floor: int | None) -> int:
    return worth if floor is None else max(worth, floor)


def _possible_fates(face: Face, way: Way) -> tuple[Fate, ...]:
    may_survive = way.kind == "left_behind" and card_159.may_be_protected(face)
    return ("joined", "purged") if may_survive else (way.fate,)
