"""Checks a set (one box of cards), its expansions and its print changes against the rest of the data."""

from collections.abc import Iterator

from kl_tracker.cards.card_sets import CardSet, Expansion
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import Problem, steps_problems
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Sticker


def set_conflicts(
    card_set: CardSet, sets: dict[str, CardSet], stickers: dict[str, Sticker]
) -> Iterator[Problem]:
    """Yields each id or sticker of a set that conflicts with those already loaded."""
    if card_set.id in (OWN, *sets):
        by_whom = f" by {sets[card_set.id].name}" if card_set.id in sets else ""
        yield "id", f"is taken{by_whom}; the cards that a campaign holds of yours stay as they are"
        return
    taken = [expansion.id for other in sets.values() for expansion in other.expansions]
    for expansion in card_set.expansions:
        if expansion.id in taken:
            yield "expansions", f"the id {expansion.id} is taken; give {expansion.name} another `id`"
        taken.append(expansion.id)
    for sticker in card_set.stickers:
        known = stickers.get(sticker.number, sticker)
        # Two sets may word one sticker differently, if it works the same.
        if known.model_copy(update={"name": sticker.name, "gives": sticker.gives}) != sticker:
            yield "stickers", f"sticker {sticker.number} is known already, and gives {known.gives}"


def set_problems(card_set: CardSet, catalogue: Catalogue) -> Iterator[Problem]:
    """Yields the problems of a set's expansions, and then each card that the set names but lacks."""
    cards_by_field = {
        "size": [f"{card_set.id}:{number}" for number in range(card_set.size or 0)],
        "introduction": card_set.introduction,
        "foundations": card_set.foundations,
    }
    for expansion in card_set.expansions:
        field = f"expansions: {expansion.name}"
        cards_by_field[field] = _cards_named_by(expansion)
        yield from ((field, cause) for cause in _expansion_problems(expansion, card_set, catalogue))
    for field, card_ids in cards_by_field.items():
        yield from ((field, f"card {c} is missing") for c in card_ids if c not in catalogue.cards)


def _cards_named_by(expansion: Expansion) -> list[str]:
    in_steps = [card_id for step in expansion.all_steps() for card_id in step.cards]
    return [*filter(None, [expansion.cover]), *expansion.deck, *expansion.never_return, *in_steps]


def _expansion_problems(expansion: Expansion, card_set: CardSet, catalogue: Catalogue) -> Iterator[str]:
    steps = list(expansion.all_steps())
    if expansion.sticker and expansion.sticker not in catalogue.stickers:
        yield f"there is no sticker {expansion.sticker}; list it under the set's `stickers`"
    if card_set.own and expansion.phase not in ("expansion", "small"):
        yield "`phase` must be expansion or small"
    if steps and not (expansion.cover or any(card.set == card_set.id for card in catalogue.cards.values())):
        yield "a set with steps needs a card"
    yield from dict.fromkeys(steps_problems(steps, catalogue))
    for step in steps:
        if step.do == "discover" and not step.cards and expansion.phase == "expansion" and not expansion.deck:
            yield "`discover` needs `cards`, or the expansion a `deck`"
        if step.do == "foundation" and not card_set.foundations:
            yield "`foundation` needs the set's `foundations`"


def change_problems(change: PrintChange, catalogue: Catalogue) -> Iterator[Problem]:
    """Yields each card, printing, stage or effect that a print change names and that does not exist."""
    for card_id in change.cards:
        card = catalogue.cards.get(card_id)
        if card is None:
            yield "cards", f"there is no card {card_id}"
        elif change.effects and change.stage not in card.stage_numbers:
            yield "stage", f"card {card_id} has no stage {change.stage}"
        elif change.stage and not all(
            1 <= n <= len(card.stage(change.stage).effects) + 1 for n in change.effects
        ):
            yield "effects", f"stage {change.stage} of card {card_id} has no such effect"
    for card in filter(None, map(catalogue.cards.get, change.cards)):
        if change.printing not in (known := catalogue.printings_of(card.set)):
            yield "printing", f"use one of {', '.join(known)}"
        if not (change.wording or change.facts.as_json() or change.was):
            continue
        if change.stage is None or change.stage not in card.stage_numbers:
            yield "stage", f"card {card.id} has no stage {change.stage}"
        elif not all(1 <= number <= len(card.stage(change.stage).effects) for number in change.wording):
            yield "wording", f"stage {change.stage} of card {card.id} has no such effect"
