"""Gets the cells out of a workbook's bytes.

Run as a script, this reads a workbook from standard input and writes its sheets as JSON. It imports nothing
of ours, so that it starts quickly.

calamine reads the values. It gives an error as an empty cell, knows no merged cells in .ods, and allocates
every cell up to the farthest. So the sheets' XML is scanned for those things first, and xlrd reads .xls.
"""

import datetime
import io
import json
import posixpath
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypedDict
from xml.etree import ElementTree

import xlrd  # type: ignore[import-untyped]
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

_MAX_MEMORY_BYTES = 500 << 20
_MAX_UNZIPPED_BYTES = 20_000_000
_MAX_CHARACTERS = 2_000_000
_NO_RESULT = "a formula without its result"
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Cell = tuple[int, int]  # row and column, from 0


class RawSheet(TypedDict):
    """Holds a sheet's cells as text. `merged` cells repeat the one above; `broken` ones hold an error."""

    name: str
    hidden: bool
    rows: list[list[str]]
    merged: list[Cell]
    broken: list[Cell]


@dataclass
class _Scan:
    """Holds a sheet's size, error cells and merged cells."""

    height: int = 0
    width: int = 0
    errors: dict[Cell, str] = field(default_factory=dict)
    merges: list[tuple[Cell, int]] = field(default_factory=list)  # the top cell, and the last row

    def extend_to(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)


def read(content: bytes, max_cells: int) -> list[RawSheet] | None:
    """Reads all sheets, or returns None if the workbook is too large."""
    is_zipped = content.startswith(b"PK")
    sheets = _read_zipped(content, max_cells) if is_zipped else _read_xls(content, max_cells)
    characters = sum(len(cell) for sheet in sheets or () for row in sheet["rows"] for cell in row)
    return sheets if characters <= _MAX_CHARACTERS else None


def _read_zipped(content: bytes, max_cells: int) -> list[RawSheet] | None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNZIPPED_BYTES:
            return None
        scans = dict(_scan_ods(archive) if "content.xml" in archive.namelist() else _scan_xlsx(archive))
    if sum(scan.height * scan.width for scan in scans.values()) > max_cells:
        return None
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    for metadata in workbook.sheets_metadata:
        sheet = _load_sheet(workbook, metadata.name)
        rows = [
            list(map(_text, row)) for row in (sheet.to_python(skip_empty_area=False) if sheet.end else ())
        ]
        is_hidden = metadata.visible != SheetVisibleEnum.Visible
        sheets.append(_raw_sheet(metadata.name, is_hidden, rows, scans[metadata.name]))
    return sheets


def _load_sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    """Loads a sheet without calamine's list of merged cells, since the scan of the XML finds those."""
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=False)
    except TypeError:  # python-calamine 0.11 lacks the argument, and 0.12 warns if it is left out
        return workbook.get_sheet_by_name(name)


def _read_xls(content: bytes, max_cells: int) -> list[RawSheet] | None:
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    sheets, cells_left = [], max_cells
    for sheet in book.sheets():
        scan = _Scan(merges=[((top, left), end - 1) for top, end, left, _ in sheet.merged_cells])
        rows: list[list[str]] = []
        for number, cells in enumerate(sheet.get_rows()):
            rows.append([_xls_text(cell.ctype, cell.value, book.datemode) for cell in cells])
            for column in (index for index, text in enumerate(rows[-1]) if text):
                scan.extend_to(number, column)
                if cells[column].ctype == xlrd.XL_CELL_ERROR:
                    scan.errors[number, column] = rows[-1][column]
        cells_left -= scan.height * scan.width
        if cells_left < 0:
            return None
        sheets.append(_raw_sheet(sheet.name, bool(sheet.visibility), rows, scan))
    return sheets


def _xls_text(kind: int, value: object, date_mode: int) -> str:
    if kind == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[value])
    if kind == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, date_mode)
        return _text(moment.time() if isinstance(value, float) and value < 1 else moment.date())
    return _text(bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value)


def _text(value: object) -> str:
    """Converts a cell to text. Dates and times are labelled, as spreadsheets make them of `8-13` or `8:3`."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.date):
        return f"the date {value}"
    if isinstance(value, datetime.time | datetime.timedelta):
        return f"the time {str(value).replace(',', '')}"
    return str(value)


def _raw_sheet(name: str, hidden: bool, values: list[list[str]], scan: _Scan) -> RawSheet:
    """Puts the errors into their cells, and repeats each merged value in the rows that it spans."""
    rows = [[""] * scan.width for _ in range(scan.height)]
    for cells, read_cells in zip(rows, values, strict=False):
        cells[: len(read_cells)] = read_cells[: scan.width]
    for (row, column), text in scan.errors.items():
        rows[row][column] = text
    merged: set[Cell] = set()
    for (top, column), bottom in scan.merges:
        if column >= scan.width:
            continue
        for row in range(top + 1, min(bottom + 1, scan.height)):
            rows[row][column] = rows[top][column]
            merged.add((row, column))
    return {"name": name, "hidden": hidden, "rows": rows, "merged": [*merged], "broken": [*scan.errors]}


def _scan_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Scan]]:
    """Yields each sheet's name and scan. In the XML, `c` is a cell, `v` its value and `f` its formula."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.attrib.items() if key.endswith("}id"))
        root, scan, row = ElementTree.fromstring(archive.read(paths[link])), _Scan(), -1
        for cells in root.iterfind("{*}sheetData/{*}row"):
            row, column = int(cells.get("r", row + 2)) - 1, -1
            for cell in cells.iterfind("{*}c"):
                row, column = _address(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                value, has_formula = cell.findtext("{*}v"), cell.find("{*}f") is not None
                if len(cell):
                    scan.extend_to(row, column)
                is_error = value and cell.get("t") == "e"
                lacks_result = has_formula and not value and cell.get("t") != "str"
                if is_error or lacks_result:
                    scan.errors[row, column] = value or _NO_RESULT
        for merge in root.iterfind(".//{*}mergeCell"):
            corners = merge.attrib["ref"].split(":")
            scan.merges.append((_address(corners[0]), _address(corners[-1])[0]))
        yield sheet.attrib["name"], scan


def _address(reference: str) -> Cell:
    """Turns a reference such as `C3` into a row and a column."""
    letters, digits = re.findall("[A-Z]+|[0-9]+", reference.upper())
    column = 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1


def _scan_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Scan]]:
    for table in ElementTree.fromstring(archive.read("content.xml")).iter(f"{_ODS}table"):
        scan, row = _Scan(), 0
        for cells in table.iter(f"{_ODS}table-row"):
            height, column = int(cells.get(f"{_ODS}number-rows-repeated", 1)), 0
            for cell in cells:
                width = int(cell.get(f"{_ODS}number-columns-repeated", 1))
                types = [value for key, value in cell.attrib.items() if key.endswith("}value-type")]
                has_formula = f"{_ODS}formula" in cell.attrib
                if types or has_formula:
                    scan.extend_to(row + height - 1, column + width - 1)
                if "error" in types or (has_formula and not types and not len(cell)):
                    scan.errors[row, column] = "".join(cell.itertext()) or _NO_RESULT
                if (spanned := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    scan.merges.append(((row, column), row + spanned - 1))
                column += width
            row += height
        yield table.attrib[f"{_ODS}name"], scan


def _main(max_cells: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    json.dump(read(sys.stdin.buffer.read(), max_cells), sys.stdout)


if __name__ == "__main__":
    _main(int(sys.argv[1]))
