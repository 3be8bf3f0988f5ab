"""Stores a new campaign, and builds the results of commands that act on a whole campaign."""

from collections.abc import Iterable, Sequence

from kl_tracker.campaigns.history.entries import entry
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
    what = ", ".join(parts)
    first = entry("new", [f"Started: {what}."], None, kingdom)
    campaign = store.create(name, WholeCampaign(kingdom.plain(), [first], 1))
    return started(store, campaign, game, f"Started {name}: {what}.", remarks)


def started(
    store: Store, campaign: CampaignRow, game: Game, did: str, remarks: Iterable[str] = ()
) -> Started:
    result = about(store, campaign, did)
    result["lines"] += [message("warning", remark) for remark in remarks]
    return {**result, "total": fame.total(game), "printing": game.progress.printing}


def about(store: Store, campaign: CampaignRow, did: str, *offers: Offer) -> CampaignResult:
    told = result_of(message("did", did, *offers), *store.notices)
    return {**told, "name": campaign.name, "campaign_id": campaign.id}
