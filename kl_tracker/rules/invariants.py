"""What must hold of every kingdom. One call lists all that does not."""

from collections.abc import Iterator

from kl_tracker.cards.checks import shape_problems
from kl_tracker.rules.game import Game
from kl_tracker.rules.kingdom import ABROAD, OWNED, UNDISCOVERED, Held


def problems(game: Game) -> Iterator[str]:
    progress = game.progress
    if progress.set not in game.catalogue.sets:
        yield f"the set being played, {progress.set}, is unknown"
    if (progress.phase == "small") != bool(progress.expansion):
        yield "the small expansion and the phase do not agree"
    for card_id, held in game.cards.items():
        yield from (f"card {card_id} {problem}" for problem in card_problems(game, card_id, held))
        if held.place in ABROAD and not game.on_voyage:
            yield f"card {card_id} is in the fleet, but no voyage is under way"


def card_problems(game: Game, card_id: str, held: Held) -> Iterator[str]:
    card = held.facts or game.catalogue.cards.get(card_id)
    if card is None:
        yield "is not in the database"
        return
    if held.facts:
        yield from (f"has bad facts ({field}: {cause})" for field, cause in shape_problems(card))
        if card.id != card_id:
            yield f"carries the facts of {card.id}"
    if held.seen and held.place in UNDISCOVERED:
        yield "is undiscovered, yet marked as seen"
    if not held.seen and held.place in OWNED:
        yield f"is in the {held.place}, yet marked as unseen"
    for number in sorted({held.stage, *held.wear}):
        if number not in card.stage_numbers:
            yield f"has no stage {number}"
        elif wear := held.wear.get(number):
            if list(wear.boxes) != [
                box for box in range(1, card.stage(number).box_count + 1) if box in wear.boxes
            ]:
                yield f"has marks on stage {number} that do not fit its boxes"
