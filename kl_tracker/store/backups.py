"""Makes and lists compressed backups of the whole database.

Each backup is verified when it is made. Old ones are deleted separately for each reason (daily, before a
restore and so on).
"""

import gzip
import os
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy.exc import DBAPIError
from sqlmodel import col, delete, inspect, table

from kl_tracker.atomic_file import write_atomically
from kl_tracker.errors import StorageFault
from kl_tracker.store import soundness
from kl_tracker.store.connections import session_on
from kl_tracker.store.faults import BACKUPS_OFFER, Damaged
from kl_tracker.store.tables import CARDS_FINGERPRINT, SettingRow, read_revision

BEFORE_RESTORE = "before-restore"
# How many backups are kept for each reason. Many are kept before a restore, so that a player who tries one
# backup after another still has the state from before the first try.
KEPT_BY_REASON = {"daily": 7, BEFORE_RESTORE: 20}
KEPT_BY_DEFAULT = 3
# The time in UTC, to the microsecond, then the reason, then whether it failed to read back.
_FILE_NAME = re.compile(r"([0-9]{8}T[0-9]{12})Z-([a-z0-9-]+?)(-damaged)?\.sqlite\.gz")
_TIME_FORMAT = "%Y%m%dT%H%M%S%f"
_CLOCK_TOLERANCE = timedelta(hours=1)
_NAME_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # without i, l and o, which look like digits


@dataclass(frozen=True)
class Backup:
    """Describes a backup file."""

    path: Path
    at: datetime
    reason: str
    whole: bool = True  # False if it has a damaged record; making such a backup deletes no good one
    fault: str = ""  # what is damaged; this is known only for a backup that has just been made

    @property
    def name(self) -> str:
        """Returns a short name, such as `dec25-kfa`, that stays the same as other backups come and go."""
        checksum, base = zlib.crc32(self.path.name.encode()), len(_NAME_LETTERS)
        letters = "".join(_NAME_LETTERS[checksum // base**digit % base] for digit in range(3))
        return f"{self.at.astimezone():%b%d}-{letters}".lower()

    @property
    def in_the_future(self) -> bool:
        """Tells whether the backup is dated in the future, which means that the clock was or is wrong."""
        return self.at > datetime.now(UTC) + _CLOCK_TOLERANCE


def folder(home: Path) -> Path:
    return home / "backups"


def list_backups(home: Path) -> list[Backup]:
    """Returns the backups newest first, and those from the future last."""
    found = []
    for path in sorted(folder(home).glob("*.gz"), reverse=True):
        if match := _FILE_NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = datetime.fromisoformat(f"{match[1][:15]}.{match[1][15:]}Z")
                found.append(Backup(path, at, match[2], whole=not match[3]))
    return sorted(found, key=lambda backup: backup.in_the_future)


def made_today(home: Path) -> bool:
    """Tells whether today's daily backup exists. It runs on every write, so it reads only file names."""
    try:
        names = [name for name in os.listdir(folder(home)) if "Z-daily" in name]  # noqa: PTH208
    except OSError:
        return False
    midnight = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    start, end = ((midnight + timedelta(days)).astimezone(UTC).strftime(_TIME_FORMAT) for days in (0, 1))
    return any(start <= name < end for name in names)  # a name begins with its time


def make(database: Path, reason: str, check: soundness.CampaignCheck, keep: Backup | None = None) -> Backup:
    """Makes a backup, and deletes the oldest ones made for the same reason, except `keep`.

    Call it with the write lock held and nothing written yet, so that the file cannot change during the copy.
    """
    home, now = database.parent, datetime.now(UTC)
    folder(home).mkdir(exist_ok=True)
    for stray in folder(home).glob("*.part*"):
        stray.unlink(missing_ok=True)
    copy = folder(home) / "copy.part"
    try:
        fault = _copy_and_check(database, copy, check)
        kind = f"{reason}-damaged" if fault else reason
        target = folder(home) / f"{now.strftime(_TIME_FORMAT)}Z-{kind}.sqlite.gz"
        _compress(copy, target)
    finally:
        copy.unlink(missing_ok=True)
    made = Backup(target, now, reason, whole=not fault, fault=fault)
    _delete_oldest(made, keep)
    return made


def _copy_and_check(database: Path, copy: Path, check: soundness.CampaignCheck) -> str:
    """Copies the database without its card tables, and describes its first damaged record, if any.

    It raises Damaged if the file's own structure is broken.
    """
    # Opening and closing the file itself would drop this process's locks on it, so SQLite makes the copy.
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as duplicate:
        duplicate.execute("PRAGMA synchronous=OFF")
        source.backup(duplicate)
        duplicate.execute("PRAGMA journal_mode=MEMORY")  # whatever mode another program gave the original
        if damage := soundness.describe_file_damage(duplicate):
            raise Damaged(database.parent, damage)
        fault = soundness.describe_damage_in_copy(duplicate, check)
        clear_card_tables(duplicate)
    return fault


def clear_card_tables(copy: sqlite3.Connection) -> None:
    """Empties the card tables, which are most of the file. They are filled again when it is next opened."""
    copy.execute("PRAGMA secure_delete=ON")  # freed pages become zeroes, which compress to nothing
    with session_on(copy) as session:
        for name in inspect(session.connection()).get_table_names():
            if name in ("stage_link", "effect", "stage", "card"):  # formats 1 and 2 have `effect`
                session.exec(delete(table(name)))
        session.exec(delete(SettingRow).where(col(SettingRow.key) == CARDS_FINGERPRINT))
        session.commit()


def _compress(original: Path, target: Path) -> None:
    with (
        original.open("rb") as source,
        write_atomically(target) as file,
        gzip.GzipFile("", "wb", 1, file) as gzipped,
    ):
        shutil.copyfileobj(source, gzipped)


def _delete_oldest(made: Backup, keep: Backup | None) -> None:
    """Deletes the oldest backups of the same kind. Damaged and future-dated ones have separate quotas."""
    quota = KEPT_BY_REASON.get(made.reason, KEPT_BY_DEFAULT)
    same_kind = [
        backup
        for backup in list_backups(made.path.parent.parent)
        if (backup.reason, backup.whole) == (made.reason, made.whole) and backup.path != made.path
    ]
    past = [backup for backup in same_kind if not backup.in_the_future]
    future = [backup for backup in same_kind if backup.in_the_future]
    for backup in [*past[quota - 1 :], *future[quota:]]:  # `made` counts towards the quota
        if not keep or backup.path != keep.path:
            backup.path.unlink(missing_ok=True)


@contextmanager
def open_in_memory(backup: Backup) -> Iterator[sqlite3.Connection]:
    """Opens a backup as a database in memory, and refuses one whose file is damaged."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            content = bytearray(gzip.decompress(backup.path.read_bytes()))
            content[18:20] = b"\1\1"  # SQLite cannot open a database in memory whose header says WAL
            connection.deserialize(content)
            with session_on(connection) as session:
                sound = bool(read_revision(session)) and not soundness.describe_file_damage(connection)
        except (gzip.BadGzipFile, EOFError, zlib.error, sqlite3.Error, DBAPIError, ValueError, MemoryError):
            sound = False
        if not sound:
            raise StorageFault(f"The backup {backup.path.name} is damaged. Pick another.", BACKUPS_OFFER)
        yield connection


def save_listing_order(home: Path, shown: list[Backup]) -> None:
    """Saves the order in which the backups were shown, so that the player can pick one by its number."""
    with suppress(OSError):
        (folder(home) / "last-listing").write_text("\n".join(backup.path.name for backup in shown), "utf-8")


def backups_by_number(home: Path) -> dict[int, Backup]:
    """Returns the backups by the numbers that the last listing showed.

    They are numbered afresh if a backup has been made since, other than the automatic one before a restore.
    """
    present = {backup.path.name: backup for backup in list_backups(home)}
    try:
        shown = (folder(home) / "last-listing").read_text("utf-8").split()
    except (OSError, ValueError):
        shown = []
    made_since = [backup for name, backup in present.items() if name not in shown]
    if present.keys().isdisjoint(shown) or any(backup.reason != BEFORE_RESTORE for backup in made_since):
        shown = list(present)
    return {number: present[name] for number, name in enumerate(shown, 1) if name in present}
