"""Reads a CSV or TSV file into a sheet."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from kl_tracker.campaigns.importers import sheet_header
from kl_tracker.campaigns.importers.sheet_header import MAX_HEADER_ROW
from kl_tracker.campaigns.importers.sheet_rows import Sheet
from kl_tracker.errors import Malformed


def has_a_header(text: str) -> bool:
    return _find_header(text.split("\n")) is not None


def read(filename: str, text: str) -> Sheet:
    lines = text.split("\n")
    if not (found := _find_header(lines)):
        raise sheet_header.no_header_error(filename)
    delimiter, header_index = found
    # A title above the header need not be valid CSV.
    above = [[cell.strip('"') for cell in line.split(delimiter)] for line in lines[:header_index]]
    rows = list(enumerate(above, 1))
    try:
        for number, cells in _records(lines, header_index, delimiter):
            rows.append((number, cells))
    except csv.Error as error:
        line = rows[-1][0] + 1 if rows else 1
        raise Malformed(
            f"{filename}, line {line}: this is not valid CSV ({error}). Check the quotes."
        ) from error
    return Sheet(where=f"{filename}, line", rows=rows, header=header_index)


def _find_header(lines: list[str]) -> tuple[str, int] | None:
    """Returns the delimiter and the line index that give the most known columns, if any do."""
    best_guess, most_columns = None, 0
    for header_index in range(min(len(lines), MAX_HEADER_ROW)):
        for delimiter in ",;\t|":
            with suppress(csv.Error):
                for _, cells in islice(_records(lines, header_index, delimiter), 1):
                    if (known := sheet_header.count_known_columns(cells)) > most_columns:
                        best_guess, most_columns = (delimiter, header_index), known
    return best_guess


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the CSV records from line index `start` on, each with the number of its last line."""
    with_line_ends = (f"{line}\n" for line in islice(lines, start, None))
    reader = csv.reader(with_line_ends, delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        yield start + reader.line_num, cells
