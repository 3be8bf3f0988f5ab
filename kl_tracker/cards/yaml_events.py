"""Works on the YAML parser's stream of events, to build plain data and to find the line of a value."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import quoted

TOO_DEEP = f"the file is nested more than {limits.NESTING} deep. Flatten it."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TYPED_SCALAR = re.compile("true|false|0|-?[1-9][0-9]{0,17}")


def parse(text: str) -> Iterator[yaml.Event]:
    events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
    return events


def line_of(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1


def nesting_depth(data: Any) -> int:
    """Counts the levels of lists and dicts without recursion, which deep data would overflow."""
    depth, level = 0, [data]
    while collections := [value for value in level if isinstance(value, dict | list)]:
        depth += 1
        level = [value for one in collections for value in (one.values() if isinstance(one, dict) else one)]
    return depth


@dataclass
class _OpenCollection:
    """Tracks a mapping or a list whose end has not been reached. A mapping's keys and values alternate."""

    is_mapping: bool
    children_seen: int = 0


def events_with_paths(text: str) -> Iterator[tuple[list[str], yaml.Event]]:
    """Yields the path (keys and indexes) of each key and list item, with the event that opens it."""
    path: list[str] = []
    stack: list[_OpenCollection] = []
    for event in parse(text):
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
            path.pop()
        elif isinstance(event, yaml.NodeEvent):
            if stack:
                parent = stack[-1]
                if not parent.is_mapping or parent.children_seen % 2 == 0:
                    path[-1] = str(getattr(event, "value", "") if parent.is_mapping else parent.children_seen)
                    yield path, event
                parent.children_seen += 1
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_OpenCollection(isinstance(event, yaml.MappingStartEvent)))
                path.append("")


class DataBuilder:
    """Builds plain data from YAML parser events, with limits on size, depth and aliases."""

    def __init__(self, name: str, most_values: int, typed: bool) -> None:
        self.name, self.most_values, self.typed = name, most_values, typed
        self.value_count = self.alias_count = 0
        self.anchors: dict[str | None, tuple[Any, int]] = {}  # each anchor's data and its count of values

    def build(self, text: str) -> Any:
        self.events = parse(text)
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.read_value(event, 1)) is not None:
                if data is not None:
                    raise self.problem(event, "a second document begins here. Keep one to a file.")
                data = value
        return data

    def problem(self, event: yaml.Event, cause: str) -> Malformed:
        return Malformed(f"{self.name}, line {line_of(event)}: {cause}")

    def count_values(self, event: yaml.Event, values: int) -> None:
        self.value_count += values
        if self.value_count > self.most_values:
            raise self.problem(event, f"the file holds more than {self.most_values:,} values. Shorten it.")

    def read_value(self, event: Any, depth: int, *, is_key: bool = False) -> Any:
        if depth > limits.NESTING:
            raise self.problem(event, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.read_alias(event, depth)
        count_before = self.value_count
        self.count_values(event, 1)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            value = None if empty else event.value
            if self.typed and not (event.style or is_key) and _TYPED_SCALAR.fullmatch(event.value):
                value = json.loads(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.read_value(item, depth + 1) for item in self.children()]
        else:
            value = self.read_mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.value_count - count_before
        return value

    def read_alias(self, event: yaml.AliasEvent, depth: int) -> Any:
        self.alias_count += 1
        if self.alias_count > limits.ALIASES:
            raise self.problem(event, f"the file has more than {limits.ALIASES} aliases. Write them out.")
        if event.anchor not in self.anchors:
            raise self.problem(
                event, f"the alias {quoted(event.anchor)} has no finished anchor. Write it out."
            )
        value, size = self.anchors[event.anchor]
        self.count_values(event, size)
        if depth + nesting_depth(value) > limits.NESTING:
            raise self.problem(event, TOO_DEEP)
        return value

    def read_mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self.children():
            key = self.read_value(event, depth + 1, is_key=True)
            if not isinstance(key, str):
                raise self.problem(event, "a key must be a word. Write `key: value`.")
            if key in mapping:
                raise self.problem(event, f"the key {quoted(key)} is given twice. Keep one of them.")
            mapping[key] = self.read_value(next(self.events), depth + 1)
        if isinstance(mapping.get("<<"), dict):  # YAML's merge key
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
