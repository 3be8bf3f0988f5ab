"""The printed facts as tables. They are rebuilt from data/, and no campaign table refers to them."""

from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class SetRow(SQLModel, table=True):
    __tablename__ = "card_set"
    id: str = Field(primary_key=True)
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class CardRow(SQLModel, table=True):
    __tablename__ = "card"
    id: str = Field(primary_key=True)
    set_id: str = Field(foreign_key="card_set.id")
    number: int
    parchment: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class StageRow(SQLModel, table=True):
    """`details` holds what is nested or rare: production, boxes, upgrades, the fame rule, rulings."""

    __tablename__ = "stage"
    card_id: str = Field(primary_key=True, foreign_key="card.id")
    stage: int = Field(primary_key=True)
    name: str
    fame: int
    permanent: bool
    negative: bool
    details: dict[str, Any] = Field(sa_type=JSON)


class EffectRow(SQLModel, table=True):
    __tablename__ = "effect"
    id: int = Field(primary_key=True)
    card_id: str = Field(foreign_key="card.id")
    stage: int
    type: str
    does: str
    details: dict[str, Any] = Field(sa_type=JSON)


class LinkRow(SQLModel, table=True):
    """A stage's tag, keyword or reference to another card; `kind` is the field's name in data/."""

    __tablename__ = "stage_link"
    id: int = Field(primary_key=True)
    card_id: str = Field(foreign_key="card.id")
    stage: int
    kind: str
    target: str


class KeywordRow(SQLModel, table=True):
    __tablename__ = "keyword"
    id: int = Field(primary_key=True)
    name: str
    means: str


class StickerRow(SQLModel, table=True):
    __tablename__ = "sticker"
    id: int = Field(primary_key=True)
    number: str
    name: str
    details: dict[str, Any] = Field(sa_type=JSON)


class PrintChangeRow(SQLModel, table=True):
    __tablename__ = "print_change"
    id: int = Field(primary_key=True)
    printing: str
    summary: str
    details: dict[str, Any] = Field(sa_type=JSON)
