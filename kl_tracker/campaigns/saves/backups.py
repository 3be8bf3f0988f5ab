"""Makes, lists and restores backups."""

from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.results import FileResult, Result, result_of
from kl_tracker.campaigns.saves import campaign_names, new_campaign
from kl_tracker.campaigns.saves.problems import campaign_problems
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Ambiguous, Malformed, StorageFault
from kl_tracker.messages import message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.state.history_check import check_history
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import BACKUPS_OFFER, DOCTOR_OFFER, Damaged, translate_storage_errors
from kl_tracker.text import fold, list_words, quoted


class BackupLine(TypedDict):
    """Describes a backup in the list. Its `name` is stable, while its `number` is just its position.

    `campaigns` is None if it cannot be opened. `whole` is False if it has a damaged record.
    """

    number: int
    name: str
    whole: bool
    at: str
    reason: str
    file: str
    campaigns: list[str] | None


class Backups(TypedDict):
    """Lists the backups and the folder that holds them."""

    backups: list[BackupLine]
    folder: str


class Restored(Result):
    """Reports a restore. `saved` is the path where the previous database is kept."""

    saved: str | None


def back_up(tracker: Tracker) -> FileResult:
    with tracker.database.transaction(write=True) as store:
        backup = backups.make(store.path, "by-hand", store.check)
    if backup.fault:
        raise StorageFault(
            f"The database is damaged: {backup.fault}. So this backup cannot be read back in full. "
            "It is kept apart, and has pushed out no earlier one.",
            DOCTOR_OFFER,
            offer_last_good_backup(tracker),
        )
    saved = message("did", f"Saved the backup {backup.name}.")
    return {**result_of(saved, *store.notices), "file": str(backup.path)}


def list_backups(tracker: Tracker) -> Backups:
    """Lists the backups, even if the database is damaged."""
    with translate_storage_errors(tracker.home):
        on_disk = backups.list_backups(tracker.home)
        backups.save_listing_order(tracker.home, on_disk)
        listed: list[BackupLine] = [
            {
                "number": number,
                "name": backup.name,
                "whole": backup.whole,
                "at": backup.at.isoformat(timespec="seconds"),
                "reason": backup.reason.replace("-", " "),
                "file": backup.path.name,
                "campaigns": restoring.campaign_names(backup),
            }
            for number, backup in enumerate(on_disk, 1)
        ]
    return {"backups": listed, "folder": str(backups.folder(tracker.home))}


def restore(tracker: Tracker, which: str) -> Restored:
    """Replaces the whole database with a backup, named by its number, short name or file name."""
    backup = _find_backup(tracker, which)
    # Only its name restores a damaged backup, as in the offer below; its number is refused.
    if which.strip().isdecimal() and (fault := restoring.describe_damage(backup, check_history)):
        anyway = offer("restore it all the same", "restore", backup=backup.name)
        offers = [anyway] if restoring.campaign_names(backup) is not None else []
        raise StorageFault(f"That backup is damaged: {fault}.", offer_last_good_backup(tracker), *offers)
    saved = restoring.restore(tracker.database.path, backup, check_history)
    tracker.database.forget_cards()
    lines = [message("did", f"Restored the backup of {_local_time(backup)}, with all its campaigns.")]
    if before := next((other for other in backups.list_backups(tracker.home) if other.path == saved), None):
        go_back = offer("go back to that", "restore", backup=before.name)
        lines.append(message("read", f"What was there before is kept as the backup {before.name}.", go_back))
    elif saved:
        lines.append(message("read", f"The damaged database is kept as {saved.name}."))
    if fault := restoring.describe_damage(backup, check_history):
        lines.append(message("warning", f"This backup is damaged too: {fault}.", BACKUPS_OFFER))
    return {**result_of(*lines), "saved": str(saved) if saved else None}


def restore_campaign(tracker: Tracker, which: str, name: str) -> new_campaign.CampaignResult:
    """Adds one campaign as it was in a backup, with its history. Nothing is replaced."""
    backup = _find_backup(tracker, which)
    try:
        with restoring.open_backup(backup, check_history) as old_store:
            row = campaign_names.find_campaign(old_store, name, where=" in that backup")
            whole = old_store.whole_campaign(row)
            problem = next(campaign_problems(old_store, row), "")
    except Damaged as error:
        problem = error.how
    if problem:
        raise StorageFault(
            f"That backup's copy of {quoted(name)} is damaged ({problem}). Pick another.", BACKUPS_OFFER
        )
    with tracker.database.transaction(write=True, daily_backup=False) as store:
        new_name = campaign_names.free_name(store, row.name)
        store.back_up(backups.BEFORE_RESTORE, keep=backup)
        made_at = _local_time(backup)
        text = f"Added {row.name} as it was on {made_at}, and made it the current campaign: {new_name}."
        return new_campaign.campaign_result(store, store.create(new_name, whole), text)


def _find_backup(tracker: Tracker, which: str) -> backups.Backup:
    wanted = Path(which).name.strip()
    with translate_storage_errors(tracker.home):
        by_number = backups.backups_by_number(tracker.home)
        found = [backup for number, backup in by_number.items() if wanted == str(number)]
        found += [
            backup
            for backup in backups.list_backups(tracker.home)
            if wanted == backup.path.name or fold(wanted) == backup.name
        ]
    if len(found) > 1:
        file_names = list_words((backup.path.name for backup in found), "or")
        raise Ambiguous(f"{quoted(which)} could be {file_names}. Give one.")
    if not found:
        raise Malformed(f"There is no backup {quoted(which)}.", BACKUPS_OFFER)
    return found[0]


def offer_last_good_backup(tracker: Tracker) -> Offer:
    """Returns an offer to restore the newest undamaged backup, or else to list the backups."""
    for backup in backups.list_backups(tracker.home):
        if backup.whole and not restoring.describe_damage(backup, check_history):
            return offer(
                f"go back to the last good backup, of {_local_time(backup)}", "restore", backup=backup.name
            )
    return BACKUPS_OFFER


def _local_time(backup: backups.Backup) -> str:
    return f"{backup.at.astimezone():%Y-%m-%d %H:%M}"
