"""Defines `Tracker`, through which every use case opens a transaction on the current campaign.

A campaign is one player's game over many sittings. Its `Kingdom` is the stored state, and a `Game` reads that
together with the card data. Cards are secret until they are discovered, so a `SpoilerFilter` comes with it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kl_tracker.cards.catalogue import LATEST_PRINTING, Catalogue
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Refused, Stale
from kl_tracker.messages import Message
from kl_tracker.offers import offer
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.history_check import check_history
from kl_tracker.rules.state.kingdom import CardState, Kingdom, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.catalogue import StoredCards
from kl_tracker.store.database import Database, Pin
from kl_tracker.store.faults import Damaged, report_unreadable_records
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow

SPOILERS = "spoilers"
_MAX_PINNED_TRACKERS = 16


class NoCampaign(Refused):
    """Signals that a command needs a current campaign, and there is none."""

    def __init__(self, why: str = "There is no campaign yet.") -> None:
        super().__init__(why, offer("start one", "new", name=""), offer("pick one", "switch", name=""))


class CampaignGone(NoCampaign):
    """Signals that the campaign to which a tracker is pinned no longer exists."""

    def __init__(self) -> None:
        super().__init__("The campaign that was open here has been deleted, or a restore has taken it away.")


@dataclass(frozen=True)
class OpenCampaign:
    """Holds the current campaign, for as long as the transaction lasts."""

    store: Store
    campaign: CampaignRow
    kingdom: Kingdom
    game: Game
    spoiler_filter: SpoilerFilter

    @property
    def etag(self) -> str:
        """Returns a token for this campaign's present state, which changes with every move."""
        return _etag(self.campaign)

    def require_etag(self, etag: str | None) -> None:
        """Refuses if an etag is given and the campaign has changed since it was issued."""
        if etag not in (None, self.etag):
            raise Stale(
                "The campaign has changed since this was shown, so this was not recorded. Look again first."
            )

    def notices(self) -> list[Message]:
        """Returns the store's warnings about this transaction, such as that a backup could not be made."""
        return list(self.store.notices)


class Tracker:
    """Gives access to all of one player's data. Every use case takes one as its first argument."""

    def __init__(self, home: Path) -> None:
        self.home, self.database = home, Database(home, check_history)
        self._cached_kingdom: tuple[str, Kingdom] | None = None  # with its campaign's revision
        self._cached_game: tuple[Catalogue, Game] | None = None
        self._pinned = lru_cache(_MAX_PINNED_TRACKERS)(lambda campaign_id: self._copy_with(Pin(campaign_id)))

    def pinned(self, campaign_id: int) -> "Tracker":
        """Returns a tracker whose current campaign is always that one, whatever is switched anywhere."""
        return self._pinned(campaign_id)

    def following(self) -> "Tracker":
        """Returns a tracker that stays with the current campaign, and ignores a switch made elsewhere."""
        return self._copy_with(Pin(None, follows=True))

    def _copy_with(self, pin: Pin) -> "Tracker":
        tracker = copy(self)
        tracker.database = self.database.pinned(pin)
        return tracker

    def campaign_id(self) -> int | None:
        with self.database.transaction() as store:
            campaign = store.current()
            return campaign.id if campaign else None

    def etag(self) -> str:
        """Returns the current etag without reading the kingdom, so it is cheap to ask for every second."""
        with self.database.transaction() as store:
            return _etag(_current_campaign(store))

    def kingdom(self, store: Store, campaign: CampaignRow) -> Kingdom:
        """Returns a campaign's kingdom, from the cache if its revision is unchanged."""
        revision, kingdom = self._cached_kingdom or (None, None)
        if kingdom is None or revision != campaign.revision:
            with report_unreadable_records(self.home):
                kingdom = Kingdom.model_validate(store.kingdom(campaign))
            self.remember_kingdom(campaign, kingdom)
        return kingdom

    def remember_kingdom(self, campaign: CampaignRow, kingdom: Kingdom) -> None:
        """Caches the kingdom. Revisions are random, so that of a rolled-back move is never asked for."""
        self._cached_kingdom = campaign.revision, kingdom

    def remember_game(self, store: Store, game: Game) -> None:
        """Caches the game after a move, so that the next one reuses its faces and totals."""
        self._cached_game = store.catalogue, game

    def game(self, store: Store, kingdom: Kingdom) -> Game:
        """Builds the game for a kingdom, and raises `Damaged` if it holds an unknown card or stage."""
        cached = self._cached_game
        earlier = cached[1] if cached and cached[0] is store.catalogue else None
        known_good = earlier.cards if earlier else {}
        for card_id, state in kingdom.cards.items():
            if state is not known_good.get(card_id) and not _stage_exists(store.catalogue, card_id, state):
                raise Damaged(self.home, f"card {card_id} or its stage is unknown")
        game = Game(store.catalogue, kingdom, earlier)
        self.remember_game(store, game)
        return game

    @contextmanager
    def open_campaign(self, *, write: bool = False) -> Iterator[OpenCampaign]:
        """Opens a transaction on the current campaign, and raises `NoCampaign` if there is none."""
        with self.database.transaction(write=write) as store:
            campaign = _current_campaign(store)
            kingdom = self.kingdom(store, campaign)
            game = self.game(store, kingdom)
            spoiler_filter = SpoilerFilter(game, spoilers=store.setting(SPOILERS) == "on")
            with rendering_refusals(spoiler_filter):
                yield OpenCampaign(store, campaign, kingdom, game, spoiler_filter)

    @contextmanager
    def open_for_lookup(
        self, *, spoilers: bool | None = None, printing: Printing | None = None
    ) -> Iterator[SpoilerFilter]:
        """Yields a spoiler filter for a look-up, which works even without a campaign.

        `spoilers` and `printing` override the player's settings, unless they are None.
        """
        with self.database.transaction() as store:
            campaign = store.current()
            kingdom = self.kingdom(store, campaign) if campaign else empty_kingdom(LATEST_PRINTING)
            if printing:
                kingdom = kingdom.model_copy(
                    update={"progress": kingdom.progress.model_copy(update={"printing": printing})}
                )
            if spoilers is None:
                spoilers = store.setting(SPOILERS) == "on"
            spoiler_filter = SpoilerFilter(self.game(store, kingdom), spoilers=spoilers)
        with rendering_refusals(spoiler_filter):
            yield spoiler_filter


def _current_campaign(store: Store) -> CampaignRow:
    if campaign := store.current():
        return campaign
    if store.pinned_campaign_id is not None:
        raise CampaignGone
    raise NoCampaign("No campaign is current.") if store.has_campaigns() else NoCampaign()


def _etag(campaign: CampaignRow) -> str:
    return f"{campaign.id}.{campaign.revision}"


def _stage_exists(catalogue: Catalogue, card_id: str, state: CardState) -> bool:
    if not state.facts and isinstance(catalogue.cards, StoredCards):
        return catalogue.cards.has_stage(card_id, state.stage)
    card = state.facts or catalogue.cards.get(card_id)
    return card is not None and state.stage in card.stage_numbers


@contextmanager
def rendering_refusals(spoiler_filter: SpoilerFilter) -> Iterator[None]:
    """Replaces the card tokens in a refusal raised in the block with titles that the player may see."""
    try:
        yield
    except Refused as error:
        error.args = (spoiler_filter.sentence(str(error)),)
        raise
