"""Restores a backup over the database, or opens a temporary copy of a backup."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from sqlalchemy.exc import DBAPIError
from sqlmodel import col, not_, select

from kl_tracker.errors import StorageFault
from kl_tracker.store import backups, soundness
from kl_tracker.store.connections import connect, session_on
from kl_tracker.store.database import Database
from kl_tracker.store.faults import Damaged, translate_storage_errors
from kl_tracker.store.records import LAST_CAMPAIGN_ID, highest_campaign_id
from kl_tracker.store.soundness import CampaignCheck
from kl_tracker.store.store import Store
from kl_tracker.store.tables import REVISIONS, CampaignRow, read_revision, write_setting

_UNREADABLE = (StorageFault, sqlite3.Error, DBAPIError, OSError)


def campaign_names(backup: backups.Backup) -> list[str] | None:
    """Returns the names of the campaigns in a backup, or None if it cannot be opened."""
    try:
        with backups.open_in_memory(backup) as connection, session_on(connection) as session:
            return list(session.exec(select(CampaignRow.name).where(not_(col(CampaignRow.deleted)))))
    except _UNREADABLE:
        return None


def describe_damage(backup: backups.Backup, check: CampaignCheck) -> str:
    """Returns why a backup cannot be read back in full, or an empty string if it can."""
    try:
        with backups.open_in_memory(backup) as connection:
            return soundness.describe_damage_in_copy(connection, check)
    except _UNREADABLE:
        return "it cannot be opened"


def restore(database: Path, backup: backups.Backup, check: CampaignCheck) -> Path | None:
    """Replaces the database with a backup, and returns the path where the old database is kept.

    The old one becomes a backup or, if it is damaged, is just renamed.
    """
    with translate_storage_errors(database.parent), backups.open_in_memory(backup) as source:
        _refuse_newer_format(backup, source)
        backups.clear_card_tables(source)
        try:
            with translate_storage_errors(database.parent):
                return _back_up_and_overwrite(database, source, backup, check)
        except Damaged:
            aside = _move_aside(database)
            _back_up_and_overwrite(database, source, backup, check)
            return aside


def _move_aside(database: Path) -> Path:
    """Renames a damaged database together with its journal files, and returns its new path."""
    aside = database.with_name(f"damaged-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.sqlite")
    database.replace(aside)
    for ending in ("-journal", "-wal", "-shm"):
        if (journal := Path(f"{database}{ending}")).exists():
            journal.replace(f"{aside}{ending}")
    return aside


@contextmanager
def open_backup(backup: backups.Backup, check: CampaignCheck) -> Iterator[Store]:
    """Opens a temporary copy of a backup for reading, and migrates it if it has an older format."""
    with translate_storage_errors(Path(gettempdir())), TemporaryDirectory(prefix="kl-backup-") as folder:
        scratch = Database(Path(folder), check)
        with backups.open_in_memory(backup) as source, closing(sqlite3.connect(scratch.path)) as copy:
            _refuse_newer_format(backup, source)
            backups.clear_card_tables(source)
            source.backup(copy)
        with scratch.transaction() as store:
            yield store


def _refuse_newer_format(backup: backups.Backup, source: sqlite3.Connection) -> None:
    with session_on(source) as session:
        revision = read_revision(session)
    if revision not in REVISIONS:
        raise StorageFault(f"The backup {backup.path.name} is from a newer release. Update kl-tracker first.")


def _back_up_and_overwrite(
    database: Path, source: sqlite3.Connection, backup: backups.Backup, check: CampaignCheck
) -> Path | None:
    """Backs up the database, overwrites it with `source`, and returns the path of that backup, if any."""
    with closing(connect(database)) as target:
        while True:
            target.execute("BEGIN IMMEDIATE")
            version = target.execute("PRAGMA data_version").fetchone()
            has_tables = target.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            saved = backups.make(database, backups.BEFORE_RESTORE, check, keep=backup) if has_tables else None
            target.execute("ROLLBACK")
            _retire_ids(source, target if has_tables else None)
            # From here the lock is kept until the connection closes. A move that slipped in since the
            # backup shows in data_version, and then the backup is made again.
            for statement in ("PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"):
                target.execute(statement)
            if target.execute("PRAGMA data_version").fetchone() == version:
                source.backup(target)
                return saved.path if saved else None
            # SQLite gives up the exclusive lock only at the next read.
            target.executescript("PRAGMA locking_mode=NORMAL; SELECT count(*) FROM sqlite_master")


def _retire_ids(source: sqlite3.Connection, replaced: sqlite3.Connection | None) -> None:
    """Stops new campaigns from reusing the id of one that the restore removes.

    A web page may still be open on that id. If the old database is lost, its highest id is unknown, so a
    random range of ids is skipped.
    """
    with session_on(source) as session:
        highest_id = highest_campaign_id(session)
        if replaced:
            with session_on(replaced) as present:
                highest_id = max(highest_id, highest_campaign_id(present))
        else:
            highest_id += 1_000 + secrets.randbelow(100_000)
        write_setting(session, LAST_CAMPAIGN_ID, str(highest_id))
        session.commit()
