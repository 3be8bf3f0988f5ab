"""Computes and applies the difference between two JSON objects, in the form that the history stores.

A delta is a JSON merge patch (RFC 7386): it holds only the keys that changed, and `None` removes a key. In
addition, a list may be changed in place by `{"edits": [{"at": 3, "drop": 1, "put": [...]}]}`, where `at`
counts in the old list.
"""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

JsonObject = dict[str, Any]


def delta(old: Mapping[str, Any], new: Mapping[str, Any]) -> JsonObject:
    """Returns the delta that turns `old` into `new`.

    >>> delta({"round": 1, "set": "dl", "note": "x"}, {"round": 2, "set": "dl"})
    {'round': 2, 'note': None}
    """
    return {
        key: _value_delta(old.get(key), new.get(key))
        for key in {**old, **new}
        if old.get(key) != new.get(key)
    }


def apply_delta(old: Mapping[str, Any], change: Mapping[str, Any]) -> JsonObject:
    """Returns a copy of `old` with a delta applied. A malformed one raises a built-in error."""
    new = dict(old)
    for key, value in change.items():
        old_value = old.get(key)
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict) and isinstance(old_value, dict):
            new[key] = apply_delta(old_value, value)
        elif isinstance(value, dict) and isinstance(old_value, list | tuple):
            new[key] = _apply_list_edits(old_value, value["edits"])
        else:
            new[key] = value
    return new


def _value_delta(old: Any, new: Any) -> Any:
    """Returns the delta for one changed value. For a list, the shorter of the new list and its edits."""
    if isinstance(old, dict) and isinstance(new, dict):
        return delta(old, new)
    if isinstance(old, list) and isinstance(new, list):
        return min(new, {"edits": _list_edits(old, new)}, key=lambda candidate: len(repr(candidate)))
    return new


def _list_edits(old: list[Any], new: list[Any]) -> list[JsonObject]:
    """Returns the edits that turn one list into the other. Their common prefix is skipped for speed."""
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    prefix = next(differences, min(len(old), len(new)))
    matcher = SequenceMatcher(None, [*map(repr, old[prefix:])], [*map(repr, new[prefix:])], autojunk=False)
    return [
        {"at": prefix + old_start, "drop": old_end - old_start, "put": new[prefix + start : prefix + end]}
        for tag, old_start, old_end, start, end in matcher.get_opcodes()
        if tag != "equal"
    ]


def _apply_list_edits(old: Sequence[Any], edits: Sequence[JsonObject]) -> list[Any]:
    new = list(old)
    for edit in reversed(edits):
        start, end = edit["at"], edit["at"] + edit["drop"]
        if not 0 <= start <= end <= len(old):
            raise ValueError("an edit lies outside its list")
        new[start:end] = edit["put"]
    return new
