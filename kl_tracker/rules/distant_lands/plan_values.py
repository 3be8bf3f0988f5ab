"""What the planner weighs: the ways that each card may take, and what its fate is worth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from kl_tracker.cards.schema import FameRule
from kl_tracker.rules.distant_lands import card_159, knapsack
from kl_tracker.rules.distant_lands.card_159 import SEATS_A_ROUTE, Fleet
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face

Fate = Literal["joined", "purged", "destroyed"]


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
class Curve:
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


class Fames:
    """The fame of each card of the fleet for each fate: its `own`, and a curve if it counts other cards.

    Cards go by their place in the fleet. `purged` are those known to be purged, which may raise the rest.
    """

    def __init__(self, fleet: Fleet, ways: Sequence[Sequence[Way]], purged: Sequence[Face]) -> None:
        self.fleet, self.ways = fleet, ways
        self._curves: dict[tuple[object, ...], Curve] = {}
        rules = filter(None, map(fame.counting_rule, fleet.home))
        self.at_home = [self._of_the_kingdom(rule) for rule in rules]
        self.own: list[dict[Fate, int]] = []
        self.counting: dict[int, dict[Fate, Curve]] = {}
        for at, face in enumerate(fleet.all):
            floors = (card_159.floor_of(other) for other in purged if other is not face)
            floor = max((one for one in floors if one is not None), default=None)
            own = fame.own_fame(face, purged=True)
            self.own.append({"joined": fame.own_fame(face), "purged": _raised(own, floor), "destroyed": 0})
            if rule := fame.counting_rule(face):
                self.counting.setdefault(at, {})["joined"] = self._of_the_kingdom(rule)
            if rule := fame.counting_rule(face, purged=True) or _counts_the_purge(face):
                self.counting.setdefault(at, {})["purged"] = self._of_a_purged_card(rule, at, own, floor)

    def _of_the_kingdom(self, rule: FameRule) -> Curve:
        """At home or joined, a card counts home and joined cards."""
        if (rule,) not in self._curves:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            start = fame.count(rule, self.fleet.home)
            self._curves[rule,] = self._curve(shares, ("joined",), lambda count: rule.worth(start + count))
        return self._curves[rule,]

    def _of_a_purged_card(self, rule: FameRule, at: int, own: int, floor: int | None) -> Curve:
        """It counts the fleet without the crates used, or else the other cards of the purge."""

        def worth(count: int) -> int:
            return _raised(own + rule.worth(count), floor) - _raised(own, floor)

        if rule.count == "purged_with":
            return self._curve([int(other != at) for other in range(len(self.ways))], ("purged",), worth)
        key = rule, None if floor is None else floor - own
        if key not in self._curves:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            self._curves[key] = self._curve(shares, ("joined", "purged"), worth)
        return self._curves[key]

    def _curve(self, shares: Sequence[int], counted: Sequence[Fate], worth: Callable[[int], int]) -> Curve:
        open_shares = {
            at: share
            for at, (face, share) in enumerate(zip(self.fleet.all, shares, strict=True))
            if share and any(fate not in counted for way in self.ways[at] for fate in _may_end(face, way))
        }
        sure = sum(shares) - sum(open_shares.values())
        worths = [worth(sure + more) for more in range(self._reach(open_shares, counted) + 1)]
        slopes = {b - a for a, b in pairwise(worths)} or {0}
        slope = slopes.pop() if len(slopes) == 1 else None
        return Curve(open_shares, counted, worths[: worths.index(worths[-1]) + 1], slope, max(worths))

    def _reach(self, shares: Mapping[int, int], counted: Sequence[Fate]) -> int:
        """The highest count that the routes and crates allow."""
        if not shares:
            return 0
        units = []
        for at, face in enumerate(self.fleet.all):
            counts = (any(fate in counted for fate in _may_end(face, way)) for way in self.ways[at])
            units.append(
                [
                    knapsack.Choice((way.seats, way.places), shares.get(at, 0) if counting else 0)
                    for way, counting in zip(self.ways[at], counts, strict=True)
                ]
            )
        return knapsack.best(units, ()) or 0


def _counts_the_purge(face: Face) -> FameRule | None:
    rule = face.stage.fame_rule
    return rule if rule and rule.count == "purged_with" and not face.wear.crossed.fame else None


def _raised(worth: int, floor: int | None) -> int:
    return worth if floor is None else max(worth, floor)


def _may_end(face: Face, way: Way) -> tuple[Fate, ...]:
    protected = face.stage.indestructible or face.stage.lives_while
    return ("joined", "purged") if way.deed == "left" and protected else (way.fate,)
