"""Finds what is wrong with one stored campaign."""

from collections.abc import Iterator

from pydantic import ValidationError

from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.history_check import BrokenHistory, check_history
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow


def campaign_problems(store: Store, campaign: CampaignRow) -> Iterator[str]:
    """Yields each problem of a campaign's cards and history, in words."""
    try:
        kingdom = Kingdom.model_validate(store.kingdom(campaign))
    except ValidationError as error:
        yield from (f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
        return
    yield from invariants.problems(Game(store.catalogue, kingdom))
    entries = store.entries(campaign, states=True)
    if [entry["number"] for entry in entries] != list(range(1, len(entries) + 1)):
        yield "entries are missing from the history"
    try:
        abandoned = store.abandoned_lines_as_json(campaign)
        check_history(kingdom.as_json(), entries, campaign.position, abandoned, store.catalogue)
    except BrokenHistory as broken:
        yield str(broken)
