"""The player's data as tables. A change here needs a revision in migrations/."""

from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

REVISIONS = ("0001",)  # oldest first; a test holds this to migrations/


class CampaignRow(SQLModel, table=True):
    """`position` is the last history entry in force; `revision` is new after every change, undo included."""

    __tablename__ = "campaign"
    id: int | None = Field(default=None, primary_key=True)
    name: str
    deleted: bool = False
    position: int
    revision: str
    progress: dict[str, Any] = Field(sa_type=JSON)


class HeldRow(SQLModel, table=True):
    __tablename__ = "held_card"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    card_id: str = Field(primary_key=True)
    place: str
    stage: int
    details: dict[str, Any] = Field(sa_type=JSON)


class EntryRow(SQLModel, table=True):
    __tablename__ = "history"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    number: int = Field(primary_key=True)
    at: str
    command: str
    forced: bool
    lines: list[str] = Field(sa_type=JSON)
    before: dict[str, Any] = Field(sa_type=JSON)
    after: dict[str, Any] = Field(sa_type=JSON)


class AnswersRow(SQLModel, table=True):
    """A guided procedure in progress, begun when the campaign had that `revision`."""

    __tablename__ = "saved_answers"
    campaign_id: int = Field(primary_key=True, foreign_key="campaign.id")
    kind: str = Field(primary_key=True)
    revision: str
    action: dict[str, Any] = Field(sa_type=JSON)
    answers: list[Any] = Field(sa_type=JSON)


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"
    key: str = Field(primary_key=True)
    value: str
