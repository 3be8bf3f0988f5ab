"""The way in for every use case: a transaction, the current campaign and the spoiler filter."""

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
from kl_tracker.rules.state.kingdom import HeldCard, Kingdom, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.catalogue import StoredCards
from kl_tracker.store.database import Database, Pin
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow

SPOILERS = "spoilers"
_PINNED_TRACKERS = 16


class NoCampaign(Refused):
    def __init__(self, why: str = "There is no campaign yet.") -> None:
        super().__init__(why, offer("start one", "new", name=""), offer("pick one", "switch", name=""))


class CampaignGone(NoCampaign):
    def __init__(self) -> None:
        super().__init__("The campaign that was open here has been deleted, or a restore has taken it away.")


@dataclass(frozen=True)
class OpenCampaign:
    """The current campaign, for as long as the transaction lasts."""

    store: Store
    campaign: CampaignRow
    kingdom: Kingdom
    game: Game
    spoiler_filter: SpoilerFilter

    @property
    def etag(self) -> str:
        """Names this campaign in this very state. A move that comes with an older etag is refused."""
        return _etag(self.campaign)

    def check(self, etag: str | None) -> None:
        if etag not in (None, self.etag):
            raise Stale(
                "The campaign has changed since this was shown, so this was not recorded. Look again first."
            )

    def notices(self) -> list[Message]:
        """Returns the store's warnings about this transaction, such as that a backup could not be made."""
        return list(self.store.notices)


class Tracker:
    """All of one player's data. Every use case takes one as its first argument."""

    def __init__(self, home: Path) -> None:
        self.home, self.database = home, Database(home, check_history)
        self._last: tuple[str, Kingdom] | None = None
        self._last_game: tuple[Catalogue, Game] | None = None
        self._pinned = lru_cache(_PINNED_TRACKERS)(lambda campaign_id: self._with(Pin(campaign_id)))

    def pinned(self, campaign_id: int) -> "Tracker":
        """Returns a tracker whose current campaign is always that one, whatever is switched anywhere."""
        return self._pinned(campaign_id)

    def following(self) -> "Tracker":
        """Returns a tracker that stays with the campaign that is current, until it picks another itself."""
        return self._with(Pin(None, follows=True))

    def _with(self, pin: Pin) -> "Tracker":
        twin = copy(self)
        twin.database = self.database.pinned(pin)
        return twin

    def campaign_id(self) -> int | None:
        with self.database.transaction() as store:
            campaign = store.current()
            return campaign.id if campaign else None

    def etag(self) -> str:
        """Returns the current etag without reading the kingdom, so it is cheap to ask for every second."""
        with self.database.transaction() as store:
            return _etag(_current(store))

    def kingdom(self, store: Store, campaign: CampaignRow) -> Kingdom:
        last = self._last
        if not last or last[0] != campaign.revision:
            with decoding(self.home):
                last = self._last = campaign.revision, Kingdom.model_validate(store.kingdom(campaign))
        return last[1]

    def remember(self, campaign: CampaignRow, kingdom: Kingdom) -> None:
        """Caches the kingdom. Revisions are random, so that of a rolled-back move is never asked for."""
        self._last = campaign.revision, kingdom

    def learn(self, store: Store, game: Game) -> None:
        """Keeps a game whose move is over, so that the next one reuses its faces and totals."""
        self._last_game = store.catalogue, game

    def game(self, store: Store, kingdom: Kingdom) -> Game:
        last = self._last_game
        earlier = last[1] if last and last[0] is store.catalogue else None
        checked = earlier.cards if earlier else {}
        for card_id, held in kingdom.cards.items():
            if held is not checked.get(card_id) and not _has_its_stage(store.catalogue, card_id, held):
                raise Damaged(self.home, f"card {card_id} or its stage is unknown")
        game = Game(store.catalogue, kingdom, earlier)
        self._last_game = store.catalogue, game
        return game

    @contextmanager
    def open_campaign(self, *, write: bool = False) -> Iterator[OpenCampaign]:
        with self.database.transaction(write=write) as store:
            campaign = _current(store)
            kingdom = self.kingdom(store, campaign)
            game = self.game(store, kingdom)
            spoiler_filter = SpoilerFilter(game, spoilers=store.setting(SPOILERS) == "on")
            with spelt_out(spoiler_filter):
                yield OpenCampaign(store, campaign, kingdom, game, spoiler_filter)

    @contextmanager
    def looking(
        self, *, spoilers: bool | None = None, printing: Printing | None = None
    ) -> Iterator[SpoilerFilter]:
        """Gives a spoiler filter for a look-up, which needs no campaign. None follows the setting."""
        with self.database.transaction() as store:
            campaign = store.current()
            kingdom = self.kingdom(store, campaign) if campaign else empty_kingdom(LATEST_PRINTING)
            if printing:
                kingdom = kingdom.model_copy(
                    update={"progress": kingdom.progress.model_copy(update={"printing": printing})}
                )
            shown = store.setting(SPOILERS) == "on" if spoilers is None else spoilers
            spoiler_filter = SpoilerFilter(self.game(store, kingdom), spoilers=shown)
        with spelt_out(spoiler_filter):
            yield spoiler_filter


def _current(store: Store) -> CampaignRow:
    if campaign := store.current():
        return campaign
    if store.pinned is not None:
        raise CampaignGone
    raise NoCampaign("No campaign is current.") if store.has_campaigns() else NoCampaign()


def _etag(campaign: CampaignRow) -> str:
    return f"{campaign.id}.{campaign.revision}"


def _has_its_stage(catalogue: Catalogue, card_id: str, held: HeldCard) -> bool:
    if not held.facts and isinstance(catalogue.cards, StoredCards):
        return catalogue.cards.has_stage(card_id, held.stage)
    card = held.facts or catalogue.cards.get(card_id)
    return card is not None and held.stage in card.stage_numbers


@contextmanager
def spelt_out(spoiler_filter: SpoilerFilter) -> Iterator[None]:
    """Passes the text of a refusal through the spoiler filter, as it was before the refused command."""
    try:
        yield
    except Refused as error:
        error.args = (spoiler_filter.sentence(str(error)),)
        raise
