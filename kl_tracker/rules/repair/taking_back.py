"""The kingdom as it would be had one old move never been made.

Each later move is carried over, field by field, to the kingdom without that move. Its result is never taken
from playing it again, since old answers may mean something else there. It is played again only as a check:
if it comes out otherwise, it has read something that the old move changed.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import (
    IN_THE_BOX,
    Change,
    Held,
    Kingdom,
    Progress,
    difference,
    with_change,
)

# Lists whose items stand each for itself. Of any other, such as marked boxes, an item follows from the last.
_BAGS = ("stickers", "notes", "path")
_PICKS_CARDS = ("use", "sail", "finish", "purge", "check")


@dataclass(frozen=True)
class LaterMove:
    """`again` gives the kingdom that the same move makes of another, or None if it cannot be made there."""

    number: int
    command: str
    before: Change
    after: Change
    again: Callable[[Kingdom], Kingdom | None]
    cancelled: bool = False  # it is one of a move and its taking back


class BuiltOn(Exception):
    def __init__(self, number: int) -> None:
        self.number = number


class _Clash(Exception):
    """Two changes to one field."""


def without(
    catalogue: Catalogue, slipped: Kingdom, slip_before: Change, later: Iterable[LaterMove]
) -> Kingdom:
    """`slipped` is the kingdom just after the old move. Raises BuiltOn at the first move that needs it."""
    actual, clean = slipped, with_change(slipped, slip_before)
    for move in later:
        actual_after = with_change(actual, move.after)
        if not move.cancelled:
            try:
                clean_after = with_change(clean, _carried_over(move, clean))
            except (_Clash, ValidationError):
                raise BuiltOn(move.number) from None
            if move.again(clean) != clean_after and (
                move.again(actual) == actual_after
                or _may_have_read(move, Game(catalogue, actual), Game(catalogue, clean))
            ):
                raise BuiltOn(move.number)
            clean = clean_after
        actual = actual_after
    return clean


def _carried_over(move: LaterMove, clean: Kingdom) -> Change:
    progress = move.after.progress
    if progress and move.before.progress and move.before.progress != clean.progress:
        sides = (move.before.progress, progress, clean.progress)
        progress = Progress.model_validate(_merged("", *(side.plain() for side in sides)))
    cards = {
        card_id: _card(move.before.cards.get(card_id), after, clean.cards.get(card_id))
        for card_id, after in move.after.cards.items()
    }
    return Change.model_construct(progress=progress, cards=cards)


def _card(before: Held | None, after: Held | None, clean: Held | None) -> Held | None:
    if before == clean:
        return after
    if not (before and after and clean) or before.place != clean.place:
        raise _Clash
    held = Held.model_validate(_merged("", before.plain(), after.plain(), clean.plain()))
    return None if held == IN_THE_BOX else held


def _merged(field: str, before: Any, after: Any, clean: Any) -> Any:
    """One field as plain data, in which None is its default."""
    if after == before:
        return clean
    if clean == before:
        return after
    if field == "tally":
        return (clean or 0) + (after or 0) - (before or 0) or None
    if field in _BAGS:
        return _merged_bag(before or [], after or [], clean or []) or None
    if field == "facts" or not all(isinstance(side, dict | None) for side in (before, after, clean)):
        raise _Clash
    sides = [side or {} for side in (before, after, clean)]
    keys = sorted({key for side in sides for key in side})
    merged = {key: _merged(key, *(side.get(key) for side in sides)) for key in keys}
    return {key: value for key, value in merged.items() if value is not None} or None


def _merged_bag(before: list[Any], after: list[Any], clean: list[Any]) -> list[Any]:
    added, removed = list(after), []
    for item in before:
        if item in added:
            added.remove(item)
        else:
            removed.append(item)
    kept = list(clean)
    for item in reversed(removed):
        if item not in kept:
            raise _Clash
        del kept[max(at for at, one in enumerate(kept) if one == item)]
    return kept + added


def _may_have_read(move: LaterMove, actual: Game, clean: Game) -> bool:
    """A cautious guess, for a move that cannot be played again: an older release kept only its result."""
    ours, theirs = difference(actual.kingdom, clean.kingdom)
    if ours == theirs:
        return False
    for card_id in move.after.cards.keys() & ours.cards.keys():
        same_stage = actual.held(card_id).stage == clean.held(card_id).stage
        if move.command != "note" and not (same_stage and move.command in ("turn", "sticker")):
            return True
    if move.before.progress and move.after.progress and move.command != "path-add":
        wrote_a_number = move.before.progress.path != move.after.progress.path
        if wrote_a_number and (fame.total(actual) != fame.total(clean) or ours.progress):
            return True
    if move.command in ("round", "discover") and _coming_up(actual, move) != _coming_up(clean, move):
        return True
    held = sum(map(actual.owns, move.after.cards))
    return move.command in _PICKS_CARDS or held > (0 if move.command in ("round", "discover") else 1)


def _coming_up(game: Game, move: LaterMove) -> object:
    due = game.due_at_round_end() if move.command == "round" else []
    return Counter(str(face) for face, _ in due), game.top_of_box(len(move.after.cards))
