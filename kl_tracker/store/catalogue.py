"""The catalogue into its tables and out again."""

import os
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import SQLModel

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.store.card_tables import (
    CardRow,
    EffectRow,
    KeywordRow,
    LinkRow,
    PrintChangeRow,
    SetRow,
    StageRow,
    StickerRow,
)

_TABLES = (SetRow, CardRow, StageRow, EffectRow, LinkRow, KeywordRow, StickerRow, PrintChangeRow)
_LINKS = ("tags", "keywords", "leads_to", "sticker_leads_to", "mentions")


def fingerprint(top: Path) -> str:
    """Changes when a card file is added, removed or saved, without any being read."""
    stamps = []
    waiting = [str(top)] if top.is_dir() else []
    for folder in waiting:
        for entry in os.scandir(folder):
            if entry.is_dir():
                waiting += [entry.path] if folder == str(top) else []
            elif entry.is_file():
                stamps.append(f"{entry.path} {entry.stat().st_mtime_ns} {entry.stat().st_size}")
    return f"{len(stamps)}-{zlib.crc32(os.fsencode('|'.join(sorted(stamps)))):08x}"


def write(connection: Connection, catalogue: Catalogue) -> None:
    rows: dict[type[SQLModel], list[dict[str, Any]]] = {table: [] for table in _TABLES}

    def add(table: type[SQLModel], facts: dict[str, Any], *columns: str, **more: Any) -> None:
        rows[table].append({**{column: facts.pop(column) for column in columns}, **more, "details": facts})

    for card_set in catalogue.sets.values():
        add(SetRow, card_set.plain(), "id", "name")
    for card in catalogue.cards.values():
        facts = {"parchment": False, **card.plain()}
        for stage in facts.pop("stages"):
            at = {"card_id": card.id, "stage": stage.pop("stage")}
            for effect in stage.pop("effects", ()):
                add(EffectRow, effect, "type", "does", **at)
            rows[LinkRow] += [
                {**at, "kind": kind, "target": to} for kind in _LINKS for to in stage.pop(kind, ())
            ]
            stage = {"fame": 0, "permanent": False, "negative": False, **stage}
            add(StageRow, stage, "name", "fame", "permanent", "negative", **at)
        add(CardRow, facts, "number", "parchment", id=card.id, set_id=facts.pop("set"))
    rows[KeywordRow] = [keyword.plain() for keyword in catalogue.keywords]
    for sticker in catalogue.stickers.values():
        add(StickerRow, sticker.plain(), "number", "name")
    for change in catalogue.changes:
        add(PrintChangeRow, change.plain(), "printing", "summary")
    for table in reversed(_TABLES):
        connection.execute(delete(table))
    for table in _TABLES:
        if rows[table]:
            connection.execute(insert(table), rows[table])


def read(connection: Connection) -> Catalogue:
    def rows(table: type[SQLModel]) -> Any:
        return connection.execute(select(SQLModel.metadata.tables[str(table.__tablename__)])).all()

    stages: dict[str, dict[int, Any]] = defaultdict(dict)
    for card_id, stage, name, fame, permanent, negative, details in rows(StageRow):
        stages[card_id][stage] = details | {
            "stage": stage, "name": name, "fame": fame, "permanent": permanent, "negative": negative
        }  # fmt: skip
    for _, card_id, stage, kind, does, details in rows(EffectRow):
        stages[card_id][stage].setdefault("effects", []).append(details | {"type": kind, "does": does})
    for _, card_id, stage, kind, target in rows(LinkRow):
        stages[card_id][stage].setdefault(kind, []).append(target)
    return Catalogue(
        sets={key: CardSet(id=key, name=name, **details) for key, name, details in rows(SetRow)},
        cards={
            key: Card(
                set=card_set,
                number=number,
                parchment=parchment,
                stages=tuple(stages[key].values()),
                **details,
            )
            for key, card_set, number, parchment, details in rows(CardRow)
        },
        keywords=tuple(Keyword(name=name, means=means) for _, name, means in rows(KeywordRow)),
        stickers={
            number: Sticker(number=number, name=name, **more) for _, number, name, more in rows(StickerRow)
        },
        changes=tuple(PrintChange(printing=p, summary=s, **more) for _, p, s, more in rows(PrintChangeRow)),
    )
