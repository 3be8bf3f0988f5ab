"""Turns a failure of the disk or the database into a message that says what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from kl_tracker.errors import StorageFault
from kl_tracker.offers import offer

BACKUPS_OFFER = offer("see the backups", "restore")
DOCTOR_OFFER = offer("see the details", "doctor")
_DISK_FULL = "The disk that holds {home} is full, so nothing was saved. Free some space and try again."
_READ_ONLY = (
    "kl may not write in {home}, so nothing was saved. Make that folder and its files writable, or set "
    "KL_HOME."
)
_DISK_FAILED = (
    "The disk failed to read or write in {home}, so nothing was saved. "
    "It may be full; check it and try again."
)
_BUSY = "Another program has kept the database in {home} busy for a minute. Close it and try again."
_FILE_IN_THE_WAY = "A file is in the way of {path}. Move it, or set KL_HOME."
_OTHER_FAILURE = "kl cannot use {home}, so nothing was saved: {cause}. Put that right, or set KL_HOME."
_MESSAGE_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _DISK_FULL,
    sqlite3.SQLITE_IOERR: _DISK_FAILED,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_PROTOCOL: _BUSY,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
}
_MESSAGE_BY_OS_CODE = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _DISK_FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _READ_ONLY),
    **dict.fromkeys((errno.EEXIST, errno.ENOTDIR), _FILE_IN_THE_WAY),
    errno.EIO: _DISK_FAILED,
}


class Damaged(StorageFault):
    """Signals that the database file is corrupt. `how` describes the damage."""

    def __init__(self, home: Path, how: str) -> None:
        super().__init__(
            f"The database in {home} is damaged ({how}). It has been left as it is.",
            BACKUPS_OFFER,
            DOCTOR_OFFER,
        )
        self.how = how


def system_message(error: BaseException | None) -> str:
    """Returns what the operating system or SQLite says of an error, without any file name or SQL."""
    return str(error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error)


@contextmanager
def translate_storage_errors(home: Path) -> Iterator[None]:
    """Turns the errors of SQLite and of the disk into a StorageFault."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # the low byte is the primary code
        if message := _MESSAGE_BY_SQLITE_CODE.get(code):
            raise StorageFault(message.format(home=home)) from error
        raise Damaged(home, str(cause)[:80]) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise Damaged(home, "its list of tables cannot be read") from error
    except OSError as error:
        message = _MESSAGE_BY_OS_CODE.get(error.errno or 0, _OTHER_FAILURE)
        path, reason = error.filename or home, system_message(error)
        raise StorageFault(message.format(home=home, path=path, cause=reason)) from error


@contextmanager
def report_unreadable_records(home: Path) -> Iterator[None]:
    """Reports the database as damaged if the code inside cannot turn its rows into records."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged(home, "a record cannot be read") from error
