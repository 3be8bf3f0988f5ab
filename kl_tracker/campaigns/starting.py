"""Putting a new campaign on the shelf, and the result that names a campaign."""

from collections.abc import Iterable, Sequence

from kl_tracker.campaigns.acting import entry
from kl_tracker.campaigns.desk import notices
from kl_tracker.campaigns.results import Told, said, telling
from kl_tracker.offers import Offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Change, Kingdom
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import plural


class Named(Told):
    name: str
    campaign_id: int


class Started(Named):
    total: int
    printing: str


def start(shelf: Shelf, name: str, kingdom: Kingdom, remarks: Sequence[str] = ()) -> Started:
    """The first history entry holds the whole starting state, and cannot be undone."""
    game = Game(shelf.catalogue, kingdom)
    parts = [game.playing.name if game.playing else "between expansions"]
    if game.playing is game.voyage:
        parts.append(f"printing {kingdom.progress.printing}")
    if cards := len(game.faces(*OWNED)):
        parts.append(plural(cards, "card"))
    what, whole = ", ".join(parts), Change(progress=kingdom.progress, cards=dict(kingdom.cards))
    campaign = shelf.create(name, kingdom.plain(), [entry("new", [f"Started: {what}."], Change(), whole)], 1)
    return started(shelf, campaign, game, f"Started {name}: {what}.", remarks)


def started(
    shelf: Shelf, campaign: CampaignRow, game: Game, did: str, remarks: Iterable[str] = ()
) -> Started:
    result = about(shelf, campaign, did)
    result["lines"] += [said("warning", remark) for remark in remarks]
    return {**result, "total": fame.total(game), "printing": game.progress.printing}


def about(shelf: Shelf, campaign: CampaignRow, did: str, *offers: Offer) -> Named:
    told = telling(said("did", did, *offers), *notices(shelf))
    return {**told, "name": campaign.name, "campaign_id": campaign.id}
