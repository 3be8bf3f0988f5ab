"""Carries out a command's action, or collects it when one line at the prompt has several commands.

An action is a move as data: its kind, such as `mark`, and its arguments. `rules/actions.py` lists the kinds.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple

from kl_tracker.cli.session import tracker

if TYPE_CHECKING:
    from kl_tracker.rules.actions import Action


class GatheredMove(NamedTuple):
    """Holds a command's action with the `--answer` options that were typed with it."""

    action: "Action"
    answers: Sequence[str]


_gathered: ContextVar[list[GatheredMove] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[list[GatheredMove]]:
    """Makes `perform` add each move to the yielded list instead of carrying it out."""
    moves: list[GatheredMove] = []
    token = _gathered.set(moves)
    try:
        yield moves
    finally:
        _gathered.reset(token)


def perform(
    kind: str,
    as_json: bool,
    answers: Sequence[str] | None = None,
    /,
    *,
    force: bool = False,
    restart: bool = False,
    **args: Any,
) -> None:
    """Runs the move `kind` with the arguments `args` or, inside `gathering()`, only collects it."""
    from kl_tracker.cli.questions import procedure
    from kl_tracker.rules.actions import Action

    action = Action(kind, args, force)
    moves = _gathered.get()
    if moves is not None:
        moves.append(GatheredMove(action, answers or ()))
    else:
        procedure.perform(tracker(), action, answers or (), as_json=as_json, restart=restart)
