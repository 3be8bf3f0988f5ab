"""Checks the database, the backups and the card files, and repairs nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.campaigns.saves.backups import last_good
from kl_tracker.campaigns.saves.problems import campaign_problems
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.errors import Malformed, Refused
from kl_tracker.messages import message
from kl_tracker.offers import Offer
from kl_tracker.paths import bundled
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.history_check import check_history
from kl_tracker.store import backups, restoring
from kl_tracker.store.faults import explained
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


def check_data(tracker: Tracker, folder: Path | None = None) -> DataCheck:
    if folder and not (folder / "keywords.yaml").is_file():
        raise Malformed(
            f"{folder} is not a copy of data/: it has no keywords.yaml. Your own sets are always checked."
        )
    catalogue = load_catalogue(folder or bundled("data"), tracker.database.own_sets)
    sets, cards = len(catalogue.sets), len(catalogue.cards)
    stages = sum(len(card.stages) for card in catalogue.cards.values())
    sound = message("did", f"The card files are sound: {sets} sets, {cards} cards, {stages} stages.")
    return {**result_of(sound), "sets": sets, "cards": cards, "stages": stages}


def doctor(tracker: Tracker) -> Findings:
    """Lists every problem that can be found, not only the first."""
    problems: list[str] = []
    remarks: list[str] = []
    of_card_files: list[str] = []
    campaigns = 0
    try:
        with tracker.database.transaction() as store:
            problems += _caught(
                lambda: [f"The file: {problem}" for problem in store.file_problems()], tracker
            )
            problems += _caught(lambda: _stored_card_problems(store), tracker)
            of_card_files += store.catalogue.problems
            for campaign in store.campaigns():
                campaigns += 1
                found = _caught(lambda row=campaign: list(campaign_problems(store, row)), tracker)
                problems += [f"{campaign.name}: {problem}" for problem in found]
                if not problems:
                    game = tracker.game(store, tracker.kingdom(store, campaign))
                    remarks += [f"{campaign.name}: {remark}" for remark in invariants.warnings(game)]
            if not problems and (fault := store.record_fault()):
                problems.append(f"In the database, {fault}.")
    except BadData as error:
        of_card_files += error.problems
    except Refused as error:
        problems.append(str(error))
    cures = [last_good(tracker)] if problems else []
    with explained(tracker.home):
        kept = backups.listed(tracker.home)
    for backup in kept:
        if not backup.whole:
            remarks.append(f"The backup {backup.name} was made of a damaged database.")
        elif fault := restoring.fault_of(backup, check_history):
            problems.append(f"The backup {backup.path.name} is damaged: {fault}.")
    checked = f"the database, {plural(campaigns, 'campaign')} and {plural(len(kept), 'backup')}"
    unique = list(dict.fromkeys([*problems, *of_card_files]))
    return {
        "problems": unique,
        "remarks": remarks,
        "next": cures,
        "checked": checked,
        "home": str(tracker.home),
    }


def _stored_card_problems(store: Store) -> list[str]:
    return [
        f"The card {key} is stored as {card.id}."
        for key, card in store.catalogue.cards.items()
        if key != card.id
    ]


def _caught(check: Callable[..., list[str]], tracker: Tracker) -> list[str]:
    try:
        with explained(tracker.home):
            return check()
    except Refused as error:
        return [str(error)]
