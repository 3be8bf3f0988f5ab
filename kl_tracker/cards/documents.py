"""Reads text files, and parses YAML and JSON within limits and with line numbers for messages.

YAML's own typing misreads what players write (`012` as octal, `83:3` as base 60, `No` as false), so every
YAML scalar is read as text and the field that takes it decides what it means.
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
from kl_tracker.cards import yaml_events
from kl_tracker.errors import Malformed
from kl_tracker.messages import Message, message
from kl_tracker.text import printable, quoted

KeyPath = Sequence[str | int]  # the keys and list indexes that lead to a value
_CODE_FENCE = re.compile(r"^```[a-z]*[ \t]*$", re.MULTILINE)  # around text pasted from a chat or a forum
_NO_BREAK_SPACE = re.compile(r"^ *(?:- *)?(?:\w+:)?\xa0", re.MULTILINE)  # in an indent or after a key
_UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
}
_WORD_BEYOND_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")


class NotText(Malformed):
    """Signals that a file's bytes are not text in any of the accepted encodings."""


def read_text(path: Path, most_bytes: int = limits.HANDWRITTEN_FILE_BYTES) -> str:
    """Reads a player's file as text, detecting its encoding."""
    return decode(path.name, read_bytes(path, most_bytes))


def read_bundled(path: Path) -> str:
    """Reads one of kl's own files as UTF-8, since detecting an encoding takes 25 MB of memory."""
    try:
        return read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise NotText(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error


def read_bytes(path: Path, most_bytes: int = limits.HANDWRITTEN_FILE_BYTES) -> bytes:
    """Reads a file of limited size. A `~` at the start of its path is the user's home folder."""
    try:
        with path.expanduser().open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (OSError, RuntimeError) as error:  # RuntimeError is for `~name` with an unknown user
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
        include_encodings=[*_UNICODE_ENCODINGS, *_CODE_PAGES],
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
            f"If {quoted(word)} is garbled, save the file as UTF-8 and read it again."
        )
        tell(message("read", note))
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _CODE_FENCE.sub("", text) if text.lstrip().startswith("```") else text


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

    def problem(self, where: KeyPath, cause: str) -> Malformed:
        """Returns an error that names the file and the line of the value at `where`."""
        return Malformed(f"{self.name}, line {self.line(where)}: {cause}")

    def line(self, where: KeyPath) -> int:
        """Finds the line of the value at that path, or of the nearest value above it."""
        wanted, line = [str(part) for part in where], 1
        with suppress(yaml.YAMLError):  # valid JSON may not be valid YAML; the nearest line so far will do
            for path, event in yaml_events.events_with_paths(self.text):
                if path == wanted[: len(path)]:
                    line = yaml_events.line_of(event)
                    if len(path) == len(wanted):
                        break
        return line


def validation_problems(error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    """Yields the location and a readable cause of each error in a pydantic ValidationError."""
    for item in error.errors(include_url=False):
        if item["type"] == "too_short" and item["input"]:
            continue  # a list is short only because its items were refused
        causes = {"extra_forbidden": "unknown key; check its spelling", "missing": "this key is missing"}
        yield item["loc"], printable(causes.get(item["type"], item["msg"].removeprefix("Value error, ")))


def field_name(where: KeyPath) -> str:
    """Formats the path of a value for a message, as in `stages.1.fame`."""
    return printable(".".join(str(part)[:40] for part in where))


def parse(
    name: str, text: str, most_values: int = limits.HANDWRITTEN_FILE_VALUES, *, typed: bool = False
) -> Document:
    """Parses YAML or JSON into dicts, lists and scalars. A key given twice is refused.

    With `typed`, unquoted whole numbers, `true` and `false` become int and bool, for YAML that kl wrote.
    """
    if (data := _parse_json_object(name, text, most_values)) is not None:
        return Document(name, text, data)
    try:
        return Document(name, text, yaml_events.DataBuilder(name, most_values, typed).build(text))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(name, text, error) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise Malformed(
            f"{name} holds a character that text files do not have. Save it again as text."
        ) from error


def _parse_json_object(name: str, text: str, most_values: int) -> Any:
    """Parses a JSON object, or returns None so that the YAML reader reads the text or names the bad line."""
    if not text.lstrip().startswith("{"):
        return None
    if sum(map(text.count, ",[{")) > most_values:  # an estimate, made before parsing takes the memory
        raise Malformed(f"{name} holds more than {most_values:,} values. Shorten it.")
    try:
        data = json.loads(text, object_pairs_hook=_refuse_duplicate_keys, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return data if yaml_events.nesting_depth(data) <= limits.NESTING else None


def _syntax_error(name: str, text: str, error: yaml.MarkedYAMLError) -> Malformed:
    """Turns the YAML parser's error into one that names the line and the likely cause."""
    mark = error.problem_mark or error.context_mark
    lines = text.splitlines() or [""]
    line = min(mark.line + 1 if mark else 1, len(lines))
    if "nesting" in str(error.problem):  # newer versions of libyaml stop before the builder does
        return Malformed(f"{name}, line {line}: {yaml_events.TOO_DEEP}")
    if space := _NO_BREAK_SPACE.search("\n".join(lines[:line])):
        line = space.string.count("\n", 0, space.start()) + 1
        advice = "Retype its spaces: one is a no-break space, as in text copied from a web page."
    elif "\t" in lines[line - 1]:
        advice = "Indent with spaces, not tabs."
    else:
        advice = "Check the brackets, quotes and indentation."
    kind = "JSON" if name.lower().endswith(".json") else "YAML"
    return Malformed(f"{name}, line {line}: this is not valid {kind} ({error.problem}). {advice}")


def multiline_values(text: str) -> Iterator[tuple[int, int]]:
    """Lists the first and last line, counted from 0, of each unquoted value that spans several lines."""
    with suppress(yaml.YAMLError):  # JSON that is not also YAML has no such values
        for event in yaml_events.parse(text):
            is_unquoted = isinstance(event, yaml.ScalarEvent) and not event.style
            start, end = event.start_mark, event.end_mark
            if is_unquoted and start and end and end.line > start.line:
                yield start.line, end.line


def _refuse_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key twice")
    return mapping
