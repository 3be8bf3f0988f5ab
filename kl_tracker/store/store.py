"""Provides what a command needs within one transaction: campaigns, cards, settings and backups."""

from pathlib import Path

from sqlmodel import Session

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import StorageFault
from kl_tracker.messages import Message, message
from kl_tracker.offers import offer
from kl_tracker.store import backups
from kl_tracker.store.faults import (
    BACKUPS_OFFER,
    DOCTOR_OFFER,
    Damaged,
    report_unreadable_records,
    system_message,
    translate_storage_errors,
)
from kl_tracker.store.records import Records, WholeCampaign
from kl_tracker.store.soundness import CampaignCheck, describe_damaged_record
from kl_tracker.store.tables import LARGEST_INTEGER, CampaignRow, write_setting
from kl_tracker.text import plural

MOST_ABANDONED_WITHOUT_WARNING = 3  # abandoning up to this many undone moves is routine, and gives no warning
_CURRENT_CAMPAIGN = "current"  # the setting that holds the current campaign's id


class Store(Records):
    """Gives access to the database in one transaction. `notices` collects warnings for the result."""

    def __init__(
        self,
        session: Session,
        path: Path,
        catalogue: Catalogue,
        settings: dict[str, str],
        check: CampaignCheck,
    ) -> None:
        super().__init__(session, path.parent)
        self.path, self.catalogue, self._settings = path, catalogue, settings
        self.check = check  # raises ValueError if a campaign's history and kingdom do not fit together
        self.pinned_campaign_id: int | None = (
            None  # the id of a campaign that overrides the setting for the current one
        )
        self.last_current_id: int | None = None  # the campaign last used as current in this transaction
        self.notices: list[Message] = []

    def back_up(self, reason: str, keep: backups.Backup | None = None) -> backups.Backup | None:
        """Makes a precautionary backup. If that fails, as on a full disk, it only adds a warning.

        Call it before this transaction writes anything. Old backups are deleted, but never `keep`.
        """
        try:
            with translate_storage_errors(self.home):
                backup = backups.make(self.path, reason, self.check, keep=keep)
        except Damaged:
            raise
        except StorageFault as fault:  # its own text says that nothing was saved, which is not so here
            folder, cause = backups.folder(self.home), system_message(fault.__cause__)
            self.notices.append(message("warning", f"No backup could be made in {folder}: {cause}."))
            return None
        if backup.fault:
            text = f"The database is damaged: {backup.fault}. Your earlier backups are kept."
            self.notices.append(message("warning", text, DOCTOR_OFFER, BACKUPS_OFFER))
        return backup

    def setting(self, key: str) -> str | None:
        return self._settings.get(key)

    def set_setting(self, key: str, value: str) -> None:
        write_setting(self.session, key, value)
        self._settings[key] = value

    def current(self) -> CampaignRow | None:
        """Returns the current campaign, or None if there is none or it is deleted."""
        with report_unreadable_records(self.home):
            row_id = (
                int(self.setting(_CURRENT_CAMPAIGN) or 0)
                if self.pinned_campaign_id is None
                else self.pinned_campaign_id
            )
            row = self.session.get(CampaignRow, row_id) if 0 < row_id <= LARGEST_INTEGER else None
        if not row or row.deleted:
            return None
        self.last_current_id = row.id
        return row

    def make_current(self, campaign: CampaignRow) -> None:
        self.set_setting(_CURRENT_CAMPAIGN, str(campaign.id))
        self.pinned_campaign_id = self.last_current_id = campaign.id

    def create(self, name: str, whole: WholeCampaign) -> CampaignRow:
        """Adds a campaign, and makes it the current one."""
        self.make_current(campaign := self.add(name, whole))
        return campaign

    def record(self, campaign: CampaignRow, entry: JsonObject) -> None:
        """Adds a move to the history. Undone moves are kept as a side branch, an "abandoned line"."""
        abandoned = self.add_entry(campaign, entry)
        if abandoned and len(abandoned.entries) > MOST_ABANDONED_WITHOUT_WARNING:
            moves = plural(len(abandoned.entries), "undone move")
            go_back = offer("go back to it", "redo", abandoned=True, line=abandoned.number)
            text = f"This leaves {moves} behind, kept as abandoned line {abandoned.number}."
            self.notices.append(message("warning", text, go_back))

    def describe_damaged_record(self) -> str:
        """Describes the first stored record that is damaged, or returns an empty string if none is."""
        return describe_damaged_record(self.session, self.check)

    def file_problems(self) -> list[str]:
        """Lists all that SQLite's own checks find wrong with the file."""
        sql = self.session.connection().exec_driver_sql
        found = [" ".join(verdict.split()) for verdict in sql("PRAGMA integrity_check").scalars()]
        for table, _, parent_table, _ in sql("PRAGMA foreign_key_check"):
            found.append(f"a row of {table} has lost its {parent_table}")
        return [problem for problem in dict.fromkeys(found) if problem != "ok"]
