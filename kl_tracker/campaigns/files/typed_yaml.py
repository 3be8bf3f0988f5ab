"""YAML as players type it: what table files and plan files have in common."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from kl_tracker.cards.documents import Document, Where, parse, run_on_values
from kl_tracker.errors import Malformed, Refused
from kl_tracker.text import fold, in_full, shown, suggestion

# To YAML, `- #12` is an empty item and a comment, which would lose the card without a word.
_HASH = re.compile(
    r"""("[^"\n]*"|(?<![\w])'[^'\n]*'|^[ \t]*\#(?![0-9]+[ \t]*[,\]]).*)
    |(^[ \t]*-[ \t]+|\[[ \t]*|\bcard[ \t]*:[ \t]*|(?:[-\[,:][ \t]*[a-z]{2}[ \t]+))\#(?=[0-9])
    |(,[ \t]*|^[ \t]*|\b[a-z]+[ \t]*:[ \t]*|[0-9][ \t]*[-–][ \t]*)
     \#(?=[0-9]+(?::[0-9])?[ \t]*(?:[,\]}–-]|$|\#))""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_QUOTED = re.compile(r"""\"[^"]*"|'[^']*'""")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_QUOTED_OR_COMMENT = re.compile(rf"""("[^"\n]*"|(?<!\w)'[^'\n]*')|{_COMMENT.pattern}""")
# A comment that begins as a card's number does (`#84 Raft`), or holds only numbers (`# 84, fk:74:2`).
_LIKE_CARDS = re.compile(r"#(?:[a-z]{2}:)?[0-9].*|# ?(?:[a-z]{2}[: ])?[0-9](?:[0-9#,;: –-]|[a-z]{2}:)*")
_FAME_LIST = re.compile(r"""(?:purged[ _-]fame|written)["']? *:\s*\[([^\[\]]*)""", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![0-9])([0-9]{1,3}),([0-9]{3})\b")


class Placed(Malformed):
    """A refusal that has its line already."""


def read(name: str, text: str, remark: Callable[[str], None] = lambda text: None) -> Document:
    """Refuses what YAML would read otherwise than it was meant, and tells `remark` where it may have."""
    text = text.replace("\u00a0", " ")
    if '"' not in text:
        text = text.translate(str.maketrans("“”", '""'))
    document = parse(name, _HASH.sub(lambda match: match[1] or match[2] or match[3] or "", text))
    if not _is_json(text):
        _refuse_swallowed_items(document)
        _weigh_thousands(document, remark)
        _tell_of_comments(document, remark)
    return document


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _refuse_swallowed_items(document: Document) -> None:
    """An item that is indented too far runs on from the one before, so 5 and 9 become the range `5 - 9`."""
    lines = document.text.splitlines()
    for first, last in run_on_values(document.text):
        for at in range(first + 1, min(last + 1, len(lines))):
            if lines[at].lstrip().startswith(("-", "–")):
                raise Placed(
                    f"{document.name}, line {at + 1}: this item runs on from the line before. "
                    "Indent the items of a list alike, each after a dash and a space."
                )


def _weigh_thousands(document: Document, remark: Callable[[str], None]) -> None:
    """In brackets a comma parts numbers, unless the way that they are written says that it may not."""
    text = _QUOTED_OR_COMMENT.sub(lambda match: match[1] or "", document.text)
    for listed in _FAME_LIST.finditer(text):
        for unsure in _THOUSANDS.finditer(listed[1]):
            if unsure[2].startswith("0") or len(unsure[1]) == 1 or ", " in listed[1]:
                line = text.count("\n", 0, listed.start(1) + unsure.start()) + 1
                one, two = unsure[1] + unsure[2], f"{unsure[1]}, {int(unsure[2])}"
                raise Placed(
                    f"{document.name}, line {line}: {shown(unsure[0])} could be one number or two. "
                    f"Write {shown(one)} or {shown(two)}."
                )
            remark(f"{shown(unsure[0])} was read as two numbers.")


def _tell_of_comments(document: Document, remark: Callable[[str], None]) -> None:
    for number, line in enumerate(document.text.split("\n"), 1):
        comment = "#" in line and _COMMENT.search(_QUOTED.sub("", line[:200]))
        if comment and _LIKE_CARDS.fullmatch(comment[0]):
            remark(f"Line {number}: {shown(comment[0].strip())} was taken for a comment, and not read.")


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
    return in_full(str(value))
