"""Reads the card catalogue from its tables, and fingerprints the card files to detect changes."""

import os
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import String
from sqlmodel import Session, col, column, func, select, type_coerce

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.store.card_tables import (
    OTHER_FACTS,
    KeywordRow,
    LinkRow,
    PrintChangeRow,
    PrintedCardRow,
    SetRow,
    StageRow,
    StickerRow,
)
from kl_tracker.store.faults import report_unreadable_records
from kl_tracker.store.tables import BaseRow, read_settings


class StoredCards(Mapping[str, Card]):
    """Maps ids to the stored cards, parsing each on first use. It needs no connection once constructed."""

    def __init__(self, session: Session, home: Path) -> None:
        self._home = home
        as_text = select(PrintedCardRow.id, type_coerce(PrintedCardRow.details, String))
        self._documents = dict(session.exec(as_text.order_by(column("rowid"))).all())
        self._stages = set(map(tuple, session.exec(select(StageRow.card_id, StageRow.stage))))
        links = select(LinkRow.kind, LinkRow.target, func.group_concat(LinkRow.card_id))
        self._links = session.exec(links.group_by(col(LinkRow.kind), col(LinkRow.target))).all()
        self._parsed: dict[str, Card] = {}

    def __getitem__(self, card_id: str) -> Card:
        if card_id not in self._parsed:
            document = self._documents[card_id]
            with report_unreadable_records(self._home):
                self._parsed.setdefault(card_id, Card.model_validate_json(document))
        return self._parsed[card_id]

    def __contains__(self, card_id: object) -> bool:
        return card_id in self._documents

    def __iter__(self) -> Iterator[str]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)

    def has_stage(self, card_id: str, stage: int) -> bool:
        return (card_id, stage) in self._stages

    def cards_by(self, kind: str) -> dict[str, set[str]]:
        """Returns, for each value of a stage's field `kind`, the cards that have it."""
        return {target: {*cards.split(",")} for field, target, cards in self._links if field == kind}


def fingerprint(folder: Path) -> str:
    """Returns a text that changes when a card file is added, removed or saved. It reads no file."""
    stamps = sorted(_stamps(str(folder), depth=1))
    return f"{len(stamps)}-{zlib.crc32(os.fsencode('|'.join(stamps))):08x}"


def _stamps(folder: str, depth: int) -> Iterator[str]:
    """Yields each file's path, time, size and mode. The loader reports any file that is unreadable."""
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


def read(session: Session, home: Path) -> Catalogue:
    """Builds the catalogue from the card tables."""

    def records(table: type[BaseRow], *columns: str) -> Iterator[dict[str, Any]]:
        query = select(*(getattr(table, name) for name in ("details", *columns))).order_by(column("rowid"))
        for details, *values in session.exec(query):
            yield details | dict(zip(columns, values, strict=True))

    stored = from_json(read_settings(session)[OTHER_FACTS])
    types: dict[str, Any] = {field.name: field.type for field in fields(Catalogue)}
    other_fields = {name: TypeAdapter(types[name]).validate_python(value) for name, value in stored.items()}
    return Catalogue(
        sets={row["id"]: CardSet.model_validate(row) for row in records(SetRow, "id", "name")},
        cards=StoredCards(session, home),
        keywords=tuple(map(Keyword.model_validate, records(KeywordRow, "name", "means"))),
        stickers={
            row["number"]: Sticker.model_validate(row) for row in records(StickerRow, "number", "name")
        },
        changes=tuple(map(PrintChange.model_validate, records(PrintChangeRow, "printing", "summary"))),
        **other_fields,
    )
