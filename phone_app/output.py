"""Writes the app into the user's folder, and never over a file that a build did not put there."""

import json
import re
from pathlib import Path

from phone_app.cache import Files, write_folder
from phone_app.errors import BuildError
from phone_app.layers import REPOSITORY
from phone_app.website import LISTING

_TOP_LEVEL_FILES = {LISTING, "index.html", "licences.txt", "service-worker.js"}
_SOURCES = ("data", "kl_tracker", "migrations", "phone_app")


def check(out: Path) -> set[str]:
    """Returns the files of an earlier build in this folder, and refuses a folder that holds any other."""
    if any(out.resolve().is_relative_to(REPOSITORY / name) for name in _SOURCES):
        raise BuildError(f"{out} lies among the app's own sources. Name a folder such as dist/phone.")
    if not out.exists():
        return set()
    if not out.is_dir():
        raise BuildError(f"{out} is a file. Name a new or empty folder.")
    listed, present = _files_of_earlier_build(out), set()
    for path in (path for path in out.rglob("*") if path.is_symlink() or not path.is_dir()):
        if (name := path.relative_to(out).as_posix()) not in listed or path.is_symlink():
            raise BuildError(
                f"{out} holds {name}, which is no part of the app, so nothing was written. "
                "Name a new or empty folder."
            )
        present.add(name)
    return present


def write(out: Path, files: Files) -> None:
    """Writes the files and then removes an earlier build's, so that a host always has one whole build."""
    earlier = check(out)
    write_folder(out, files)
    for path in earlier - files.keys():
        (out / path).unlink()
    for folder in sorted((out / "v").rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _files_of_earlier_build(out: Path) -> set[str]:
    """Returns the paths that the folder's `build.json` accounts for, or none if it has no valid one."""
    try:
        listing = json.loads((out / LISTING).read_bytes())
        if listing["app"] != "kl-tracker" or not re.fullmatch("[0-9a-f]+", listing["build"]):
            return set()
        return _TOP_LEVEL_FILES | {f"v/{listing['build']}/{file['path']}" for file in listing["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        return set()
