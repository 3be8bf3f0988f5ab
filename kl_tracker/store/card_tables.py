"""The printed facts as tables. They are rebuilt from data/, and no campaign table refers to them.

Whatever has no column of its own goes in `details`, so a new field of the schema needs no migration.
"""

from dataclasses import fields
from typing import Any

from pydantic_core import to_json
from sqlalchemy import JSON, Connection, insert
from sqlmodel import Field

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.fields import Record
from kl_tracker.store.tables import Row, write_setting

_LINKS = ("tags", "keywords", "leads_to", "sticker_leads_to", "mentions", "symbols", "stickers", "shows")
_INDEXED = (*_LINKS, "aims")
_IN_TABLES = ("sets", "cards", "keywords", "stickers", "changes")


class SetRow(Row, table=True):
    __tablename__ = "card_set"
    id: str = Field(primary_key=True)
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class CardRow(Row, table=True):
    """`details` holds the whole card, to be built in one step. The next three tables index it."""

    __tablename__ = "card"
    id: str = Field(primary_key=True)
    set_id: str = Field(foreign_key="card_set.id")
    number: int
    parchment: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class StageRow(Row, table=True):
    """`details` holds what is nested or rare: production, boxes, upgrades, the fame rule, rulings."""

    __tablename__ = "stage"
    card_id: str = Field(primary_key=True, foreign_key="card.id")
    stage: int = Field(primary_key=True)
    name: str
    fame: int
    permanent: bool
    negative: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class EffectRow(Row, table=True):
    __tablename__ = "effect"
    id: int = Field(primary_key=True)
    card_id: str = Field(foreign_key="card.id")
    stage: int
    type: str
    does: str
    details: dict[str, Any] = Field(sa_type=JSON)


class LinkRow(Row, table=True):
    """A stage's tag, keyword or reference to another card; `kind` is the field's name in data/."""

    __tablename__ = "stage_link"
    id: int = Field(primary_key=True)
    card_id: str = Field(foreign_key="card.id")
    stage: int
    kind: str
    target: str


class KeywordRow(Row, table=True):
    __tablename__ = "keyword"
    id: int = Field(primary_key=True)
    name: str
    means: str
    details: dict[str, Any] = Field(sa_type=JSON)


class StickerRow(Row, table=True):
    __tablename__ = "sticker"
    id: int = Field(primary_key=True)
    number: str
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class PrintChangeRow(Row, table=True):
    __tablename__ = "print_change"
    id: int = Field(primary_key=True)
    printing: str
    summary: str
    details: dict[str, Any] = Field(sa_type=JSON)


_TABLES = (SetRow, CardRow, StageRow, EffectRow, LinkRow, KeywordRow, StickerRow, PrintChangeRow)


def fill(connection: Connection, catalogue: Catalogue) -> None:
    rows: dict[type[Row], list[dict[str, Any]]] = {table: [] for table in _TABLES}

    def add(
        table: type[Row], record: Record, *columns: str, apart: tuple[str, ...] = (), **keys: Any
    ) -> None:
        details = record.model_dump(mode="json", exclude_defaults=True, exclude={*columns, *apart})
        rows[table].append(
            {column: getattr(record, column) for column in columns} | keys | {"details": details}
        )

    for card_set in catalogue.sets.values():
        add(SetRow, card_set, "id", "name")
    for card in catalogue.cards.values():
        head = {"id": card.id, "set_id": card.set, "number": card.number, "parchment": card.parchment}
        rows[CardRow].append(head | {"details": card.plain()})
        for stage in card.stages:
            columns = ("stage", "name", "fame", "permanent", "negative")
            add(StageRow, stage, *columns, apart=("effects", *_LINKS), card_id=card.id)
            at: dict[str, Any] = {"card_id": card.id, "stage": stage.stage}
            for effect in stage.effects:
                add(EffectRow, effect, "type", "does", **at)
            rows[LinkRow] += [
                {**at, "kind": kind, "target": to} for kind in _INDEXED for to in getattr(stage, kind)
            ]
    for keyword in catalogue.keywords:
        add(KeywordRow, keyword, "name", "means")
    for sticker in catalogue.stickers.values():
        add(StickerRow, sticker, "number", "name")
    for change in catalogue.changes:
        add(PrintChangeRow, change, "printing", "summary")
    # Made anew, so that no damage to them outlives a restore.
    definitions = [Row.metadata.tables[str(table.__tablename__)] for table in _TABLES]
    Row.metadata.drop_all(connection, definitions)
    Row.metadata.create_all(connection, definitions)
    for table in _TABLES:
        if rows[table]:
            connection.execute(insert(table), rows[table])
    others = [field.name for field in fields(catalogue) if field.init and field.name not in _IN_TABLES]
    rest = {name: value for name in others if (value := getattr(catalogue, name))}
    write_setting(connection, "catalogue", to_json(rest).decode())
