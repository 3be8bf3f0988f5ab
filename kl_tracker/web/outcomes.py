"""Stores the outcomes of forms, for the screen after the redirect, and the ticks on the page's checklists.

A checklist holds chores: what the player must do with the real cards after a move.
None of it is part of a campaign, so a file that is lost or unreadable counts as empty.
"""

import json
import re
import secrets
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

from kl_tracker.atomic_file import write_atomically
from kl_tracker.campaigns.results import Result
from kl_tracker.errors import StorageFault

PAGE_FOLDER = "page"
_MAX_IN_MEMORY = 100
_MAX_FILES_PER_FOLDER = 200
T = TypeVar("T")


class FormOutcome(TypedDict):
    """Holds the result of a form. `form` says which form it was, such as `move` or `undo`."""

    result: Result
    form: str
    next_screen: str
    entry: NotRequired[tuple[int, str]]  # the number and the time of the history entry that it made


def write_privately(path: Path, text: str) -> None:
    """Replaces a file with one that only its owner can read."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(path, mode=0o600) as file:
            file.write(text.encode())
    except OSError as error:
        raise StorageFault(f"Cannot write in {path.parent}: {error.strerror}. Check that folder.") from error


class RecentValues(Generic[T]):
    """Keeps the latest few values in memory, each under a random key that can go in a URL."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[str, T] = OrderedDict()

    def add(self, value: T) -> str:
        key = secrets.token_hex(6)
        self._values[key] = value
        while len(self._values) > self._capacity:
            self._values.popitem(last=False)
        return key

    def get(self, key: str) -> T | None:
        return self._values.get(key)


class OutcomeStore:
    """Keeps the latest outcomes and ticks, in memory and in small files."""

    def __init__(self, home: Path) -> None:
        self._folder = home / PAGE_FOLDER
        self._outcomes = RecentValues[FormOutcome](_MAX_IN_MEMORY)

    def store(self, outcome: FormOutcome, *, persistent: bool = False) -> str:
        """Stores an outcome and returns its key. A `persistent` one is written to a file as well."""
        key = self._outcomes.add(outcome)
        if persistent:
            with suppress(StorageFault):  # the move itself is recorded, and must be reported
                self._write("results", key, outcome)
        return key

    def outcome(self, key: str) -> FormOutcome | None:
        return self._outcomes.get(key) or self._read("results", key)

    def last_round(self, campaign: int) -> str:
        """Returns the key of the outcome with the chores of that campaign's last round, if it had any."""
        return str(self._read("rounds", f"{campaign:012x}") or "")

    def set_last_round(self, campaign: int, key: str) -> None:
        with suppress(StorageFault):
            self._write("rounds", f"{campaign:012x}", key)

    def ticks(self, checklist: str) -> set[str]:
        return set(self._read("ticks", checklist) or ())

    def set_ticks(self, checklist: str, ticks: set[str]) -> None:
        self._write("ticks", checklist, sorted(ticks))

    def _path(self, subfolder: str, key: str) -> Path | None:
        return self._folder / subfolder / f"{key}.json" if re.fullmatch("[0-9a-f]{12}", key) else None

    def _read(self, subfolder: str, key: str) -> Any:
        if path := self._path(subfolder, key):
            with suppress(OSError, ValueError):
                return json.loads(path.read_bytes())
        return None

    def _write(self, subfolder: str, key: str, value: object) -> None:
        if not (path := self._path(subfolder, key)):
            return
        write_privately(path, json.dumps(value))
        with suppress(OSError):
            oldest_first = sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)
            for file in oldest_first[:-_MAX_FILES_PER_FOLDER]:
                file.unlink()
