"""Starts, lists, switches, renames and deletes campaigns, and reads and changes the settings.

A campaign's "score path" is the row of numbers that the player writes on the game's box: the score after the
base game and after each expansion, and the fame of the cards that each purge removed.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.campaigns.saves.campaign_names import check_new_name, find_campaign, free_name
from kl_tracker.campaigns.saves.new_campaign import (
    CampaignResult,
    Started,
    campaign_result,
    start,
    started_result,
)
from kl_tracker.campaigns.tracker import SPOILERS, Tracker
from kl_tracker.cards.catalogue import LATEST_PRINTING, read_base_printing, read_printing
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.messages import Message, message
from kl_tracker.offers import offer
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import describe_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.text import fold, quoted, suggestion, yes_or_no


class PathScore(TypedDict):
    """Holds one score of a campaign's score path."""

    label: str
    fame: int | None


class CampaignLine(TypedDict):
    """Describes a campaign in the list. `scores` are those of its score path, without the purges."""

    id: int
    name: str
    current: bool
    deleted: bool
    printing: str
    standing: str
    total: int
    scores: list[PathScore]


class Comparison(TypedDict):
    """Compares the current campaign with another, at the last `point` where both have a score."""

    other: str
    point: int
    label: str
    fame: int
    other_fame: int


class Campaigns(TypedDict):
    """Lists all campaigns, and compares the current one with each of the others."""

    campaigns: list[CampaignLine]
    comparisons: list[Comparison]


class Settings(Result):
    """Reports the settings and the data folder."""

    spoilers: bool
    home: str


def new(
    tracker: Tracker,
    name: str,
    printing: str | None = None,
    table: Path | None = None,
    *,
    base: bool = False,
    base_printing: str | None = None,
    expansion: str | None = None,
    round: int = 0,
    answers: Answers | None = None,
) -> Started:
    """Starts a campaign.

    With an `expansion` it starts before that one's opening, or in its `round`; an empty string means
    between expansions. `table` is a file of cards to start with, and `answers` answer its questions.
    """
    voyage_printing = read_printing(printing) if printing is not None else None
    home_printing = read_base_printing(base_printing) if base_printing is not None else None
    if expansion is not None and base:
        raise Malformed("A campaign starts with the base game or with an expansion. Choose one.")
    if round and not expansion:
        raise Malformed("A round goes with an expansion. Name one, or leave the round out.")
    with tracker.database.transaction(write=True) as store:
        name = check_new_name(store, name)
        import_summary: list[Message] = []
        if table is None:
            empty = empty_kingdom(voyage_printing or LATEST_PRINTING, base=base, base_printing=home_printing)
            play = Play(store.catalogue, empty)
            if voyage_printing:
                play.set_printing(play.voyage.set, voyage_printing)
            if expansion is not None:
                start_with(play, expansion, round)
            kingdom = play.kingdom
        else:
            from kl_tracker.campaigns.importers.any_format import read_file  # it loads YAML

            options = ImportOptions(voyage_printing, base, home_printing, expansion, round)
            imported = read_file(table, store.catalogue, options, answers)
            kingdom, import_summary = imported.kingdom, imported.lines
        if answers:
            answers.refuse_leftovers()
        result = start(store, name, kingdom)
        result["lines"] += import_summary
        return result


def copy(tracker: Tracker, name: str) -> Started:
    """Copies the current campaign with all its history, and switches to it. An empty name is made up."""
    with tracker.open_campaign(write=True) as opened:
        store, original = opened.store, opened.campaign
        name = check_new_name(store, name) if name else free_name(store, original.name)
        duplicate = store.create(name, store.whole_campaign(original))
        store.copy_answers(original, duplicate)
        text = f"Copied {original.name} as {name}. Now playing {name}."
        result = started_result(store, duplicate, opened.game, text)
        result["lines"][0]["next"].append(offer("go back", "switch", name=original.name))
        return result


def suggest_copy_name(tracker: Tracker) -> str:
    """Suggests a name for a copy of the current campaign."""
    with tracker.open_campaign() as opened:
        return free_name(opened.store, opened.campaign.name)


def campaigns(tracker: Tracker) -> Campaigns:
    with tracker.database.transaction() as store:
        current = store.current()
        listed: list[CampaignLine] = []
        for row in store.campaigns():
            game = tracker.game(store, tracker.kingdom(store, row))
            listed.append(
                {
                    "id": row.id,
                    "name": row.name,
                    "current": row is current,
                    "deleted": row.deleted,
                    "printing": game.progress.printing,
                    "standing": describe_progress(game),
                    "total": fame.total(game),
                    "scores": _scores(game),
                }
            )
        return {"campaigns": listed, "comparisons": list(_comparisons(listed))}


def _scores(game: Game) -> list[PathScore]:
    """Lists a campaign's scores. If the first is an expansion's, a blank one stands for the base game."""
    written = [entry for entry in game.progress.path if entry.kind == "score"]
    scores: list[PathScore] = [{"label": entry.label, "fame": entry.fame} for entry in written]
    if written and written[0].key not in ("", game.base_game.id):
        scores.insert(0, {"label": game.base_game.name, "fame": None})
    return scores


def _comparisons(listed: Sequence[CampaignLine]) -> Iterator[Comparison]:
    current_scores = next((line["scores"] for line in listed if line["current"]), [])
    for other in listed:
        if other["current"] or other["deleted"]:
            continue
        pairs = list(enumerate(zip(current_scores, other["scores"], strict=False), 1))
        for point, (ours, theirs) in reversed(pairs):
            if ours["fame"] is not None and theirs["fame"] is not None:
                yield {
                    "other": other["name"],
                    "point": point,
                    "label": ours["label"],
                    "fame": ours["fame"],
                    "other_fame": theirs["fame"],
                }
                break


def switch(tracker: Tracker, name: str) -> CampaignResult:
    with tracker.database.transaction(write=True) as store:
        campaign = find_campaign(store, name)
        store.make_current(campaign)
        return campaign_result(store, campaign, f"Now playing {campaign.name}.")


def rename(tracker: Tracker, name: str, old: str | None = None) -> CampaignResult:
    with tracker.database.transaction(write=True) as store:
        campaign = store.current() if old is None else find_campaign(store, old)
        if not campaign:
            raise Illegal("No campaign is current. Give the old name and the new one.")
        old_name = campaign.name
        campaign.name = check_new_name(store, name, renamed=campaign)
        return campaign_result(store, campaign, f"Renamed {old_name} to {campaign.name}.")


def delete(tracker: Tracker, name: str) -> CampaignResult:
    """Marks a campaign as deleted. Its data is never erased."""
    with tracker.database.transaction(write=True) as store:
        campaign = find_campaign(store, name)
        store.back_up("before-delete")
        bring_back = offer("bring it back", "undelete", name=campaign.name)
        if any(row.deleted and fold(row.name) == fold(campaign.name) for row in store.campaigns()):
            bring_back["args"]["id"] = campaign.id
        campaign.deleted = True
        return campaign_result(store, campaign, f"Deleted {campaign.name}.", bring_back)


def undelete(tracker: Tracker, name: str = "", campaign_id: int | None = None) -> CampaignResult:
    """Brings back the deleted campaign with that id, or else the newest of that name."""
    with tracker.database.transaction(write=True) as store:
        if campaign_id is None:
            campaign = find_campaign(store, name, deleted=True)
        elif found := [row for row in store.campaigns() if row.deleted and row.id == campaign_id]:
            campaign = found[0]
        else:
            raise Malformed(
                f"No deleted campaign has the id {campaign_id}.", offer("see your campaigns", "campaigns")
            )
        campaign.name, campaign.deleted = free_name(store, campaign.name), False
        store.make_current(campaign)
        return campaign_result(
            store, campaign, f"Brought back {campaign.name}, and made it the current campaign."
        )


def configure(tracker: Tracker, key: str | None = None, value: str | None = None) -> Settings:
    """Reports the settings, after changing one if a `value` is given."""
    if key is not None and fold(key) != SPOILERS:
        raise Malformed(f"There is no setting {quoted(key)}.{suggestion(key, [SPOILERS])}")
    with tracker.database.transaction(write=value is not None) as store:
        if value is not None:
            store.set_setting(SPOILERS, "on" if yes_or_no(value, "the setting") else "off")
        state = store.setting(SPOILERS) or "off"
    lines = message("read", f"Spoilers are {state}."), message("read", f"Your data is in {tracker.home}.")
    return {**result_of(*lines, *store.notices), "spoilers": state == "on", "home": str(tracker.home)}
