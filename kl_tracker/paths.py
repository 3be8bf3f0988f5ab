"""Locates the user's data and the bundled files."""

import os
import sys
from pathlib import Path

DATABASE_NAME = "kl.sqlite"
_APP = "kl-tracker"
_PACKAGE = Path(__file__).resolve().parent


def home_folder() -> Path:
    """Returns the folder that holds all of a user's data."""
    if from_environment := os.environ.get("KL_HOME"):
        return Path(from_environment).expanduser().absolute()
    if sys.platform == "darwin":
        return _mac_home_folder()
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)


def _mac_home_folder() -> Path:
    """Finds the data on a Mac, where only some versions of platformdirs obey XDG_DATA_HOME.

    The data may be in either place, so the newest database wins, or else a folder that has backups.
    """
    default = Path.home() / "Library" / "Application Support" / _APP
    candidates = [default]
    if xdg_home := os.environ.get("XDG_DATA_HOME", "").strip():
        candidates.append(Path(xdg_home).expanduser().absolute() / _APP)
    in_use = [folder for folder in candidates if (folder / DATABASE_NAME).is_file()]
    if in_use:
        return max(in_use, key=lambda folder: (folder / DATABASE_NAME).stat().st_mtime)
    return next((folder for folder in candidates if (folder / "backups").is_dir()), default)


def bundled_folder(name: str) -> Path:
    """Finds `data` or `migrations`, which is inside the package in a wheel and beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name
