"""Campaigns, their history and the settings, within one transaction. Records come and go as plain data."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import delete, insert
from sqlmodel import Session, col, select

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import StorageFault
from kl_tracker.offers import Offer, offer
from kl_tracker.store import backups, tables
from kl_tracker.store.faults import BACKUPS, DOCTOR, Damaged, decoding, explained
from kl_tracker.store.soundness import Plain, Reader, record_fault
from kl_tracker.store.tables import AnswersRow, CampaignRow, EntryRow, HeldRow, read_setting, write_setting
from kl_tracker.text import plural

if TYPE_CHECKING:
    from kl_tracker.store.abandoned import LineRow

__all__ = ["Plain", "Shelf", "read_setting", "write_setting"]

LAST_ID = "last_campaign"
HIGHEST_ID = f"""SELECT max(
    coalesce((SELECT max(id) FROM campaign), 0),
    coalesce((SELECT CAST(value AS INTEGER) FROM setting WHERE key = '{LAST_ID}'), 0))"""
_CURRENT = "current"
_TOLD = ("number", "at", "command", "forced", "lines", "takes_back")
_STATES = ("before", "after", "move")


class Notice(NamedTuple):
    """Something that the player should know, although the command went well."""

    text: str
    offers: tuple[Offer, ...] = ()


class Shelf:
    def __init__(
        self, session: Session, path: Path, catalogue: Catalogue, reader: Reader | None = None
    ) -> None:
        self.session, self.path, self.home, self.catalogue = session, path, path.parent, catalogue
        self.reader = reader
        self.pinned: int | None = None  # counts as the current campaign, whatever the setting says
        self.chosen: int | None = None  # the last one that was current in this transaction
        self.notices: list[Notice] = []

    def back_up(self, reason: str, spare: backups.Backup | None = None) -> backups.Backup | None:
        """A precaution before a step that can be taken back, so a full disk only earns a notice.

        Call before this transaction writes anything.
        """
        try:
            with explained(self.home):
                made = backups.make(self.path, reason, self.reader, spare)
        except Damaged:
            raise
        except StorageFault:
            where = backups.folder(self.home)
            self.notices.append(Notice(f"No backup could be made: {where} is full or may not be written."))
            return None
        if made.fault:
            told = f"The database is damaged: {made.fault}. Your earlier backups are kept."
            self.notices.append(Notice(told, (DOCTOR, BACKUPS)))
        return made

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
            wanted = int(self.setting(_CURRENT) or 0) if self.pinned is None else self.pinned
            row = self.session.get(CampaignRow, wanted) if 0 < wanted < 2**63 else None
        if not row or row.deleted:
            return None
        self.chosen = row.id
        return row

    def make_current(self, campaign: CampaignRow) -> None:
        self.set_setting(_CURRENT, str(campaign.id))
        self.pinned = self.chosen = campaign.id

    def create(
        self, name: str, kingdom: Plain, entries: Sequence[Plain], position: int, lines: Sequence[Plain] = ()
    ) -> CampaignRow:
        """`lines` are the abandoned ones, as `plain_lines` gives them."""
        number = self.session.connection().exec_driver_sql(HIGHEST_ID).scalar_one() + 1
        campaign = CampaignRow(
            id=number, name=name, position=position, revision="", progress=kingdom["progress"]
        )
        self.session.add(campaign)
        self.session.flush()
        self.apply(campaign, kingdom, position)
        self._append(campaign, 1, entries)
        if lines:
            from kl_tracker.store.abandoned import LineRow

            self.session.add_all(LineRow(campaign_id=campaign.id, **line) for line in lines)
        self.make_current(campaign)
        return campaign

    def whole(self, campaign: CampaignRow) -> tuple[Plain, list[Plain], int, list[Plain]]:
        """What `create` takes after the name, to make the same campaign again."""
        entries = self.entries(campaign, states=True)
        return self.kingdom(campaign), entries, campaign.position, self.plain_lines(campaign)

    def kingdom(self, campaign: CampaignRow) -> Plain:
        held = "SELECT card_id, place, stage, details FROM held_card WHERE campaign_id = ?"
        with decoding(self.home):
            rows = self.session.connection().exec_driver_sql(held, (campaign.id,)).all()
            cards = {
                card_id: {"place": place, "stage": stage, **from_json(details)}
                for card_id, place, stage, details in rows
            }
        return {"progress": campaign.progress, "cards": cards}

    def apply(self, campaign: CampaignRow, change: Mapping[str, Any], position: int) -> None:
        """Writes one side of a history entry."""
        campaign.position, campaign.revision = position, os.urandom(8).hex()
        campaign.progress = change.get("progress") or campaign.progress
        cards: dict[str, Plain | None] = change.get("cards", {})
        connection = self.session.connection()
        if gone := [(campaign.id, card_id) for card_id in cards]:
            connection.exec_driver_sql("DELETE FROM held_card WHERE campaign_id = ? AND card_id = ?", gone)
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
        """A new move. What had been undone becomes an abandoned line, and a notice says so."""
        number = campaign.position + 1
        if self.length(campaign) >= number:
            from kl_tracker.store import abandoned

            line = abandoned.leave(self.lines(campaign), campaign.id, number, self._cut(campaign, number))
            self.session.add(line)
            moves = plural(len(line.entries), "undone move")
            back = offer("go back to it", "redo", abandoned=True, line=line.number)
            self.notices.append(
                Notice(f"This leaves {moves} behind, kept as abandoned line {line.number}.", (back,))
            )
        self._append(campaign, number, [entry])
        self.apply(campaign, entry["after"], number)

    def length(self, campaign: CampaignRow) -> int:
        """The number of the last entry, undone ones included."""
        query = "SELECT coalesce(max(number), 0) FROM history WHERE campaign_id = ?"
        return int(self.session.connection().exec_driver_sql(query, (campaign.id,)).scalar_one())

    def entry(self, campaign: CampaignRow, number: int) -> EntryRow | None:
        with decoding(self.home):
            found = self.session.get(EntryRow, (campaign.id, number))
        if found is None and 1 <= number <= campaign.position:
            raise Damaged(self.home, f"history entry {number} is missing")
        return found

    def entries(
        self, campaign: CampaignRow, first: int = 1, *, last: int | None = None, states: bool = False
    ) -> list[Plain]:
        """The history from that entry on; without `last`, undone entries included.

        With `states`, their before, their after and their move too.
        """
        names = _TOLD + _STATES if states else _TOLD
        query = f"SELECT {', '.join(names)} FROM history WHERE campaign_id = ? AND number BETWEEN ? AND ?"
        span = (campaign.id, first, 2**62 if last is None else last)
        rows = self.session.connection().exec_driver_sql(f"{query} ORDER BY number", span)
        with decoding(self.home):
            entries = [dict(zip(names, row, strict=True)) for row in rows]
            for entry in entries:
                entry["forced"] = bool(entry["forced"])
                for name in ("lines", *_STATES) if states else ("lines",):
                    entry[name] = from_json(entry[name] or "null")
        return entries

    def lines(self, campaign: CampaignRow) -> dict[int, "LineRow"]:
        """The abandoned lines, by their numbers."""
        from kl_tracker.store.abandoned import LineRow

        query = select(LineRow).where(LineRow.campaign_id == campaign.id).order_by(col(LineRow.number))
        with decoding(self.home):
            return {line.number: line for line in self.session.exec(query)}

    def line_count(self, campaign: CampaignRow) -> int:
        query = "SELECT count(*) FROM abandoned_line WHERE campaign_id = ?"
        return int(self.session.connection().exec_driver_sql(query, (campaign.id,)).scalar_one())

    def plain_lines(self, campaign: CampaignRow) -> list[Plain]:
        names = ("number", "parent", "start", "recency", "entries")
        return [{name: getattr(line, name) for name in names} for line in self.lines(campaign).values()]

    def enter_line(self, campaign: CampaignRow, chain: list["LineRow"]) -> None:
        """Makes an abandoned line the one that can be redone. The campaign must stand before its fork."""
        from kl_tracker.store import abandoned

        start, entries = chain[0].start, abandoned.course(chain)
        abandoned.exchange(self.lines(campaign), chain, self._cut(campaign, start))
        self._append(campaign, start, entries)

    def _cut(self, campaign: CampaignRow, first: int) -> list[Plain]:
        entries = self.entries(campaign, first, states=True)
        beyond = (col(EntryRow.campaign_id) == campaign.id, col(EntryRow.number) >= first)
        self.session.connection().execute(delete(EntryRow).where(*beyond))
        return [unnumbered(entry) for entry in entries]

    def _append(self, campaign: CampaignRow, first: int, entries: Sequence[Plain]) -> None:
        blank = {"forced": False, "takes_back": None, "move": None}
        rows = [
            {**blank, **entry, "campaign_id": campaign.id, "number": number}
            for number, entry in enumerate(entries, first)
        ]
        self.session.connection().execute(insert(EntryRow), rows)

    def saved_kinds(self, campaign: CampaignRow) -> list[str]:
        query = "SELECT kind FROM saved_answers WHERE campaign_id = ?"
        return list(self.session.connection().exec_driver_sql(query, (campaign.id,)).scalars())

    def saved_answers(self, campaign: CampaignRow) -> dict[str, AnswersRow]:
        if not self.saved_kinds(campaign):  # as a rule there are none, and this is far quicker to learn
            return {}
        with decoding(self.home):
            rows = self.session.exec(select(AnswersRow).where(AnswersRow.campaign_id == campaign.id))
            return {row.kind: row for row in rows}

    def save_answers(self, campaign: CampaignRow, kind: str, action: Plain, answers: Iterable[Any]) -> None:
        at: Plain = {"campaign_id": campaign.id, "kind": kind, "revision": campaign.revision}
        self.session.merge(AnswersRow(**at, action=action, answers=list(answers)))

    def copy_answers(self, original: CampaignRow, twin: CampaignRow) -> None:
        for row in self.saved_answers(original).values():
            revision = twin.revision if row.revision == original.revision else row.revision
            facts: Plain = {"kind": row.kind, "action": row.action, "answers": row.answers}
            self.session.add(AnswersRow(campaign_id=twin.id, revision=revision, **facts))

    def drop_answers(self, campaign: CampaignRow, kind: str) -> None:
        saved = (col(AnswersRow.campaign_id) == campaign.id, col(AnswersRow.kind) == kind)
        self.session.connection().execute(delete(AnswersRow).where(*saved))

    def record_fault(self) -> str:
        """Why a backup made now could not be read back in full; empty if it could."""
        plain = tables.plain(self.session.connection())
        return record_fault(plain, self.reader)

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


def unnumbered(entry: Plain) -> Plain:
    """An entry as a line or an export holds it, where its place gives its number."""
    return {name: value for name, value in entry.items() if name != "number" and value is not None}
