"""Compressed copies of the whole database, checked when made and rotated by the reason for them."""

import gzip
import os
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kl_tracker.errors import StorageFault
from kl_tracker.store.faults import Damaged

# Trying one backup after another must not rotate away the state from before the first try.
KEPT = {"daily": 7, "before-restore": 20}
KEPT_OTHERWISE = 3
# The time in UTC, to the microsecond, then the reason.
_NAME = re.compile(r"([0-9]{8}T[0-9]{12})Z-([a-z0-9-]+)\.sqlite\.gz")
_STAMP = "%Y%m%dT%H%M%S%f"


@dataclass(frozen=True)
class Backup:
    path: Path
    at: datetime
    reason: str


def folder(home: Path) -> Path:
    return home / "backups"


def listed(home: Path) -> list[Backup]:
    """Newest first."""
    matches = [(path, _NAME.fullmatch(path.name)) for path in sorted(folder(home).glob("*.gz"), reverse=True)]
    return [
        Backup(path, datetime.fromisoformat(f"{m[1][:15]}.{m[1][15:]}Z"), m[2]) for path, m in matches if m
    ]


def made_today(home: Path) -> bool:
    today = datetime.now().date()
    return any(backup.reason == "daily" and backup.at.astimezone().date() == today for backup in listed(home))


def make(database: Path, reason: str) -> Backup:
    """Call with the write lock held and nothing written yet, so that the file is whole and stays still."""
    home, now = database.parent, datetime.now(UTC)
    folder(home).mkdir(exist_ok=True)
    for stray in folder(home).glob("*.part"):
        stray.unlink(missing_ok=True)
    target = folder(home) / f"{now.strftime(_STAMP)}Z-{reason}.sqlite.gz"
    copy, packed = folder(home) / "copy.part", folder(home) / "packed.part"
    try:
        # Opening and closing the file itself would drop this process's locks on it, so SQLite makes the copy.
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as duplicate:
            duplicate.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
            source.backup(duplicate)
            if (verdict := duplicate.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise Damaged(home, " ".join(verdict.split())[:80])
        with copy.open("rb") as plain, packed.open("wb") as file:
            with gzip.GzipFile("", "wb", 1, file) as squeezed:
                shutil.copyfileobj(plain, squeezed)
            file.flush()
            os.fsync(file.fileno())
        packed.replace(target)
    finally:
        copy.unlink(missing_ok=True)
        packed.unlink(missing_ok=True)
    older = [backup for backup in listed(home) if backup.reason == reason and backup.path != target]
    for backup in older[KEPT.get(reason, KEPT_OTHERWISE) - 1 :]:
        backup.path.unlink(missing_ok=True)
    return Backup(target, now, reason)


@contextmanager
def unpacked(backup: Backup) -> Iterator[sqlite3.Connection]:
    """A backup as a checked database in memory."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.deserialize(gzip.decompress(backup.path.read_bytes()))
            sound = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
            connection.execute("SELECT version_num FROM alembic_version")
        except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.Error, MemoryError):
            sound = False
        if not sound:
            raise StorageFault(f"The backup {backup.path.name} is damaged. Pick another from kl restore.")
        yield connection
