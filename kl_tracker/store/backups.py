"""Compressed copies of the whole database, read back when made and rotated by the reason for them."""

import os
import re
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from kl_tracker.errors import StorageFault
from kl_tracker.store import soundness
from kl_tracker.store.faults import BACKUPS, Damaged
from kl_tracker.store.tables import CARDS

BEFORE_RESTORE = "before-restore"
# Trying one backup after another must not rotate away the state from before the first try.
KEPT = {"daily": 7, BEFORE_RESTORE: 20}
KEPT_OTHERWISE = 3
# The time in UTC, to the microsecond, then the reason, then whether it failed to read back.
_NAME = re.compile(r"([0-9]{8}T[0-9]{12})Z-([a-z0-9-]+?)(-damaged)?\.sqlite\.gz")
_STAMP = "%Y%m%dT%H%M%S%f"
_CLOCK_SLACK = timedelta(hours=1)
_LETTERS = "abcdefghjkmnpqrstuvwxyz"


@dataclass(frozen=True)
class Backup:
    """One that is not `whole` was made of a database with a damaged record, and pushes out no whole one."""

    path: Path
    at: datetime
    reason: str
    whole: bool = True
    fault: str = ""  # known only when it has just been made

    @property
    def name(self) -> str:
        """Short enough to type, and the same however many backups come and go: such as `dec25-kfa`."""
        code = zlib.crc32(self.path.name.encode())
        letters = "".join(_LETTERS[code // len(_LETTERS) ** at % len(_LETTERS)] for at in range(3))
        return f"{self.at.astimezone():%b%d}-{letters}".lower()

    @property
    def in_the_future(self) -> bool:
        """Either it was made while the clock was wrong, or the clock is wrong now."""
        return self.at > datetime.now(UTC) + _CLOCK_SLACK


def folder(home: Path) -> Path:
    return home / "backups"


def listed(home: Path) -> list[Backup]:
    """Newest first, and those from the future last."""
    found = []
    for path in sorted(folder(home).glob("*.gz"), reverse=True):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = datetime.fromisoformat(f"{match[1][:15]}.{match[1][15:]}Z")
                found.append(Backup(path, at, match[2], whole=not match[3]))
    return sorted(found, key=lambda backup: backup.in_the_future)


def made_today(home: Path) -> bool:
    """Every change asks, so this looks at no more than the names of the daily ones."""
    try:
        names = [name for name in os.listdir(folder(home)) if "Z-daily" in name]  # noqa: PTH208
    except OSError:
        return False
    midnight = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    first, last = ((midnight + timedelta(days)).astimezone(UTC).strftime(_STAMP) for days in (0, 1))
    return any(first <= name < last for name in names)


def make(
    database: Path, reason: str, reader: soundness.Reader | None = None, spare: Backup | None = None
) -> Backup:
    """Call with the write lock held and nothing written yet, so that the file is whole and stays still."""
    home, now = database.parent, datetime.now(UTC)
    folder(home).mkdir(exist_ok=True)
    for stray in folder(home).glob("*.part"):
        stray.unlink(missing_ok=True)
    copy, packed = folder(home) / "copy.part", folder(home) / "packed.part"
    try:
        # Opening and closing the file itself would drop this process's locks on it, so SQLite makes the copy.
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as duplicate:
            duplicate.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
            source.backup(duplicate)
            if how := soundness.file_fault(duplicate):
                raise Damaged(home, how)
            fault = soundness.record_fault(duplicate, reader)
            leave_out_the_cards(duplicate)
        _pack(copy, packed)
        kind = f"{reason}-damaged" if fault else reason
        target = packed.replace(folder(home) / f"{now.strftime(_STAMP)}Z-{kind}.sqlite.gz")
    finally:
        copy.unlink(missing_ok=True)
        packed.unlink(missing_ok=True)
    made = Backup(target, now, reason, whole=not fault, fault=fault)
    _rotate(made, spare)
    return made


def leave_out_the_cards(copy: sqlite3.Connection) -> None:
    """They are most of the file, and without their fingerprint they are loaded anew from the card files."""
    copy.execute("PRAGMA secure_delete=ON")  # zeroes, which take no room once compressed
    with copy:
        for table in ("stage_link", "effect", "stage", "card"):
            copy.execute(f"DELETE FROM {table}")
        copy.execute("DELETE FROM setting WHERE key = ?", (CARDS,))


def _pack(plain: Path, packed: Path) -> None:
    import gzip
    import shutil

    with plain.open("rb") as source, packed.open("wb") as file:
        with gzip.GzipFile("", "wb", 1, file) as squeezed:
            shutil.copyfileobj(source, squeezed)
        file.flush()
        _sync(file.fileno())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _rotate(made: Backup, spare: Backup | None) -> None:
    """Whole and damaged backups take turns only among themselves, and so do those from the future."""
    with suppress(OSError):  # Windows cannot sync a folder
        descriptor = os.open(made.path.parent, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    kept = KEPT.get(made.reason, KEPT_OTHERWISE)
    alike = [
        backup
        for backup in listed(made.path.parent.parent)
        if (backup.reason, backup.whole) == (made.reason, made.whole) and backup.path != made.path
    ]
    past = [backup for backup in alike if not backup.in_the_future]
    future = [backup for backup in alike if backup.in_the_future]
    for backup in [*past[kept - 1 :], *future[kept:]]:
        if not spare or backup.path != spare.path:
            backup.path.unlink(missing_ok=True)


@contextmanager
def unpacked(backup: Backup) -> Iterator[sqlite3.Connection]:
    """A backup as a checked database in memory."""
    import gzip

    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.deserialize(gzip.decompress(backup.path.read_bytes()))
            sound = not soundness.file_fault(connection)
            sound = sound and bool(connection.execute("SELECT version_num FROM alembic_version").fetchone())
        except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.Error, UnicodeDecodeError, MemoryError):
            sound = False
        if not sound:
            raise StorageFault(f"The backup {backup.path.name} is damaged. Pick another.", BACKUPS)
        yield connection


def note_listing(home: Path, shown: list[Backup]) -> None:
    with suppress(OSError):
        (folder(home) / "last-listing").write_text("\n".join(backup.path.name for backup in shown))


def numbered(home: Path) -> dict[int, Backup]:
    """As in the last listing for as long as only restores have added backups, or else newest first."""
    present = {backup.path.name: backup for backup in listed(home)}
    try:
        shown = (folder(home) / "last-listing").read_text().split()
    except (OSError, ValueError):
        shown = []
    if not present.keys() & shown or any(
        backup.reason != BEFORE_RESTORE for name, backup in present.items() if name not in shown
    ):
        shown = list(present)
    return {number: present[name] for number, name in enumerate(shown, 1) if name in present}
