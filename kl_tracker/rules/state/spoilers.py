"""Hides the cards that the player has not discovered, since the game keeps them secret until then.

All output about a card goes through this filter, which hides a card unless it is known to be visible.
"""

from collections.abc import Iterable

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.fields import CARD_TOKEN
from kl_tracker.cards.ids import OWN, format_ids, number_of, set_of, sort_ids
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.messages import Message
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.text import TOKEN_BREAKER


class SpoilerFilter:
    """Decides which cards the player may see, and puts the titles of only those into texts."""

    def __init__(self, game: Game, *, spoilers: bool = False) -> None:
        self.game, self.spoilers = game, spoilers

    def sees(self, card_id: str) -> bool:
        """Tells whether the player may see a card."""
        if not self.game.exists(card_id):
            return False
        if self.spoilers or self.game.state_of(card_id).seen:
            return True
        revealers = self.game.catalogue.cards_by("shows").get(card_id, ())
        return any(self._reveals(revealer, card_id) for revealer in revealers)

    def _reveals(self, revealer: str, card_id: str) -> bool:
        """Says whether a held stage, or a parchment that was read, lets the player look at the card."""
        state = self.game.state_of(revealer)
        if not state.seen:
            return False
        card = self.game.card(revealer)
        if card.parchment:
            return any(card_id in stage.shows for stage in card.stages)
        return state.place in OWNED and card_id in card.stage(state.stage).shows

    def card(self, card_id: str) -> Card | None:
        return self.game.card(card_id) if self.sees(card_id) else None

    def face(self, card_id: str, stage: int | None = None) -> Face | None:
        card = self.card(card_id)
        return self.game.face(card_id, stage) if card and stage in (None, *card.stage_numbers) else None

    def ids(self) -> list[str]:
        """Returns the ids of all the cards that the player may see."""
        return sort_ids(filter(self.sees, {*self.game.catalogue.cards, *self.game.cards}))

    def resources_of(self, card_set: CardSet) -> list[str]:
        """Returns the resources that a set adds, except those that only undiscovered cards mention.

        Such a resource has a secret sticker. A set with an introduction hides none, as it names them all.
        """
        catalogue = self.game.catalogue
        cards_by_sticker = catalogue.cards_by("stickers")
        hidden = {
            sticker.resource
            for sticker in catalogue.stickers.values()
            if sticker.secret
            and sticker.resource
            and not any(map(self.sees, cards_by_sticker.get(sticker.number, ())))
        }
        return [one for one in card_set.resources if card_set.introduction or one not in hidden]

    def number(self, card_id: str) -> str:
        """Returns the shortest spelling that names this card and no other in a command."""
        game, number = self.game, number_of(card_id)
        if set_of(card_id) == OWN or set_of(card_id) != game.progress.set:
            return card_id
        same_number = filter(game.owns, {f"{card_set}:{number}" for card_set in game.sets} - {card_id})
        # A pile has no number that a player would use.
        return str(number) if all(game.card(other).pile for other in same_number) else card_id

    def numbers(self, card_ids: Iterable[str]) -> str:
        """Formats card ids as ranges of numbers."""
        return format_ids(card_ids, self.game.progress.set)

    def label(self, card_id: str, stage: int | None = None) -> str:
        """Returns a card's title and number for display, or only its number if the card is hidden."""
        face = self.face(card_id, stage)
        if face and face.card.pile:
            return face.name
        return f"{face.name} ({self.number(card_id)})" if face else f"card {self.number(card_id)}"

    def hides(self, text: str) -> bool:
        """Says whether a text names a card that may not be seen."""
        return not all(self.sees(card_id) for card_id, _ in CARD_TOKEN.findall(text))

    def render(self, text: str) -> str:
        """Replaces each card token in a text by the card's title, or by its number if it is hidden."""
        rendered = CARD_TOKEN.sub(lambda match: self.label(match[1], int(match[2])), text)
        return rendered.replace(TOKEN_BREAKER, "")

    def rulings(self, stage: Stage) -> list[str]:
        """Returns a stage's rulings, except those that mention a hidden card."""
        return [self.render(ruling) for ruling in stage.rulings if not self.hides(ruling)]

    def message(self, line: Message) -> Message:
        """Returns a message with the card placeholders in its text and its chore replaced (see `render`)."""
        rendered: Message = {**line, "text": self.sentence(line["text"])}
        if chore := line.get("chore"):
            rendered["chore"] = {**chore, "text": self.sentence(chore["text"])}
        return rendered

    def sentence(self, text: str) -> str:
        """Renders a text, with a capital if it opens with a hidden card."""
        rendered = self.render(text)
        return f"C{rendered[1:]}" if text.startswith("[[") and rendered.startswith("card ") else rendered
