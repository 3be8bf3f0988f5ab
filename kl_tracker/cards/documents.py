"""Reads YAML and JSON safely, with line numbers for messages.

YAML's own typing misreads what players write (`012` as octal, `83:3` as base 60, `No` as false), so
every YAML scalar is read as text and the field that takes it decides what it means.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chardet
import yaml
from pydantic import ValidationError

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.messages import Message, message
from kl_tracker.text import printable, shown

Where = Sequence[str | int]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the file is nested more than {limits.NESTING} deep. Flatten it."
_FENCE = re.compile(r"^```[a-z]*[ \t]*$", re.MULTILINE)  # around text pasted from a chat or a forum
_HARD_SPACE = re.compile(r"^ *(?:- *)?(?:\w+:)?\xa0", re.MULTILINE)  # where YAML needs a plain one
_TYPED_SCALAR = re.compile("true|false|0|-?[1-9][0-9]{0,17}")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
}
_WORD_BEYOND_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")


class NotText(Malformed):
    """Signals that a file's bytes are not text in any of the accepted encodings."""


def read_text(path: Path, most_bytes: int = limits.TYPED_FILE_BYTES) -> str:
    return decode(path.name, read_bytes(path, most_bytes))


def read_bundled(path: Path) -> str:
    """Reads one of kl's own files. They are all UTF-8, and detecting an encoding takes 25 MB of memory."""
    try:
        return read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise NotText(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error


def read_bytes(path: Path, most_bytes: int = limits.TYPED_FILE_BYTES) -> bytes:
    """Reads a file of limited size. A `~` at the start of its path is the user's home folder."""
    try:
        with path.expanduser().open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (OSError, RuntimeError) as error:  # the second is for `~nobody`
        cause = getattr(error, "strerror", "there is no such home folder")
        raise Malformed(f"Cannot read {path}: {cause}. Check the file's name.") from error
    check_size(path.name, len(raw), most_bytes)
    return raw


def decode(name: str, raw: bytes, tell: Callable[[Message], None] = lambda line: None) -> str:
    """Decodes a file's bytes, and normalises its line endings.

    Detecting a legacy code page is a guess, so `tell` is called with a message that names the code page
    and shows a sample word for the player to check.
    """
    not_text = NotText(f"{name} is not a text file. Save it as UTF-8 text.")
    encoding = chardet.detect(
        raw,
        include_encodings=[*_UNICODE, *_CODE_PAGES],
        max_bytes=len(raw) + 1,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if not encoding:
        raise not_text
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise not_text from error
    if encoding in _CODE_PAGES and (words := _WORD_BEYOND_ASCII.findall(text)):
        word = next(filter(str.isalpha, words), words[0])
        note = (
            f"{name} is not Unicode, and was read as {_CODE_PAGES[encoding]} text. "
            f"If {shown(word)} is garbled, save the file as UTF-8 and read it again."
        )
        tell(message("read", note))
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def check_size(name: str, size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Malformed(
            f"{name} is larger than {most_bytes // 1_000_000} MB. Check that it is the right file."
        )


@dataclass(frozen=True)
class Document:
    """Holds a parsed YAML or JSON file, and can find the line number of any value in it."""

    name: str
    text: str
    data: Any

    def problem(self, where: Where, cause: str) -> Malformed:
        return Malformed(f"{self.name}, line {self.line(where)}: {cause}")

    def line(self, where: Where) -> int:
        """Finds the line of the value at that path, or of the nearest value above it."""
        wanted, line = [str(part) for part in where], 1
        try:
            for path, event in _placed_events(self.text):
                if path == wanted[: len(path)]:
                    line = _line_of(event)
                    if len(path) == len(wanted):
                        break
        except yaml.YAMLError:  # valid JSON may not be valid YAML; use the nearest line found so far
            pass
        return line


def complaints(error: ValidationError) -> Iterator[tuple[Where, str]]:
    """Yields the location and a readable cause of each error in a pydantic ValidationError."""
    for item in error.errors(include_url=False):
        if item["type"] == "too_short" and item["input"]:
            continue  # a list is short only because its items were refused
        plain = {"extra_forbidden": "unknown key; check its spelling", "missing": "this key is missing"}
        yield item["loc"], printable(plain.get(item["type"], item["msg"].removeprefix("Value error, ")))


def field_name(where: Where) -> str:
    return printable(".".join(str(part)[:40] for part in where))


def parse(
    name: str, text: str, most_values: int = limits.TYPED_FILE_VALUES, *, typed: bool = False
) -> Document:
    """Parses YAML or JSON into dicts, lists and scalars. A key given twice is refused.

    With `typed`, unquoted whole numbers, `true` and `false` are not text. That is for YAML that kl wrote.
    """
    if text.lstrip().startswith("{"):
        if sum(map(text.count, ",[{")) > most_values:
            raise Malformed(f"{name} holds more than {most_values:,} values. Shorten it.")
        try:
            data = json.loads(text, object_pairs_hook=_with_unique_keys, parse_float=str, parse_constant=str)
        except (ValueError, RecursionError):
            pass  # it may be YAML; if it is neither, the YAML reader names the line
        else:
            if _depth(data) <= limits.NESTING:
                return Document(name, text, data)
    try:
        return Document(name, text, _Builder(name, most_values, typed).build(text))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        lines = text.splitlines() or [""]
        line = min(mark.line + 1 if mark else 1, len(lines))
        if "nesting" in str(error.problem):  # newer versions of libyaml stop before the builder does
            raise Malformed(f"{name}, line {line}: {_TOO_DEEP}") from error
        tab = "\t" in lines[line - 1]
        advice = "Indent with spaces, not tabs." if tab else "Check the brackets, quotes and indentation."
        if hard := _HARD_SPACE.search("\n".join(lines[:line])):
            line = hard.string.count("\n", 0, hard.start()) + 1
            advice = "Retype its spaces: one is a no-break space, as in text copied from a web page."
        kind = "JSON" if name.lower().endswith(".json") else "YAML"
        raise Malformed(
            f"{name}, line {line}: this is not valid {kind} ({error.problem}). {advice}"
        ) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise Malformed(
            f"{name} holds a character that text files do not have. Save it again as text."
        ) from error


def run_on_values(text: str) -> Iterator[tuple[int, int]]:
    """Lists the first and last line, counted from 0, of each unquoted value that spans several lines."""
    with suppress(yaml.YAMLError):  # JSON that is not also YAML has none
        for event in yaml.parse(text, Loader=_LOADER):
            if (
                isinstance(event, yaml.ScalarEvent)
                and not event.style
                and event.start_mark
                and event.end_mark
            ):
                first, last = event.start_mark.line, event.end_mark.line
                if last > first:
                    yield first, last


def _with_unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key twice")
    return mapping


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level := [v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)]:
        depth, level = depth + 1, [value for values in level for value in values]
    return depth


def _line_of(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1


def _placed_events(text: str) -> Iterator[tuple[list[str], yaml.Event]]:
    """Lists the parser event that opens each key and list item, with its path."""
    path: list[str] = []
    open_ones: list[list[int]] = []  # [is a mapping, children so far]
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            open_ones.pop()
            path.pop()
        elif isinstance(event, yaml.NodeEvent):
            if open_ones:
                is_mapping, children = open_ones[-1]
                open_ones[-1][1] += 1
                if not is_mapping or children % 2 == 0:
                    path[-1] = str(getattr(event, "value", "") if is_mapping else children)
                    yield path, event
            if isinstance(event, yaml.CollectionStartEvent):
                open_ones.append([isinstance(event, yaml.MappingStartEvent), 0])
                path.append("")


class _Builder:
    """Builds plain data from YAML parser events, with limits on size, depth and aliases."""

    def __init__(self, name: str, most_values: int, typed: bool) -> None:
        self.name, self.most_values, self.typed = name, most_values, typed
        self.values = self.aliases = 0
        self.anchors: dict[str | None, tuple[Any, int]] = {}

    def build(self, text: str) -> Any:
        self.events = yaml.parse(text, Loader=_LOADER)
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 1)) is not None:
                if data is not None:
                    raise self.problem(event, "a second document begins here. Keep one to a file.")
                data = value
        return data

    def problem(self, event: yaml.Event, cause: str) -> Malformed:
        return Malformed(f"{self.name}, line {_line_of(event)}: {cause}")

    def count(self, event: yaml.Event, values: int) -> None:
        self.values += values
        if self.values > self.most_values:
            raise self.problem(event, f"the file holds more than {self.most_values:,} values. Shorten it.")

    def value(self, event: Any, depth: int, *, is_key: bool = False) -> Any:
        if depth > limits.NESTING:
            raise self.problem(event, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.values
        self.count(event, 1)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            value = None if empty else event.value
            if self.typed and not (event.style or is_key) and _TYPED_SCALAR.fullmatch(event.value):
                value = json.loads(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.children()]
        else:
            value = self.mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def alias(self, event: yaml.AliasEvent) -> Any:
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            raise self.problem(event, f"the file has more than {limits.ALIASES} aliases. Write them out.")
        if event.anchor not in self.anchors:
            raise self.problem(
                event, f"the alias {shown(event.anchor)} has no finished anchor. Write it out."
            )
        value, size = self.anchors[event.anchor]
        self.count(event, size)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self.children():
            key = self.value(event, depth + 1, is_key=True)
            if not isinstance(key, str):
                raise self.problem(event, "a key must be a word. Write `key: value`.")
            if key in mapping:
                raise self.problem(event, f"the key {shown(key)} is given twice. Keep one of them.")
            mapping[key] = self.value(next(self.events), depth + 1)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
