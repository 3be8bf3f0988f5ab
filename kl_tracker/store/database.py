"""Opening the database, and the transaction that each command runs in."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic_core import from_json
from sqlalchemy import Connection, NullPool
from sqlmodel import Session, create_engine

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import StorageFault
from kl_tracker.paths import DATABASE_NAME, bundled
from kl_tracker.store import backups, catalogue, tables
from kl_tracker.store.faults import Damaged, decoding, explained
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.soundness import Reader
from kl_tracker.store.tables import CARDS, read_setting, write_setting

WAIT_SECONDS = 60
# EXTRA also syncs the folder after the journal is removed, which is the moment of commit. On macOS only a
# full sync gets past the disk's own cache.
_PRAGMAS = "PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON"


@dataclass
class Pin:
    """The campaign that an open prompt or page works on. One that `follows` moves with its own switches."""

    campaign_id: int | None
    follows: bool = False


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    try:
        connection.executescript(_PRAGMAS)
    except (sqlite3.Error, UnicodeDecodeError):
        connection.close()
        raise
    return connection


class Database:
    """A connection lasts one transaction, so a long-lived prompt or page holds nothing between moves."""

    def __init__(self, home: Path, reader: Reader | None = None) -> None:
        """With a `reader`, a backup counts as good only if that can read every state in it."""
        self.home, self.path, self.reader = home, home / DATABASE_NAME, reader
        self.own_sets = home / "sets"
        self.pin: Pin | None = None
        self._catalogues: dict[str, Catalogue] = {}
        self._bundled: dict[Path, str] = {}
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=NullPool,
            json_serializer=partial(json.dumps, separators=(",", ":")),
            json_deserializer=from_json,
        )

    def pinned(self, pin: Pin) -> "Database":
        """The same database, with the same cards in memory, but with a current campaign of its own."""
        twin = copy(self)
        twin.pin = pin
        return twin

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path)

    @contextmanager
    def transaction(self, *, write: bool = False, daily_backup: bool = True) -> Iterator[Shelf]:
        """Commits when the block ends well. A writer takes the write lock before it reads anything."""
        with explained(self.home):
            if not self.path.exists():
                # Looked at again, since another process may have just made it and its first backup.
                if backups.listed(self.home) and not self.path.exists():
                    raise self._lost("the file is missing")
                self.home.mkdir(parents=True, exist_ok=True)
            cards = self._fingerprint()
            with self.engine.connect() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                if self._is_behind(connection, cards):
                    connection.rollback()
                    self._catch_up(connection, cards := self._fingerprint(afresh=True))
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                with Session(connection, expire_on_commit=False) as session:
                    shelf = Shelf(session, self.path, self._catalogue(connection, cards), self.reader)
                    shelf.pinned = self.pin.campaign_id if self.pin else None
                    if write and daily_backup and not backups.made_today(self.home) and shelf.has_campaigns():
                        shelf.back_up("daily")
                    yield shelf
                    session.flush()
                    connection.commit()
            if self.pin and self.pin.follows and shelf.chosen:
                self.pin.campaign_id = shelf.chosen

    def forget_cards(self) -> None:
        self._catalogues.clear()

    def _catalogue(self, connection: Connection, cards: str) -> Catalogue:
        if not (known := self._catalogues.get(cards)):
            self.forget_cards()
            with decoding(self.home):
                known = self._catalogues[cards] = catalogue.read(connection)
        return known

    def _fingerprint(self, *, afresh: bool = False) -> str:
        """The bundled files are looked at once a process, the player's own sets every time."""
        data = bundled("data")
        if afresh or data not in self._bundled:
            self._bundled[data] = catalogue.fingerprint(data)
        return f"{self._bundled[data]} {catalogue.fingerprint(self.own_sets)}"

    def _lost(self, how: str) -> Damaged:
        """Starting afresh beside backups would rotate them away."""
        return Damaged(self.home, f"{how}, yet there are backups of it")

    def _revision(self, connection: Connection) -> str | None:
        read = tables.plain(connection).execute
        names = [name for (name,) in read("SELECT name FROM sqlite_master WHERE type = 'table'")]
        if not names:
            if backups.listed(self.home):
                raise self._lost("the file is empty")
            return None
        if "alembic_version" not in names:
            raise Damaged(self.home, "it is not a file of kl-tracker")
        revision: str | None = read("SELECT max(version_num) FROM alembic_version").fetchall()[0][0]
        if revision is None:
            raise Damaged(self.home, "its format version is missing")
        if revision not in tables.REVISIONS:
            raise StorageFault(
                f"The database in {self.home} was written by a newer release of kl-tracker, and has been "
                "left as it is. Update kl-tracker to open it."
            )
        return revision

    def _is_behind(self, connection: Connection, cards: str) -> bool:
        return self._revision(connection) != tables.REVISIONS[-1] or read_setting(connection, CARDS) != cards

    def _catch_up(self, connection: Connection, cards: str) -> None:
        """Migrates and loads the cards, all in one transaction.

        Another process may have done so meanwhile. A migration that rebuilds a table drops it for a moment,
        so foreign keys are off, which SQLite allows only between transactions, and are checked at the end.
        """
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        if self._is_behind(connection, cards):
            from kl_tracker.cards.loading import load_catalogue

            loaded = load_catalogue(bundled("data"), self.own_sets, lenient=True)
            if (revision := self._revision(connection)) != tables.REVISIONS[-1]:
                self._migrate(connection, revision)
            catalogue.write(connection, loaded)
            write_setting(connection, CARDS, cards)
        connection.commit()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")

    def _migrate(self, connection: Connection, revision: str | None) -> None:
        from kl_tracker.store import migrating

        def orphans() -> int:
            return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())

        if revision:
            backups.make(self.path, "before-migration", self.reader)
        before = orphans()
        migrating.upgrade(connection)
        if orphans() > before:
            raise StorageFault(
                f"Updating the database in {self.home} would part some records from their campaign, so it "
                "has been left as it is. Open it with the release that wrote it."
            )
