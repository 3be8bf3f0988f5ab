"""All printed facts in one frozen place, and a printing as a layer over them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.printings import PrintChange, Printing
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, shown, suggestion

LATEST_PRINTING: Printing = "1.1"


def read_printing(value: object) -> Printing:
    """`1.1`, `v1.1`, `1,1` and `1.10` are one printing; `1` is 1.0."""
    text = fold(str(value)).strip("\"'").removeprefix("v").replace(",", ".")
    if text in ("1", "1.0", "1.00"):
        return "1.0"
    if text in ("1.1", "1.10"):
        return "1.1"
    raise Malformed(f"There is no printing {shown(value)}. Use 1.1 if your box says so, or else 1.0.")


@dataclass(frozen=True)
class Catalogue:
    sets: Mapping[str, CardSet]
    cards: Mapping[str, Card]
    keywords: tuple[Keyword, ...]
    stickers: Mapping[str, Sticker]
    changes: tuple[PrintChange, ...]
    _printed: dict[str, "Catalogue"] = field(default_factory=dict, init=False, compare=False, repr=False)

    def as_printed(self, printing: Printing) -> "Catalogue":
        """The catalogue with every change up to that printing laid over the facts of 1.0."""
        if printing not in self._printed:
            cards = dict(self.cards)
            for change in self.changes:
                if change.printing <= printing:
                    cards |= {card_id: _changed(cards[card_id], change) for card_id in change.cards}
            self._printed[printing] = replace(self, cards=cards)
        return self._printed[printing]

    def keyword(self, text: str, *, whole_words: bool = False) -> Keyword:
        """The glossary keyword with that name, or the only one that begins so.

        Ask for `whole_words` where the answer will not say which keyword was understood.
        """
        wanted = fold(text.replace("-", " ").replace("_", " "))
        beginning = f"{wanted} " if whole_words else wanted
        exact = [k for k in self.keywords if fold(k.name).replace(" ", "") == wanted.replace(" ", "")]
        found = exact or [k for k in self.keywords if wanted and fold(k.name).startswith(beginning)]
        if len(found) != 1:
            names = [keyword.name for keyword in found or self.keywords]
            raise Malformed(f"There is no keyword {shown(text)}.{suggestion(text, names)}")
        return found[0]


def _changed(card: Card, change: PrintChange) -> Card:
    stages = tuple(
        stage.model_copy(
            update={"effects": tuple(change.effects.get(at, was) for at, was in enumerate(stage.effects, 1))}
        )
        if stage.stage == change.stage
        else stage
        for stage in card.stages
    )
    return card.model_copy(update={"stages": stages, "skull": card.skull or change.skull})
