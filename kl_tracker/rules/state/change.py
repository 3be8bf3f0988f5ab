"""Computes, applies and merges the changes that a move makes to a kingdom."""

from collections.abc import Callable
from typing import Any, NoReturn

from pydantic import Field

from kl_tracker.cards.fields import CardId, Record
from kl_tracker.deltas import JsonObject, apply_delta, delta
from kl_tracker.rules.state.kingdom import CardState, Kingdom, Progress

# Lists that are merged as multisets. In the others, such as marked boxes, an item depends on the one before.
_MULTISET_FIELDS = ("stickers", "notes", "path")
# Takes `old`, `new`, `onto` and the field's name, and returns the value for a field that cannot be merged.
ConflictResolver = Callable[[Any, Any, Any, str], Any]


class Change(Record):
    """Holds the deltas (see `deltas.py`) of the progress and of each changed card.

    A history entry has two: `after` makes its move, and `before` takes the move back.

    None removes a card from the kingdom's list. The delta of a newly listed card is its whole record.
    """

    progress: JsonObject = Field(default_factory=dict)
    cards: dict[CardId, JsonObject | None] = Field(default_factory=dict)


class MergeConflict(Exception):
    """Signals that two changes to one field cannot both be kept."""


def difference(old: Kingdom, new: Kingdom) -> tuple[Change, Change]:
    """Returns the change that leads back from `new` to `old`, and the one that leads from `old` to `new`."""
    card_ids = [
        card_id
        for card_id in {**old.cards, **new.cards}
        if (one := old.cards.get(card_id)) is not (other := new.cards.get(card_id)) and one != other
    ]
    fields = {name for name, value in old.progress if value != getattr(new.progress, name)}

    def changed_parts(kingdom: Kingdom) -> JsonObject:
        progress = kingdom.progress.model_dump(mode="json", include=fields, exclude_defaults=True)
        cards = {one: kingdom.cards[one].as_json() for one in card_ids if one in kingdom.cards}
        return {"progress": progress, "cards": cards}

    was, now = changed_parts(old), changed_parts(new)
    return Change.model_construct(**delta(now, was)), Change.model_construct(**delta(was, now))


def with_change(kingdom: Kingdom, change: Change) -> Kingdom:
    """Returns a copy of the kingdom with the change applied."""
    cards = dict(kingdom.cards)
    change_cards(cards, change)
    return Kingdom.model_construct(progress=changed_progress(kingdom.progress, change), cards=cards)


def change_cards(cards: dict[str, CardState], change: Change) -> None:
    """Applies a change to the cards in place, in a time that does not depend on how many there are."""
    for card_id, card_delta in change.cards.items():
        if card_delta is None:
            cards.pop(card_id, None)
        else:
            was = cards[card_id].as_json() if card_id in cards else {}
            cards[card_id] = CardState.model_validate(apply_delta(was, card_delta))


def changed_progress(progress: Progress, change: Change) -> Progress:
    """Returns the progress with a change applied."""
    if not change.progress:
        return progress
    # A delta applies to JSON. Lists are edited as they are, so the items that stay are not validated again.
    to_dump = {name for name in change.progress if not isinstance(getattr(progress, name, ()), tuple)}
    fields = dict(progress) | progress.model_dump(mode="json", include=to_dump, exclude_defaults=True)
    return Progress.model_validate(apply_delta(fields, change.progress))


def _raise_conflict(*_: Any) -> NoReturn:
    raise MergeConflict


def merged(
    old: Any, new: Any, onto: Any, field: str = "", resolve_conflict: ConflictResolver = _raise_conflict
) -> Any:
    """Applies the change from `old` to `new` to a third JSON value, `onto`, as a three-way merge.

    None stands for a field's default. Where `onto` has changed the same field, `resolve_conflict` decides. By
    default it raises MergeConflict.
    """
    if new == old:
        return onto
    if onto == old:
        return new
    if field == "tally" and (tally := (onto or 0) + (new or 0) - (old or 0)) >= 0:
        return tally or None  # a tally is a running count, so both changes add up
    if field in _MULTISET_FIELDS and (items := merged_multiset(old or [], new or [], onto or [])) is not None:
        return items or None
    is_indivisible = field == "facts"  # the copy of a card's printed data, of which a mixture is no card
    if is_indivisible or not all(isinstance(side, dict | None) for side in (old, new, onto)):
        return resolve_conflict(old, new, onto, field)
    old, new, onto = old or {}, new or {}, onto or {}
    fields = {
        key: merged(old.get(key), new.get(key), onto.get(key), key, resolve_conflict)
        for key in sorted({*old, *new, *onto})
    }
    return {key: value for key, value in fields.items() if value is not None} or None


def merged_multiset(old: list[Any], new: list[Any], onto: list[Any]) -> list[Any] | None:
    """Merges lists as multisets: applies to `onto` the additions and removals from `old` to `new`.

    It returns None if an item to remove is not in `onto`.
    """
    added, kept = list(new), onto[::-1]
    for item in old:
        if item in added:
            added.remove(item)
        elif item in kept:
            kept.remove(item)
        else:
            return None
    return kept[::-1] + added
