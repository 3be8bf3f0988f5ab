"""Solves a multiple-choice knapsack exactly, with two budgets (seats and crate places) and some counters."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

State = tuple[int, ...]  # seats, crate places, then each counter
Table = dict[State, int]  # the best value found for each state
# A counter's value at 0, 1, 2 and so on. It is monotonic, and higher counts have the last value.
Bonus = Sequence[int]


class Choice(NamedTuple):
    """Holds one alternative for a unit: what it adds to the state, and its value."""

    change: State
    value: int


def best(units: Sequence[Sequence[Choice]], bonuses: Sequence[Bonus]) -> int | None:
    """Returns the highest sum of one choice from each unit, plus the bonuses, within both budgets.

    Returns None if no combination fits. Units that affect crate places go first, so that this budget is
    settled early. The rest are summed in two halves, those that give seats and those that take them, which
    keeps each table small.
    """
    sums = _PartialSums(units, bonuses)
    crated = [unit for unit in units if any(choice.change[1] for choice in unit)]
    rest = [unit for unit in units if not any(choice.change[1] for choice in unit)]
    crates = [unit for unit in crated if any(choice.change[1] > 0 for choice in unit)]
    cargo = [unit for unit in crated if all(choice.change[1] <= 0 for choice in unit)]
    zero = {(0,) * (2 + len(bonuses)): 0}
    # A crate may itself ride in one that is summed later, so the places may dip below 0 until all crates
    # are in.
    opened = {state: value for state, value in sums.over(zero, crates, -len(crates)).items() if state[1] >= 0}
    packed = sorted(sums.over(opened, cargo).items(), key=lambda entry: entry[1])
    giving = sums.over(
        {(state[0], 0, *state[2:]): value for state, value in packed},
        (unit for unit in rest if all(choice.change[0] >= 0 for choice in unit)),
    )
    taking = sums.over(zero, (unit for unit in rest if any(choice.change[0] < 0 for choice in unit)))
    return _best_pair(giving, taking, bonuses)


class _PartialSums:
    """Builds tables of the best value for each reachable state, by dynamic programming."""

    def __init__(self, units: Sequence[Sequence[Choice]], bonuses: Sequence[Bonus]) -> None:
        self.most_seats = sum(max(0, *(choice.change[0] for choice in unit)) for unit in units)
        most_places = sum(max(0, *(choice.change[1] for choice in unit)) for unit in units)
        self.caps = (self.most_seats, most_places, *(len(bonus) - 1 for bonus in bonuses))
        self.signs = (1, 1, *(1 if bonus[-1] >= bonus[0] else -1 for bonus in bonuses))

    def over(self, table: Table, units: Iterable[Sequence[Choice]], least_places: int = 0) -> Table:
        """Adds these units to the states.

        Units that differ only in value are added as one, since the best k of them are the k most valuable.
        """
        alike: dict[tuple[State, ...], list[Sequence[Choice]]] = {}
        for unit in units:
            alike.setdefault(tuple(choice.change for choice in unit), []).append(unit)
        for changes, group in sorted(alike.items(), key=lambda at: -len(at[1])):
            for merged in [_merge_units(group)] if len(changes) <= 2 else group:
                table = self._pruned(self._extended(table, merged, least_places))
        return table

    def _extended(self, table: Table, unit: Sequence[Choice], least_places: int) -> Table:
        extended: Table = {}
        for change, gain in unit:
            for state, value in table.items():
                if state[0] + change[0] >= -self.most_seats and state[1] + change[1] >= least_places:
                    reached = tuple(map(min, map(add, state, change), self.caps))
                    if reached not in extended or extended[reached] < value + gain:
                        extended[reached] = value + gain
        return extended

    def _pruned(self, table: Table) -> Table:
        """Drops each state that a more valuable one beats along one axis."""
        states = sorted(table, key=table.__getitem__, reverse=True)
        for axis, sign in enumerate(self.signs):
            reach: dict[State, int] = {}
            kept = []
            for state in states:
                others = state[:axis] + state[axis + 1 :]
                if others not in reach or reach[others] < sign * state[axis]:
                    reach[others] = sign * state[axis]
                    kept.append(state)
            states = kept
        return {state: table[state] for state in states}


def _merge_units(group: Sequence[Sequence[Choice]]) -> list[Choice]:
    """Merges units with the same one or two changes into one unit, with a choice for each possible split."""
    first, second = group[0][0].change, group[0][-1].change
    merged = [Choice(tuple(n * len(group) for n in first), sum(unit[0].value for unit in group))]
    if len(group[0]) == 2:
        step = tuple(b - a for a, b in zip(first, second, strict=True))
        for gain in sorted((unit[1].value - unit[0].value for unit in group), reverse=True):
            merged.append(Choice(tuple(map(add, merged[-1].change, step)), merged[-1].value + gain))
    return merged


def _best_pair(giving: Table, taking: Table, bonuses: Sequence[Bonus]) -> int | None:
    """Returns the best total of a seat-giving state and a seat-taking state that it has enough seats for."""
    top: int | None = None
    ceiling = sum(max(bonus) for bonus in bonuses)
    takers = sorted(taking.items(), key=lambda entry: -entry[1])
    affordable: dict[int, list[tuple[State, int]]] = {}
    for state, value in sorted(giving.items(), key=lambda entry: -entry[1]):
        if state[0] not in affordable:
            affordable[state[0]] = [taker for taker in takers if taker[0][0] + state[0] >= 0]
        for other, more in affordable[state[0]]:
            if top is not None and value + more + ceiling <= top:
                break
            counts = zip(bonuses, state[2:], other[2:], strict=True)
            total = value + more + sum(bonus[min(a + b, len(bonus) - 1)] for bonus, a, b in counts)
            top = total if top is None else max(top, total)
    return top
