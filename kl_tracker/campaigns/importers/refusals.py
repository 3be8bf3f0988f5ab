"""Defines the errors that all importers share."""

from collections.abc import Iterator
from contextlib import contextmanager

from kl_tracker.errors import Malformed, Refused


class LocatedRefusal(Malformed):
    """Signals bad input, with a message that already names the file and the line."""


@contextmanager
def located(where: str) -> Iterator[None]:
    """Puts `where`, such as `cards.csv, line 3`, before the message of any refusal in the block."""
    try:
        yield
    except LocatedRefusal:
        raise
    except Refused as error:
        raise LocatedRefusal(f"{where}: {error}") from error


def unknown_format_error(filename: str, cause: str = "") -> Malformed:
    """Returns the error for a file of an unknown format. The message lists the known formats."""
    return LocatedRefusal(
        f"{filename} is no file that kl reads{cause and f': {cause}'}. It reads its own exports "
        "(.yaml, .json), table files, spreadsheets with a `card` column (.csv, .tsv, .xlsx, .xls, .ods), "
        "saves of the virtual tabletop and backups of the phone tracker."
    )
