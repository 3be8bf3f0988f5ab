"""Turns a sheet's cells into rows of named values, with their merged cells, tick boxes and errors."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from kl_tracker.campaigns.importers import unknown_parts
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.kl_columns import ESCAPED_TEXT
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.campaigns.importers.sheet_header import (
    CARD_NUMBER,
    COLUMNS,
    PLACES,
    TICKED,
    UNTICKED,
    place_named,
    place_of_sheet,
    read_header,
    set_id_named,
)
from kl_tracker.cards.ids import split_names
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import expand_scientific, fold, quoted, suggestion

_TEXT_COLUMNS = ("title", "note")
_TICK_BOX_COLUMNS = ("stowed", "permanent", "negative")
_LIST_SEPARATORS = {"stickers": ", ", "boxes": " ", "written": "; ", "tags": ", ", "note": "; "}
# In these columns, one merged cell may serve several cards.
_SHAREABLE_COLUMNS = ("place", "set", "stage", "note", "tags", *_TICK_BOX_COLUMNS)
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


@dataclass(eq=False)
class SheetRow:
    """Holds one row's values by column. `place` is where its cards are, or None if that cell is blank."""

    where: str
    number: int
    place: Place | None
    values: dict[str, str] = field(default_factory=dict)
    fault: str = ""  # why it cannot be read, which does not matter if it is a row of totals

    def __str__(self) -> str:
        return f"{self.where} {self.number}"


def read(builder: KingdomBuilder, sheet: Sheet) -> Iterator[SheetRow]:
    """Yields the non-empty rows under the header."""
    number, headings = sheet.rows[sheet.header]
    body = [
        (row_number, cells)
        for row_number, cells in sheet.rows[sheet.header + 1 :]
        if any(cells) and [*map(fold, cells)] != [*map(fold, headings)]
    ]
    with located(f"{sheet.where} {number}"):
        columns = read_header(headings)
        place = place_of_sheet(sheet.name, has_place_column="place" in columns)
    _check_above_the_header(sheet, None if "place" in columns else place)
    unknown_parts.resolve_columns(builder, headings, columns, [cells for _, cells in body])
    card_set = set_id_named(builder, sheet.name)
    for row in _join_merged_rows(sheet, columns, body):
        with located(str(row)):
            place_text = row.values.pop("place", "")
            if place_text and fold(place_text) not in PLACES:
                row.fault = (
                    row.fault or f"there is no place {quoted(place_text)}.{suggestion(place_text, PLACES)}"
                )
            row.place = PLACES.get(fold(place_text), place)
            _add_the_set(builder, row, card_set)
        if row.values or row.fault:
            yield row


def _check_above_the_header(sheet: Sheet, place: Place | None) -> None:
    """Refuses a row above the header that is more than a title.

    Such a row holds a card or some fame, or it names a place other than `place`, where all rows would go.
    """
    for number, cells in sheet.rows[: sheet.header]:
        filled = [fold(cell) for cell in cells if cell.strip()]
        numbers = [cell for cell in filled if CARD_NUMBER.fullmatch(cell)]
        if numbers and (filled[0] in numbers or re.search("purge|fame", " ".join(filled))):
            raise Ambiguous(
                f"{sheet.where} {number} is above the header, and holds a card or some fame. "
                "Make it a row under the header, or take it out."
            )
        if place and place_named(" ".join(filled)) not in (None, place):
            raise Ambiguous(
                f"{sheet.where} {number} is above the header, and names a place. "
                "Give each card its `place` in a column."
            )


def _add_the_set(builder: KingdomBuilder, row: SheetRow, set_of_sheet: str) -> None:
    """Writes the row's set, or else the sheet's, before each bare number in the row."""
    set_name = row.values.pop("set", "")
    if "card" not in row.values or not (set_name or set_of_sheet):
        return
    names = split_names([row.values["card"]], builder.play.sets)
    if without_set := [name for name in names if not fold(name)[:1].isalpha()]:
        card_set = builder.play.catalogue.set_named(set_name).id if set_name else set_of_sheet
        row.values["card"] = ", ".join(
            f"{card_set} {name}" if name in without_set else name for name in names
        )


def _join_merged_rows(sheet: Sheet, columns: list[str], body: list[tuple[int, list[str]]]) -> list[SheetRow]:
    """Reads each row's values. Rows that share a merged card or title are one row."""
    rows: list[SheetRow] = []
    for number, cells in body:
        with located(f"{sheet.where} {number}"):
            values = dict(_cell_values(columns, cells))
            fault = _describe_broken_cell(sheet, columns, number, values)
            merged = {column for index, column in enumerate(columns) if (number, index) in sheet.merged}
            merged &= values.keys()
            unmerged = {column: value for column, value in values.items() if column not in merged}
            naming_column = "card" if "card" in values else "title"
            if rows and merged and (not unmerged or naming_column in merged):
                _merge_into(rows[-1], unmerged)
                rows[-1].fault = rows[-1].fault or fault
                continue
            unshareable = sorted(merged - {*_SHAREABLE_COLUMNS})
            if unshareable == ["fame"] and PLACES.get(fold(values.get("place", sheet.name))) == "purged":
                values["fame"] = "0"  # the first row has the fame of the whole purge
            elif unshareable:
                raise Ambiguous(
                    f"the {unshareable[0]} cell is merged with the row above, which is another card. "
                    "Give each card a cell of its own."
                )
            rows.append(SheetRow(sheet.where, number, None, values, fault))
    return rows


def _merge_into(row: SheetRow, values: dict[str, str]) -> None:
    for column, value in values.items():
        if column in row.values and column in _LIST_SEPARATORS:
            row.values[column] += _LIST_SEPARATORS[column] + value
        elif row.values.setdefault(column, value) != value:
            raise Ambiguous(
                f"this row is merged with row {row.number}, but has another {column}. Keep one of the two."
            )


def _describe_broken_cell(sheet: Sheet, columns: list[str], number: int, values: dict[str, str]) -> str:
    """Describes the first cell of a row that holds an error in place of a value that is needed."""
    for index, column in enumerate(columns):
        if column not in values or column == "note" or (column == "fame" and "card" in values):
            continue
        if (number, index) in sheet.broken or (column != "title" and _ERROR.fullmatch(values[column])):
            letters = (chr(ord("A") + index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
            return (
                f"cell {letters}{number} holds {quoted(values[column])} in place of the {column}. Fill it in."
            )
    return ""


def _cell_values(columns: list[str], cells: list[str]) -> Iterator[tuple[str, str]]:
    """Yields (column, text) for each filled cell of a known column, without the spreadsheet's formatting."""
    for index, cell in enumerate(cell.strip() for cell in cells):
        column, folded = columns[index] if index < len(columns) else "", fold(cell)
        if not folded or (folded in (*UNTICKED, "-") and column not in _TEXT_COLUMNS):
            continue
        if not column:
            raise Malformed(
                f"{quoted(cell)} is in a column that has no heading. Quote a cell that holds a list."
            )
        if column not in COLUMNS:
            continue
        if cell.startswith("'") and ESCAPED_TEXT.match(cell):
            yield column, cell[1:]
        elif column in _TICK_BOX_COLUMNS and folded in TICKED:
            yield column, "yes"
        else:
            yield column, cell if column in _TEXT_COLUMNS else _plain_number(cell)


def _plain_number(cell: str) -> str:
    """Undoes a spreadsheet's number format, as in `12,0` and `1.2E+01`. Other text stays as it is."""
    if whole := _DECIMAL_COMMA.fullmatch(cell):
        return whole[1]
    full, digits_shown = expand_scientific(cell), sum(map(str.isdigit, cell.lower().partition("e")[0]))
    if full != cell and len(full.lstrip("-")) > digits_shown:
        raise Ambiguous(f"{quoted(cell)} may have been rounded. Write the number in full.")
    return full
