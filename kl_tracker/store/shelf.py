"""Campaigns, their history and the settings, within one transaction. Records come and go as plain data."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert
from sqlmodel import Session, col, select

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.store import backups
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.tables import AnswersRow, CampaignRow, EntryRow, HeldRow, SettingRow

Plain = dict[str, Any]
_CURRENT = "current"


def read_setting(connection: Connection, key: str) -> str | None:
    value: str | None = connection.exec_driver_sql("SELECT value FROM setting WHERE key = ?", (key,)).scalar()
    return value


def write_setting(connection: Connection, key: str, value: str) -> None:
    connection.execute(insert(SettingRow).prefix_with("OR REPLACE"), {"key": key, "value": value})


class Shelf:
    def __init__(self, session: Session, path: Path, catalogue: Catalogue) -> None:
        self.session, self.path, self.home, self.catalogue = session, path, path.parent, catalogue

    def back_up(self, reason: str) -> backups.Backup:
        """Call before this transaction writes anything."""
        return backups.make(self.path, reason)

    def setting(self, key: str) -> str | None:
        return read_setting(self.session.connection(), key)

    def set_setting(self, key: str, value: str) -> None:
        write_setting(self.session.connection(), key, value)

    def has_campaigns(self) -> bool:
        return self.session.exec(select(CampaignRow.id).limit(1)).first() is not None

    def campaigns(self) -> Sequence[CampaignRow]:
        with decoding(self.home):
            return self.session.exec(select(CampaignRow).order_by(col(CampaignRow.id))).all()

    def current(self) -> CampaignRow | None:
        with decoding(self.home):
            row = self.session.get(CampaignRow, int(self.setting(_CURRENT) or 0))
        return row if row and not row.deleted else None

    def make_current(self, campaign: CampaignRow) -> None:
        self.set_setting(_CURRENT, str(campaign.id))

    def create(self, name: str, kingdom: Plain, entries: Sequence[Plain], position: int) -> CampaignRow:
        campaign = CampaignRow(name=name, position=position, revision="", progress=kingdom["progress"])
        self.session.add(campaign)
        self.session.flush()
        self.apply(campaign, kingdom, position)
        rows = [{**entry, "campaign_id": campaign.id, "number": at} for at, entry in enumerate(entries, 1)]
        self.session.connection().execute(insert(EntryRow), rows)
        self.make_current(campaign)
        return campaign

    def kingdom(self, campaign: CampaignRow) -> Plain:
        held = select(HeldRow.card_id, HeldRow.place, HeldRow.stage, HeldRow.details)
        with decoding(self.home):
            rows = self.session.exec(held.where(HeldRow.campaign_id == campaign.id))
            cards = {
                card_id: {"place": place, "stage": stage, **details}
                for card_id, place, stage, details in rows
            }
        return {"progress": campaign.progress, "cards": cards}

    def apply(self, campaign: CampaignRow, change: Mapping[str, Any], position: int) -> None:
        """Writes one side of a history entry."""
        campaign.position, campaign.revision = position, os.urandom(8).hex()
        campaign.progress = change.get("progress") or campaign.progress
        cards: dict[str, Plain | None] = change.get("cards", {})
        connection = self.session.connection()
        connection.execute(
            delete(HeldRow).where(col(HeldRow.campaign_id) == campaign.id, col(HeldRow.card_id).in_(cards))
        )
        rows = [
            {
                "campaign_id": campaign.id,
                "card_id": card_id,
                "place": held["place"],
                "stage": held.get("stage", 1),
                "details": {key: value for key, value in held.items() if key not in ("place", "stage")},
            }
            for card_id, held in cards.items()
            if held
        ]
        if rows:
            connection.execute(insert(HeldRow), rows)

    def record(self, campaign: CampaignRow, entry: Plain) -> None:
        """A new move. What had been undone can no longer be redone."""
        connection = self.session.connection()
        undone = (col(EntryRow.campaign_id) == campaign.id, col(EntryRow.number) > campaign.position)
        connection.execute(delete(EntryRow).where(*undone))
        connection.execute(
            insert(EntryRow), {**entry, "campaign_id": campaign.id, "number": campaign.position + 1}
        )
        self.apply(campaign, entry["after"], campaign.position + 1)

    def entry(self, campaign: CampaignRow, number: int) -> EntryRow | None:
        with decoding(self.home):
            found = self.session.get(EntryRow, (campaign.id, number))
        if found is None and 1 <= number <= campaign.position:
            raise Damaged(self.home, f"history entry {number} is missing")
        return found

    def entries(self, campaign: CampaignRow, first: int = 1, *, states: bool = False) -> list[Plain]:
        """The history from that entry on, undone entries included.

        With `states`, their before and after too.
        """
        names = ["number", "at", "command", "forced", "lines", *(["before", "after"] if states else [])]
        query = select(*(getattr(EntryRow, name) for name in names))
        query = query.where(EntryRow.campaign_id == campaign.id, EntryRow.number >= first).order_by(
            EntryRow.number
        )
        with decoding(self.home):
            return [dict(zip(names, row, strict=True)) for row in self.session.exec(query)]

    def saved_answers(self, campaign: CampaignRow) -> dict[str, AnswersRow]:
        with decoding(self.home):
            rows = self.session.exec(select(AnswersRow).where(AnswersRow.campaign_id == campaign.id))
            return {row.kind: row for row in rows}

    def save_answers(self, campaign: CampaignRow, kind: str, action: Plain, answers: Iterable[Any]) -> None:
        at: Plain = {"campaign_id": campaign.id, "kind": kind, "revision": campaign.revision}
        self.session.merge(AnswersRow(**at, action=action, answers=list(answers)))

    def drop_answers(self, campaign: CampaignRow, kind: str) -> None:
        saved = (col(AnswersRow.campaign_id) == campaign.id, col(AnswersRow.kind) == kind)
        self.session.connection().execute(delete(AnswersRow).where(*saved))

    def file_problems(self) -> list[str]:
        connection = self.session.connection()
        found = [
            " ".join(line.split()) for line in connection.exec_driver_sql("PRAGMA integrity_check").scalars()
        ]
        found += [
            f"a row of {row[0]} has lost its {row[2]}"
            for row in connection.exec_driver_sql("PRAGMA foreign_key_check")
        ]
        return [problem for problem in dict.fromkeys(found) if problem != "ok"]
