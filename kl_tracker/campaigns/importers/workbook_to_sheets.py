"""Reads a workbook (.xlsx, .xls or .ods) into sheets with a header. `workbook_cells` decodes the bytes."""

import json
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from kl_tracker import limits
from kl_tracker.campaigns.importers import sheet_header, unknown_parts
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.refusals import unknown_format_error
from kl_tracker.campaigns.importers.sheet_rows import Sheet
from kl_tracker.errors import Malformed
from kl_tracker.text import quoted

if TYPE_CHECKING:
    from kl_tracker.campaigns.importers.workbook_cells import RawSheet

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of an .xls
_TIMEOUT_SECONDS = 60


def is_workbook(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def read(filename: str, content: bytes, builder: KingdomBuilder) -> list[Sheet]:
    """Returns the sheets that have a header and are not hidden, and tells the player of the others."""
    try:
        raw_sheets = _read_in_this_process(content) if _has_no_processes() else _read_in_a_process(content)
    except Exception as error:  # three libraries read it, and each has errors of its own
        raise unknown_format_error(filename, "as a workbook, it is damaged, cut off or locked") from error
    if raw_sheets is None:
        raise Malformed(
            f"{filename} is far too large: a workbook spans at most {limits.HANDWRITTEN_FILE_VALUES:,} "
            "cells. Delete any stray cell far from the cards, or save their sheet as CSV."
        )
    sheets, unread = [], []
    for raw in raw_sheets:
        header, sheet_name = sheet_header.find_header(raw["rows"]), quoted(raw["name"])
        if header is not None and not raw["hidden"]:
            sheets.append(
                Sheet(
                    where=f"{filename}, sheet {sheet_name}, row",
                    rows=list(enumerate(raw["rows"], 1)),
                    header=header,
                    name=raw["name"],
                    merged={(row + 1, column) for row, column in raw["merged"]},
                    broken={(row + 1, column) for row, column in raw["broken"]},
                )
            )
        elif any(map(any, raw["rows"])):
            unread.append(raw)
    if not sheets:
        raise sheet_header.no_header_error(filename)
    for raw in unread:
        if raw["hidden"]:
            builder.remark("read", f"The sheet {quoted(raw['name'])} is hidden, and was not read.")
        else:
            unknown_parts.skip_sheet(builder, raw["name"], raw["rows"])
    return sheets


def _has_no_processes() -> bool:
    """Tells whether this is the phone app, whose Python runs in a browser."""
    return sys.platform == "emscripten"


def _read_in_this_process(content: bytes) -> "list[RawSheet] | None":
    from kl_tracker.campaigns.importers import workbook_cells  # its libraries load only for a workbook

    return workbook_cells.read(content, limits.HANDWRITTEN_FILE_VALUES)


def _read_in_a_process(content: bytes) -> "list[RawSheet] | None":
    """Runs the reader with capped time and memory, since a crafted workbook can abort its library."""
    reader = Path(__file__).with_name("workbook_cells.py")
    command = [sys.executable, "-P", str(reader), str(limits.HANDWRITTEN_FILE_VALUES)]
    result = subprocess.run(command, input=content, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True)
    sheets: list[RawSheet] | None = json.loads(result.stdout)
    return sheets
