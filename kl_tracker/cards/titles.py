"""Checks that no text in the data gives away the title of a card that may still be undiscovered.

Cards stay secret until the player discovers them. A text names another card by a token such as `[[dl:83/2]]`,
which shows as the title only once that card is known.
"""

import re
from collections.abc import Iterable, Iterator

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import Problem
from kl_tracker.cards.fields import CARD_TOKEN, Record
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card

_WORD = re.compile(r"\w+")
_UNSHOWN_FIELDS = ("printed_titles", "also_titled", "keywords", "spellings", "other_words")
_NAME_FIELDS = ("name", "id", "after", "track")  # these hold a thing's own name


class TitleChecker:
    """Finds the titles of cards in the texts of a record.

    A title of one word counts only with its capital, since many are ordinary words, or in a text that
    also gives its card's number.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.token_by_title = {
            stage.name: f"[[{card.id}/{stage.stage}]]"
            for card in reversed(list(catalogue.cards.values()))  # so that a title's first card wins
            for stage in card.stages
        }
        # The names of sets and expansions are printed on the boxes, so they are no secret.
        self.public_names = [one.name for one in catalogue.sets.values()]
        self.public_names += [one.name for one in catalogue.expansions.values()]
        self.by_first_word: dict[str, list[str]] = {}
        for title in sorted(self.token_by_title, key=len, reverse=True):
            if first := re.match(r"[^\W_]+", title):
                self.by_first_word.setdefault(first[0].lower(), []).append(title)

    def titles_in(self, text: str) -> Iterator[str]:
        """Yields the titles in a text, but not one that is only a part of a longer one."""
        end = 0
        for word in _WORD.finditer(text):
            lower = word[0].lower()
            singular = lower.removesuffix("s")
            for title in self.by_first_word.get(lower, []) + self.by_first_word.get(singular, []):
                flags = re.IGNORECASE if " " in title else re.NOFLAG
                match = re.compile(rf"{re.escape(title)}s?(?!\w)", flags).match(text, word.start())
                if match and word.start() >= end:
                    end = match.end()
                    yield title

    def numbered_titles_in(self, text: str, set_id: str) -> Iterator[str]:
        """Yields the titles, in any case, of those cards of a set whose numbers the text gives too."""
        for number in re.findall(r"\b\d+\b", CARD_TOKEN.sub("", text)):
            if card := self.catalogue.cards.get(f"{set_id}:{number}"):
                for stage in card.stages:
                    if re.search(rf"\b{re.escape(stage.name)}s?(?!\w)", text, re.IGNORECASE):
                        yield stage.name

    def problems(self, record: Record, cards: Iterable[Card] = (), *also_printed: str) -> Iterator[Problem]:
        """Yields a problem for each secret title in a record's texts, and for each token that names no card.

        A title is allowed if one of `cards` prints it, or if it is in `also_printed`.
        """
        allowed = [*self.public_names, *also_printed]
        for card in cards:
            allowed += [*card.printed_titles, *(stage.name for stage in card.stages)]
        for field, text in _texts_by_field(record.as_json()):
            numbered = self.numbered_titles_in(text, record.set) if isinstance(record, Card) else ()
            for title in dict.fromkeys([*self.titles_in(text), *numbered]):
                if not _occurs_in_any(title, allowed):
                    token = self.token_by_title[title]
                    advice = f"write {token}, or list it under `printed_titles` if it is printed"
                    yield field, f'"{title}" gives away the title of another card; {advice}'
            for card_id, stage in CARD_TOKEN.findall(text):
                named = self.catalogue.cards.get(card_id)
                if not named or int(stage) not in named.stage_numbers:
                    yield field, f"there is no card {card_id} with a stage {stage}"

    def change_problems(self, change: PrintChange) -> Iterator[Problem]:
        """Checks a print change, whose summary is shown even while its cards are hidden."""
        cards = [self.catalogue.cards[card_id] for card_id in change.cards]
        yield from self.problems(PrintChange(printing=change.printing, summary=change.summary))
        yield from self.problems(change.model_copy(update={"summary": "", "effects": {}}), cards)
        for effect in change.effects.values():
            yield from self.problems(effect, cards, *change.printed_titles)

    def set_problems(self, card_set: CardSet) -> Iterator[Problem]:
        """Checks a set's own texts. An expansion may use the titles that its opening card prints."""
        yield from self.problems(card_set.model_copy(update={"expansions": ()}))
        for expansion in card_set.expansions:
            cover = [self.catalogue.cards[expansion.cover]] if expansion.cover else []
            yield from self.problems(expansion, cover)


def _occurs_in_any(title: str, names: Iterable[str]) -> bool:
    return any(re.search(rf"\b{re.escape(title)}(?!\w)", name, re.IGNORECASE) for name in names)


def _texts_by_field(data: object, field: str = "") -> Iterator[tuple[str, str]]:
    """Yields each text in a record's data, with the field that holds it."""
    if isinstance(data, str):
        yield field, data
    elif isinstance(data, list):
        for item in data:
            yield from _texts_by_field(item, f"stage {item['stage']}" if field == "stages" else field)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in _UNSHOWN_FIELDS + _NAME_FIELDS:
                yield from _texts_by_field(value, f"{field}: {key}" if field else key)
