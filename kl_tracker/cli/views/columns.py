"""Columns of text, laid out by hand: a Rich table takes a millisecond a row, too long for a whole deck."""

import re
import textwrap
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import zip_longest

from kl_tracker.cli import screen
from kl_tracker.cli.screen import Line

Cell = str | tuple[str, str]  # a text, or a text with its style
Fact = tuple[str, str, str]  # a label, a text and its style
_GAP, _NARROWEST = 2, 8
_NO_BREAK = "\N{NO-BREAK SPACE}"
_AMOUNT = re.compile("(?<=[0-9]) (?=[a-z]{3,10}\\b)")  # the space between an amount and its word
_MORE = " ..."


def laid_out(
    rows: Sequence[Sequence[Cell]], *, right: Collection[int] = (), fixed: Collection[int] = ()
) -> list[list[Line]]:
    """The lines of each row. Columns in `right` and `fixed` keep their width; the others fold to fit.

    A column with nothing in it takes no room.
    """
    cells = [[(cell, "") if isinstance(cell, str) else cell for cell in row] for row in rows]
    lengths = [
        Counter(cell_len(line) for text, _ in column for line in text.split("\n"))
        for column in zip(*cells, strict=True)
    ]
    widths = [max(column) for column in lengths]
    for _ in range(sum(width + _GAP for width in widths if width) - _GAP - screen.size().columns):
        folding = [at for at, width in enumerate(widths) if width > _NARROWEST and at not in (*right, *fixed)]
        if folding:
            widths[min(folding, key=lambda at: _price_of_narrowing(lengths[at], widths[at]))] -= 1
    return [_lines(row, widths, right) for row in cells]


def _price_of_narrowing(lengths: Counter[int], width: int) -> float:
    """About how many lines a column gains for each cell of width that it gives up."""
    return sum(count * length for length, count in lengths.items() if length >= width) / width**2


def _lines(row: Sequence[tuple[str, str]], widths: Sequence[int], right: Collection[int]) -> list[Line]:
    folded = [_folded(text, width) for (text, _), width in zip(row, widths, strict=True)]
    lines: list[Line] = []
    for pieces in zip_longest(*folded, fillvalue=""):
        line, owed = [], 0
        for at, piece in enumerate(pieces):
            spare = widths[at] - cell_len(piece)
            if piece:
                before = owed + spare if at in right else owed
                line += [(" " * before, ""), (piece, row[at][1])]
                owed = _GAP if at in right else spare + _GAP
            elif widths[at]:
                owed += widths[at] + _GAP
        lines.append(line)
    return lines


def _folded(text: str, width: int) -> list[str]:
    lines = []
    for line in text.split("\n"):
        if cell_len(line) <= width:
            lines.append(line)
        else:
            room = width if cell_len(line) == len(line) else max(1, width // 2)  # wide letters take two cells
            pieces = textwrap.wrap(_AMOUNT.sub(_NO_BREAK, line) if room > _NARROWEST * 2 else line, room)
            lines += [piece.replace(_NO_BREAK, " ") for piece in pieces]
    return lines


def cell_len(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich import cells

    return cells.cell_len(text)


def draw_columns(
    rows: Sequence[Sequence[Cell]], *, right: Collection[int] = (), fixed: Collection[int] = ()
) -> None:
    screen.draw([line for row in laid_out(rows, right=right, fixed=fixed) for line in row])


def draw_facts(facts: Sequence[Fact], most_lines: int | None = None) -> None:
    """A fact without a text is left out. To keep to `most_lines`, the longest are cut short."""
    facts = [fact for fact in facts if fact[1]]
    room = max(20, screen.size().columns - max((len(label) for label, _, _ in facts), default=0) - _GAP)
    texts = [_folded(text, room) for _, text, _ in facts]
    while most_lines and sum(map(len, texts)) > most_lines and len(longest := max(texts, key=len)) > 1:
        longest.pop()
        longest[-1] = (
            textwrap.shorten(longest[-1], room - len(_MORE), placeholder="").removesuffix(_MORE) + _MORE
        )
    rows: list[list[Cell]] = [
        [(label, "dim"), ("\n".join(lines), style)]
        for (label, _, style), lines in zip(facts, texts, strict=True)
    ]
    draw_columns(rows, fixed=[0])


def draw_side_by_side(items: Sequence[Line]) -> None:
    screen.draw(side_by_side(items))


def side_by_side(items: Sequence[Line]) -> Sequence[Line]:
    """As many columns as fit, each read from top to bottom."""
    if not items:
        return []
    lengths = [sum(cell_len(text) for text, _ in item) for item in items]
    room = screen.size().columns
    for count in range(room // _NARROWEST or 1, 0, -1):
        depth = -(-len(items) // count)
        widths = [max(lengths[at : at + depth]) + _GAP for at in range(0, len(items), depth)]
        if sum(widths) - _GAP <= room:
            break
    lines: list[list[tuple[str, str]]] = [[] for _ in range(depth)]
    for at, item in enumerate(items):
        lines[at % depth] += item
        if at + depth < len(items):
            lines[at % depth].append((" " * (widths[at // depth] - lengths[at]), ""))
    return lines


def headings(*titles: str) -> list[Cell]:
    return [(title, "dim") for title in titles]
