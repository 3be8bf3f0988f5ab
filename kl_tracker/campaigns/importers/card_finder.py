"""Decides which card a number or a title in a file means.

Each set numbers its own cards, so a card's id has both, as in `fk:74`. Each of a card's stages (its printed
halves) has a title, and titles repeat. "Home" is the kingdom, as opposed to the fleet of Distant Lands.
"""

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
from kl_tracker.text import fold, list_words, quoted


class CardFinder:
    """Finds the cards that a file names, with the help of the sets that the rest of the file names."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.default_set = game.progress.set  # the set of a number that is written without one
        self.file_names_a_set = False  # whether it writes some card with its set, as in `fk:74`
        self.sets_in_use = {HOME_SET} if self.default_set == HOME_SET else set()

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
                for name in self._split(text):
                    self._note_set_of(parse_card(name, self.game.sets))

    def _note_set_of(self, ref: CardRef) -> None:
        written_set = ref.numbers[0].set if ref.numbers else None
        if written_set:
            self.file_names_a_set = True
            self.sets_in_use.add(written_set)
        elif ref.numbers and not ref.letters:
            self.sets_in_use.add(self.default_set)
        else:
            sets_with_title = {card.set for card, _ in self._stages_named(ref)}
            if len(sets_with_title) == 1:
                self.sets_in_use |= sets_with_title

    def cards(
        self, text: str, could_be_meant: Callable[[Stage], bool] = lambda stage: True
    ) -> list[CardNumber]:
        """Reads numbers, ranges and titles. Where a title is ambiguous, `could_be_meant` narrows it down."""
        found: list[CardNumber] = []
        for name in self._split(text):
            ref = parse_card(name, self.game.sets)
            found += (
                ref.numbers if ref.numbers and not ref.letters else [self._card_by_title(ref, could_be_meant)]
            )
        return found

    def is_a_title(self, text: str) -> bool:
        return bool(text) and fold(text) in self._by_title

    def is_nearly_a_title(self, text: str) -> bool:
        return bool(get_close_matches(fold(text[: limits.NAME_LENGTH]), self._by_title, n=1, cutoff=0.9))

    def stages_titled(self, card_id: str, title: str) -> list[int]:
        """Lists a card's stages that have this title. A typo is tolerated unless it spells another title."""
        titles = {stage.stage: fold(stage.name) for stage in self.game.card(card_id).stages}
        wanted = [fold(title[: limits.NAME_LENGTH])]
        if not self.is_a_title(title):
            wanted = get_close_matches(wanted[0], titles.values(), n=1, cutoff=0.85)
        return [number for number, name in titles.items() if name in wanted]

    def cards_matching(self, number: int, title: str) -> list[str]:
        """Lists the cards of all sets that have this number and this title."""
        titled = self._by_title.get(fold(title), []) if title else []
        return sorted({card.id for card, _ in titled if card.number == number})

    def is_found_before_sailing(self, card_id: str) -> bool:
        """Tells whether a card of the voyage's set can be discovered before the fleet sails."""
        departure = self.game.parchment_with_function("set_sail")
        reachable = [f"{departure.set}:{number}" for number in range(departure.number)]
        for reached in reachable:  # the list grows as it is walked
            reachable += [led_to for led_to in self.game.card(reached).leads_to if led_to not in reachable]
        return card_id in reachable and not self.game.card(card_id).parchment

    def unclear_set_error(self, card_id: str) -> Ambiguous:
        """Returns the error for a home card whose number has no set. It shows no title, which might spoil."""
        number, name = number_of(card_id), self.game.catalogue.sets[self.default_set].name
        return Ambiguous(
            f"{number} is at home, and could be of several sets. Write {HOME_SET}:{number} for the base "
            f"game's card, or {card_id} for that of {name}."
        )

    def _split(self, text: str) -> list[str]:
        return split_names([card_refs.with_set_ids(self.game, text)], self.game.sets)

    def _stages_named(self, ref: CardRef) -> list[tuple[Card, Stage]]:
        """Lists the stages that match a whole title, or a number with the first letters of a title."""
        if not ref.numbers:
            return self._by_title.get(fold(ref.text), [])
        in_every_set = dict.fromkeys(map(ref.numbers[0].id, sorted(self.game.catalogue.sets)))
        matches = card_refs.resolve(self.game, ref, in_every_set)
        stages_by_id = {match.id: match.stages for match in matches}
        cards = map(self.game.card, stages_by_id)
        return [(card, card.stage(number)) for card in cards for number in stages_by_id[card.id]]

    def _card_by_title(self, ref: CardRef, could_be_meant: Callable[[Stage], bool]) -> CardNumber:
        """Returns the one card that a title names, or raises an error if none or several match."""
        title = ref.text
        if not (found := self._stages_named(ref)):
            raise Malformed(f"{quoted(title)} is not a card. Give its number, as in 83 or fk:74.")
        found = [(card, stage) for card, stage in found if could_be_meant(stage)] or found
        # Every kingdom has base-game cards, so these stay possible even if the file names none.
        possible = [(card, stage) for card, stage in found if card.set in {HOME_SET, *self.sets_in_use}]
        if any(card.set in self.sets_in_use for card, _ in possible):
            found = possible
        if len({card.id for card, _ in found}) > 1:
            raise Ambiguous(f"several cards are called {quoted(title)}. Give the number with its set.")
        if len({stage.name for _, stage in found}) > 1:
            raise Ambiguous(f"{quoted(title)} fits several stages. Give more of the title, or the stage.")
        card = found[0][0]
        return CardNumber(card.set, card.number, only_stage([stage.stage for _, stage in found], title))


def only_stage(stages: list[int], title: str) -> int | None:
    """Returns the one stage that a title matches, or None to leave the card on its default stage, 1."""
    if len(stages) > 1 and 1 not in stages:
        numbers = list_words(map(str, stages))
        raise Ambiguous(f"stages {numbers} are both called {quoted(title)}. Give the number and the stage.")
    return stages[0] if len(stages) == 1 else None
