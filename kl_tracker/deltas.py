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
        key: _changed(old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)
    }


def applied(old: Mapping[str, Any], change: Mapping[str, Any]) -> JsonObject:
    """Returns a copy of `old` with a delta applied. A malformed one raises a built-in error."""
    new = dict(old)
    for key, value in change.items():
        was = old.get(key)
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict) and isinstance(was, dict):
            new[key] = applied(was, value)
        elif isinstance(value, dict) and isinstance(was, list | tuple):
            new[key] = _edited(was, value["edits"])
        else:
            new[key] = value
    return new


def _changed(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return delta(old, new)
    if isinstance(old, list) and isinstance(new, list):
        return min(new, {"edits": _edits(old, new)}, key=lambda form: len(repr(form)))
    return new


def _edits(old: list[Any], new: list[Any]) -> list[JsonObject]:
    same = next(
        (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
    )
    matcher = SequenceMatcher(None, [*map(repr, old[same:])], [*map(repr, new[same:])], autojunk=False)
    return [
        {"at": same + first, "drop": last - first, "put": new[same + start : same + end]}
        for tag, first, last, start, end in matcher.get_opcodes()
        if tag != "equal"
    ]


def _edited(old: Sequence[Any], edits: Sequence[JsonObject]) -> list[Any]:
    new = list(old)
    for edit in reversed(edits):
        first, last = edit["at"], edit["at"] + edit["drop"]
        if not 0 <= first <= last <= len(old):
            raise ValueError("an edit lies outside its list")
        new[first:last] = edit["put"]
    return new
