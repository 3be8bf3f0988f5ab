"""The player's data as tables. A change here needs a revision in migrations/."""

import sqlite3
from typing import Any, cast

from sqlalchemy import JSON, Connection
from sqlmodel import Field, SQLModel

REVISIONS = ("0001", "0002")  # oldest first; a test holds this to migrations/
CARDS = "cards"  # the setting that holds the fingerprint of the files that the card tables were filled from


class Row(SQLModel):
    """SQLModel does not validate the rows of a table, so no command need wait for their validators."""

    model_config = SQLModel.model_config.copy()
    model_config["defer_build"] = True


class CampaignRow(Row, table=True):
    """`position` is the last history entry in force; `revision` is new after every change, undo included."""

    __tablename__ = "campaign"
    id: int = Field(primary_key=True)
    name: str
    deleted: bool = False
    position: int
    revision: str
    progress: dict[str, Any] = Field(sa_type=JSON)


class HeldRow(Row, table=True):
    __tablename__ = "held_card"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    card_id: str = Field(primary_key=True)
    place: str
    stage: int
    details: dict[str, Any] = Field(sa_type=JSON)


class EntryRow(Row, table=True):
    """A move of the line in force, or an undone one that can be redone.

    `move` holds what the player asked for and answered. `takes_back` is the number of the older entry, if
    this one does nothing but take that back.
    """

    __tablename__ = "history"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    number: int = Field(primary_key=True)
    at: str
    command: str
    forced: bool
    lines: list[str] = Field(sa_type=JSON)
    before: dict[str, Any] = Field(sa_type=JSON)
    after: dict[str, Any] = Field(sa_type=JSON)
    takes_back: int | None = None
    move: dict[str, Any] | None = Field(default=None, sa_type=JSON)


class AnswersRow(Row, table=True):
    """A guided procedure in progress, begun when the campaign had that `revision`."""

    __tablename__ = "saved_answers"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    kind: str = Field(primary_key=True)
    revision: str
    action: dict[str, Any] = Field(sa_type=JSON)
    answers: list[Any] = Field(sa_type=JSON)


class SettingRow(Row, table=True):
    __tablename__ = "setting"
    key: str = Field(primary_key=True)
    value: str


def plain(connection: Connection) -> sqlite3.Connection:
    """The same transaction without SQLAlchemy, for the reads that come before every command and screen."""
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def read_setting(connection: Connection, key: str) -> str | None:
    rows = plain(connection).execute("SELECT value FROM setting WHERE key = ?", (key,)).fetchall()
    return cast(str, rows[0][0]) if rows else None


def write_setting(connection: Connection, key: str, value: str) -> None:
    connection.exec_driver_sql("INSERT OR REPLACE INTO setting (key, value) VALUES (?, ?)", (key, value))
