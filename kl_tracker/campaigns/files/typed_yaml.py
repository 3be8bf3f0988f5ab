"""YAML as players type it: what table files and plan files have in common."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from kl_tracker.cards.documents import Document, Where, parse
from kl_tracker.errors import Malformed, Refused
from kl_tracker.text import fold, shown, suggestion

# To YAML, `- #12` is an empty item and a comment, which would lose the card without a word.
_HASH = re.compile(
    r"""("[^"\n]*"|(?<![\w])'[^'\n]*'|^[ \t]*\#(?![0-9]+[ \t]*[,\]]).*)
    |(^[ \t]*-[ \t]+|\[[ \t]*|\bcard[ \t]*:[ \t]*|\b(?:dl|fk)[ \t]+)\#(?=[0-9])
    |(,[ \t]*|^[ \t]*|\b(?:next[ _-]card|trade|crates|join|destroyed)[ \t]*:[ \t]*|[0-9][ \t]*[-–][ \t]*)
     \#(?=[0-9]+(?::[0-9])?[ \t]*(?:[,\]}–-]|$))""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


class Placed(Malformed):
    """A refusal that has its line already."""


def read(name: str, text: str) -> Document:
    text = text.replace("\u00a0", " ")
    if '"' not in text:
        text = text.translate(str.maketrans("“”", '""'))
    return parse(name, _HASH.sub(lambda match: match[1] or match[2] or match[3] or "", text))


@contextmanager
def at(document: Document, where: Where) -> Iterator[None]:
    """Gives a refusal the line of that place in the file."""
    try:
        yield
    except Placed:
        raise
    except Refused as error:
        raise Placed(f"{document.name}, line {document.line(where)}: {error}") from error


def key_of(text: str) -> str:
    return re.sub("[ -]", "_", fold(text))


def keyed(
    document: Document, where: Where, data: Any, known: Collection[str]
) -> dict[str, tuple[Where, Any]]:
    """A mapping's values with their places, by key in any letter case. Empty values are left out."""
    with at(document, where):
        if not isinstance(data, dict | None):
            raise Malformed(
                f"this must hold keys, as in `{next(iter(known))}: ...`. Check that it is the right file."
            )
    found: dict[str, tuple[Where, Any]] = {}
    for written, value in (data or {}).items():
        with at(document, [*where, written]):
            if (key := key_of(written)) not in known:
                raise Malformed(f"there is no key {shown(written)}.{suggestion(written, known)}")
            if key in found:
                raise Malformed(f"the key {shown(written)} is given twice. Keep one of them.")
        found[key] = [*where, written], value
    return {key: placed for key, placed in found.items() if placed[1] not in (None, "")}


def items(where: Where, data: Any) -> list[tuple[Where, Any]]:
    """A list's items with their places. A single value stands for a list of one."""
    placed = (
        [([*where, index], item) for index, item in enumerate(data)]
        if isinstance(data, list)
        else [(where, data)]
    )
    return [(place, item) for place, item in placed if item not in (None, "")]


def word(value: Any) -> str:
    """A single value as text. `83: 3` and `fk: 74`, which YAML takes for mappings, are one word again."""
    if (
        isinstance(value, dict)
        and len(value) == 1
        and not isinstance(inner := next(iter(value.values())), dict | list | None)
    ):
        return f"{next(iter(value))}:{inner}"
    if isinstance(value, dict | list):
        raise Malformed("a single value belongs here, not a list or keys. Check the brackets.")
    return str(value)
