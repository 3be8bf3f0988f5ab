"""Solves a multiple-choice knapsack exactly, with two budgets (seats and crate places) and some counters.

It takes one choice from each group. A choice has a value, and adds to a budget or spends from it; neither
budget may end below 0. A choice may also raise counters, each of which gives a bonus by its final count.
For the planner a group is a card: a ship adds 2 seats if it is traded, and a person spends 1 to come home.
"""

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

State = tuple[int, ...]  # the seats left, the crate places left, and then each counter
_SEATS, _PLACES, _FIRST_COUNTER = 0, 1, 2
Table = dict[State, int]  # the best value found for each state
# A counter's value at 0, 1, 2 and so on. It is monotonic, and higher counts have the last value.
Bonus = Sequence[int]


class Choice(NamedTuple):
    """Holds one alternative of a group: what it adds to the state, and its value."""

    change: State
    value: int


Group = Sequence[Choice]


def best_value(groups: Sequence[Group], bonuses: Sequence[Bonus]) -> int | None:
    """Returns the highest sum of one choice from each group, plus the bonuses, within both budgets.

    Returns None if no combination fits. Groups that affect crate places go first, so that this budget is
    settled early. The rest are summed in two halves, those that give seats and those that take them, which
    keeps each table small.
    """
    place_givers, place_takers, seat_givers, seat_takers = [], [], [], []
    for group in groups:
        if any(choice.change[_PLACES] > 0 for choice in group):
            place_givers.append(group)
        elif any(choice.change[_PLACES] < 0 for choice in group):
            place_takers.append(group)
        elif any(choice.change[_SEATS] < 0 for choice in group):
            seat_takers.append(group)
        else:
            seat_givers.append(group)
    builder = _TableBuilder(groups, bonuses)
    start = {(0,) * (_FIRST_COUNTER + len(bonuses)): 0}
    # A crate may itself ride in one that is added later, so the places may dip below 0 until all are in.
    table = builder.add_groups(start, place_givers, min_places=-len(place_givers))
    table = {state: value for state, value in table.items() if state[_PLACES] >= 0}
    table = _without_spare_places(builder.add_groups(table, place_takers))
    return _best_pair(builder.add_groups(table, seat_givers), builder.add_groups(start, seat_takers), bonuses)


def _without_spare_places(table: Table) -> Table:
    """Merges the states that differ only in their crate places, keeping the highest value."""
    lowest_first = sorted(table.items(), key=lambda entry: entry[1])
    return {(state[_SEATS], 0, *state[_FIRST_COUNTER:]): value for state, value in lowest_first}


class _TableBuilder:
    """Builds tables of the best value for each reachable state, by dynamic programming."""

    def __init__(self, groups: Sequence[Group], bonuses: Sequence[Bonus]) -> None:
        self.max_seats = sum(max(0, *(choice.change[_SEATS] for choice in group)) for group in groups)
        max_places = sum(max(0, *(choice.change[_PLACES] for choice in group)) for group in groups)
        self.caps = (self.max_seats, max_places, *(len(bonus) - 1 for bonus in bonuses))
        # For each axis of a state: 1 if more is better, and -1 if less is.
        self.signs = (1, 1, *(1 if bonus[-1] >= bonus[0] else -1 for bonus in bonuses))

    def add_groups(self, table: Table, groups: Iterable[Group], min_places: int = 0) -> Table:
        """Returns the table after a choice has been made from each of these groups.

        Groups that differ only in value are added as one, since the best k of them are the k most valuable.
        """
        by_changes: dict[tuple[State, ...], list[Group]] = {}
        for group in groups:
            by_changes.setdefault(tuple(choice.change for choice in group), []).append(group)
        for alike in sorted(by_changes.values(), key=len, reverse=True):
            to_add = [_merge_groups(alike)] if len(alike[0]) <= 2 else alike
            for group in to_add:
                table = self._without_dominated(self._add_group(table, group, min_places))
        return table

    def _add_group(self, table: Table, group: Group, min_places: int) -> Table:
        extended: Table = {}
        for change, gain in group:
            least_seats = -self.max_seats - change[_SEATS]  # a greater debt could never be repaid
            least_places = min_places - change[_PLACES]
            for state, value in table.items():
                if state[_SEATS] >= least_seats and state[_PLACES] >= least_places:
                    reached = tuple(map(min, map(add, state, change), self.caps))  # the sum, capped
                    if reached not in extended or extended[reached] < value + gain:
                        extended[reached] = value + gain
        return extended

    def _without_dominated(self, table: Table) -> Table:
        """Drops each state that a more valuable one beats along one axis, and equals along the others."""
        states = sorted(table, key=table.__getitem__, reverse=True)
        for axis, sign in enumerate(self.signs):
            best_on_axis: dict[State, int] = {}
            kept = []
            for state in states:
                other_axes = state[:axis] + state[axis + 1 :]
                if other_axes not in best_on_axis or best_on_axis[other_axes] < sign * state[axis]:
                    best_on_axis[other_axes] = sign * state[axis]
                    kept.append(state)
            states = kept
        return {state: table[state] for state in states}


def _merge_groups(alike: Sequence[Group]) -> Group:
    """Merges groups with the same one or two changes. Choice k has the best k groups take their second."""
    first, second = alike[0][0].change, alike[0][-1].change
    merged = [Choice(tuple(n * len(alike) for n in first), sum(group[0].value for group in alike))]
    if len(alike[0]) == 2:
        step = tuple(b - a for a, b in zip(first, second, strict=True))
        for gain in sorted((group[1].value - group[0].value for group in alike), reverse=True):
            merged.append(Choice(tuple(map(add, merged[-1].change, step)), merged[-1].value + gain))
    return merged


def _best_pair(giving: Table, taking: Table, bonuses: Sequence[Bonus]) -> int | None:
    """Returns the best total of a seat-giving state and a seat-taking state that it has enough seats for."""
    best: int | None = None
    max_bonus = sum(max(bonus) for bonus in bonuses)
    takers = sorted(taking.items(), key=lambda entry: -entry[1])
    takers_by_seats: dict[int, list[tuple[State, int]]] = {}
    for giver, giver_value in sorted(giving.items(), key=lambda entry: -entry[1]):
        seats = giver[_SEATS]
        if seats not in takers_by_seats:
            takers_by_seats[seats] = [(state, value) for state, value in takers if state[_SEATS] + seats >= 0]
        for taker, taker_value in takers_by_seats[seats]:
            total = giver_value + taker_value
            if best is not None and total + max_bonus <= best:
                break
            counts = zip(bonuses, giver[_FIRST_COUNTER:], taker[_FIRST_COUNTER:], strict=True)
            total += sum(bonus[min(a + b, len(bonus) - 1)] for bonus, a, b in counts)
            best = total if best is None else max(best, total)
    return best
