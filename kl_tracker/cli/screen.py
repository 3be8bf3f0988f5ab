"""The terminal: its width, its colours and whether anybody sits at it."""

import sys
from typing import TYPE_CHECKING

from kl_tracker.text import printable

if TYPE_CHECKING:
    from rich.console import Console


def console(*, stderr: bool = False) -> "Console":
    """Made anew each time, since the window may have been resized while the prompt was open."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    """One message. It is wrapped for a terminal, and stays one line for a pipe."""
    screen = console(stderr=stderr)
    screen.print(text, style=style or None, soft_wrap=not screen.is_terminal)


def complain(message: str) -> None:
    say("\n".join(map(printable, message.split("\n"))), "red", stderr=True)


def attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())
