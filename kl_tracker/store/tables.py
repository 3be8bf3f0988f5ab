"""Defines the tables of the player's data. A change here needs a revision in migrations/.

A campaign is one playthrough. The game changes its cards for good, so each campaign stores their state.
"""

from typing import Any

from sqlalchemy import JSON, String, column, table
from sqlmodel import Field, Session, SQLModel, select

REVISIONS = ("0001", "0002", "0003")  # oldest first; a test checks this against migrations/
CARDS_FINGERPRINT = "cards"  # the setting that identifies the files from which the card tables were filled
LARGEST_INTEGER = 2**63 - 1  # that SQLite can hold
_VERSION_TABLE = table("alembic_version", column("version_num", String))


class BaseRow(SQLModel):
    """Serves as the base of all tables. It builds no validators, since SQLModel does not validate rows."""

    model_config = SQLModel.model_config.copy()
    model_config["defer_build"] = True


class CampaignRow(BaseRow, table=True):
    """Stores a campaign.

    `position` is the number of its last history entry that is not undone. `revision` is a random token
    that changes with every move or undo.
    """

    __tablename__ = "campaign"
    id: int = Field(primary_key=True)
    name: str
    deleted: bool = False
    position: int
    revision: str
    progress: dict[str, Any] = Field(sa_type=JSON)


class HeldRow(BaseRow, table=True):
    """Stores the state of one card in a campaign. A card that is still untouched in its box has no row."""

    __tablename__ = "held_card"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    card_id: str = Field(primary_key=True)
    place: str
    stage: int
    details: dict[str, Any] = Field(sa_type=JSON)


class EntryRow(BaseRow, table=True):
    """Stores one move of the current history, or an undone move that can be redone.

    `before` and `after` are deltas of the kingdom; the first entry's `after` is the whole starting state.
    `move` holds what the player asked for and answered. `takes_back` is the number of the older entry, if
    this one does nothing but take that back. `lines` are the messages that the player was shown.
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


class AbandonedLineRow(BaseRow, table=True):
    """Stores a branch of moves that were undone and then replaced by new moves.

    The line shares the entries before `start` with its `parent`, which is another line's number, or 0 for
    the current history. The most recently abandoned line has the highest `recency`.
    """

    __tablename__ = "abandoned_line"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    number: int = Field(primary_key=True)
    parent: int
    start: int
    recency: int
    entries: list[dict[str, Any]] = Field(sa_type=JSON)


class AnswersRow(BaseRow, table=True):
    """Stores the answers to an unfinished move that began when the campaign had that `revision`."""

    __tablename__ = "saved_answers"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    kind: str = Field(primary_key=True)
    revision: str
    action: dict[str, Any] = Field(sa_type=JSON)
    answers: list[Any] = Field(sa_type=JSON)


class SettingRow(BaseRow, table=True):
    """Stores one setting as a key and a value."""

    __tablename__ = "setting"
    key: str = Field(primary_key=True)
    value: str


_SELECT_REVISION = select(_VERSION_TABLE.c.version_num)
_SELECT_SETTINGS = select(SettingRow.key, SettingRow.value)


def read_revision(session: Session) -> str | None:
    """Returns the Alembic revision of the database's format."""
    return session.exec(_SELECT_REVISION).first()


def read_settings(session: Session) -> dict[str, str]:
    return dict(session.exec(_SELECT_SETTINGS).all())


def write_setting(session: Session, key: str, value: str) -> None:
    session.merge(SettingRow(key=key, value=value))
