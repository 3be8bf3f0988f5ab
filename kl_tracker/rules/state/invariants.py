"""Checks the invariants that every kingdom must satisfy."""

from collections.abc import Iterator

from kl_tracker.cards.checks import shape_problems
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES, NO_MARKINGS, OWNED, UNDISCOVERED, CardState
from kl_tracker.text import plural

_MOST_BOXES = 100  # no card has more; a mark beyond a card's own boxes is only a warning


def progress_problems(game: Game) -> Iterator[str]:
    """Yields what is wrong with the recorded set, phase and expansion."""
    progress = game.progress
    if progress.set not in (*game.catalogue.sets, *(one.set for one in progress.own_expansions)):
        yield f"the set being played, {progress.set}, is unknown"
    if (progress.phase in ("small", "expansion")) != bool(progress.expansion):
        yield "the expansion and the phase do not agree"
    elif progress.phase == "expansion" and not game.playing:
        yield f"the expansion being played, {progress.expansion}, is unknown"


def warnings(game: Game) -> Iterator[str]:
    """Yields a warning for each mark in a box that the card no longer has, since its data changed."""
    for card_id, state in game.cards.items():
        if not (state.facts or card_id in game.catalogue.cards):
            continue
        card = game.card(card_id)
        for number, markings in state.markings.items():
            if number in card.stage_numbers and max(markings.boxes, default=0) > card.stage(number).box_count:
                boxes = plural(card.stage(number).box_count, "box", "boxes")
                yield (
                    f"Card {card_id} has box {max(markings.boxes)} marked on stage {number}, which now has "
                    f"{boxes}. The marks are kept."
                )


def problems(game: Game) -> Iterator[str]:
    """Yields everything that is wrong with a kingdom."""
    yield from progress_problems(game)
    for card_id, state in game.cards.items():
        yield from (f"card {card_id} {problem}" for problem in card_problems(game, card_id, state))
        if state.place in FLEET_PLACES and not game.on_voyage:
            yield f"card {card_id} is in the fleet, but no voyage is under way"


def card_problems(game: Game, card_id: str, state: CardState) -> Iterator[str]:
    """Yields what is wrong with one card's record, each as a phrase that follows the card's id."""
    card = state.facts or game.catalogue.cards.get(card_id)
    if card is None:
        yield "is not in the database"
        return
    if state.facts:
        yield from (f"has bad facts ({field}: {cause})" for field, cause in shape_problems(card))
        if card.id != card_id:
            yield f"carries the facts of {card.id}"
    if state.seen and state.place in UNDISCOVERED:
        yield "is undiscovered, yet marked as seen"
    if not state.seen and state.place in OWNED:
        yield "is owned, yet marked as unseen"
    for number in sorted({state.stage, *state.markings}):
        if number not in card.stage_numbers:
            yield f"has no stage {number}"
            continue
        marked = list(state.markings.get(number, NO_MARKINGS).boxes)
        if marked != sorted(set(marked)) or not all(1 <= box <= _MOST_BOXES for box in marked):
            yield f"has marks on stage {number} that do not fit its boxes"
