"""Checks that no text in the data gives away the title of a card that may still be undiscovered."""

import re
from collections.abc import Iterable, Iterator

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import Problem
from kl_tracker.cards.fields import CARD_TOKEN, Record
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card

_WORD = re.compile(r"\w+")
# The fields that no player is shown, and those that hold a thing's own name.
_NO_FREE_TEXT = (
    "printed_titles",
    "also_titled",
    "keywords",
    "spellings",
    "other_words",
    "name",
    "id",
    "after",
    "track",
)


class Titles:
    """Finds the titles of cards in the texts of a record.

    A title of one word counts only with its capital, since many are ordinary words.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.bearers = {
            stage.name: f"[[{card.id}/{stage.stage}]]"
            for card in reversed(list(catalogue.cards.values()))
            for stage in card.stages
        }
        # A box shows its own name and those of its expansions.
        self.on_boxes = [one.name for one in catalogue.sets.values()]
        self.on_boxes += [one.name for one in catalogue.expansions.values()]
        self.by_first_word: dict[str, list[str]] = {}
        for title in sorted(self.bearers, key=len, reverse=True):
            if first := re.match(r"[^\W_]+", title):
                self.by_first_word.setdefault(first[0].lower(), []).append(title)

    def found_in(self, text: str) -> Iterator[str]:
        """Yields the titles in a text, but not one that is only a part of a longer one."""
        end = 0
        for word in _WORD.finditer(text):
            stem = word[0].lower()
            for title in (t for w in (stem, stem.removesuffix("s")) for t in self.by_first_word.get(w, ())):
                flags = re.IGNORECASE if " " in title else re.NOFLAG
                match = re.compile(rf"{re.escape(title)}s?(?!\w)", flags).match(text, word.start())
                if match and word.start() >= end:
                    end = match.end()
                    yield title

    def problems(self, record: Record, cards: Iterable[Card] = (), *more: str) -> Iterator[Problem]:
        """Yields each title in a record that its `cards` do not print, and each reference to no card."""
        printed = [*self.on_boxes, *more]
        for card in cards:
            printed += [*card.printed_titles, *(stage.name for stage in card.stages)]
        for field, text in _texts(record.plain()):
            for title in dict.fromkeys(self.found_in(text)):
                if not any(re.search(rf"\b{re.escape(title)}(?!\w)", one, re.IGNORECASE) for one in printed):
                    advice = (
                        f"write {self.bearers[title]}, or list it under `printed_titles` if it is printed"
                    )
                    yield field, f'"{title}" gives away the title of another card; {advice}'
            for card_id, stage in CARD_TOKEN.findall(text):
                named = self.catalogue.cards.get(card_id)
                if not named or int(stage) not in named.stage_numbers:
                    yield field, f"there is no card {card_id} with a stage {stage}"

    def in_change(self, change: PrintChange) -> Iterator[Problem]:
        """Checks a print change, whose summary is shown even while its cards are hidden."""
        cards = [self.catalogue.cards[card_id] for card_id in change.cards]
        yield from self.problems(PrintChange(printing=change.printing, summary=change.summary))
        yield from self.problems(change.model_copy(update={"summary": "", "effects": {}}), cards)
        for effect in change.effects.values():
            yield from self.problems(effect, cards, *change.printed_titles)

    def in_set(self, card_set: CardSet) -> Iterator[Problem]:
        """Checks a set's own texts. An expansion may name what its cover card prints."""
        yield from self.problems(card_set.model_copy(update={"expansions": ()}))
        for one in card_set.expansions:
            yield from self.problems(one, [self.catalogue.cards[one.cover]] if one.cover else [])


def _texts(data: object, field: str = "") -> Iterator[tuple[str, str]]:
    """Yields each text in a record's data, with the field that holds it."""
    if isinstance(data, str):
        yield field, data
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, f"stage {item['stage']}" if field == "stages" else field)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in _NO_FREE_TEXT:
                yield from _texts(value, f"{field}: {key}" if field else key)
