"""Asking before a player's file is replaced."""

from collections.abc import Callable

import typer

from kl_tracker.cli import screen


def asker(as_json: bool) -> Callable[[str], bool] | None:
    """None for a script, which is asked nothing."""
    if as_json or not screen.attended():
        return None
    return lambda question: typer.confirm(question, default=False)
