"""Builds the plain Rich tables that the views share."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len
from rich.columns import Columns
from rich.table import Column, Table
from rich.text import Text

from kl_tracker.cli import screen

Cell = str | tuple[str, str]  # a text, or a text with its style
Fact = tuple[str, str, str]  # a label, a text and its style
_GAP = 2  # spaces between columns
_ELLIPSIS = " ..."


def table(
    rows: Sequence[Sequence[Cell]], *, right: Collection[int] = (), fixed: Collection[int] = ()
) -> Table:
    """Returns a table without borders, and without the columns that are empty.

    `right` has the indexes of the right-aligned columns. Those and the `fixed` ones never wrap.
    """
    texts = [[Text(cell) if isinstance(cell, str) else Text(*cell) for cell in row] for row in rows]
    used_columns = [index for index, column in enumerate(zip(*texts, strict=True)) if any(column)]
    columns = [
        Column(justify="right" if index in right else "left", overflow="fold") for index in used_columns
    ]
    for index, column in zip(used_columns, columns, strict=True):
        if index in (*right, *fixed):  # with a width, Rich need not measure each of its cells
            lines = (line for row in texts for line in row[index].plain.split("\n"))
            column.no_wrap, column.width = True, max(map(cell_len, lines))
    grid = Table.grid(*columns, padding=(0, _GAP))
    for row in texts:
        grid.add_row(*(row[index] for index in used_columns))
    return grid


def draw_table(
    rows: Sequence[Sequence[Cell]], *, right: Collection[int] = (), fixed: Collection[int] = ()
) -> None:
    if rows:
        screen.draw(table(rows, right=right, fixed=fixed))


def headings(*titles: str) -> list[Cell]:
    return [(title, "dim") for title in titles]


def draw_facts(facts: Sequence[Fact], max_lines: int | None = None) -> None:
    """Draws the facts that have a text. To keep to `max_lines`, the longest are cut short."""
    facts, console = [fact for fact in facts if fact[1]], screen.console()
    width = max(20, console.width - max((len(label) for label, _, _ in facts), default=0) - _GAP)
    wrapped = [[line.plain.rstrip() for line in Text(text).wrap(console, width)] for _, text, _ in facts]
    while max_lines and sum(map(len, wrapped)) > max_lines and len(longest := max(wrapped, key=len)) > 1:
        longest.pop()
        last = Text(longest[-1]).wrap(console, width - len(_ELLIPSIS))[0]
        longest[-1] = last.plain.rstrip() + _ELLIPSIS
    rows: list[list[Cell]] = [
        [(label, "dim"), ("\n".join(lines), style)]
        for (label, _, style), lines in zip(facts, wrapped, strict=True)
    ]
    draw_table(rows, fixed=[0])


def draw_side_by_side(items: Sequence[Text]) -> None:
    """Draws short texts in as many columns as fit, to be read from top to bottom."""
    if items:
        screen.draw(Columns(items, padding=(0, _GAP), column_first=True))
