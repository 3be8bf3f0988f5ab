"""The catalogue out of its tables, and the fingerprint that tells whether they are up to date.

Every command comes through here, so it reads with plain SQL and validates a card only when that is asked
for. The table classes are imported only for writing.
"""

import os
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import Connection

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.store.faults import decoding

Rows = dict[str, list[Any]]


class StoredCards(Mapping[str, Card]):
    """Holds the rows, and needs no connection. Asking which cards exist builds none of them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        def by_card(query: str) -> Rows:
            grouped: Rows = defaultdict(list)
            for row in connection.execute(query):
                grouped[row[0]].append(row)
            return grouped

        self._home = Path(connection.execute("PRAGMA database_list").fetchone()[2]).parent
        heads = connection.execute("SELECT id, set_id, number, parchment, details FROM card ORDER BY rowid")
        self._heads = {row[0]: row for row in heads}
        self._stages = by_card(
            "SELECT card_id, stage, name, fame, permanent, negative, details FROM stage ORDER BY rowid"
        )
        self._effects = by_card("SELECT card_id, stage, type, does, details FROM effect ORDER BY id")
        self._links = by_card("SELECT card_id, stage, kind, target FROM stage_link ORDER BY id")
        self._built: dict[str, Card] = {}

    def __getitem__(self, card_id: str) -> Card:
        if card_id not in self._built:
            head = self._heads[card_id]
            with decoding(self._home):
                self._built.setdefault(card_id, self._build(*head))
        return self._built[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self._heads

    def __iter__(self) -> Iterator[str]:
        return iter(self._heads)

    def __len__(self) -> int:
        return len(self._heads)

    def stage_numbers(self, card_id: str) -> list[int]:
        return [row[1] for row in self._stages.get(card_id, ())]

    def _build(self, card_id: str, card_set: str, number: int, parchment: bool, details: str) -> Card:
        stages = {
            stage: from_json(more)
            | {"stage": stage, "name": name, "fame": fame, "permanent": permanent, "negative": negative}
            for _, stage, name, fame, permanent, negative, more in self._stages[card_id]
        }
        for _, stage, kind, does, more in self._effects[card_id]:
            stages[stage].setdefault("effects", []).append(from_json(more) | {"type": kind, "does": does})
        for _, stage, kind, target in self._links[card_id]:
            stages[stage].setdefault(kind, []).append(target)
        head = {"set": card_set, "number": number, "parchment": parchment, "stages": [*stages.values()]}
        return Card.model_validate(from_json(details) | head)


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
    return read_plainly(cast(sqlite3.Connection, connection.connection.driver_connection))


def read_plainly(connection: sqlite3.Connection) -> Catalogue:
    def records(table: str, *columns: str) -> Iterator[dict[str, Any]]:
        query = f"SELECT details, {', '.join(columns)} FROM {table} ORDER BY rowid"
        for details, *values in connection.execute(query):
            yield from_json(details) | dict(zip(columns, values, strict=True))

    (rest,) = connection.execute("SELECT value FROM setting WHERE key = 'catalogue'").fetchone()
    kinds: dict[str, Any] = {field.name: field.type for field in fields(Catalogue)}
    more = {name: TypeAdapter(kinds[name]).validate_python(value) for name, value in from_json(rest).items()}
    return Catalogue(
        sets={one["id"]: CardSet.model_validate(one) for one in records("card_set", "id", "name")},
        cards=StoredCards(connection),
        keywords=tuple(map(Keyword.model_validate, records("keyword", "name", "means"))),
        stickers={one["number"]: Sticker.model_validate(one) for one in records("sticker", "number", "name")},
        changes=tuple(map(PrintChange.model_validate, records("print_change", "printing", "summary"))),
        **more,
    )
