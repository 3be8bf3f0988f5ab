"""Reading YAML and JSON safely, with line numbers for messages.

YAML's own typing misreads what players write (`012` as octal, `83:3` as base 60, `No` as false), so
every YAML scalar is read as text and the field that takes it decides what it means.
"""

import codecs
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import printable, shown

Where = Sequence[str | int]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the file is nested more than {limits.NESTING} deep. Flatten it."
_FENCE = re.compile(r"^```[a-z]*[ \t]*$", re.MULTILINE)  # around text pasted from a chat or a forum
_HARD_SPACE = re.compile(r"^ *(?:- *)?(?:\w+:)?\xa0", re.MULTILINE)  # where YAML needs a plain one
_CODE_PAGES = {"cp1252": "Western (Windows-1252)", "cp1251": "Cyrillic (Windows-1251)"}
# A word with a character that differs between code pages, which curly quotes, dashes and hard spaces do not.
_UNSURE_WORD = re.compile(r"\w{0,20}[^\x00-\x7f\xa0‘’“”„–—…]\w{0,20}")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, most_bytes: int = limits.TYPED_FILE_BYTES) -> str:
    return decode(path.name, read_bytes(path, most_bytes))


def read_bytes(path: Path, most_bytes: int = limits.TYPED_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}. Check the file's name.") from error
    check_size(path.name, len(raw), most_bytes)
    return raw


def decode(name: str, raw: bytes, remark: Callable[[str], None] = lambda text: None) -> str:
    """A text file in any encoding that editors and spreadsheets save, with plain line ends.

    A code page can only be guessed, and `remark` is told so if a letter depends on the guess.
    """
    encodings = [encoding for bom, encoding in _BOMS if raw.startswith(bom)][:1]
    if not encodings and b"\0" in raw[:100]:
        encodings = ["utf-16-be" if raw[:100:2].count(0) > raw[1:100:2].count(0) else "utf-16-le"]
    for encoding in encodings or ["utf-8", *_code_pages(raw)]:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not raw.startswith(b"PK\x03\x04"):
            if encoding in _CODE_PAGES and (word := _UNSURE_WORD.search(text)):
                remark(
                    f"{name} is not UTF-8, and was read as {_CODE_PAGES[encoding]} text. "
                    f"If {shown(word[0])} is garbled, save the file as UTF-8 and read it again."
                )
            text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
            return _FENCE.sub("", text) if text.lstrip().startswith("```") else text
    raise Malformed(f"{name} is not a text file. Save it as text or as a workbook.")


def _code_pages(raw: bytes) -> list[str]:
    """Cyrillic words are runs of high bytes, where Western ones have one here and there."""
    runs = [len(run) for run in re.findall(rb"[\xc0-\xff]+", raw)]
    return ["cp1251", "cp1252"] if sum(runs) > 2 * len(runs) else ["cp1252", "cp1251"]


def check_size(name: str, size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Malformed(
            f"{name} is larger than {most_bytes // 1_000_000} MB. Check that it is the right file."
        )


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    data: Any

    def problem(self, where: Where, message: str) -> Malformed:
        return Malformed(f"{self.name}, line {self.line(where)}: {message}")

    def line(self, where: Where) -> int:
        """The line of the value at that path, or of the nearest value above it."""
        wanted, line = [str(part) for part in where], 1
        try:
            for path, event in _placed_events(self.text):
                if path == wanted[: len(path)]:
                    line = _line_of(event)
                    if len(path) == len(wanted):
                        break
        except yaml.YAMLError:  # JSON that is not also YAML: the nearest line so far must do
            pass
        return line


def complaints(error: ValidationError) -> Iterator[tuple[Where, str]]:
    """Each place that a model refused, with the cause in plain words."""
    for item in error.errors(include_url=False):
        if item["type"] == "too_short" and item["input"]:
            continue  # a list is short only because its items were refused
        plain = {"extra_forbidden": "unknown key; check its spelling", "missing": "this key is missing"}
        yield item["loc"], printable(plain.get(item["type"], item["msg"].removeprefix("Value error, ")))


def field_name(where: Where) -> str:
    return printable(".".join(str(part)[:40] for part in where))


def parse(name: str, text: str, most_values: int = limits.TYPED_FILE_VALUES) -> Document:
    """YAML or JSON as dicts, lists and scalars. A key given twice is refused."""
    if text.lstrip().startswith("{") and text.count(",") + text.count("[") + text.count("{") <= most_values:
        try:
            data = json.loads(text, object_pairs_hook=_without_twins, parse_float=str, parse_constant=str)
        except (ValueError, RecursionError):
            pass  # it may be YAML; if it is neither, the YAML reader names the line
        else:
            if _depth(data) <= limits.NESTING:
                return Document(name, text, data)
    try:
        return Document(name, text, _Builder(name, most_values).build(text))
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
    """The first and last line, from 0, of each unquoted value of valid YAML that takes several."""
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


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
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
    """The event that opens each key and list item, with its path."""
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
    """Builds plain data from parser events, counting as it goes so that no file can swell."""

    def __init__(self, name: str, most_values: int) -> None:
        self.name, self.most_values = name, most_values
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

    def problem(self, event: yaml.Event, message: str) -> Malformed:
        return Malformed(f"{self.name}, line {_line_of(event)}: {message}")

    def count(self, event: yaml.Event, values: int) -> None:
        self.values += values
        if self.values > self.most_values:
            raise self.problem(event, f"the file holds more than {self.most_values:,} values. Shorten it.")

    def value(self, event: Any, depth: int) -> Any:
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
            key = self.value(event, depth + 1)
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
