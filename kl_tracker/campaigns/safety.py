"""Backups, restoring one, and the checks of `kl doctor` and `kl data check`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypedDict

from pydantic import ValidationError

from kl_tracker.campaigns import managing
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.results import Told, Written, said, telling
from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.errors import Malformed, Refused
from kl_tracker.paths import bundled
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import explained
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import plural, shown


class BackupLine(TypedDict):
    """`campaigns` is None for a backup that cannot be read."""

    number: int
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
    problems: list[str]
    checked: str
    home: str


def back_up(desk: Desk) -> Written:
    with desk.database.transaction(write=True) as shelf:
        path = shelf.back_up("by-hand").path
    return {**telling(said("did", f"Saved a backup as {path}.")), "file": str(path)}


def listed_backups(desk: Desk) -> Backups:
    """Needs no sound database."""
    with explained(desk.home):
        listed: list[BackupLine] = [
            {
                "number": number,
                "at": backup.at.isoformat(timespec="seconds"),
                "reason": backup.reason.replace("-", " "),
                "file": backup.path.name,
                "campaigns": restoring.campaign_names(backup),
            }
            for number, backup in enumerate(backups.listed(desk.home), 1)
        ]
    return {"backups": listed, "folder": str(backups.folder(desk.home))}


def restore(desk: Desk, which: str) -> Restored:
    backup = _chosen(desk, which)
    saved = restoring.restore(desk.database.path, backup)
    lines = [said("did", f"Restored the backup of {_made(backup)}, with all its campaigns.")]
    if saved:
        lines.append(said("read", f"What was there before is kept as {saved}."))
    return {**telling(*lines), "saved": str(saved) if saved else None}


def restore_campaign(desk: Desk, which: str, name: str) -> managing.Named:
    """Adds one campaign as it was in a backup, with its history. Nothing is replaced."""
    backup = _chosen(desk, which)
    with restoring.opened(backup) as earlier:
        row = managing.find(earlier, name, where=" in that backup")
        kingdom, entries = earlier.kingdom(row), earlier.entries(row, states=True)
    with desk.database.transaction(write=True) as shelf:
        title = managing.free_name(shelf, row.name)
        shelf.back_up("before-import")
        shelf.create(title, kingdom, entries, row.position)
    did = f"Added {row.name} as it was on {_made(backup)}, and made it the current campaign: {title}."
    return managing.named(title, did)


def _chosen(desk: Desk, which: str) -> backups.Backup:
    with explained(desk.home):
        for number, backup in enumerate(backups.listed(desk.home), 1):
            if Path(which).name in (str(number), backup.path.name):
                return backup
    raise Malformed(f"There is no backup {shown(which)}. kl restore lists them.")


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
    campaigns = 0
    try:
        with desk.database.transaction() as shelf:
            problems += _caught(lambda: [f"The file: {problem}" for problem in shelf.file_problems()], desk)
            for campaign in shelf.campaigns():
                campaigns += 1
                found = _caught(lambda row=campaign: list(_campaign_problems(shelf, row)), desk)
                problems += [f"{campaign.name}: {problem}" for problem in found]
    except BadData as error:
        problems += error.problems
    except Refused as error:
        problems.append(str(error))
    kept = listed_backups(desk)["backups"]
    problems += [f"The backup {backup['file']} is damaged." for backup in kept if backup["campaigns"] is None]
    checked = f"the database, {plural(campaigns, 'campaign')} and {plural(len(kept), 'backup')}"
    return {"problems": list(dict.fromkeys(problems)), "checked": checked, "home": str(desk.home)}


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
