"""Decides which card a number or a title in a file means."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET, CardNumber, CardRef, number_of, parse_card, split_names
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Ambiguous, Malformed, Refused
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, listing, shown


class CardFinder:
    """Finds the cards that a file names, with the help of the sets that the rest of the file names."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.bare_set = game.progress.set  # the set of a number that is written without one
        self.writes_sets = False  # whether the file writes some card with its set
        self.sets_in_use = {HOME_SET} if self.bare_set == HOME_SET else set()

    @cached_property
    def _by_title(self) -> dict[str, list[tuple[Card, Stage]]]:
        """Indexes the stages by title. That reads every card, which a file of numbers does not need."""
        index: dict[str, list[tuple[Card, Stage]]] = {}
        for card in self.game.catalogue.cards.values():
            for stage in card.stages:
                index.setdefault(fold(stage.name), []).append((card, stage))
        return index

    def note_sets(self, texts: Iterable[str]) -> None:
        """Notes which sets the file uses. Call this with all of its cards before looking up any."""
        for text in texts:
            with suppress(Refused):  # it is refused again later, with its line
                for name in self._names(text):
                    ref = parse_card(name, self.game.sets)
                    if (numbers := ref.numbers) and (numbers[0].set or not ref.letters):
                        self.writes_sets |= bool(numbers[0].set)
                        self.sets_in_use.add(numbers[0].set or self.bare_set)
                    elif len(sets := {card.set for card, _ in self._stages_named(ref)}) == 1:
                        self.sets_in_use |= sets

    def cards(self, text: str, fits: Callable[[Stage], bool] = lambda stage: True) -> list[CardNumber]:
        """Reads numbers, ranges and titles. `fits` says which stages could be meant by a title."""
        found: list[CardNumber] = []
        for name in self._names(text):
            ref = parse_card(name, self.game.sets)
            found += ref.numbers if ref.numbers and not ref.letters else [self._titled(ref, fits)]
        return found

    def is_a_title(self, text: str) -> bool:
        return bool(text) and fold(text) in self._by_title

    def is_nearly_a_title(self, text: str) -> bool:
        return bool(get_close_matches(fold(text[: limits.NAME_LENGTH]), self._by_title, n=1, cutoff=0.9))

    def stages_called(self, card_id: str, title: str) -> list[int]:
        """Lists a card's stages that have this title. A typo is tolerated unless it spells another title."""
        titles = {stage.stage: fold(stage.name) for stage in self.game.card(card_id).stages}
        wanted = [fold(title[: limits.NAME_LENGTH])]
        if not self.is_a_title(title):
            wanted = get_close_matches(wanted[0], titles.values(), n=1, cutoff=0.85)
        return [number for number, name in titles.items() if name in wanted]

    def namesakes(self, number: int, title: str) -> list[str]:
        """Lists the cards of all sets that have this number and this title."""
        titled = self._by_title.get(fold(title), []) if title else []
        return sorted({card.id for card, _ in titled if card.number == number})

    def can_be_at_home(self, card_id: str) -> bool:
        """Tells whether a card of the voyage's set can be discovered before the fleet sails."""
        departure = self.game.card_calling("set_sail")
        early = [f"{departure.set}:{number}" for number in range(departure.number)]
        for reached in early:
            early += [led_to for led_to in self.game.card(reached).leads_to if led_to not in early]
        return card_id in early and not self.game.card(card_id).parchment

    def unclear_set(self, card_id: str) -> Ambiguous:
        """Returns the error for a home card whose number has no set. It shows no title, which might spoil."""
        number, name = number_of(card_id), self.game.catalogue.sets[self.bare_set].name
        return Ambiguous(
            f"{number} is at home, and could be of several sets. Write {HOME_SET}:{number} for the base "
            f"game's card, or {card_id} for that of {name}."
        )

    def _names(self, text: str) -> list[str]:
        return split_names([card_refs.with_set_ids(self.game, text)], self.game.sets)

    def _stages_named(self, ref: CardRef) -> list[tuple[Card, Stage]]:
        """Lists the stages that a number with letters fits. A title alone must be whole in a file."""
        if not ref.numbers:
            return self._by_title.get(fold(ref.text), [])
        numbered = dict.fromkeys(map(ref.numbers[0].id, sorted(self.game.catalogue.sets)))
        cards = {one.id: one.stages for one in card_refs.resolve(self.game, ref, numbered)}
        return [
            (self.game.card(c), self.game.card(c).stage(n)) for c, stages in cards.items() for n in stages
        ]

    def _titled(self, ref: CardRef, fits: Callable[[Stage], bool]) -> CardNumber:
        """Returns the one card that a title names, or raises an error if none or several match."""
        title = ref.text
        if not (found := self._stages_named(ref)):
            raise Malformed(f"{shown(title)} is not a card. Give its number, as in 83 or fk:74.")
        found = [(card, stage) for card, stage in found if fits(stage)] or found
        # Every kingdom has base-game cards, so these stay possible even if the file names none.
        possible = [(card, stage) for card, stage in found if card.set in {HOME_SET, *self.sets_in_use}]
        if any(card.set in self.sets_in_use for card, _ in possible):
            found = possible
        if len({card.id for card, _ in found}) > 1:
            raise Ambiguous(f"several cards are called {shown(title)}. Give the number with its set.")
        if len({stage.name for _, stage in found}) > 1:
            raise Ambiguous(f"{shown(title)} fits several stages. Give more of the title, or the stage.")
        card = found[0][0]
        return CardNumber(card.set, card.number, only_stage([stage.stage for _, stage in found], title))


def only_stage(stages: list[int], title: str) -> int | None:
    """Returns the one stage that a title matches, or None to leave the card on its default stage, 1."""
    if len(stages) > 1 and 1 not in stages:
        numbers = listing(map(str, stages))
        raise Ambiguous(f"stages {numbers} are both called {shown(title)}. Give the number and the stage.")
    return stages[0] if len(stages) == 1 else None
