"""Compiles the tracker, its cards and its templates, and proves that they work on the pruned libraries.

It runs in Pyodide, at build time.
"""

import ast
import importlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from phone_app.in_pyodide.bytecode import DISK, replace_with_bytecode

APP = Path("/app")
# What the tracker imports only on a computer.
_NATIVE_ONLY = {"platformdirs", "resource", "fcntl", "msvcrt"}


def main() -> None:
    sources = sorted((DISK / "app").rglob("*.py"))
    needed = {name: source for source in sources for name in _imports(source)}
    for source in sources:
        if "migrations" not in source.parts:  # Alembic reads those as source
            replace_with_bytecode(source, docstrings=True)
    shutil.move(DISK / "app", APP)
    importlib.invalidate_caches()
    _check_imports(needed)
    _prebuild_cards()
    _draw_first_screen()
    shutil.copytree(APP, DISK / "app", copy_function=shutil.copyfile)


def _imports(source: Path) -> Iterator[str]:
    """Yields every module that a file imports, also inside its functions."""
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _check_imports(needed: dict[str, Path]) -> None:
    for name, source in needed.items():
        try:
            if name not in _NATIVE_ONLY:
                importlib.import_module(name)
        except ImportError as error:
            raise ImportError(
                f"{source.relative_to(DISK / 'app')} imports {name}, which the phone app lacks ({error}). "
                "Add its package to phone_app/pins.toml, or take it off the lists of what is left out."
            ) from None


def _prebuild_cards() -> None:
    from kl_tracker.cards.loading import load_catalogue
    from kl_tracker.store import card_tables

    card_tables.prebuild(APP / "data" / "cards.sqlite", load_catalogue(APP / "data"))
    for parsed in list((APP / "data").rglob("*.yaml")):
        parsed.unlink()


def _draw_first_screen() -> None:
    """Compiles every template and draws the first screen, whose head names the files that the page needs."""
    from phone_app import bridge

    bridge.TEMPLATE_BYTECODE.mkdir()
    app = bridge.WebApp("/tmp/home", "STATIC")
    first = app.answer("GET", "/", "", b"")
    if first["status"] != 200:
        raise RuntimeError(f"The first screen has the status {first['status']}.")
    Path("/build/first.html").write_bytes(first["body"])
