"""A script that reads a workbook from standard input, and writes its sheets as JSON.

It is a process of its own because a tiny workbook can name a far-off cell, for which the library takes
gigabytes or aborts. It imports nothing of ours, so that it starts quickly.
"""

import datetime
import io
import json
import re
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

TOO_LARGE = 3
_MEMORY = 500 << 20
# In the XML: an error cell of .xlsx, a formula that was saved without its value, or an error cell of .ods.
_NO_VALUE = re.compile(
    rb'<c [^<>]*\bt="e"|<c (?![^<>]*t="str")[^<>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>|type="error"'
)


def _text(cell: object) -> str:
    """A spreadsheet turns `8-13` into a date and `8:3` into a time. Named so, they are refused clearly."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.date):
        return f"the date {cell}"
    if isinstance(cell, datetime.time | datetime.timedelta):
        return f"the time {str(cell).replace(',', '')}"
    return str(cell)


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    """A cell that is merged with those below it stands for each of them."""
    rows = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row):
                row[column] = rows[top][column]
    return rows


def _cells_without_value(content: bytes) -> int:
    """The library gives these as empty, with no sign."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [name for name in archive.namelist() if name == "content.xml" or "worksheets/" in name]
        return sum(len(_NO_VALUE.findall(archive.read(name))) for name in parts)


def main(most_cells: int) -> int:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    content = sys.stdin.buffer.read()
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = []
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        most_cells -= (last_row + 1) * (last_column + 1)
        if most_cells < 0:
            return TOO_LARGE
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append({"name": about.name, "hidden": hidden, "rows": _rows(sheet) if sheet.end else []})
    json.dump({"sheets": sheets, "without_value": _cells_without_value(content)}, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
