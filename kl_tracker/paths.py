"""Where the user's data and the bundled files live."""

import os
from pathlib import Path

DATABASE_NAME = "kl.sqlite"
_PACKAGE = Path(__file__).resolve().parent


def home_folder() -> Path:
    """The folder that holds all of a user's data."""
    if chosen := os.environ.get("KL_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("kl-tracker", appauthor=False)


def bundled(name: str) -> Path:
    """`data` or `migrations`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name
