"""Holds the tracker that this process's commands use, and knows whether they run at the prompt.

The tracker is the handle on the database and the card data. The prompt is the loop that `kl play` opens.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kl_tracker.errors import Refused
from kl_tracker.paths import home_folder

if TYPE_CHECKING:
    from kl_tracker.campaigns.tracker import Tracker

_prompt_trackers: list["Tracker"] = []  # empty outside the prompt


def tracker() -> "Tracker":
    return _prompt_trackers[-1] if _prompt_trackers else _tracker_at(home_folder())


@contextmanager
def prompt_session() -> Iterator[None]:
    """Runs the block as a prompt session, pinned to the current campaign until a command switches it."""
    _prompt_trackers.append(tracker().following())
    try:
        with suppress(Refused):  # the first command will meet the same refusal, and show it
            tracker().campaign_id()
        yield
    finally:
        _prompt_trackers.pop()


def at_the_prompt() -> bool:
    return bool(_prompt_trackers)


def campaign_id() -> int | None:
    """Returns the campaign that the prompt is on, or None outside the prompt. It opens no database."""
    pin = _prompt_trackers[-1].database.pin if _prompt_trackers else None
    return pin.campaign_id if pin else None


@lru_cache(maxsize=1)
def _tracker_at(home: Path) -> "Tracker":
    from kl_tracker.campaigns.tracker import Tracker

    return Tracker(home)
