"""The whole of `kl`."""

import typer

from kl_tracker.cli import groups
from kl_tracker.cli.dispatch import Dispatcher

_MODULES = {**groups.MODULES, "At the table": ("play_and_serve",)}
_KL = Dispatcher(_MODULES)
command, command_names, run = _KL.command, _KL.names, _KL.run


def __getattr__(name: str) -> dict[str, tuple[typer.Typer, ...]]:
    """`GROUPS`, the commands under their headings, loads them all, so it is made only when asked for."""
    if name != "GROUPS":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return {title: tuple(map(groups.app_of, modules)) for title, modules in _MODULES.items()}
