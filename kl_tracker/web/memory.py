"""What the page remembers beside the campaigns: the outcomes of moves, and the ticks of checklists.

None of it is part of a campaign, so a file that is lost or unreadable counts as empty.
"""

import json
import os
import re
import secrets
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from kl_tracker.campaigns.results import Told
from kl_tracker.errors import StorageFault

PAGE_FOLDER = "page"
_IN_MEMORY, _ON_DISK = 100, 200


class Outcome(TypedDict):
    """`deed` is the form that was sent, such as `move` or `undo`, and `onward` the screen to go on to."""

    result: Told
    deed: str
    onward: str
    entry: NotRequired[tuple[int, str]]  # the number and the time of the history entry that it made


def write_privately(path: Path, text: str) -> None:
    """Replaces a file in one step, with one that only its owner can read."""
    fresh = path.with_name(f".{secrets.token_hex(4)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(fresh, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(text.encode())
        fresh.replace(path)
    except OSError as error:
        raise StorageFault(f"Cannot write in {path.parent}: {error.strerror}. Check that folder.") from error


class Memory:
    def __init__(self, home: Path) -> None:
        self._folder = home / PAGE_FOLDER
        self._outcomes: OrderedDict[str, Outcome] = OrderedDict()

    def keep(self, outcome: Outcome, *, lasting: bool = False) -> str:
        """A `lasting` outcome has a screen of its own, which outlives the server."""
        key = secrets.token_hex(6)
        self._outcomes[key] = outcome
        while len(self._outcomes) > _IN_MEMORY:
            self._outcomes.popitem(last=False)
        if lasting:
            with suppress(StorageFault):  # the move itself is recorded, and must be reported
                self._write("outcomes", key, outcome)
        return key

    def outcome(self, key: str) -> Outcome | None:
        return self._outcomes.get(key) or self._read("outcomes", key)

    def ticks(self, checklist: str) -> set[str]:
        return set(self._read("ticks", checklist) or ())

    def keep_ticks(self, checklist: str, ticks: set[str]) -> None:
        self._write("ticks", checklist, sorted(ticks))

    def _path(self, kind: str, key: str) -> Path | None:
        return self._folder / kind / f"{key}.json" if re.fullmatch("[0-9a-f]{12}", key) else None

    def _read(self, kind: str, key: str) -> Any:
        path = self._path(kind, key)
        with suppress(OSError, ValueError):
            return json.loads(path.read_bytes()) if path else None
        return None

    def _write(self, kind: str, key: str, value: object) -> None:
        if not (path := self._path(kind, key)):
            return
        write_privately(path, json.dumps(value))
        with suppress(OSError):
            for old in sorted(path.parent.iterdir(), key=lambda one: one.stat().st_mtime)[:-_ON_DISK]:
                old.unlink()
