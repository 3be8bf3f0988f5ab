"""Lines of moves that were undone and then written over.

A campaign's history is a tree. The table `history` holds the line in force, and every other branch is a row
here. No function of this module drops an entry: each only moves entries from one line to another.
"""

from itertools import pairwise
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field

from kl_tracker.store.tables import Row

IN_FORCE = 0
Entries = list[dict[str, Any]]


class LineRow(Row, table=True):
    """A line shares the entries before `start` with its `parent`, which is another line or IN_FORCE.

    The line that was left last has the highest `recency`.
    """

    __tablename__ = "abandoned_line"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    number: int = Field(primary_key=True)
    parent: int
    start: int
    recency: int
    entries: list[dict[str, Any]] = Field(sa_type=JSON)


def ancestry(lines: dict[int, LineRow], number: int) -> list[LineRow]:
    """The lines that lead to this one and then itself. The first branches off the line in force."""
    chain: list[LineRow] = []
    while number != IN_FORCE:
        if chain and lines[number].start >= chain[0].start:
            raise ValueError(f"line {number} begins after a line that branches off it")
        chain.insert(0, lines[number])
        number = chain[0].parent
    return chain


def course(chain: list[LineRow]) -> Entries:
    """The entries of an ancestry, from where it leaves the line in force to its end."""
    entries: Entries = []
    for line in chain:
        entries[line.start - chain[0].start :] = line.entries
    return entries


def leave(lines: dict[int, LineRow], campaign_id: int, start: int, entries: Entries) -> LineRow:
    """A new line for the entries that are cut off the one in force."""
    number = max(lines, default=0) + 1
    _hang_on(lines, number, start)
    return LineRow(
        campaign_id=campaign_id,
        number=number,
        parent=IN_FORCE,
        start=start,
        recency=_latest(lines) + 1,
        entries=entries,
    )


def exchange(lines: dict[int, LineRow], chain: list[LineRow], cut_off: Entries) -> None:
    """Puts an ancestry's course in force. What that cuts off takes the number of the line that is entered."""
    start, entered = chain[0].start, chain[-1]
    # Of each line in the ancestry, the entries before this one come into force.
    forks = {line.number: onward.start for line, onward in pairwise(chain)}
    forks[entered.number] = entered.start + len(entered.entries)
    rejoined = [line for line in lines.values() if line.start <= forks.get(line.parent, 0)]
    _hang_on(lines, entered.number, start)
    for line in rejoined:
        line.parent = IN_FORCE
    for line in chain[:-1]:
        line.entries = line.entries[forks[line.number] - line.start :]
        line.start = forks[line.number]
    entered.start, entered.entries, entered.recency = start, cut_off, _latest(lines) + 1


def _hang_on(lines: dict[int, LineRow], number: int, start: int) -> None:
    """The lines that branch off entries which are being cut off go with them."""
    for line in lines.values():
        if line.parent == IN_FORCE and line.start > start:
            line.parent = number


def _latest(lines: dict[int, LineRow]) -> int:
    return max((line.recency for line in lines.values()), default=0)
