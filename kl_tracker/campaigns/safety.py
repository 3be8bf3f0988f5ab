"""Backups, restoring one, and the checks of `kl doctor` and `kl data check`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypedDict

from pydantic import ValidationError

from kl_tracker.campaigns import managing, starting
from kl_tracker.campaigns.desk import Desk, notices
from kl_tracker.campaigns.results import Told, Written, said, telling
from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.errors import Ambiguous, Malformed, Refused, StorageFault
from kl_tracker.offers import Offer, offer
from kl_tracker.paths import bundled
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import BACKUPS, DOCTOR, Damaged, explained
from kl_tracker.store.shelf import Shelf, unnumbered
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import fold, listing, plural, shown


class BackupLine(TypedDict):
    """`campaigns` is None for a backup that cannot be opened; one that is not `whole` has a damaged record.

    Its `name` stays the same, while its `number` is only its place in this listing.
    """

    number: int
    name: str
    whole: bool
    at: str
    reason: str
    file: str
    campaigns: list[str] | None


class Backups(TypedDict):
    backups: list[BackupLine]
    folder: str


class Restored(Told):
    saved: str | None


class DataCheck(Told):
    sets: int
    cards: int
    stages: int


class Findings(TypedDict):
    """`remarks` are on what is odd but does no harm."""

    problems: list[str]
    remarks: list[str]
    next: list[Offer]
    checked: str
    home: str


def back_up(desk: Desk) -> Written:
    with desk.database.transaction(write=True) as shelf:
        made = backups.make(shelf.path, "by-hand", shelf.reader)
    if made.fault:
        raise StorageFault(
            f"The database is damaged: {made.fault}. So this backup cannot be read back in full. It is kept "
            "apart, and has pushed out no earlier one.",
            DOCTOR,
            _last_good(desk),
        )
    did = said("did", f"Saved the backup {made.name}.")
    return {**telling(did, *notices(shelf)), "file": str(made.path)}


def listed_backups(desk: Desk) -> Backups:
    """Needs no sound database."""
    with explained(desk.home):
        kept = backups.listed(desk.home)
        backups.note_listing(desk.home, kept)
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
    return {"backups": listed, "folder": str(backups.folder(desk.home))}


def restore(desk: Desk, which: str) -> Restored:
    backup = _chosen(desk, which)
    if which.strip().isdecimal() and (fault := restoring.fault_of(backup, Change.model_validate)):
        anyway = offer("restore it all the same", "restore", backup=backup.name)
        offers = [anyway] if restoring.campaign_names(backup) is not None else []
        raise StorageFault(f"That backup is damaged: {fault}.", _last_good(desk), *offers)
    saved = restoring.restore(desk.database.path, backup, Change.model_validate)
    desk.database.forget_cards()
    lines = [said("did", f"Restored the backup of {_made(backup)}, with all its campaigns.")]
    if before := next((one for one in backups.listed(desk.home) if one.path == saved), None):
        back = offer("go back to that", "restore", backup=before.name)
        lines.append(said("read", f"What was there before is kept as the backup {before.name}.", back))
    elif saved:
        lines.append(said("read", f"The damaged database is kept as {saved}."))
    if fault := restoring.fault_of(backup, Change.model_validate):
        lines.append(said("warning", f"This backup is damaged too: {fault}.", BACKUPS))
    return {**telling(*lines), "saved": str(saved) if saved else None}


def restore_campaign(desk: Desk, which: str, name: str) -> starting.Named:
    """Adds one campaign as it was in a backup, with its history. Nothing is replaced."""
    backup = _chosen(desk, which)
    try:
        with restoring.opened(backup) as earlier:
            row = managing.find(earlier, name, where=" in that backup")
            whole = earlier.whole(row)
            problem = next(_campaign_problems(earlier, row), "")
    except Damaged as error:
        problem = error.how
    if problem:
        raise StorageFault(
            f"That backup's copy of {shown(name)} is damaged ({problem}). Pick another.", BACKUPS
        )
    with desk.database.transaction(write=True, daily_backup=False) as shelf:
        title = managing.free_name(shelf, row.name)
        shelf.back_up(backups.BEFORE_RESTORE, spare=backup)
        did = f"Added {row.name} as it was on {_made(backup)}, and made it the current campaign: {title}."
        return starting.about(shelf, shelf.create(title, *whole), did)


def _chosen(desk: Desk, which: str) -> backups.Backup:
    wanted = Path(which).name.strip()
    with explained(desk.home):
        found = [backup for number, backup in backups.numbered(desk.home).items() if wanted == str(number)]
        found += [
            one for one in backups.listed(desk.home) if wanted == one.path.name or fold(wanted) == one.name
        ]
    if len(found) > 1:
        raise Ambiguous(
            f"{shown(which)} could be {listing((one.path.name for one in found), 'or')}. Give one."
        )
    if not found:
        raise Malformed(f"There is no backup {shown(which)}.", BACKUPS)
    return found[0]


def _last_good(desk: Desk) -> Offer:
    for backup in backups.listed(desk.home):
        if backup.whole and not restoring.fault_of(backup, Change.model_validate):
            return offer(
                f"go back to the last good backup, of {_made(backup)}", "restore", backup=backup.name
            )
    return BACKUPS


def _made(backup: backups.Backup) -> str:
    return f"{backup.at.astimezone():%Y-%m-%d %H:%M}"


def check_data(desk: Desk, folder: Path | None = None) -> DataCheck:
    if folder and not (folder / "keywords.yaml").is_file():
        raise Malformed(
            f"{folder} is not a copy of data/: it has no keywords.yaml. Your own sets are always checked."
        )
    catalogue = load_catalogue(folder or bundled("data"), desk.database.own_sets)
    sets, cards = len(catalogue.sets), len(catalogue.cards)
    stages = sum(len(card.stages) for card in catalogue.cards.values())
    sound = said("did", f"The card files are sound: {sets} sets, {cards} cards, {stages} stages.")
    return {**telling(sound), "sets": sets, "cards": cards, "stages": stages}


def doctor(desk: Desk) -> Findings:
    """Every problem that can be found, not only the first."""
    problems: list[str] = []
    remarks: list[str] = []
    of_card_files: list[str] = []
    campaigns = 0
    try:
        with desk.database.transaction() as shelf:
            problems += _caught(lambda: [f"The file: {problem}" for problem in shelf.file_problems()], desk)
            problems += _caught(lambda: _stored_card_problems(shelf), desk)
            of_card_files += shelf.catalogue.problems
            for campaign in shelf.campaigns():
                campaigns += 1
                found = _caught(lambda row=campaign: list(_campaign_problems(shelf, row)), desk)
                problems += [f"{campaign.name}: {problem}" for problem in found]
                if not problems:
                    game = desk.game(shelf, desk.kingdom(shelf, campaign))
                    remarks += [f"{campaign.name}: {remark}" for remark in invariants.warnings(game)]
            if not problems and (fault := shelf.record_fault()):
                problems.append(f"In the database, {fault}.")
    except BadData as error:
        of_card_files += error.problems
    except Refused as error:
        problems.append(str(error))
    cures = [_last_good(desk)] if problems else []
    with explained(desk.home):
        kept = backups.listed(desk.home)
    for backup in kept:
        if not backup.whole:
            remarks.append(f"The backup {backup.name} was made of a damaged database.")
        elif fault := restoring.fault_of(backup, Change.model_validate):
            problems.append(f"The backup {backup.path.name} is damaged: {fault}.")
    checked = f"the database, {plural(campaigns, 'campaign')} and {plural(len(kept), 'backup')}"
    unique = list(dict.fromkeys([*problems, *of_card_files]))
    return {"problems": unique, "remarks": remarks, "next": cures, "checked": checked, "home": str(desk.home)}


def _stored_card_problems(shelf: Shelf) -> list[str]:
    return [
        f"The card {key} is stored as {card.id}."
        for key, card in shelf.catalogue.cards.items()
        if key != card.id
    ]


def _caught(check: Callable[..., list[str]], desk: Desk) -> list[str]:
    try:
        with explained(desk.home):
            return check()
    except Refused as error:
        return [str(error)]


def _campaign_problems(shelf: Shelf, campaign: CampaignRow) -> Iterator[str]:
    try:
        kingdom = Kingdom.model_validate(shelf.kingdom(campaign))
    except ValidationError as error:
        yield from (f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
        return
    yield from invariants.problems(Game(shelf.catalogue, kingdom))
    entries = shelf.entries(campaign, states=True)
    if [entry["number"] for entry in entries] != list(range(1, len(entries) + 1)):
        yield "entries are missing from the history"
    try:
        steps = [
            (Change.model_validate(entry["before"]), Change.model_validate(entry["after"]))
            for entry in entries
        ]
    except ValidationError:
        yield "an entry of the history cannot be read"
        return
    yield from invariants.history_problems(shelf.catalogue, kingdom, steps, campaign.position)
    if lines := shelf.plain_lines(campaign):
        from kl_tracker.campaigns.files.export_file import Entry, Line, line_problems

        try:
            history = [Entry.model_validate(unnumbered(entry)) for entry in entries]
            yield from line_problems(shelf.catalogue, history, [Line.model_validate(line) for line in lines])
        except ValidationError:
            yield "an abandoned line cannot be read"
