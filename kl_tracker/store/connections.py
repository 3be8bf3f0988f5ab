"""Opens connections to SQLite files, and SQLModel sessions on them."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic_core import from_json
from sqlalchemy import Engine, NullPool, Pool, StaticPool
from sqlmodel import Session, create_engine

T = TypeVar("T")
WAIT_SECONDS = 60
_SECONDS_PER_ATTEMPT = 0.1
# EXTRA also syncs the folder after the journal is removed, which is the moment of commit. On macOS only a
# full sync gets past the disk's own cache.
_PRAGMAS = ("synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON")


def _retry_while_locked(statement: Callable[[], T]) -> T:
    """Retries a statement while the database is locked.

    Each wait is short, since Python cannot see a Ctrl-C while SQLite itself waits.
    """
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return statement()
        except sqlite3.OperationalError as error:
            busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise


class _RetryingCursor(sqlite3.Cursor):
    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        return _retry_while_locked(partial(super().execute, sql, parameters))


class _RetryingConnection(sqlite3.Connection):
    def cursor(self, factory: Any = _RetryingCursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return _retry_while_locked(partial(super().execute, sql, parameters))

    def commit(self) -> None:
        _retry_while_locked(super().commit)


def connect(path: Path) -> sqlite3.Connection:
    """Opens the player's database. The caller begins each transaction itself."""
    connection = sqlite3.connect(
        path, timeout=_SECONDS_PER_ATTEMPT, isolation_level=None, factory=_RetryingConnection
    )
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except BaseException:
        connection.close()
        raise
    return connection


def engine_for(opener: Callable[[], sqlite3.Connection], pool: type[Pool] = NullPool) -> Engine:
    """Creates an SQLAlchemy engine that gets its connections from `opener` and writes compact JSON."""
    return create_engine(
        "sqlite://",
        creator=opener,
        poolclass=pool,
        json_serializer=partial(json.dumps, separators=(",", ":")),
        json_deserializer=from_json,
    )


@contextmanager
def session_on(connection: sqlite3.Connection) -> Iterator[Session]:
    """Opens a session on a connection that stays open, such as a backup's. It commits only if told to."""
    with Session(engine_for(lambda: connection, StaticPool)) as session:
        session.connection().exec_driver_sql("BEGIN")
        yield session
