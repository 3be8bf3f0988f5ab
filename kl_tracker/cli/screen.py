"""Prints to the terminal with Rich, and detects whether the session is interactive."""

import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.segment import Segment, SegmentLines

from kl_tracker.text import printable

RenderedLine = list[Segment]


def console(*, stderr: bool = False) -> Console:
    """Returns a console that reads no text as markup. It is new each time, as the window may be resized."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def prints_to_terminal() -> bool:
    return console().is_terminal


def at_a_terminal() -> bool:
    """Tells whether input and output are both a terminal, so that the player can be asked a question."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    """Prints one message. It is wrapped for a terminal, and stays on one line for a pipe."""
    target = console(stderr=stderr)
    target.print(text, style=style or None, soft_wrap=not target.is_terminal)


def complain(message: str) -> None:
    say("\n".join(map(printable, message.split("\n"))), "red", stderr=True)


def draw(drawing: RenderableType) -> None:
    draw_rendered(render(drawing))


def render(drawing: RenderableType) -> list[RenderedLine]:
    """Renders a Rich object to lines, without their trailing padding."""
    lines = console().render_lines(drawing, pad=False)
    for line in lines:
        while line and not line[-1].text.strip():
            line.pop()
        if line:
            line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
    return lines


def draw_rendered(lines: Iterable[RenderedLine]) -> None:
    console().print(SegmentLines(lines, new_lines=True), end="")
