"""The one spoiler filter. Whatever is shown of a card is fetched through here, and hidden is the default."""

import re
from collections.abc import Iterable

from kl_tracker.cards.ids import OWN, in_order, number_of, ranges, set_of
from kl_tracker.cards.schema import Card
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED

# A card and a stage in a sentence, as `face.token` writes them: [[dl:83/2]].
_TOKEN = re.compile(r"\[\[([a-z]+:[0-9]+)/([1-4])\]\]")


class Sight:
    def __init__(self, game: Game, *, spoilers: bool = False) -> None:
        self.game, self.spoilers = game, spoilers

    def sees(self, card_id: str) -> bool:
        if not self.game.exists(card_id):
            return False
        if self.spoilers or self.game.held(card_id).seen:
            return True
        return any(self._shows(by, card_id) for by in self.game.catalogue.linking("shows").get(card_id, ()))

    def _shows(self, by: str, card_id: str) -> bool:
        """Whether a held card's stage, or a parchment that was read, lets the player look at the card."""
        held = self.game.held(by)
        if not held.seen:
            return False
        card = self.game.card(by)
        if card.parchment:
            return any(card_id in stage.shows for stage in card.stages)
        return held.place in OWNED and card_id in card.stage(held.stage).shows

    def card(self, card_id: str) -> Card | None:
        return self.game.card(card_id) if self.sees(card_id) else None

    def face(self, card_id: str, stage: int | None = None) -> Face | None:
        card = self.card(card_id)
        return self.game.face(card_id, stage) if card and stage in (None, *card.stage_numbers) else None

    def ids(self) -> list[str]:
        return in_order(filter(self.sees, {*self.game.catalogue.cards, *self.game.cards}))

    def number(self, card_id: str) -> str:
        """The shortest spelling that names this card and no other in a command."""
        game, number = self.game, number_of(card_id)
        if not set_of(card_id) == game.progress.set != OWN:
            return card_id
        rivals = filter(game.owns, {f"{card_set}:{number}" for card_set in game.sets} - {card_id})
        # A pile has no number that a player would use.
        return str(number) if all(game.card(rival).pile for rival in rivals) else card_id

    def numbers(self, card_ids: Iterable[str]) -> str:
        return ranges(card_ids, self.game.progress.set)

    def label(self, card_id: str, stage: int | None = None) -> str:
        face = self.face(card_id, stage)
        if face and face.card.pile:
            return face.name
        return f"{face.name} ({self.number(card_id)})" if face else f"card {self.number(card_id)}"

    def hides(self, text: str) -> bool:
        """Whether a text names a card that may not be seen."""
        return not all(self.sees(card_id) for card_id, _ in _TOKEN.findall(text))

    def render(self, text: str) -> str:
        """A sentence with its card tokens spelt out, as far as they may be."""
        return _TOKEN.sub(lambda match: self.label(match[1], int(match[2])), text)

    def sentence(self, text: str) -> str:
        """As `render`, with a capital where the sentence opens with a hidden card."""
        rendered = self.render(text)
        return f"C{rendered[1:]}" if text.startswith("[[") and rendered.startswith("card ") else rendered
