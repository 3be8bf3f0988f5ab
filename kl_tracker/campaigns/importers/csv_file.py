"""Reads a CSV or TSV file into a sheet."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from kl_tracker.campaigns.importers import sheet_header
from kl_tracker.campaigns.importers.sheet_header import HEADER_WITHIN
from kl_tracker.campaigns.importers.sheet_rows import Sheet
from kl_tracker.errors import Malformed


def has_a_header(text: str) -> bool:
    return _find_header(text.split("\n")) is not None


def read(name: str, text: str) -> Sheet:
    lines = text.split("\n")
    if not (found := _find_header(lines)):
        raise sheet_header.no_header(name)
    delimiter, first = found
    # A title above the header need not be valid CSV.
    above = [[cell.strip('"') for cell in line.split(delimiter)] for line in lines[:first]]
    rows = list(enumerate(above, 1))
    try:
        for number, cells in _records(lines, first, delimiter):
            rows.append((number, cells))
    except csv.Error as error:
        line = rows[-1][0] + 1 if rows else 1
        raise Malformed(f"{name}, line {line}: this is not valid CSV ({error}). Check the quotes.") from error
    return Sheet(where=f"{name}, line", rows=rows, header=first)


def _find_header(lines: list[str]) -> tuple[str, int] | None:
    """Finds the delimiter and the line that give the most known columns."""
    best, most = None, 0
    for first in range(min(len(lines), HEADER_WITHIN)):
        for delimiter in ",;\t|":
            with suppress(csv.Error):
                for _, cells in islice(_records(lines, first, delimiter), 1):
                    if (known := sheet_header.known_columns(cells)) > most:
                        best, most = (delimiter, first), known
    return best


def _records(lines: list[str], first: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Lists the records from that line on, each with the number of its last line."""
    ended = (f"{line}\n" for line in islice(lines, first, None))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        yield first + reader.line_num, cells
