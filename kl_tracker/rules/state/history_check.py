"""Checks that a stored history has no gaps, and that replaying it gives the stored kingdom.

A history is a line of entries, numbered from 1. A new move after an undo leaves the undone entries as an
"abandoned line", which branches off its parent line. The current line has the number 0.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.change import Change, change_cards, changed_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import CardState, Kingdom, Progress

_INCOMPLETE = "the history lacks its beginning or its end"


class BrokenHistory(ValueError):
    """Signals an inconsistent history. With `in_abandoned_line`, only an abandoned line is affected."""

    def __init__(self, problem: str, *, in_abandoned_line: bool = False) -> None:
        super().__init__(problem)
        self.in_abandoned_line = in_abandoned_line


def check_history(
    kingdom: JsonObject,
    entries: Iterable[JsonObject],
    position: int,
    lines: Sequence[JsonObject],
    catalogue: Catalogue | None = None,
) -> None:
    """Replays every entry, abandoned ones too, and raises BrokenHistory at the first problem.

    `kingdom` must be the state after entry `position`, and `lines` are the abandoned lines. Each entry's
    `before` must undo its `after`. With a `catalogue`, each state must also fit the printed cards.
    """
    replay = _HistoryReplay(lines, catalogue)
    replay.check_current_line(iter(entries), position, kingdom)
    replay.check_abandoned_lines()


class _HistoryReplay:
    """Replays the lines of a history, and keeps the state at each point where another line branches off."""

    def __init__(self, lines: Sequence[JsonObject], catalogue: Catalogue | None) -> None:
        self.lines, self.catalogue = lines, catalogue
        self.branches: dict[tuple[int, int], list[JsonObject]] = defaultdict(list)
        for line in lines:
            self.branches[line["parent"], line["start"]].append(line)
        self.pending: list[tuple[JsonObject, Kingdom]] = []  # lines to check, each with its starting state

    def check_current_line(self, entries: Iterator[JsonObject], position: int, stored: JsonObject) -> None:
        try:
            start = Kingdom.model_validate(next(entries)["after"])
        except (StopIteration, ValueError):
            raise BrokenHistory(_INCOMPLETE) from None
        _check_invariants(self.catalogue, 1, start.progress, start.cards)
        length = 0
        for length, state in enumerate(chain([start], self._states(0, start, 2, entries)), 1):
            if length == position:
                _check_equals_stored(state, stored)
        if not 1 <= position <= length:
            raise BrokenHistory(_INCOMPLETE)

    def check_abandoned_lines(self) -> None:
        unreached = {id(line): line for line in self.lines}
        checked = {0}
        while self.pending:
            line, state = self.pending.pop()
            if line["entries"] and line["number"] not in checked:
                checked.add(line["number"])
                del unreached[id(line)]
                self._check_abandoned_line(line, state)
        for line in unreached.values():
            raise BrokenHistory(
                f"abandoned line {line['number']} branches off nowhere", in_abandoned_line=True
            )

    def _check_abandoned_line(self, line: JsonObject, state: Kingdom) -> None:
        # A line that forks at another's first entry belongs to that one's parent.
        self.branches.pop((line["number"], line["start"]), None)
        try:
            for _ in self._states(line["number"], state, line["start"], line["entries"]):
                pass
        except BrokenHistory:
            problem = f"abandoned line {line['number']} does not follow from entry {line['start'] - 1}"
            raise BrokenHistory(problem, in_abandoned_line=True) from None

    def _states(
        self, line_number: int, state: Kingdom, first: int, entries: Iterable[JsonObject]
    ) -> Iterator[Kingdom]:
        """Yields the state after each entry of a line, and queues the lines that branch off it."""
        for number, entry in enumerate(entries, first):
            for branch in self.branches.pop((line_number, number), ()):
                self.pending.append((branch, state.model_copy(update={"cards": dict(state.cards)})))
            state = _apply_entry(self.catalogue, number, state, entry)
            yield state


def _apply_entry(catalogue: Catalogue | None, number: int, state: Kingdom, entry: JsonObject) -> Kingdom:
    """Returns the state after an entry. It takes over the old state's cards, and changes them in place."""
    try:
        before, after = Change.model_validate(entry["before"]), Change.model_validate(entry["after"])
        was = {card_id: state.cards[card_id] for card_id in after.cards if card_id in state.cards}
        change_cards(state.cards, after)
        now = {card_id: state.cards[card_id] for card_id in after.cards if card_id in state.cards}
        progress = changed_progress(state.progress, after)
        change_cards(undone := dict(now), before)
        undoes_cards = undone == was and before.cards.keys() == after.cards.keys()
        keeps_progress = not (before.progress or after.progress)
        follows = undoes_cards and (keeps_progress or changed_progress(progress, before) == state.progress)
    except (ValueError, TypeError, LookupError):
        raise BrokenHistory(f"history entry {number} cannot be read") from None
    if not follows:
        raise BrokenHistory(f"history entry {number} does not follow from the one before")
    _check_invariants(catalogue, number, progress, now)
    return Kingdom.model_construct(progress=progress, cards=state.cards)


def _check_invariants(
    catalogue: Catalogue | None, number: int, progress: Progress, cards: dict[str, CardState]
) -> None:
    if catalogue is None:
        return
    game = Game(catalogue, Kingdom.model_construct(progress=progress, cards={}))
    for problem in invariants.progress_problems(game):
        raise BrokenHistory(f"in history entry {number}, {problem}")
    for card_id, state in cards.items():
        for problem in invariants.card_problems(game, card_id, state):
            raise BrokenHistory(f"in history entry {number}, card {card_id} {problem}")


def _check_equals_stored(state: Kingdom, stored: JsonObject) -> None:
    """Raises BrokenHistory unless the replayed state equals the stored kingdom."""
    kingdom = Kingdom.model_validate(stored)
    differing = [c for c in {**state.cards, **kingdom.cards} if state.cards.get(c) != kingdom.cards.get(c)]
    if differing or state.progress != kingdom.progress:
        what = ", ".join(differing[:5]) or "the progress"
        raise BrokenHistory(f"the history does not lead to the kingdom as it is ({what})")
