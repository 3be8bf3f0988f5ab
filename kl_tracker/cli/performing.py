"""A command's way to an action, which loads the rules only once it is taken."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from kl_tracker.cli.session import desk

if TYPE_CHECKING:
    from kl_tracker.campaigns.acting import Action

Gathered = list[tuple["Action", Sequence[str], bool]]
_gathered: ContextVar[Gathered | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[Gathered]:
    """Within this, commands only hand over their action, their answers and whether they want JSON."""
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
    from kl_tracker.campaigns.acting import Action
    from kl_tracker.cli import guiding

    action = Action(kind, args, force)
    if (moves := _gathered.get()) is not None:
        moves.append((action, answers or (), as_json))
    else:
        guiding.perform(desk(), action, answers or (), as_json=as_json, restart=restart)
