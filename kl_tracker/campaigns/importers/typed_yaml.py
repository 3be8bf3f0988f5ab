"""Parses hand-typed YAML, for both card lists and plans for card 159."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from kl_tracker import limits
from kl_tracker.campaigns.importers.refusals import LocatedRefusal
from kl_tracker.cards.documents import Document, KeyPath, multiline_values, parse
from kl_tracker.errors import Malformed, Refused
from kl_tracker.messages import Message, message
from kl_tracker.text import expand_scientific, fold, quoted, suggestion

# To YAML, `- #12` is an empty item and a comment, which would lose the card without a word. So such a `#`
# is dropped. Group 1 is quoted text or a real comment, which stays. Group 2 comes before a `#` that must be a
# card's; group 3 before one that is a card's only because nothing but punctuation follows the number.
_HASH_BEFORE_NUMBER = re.compile(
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
_COMMENT_LIKE_CARDS = re.compile(
    r"#(?:[a-z]{2}:)?[0-9]{1,3}\b.*|# ?(?:[a-z]{2}[: ])?(?!.*[0-9]{4})[0-9](?:[0-9#,;: –-]|[a-z]{2}:)*"
)
_FREE_TEXT = re.compile(r"\b(note|name) *: *[^\s,}#][^,}]*$", re.IGNORECASE)
_FAME_LIST = re.compile(r"""(?:purged[ _-]fame|written)["']? *:\s*\[([^\[\]]*)""", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![0-9])([0-9]{1,3}),([0-9]{3})\b")
_DASH_WITHOUT_SPACE = re.compile(r"^ *-([0-9]+) *$", re.MULTILINE)


def read(filename: str, text: str) -> Document:
    """Parses hand-typed YAML, and refuses text that YAML might read differently from how it was meant."""
    text = text.replace("\u00a0", " ")
    if '"' not in text:
        text = text.translate(str.maketrans("“”", '""'))
    document = parse(
        filename, _HASH_BEFORE_NUMBER.sub(lambda match: match[1] or match[2] or match[3] or "", text)
    )
    if not _is_json(text):
        _refuse_run_on_items(document)
        _refuse_unclear_numbers(document)
        _refuse_cards_in_comments(document)
    return document


def cut_off_text_warnings(document: Document) -> Iterator[Message]:
    """Warns of each note or name that a `#` cuts short."""
    for number, before, comment in _comments(document):
        if field := _FREE_TEXT.search(before):
            yield message(
                "warning",
                f"Line {number}: {quoted(comment)} was taken for a comment, and not read. "
                f"If it is part of the {field[1].lower()}, put that in quotes.",
            )


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _refusal(document: Document, line: int, cause: str) -> LocatedRefusal:
    return LocatedRefusal(f"{document.name}, line {line}: {cause}")


def _refuse_run_on_items(document: Document) -> None:
    """Refuses an item that is indented too far, since YAML would join 5 and 9 into the range `5 - 9`."""
    lines = document.text.splitlines()
    for first, last in multiline_values(document.text):
        for index in range(first + 1, min(last + 1, len(lines))):
            if lines[index].lstrip().startswith(("-", "–")):
                raise _refusal(
                    document,
                    index + 1,
                    "this item runs on from the line before. "
                    "Indent the items of a list alike, each after a dash and a space.",
                )


def _refuse_unclear_numbers(document: Document) -> None:
    """Refuses a comma that may mark thousands, and a dash that may be a minus or a list item."""
    text = _QUOTED_OR_COMMENT.sub(lambda match: match[1] or "", document.text)
    for fame_list in _FAME_LIST.finditer(text):
        for comma in _THOUSANDS.finditer(fame_list[1]):
            # No kingdom has ten thousand fame, so `[88,161]` can only be two numbers.
            if comma[2].startswith("0") or len(comma[1]) == 1 or ", " in fame_list[1]:
                as_one, as_two = quoted(comma[1] + comma[2]), quoted(f"{comma[1]}, {int(comma[2])}")
                raise _refusal(
                    document,
                    text.count("\n", 0, fame_list.start(1) + comma.start()) + 1,
                    f"{quoted(comma[0])} could be one number or two. Write {as_one} or {as_two}.",
                )
    if dashed := _DASH_WITHOUT_SPACE.search(text):
        raise _refusal(
            document,
            text.count("\n", 0, dashed.start()) + 1,
            f"this dash could be a minus or begin an item. Write `- {dashed[1]}` or `- -{dashed[1]}`.",
        )


def _refuse_cards_in_comments(document: Document) -> None:
    for number, before, comment in _comments(document):
        if _COMMENT_LIKE_CARDS.fullmatch(comment) and not _FREE_TEXT.search(before):
            raise _refusal(
                document,
                number,
                f"{quoted(comment)} could be a comment or a number. Write the number without its #, "
                "or begin the comment with a word.",
            )


def _comments(document: Document) -> Iterator[tuple[int, str, str]]:
    """Lists each comment with its line's number and the unquoted text before it."""
    for number, line in enumerate(document.text.split("\n"), 1):
        if "#" in line and (comment := _COMMENT.search(_QUOTED.sub("", line[: limits.TEXT_LENGTH]))):
            yield number, comment.string[: comment.start()], comment[0].strip()


@contextmanager
def located_at(document: Document, where: KeyPath) -> Iterator[None]:
    """Prefixes any refusal raised in the block with the file's name and the line number of `where`."""
    try:
        yield
    except LocatedRefusal:
        raise
    except Refused as error:
        raise _refusal(document, document.line(where), str(error)) from error


def normal_key(text: str) -> str:
    return re.sub("[ -]", "_", fold(text))


def read_mapping(
    document: Document, where: KeyPath, data: Any, known: Collection[str]
) -> dict[str, tuple[KeyPath, Any]]:
    """Returns {normalised key: (path, value)} for a mapping, without empty values. Refuses unknown keys."""
    with located_at(document, where):
        if not isinstance(data, dict | None):
            raise Malformed(
                f"this must hold keys, as in `{next(iter(known))}: ...`. Check that it is the right file."
            )
    found: dict[str, tuple[KeyPath, Any]] = {}
    for typed_key, value in (data or {}).items():
        with located_at(document, [*where, typed_key]):
            if typed_key.isdecimal() and value is None:
                raise Malformed(
                    f"a comma ends the value before {quoted(typed_key)}. Write one number without a comma, "
                    "or several in brackets."
                )
            if (key := normal_key(typed_key)) not in known:
                raise Malformed(f"there is no key {quoted(typed_key)}.{suggestion(typed_key, known)}")
            if key in found:
                raise Malformed(f"the key {quoted(typed_key)} is given twice. Keep one of them.")
        found[key] = [*where, typed_key], value
    return {key: (path, value) for key, (path, value) in found.items() if value not in (None, "")}


def list_items(where: KeyPath, data: Any) -> list[tuple[KeyPath, Any]]:
    """Returns (path, item) for each item of a list. A single value is treated as a list of one."""
    with_paths = (
        [([*where, index], item) for index, item in enumerate(data)]
        if isinstance(data, list)
        else [(where, data)]
    )
    return [(path, item) for path, item in with_paths if item not in (None, "")]


def scalar(value: Any) -> str:
    """Returns a single value as text. `83: 3` and `fk: 74`, which YAML takes for mappings, are rejoined."""
    if isinstance(value, dict) and len(value) == 1:
        ((key, inner),) = value.items()
        if not isinstance(inner, dict | list | None):
            return f"{key}:{inner}"
    if isinstance(value, dict | list):
        raise Malformed("a single value belongs here, not a list or keys. Check the brackets.")
    return expand_scientific(str(value))
