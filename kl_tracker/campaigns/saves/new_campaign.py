"""Stores a new campaign, and builds the results of commands that act on a whole campaign."""

from collections.abc import Iterable, Sequence

from kl_tracker.campaigns.history.entries import build_entry
from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.messages import message
from kl_tracker.offers import Offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Kingdom
from kl_tracker.store.records import WholeCampaign
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import plural


class CampaignResult(Result):
    """Reports a command that acts on a campaign as a whole."""

    name: str
    campaign_id: int


class Started(CampaignResult):
    """Reports a new campaign, with its score and printing."""

    total: int
    printing: str


def start(store: Store, name: str, kingdom: Kingdom, remarks: Sequence[str] = ()) -> Started:
    """Adds a campaign whose first entry, which cannot be undone, holds this kingdom."""
    game = Game(store.catalogue, kingdom)
    parts = [game.playing.name if game.playing else "between expansions"]
    if game.playing is game.voyage:
        parts.append(f"printing {kingdom.progress.printing}")
    if cards := len(game.faces(*OWNED)):
        parts.append(plural(cards, "card"))
    summary = ", ".join(parts)
    first_entry = build_entry("new", [f"Started: {summary}."], None, kingdom)
    campaign = store.create(name, WholeCampaign(kingdom.as_json(), [first_entry], 1))
    return started_result(store, campaign, game, f"Started {name}: {summary}.", remarks)


def started_result(
    store: Store, campaign: CampaignRow, game: Game, text: str, remarks: Iterable[str] = ()
) -> Started:
    result = campaign_result(store, campaign, text)
    result["lines"] += [message("warning", remark) for remark in remarks]
    return {**result, "total": fame.total(game), "printing": game.progress.printing}


def campaign_result(store: Store, campaign: CampaignRow, text: str, *offers: Offer) -> CampaignResult:
    result = result_of(message("did", text, *offers), *store.notices)
    return {**result, "name": campaign.name, "campaign_id": campaign.id}
