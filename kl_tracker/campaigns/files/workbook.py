"""A workbook (.xlsx, .xls or .ods): each of its sheets that has a header is read as a spreadsheet."""

import json
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.files import spreadsheet
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.cards.documents import check_size
from kl_tracker.errors import Malformed
from kl_tracker.text import plural, shown

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of an .xls
_TOO_LARGE = 3  # the reader's exit status for that
_SECONDS = 60


class _Sheet(TypedDict):
    name: str
    hidden: bool
    rows: list[list[str]]


class _Workbook(TypedDict):
    sheets: list[_Sheet]
    without_value: int


def is_one(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def read(name: str, content: bytes, layout: Layout) -> Layout:
    reading, found = spreadsheet.Reading(layout), False
    workbook = _opened(name, content)
    if count := workbook["without_value"]:
        layout.remark(
            f"{plural(count, 'cell')} with an error, or with a formula but no result, counted as empty. "
            "Check them in the workbook."
        )
    for sheet in workbook["sheets"]:
        rows, called = sheet["rows"], shown(sheet["name"])
        header = spreadsheet.header_row(rows)
        if header is not None and not sheet["hidden"]:
            numbered = list(enumerate(rows, 1))[header:]
            reading.pass_over(where := f"{name}, sheet {called}, row", rows[:header])
            reading.add(where, numbered, sheet["name"])
            found = True
        elif any(map(any, rows)):
            why = "is hidden" if sheet["hidden"] else "has no `card` column"
            layout.remark(f"The sheet {called} {why}, and was not read.")
    if not found:
        raise spreadsheet.no_header(name)
    return reading.finish(name)


def _opened(name: str, content: bytes) -> _Workbook:
    reader = Path(__file__).with_name("workbook_reader.py")
    command = [sys.executable, "-P", str(reader), str(limits.TYPED_FILE_VALUES)]
    unreadable = Malformed(
        f"{name} cannot be read as a workbook: it is damaged, locked, far too large or something else. "
        "Save it again as .xlsx or as CSV."
    )
    try:
        result = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise unreadable from error
    if result.returncode == _TOO_LARGE:
        raise Malformed(
            f"{name} spans more than {limits.TYPED_FILE_VALUES:,} cells. Check that it is the right file."
        )
    if result.returncode:
        raise unreadable
    check_size(f"The text of {name}", len(result.stdout), 2 * limits.TYPED_FILE_BYTES)
    workbook: _Workbook = json.loads(result.stdout)
    return workbook
