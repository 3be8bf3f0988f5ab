"""Turns a sheet's cells into rows of named values, with their merged cells, tick boxes and errors."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from kl_tracker.campaigns.importers import unknown_parts
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.kl_columns import FORMULA
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.campaigns.importers.sheet_header import (
    CARD_NUMBER,
    COLUMNS,
    PLACES,
    TICKED,
    UNTICKED,
    place_of_sheet,
    read_header,
    set_called,
)
from kl_tracker.cards.ids import split_names
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, in_full, shown, suggestion

_TEXTS = ("title", "note")
_TICK_BOXES = ("stowed", "permanent", "negative")
_LISTS = {"stickers": ", ", "boxes": " ", "written": "; ", "tags": ", ", "note": "; "}  # with their joiners
_SHARED = ("place", "set", "stage", "note", "tags", *_TICK_BOXES)  # one merged cell may serve several cards
_ERROR = re.compile(r"#(?:N/A|NV|[^\W\d][\w/ ]*[!?])|Err:[0-9]{3}")
_DECIMAL_COMMA = re.compile(r"(-?[0-9]+),00?")


@dataclass(frozen=True)
class Sheet:
    """Holds the cells of a CSV file, or of one sheet of a workbook."""

    where: str  # followed by a row's number, this locates the row in a message
    rows: Sequence[tuple[int, list[str]]]  # each with its number
    header: int  # the index of the header in `rows`
    name: str = ""
    # The cells, as (row number, column index), that are merged with the cell above and repeat its value.
    merged: Collection[tuple[int, int]] = ()
    # The cells that hold an error, or a formula that was saved without its result.
    broken: Collection[tuple[int, int]] = ()


@dataclass
class Row:
    """Holds the values of one row by column. `place` is None where the `place` column is left blank."""

    where: str
    number: int
    place: Place | None
    values: dict[str, str] = field(default_factory=dict)
    fault: str = ""  # why it cannot be read, which does not matter if it is a row of totals

    def __str__(self) -> str:
        return f"{self.where} {self.number}"


def read(builder: KingdomBuilder, sheet: Sheet) -> Iterator[Row]:
    """Yields the non-empty rows under the header."""
    _check_above_the_header(sheet)
    number, headings = sheet.rows[sheet.header]
    body = [
        (at, cells)
        for at, cells in sheet.rows[sheet.header + 1 :]
        if any(cells) and [*map(fold, cells)] != [*map(fold, headings)]
    ]
    with located(f"{sheet.where} {number}"):
        columns = read_header(headings)
        place = place_of_sheet(sheet.name, has_column="place" in columns)
    unknown_parts.settle_columns(builder, headings, columns, [cells for _, cells in body])
    card_set = set_called(builder, sheet.name)
    for row in _join_merged_rows(sheet, columns, body):
        with located(str(row)):
            written = row.values.pop("place", "")
            if written and fold(written) not in PLACES:
                row.fault = row.fault or f"there is no place {shown(written)}.{suggestion(written, PLACES)}"
            row.place = PLACES.get(fold(written), place)
            _add_the_set(builder, row, card_set)
        if row.values or row.fault:
            yield row


def _check_above_the_header(sheet: Sheet) -> None:
    """Refuses a row above the header that holds a card or some fame, and so is more than a title."""
    for number, cells in sheet.rows[: sheet.header]:
        filled = [fold(cell) for cell in cells if cell.strip()]
        numbers = [cell for cell in filled if CARD_NUMBER.fullmatch(cell)]
        if numbers and (filled[0] in numbers or re.search("purge|fame", " ".join(filled))):
            raise Ambiguous(
                f"{sheet.where} {number} is above the header, and holds a card or some fame. "
                "Make it a row under the header, or take it out."
            )


def _add_the_set(builder: KingdomBuilder, row: Row, set_of_sheet: str) -> None:
    """Writes the row's set, or else the sheet's, before each bare number in the row."""
    written = row.values.pop("set", "")
    if "card" not in row.values or not (written or set_of_sheet):
        return
    names = split_names([row.values["card"]], builder.play.sets)
    if bare := [name for name in names if not fold(name)[:1].isalpha()]:
        card_set = builder.play.catalogue.set_named(written).id if written else set_of_sheet
        row.values["card"] = ", ".join(f"{card_set} {name}" if name in bare else name for name in names)


def _join_merged_rows(sheet: Sheet, columns: list[str], body: list[tuple[int, list[str]]]) -> list[Row]:
    """Reads each row's values. Rows that share a merged card or title are one row."""
    rows: list[Row] = []
    for number, cells in body:
        with located(f"{sheet.where} {number}"):
            values = dict(_values(columns, cells))
            fault = _broken_cell(sheet, columns, number, values)
            merged = {c for at, c in enumerate(columns) if (number, at) in sheet.merged and c in values}
            own = {column: value for column, value in values.items() if column not in merged}
            if rows and merged and (not own or ("card" if "card" in values else "title") in merged):
                _extend(rows[-1], own)
                rows[-1].fault = rows[-1].fault or fault
                continue
            if counted_once := sorted(merged - {*_SHARED}):
                if counted_once != ["fame"] or PLACES.get(fold(values.get("place", sheet.name))) != "purged":
                    raise Ambiguous(
                        f"the {counted_once[0]} cell is merged with the row above, which is another card. "
                        "Give each card a cell of its own."
                    )
                values["fame"] = "0"  # the first row has the fame of the whole purge
            rows.append(Row(sheet.where, number, None, values, fault))
    return rows


def _extend(row: Row, more: dict[str, str]) -> None:
    for column, value in more.items():
        if column in row.values and column in _LISTS:
            row.values[column] += _LISTS[column] + value
        elif row.values.setdefault(column, value) != value:
            raise Ambiguous(
                f"this row is merged with row {row.number}, but has another {column}. Keep one of the two."
            )


def _broken_cell(sheet: Sheet, columns: list[str], number: int, values: dict[str, str]) -> str:
    """Describes the first cell of a row that holds an error in place of a value that is needed."""
    for at, column in enumerate(columns):
        if column not in values or column == "note" or (column == "fame" and "card" in values):
            continue
        if (number, at) in sheet.broken or (column != "title" and _ERROR.fullmatch(values[column])):
            letters = (chr(ord("A") + at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
            return (
                f"cell {letters}{number} holds {shown(values[column])} in place of the {column}. Fill it in."
            )
    return ""


def _values(columns: list[str], cells: list[str]) -> Iterator[tuple[str, str]]:
    for at, cell in enumerate(cell.strip() for cell in cells):
        column, folded = columns[at] if at < len(columns) else "", fold(cell)
        if not folded or (folded in (*UNTICKED, "-") and column not in _TEXTS):
            continue
        if not column:
            raise Malformed(
                f"{shown(cell)} is in a column that has no heading. Quote a cell that holds a list."
            )
        if column not in COLUMNS:
            continue
        if cell.startswith("'") and (FORMULA.match(cell) or cell[1:].isdigit()):
            yield column, cell[1:]
        elif column in _TICK_BOXES and folded in TICKED:
            yield column, "yes"
        else:
            yield column, cell if column in _TEXTS else _plain_number(cell)


def _plain_number(cell: str) -> str:
    """Undoes a spreadsheet's number format, as in `12,0` and `1.2E+01`. Other text stays as it is."""
    if whole := _DECIMAL_COMMA.fullmatch(cell):
        return whole[1]
    full, digits_shown = in_full(cell), sum(map(str.isdigit, cell.lower().partition("e")[0]))
    if full != cell and len(full.lstrip("-")) > digits_shown:
        raise Ambiguous(f"{shown(cell)} may have been rounded. Write the number in full.")
    return full
