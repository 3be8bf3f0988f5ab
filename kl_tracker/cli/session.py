"""The desk that this process's commands work at."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kl_tracker.paths import home_folder

if TYPE_CHECKING:
    from kl_tracker.campaigns.desk import Desk


def desk() -> "Desk":
    return _desk_at(home_folder())


@lru_cache(maxsize=1)
def _desk_at(home: Path) -> "Desk":
    from kl_tracker.campaigns.desk import Desk

    return Desk(home)
