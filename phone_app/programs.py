"""Runs the programs that the build needs: pip, npm and node."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from phone_app.errors import BuildError

_LINES_SHOWN = 25
_OLDEST_NODE = 20
_GET_NODE = f"Install Node.js {_OLDEST_NODE} or later, which has node and npm, and build again."


def check() -> None:
    """Checks that node, npm and pip are usable, so that the build does not stop halfway."""
    node, _ = _find_program("node"), _find_program("npm")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if not (major := re.match(r"v([0-9]+)", version)) or int(major[1]) < _OLDEST_NODE:
        raise BuildError(f"{node} is {version or 'broken'}, which cannot run the build. {_GET_NODE}")
    if not find_spec("pip"):
        raise BuildError(f"The build needs pip. Run `{sys.executable} -m ensurepip`, and build again.")


def run(program: str, *arguments: str | Path, folder: Path, failure: str) -> None:
    """Runs a program in a folder. If it fails, the error is `failure` and the end of its output."""
    done = subprocess.run(
        [_find_program(program), *arguments],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-_LINES_SHOWN:]
        raise BuildError("\n".join([failure, *last_lines]))


def _find_program(program: str) -> str:
    if not (path := shutil.which(program)):
        raise BuildError(f"The build needs `{program}`. {_GET_NODE}")
    return path
