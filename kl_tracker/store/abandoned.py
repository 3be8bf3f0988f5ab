"""Manages abandoned lines: branches of moves that were undone and then replaced by new moves.

A campaign's history is a tree. The table `history` holds the current branch, and every other branch is a row
of `abandoned_line`. Nothing here drops an entry: entries only move from one line to another.
"""

from itertools import pairwise
from typing import Any

from kl_tracker.store.tables import AbandonedLineRow

CURRENT_LINE = 0  # as a line's `parent`: it branches off the current history
Entries = list[dict[str, Any]]


def ancestry(lines: dict[int, AbandonedLineRow], number: int) -> list[AbandonedLineRow]:
    """Returns a line and its ancestors, starting with the one that branches off the current history."""
    chain: list[AbandonedLineRow] = []
    while number != CURRENT_LINE:
        if chain and lines[number].start >= chain[0].start:
            raise ValueError(f"line {number} begins after a line that branches off it")
        chain.insert(0, lines[number])
        number = chain[0].parent
    return chain


def entries_of(chain: list[AbandonedLineRow]) -> Entries:
    """Returns the entries along a chain from `ancestry`, from where it leaves the current history."""
    entries: Entries = []
    for line in chain:
        entries[line.start - chain[0].start :] = line.entries
    return entries


def new_line(
    lines: dict[int, AbandonedLineRow], campaign_id: int, start: int, entries: Entries
) -> AbandonedLineRow:
    """Returns a new abandoned line that holds the entries being cut off the current history."""
    number = max(lines, default=0) + 1
    _reparent_branches(lines, number, start)
    return AbandonedLineRow(
        campaign_id=campaign_id,
        number=number,
        parent=CURRENT_LINE,
        start=start,
        recency=_highest_recency(lines) + 1,
        entries=entries,
    )


def make_current(lines: dict[int, AbandonedLineRow], chain: list[AbandonedLineRow], cut_off: Entries) -> None:
    """Updates the abandoned lines when the last line of `chain` becomes the current history.

    That line's row is reused to hold `cut_off`, the entries that leave the current history.
    """
    start, target = chain[0].start, chain[-1]
    # For each line of the chain, the entries before this number join the current history.
    fork_at = {line.number: child.start for line, child in pairwise(chain)}
    fork_at[target.number] = target.start + len(target.entries)
    # Lines that branch off those entries will branch off the current history.
    rejoined = [line for line in lines.values() if line.start <= fork_at.get(line.parent, 0)]
    _reparent_branches(lines, target.number, start)
    for line in rejoined:
        line.parent = CURRENT_LINE
    for line in chain[:-1]:
        line.entries = line.entries[fork_at[line.number] - line.start :]
        line.start = fork_at[line.number]
    target.start, target.entries, target.recency = start, cut_off, _highest_recency(lines) + 1


def _reparent_branches(lines: dict[int, AbandonedLineRow], number: int, start: int) -> None:
    """Makes line `number` the parent of the lines that branch off the entries being cut off."""
    for line in lines.values():
        if line.parent == CURRENT_LINE and line.start > start:
            line.parent = number


def _highest_recency(lines: dict[int, AbandonedLineRow]) -> int:
    return max((line.recency for line in lines.values()), default=0)
