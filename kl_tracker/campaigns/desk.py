"""The way in for every use case: a transaction, the current campaign and the spoiler filter."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from kl_tracker.campaigns.results import Said, said
from kl_tracker.cards.catalogue import LATEST_PRINTING, Catalogue
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Refused, Stale
from kl_tracker.offers import offer
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Held, Kingdom, empty_kingdom
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.catalogue import StoredCards
from kl_tracker.store.database import Database, Pin
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow

View = dict[str, Any]  # any result, for programs written against the first release
SPOILERS = "spoilers"
_PINNED_DESKS = 16


class NoCampaign(Refused):
    def __init__(self, why: str = "There is no campaign yet.") -> None:
        super().__init__(why, offer("start one", "new", name=""), offer("pick one", "switch", name=""))


class CampaignGone(NoCampaign):
    def __init__(self) -> None:
        super().__init__("The campaign that was open here has been deleted, or a restore has taken it away.")


@dataclass(frozen=True)
class Seat:
    """The current campaign, for as long as the transaction lasts."""

    shelf: Shelf
    campaign: CampaignRow
    kingdom: Kingdom
    game: Game
    sight: Sight

    @property
    def ticket(self) -> str:
        """Names this campaign in this very state. A move that comes with an older ticket is refused."""
        return _ticket(self.campaign)

    def check(self, ticket: str | None) -> None:
        if ticket not in (None, self.ticket):
            raise Stale(
                "The campaign has changed since this was shown, so this was not recorded. Look again first."
            )

    def notices(self) -> list[Said]:
        return notices(self.shelf)


class Desk:
    """All of one user's data."""

    def __init__(self, home: Path) -> None:
        self.home, self.database = home, Database(home, Change.model_validate)
        self._last: tuple[str, Kingdom] | None = None
        self._last_game: tuple[Catalogue, Game] | None = None
        self._pinned = lru_cache(_PINNED_DESKS)(lambda campaign_id: self._with(Pin(campaign_id)))

    def pinned(self, campaign_id: int) -> "Desk":
        """A desk whose current campaign is always that one, whatever is switched here or elsewhere."""
        return self._pinned(campaign_id)

    def following(self) -> "Desk":
        """A desk that stays with the first campaign that it finds current, until it picks another itself."""
        return self._with(Pin(None, follows=True))

    def _with(self, pin: Pin) -> "Desk":
        twin = copy(self)
        twin.database = self.database.pinned(pin)
        return twin

    def campaign_id(self) -> int | None:
        with self.database.transaction() as shelf:
            campaign = shelf.current()
            return campaign.id if campaign else None

    def ticket(self) -> str:
        """As a seat's, without reading the kingdom: cheap enough to ask for every second."""
        with self.database.transaction() as shelf:
            return _ticket(_current(shelf))

    def kingdom(self, shelf: Shelf, campaign: CampaignRow) -> Kingdom:
        last = self._last
        if not last or last[0] != campaign.revision:
            with decoding(self.home):
                last = self._last = campaign.revision, Kingdom.model_validate(shelf.kingdom(campaign))
        return last[1]

    def remember(self, campaign: CampaignRow, kingdom: Kingdom) -> None:
        """Revisions are random, so what is remembered of one that was rolled back is never asked for."""
        self._last = campaign.revision, kingdom

    def learn(self, shelf: Shelf, game: Game) -> None:
        """The next game starts from what this one has worked out."""
        self._last_game = shelf.catalogue, Game(shelf.catalogue, game.kingdom, game)

    def game(self, shelf: Shelf, kingdom: Kingdom) -> Game:
        last = self._last_game
        earlier = last[1] if last and last[0] is shelf.catalogue else None
        checked = earlier.cards if earlier else {}
        for card_id, held in kingdom.cards.items():
            if held is not checked.get(card_id) and not _has_its_stage(shelf.catalogue, card_id, held):
                raise Damaged(self.home, f"card {card_id} or its stage is unknown")
        game = Game(shelf.catalogue, kingdom, earlier)
        self._last_game = shelf.catalogue, game
        return game

    @contextmanager
    def seat(self, *, write: bool = False) -> Iterator[Seat]:
        with self.database.transaction(write=write) as shelf:
            campaign = _current(shelf)
            kingdom = self.kingdom(shelf, campaign)
            game = self.game(shelf, kingdom)
            sight = Sight(game, spoilers=shelf.setting(SPOILERS) == "on")
            with spelt_out(sight):
                yield Seat(shelf, campaign, kingdom, game, sight)

    @contextmanager
    def looking(self, *, spoilers: bool | None = None, printing: Printing | None = None) -> Iterator[Sight]:
        """For look-ups, which need no campaign. `spoilers` of None follows the setting."""
        with self.database.transaction() as shelf:
            campaign = shelf.current()
            kingdom = self.kingdom(shelf, campaign) if campaign else empty_kingdom(LATEST_PRINTING)
            if printing:
                kingdom = kingdom.model_copy(
                    update={"progress": kingdom.progress.model_copy(update={"printing": printing})}
                )
            shown = shelf.setting(SPOILERS) == "on" if spoilers is None else spoilers
            sight = Sight(self.game(shelf, kingdom), spoilers=shown)
        with spelt_out(sight):
            yield sight


def notices(shelf: Shelf) -> list[Said]:
    """What the store has to say about this transaction, such as that a backup could not be made."""
    return [said("warning", notice.text, *notice.offers) for notice in shelf.notices]


def _current(shelf: Shelf) -> CampaignRow:
    if campaign := shelf.current():
        return campaign
    if shelf.pinned is not None:
        raise CampaignGone
    raise NoCampaign("No campaign is current.") if shelf.has_campaigns() else NoCampaign()


def _ticket(campaign: CampaignRow) -> str:
    return f"{campaign.id}.{campaign.revision}"


def _has_its_stage(catalogue: Catalogue, card_id: str, held: Held) -> bool:
    if not held.facts and isinstance(catalogue.cards, StoredCards):
        return catalogue.cards.has_stage(card_id, held.stage)
    card = held.facts or catalogue.cards.get(card_id)
    return card is not None and held.stage in card.stage_numbers


@contextmanager
def spelt_out(sight: Sight) -> Iterator[None]:
    """A refusal names cards as they could be seen before the command, since the command has not happened."""
    try:
        yield
    except Refused as error:
        error.args = (sight.sentence(str(error)),)
        raise
