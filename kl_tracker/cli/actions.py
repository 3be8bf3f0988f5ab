"""Carries out a command's action, or collects it when a line of the prompt has several."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from kl_tracker.cli.session import tracker

if TYPE_CHECKING:
    from kl_tracker.rules.actions import Action

Gathered = list[tuple["Action", Sequence[str], bool]]
_gathered: ContextVar[Gathered | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[Gathered]:
    """Collects each command's action, answers and `--json` in a list, and carries none of them out."""
    moves: Gathered = []
    token = _gathered.set(moves)
    try:
        yield moves
    finally:
        _gathered.reset(token)


def perform(
    kind: str,
    as_json: bool,
    answers: Sequence[str] | None = None,
    force: bool = False,
    restart: bool = False,
    /,
    **args: Any,
) -> None:
    """Runs a move or, inside `gathering()`, only collects it."""
    from kl_tracker.cli.questions import procedure
    from kl_tracker.rules.actions import Action

    action = Action(kind, args, force)
    if (moves := _gathered.get()) is not None:
        moves.append((action, answers or (), as_json))
    else:
        procedure.perform(tracker(), action, answers or (), as_json=as_json, restart=restart)
