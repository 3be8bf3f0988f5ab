"""Defines the catalogue, which holds all printed card data and applies the changes of later printings.

The publisher changed some cards when it reprinted a box. The data holds each card as it was first printed.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol, runtime_checkable

from kl_tracker.cards.card_sets import CardSet, Expansion
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.ids import SET_NAMES, set_of
from kl_tracker.cards.printings import NUMBERED_PRINTINGS, PrintChange, Printing
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.text import fold, list_words, quoted, suggestion

LATEST_PRINTING: Printing = "1.1"
_BASE_PRINTING_SPELLINGS = {
    "first": ("first", "1st", "1", "1.0", "original", "old", "earlier"),
    "later": ("later", "second", "2nd", "2", "2.0", "new", "newer", "latest"),
}


def read_printing(value: object) -> Printing:
    """Reads a numbered printing. `1.1`, `v1.1`, `1,1` and `1.10` are the same, and `1` is 1.0."""
    text = fold(str(value)).strip("\"'").removeprefix("v").replace(",", ".")
    if text in ("1", "1.0", "1.00"):
        return "1.0"
    if text in ("1.1", "1.10"):
        return "1.1"
    raise Malformed(f"There is no printing {quoted(value)}. Use 1.1 if your box says so, or else 1.0.")


def read_base_printing(value: object) -> str:
    """Parses the base game's printing as `first` or `later`, however the player words it.

    >>> read_base_printing("2nd edition")
    'later'
    """
    words = fold(str(value)).strip("\"'").replace("-", " ").split()
    text = " ".join(word for word in words if word not in ("the", "print", "printing", "edition"))
    for printing, spellings in _BASE_PRINTING_SPELLINGS.items():
        if text in spellings:
            return printing
    raise Malformed(f"The base game has no print {quoted(value)}. Use first or later.")


@runtime_checkable
class _IndexedCards(Protocol):
    """Describes stored cards that can answer `Catalogue.cards_by` from an index, without being parsed."""

    def cards_by(self, stage_field: str, /) -> dict[str, set[str]]: ...


@dataclass(frozen=True)
class Catalogue:
    """Holds every set, card, keyword and sticker. `problems` tell why a player's own set was left out."""

    sets: Mapping[str, CardSet]
    cards: Mapping[str, Card]
    keywords: tuple[Keyword, ...]
    stickers: Mapping[str, Sticker]
    changes: tuple[PrintChange, ...]
    problems: tuple[str, ...] = ()
    # Caches, which `replace` leaves empty in the copy.
    _by_printing: dict[str, "Catalogue"] = field(default_factory=dict, init=False, compare=False, repr=False)
    _changed_cards: dict[tuple[str, str], Card] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    _indexes: dict[str, dict[str, set[str]]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @cached_property
    def resources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*RESOURCES, *(r for s in self.sets.values() for r in s.resources)]))

    @cached_property
    def expansions(self) -> Mapping[str, Expansion]:
        """Returns the expansions by id, in order: the base game, boxes, single cards, the player's own."""
        listed = [
            (card_set, expansion) for card_set in self.sets.values() for expansion in card_set.expansions
        ]
        phases = ("base", "preparing", "expansion", "small")
        listed.sort(key=lambda pair: (pair[0].own, phases.index(pair[1].phase), pair[0].name))
        return {expansion.id: expansion for _, expansion in listed}

    @cached_property
    def changes_of(self) -> Mapping[str, list[PrintChange]]:
        """Returns the print changes of each card that has any."""
        found: dict[str, list[PrintChange]] = {}
        for change in self.changes:
            for card_id in change.cards:
                found.setdefault(card_id, []).append(change)
        return found

    def is_bundled(self, set_id: str) -> bool:
        """Tells whether a set comes with the program, rather than from a player's own file."""
        return set_id in self.sets and not self.sets[set_id].own

    def printings_of(self, set_id: str) -> tuple[str, ...]:
        """Returns the names of a set's printings, the earliest first."""
        return (self.sets[set_id].printings if set_id in self.sets else ()) or NUMBERED_PRINTINGS

    def as_printed(self, printing: Printing) -> "Catalogue":
        """Returns the catalogue with all changes up to that printing applied, in the sets that have it."""
        if isinstance(self.cards, _CardsOfPrinting):
            return self.cards.original.as_printed(printing)
        if printing not in self._by_printing:
            self._by_printing[printing] = replace(self, cards=_CardsOfPrinting(self, printing))
        return self._by_printing[printing]

    def card_as_printed(self, card_id: str, printing: str) -> Card:
        """Returns a card with all changes up to that printing applied."""
        if isinstance(self.cards, _CardsOfPrinting):
            return self.cards.original.card_as_printed(card_id, printing)
        if card_id not in self.changes_of:
            return self.cards[card_id]
        if (card_id, printing) not in self._changed_cards:
            card, order = self.cards[card_id], self.printings_of(set_of(card_id))
            applied_printings = order[: order.index(printing) + 1] if printing in order else ()
            for change in self.changes_of[card_id]:
                if change.printing in applied_printings:
                    card = change.apply_to(card)
            self._changed_cards[card_id, printing] = card
        return self._changed_cards[card_id, printing]

    def cards_by(self, stage_field: str) -> dict[str, set[str]]:
        """Maps each value of a stage's field to the ids of the cards that have it as first printed.

        For example, `cards_by("tags")["ship"]` holds every card with a ship on some stage.
        """
        if isinstance(self.cards, _CardsOfPrinting):
            return self.cards.original.cards_by(stage_field)
        if stage_field not in self._indexes:
            self._indexes[stage_field] = self._build_index(stage_field)
        return self._indexes[stage_field]

    def _build_index(self, stage_field: str) -> dict[str, set[str]]:
        if isinstance(self.cards, _IndexedCards):
            return self.cards.cards_by(stage_field)
        index: dict[str, set[str]] = {}
        for card in self.cards.values():
            for stage in card.stages:
                for value in getattr(stage, stage_field):
                    index.setdefault(value, set()).add(card.id)
        return index

    def set_named(self, text: str) -> CardSet:
        """Finds a set by its id, its name, or the beginning of a word of its name."""
        wanted = fold(text.replace("-", " ").replace("_", " "))
        sets = self.sets.values()
        exact = [s for s in sets if s.id == SET_NAMES.get(wanted, wanted) or fold(s.name) == wanted]
        found = exact or [s for s in sets if wanted and f" {wanted}" in f" {fold(s.name)}"]
        if len(found) > 1:
            raise Ambiguous(f"{quoted(text)} could be {list_words((s.name for s in found), 'or')}. Give one.")
        if not found:
            raise Malformed(f"There is no box {quoted(text)}.{suggestion(text, [s.name for s in sets])}")
        return found[0]

    def keyword(self, text: str, *, whole_words: bool = False) -> Keyword:
        """Finds the keyword with that name, or the only one that starts with the text.

        With `whole_words`, the text must end at a word boundary. Use it where the output will not show
        which keyword was matched.
        """
        wanted = fold(text.replace("-", " ").replace("_", " "))
        beginning = f"{wanted} " if whole_words else wanted
        exact = [k for k in self.keywords if fold(k.name).replace(" ", "") == wanted.replace(" ", "")]
        found = exact or [k for k in self.keywords if wanted and fold(k.name).startswith(beginning)]
        if len(found) != 1:
            names = [keyword.name for keyword in found or self.keywords]
            raise Malformed(f"There is no keyword {quoted(text)}.{suggestion(text, names)}")
        return found[0]


class _CardsOfPrinting(Mapping[str, Card]):
    """Maps ids to the cards of one printing, computing each on first use."""

    def __init__(self, catalogue: Catalogue, printing: str) -> None:
        self.original: Catalogue = catalogue  # as first printed
        self.printing = printing

    def __getitem__(self, card_id: str) -> Card:
        return self.original.card_as_printed(card_id, self.printing)

    def __contains__(self, card_id: object) -> bool:
        return card_id in self.original.cards

    def __iter__(self) -> Iterator[str]:
        return iter(self.original.cards)

    def __len__(self) -> int:
        return len(self.original.cards)
