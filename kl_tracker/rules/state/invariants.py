"""What must hold of every kingdom. One call lists all that does not."""

from collections.abc import Iterator, Sequence

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import shape_problems
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, OWNED, UNDISCOVERED, UNWORN, Change, Held, Kingdom
from kl_tracker.text import plural

_MOST_BOXES = 100  # on any card; more marks than this card has boxes are only a warning


def _progress_problems(game: Game) -> Iterator[str]:
    progress = game.progress
    if progress.set not in (*game.catalogue.sets, *(one.set for one in progress.own_expansions)):
        yield f"the set being played, {progress.set}, is unknown"
    if (progress.phase in ("small", "expansion")) != bool(progress.expansion):
        yield "the expansion and the phase do not agree"
    elif progress.phase == "expansion" and not game.playing:
        yield f"the expansion being played, {progress.expansion}, is unknown"


def warnings(game: Game) -> Iterator[str]:
    """What is odd but does no harm, since a card's facts may have been corrected after it was marked."""
    for card_id, held in game.cards.items():
        if not (held.facts or card_id in game.catalogue.cards):
            continue
        card = game.card(card_id)
        for number, wear in held.wear.items():
            if number in card.stage_numbers and max(wear.boxes, default=0) > card.stage(number).box_count:
                boxes = plural(card.stage(number).box_count, "box", "boxes")
                yield (
                    f"Card {card_id} has box {max(wear.boxes)} marked on stage {number}, which now has "
                    f"{boxes}. The marks are kept."
                )


def problems(game: Game) -> Iterator[str]:
    yield from _progress_problems(game)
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
            continue
        marked = list(held.wear.get(number, UNWORN).boxes)
        if marked != sorted(set(marked)) or not all(1 <= box <= _MOST_BOXES for box in marked):
            yield f"has marks on stage {number} that do not fit its boxes"


def history_problems(
    catalogue: Catalogue, kingdom: Kingdom, steps: Sequence[tuple[Change, Change]], position: int
) -> Iterator[str]:
    """Each entry must begin where the last one ended, and the entries in force must end at the kingdom."""
    if not 1 <= position <= len(steps) or not (progress := steps[0][1].progress):
        yield "the history lacks its beginning or its end"
        return
    game = Game(catalogue, Kingdom(progress=progress))
    for number, (before, after) in enumerate(steps, 1):
        was = {card_id: game.cards.get(card_id) for card_id in after.cards}
        if number > 1 and (before.cards != was or before.progress != (after.progress and game.progress)):
            yield f"history entry {number} does not follow from the one before"
        game.progress = after.progress or game.progress
        for card_id, held in after.cards.items():
            game.cards.pop(card_id, None)
            if held:
                game.cards[card_id] = held
                yield from (
                    f"in history entry {number}, card {card_id} {p}"
                    for p in card_problems(game, card_id, held)
                )
        if after.progress:
            yield from (f"in history entry {number}, {problem}" for problem in _progress_problems(game))
        if number == position and (game.progress, game.cards) != (kingdom.progress, kingdom.cards):
            differing = [
                c for c in {**game.cards, **kingdom.cards} if game.cards.get(c) != kingdom.cards.get(c)
            ]
            what = ", ".join(differing[:5]) or "the progress"
            yield f"the history does not lead to the kingdom as it is ({what})"
