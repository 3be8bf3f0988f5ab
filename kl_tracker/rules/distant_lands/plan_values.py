"""Lists what the planner can do with each card (its ways), and the fame of each outcome (its fates)."""

from collections.abc import Callable, Mapping, Sequence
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

    `left` means that the card is left behind. It is then purged, unless it is protected and joins in step 7.
    """

    deed: Literal["stays", "left", "purge_goal", "trade", "crates", "join"]
    fate: Fate
    seats: int = 0
    places: int = 0


def ways_of(fleet: Fleet) -> dict[str, list[Way]]:
    """Returns the possible ways of each fleet card, by card id."""
    ways = {face.id: [Way("stays", "joined")] for face in (*fleet.goals, *fleet.joining, *fleet.seafaring)}
    ways |= {face.id: [Way("stays", "purged")] for face in fleet.purged_first}
    for face in fleet.goals:
        ways[face.id].append(Way("purge_goal", "purged"))
    for face in fleet.tradable:
        ways[face.id].append(Way("trade", "purged", seats=SEATS_PER_ROUTE * card_159.routes(face)))
    for face in fleet.others:
        ways[face.id] = [Way("left", "purged")]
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
class Curve:
    """Holds a counting rule's fame as a function of the count among the cards whose fate is undecided.

    `shares` maps a card's index to what it adds to the count if its fate is in `counted`. `worths` is the
    fame for each count, and `upper_bound` is the most that any plan reaches. `slope` is None unless the curve
    is linear.
    """

    shares: Mapping[int, int]
    counted: Sequence[Fate]
    worths: Sequence[int]
    slope: int | None
    upper_bound: int

    def share(self, at: int, fate: Fate) -> int:
        return self.shares.get(at, 0) if fate in self.counted else 0

    def worth(self, fates: Sequence[Fate]) -> int:
        count = sum(share for at, share in self.shares.items() if fates[at] in self.counted)
        return self.worths[min(count, len(self.worths) - 1)]


class FameByFate:
    """Holds each fleet card's fame for each fate: its `own` fame, and a curve if it counts other cards.

    Cards are identified by their index in the fleet. `purged` are the cards known to be purged that may raise
    the fame of other purged cards.
    """

    def __init__(self, fleet: Fleet, ways: Sequence[Sequence[Way]], purged: Sequence[Face]) -> None:
        self.fleet, self.ways = fleet, ways
        self._curves: dict[tuple[object, ...], Curve] = {}
        rules = filter(None, map(fame.counting_rule, fleet.home))
        self.at_home = [self._of_the_kingdom(rule) for rule in rules]
        self.own: list[dict[Fate, int]] = []
        self.counting: dict[int, dict[Fate, Curve]] = {}
        for at, face in enumerate(fleet.all):
            floors = (card_159.minimum_purge_fame(other) for other in purged if other is not face)
            floor = max((one for one in floors if one is not None), default=None)
            own = fame.own_fame(face, purged=True)
            self.own.append({"joined": fame.own_fame(face), "purged": _at_least(own, floor), "destroyed": 0})
            if rule := fame.counting_rule(face):
                self.counting.setdefault(at, {})["joined"] = self._of_the_kingdom(rule)
            if rule := fame.counting_rule(face, purged=True) or _counts_the_purge(face):
                self.counting.setdefault(at, {})["purged"] = self._of_a_purged_card(rule, at, own, floor)

    def _of_the_kingdom(self, rule: FameRule) -> Curve:
        """Values a card that is at home or has joined, and so counts home and joined cards."""
        if (rule,) not in self._curves:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            start = fame.count(rule, self.fleet.home)
            self._curves[rule,] = self._curve(shares, ("joined",), lambda count: rule.worth(start + count))
        return self._curves[rule,]

    def _of_a_purged_card(self, rule: FameRule, at: int, own: int, floor: int | None) -> Curve:
        """Values a purged card, which counts the fleet without the used crates, or the other purged cards."""

        def worth(count: int) -> int:
            return _at_least(own + rule.worth(count), floor) - _at_least(own, floor)

        if rule.count == "purged_with":
            return self._curve([int(other != at) for other in range(len(self.ways))], ("purged",), worth)
        key = rule, None if floor is None else floor - own
        if key not in self._curves:
            shares = [fame.share(rule, face) for face in self.fleet.all]
            self._curves[key] = self._curve(shares, ("joined", "purged"), worth)
        return self._curves[key]

    def _curve(self, shares: Sequence[int], counted: Sequence[Fate], worth: Callable[[int], int]) -> Curve:
        """Builds a curve from each card's share of the count and the rule's `worth` function."""
        open_shares = {
            at: share
            for at, (face, share) in enumerate(zip(self.fleet.all, shares, strict=True))
            if share
            and any(fate not in counted for way in self.ways[at] for fate in _possible_fates(face, way))
        }
        sure = sum(shares) - sum(open_shares.values())
        worths = [worth(sure + more) for more in range(self._highest_count(open_shares, counted) + 1)]
        slopes = {b - a for a, b in pairwise(worths)} or {0}
        slope = slopes.pop() if len(slopes) == 1 else None
        return Curve(open_shares, counted, worths[: worths.index(worths[-1]) + 1], slope, max(worths))

    def _highest_count(self, shares: Mapping[int, int], counted: Sequence[Fate]) -> int:
        """Returns the highest count that the routes and crates allow."""
        if not shares:
            return 0
        units = []
        for at, face in enumerate(self.fleet.all):
            counts = (any(fate in counted for fate in _possible_fates(face, way)) for way in self.ways[at])
            units.append(
                [
                    knapsack.Choice((way.seats, way.places), shares.get(at, 0) if counting else 0)
                    for way, counting in zip(self.ways[at], counts, strict=True)
                ]
            )
        return knapsack.best(units, ()) or 0


def _counts_the_purge(face: Face) -> FameRule | None:
    rule = face.stage.fame_rule
    return rule if rule and rule.count == "purged_with" and not face.markings.crossed.fame else None


def _at_least(worth: int, floor: int | None) -> int:
    return worth if floor is None else max(worth, floor)


def _possible_fates(face: Face, way: Way) -> tuple[Fate, ...]:
    """Returns the fates that a way can lead to."""
    protected = face.stage.indestructible or face.stage.lives_while
    return ("joined", "purged") if way.deed == "left" and protected else (way.fate,)
