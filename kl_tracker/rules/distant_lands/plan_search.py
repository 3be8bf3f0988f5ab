"""The planner's search: branch and bound over knapsacks that take the best of whatever is still open."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, pairwise, product
from math import prod
from typing import Literal, NamedTuple

from kl_tracker.cards.schema import FameRule
from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.card_159 import SEATS_A_ROUTE, Fleet, Plan
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face

Aim = Literal["score", "growth", "cheapest"]
Fate = Literal["joined", "purged", "destroyed"]
Case = Mapping[int, int]  # for some cards, each by its place in the fleet, the way that it takes

MOST_CASES = 2_000  # knapsacks for a fleet of _USUAL_FLEET cards; a larger fleet gets fewer
_USUAL_FLEET = 30
_MOST_COUNTS = 2_000  # the combinations of counts that one knapsack may tell apart
_COUNTS_A_CASE = 20  # so many of them take about as long as a knapsack with none
_RANKS: dict[Aim, tuple[str, ...]] = {
    "score": ("score", "growth", "production", "company", "thrift"),
    "growth": ("growth", "score", "production", "company", "thrift"),
    "cheapest": ("thrift", "score", "growth", "production", "company"),
}
_DIGIT = 64  # bits for each measure in the one number that is maximised


class Way(NamedTuple):
    """One thing that may be done with a card. `left` is being left behind, whose fate step 7 decides."""

    deed: Literal["stays", "left", "purge_goal", "trade", "crates", "join"]
    fate: Fate
    seats: int = 0
    places: int = 0


def ways_of(fleet: Fleet) -> dict[str, list[Way]]:
    ways = {face.id: [Way("stays", "joined")] for face in (*fleet.goals, *fleet.joining, *fleet.seafaring)}
    ways |= {face.id: [Way("stays", "purged")] for face in fleet.purged_first}
    for face in fleet.goals:
        ways[face.id].append(Way("purge_goal", "purged"))
    for face in fleet.tradable:
        ways[face.id].append(Way("trade", "purged", seats=SEATS_A_ROUTE * card_159.routes(face)))
    for face in fleet.others:
        ways[face.id] = [Way("left", "purged")]
        if card_159.seats(face):
            ways[face.id].append(Way("join", "joined", seats=-card_159.seats(face)))
        if card_159.fits_a_crate(face):
            ways[face.id].append(Way("join", "joined", places=-1))
    for face in fleet.crates:
        ways[face.id].append(Way("crates", "destroyed", places=face.stage.crate))
    return ways


@dataclass(frozen=True, eq=False)
class _Curve:
    """A counting rule's worth by the count of the cards whose fate is open.

    `shares` has what each of them adds when its fate is one of `counted`. `hope` is the most that any
    plan makes the rule worth. A bent curve has no `slope`.
    """

    shares: Mapping[int, int]
    counted: Sequence[Fate]
    worths: Sequence[int]
    slope: int | None
    hope: int

    def share(self, at: int, fate: Fate) -> int:
        return self.shares.get(at, 0) if fate in self.counted else 0

    def worth(self, fates: Sequence[Fate]) -> int:
        count = sum(share for at, share in self.shares.items() if fates[at] in self.counted)
        return self.worths[min(count, len(self.worths) - 1)]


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

    def __init__(self, fleet: Fleet, aim: Aim, keep: Collection[str]) -> None:
        self.fleet, self.keep, self.faces = fleet, keep, fleet.all
        self.ways = list(map(ways_of(fleet).__getitem__, card_159.ids(fleet.all)))
        self.bits = 2 * len(fleet.all)  # below the measures, two bits a card record the way taken
        self.unit = {name: 1 << (self.bits + _DIGIT * at) for at, name in enumerate(reversed(_RANKS[aim]))}
        self.plain = [self._plain_values(face) for face in fleet.all]
        self.curves: dict[tuple[FameRule, bool], _Curve] = {}
        self.top: _Found | None = None
        self.effort, self.proved = 0, True

    def best(self) -> Plan | None:
        for case in self._first_cases():
            self._explore(case, ())
        if self.top is None:
            return None
        if not self.proved:
            self._improve(self.top)
        deeds = [ways[index].deed for ways, index in zip(self.ways, self.top.taken, strict=True)]
        lists = {
            wanted: tuple(face.id for face, deed in zip(self.faces, deeds, strict=True) if deed == wanted)
            for wanted in ("trade", "crates", "join")
        }
        return Plan(purge_goal="purge_goal" in deeds, **lists)

    def _plain_values(self, face: Face) -> dict[Fate, int]:
        """What a card is worth by itself. A friendly one is welcome at home, and a negative one is not."""
        joined = (
            fame.own_fame(face) * self.unit["score"]
            + self.fleet.growth(face) * self.unit["growth"]
            + face.produced() * self.unit["production"]
            + (self.unit["company"] if face.friendly else -self.unit["company"])
        )
        purged = fame.own_fame(face, purged=True) * self.unit["score"]
        return {"joined": joined, "purged": purged, "destroyed": 0}

    @cached_property
    def _at_home(self) -> list[_Curve]:
        return [self._curve(rule, False) for face in self.fleet.home if (rule := fame.counting_rule(face))]

    @cached_property
    def _counting(self) -> dict[int, dict[Fate, _Curve]]:
        """The fleet's cards whose fame counts cards, each with its curve for each fate that has one."""
        counting: dict[int, dict[Fate, _Curve]] = {}
        fates: tuple[Fate, ...] = ("joined", "purged")
        for (at, face), fate in product(enumerate(self.faces), fates):
            if rule := fame.counting_rule(face, purged=fate == "purged"):
                counting.setdefault(at, {})[fate] = self._curve(rule, fate == "purged")
        return counting

    def _first_cases(self) -> Iterator[Case]:
        """Goals are purged all together or not at all, and a guardian decides its ward's fate."""
        guardians = {face.stage.lives_while.card for face in self.fleet.others if face.stage.lives_while}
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

    def _explore(self, case: Case, exact: tuple[_Curve, ...]) -> None:
        """Searches the plans that agree with `case`. The bent curves in `exact` are not hoped for."""
        hopes = {
            at: {fate: curve.hope for fate, curve in curves.items()}
            for at, curves in self._counting.items()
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
            if (curve := self._counting[at].get(found.fates[at]))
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

    def _improve(self, start: _Found) -> None:
        """Climbs from a plan by giving one or two counting cards another way, for as long as that pays."""
        self.effort = 0
        settled = {*next(self._first_cases())}
        changes = [
            (at, index) for at in self._counting.keys() - settled for index in range(len(self.ways[at]))
        ]
        while True:
            case = {at: start.taken[at] for at in (*settled, *self._counting)}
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

    def _curves_of(self, fates: Mapping[int, Fate]) -> list[_Curve]:
        """The rules in force at home, and on the cards with those fates."""
        abroad = (curves.get(fates[at]) for at, curves in self._counting.items() if at in fates)
        return [*self._at_home, *filter(None, abroad)]

    def _own_value(self, at: int, index: int, fate: Fate) -> int:
        given_up = self.ways[at][index].deed in ("trade", "crates")
        return self.plain[at][fate] - (self.unit["thrift"] if given_up else 0) + (index << 2 * at)

    def _solve(
        self,
        case: Case,
        fates: Sequence[Sequence[Fate]],
        curves: Sequence[_Curve],
        exact: Sequence[_Curve],
        hopes: Mapping[int, Mapping[Fate, int]],
    ) -> int | None:
        """The most that a plan can be worth if every hope comes true, with its ways in the lowest bits."""
        self.effort += len(self.faces) * (1 + prod(len(curve.worths) for curve in exact) // _COUNTS_A_CASE)
        times = Counter(curves)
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

    def _curve(self, rule: FameRule, purged: bool) -> _Curve:
        """A purged card counts the fleet without the crates used; any other counts home and joined cards."""
        if (rule, purged) in self.curves:
            return self.curves[rule, purged]
        counted: tuple[Fate, ...] = ("joined", "purged") if purged else ("joined",)
        start = 0 if purged else sum(fame.share(rule, face) for face in self.fleet.home)
        shares = {}
        for at, face in enumerate(self.faces):
            if not (share := fame.share(rule, face)):
                continue
            if all(fate in counted for way in self.ways[at] for fate in _may_end(face, way)):
                start += share
            else:
                shares[at] = share
        most = self._reach(shares, counted)
        worths = [rule.worth(start + more) for more in range(most + 1)]
        slopes = {b - a for a, b in pairwise(worths)} or {0}
        slope = slopes.pop() if len(slopes) == 1 else None
        curve = _Curve(shares, counted, worths[: worths.index(worths[-1]) + 1], slope, max(worths))
        return self.curves.setdefault((rule, purged), curve)

    def _reach(self, shares: Mapping[int, int], counted: Sequence[Fate]) -> int:
        """The highest count that the routes and crates allow."""
        units = [
            [
                knapsack.Choice(
                    (way.seats, way.places), shares.get(at, 0) if {*counted} & {*_may_end(face, way)} else 0
                )
                for way in self.ways[at]
            ]
            for at, face in enumerate(self.faces)
        ]
        return (knapsack.best(units, ()) or 0) if shares else 0


def _may_end(face: Face, way: Way) -> tuple[Fate, ...]:
    protected = face.stage.indestructible or face.stage.lives_while
    return ("joined", "purged") if way.deed == "left" and protected else (way.fate,)
