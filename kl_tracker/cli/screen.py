"""The terminal: its size, its colours and whether anybody sits at it.

Rich takes a twentieth of a command's time to load, so plain text for a pipe goes without it.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from kl_tracker.text import printable

if TYPE_CHECKING:
    from rich.console import Console

Line = Sequence[tuple[str, str]]  # pieces of text, each with its style
_ASKING_FOR_COLOUR = ("FORCE_COLOR", "TTY_COMPATIBLE")


def console(*, stderr: bool = False) -> "Console":
    """Made anew each time, since the window may have been resized while the prompt was open."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def is_terminal(*, stderr: bool = False) -> bool:
    if any(name in os.environ for name in _ASKING_FOR_COLOUR):
        return console(stderr=stderr).is_terminal
    stream = sys.stderr if stderr else sys.stdout
    return bool(stream and stream.isatty())


def size() -> os.terminal_size:
    """That of the window, also where the output goes through a pager. COLUMNS and LINES override it."""
    found = os.terminal_size((80, 24))
    for descriptor in (2, 0, 1):
        with suppress(OSError):
            if all(window := os.get_terminal_size(descriptor)):
                found = window
    given = (os.environ.get(name, "") for name in ("COLUMNS", "LINES"))
    return os.terminal_size(
        [int(text) if text.isdecimal() else n for text, n in zip(given, found, strict=True)]
    )


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    """One message. It is wrapped for a terminal, and stays one line for a pipe."""
    if is_terminal(stderr=stderr):
        console(stderr=stderr).print(text, style=style or None)
    elif stream := sys.stderr if stderr else sys.stdout:
        print(text, file=stream, flush=True)


def draw(lines: Sequence[Line]) -> None:
    """Lines that have been laid out already."""
    if not is_terminal():
        print("".join(f"{''.join(text for text, _ in line)}\n" for line in lines), end="")
        return
    from rich.segment import Segment, Segments
    from rich.style import Style

    pieces = (piece for line in lines for piece in (*line, ("\n", "")))
    segments = [Segment(text, Style.parse(style) if style else None) for text, style in pieces]
    console().print(Segments(segments), crop=False, end="")


def complain(message: str) -> None:
    say("\n".join(map(printable, message.split("\n"))), "red", stderr=True)


def attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())
