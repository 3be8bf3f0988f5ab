"""Makes, lists and restores backups."""

from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.results import FileResult, Result, result_of
from kl_tracker.campaigns.saves import campaign_list, new_campaign
from kl_tracker.campaigns.saves.problems import campaign_problems
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Ambiguous, Malformed, StorageFault
from kl_tracker.messages import message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.state.history_check import check_history
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import BACKUPS, DOCTOR, Damaged, explained
from kl_tracker.text import fold, listing, shown


class BackupLine(TypedDict):
    """Describes a backup in the list. Its `name` is stable, while its `number` is just its position.

    `campaigns` is None if it cannot be opened. One that is not `whole` has a damaged record.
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
        made = backups.make(store.path, "by-hand", store.check)
    if made.fault:
        raise StorageFault(
            f"The database is damaged: {made.fault}. So this backup cannot be read back in full. It is kept "
            "apart, and has pushed out no earlier one.",
            DOCTOR,
            last_good(tracker),
        )
    did = message("did", f"Saved the backup {made.name}.")
    return {**result_of(did, *store.notices), "file": str(made.path)}


def listed_backups(tracker: Tracker) -> Backups:
    """Lists the backups, even if the database is damaged."""
    with explained(tracker.home):
        kept = backups.listed(tracker.home)
        backups.note_listing(tracker.home, kept)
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
            for number, backup in enumerate(kept, 1)
        ]
    return {"backups": listed, "folder": str(backups.folder(tracker.home))}


def restore(tracker: Tracker, which: str) -> Restored:
    """Replaces the whole database with a backup, named by its number, short name or file name."""
    backup = _chosen(tracker, which)
    if which.strip().isdecimal() and (fault := restoring.fault_of(backup, check_history)):
        anyway = offer("restore it all the same", "restore", backup=backup.name)
        offers = [anyway] if restoring.campaign_names(backup) is not None else []
        raise StorageFault(f"That backup is damaged: {fault}.", last_good(tracker), *offers)
    saved = restoring.restore(tracker.database.path, backup, check_history)
    tracker.database.forget_cards()
    lines = [message("did", f"Restored the backup of {_made(backup)}, with all its campaigns.")]
    if before := next((one for one in backups.listed(tracker.home) if one.path == saved), None):
        back = offer("go back to that", "restore", backup=before.name)
        lines.append(message("read", f"What was there before is kept as the backup {before.name}.", back))
    elif saved:
        lines.append(message("read", f"The damaged database is kept as {saved.name}."))
    if fault := restoring.fault_of(backup, check_history):
        lines.append(message("warning", f"This backup is damaged too: {fault}.", BACKUPS))
    return {**result_of(*lines), "saved": str(saved) if saved else None}


def restore_campaign(tracker: Tracker, which: str, name: str) -> new_campaign.CampaignResult:
    """Adds one campaign as it was in a backup, with its history. Nothing is replaced."""
    backup = _chosen(tracker, which)
    try:
        with restoring.opened(backup, check_history) as earlier:
            row = campaign_list.find(earlier, name, where=" in that backup")
            whole = earlier.whole(row)
            problem = next(campaign_problems(earlier, row), "")
    except Damaged as error:
        problem = error.how
    if problem:
        raise StorageFault(
            f"That backup's copy of {shown(name)} is damaged ({problem}). Pick another.", BACKUPS
        )
    with tracker.database.transaction(write=True, daily_backup=False) as store:
        title = campaign_list.free_name(store, row.name)
        store.back_up(backups.BEFORE_RESTORE, spare=backup)
        did = f"Added {row.name} as it was on {_made(backup)}, and made it the current campaign: {title}."
        return new_campaign.about(store, store.create(title, whole), did)


def _chosen(tracker: Tracker, which: str) -> backups.Backup:
    wanted = Path(which).name.strip()
    with explained(tracker.home):
        found = [backup for number, backup in backups.numbered(tracker.home).items() if wanted == str(number)]
        found += [
            one for one in backups.listed(tracker.home) if wanted == one.path.name or fold(wanted) == one.name
        ]
    if len(found) > 1:
        raise Ambiguous(
            f"{shown(which)} could be {listing((one.path.name for one in found), 'or')}. Give one."
        )
    if not found:
        raise Malformed(f"There is no backup {shown(which)}.", BACKUPS)
    return found[0]


def last_good(tracker: Tracker) -> Offer:
    """Returns an offer to restore the newest undamaged backup, or else to list the backups."""
    for backup in backups.listed(tracker.home):
        if backup.whole and not restoring.fault_of(backup, check_history):
            return offer(
                f"go back to the last good backup, of {_made(backup)}", "restore", backup=backup.name
            )
    return BACKUPS


def _made(backup: backups.Backup) -> str:
    return f"{backup.at.astimezone():%Y-%m-%d %H:%M}"
