"""Provides what a use case needs within one transaction: records, cards, settings and backups."""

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
from kl_tracker.store.soundness import CampaignCheck, first_fault
from kl_tracker.store.tables import CampaignRow, write_setting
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
        self.path, self.catalogue, self.check = path, catalogue, check
        self._settings = settings
        self.pinned: int | None = None  # the id of a campaign that overrides the setting for the current one
        self.last_current_id: int | None = None  # the campaign last used as current in this transaction
        self.notices: list[Message] = []

    def back_up(self, reason: str, spare: backups.Backup | None = None) -> backups.Backup | None:
        """Makes a precautionary backup. If that fails, as on a full disk, it only adds a warning.

        Call it before this transaction writes anything.
        """
        try:
            with translate_storage_errors(self.home):
                made = backups.make(self.path, reason, self.check, spare)
        except Damaged:
            raise
        except StorageFault as fault:  # its own text says that nothing was saved, which is not so here
            folder, cause = backups.folder(self.home), system_message(fault.__cause__)
            self.notices.append(message("warning", f"No backup could be made in {folder}: {cause}."))
            return None
        if made.fault:
            text = f"The database is damaged: {made.fault}. Your earlier backups are kept."
            self.notices.append(message("warning", text, DOCTOR_OFFER, BACKUPS_OFFER))
        return made

    def setting(self, key: str) -> str | None:
        return self._settings.get(key)

    def set_setting(self, key: str, value: str) -> None:
        write_setting(self.session, key, value)
        self._settings[key] = value

    def current(self) -> CampaignRow | None:
        """Returns the current campaign, or None if there is none or it is deleted."""
        with report_unreadable_records(self.home):
            wanted = int(self.setting(_CURRENT_CAMPAIGN) or 0) if self.pinned is None else self.pinned
            row = self.session.get(CampaignRow, wanted) if 0 < wanted < 2**63 else None
        if not row or row.deleted:
            return None
        self.last_current_id = row.id
        return row

    def make_current(self, campaign: CampaignRow) -> None:
        self.set_setting(_CURRENT_CAMPAIGN, str(campaign.id))
        self.pinned = self.last_current_id = campaign.id

    def create(self, name: str, whole: WholeCampaign) -> CampaignRow:
        """Adds a campaign, and makes it the current one."""
        self.make_current(campaign := self.add(name, whole))
        return campaign

    def record(self, campaign: CampaignRow, entry: JsonObject) -> None:
        """Records a move, and adds a warning if that abandons more than a few undone moves."""
        if (line := self.add_entry(campaign, entry)) and len(line.entries) > MOST_ABANDONED_WITHOUT_WARNING:
            moves = plural(len(line.entries), "undone move")
            back = offer("go back to it", "redo", abandoned=True, line=line.number)
            text = f"This leaves {moves} behind, kept as abandoned line {line.number}."
            self.notices.append(message("warning", text, back))

    def record_fault(self) -> str:
        """Returns why a backup made now could not be read back in full, or an empty string if it could."""
        return first_fault(self.session, self.check)

    def file_problems(self) -> list[str]:
        """Lists all that SQLite's own checks find wrong with the file."""
        run = self.session.connection().exec_driver_sql
        found = [" ".join(line.split()) for line in run("PRAGMA integrity_check").scalars()]
        found += [f"a row of {row[0]} has lost its {row[2]}" for row in run("PRAGMA foreign_key_check")]
        return [problem for problem in dict.fromkeys(found) if problem != "ok"]
