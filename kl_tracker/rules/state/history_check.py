"""Checks that a stored history has no gaps, and that replaying it gives the stored kingdom."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.change import Change, change_cards, changed_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import HeldCard, Kingdom, Progress

_NO_ENDS = "the history lacks its beginning or its end"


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

    Each entry's `before` must undo its `after`, so one changed digit shows. With a `catalogue`, each state
    must also fit the printed cards.
    """
    branches: dict[tuple[int, int], list[JsonObject]] = defaultdict(list)
    for line in lines:
        branches[line["parent"], line["start"]].append(line)
    entries = iter(entries)
    try:
        start = Kingdom.model_validate(next(entries)["after"])
    except (StopIteration, ValueError):
        raise BrokenHistory(_NO_ENDS) from None
    _check_state(catalogue, 1, start.progress, start.cards)
    forks: list[tuple[JsonObject, Kingdom]] = []

    def replay(line_number: int, state: Kingdom, first: int, run: Iterable[JsonObject]) -> Iterator[Kingdom]:
        for number, entry in enumerate(run, first):
            for branch in branches.pop((line_number, number), ()):
                forks.append((branch, state.model_copy(update={"cards": dict(state.cards)})))
            yield (state := _step(catalogue, number, state, entry))

    length = 1
    if position == 1:
        _check_end(start, kingdom)
    for length, state in enumerate(replay(0, start, 2, entries), 2):
        if length == position:
            _check_end(state, kingdom)
    if not 1 <= position <= length:
        raise BrokenHistory(_NO_ENDS)
    unreached = {id(line): line for line in lines}
    numbers = {0}
    while forks:
        line, state = forks.pop()
        if line["entries"] and line["number"] not in numbers:
            numbers.add(line["number"])
            del unreached[id(line)]
            # A line that forks at another's first entry belongs to that one's parent.
            branches.pop((line["number"], line["start"]), None)
            try:
                for _ in replay(line["number"], state, line["start"], line["entries"]):
                    pass
            except BrokenHistory:
                problem = f"abandoned line {line['number']} does not follow from entry {line['start'] - 1}"
                raise BrokenHistory(problem, in_abandoned_line=True) from None
    for line in unreached.values():
        raise BrokenHistory(f"abandoned line {line['number']} branches off nowhere", in_abandoned_line=True)


def _step(catalogue: Catalogue | None, number: int, state: Kingdom, entry: JsonObject) -> Kingdom:
    """Returns the state after an entry. It takes over the old state's cards, and changes them in place."""
    try:
        before, after = Change.model_validate(entry["before"]), Change.model_validate(entry["after"])
        was = {card_id: state.cards[card_id] for card_id in after.cards if card_id in state.cards}
        change_cards(state.cards, after)
        now = {card_id: state.cards[card_id] for card_id in after.cards if card_id in state.cards}
        progress = changed_progress(state.progress, after)
        change_cards(undone := dict(now), before)
        follows = (undone, before.cards.keys()) == (was, after.cards.keys()) and (
            not (before.progress or after.progress) or changed_progress(progress, before) == state.progress
        )
    except (ValueError, TypeError, LookupError):
        raise BrokenHistory(f"history entry {number} cannot be read") from None
    if not follows:
        raise BrokenHistory(f"history entry {number} does not follow from the one before")
    _check_state(catalogue, number, progress, now)
    return Kingdom.model_construct(progress=progress, cards=state.cards)


def _check_state(
    catalogue: Catalogue | None, number: int, progress: Progress, cards: dict[str, HeldCard]
) -> None:
    if catalogue is None:
        return
    game = Game(catalogue, Kingdom.model_construct(progress=progress, cards={}))
    for problem in invariants.progress_problems(game):
        raise BrokenHistory(f"in history entry {number}, {problem}")
    for card_id, held in cards.items():
        for problem in invariants.card_problems(game, card_id, held):
            raise BrokenHistory(f"in history entry {number}, card {card_id} {problem}")


def _check_end(state: Kingdom, stored: JsonObject) -> None:
    """Raises BrokenHistory unless the replayed state equals the stored kingdom."""
    kingdom = Kingdom.model_validate(stored)
    differing = [c for c in {**state.cards, **kingdom.cards} if state.cards.get(c) != kingdom.cards.get(c)]
    if differing or state.progress != kingdom.progress:
        what = ", ".join(differing[:5]) or "the progress"
        raise BrokenHistory(f"the history does not lead to the kingdom as it is ({what})")
