"""Manages the token that pairs a phone with this computer. It lasts until the player revokes it."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kl_tracker.web.outcomes import PAGE_FOLDER, write_privately


class Pairing:
    """Stores the pairing token in a file, and replaces it when it is revoked."""

    def __init__(self, home: Path) -> None:
        self._path = home / PAGE_FOLDER / "pairing"
        self.on_revoked: Callable[[], None] = lambda: None

    def token(self) -> str:
        """Returns the current token. It reads the file each time, so a running server sees a revocation."""
        with suppress(OSError, ValueError):
            if re.fullmatch("[A-Za-z0-9_-]{22}", token := self._path.read_text(encoding="ascii")):
                return token
        return self._renew()

    def revoke(self) -> None:
        self._renew()
        self.on_revoked()

    def _renew(self) -> str:
        write_privately(self._path, token := secrets.token_urlsafe(16))
        return token
