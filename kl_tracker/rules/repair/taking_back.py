"""Computes the kingdom as it would be if one earlier move had never been made.

The recorded changes of each later move are merged, field by field, into the kingdom without the earlier move.
The later move is also replayed, but only as a check, because its old answers may mean something else now. If
the replay gives a different result, the later move depended on the earlier one.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from kl_tracker.rules.state.change import Change, MergeConflict, change_cards, changed_progress, merged
from kl_tracker.rules.state.kingdom import UNTOUCHED_CARD, CardState, Kingdom, Progress

# Moves that read the cards that they change, and do not count or score the rest of the kingdom.
_LOCAL_MOVES = (
    "turn", "downgrade", "reset", "sticker", "unsticker", "mark", "unmark", "write", "cross", "note",
    "correct", "fix", "destroy", "move", "jot", "path-add", "path-set",
)  # fmt: skip


@dataclass(frozen=True)
class RecordedMove:
    """Holds one history entry.

    `replay` repeats the move on another kingdom and returns the result, or None if the move is not possible
    there. An entry that only undoes another has no `replay`.
    """

    number: int
    kinds: tuple[str, ...]  # the kind of each move in the entry
    before: Change
    after: Change
    replay: Callable[[Kingdom], Kingdom | None] | None
    cancelled: bool = False  # it is a move that was taken back, or the entry that took it back


class DependentMove(Exception):
    """Signals that entry `number` depends on the removed move, or (if not `certain`) cannot be checked."""

    def __init__(self, number: int, *, certain: bool = True) -> None:
        self.number, self.certain = number, certain


class MoveRemoval:
    """Steps through the history twice over: as it happened (`actual`), and without one move (`clean`)."""

    def __init__(self, now: Kingdom, removed: RecordedMove, later: Sequence[RecordedMove]) -> None:
        """Rewinds from the present kingdom to just after the removed move. Call `carry_over` next."""
        self._cards, self._progress = dict(now.cards), now.progress
        for move in reversed(later):
            change_cards(self._cards, move.before)
            self._progress = changed_progress(self._progress, move.before)
        self._clean_cards = dict(self._cards)
        self._clean_progress = changed_progress(self._progress, removed.before)
        change_cards(self._clean_cards, removed.before)
        self._cards_of_removed_move = set(removed.before.cards)

    @property
    def actual(self) -> Kingdom:
        return Kingdom.model_construct(progress=self._progress, cards=dict(self._cards))

    @property
    def clean(self) -> Kingdom:
        """Returns the kingdom without the removed move."""
        return Kingdom.model_construct(progress=self._clean_progress, cards=dict(self._clean_cards))

    def carry_over(self, moves: Iterable[RecordedMove]) -> None:
        """Applies later moves to both kingdoms. It raises DependentMove if one needs the removed move."""
        for move in moves:
            # Only these cards take part in a step, so that its time does not grow with the kingdom.
            involved = {*move.after.cards, *self._cards_of_removed_move}
            was = _with_only(self._progress, self._cards, involved)
            change_cards(self._cards, move.after)
            self._progress = changed_progress(self._progress, move.after)
            if not move.cancelled:
                self._merge_move(move, was, involved)

    def _merge_move(self, move: RecordedMove, was: Kingdom, involved: set[str]) -> None:
        """Makes a move's changes in the clean kingdom. `was` has the involved cards before the move."""
        now = _with_only(self._progress, self._cards, involved)
        clean = _with_only(self._clean_progress, self._clean_cards, involved)
        try:
            result = _merged_kingdom(was, now, clean)
        except (MergeConflict, ValidationError):
            raise DependentMove(move.number) from None
        # A local move is first replayed on the involved cards alone, which is quicker.
        is_local = all(kind in _LOCAL_MOVES for kind in move.kinds)
        agrees = is_local and move.replay and move.replay(clean) == result
        if move.replay and not agrees and move.replay(self.clean) != _overlaid(self.clean, result, involved):
            # A replay that fails to repeat even what really happened proves nothing.
            repeatable = move.replay(_overlaid(self.actual, was, involved)) == self.actual
            raise DependentMove(move.number, certain=repeatable)
        for card_id in involved:
            self._clean_cards.pop(card_id, None)
        self._clean_cards.update(result.cards)
        self._clean_progress = result.progress


def _with_only(progress: Progress, cards: dict[str, CardState], card_ids: set[str]) -> Kingdom:
    """Returns a kingdom that has only those of the cards."""
    kept = {card_id: cards[card_id] for card_id in card_ids if card_id in cards}
    return Kingdom.model_construct(progress=progress, cards=kept)


def _overlaid(kingdom: Kingdom, part: Kingdom, card_ids: set[str]) -> Kingdom:
    """Returns the kingdom with its progress and those cards as they are in `part`."""
    cards = dict(kingdom.cards)
    for card_id in card_ids:
        cards.pop(card_id, None)
    return Kingdom.model_construct(progress=part.progress, cards=cards | part.cards)


def _merged_kingdom(was: Kingdom, now: Kingdom, clean: Kingdom) -> Kingdom:
    """Applies the change from `was` to `now` onto `clean`, as a three-way merge."""
    if was.progress == clean.progress:
        progress = now.progress
    elif was.progress == now.progress:
        progress = clean.progress
    else:
        fields = merged(was.progress.as_json(), now.progress.as_json(), clean.progress.as_json())
        progress = Progress.model_validate(fields)
    cards = {
        card_id: state
        for card_id in {*was.cards, *now.cards, *clean.cards}
        if (state := _merged_card(was.cards.get(card_id), now.cards.get(card_id), clean.cards.get(card_id)))
    }
    return Kingdom.model_construct(progress=progress, cards=cards)


def _merged_card(was: CardState | None, now: CardState | None, clean: CardState | None) -> CardState | None:
    """Merges one card three ways, and raises MergeConflict if the changes conflict."""
    if was == now:
        return clean
    if was == clean:
        return now
    if not (was and now and clean) or was.place != clean.place:
        raise MergeConflict
    state = CardState.model_validate(merged(was.as_json(), now.as_json(), clean.as_json()))
    return None if state == UNTOUCHED_CARD else state
