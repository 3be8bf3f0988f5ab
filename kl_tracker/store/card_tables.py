"""Defines and fills the tables of printed card data.

They are rebuilt from data/, and no campaign table refers to them. Whatever has no column of its own goes in
`details`, so a new field of the schema needs no migration.
"""

from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import Any

from pydantic_core import to_json
from sqlalchemy import JSON
from sqlmodel import Field, Session, insert

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.fields import Record
from kl_tracker.store.connections import connect, session_on
from kl_tracker.store.tables import BaseRow, SettingRow, write_setting

OTHER_FACTS = "catalogue"  # the setting that holds the fields of the catalogue that have no table
_LINKS = ("tags", "keywords", "leads_to", "sticker_leads_to", "mentions", "symbols", "stickers", "shows")
_INDEXED_FIELDS = (*_LINKS, "aims")  # the fields of a stage that have rows in `stage_link`
_FIELDS_IN_TABLES = ("sets", "cards", "keywords", "stickers", "changes")


class SetRow(BaseRow, table=True):
    """Stores one card set."""

    __tablename__ = "card_set"
    id: str = Field(primary_key=True)
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class PrintedCardRow(BaseRow, table=True):
    """Stores a printed card as JSON in `details`. `StageRow` and `LinkRow` are indexes over it."""

    __tablename__ = "card"
    id: str = Field(primary_key=True)
    set_id: str = Field(foreign_key="card_set.id")
    number: int
    parchment: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class StageRow(BaseRow, table=True):
    """Stores one stage of a card. `details` holds the nested or rare fields, such as upgrades."""

    __tablename__ = "stage"
    card_id: str = Field(primary_key=True, foreign_key="card.id")
    stage: int = Field(primary_key=True)
    name: str
    fame: int
    permanent: bool
    negative: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class LinkRow(BaseRow, table=True):
    """Stores a stage's tag, keyword or reference to another card. `kind` is the field's name in data/."""

    __tablename__ = "stage_link"
    id: int = Field(primary_key=True)
    card_id: str = Field(foreign_key="card.id")
    stage: int
    kind: str
    target: str


class KeywordRow(BaseRow, table=True):
    """Stores one glossary entry."""

    __tablename__ = "keyword"
    id: int = Field(primary_key=True)
    name: str
    means: str
    details: dict[str, Any] = Field(sa_type=JSON)


class StickerRow(BaseRow, table=True):
    """Stores one type of sticker."""

    __tablename__ = "sticker"
    id: int = Field(primary_key=True)
    number: str
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class PrintChangeRow(BaseRow, table=True):
    """Stores one difference between two printings of a set."""

    __tablename__ = "print_change"
    id: int = Field(primary_key=True)
    printing: str
    summary: str
    details: dict[str, Any] = Field(sa_type=JSON)


_TABLES = (SetRow, PrintedCardRow, StageRow, LinkRow, KeywordRow, StickerRow, PrintChangeRow)


def prebuild(path: Path, catalogue: Catalogue) -> None:
    """Writes the card tables to a separate SQLite file, for installations where parsing YAML is too slow."""
    path.unlink(missing_ok=True)
    with closing(connect(path)) as connection, session_on(connection) as session:
        BaseRow.metadata.tables[str(SettingRow.__tablename__)].create(session.connection())
        fill(session, catalogue)
        session.commit()


def fill(session: Session, catalogue: Catalogue) -> None:
    """Replaces the contents of the card tables."""
    connection = session.connection()
    rows: dict[type[BaseRow], list[dict[str, Any]]] = {table: [] for table in _TABLES}

    def add(
        table: type[BaseRow], record: Record, *columns: str, omit: tuple[str, ...] = (), **keys: Any
    ) -> None:
        details = record.model_dump(mode="json", exclude_defaults=True, exclude={*columns, *omit})
        values = {column: getattr(record, column) for column in columns}
        rows[table].append({**values, **keys, "details": details})

    for card_set in catalogue.sets.values():
        add(SetRow, card_set, "id", "name")
    for card in catalogue.cards.values():
        head = {"id": card.id, "set_id": card.set, "number": card.number, "parchment": card.parchment}
        rows[PrintedCardRow].append(head | {"details": card.as_json()})
        for stage in card.stages:
            columns = ("stage", "name", "fame", "permanent", "negative")
            add(StageRow, stage, *columns, omit=("effects", *_LINKS), card_id=card.id)
            rows[LinkRow] += [
                {"card_id": card.id, "stage": stage.stage, "kind": kind, "target": target}
                for kind in _INDEXED_FIELDS
                for target in getattr(stage, kind)
            ]
    for keyword in catalogue.keywords:
        add(KeywordRow, keyword, "name", "means")
    for sticker in catalogue.stickers.values():
        add(StickerRow, sticker, "number", "name")
    for change in catalogue.changes:
        add(PrintChangeRow, change, "printing", "summary")
    # Dropping and recreating the tables ensures that any corruption in them does not survive a restore.
    definitions = [BaseRow.metadata.tables[str(table.__tablename__)] for table in _TABLES]
    BaseRow.metadata.drop_all(connection, definitions)
    BaseRow.metadata.create_all(connection, definitions)
    for table in _TABLES:
        if rows[table]:
            connection.execute(insert(table), rows[table])
    names = [field.name for field in fields(catalogue) if field.init and field.name not in _FIELDS_IN_TABLES]
    other_facts = {name: value for name in names if (value := getattr(catalogue, name))}
    write_setting(session, OTHER_FACTS, to_json(other_facts).decode())
