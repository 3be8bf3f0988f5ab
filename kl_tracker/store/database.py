"""Opens the database, and provides the transaction that each command runs in."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, inspect

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import StorageFault
from kl_tracker.paths import DATABASE_NAME, bundled_folder
from kl_tracker.store import backups, card_tables, catalogue, tables
from kl_tracker.store.connections import connect, engine_for, session_on
from kl_tracker.store.faults import Damaged, report_unreadable_records, translate_storage_errors
from kl_tracker.store.soundness import CampaignCheck
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CARDS_FINGERPRINT, read_revision, read_settings, write_setting

# The phone app has this file in data/. Where it exists, it replaces the card files and the card tables.
PREBUILT_CARDS = "cards.sqlite"


@dataclass
class Pin:
    """Holds the id of the campaign that an open prompt or page works on.

    With `follows`, switching campaign in that prompt updates the pin.
    """

    campaign_id: int | None
    follows: bool = False


class Database:
    """Opens the player's database. Each transaction has its own connection, so no lock is held when idle."""

    def __init__(self, home: Path, check: CampaignCheck) -> None:
        """Prepares the database in `home`. A backup counts as good only if all its campaigns pass `check`."""
        self.home, self.path, self.check = home, home / DATABASE_NAME, check
        self.own_sets = home / "sets"  # the folder of card sets that the player has written
        self.pin: Pin | None = None
        self._catalogues: dict[str, Catalogue] = {}  # by fingerprint; at most one, shared with pinned copies
        self._bundled_fingerprints: dict[Path, str] = {}
        self.engine = engine_for(self._connect)

    def pinned(self, pin: Pin) -> "Database":
        """Returns a copy that shares the cached cards, but takes its current campaign from `pin`."""
        pinned = copy(self)
        pinned.pin = pin
        return pinned

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path)

    @contextmanager
    def transaction(self, *, write: bool = False, daily_backup: bool = True) -> Iterator[Store]:
        """Runs a transaction, and commits unless the block raises. With `write`, it takes the lock first."""
        with translate_storage_errors(self.home):
            self._prepare_home()
            cards_fingerprint = self._fingerprint()
            with self.engine.connect() as connection, Session(connection, expire_on_commit=False) as session:
                store = self._begin(connection, session, cards_fingerprint, write=write)
                if write and daily_backup and not backups.made_today(self.home) and store.has_campaigns():
                    store.back_up("daily")
                yield store
                session.flush()
                connection.commit()
            if self.pin and self.pin.follows and store.last_current_id:
                self.pin.campaign_id = store.last_current_id

    def _prepare_home(self) -> None:
        """Creates the folder for a new database, unless backups show that there was a database before."""
        if not self.path.exists():
            # The file is checked again, since another process may have just made it and its first backup.
            if backups.list_backups(self.home) and not self.path.exists():
                raise self._lost_database_error("the file is missing")
            self.home.mkdir(parents=True, exist_ok=True)

    def _begin(
        self, connection: Connection, session: Session, cards_fingerprint: str, *, write: bool
    ) -> Store:
        """Begins a transaction, after updating the format and the card tables if they are out of date."""
        begin = "BEGIN IMMEDIATE" if write else "BEGIN"
        connection.exec_driver_sql(begin)
        if (settings := self._settings_if_up_to_date(session, cards_fingerprint)) is None:
            session.close()
            connection.rollback()
            cards_fingerprint = self._fingerprint(afresh=True)
            self._migrate_and_load_cards(connection, cards_fingerprint)
            connection.exec_driver_sql(begin)
            settings = read_settings(session)
        store = Store(session, self.path, self._catalogue(session, cards_fingerprint), settings, self.check)
        store.pinned_campaign_id = self.pin.campaign_id if self.pin else None
        return store

    def forget_cards(self) -> None:
        """Drops the cached catalogue, unless it is the prebuilt one, which never changes."""
        if PREBUILT_CARDS not in self._catalogues:
            self._catalogues.clear()

    def _catalogue(self, session: Session, cards_fingerprint: str) -> Catalogue:
        """Returns the card catalogue, which is cached until the fingerprint of the card files changes."""
        if not (cards := self._catalogues.get(cards_fingerprint)):
            with report_unreadable_records(self.home):
                is_prebuilt = cards_fingerprint == PREBUILT_CARDS
                cards = self._read_prebuilt_cards() if is_prebuilt else catalogue.read(session, self.home)
            self._catalogues.clear()
            self._catalogues[cards_fingerprint] = cards
        return cards

    def _read_prebuilt_cards(self) -> Catalogue:
        with (
            closing(connect(bundled_folder("data") / PREBUILT_CARDS)) as connection,
            session_on(connection) as session,
        ):
            return catalogue.read(session, self.home)

    def _fingerprint(self, *, afresh: bool = False) -> str:
        """Returns a text that changes whenever the card files do.

        The bundled files are examined only once, unless `afresh` is set.
        """
        data = bundled_folder("data")
        if (data / PREBUILT_CARDS).exists() and not self.own_sets.exists():
            return PREBUILT_CARDS
        if afresh or data not in self._bundled_fingerprints:
            self._bundled_fingerprints[data] = catalogue.fingerprint(data)
        return f"{self._bundled_fingerprints[data]} {catalogue.fingerprint(self.own_sets)}"

    def _lost_database_error(self, how: str) -> Damaged:
        """Returns the error for a missing or empty database that has backups.

        Starting a new database instead would in time cause those backups to be deleted.
        """
        return Damaged(self.home, f"{how}, yet there are backups of it")

    def _checked_revision(self, session: Session) -> str | None:
        """Returns the format's revision, or None for a new file. Refuses a file that cannot be used."""
        connection = session.connection()
        if not (table_names := inspect(connection).get_table_names()):
            if backups.list_backups(self.home):
                raise self._lost_database_error("the file is empty")
            return None
        # SQLite notices a missing page, but reads the missing end of the last page as zeroes.
        query = "SELECT * FROM pragma_page_count, pragma_page_size"
        pages, page_size = connection.exec_driver_sql(query).one()
        if (size := self.path.stat().st_size) % page_size and size < pages * page_size:
            raise Damaged(self.home, "the file has been cut short")
        if "alembic_version" not in table_names:
            raise Damaged(self.home, "it is not a file of kl-tracker")
        if (revision := read_revision(session)) is None:
            raise Damaged(self.home, "its format version is missing")
        if revision not in tables.REVISIONS:
            raise StorageFault(
                f"The database in {self.home} was written by a newer release of kl-tracker, and has been "
                "left as it is. Update kl-tracker to open it."
            )
        return revision

    def _settings_if_up_to_date(self, session: Session, cards_fingerprint: str) -> dict[str, str] | None:
        """Returns the settings, or None if the format or the card tables are out of date."""
        if self._checked_revision(session) != tables.REVISIONS[-1]:
            return None
        settings = read_settings(session)
        return settings if cards_fingerprint in (PREBUILT_CARDS, settings.get(CARDS_FINGERPRINT)) else None

    def _migrate_and_load_cards(self, connection: Connection, cards_fingerprint: str) -> None:
        """Migrates the database and fills the card tables, where still needed, in one transaction.

        Another process may have done either meanwhile. A migration that rebuilds a table drops it for a
        moment, so foreign keys are switched off, which SQLite allows only between transactions.
        """
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        with Session(connection) as session:
            revision = self._checked_revision(session)
            if needs_migration := revision != tables.REVISIONS[-1]:
                self._migrate(connection, revision)
            if cards_fingerprint != PREBUILT_CARDS and (
                needs_migration or read_settings(session).get(CARDS_FINGERPRINT) != cards_fingerprint
            ):
                from kl_tracker.cards.loading import load_catalogue

                card_tables.fill(session, load_catalogue(bundled_folder("data"), self.own_sets, lenient=True))
                write_setting(session, CARDS_FINGERPRINT, cards_fingerprint)
                session.flush()
            connection.commit()
        if needs_migration and revision:
            with suppress(DBAPIError):  # VACUUM only frees space, and may fail on a full disk
                connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")

    def _migrate(self, connection: Connection, revision: str | None) -> None:
        """Backs up and migrates the database, and refuses a migration that would break a foreign key."""
        from kl_tracker.store import migrating

        def count_orphans() -> int:
            return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())

        if revision:
            backups.make(self.path, "before-migration", self.check)
        orphans_before = count_orphans()
        migrating.upgrade(connection)
        if count_orphans() > orphans_before:
            raise StorageFault(
                f"Updating the database in {self.home} would orphan some records, so it "
                "has been left as it is. Open it with the release that wrote it."
            )
