"""The best answers to card 159, found exactly. docs/architecture.md explains the method."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import prod
from typing import Literal, NamedTuple

from kl_tracker.cards.schema import FameRule
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.card_159 import SEATS_A_ROUTE, Fleet, Homecoming, Plan
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.text import listing, plural

Aim = Literal["score", "growth", "cheapest"]
Fate = Literal["joined", "purged", "destroyed"]
MOST_CASES = 2_000
_RANKS: dict[Aim, tuple[str, ...]] = {
    "score": ("score", "growth", "production", "thrift"),
    "growth": ("growth", "score", "production", "thrift"),
    "cheapest": ("thrift", "score", "growth", "production"),
}
_DIGIT = 64  # bits for each measure in the one number that is maximised


class Way(NamedTuple):
    """One thing that may be done with a card. `left` is being left behind, whose fate step 7 decides."""

    deed: Literal["stays", "left", "purge_goal", "trade", "crates", "join"]
    fate: Fate
    seats: int = 0
    places: int = 0


@dataclass(frozen=True)
class Proposal:
    homecoming: Homecoming
    growth: int
    production: int


def propose(fleet: Fleet, aim: Aim, keep: Collection[str] = ()) -> Proposal:
    _check_keep(fleet, keep)
    plan = _Search(fleet, aim, keep).best()
    if plan is None:
        raise Illegal(_shortfall(fleet, keep))
    return measure(fleet, plan)


def measure(fleet: Fleet, plan: Plan) -> Proposal:
    result = card_159.work_out(fleet, plan)
    growth = sum(fame.growth(fleet.game, face) for face in result.joined)
    return Proposal(result, growth, sum(face.produced() for face in result.joined))


def _ways(fleet: Fleet) -> dict[str, list[Way]]:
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


class _Search:
    """Tries each way for the few cards on which others' worth depends, and solves the rest as a knapsack."""

    def __init__(self, fleet: Fleet, aim: Aim, keep: Collection[str]) -> None:
        self.fleet, self.keep, self.ways = fleet, keep, _ways(fleet)
        self.bits = 2 * len(fleet.all)  # below the measures, two bits a card record the way taken
        self.unit = {name: 1 << (self.bits + _DIGIT * at) for at, name in enumerate(reversed(_RANKS[aim]))}
        self.plain = {face.id: self._plain_values(face) for face in fleet.all}
        self.shares: dict[FameRule, tuple[int, list[int]]] = {}
        guardians = {face.stage.lives_while.card for face in fleet.others if face.stage.lives_while}
        self.pivots = [
            face
            for face in fleet.all
            if face.id in (*guardians, *card_159.ids(fleet.goals)) or fame.counting_rule(face, purged=True)
        ]

    def _plain_values(self, face: Face) -> dict[Fate, int]:
        joined = (
            fame.own_fame(face) * self.unit["score"]
            + fame.growth(self.fleet.game, face) * self.unit["growth"]
            + face.produced() * self.unit["production"]
        )
        return {
            "joined": joined,
            "purged": fame.own_fame(face, purged=True) * self.unit["score"],
            "destroyed": 0,
        }

    def best(self) -> Plan | None:
        top = max((value for case in self._cases() if (value := self._solve(case)) is not None), default=None)
        if top is None:
            return None
        taken = {
            face.id: self.ways[face.id][top >> 2 * at & 3].deed for at, face in enumerate(self.fleet.all)
        }
        lists = {deed: tuple(c for c in taken if taken[c] == deed) for deed in ("trade", "crates", "join")}
        return Plan(purge_goal="purge_goal" in taken.values(), **lists)

    def _cases(self) -> Iterator[dict[str, Way]]:
        if prod(len(self.ways[face.id]) for face in self.pivots) > MOST_CASES:
            raise Illegal(
                f"{len(self.pivots)} cards of the fleet have fame that counts other cards, which is more "
                "than the planner can try out.",
                offer("compare plans of your own", "finish", dry_run=True),
            )
        for ways in product(*(self.ways[face.id] for face in self.pivots)):
            case = dict(zip(card_159.ids(self.pivots), ways, strict=True))
            if len({case[goal.id] for goal in self.fleet.goals}) <= 1:
                yield case

    def _solve(self, case: dict[str, Way]) -> int | None:
        joined = [card_id for card_id, way in case.items() if way.fate == "joined"]

        def fate(face: Face, way: Way) -> Fate:
            return "joined" if way.deed == "left" and self.fleet.survives(face, joined) else way.fate

        rules = [(rule, False) for face in self.fleet.home if (rule := fame.counting_rule(face))]
        for face in self.pivots:
            ending = fate(face, case[face.id])
            if ending != "destroyed" and (rule := fame.counting_rule(face, purged=ending == "purged")):
                rules.append((rule, ending == "purged"))
        curves = [self._curve(rule, purged) for rule, purged in rules]
        bent = [curve for curve in curves if curve.slope is None]
        units = []
        for at, face in enumerate(self.fleet.all):
            unit = []
            for index, way in enumerate(self.ways[face.id]):
                ending = fate(face, way)
                if case.get(face.id, way) == way and (ending == "joined" or face.id not in self.keep):
                    score = sum(curve.slope * curve.share(at, ending) for curve in curves if curve.slope)
                    value = self.plain[face.id][ending] + score * self.unit["score"] + (index << 2 * at)
                    value -= self.unit["thrift"] if way.deed in ("trade", "crates") else 0
                    change = (way.seats, way.places, *(curve.share(at, ending) for curve in bent))
                    unit.append(knapsack.Choice(change, value))
            if not unit:
                return None
            units.append(unit)
        top = knapsack.best(units, [[worth * self.unit["score"] for worth in curve.worths] for curve in bent])
        straight = sum(curve.worths[0] for curve in curves if curve.slope is not None)
        return None if top is None else top + straight * self.unit["score"]

    def _curve(self, rule: FameRule, purged: bool) -> "_Curve":
        """A purged card counts the fleet without the crates used; any other counts home and joined cards."""
        if rule not in self.shares:
            at_home = sum(fame.share(rule, face) for face in self.fleet.home)
            self.shares[rule] = at_home, [fame.share(rule, face) for face in self.fleet.all]
        at_home, shares = self.shares[rule]
        counted: tuple[Fate, ...] = ("joined", "purged") if purged else ("joined",)
        sure = [all(way.fate in counted for way in self.ways[face.id]) for face in self.fleet.all]
        start = (0 if purged else at_home) + sum(
            share for share, fixed in zip(shares, sure, strict=True) if fixed
        )
        open_shares = [0 if fixed else share for share, fixed in zip(shares, sure, strict=True)]
        worths = [rule.worth(start + more) for more in range(sum(open_shares) + 1)]
        slopes = {b - a for a, b in pairwise(worths)} or {0}
        slope = slopes.pop() if len(slopes) == 1 else None
        return _Curve(open_shares, counted, worths[: worths.index(worths[-1]) + 1], slope)


@dataclass(frozen=True)
class _Curve:
    """A counting rule's worth by the count of the cards whose fate is open. A bent one has no `slope`."""

    shares: Sequence[int]
    counted: Sequence[Fate]
    worths: Sequence[int]
    slope: int | None

    def share(self, at: int, fate: Fate) -> int:
        return self.shares[at] if fate in self.counted else 0


def _check_keep(fleet: Fleet, keep: Collection[str]) -> None:
    ways = _ways(fleet)
    for face in map(fleet.game.face, keep):
        if reason := card_159.why_not(fleet, face, "brought home"):
            raise Illegal(f"{reason}. Leave it out of the cards to keep.")
        if all(way.fate != "joined" for way in ways[face.id]) and not fleet.survives(face, ways):
            raise Illegal(f"{card_159.no_way_home(face)}. Leave it out of the cards to keep.")


def _shortfall(fleet: Fleet, keep: Collection[str]) -> str:
    """What is lacking even if every other seafaring card is traded and every other crate is used."""
    opened = sum(card_159.routes(face) for face in fleet.tradable if face.id not in keep)
    places = sum(face.stage.crate for face in fleet.crates if face.id not in keep)
    sure = [*keep, *card_159.ids(fleet.joining)]
    riders = [face for face in fleet.others if face.id in keep and not fleet.survives(face, sure)]
    lacks: dict[int, int] = {}
    for more_places in range(len(riders) + 1):
        routes_needed, places_needed = card_159.needs(riders, places + more_places)
        if places_needed <= places + more_places:
            lacks.setdefault(max(0, routes_needed - opened), more_places)
    wants = [
        listing(f"{'one' if n == 1 else n} more {plural(n, noun).partition(' ')[2]}" for n, noun in lack if n)
        for lack in (((r, "route"), (p, "crate place")) for r, p in lacks.items())
    ]
    return (
        f"To bring home {listing(str(fleet.game.face(card_id)) for card_id in keep)}, you need "
        f"{', or '.join(wants)}. "
        f"The fleet can open {plural(opened, 'route')} and has {plural(places, 'crate place')}."
    )
