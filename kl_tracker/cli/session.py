"""The desk that this process's commands work at."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kl_tracker.errors import Refused
from kl_tracker.paths import home_folder

if TYPE_CHECKING:
    from kl_tracker.campaigns.desk import Desk

_staying: list["Desk"] = []


def desk() -> "Desk":
    return _staying[-1] if _staying else _desk_at(home_folder())


@contextmanager
def staying() -> Iterator[None]:
    """Meanwhile commands stay with the campaign that is current now, unless one of them picks another."""
    _staying.append(desk().following())
    try:
        with suppress(Refused):  # the first command will meet the same refusal, and show it
            desk().campaign_id()
        yield
    finally:
        _staying.pop()


def at_the_prompt() -> bool:
    return bool(_staying)


def campaign_id() -> int | None:
    """The campaign that commands are staying with, if they are. It opens no database."""
    pin = _staying[-1].database.pin if _staying else None
    return pin.campaign_id if pin else None


@lru_cache(maxsize=1)
def _desk_at(home: Path) -> "Desk":
    from kl_tracker.campaigns.desk import Desk

    return Desk(home)
