"""The way in for every use case: a transaction, the current campaign and the spoiler filter."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kl_tracker.cards.catalogue import LATEST_PRINTING
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Refused, Stale
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom, empty_kingdom
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.database import Database
from kl_tracker.store.faults import Damaged, decoding
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow

View = dict[str, Any]  # any result, for programs written against the first release
SPOILERS = "spoilers"


class NoCampaign(Refused):
    def __init__(self) -> None:
        super().__init__(
            "There is no campaign yet. Start one with kl new NAME, or pick one with kl switch NAME."
        )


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
        return f"{self.campaign.id}.{self.campaign.revision}"

    def check(self, ticket: str | None) -> None:
        if ticket not in (None, self.ticket):
            raise Stale(
                "The campaign has changed since this was shown, so this was not recorded. Look again first."
            )


class Desk:
    """All of one user's data."""

    def __init__(self, home: Path) -> None:
        self.home, self.database = home, Database(home)
        self._last: tuple[str, Kingdom] | None = None
        self._last_game: Game | None = None

    def kingdom(self, shelf: Shelf, campaign: CampaignRow) -> Kingdom:
        last = self._last
        if not last or last[0] != campaign.revision:
            with decoding(self.home):
                last = self._last = campaign.revision, Kingdom.model_validate(shelf.kingdom(campaign))
        return last[1]

    def remember(self, campaign: CampaignRow, kingdom: Kingdom) -> None:
        """Revisions are random, so what is remembered of one that was rolled back is never asked for."""
        self._last = campaign.revision, kingdom

    def game(self, shelf: Shelf, kingdom: Kingdom) -> Game:
        game = self._last_game = Game(shelf.catalogue, kingdom, self._last_game)
        for card_id, held in kingdom.cards.items():
            card = held.facts or shelf.catalogue.cards.get(card_id)
            if not card or held.stage not in card.stage_numbers:
                raise Damaged(self.home, f"card {card_id} or its stage is unknown")
        return game

    @contextmanager
    def seat(self, *, write: bool = False) -> Iterator[Seat]:
        with self.database.transaction(write=write) as shelf:
            if not (campaign := shelf.current()):
                raise NoCampaign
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


@contextmanager
def spelt_out(sight: Sight) -> Iterator[None]:
    """A refusal names cards as they could be seen before the command, since the command has not happened."""
    try:
        yield
    except Refused as error:
        error.args = (sight.sentence(str(error)),)
        raise
