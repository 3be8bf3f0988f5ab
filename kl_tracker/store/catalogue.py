"""The catalogue out of its tables, and the fingerprint that tells whether they are up to date.

Every command comes through here, so it reads with plain SQL and validates a card only when that is asked
for. The table classes are imported only for writing.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import Connection

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.store import tables
from kl_tracker.store.faults import decoding


class StoredCards(Mapping[str, Card]):
    """Holds the rows, and needs no connection. Asking which cards exist builds none of them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._home = Path(connection.execute("PRAGMA database_list").fetchone()[2]).parent
        self._documents = dict(connection.execute("SELECT id, details FROM card ORDER BY rowid"))
        self._stages = set(connection.execute("SELECT card_id, stage FROM stage"))
        links = "SELECT kind, target, group_concat(card_id) FROM stage_link GROUP BY kind, target"
        self._links = connection.execute(links).fetchall()
        self._built: dict[str, Card] = {}

    def __getitem__(self, card_id: str) -> Card:
        if card_id not in self._built:
            document = self._documents[card_id]
            with decoding(self._home):
                self._built.setdefault(card_id, Card.model_validate_json(document))
        return self._built[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self._documents

    def __iter__(self) -> Iterator[str]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)

    def has_stage(self, card_id: str, stage: int) -> bool:
        return (card_id, stage) in self._stages

    def linking(self, kind: str) -> dict[str, set[str]]:
        """For each value of a stage's field `kind`, the cards that have it. It builds no card."""
        return {target: {*cards.split(",")} for field, target, cards in self._links if field == kind}


def fingerprint(top: Path) -> str:
    """Changes when a card file is added, removed or saved, without any being read."""
    stamps = sorted(_stamps(str(top), depth=1))
    return f"{len(stamps)}-{zlib.crc32(os.fsencode('|'.join(stamps))):08x}"


def _stamps(folder: str, depth: int) -> Iterator[str]:
    """What cannot be looked at is left for the loader to report, since it must block nothing else."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
    except OSError:
        return
    for entry in entries:
        try:
            if not entry.is_dir():
                status = entry.stat()
                yield f"{entry.path} {status.st_mtime_ns} {status.st_size} {status.st_mode}"
            elif depth:
                yield from _stamps(entry.path, depth - 1)
        except OSError:
            yield entry.path


def write(connection: Connection, catalogue: Catalogue) -> None:
    from kl_tracker.store import card_tables

    card_tables.fill(connection, catalogue)


def read(connection: Connection) -> Catalogue:
    plain = tables.plain(connection)

    def records(table: str, *columns: str) -> Iterator[dict[str, Any]]:
        query = f"SELECT details, {', '.join(columns)} FROM {table} ORDER BY rowid"
        for details, *values in plain.execute(query):
            yield from_json(details) | dict(zip(columns, values, strict=True))

    (rest,) = plain.execute("SELECT value FROM setting WHERE key = 'catalogue'").fetchone()
    kinds: dict[str, Any] = {field.name: field.type for field in fields(Catalogue)}
    more = {name: TypeAdapter(kinds[name]).validate_python(value) for name, value in from_json(rest).items()}
    return Catalogue(
        sets={one["id"]: CardSet.model_validate(one) for one in records("card_set", "id", "name")},
        cards=StoredCards(plain),
        keywords=tuple(map(Keyword.model_validate, records("keyword", "name", "means"))),
        stickers={one["number"]: Sticker.model_validate(one) for one in records("sticker", "number", "name")},
        changes=tuple(map(PrintChange.model_validate, records("print_change", "printing", "summary"))),
        **more,
    )
