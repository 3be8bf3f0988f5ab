"""Putting a backup in the database's place, or opening it beside the database."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from kl_tracker.errors import StorageFault
from kl_tracker.store import backups, soundness
from kl_tracker.store.database import Database, connect
from kl_tracker.store.faults import Damaged, explained
from kl_tracker.store.shelf import HIGHEST_ID, LAST_ID, Shelf
from kl_tracker.store.tables import REVISIONS


def campaign_names(backup: backups.Backup) -> list[str] | None:
    """None if the backup cannot be opened."""
    try:
        with backups.unpacked(backup) as connection:
            return [name for (name,) in connection.execute("SELECT name FROM campaign WHERE NOT deleted")]
    except (StorageFault, sqlite3.Error, OSError):
        return None


def fault_of(backup: backups.Backup, reader: soundness.Reader) -> str:
    """Why a backup cannot be read back in full; empty if it can."""
    try:
        with backups.unpacked(backup) as connection:
            return soundness.record_fault(connection, reader)
    except (StorageFault, sqlite3.Error, OSError):
        return "it cannot be opened"


def restore(database: Path, backup: backups.Backup, reader: soundness.Reader | None = None) -> Path | None:
    """Returns where the state before it was saved: as a backup, or, if damaged, as the file it was."""
    with explained(database.parent), backups.unpacked(backup) as source:
        _check_release(backup, source)
        backups.leave_out_the_cards(source)
        try:
            with explained(database.parent):
                return _replace(database, source, backup, reader)
        except Damaged:
            aside = database.with_name(f"damaged-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.sqlite")
            database.replace(aside)
            if (journal := Path(f"{database}-journal")).exists():
                journal.replace(f"{aside}-journal")
            _replace(database, source, backup, reader)
            return aside


@contextmanager
def opened(backup: backups.Backup) -> Iterator[Shelf]:
    """A scratch copy of a backup, migrated if it is older, to take something out of."""
    with explained(Path(gettempdir())), TemporaryDirectory(prefix="kl-backup-") as folder:
        scratch = Database(Path(folder))
        with backups.unpacked(backup) as source, closing(sqlite3.connect(scratch.path)) as copy:
            _check_release(backup, source)
            backups.leave_out_the_cards(source)
            source.backup(copy)
        with scratch.transaction() as shelf:
            yield shelf


def _check_release(backup: backups.Backup, source: sqlite3.Connection) -> None:
    if source.execute("SELECT version_num FROM alembic_version").fetchone()[0] not in REVISIONS:
        raise StorageFault(f"The backup {backup.path.name} is from a newer release. Update kl-tracker first.")


def _replace(
    database: Path, source: sqlite3.Connection, backup: backups.Backup, reader: soundness.Reader | None
) -> Path | None:
    with closing(connect(database)) as target:
        while True:
            target.execute("BEGIN IMMEDIATE")
            version = target.execute("PRAGMA data_version").fetchone()
            in_use = target.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            saved = backups.make(database, backups.BEFORE_RESTORE, reader, backup).path if in_use else None
            _retire_ids(source, target.execute(HIGHEST_ID).fetchone()[0] if in_use else None)
            target.execute("ROLLBACK")
            # From here the lock is kept until the connection closes. A move that slipped in since the
            # backup shows in data_version, and then the backup is made again.
            target.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            if target.execute("PRAGMA data_version").fetchone() == version:
                source.backup(target)
                return saved
            target.executescript("PRAGMA locking_mode=NORMAL; SELECT count(*) FROM sqlite_master")


def _retire_ids(source: sqlite3.Connection, highest: int | None) -> None:
    """A page may be open on a campaign that the backup lacks, so no new campaign may get that one's id.

    Where the database is lost, and its highest id with it, a random gap is left.
    """
    own = source.execute(HIGHEST_ID).fetchone()[0]
    last = own + 1_000 + secrets.randbelow(100_000) if highest is None else max(own, highest)
    with source:
        source.execute("INSERT OR REPLACE INTO setting (key, value) VALUES (?, ?)", (LAST_ID, str(last)))
