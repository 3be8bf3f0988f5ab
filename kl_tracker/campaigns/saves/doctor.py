"""Checks the database, the backups and the card files, and repairs nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.campaigns.saves.backups import offer_last_good_backup
from kl_tracker.campaigns.saves.problems import campaign_problems
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.errors import Malformed, Refused
from kl_tracker.messages import message
from kl_tracker.offers import Offer
from kl_tracker.paths import bundled_folder
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.history_check import check_history
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import translate_storage_errors
from kl_tracker.store.store import Store
from kl_tracker.text import plural


class DataCheck(Result):
    """Reports how many sets, cards and stages passed the check of the card files."""

    sets: int
    cards: int
    stages: int


class Findings(TypedDict):
    """Holds what `doctor` found. `remarks` describe things that are odd but harmless."""

    problems: list[str]
    remarks: list[str]
    next: list[Offer]
    checked: str
    home: str


@dataclass
class _Report:
    """Collects the findings, and counts the campaigns and backups that have been checked."""

    problems: list[str] = field(default_factory=list)
    card_file_problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    campaigns: int = 0
    backups: int = 0


def check_data(tracker: Tracker, folder: Path | None = None) -> DataCheck:
    """Checks the bundled card files, or the copy of them in `folder`, and the player's own sets."""
    if folder and not (folder / "keywords.yaml").is_file():
        raise Malformed(
            f"{folder} is not a copy of data/: it has no keywords.yaml. Your own sets are always checked."
        )
    catalogue = load_catalogue(folder or bundled_folder("data"), tracker.database.own_sets)
    sets, cards = len(catalogue.sets), len(catalogue.cards)
    stages = sum(len(card.stages) for card in catalogue.cards.values())
    sound = message("did", f"The card files are sound: {sets} sets, {cards} cards, {stages} stages.")
    return {**result_of(sound), "sets": sets, "cards": cards, "stages": stages}


def doctor(tracker: Tracker) -> Findings:
    """Lists every problem that can be found, not only the first."""
    report = _Report()
    try:
        with tracker.database.transaction() as store:
            _check_database(tracker, store, report)
    except BadData as error:
        report.card_file_problems += error.problems
    except Refused as error:
        report.problems.append(str(error))
    offers = [offer_last_good_backup(tracker)] if report.problems else []
    _check_backups(tracker, report)
    return {
        "problems": list(dict.fromkeys([*report.problems, *report.card_file_problems])),
        "remarks": report.remarks,
        "next": offers,
        "checked": f"the database, {plural(report.campaigns, 'campaign')} "
        f"and {plural(report.backups, 'backup')}",
        "home": str(tracker.home),
    }


def _check_database(tracker: Tracker, store: Store, report: _Report) -> None:
    report.problems += _run_check(tracker, _file_problems, store)
    report.problems += _run_check(tracker, _stored_card_problems, store)
    report.card_file_problems += store.catalogue.problems
    for campaign in store.campaigns():
        report.campaigns += 1
        found = _run_check(tracker, campaign_problems, store, campaign)
        report.problems += [f"{campaign.name}: {problem}" for problem in found]
        if not report.problems:
            game = tracker.game(store, tracker.kingdom(store, campaign))
            report.remarks += [f"{campaign.name}: {remark}" for remark in invariants.warnings(game)]
    if not report.problems and (fault := store.describe_damaged_record()):
        report.problems.append(f"In the database, {fault}.")


def _check_backups(tracker: Tracker, report: _Report) -> None:
    with translate_storage_errors(tracker.home):
        on_disk = backups.list_backups(tracker.home)
    for backup in on_disk:
        report.backups += 1
        if not backup.whole:
            report.remarks.append(f"The backup {backup.name} was made of a damaged database.")
        elif fault := restoring.describe_damage(backup, check_history):
            report.problems.append(f"The backup {backup.path.name} is damaged: {fault}.")


def _file_problems(store: Store) -> list[str]:
    return [f"The file: {problem}" for problem in store.file_problems()]


def _stored_card_problems(store: Store) -> list[str]:
    cards = store.catalogue.cards
    return [f"The card {key} is stored as {card.id}." for key, card in cards.items() if key != card.id]


def _run_check(tracker: Tracker, check: Callable[..., Iterable[str]], *args: object) -> list[str]:
    """Returns the problems that a check finds. If the check itself fails, that failure is the problem."""
    try:
        with translate_storage_errors(tracker.home):
            return list(check(*args))
    except Refused as error:
        return [str(error)]
