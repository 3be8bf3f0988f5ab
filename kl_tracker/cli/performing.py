"""A command's way to an action, which loads the rules only once it is taken."""

from collections.abc import Sequence
from typing import Any

from kl_tracker.cli.session import desk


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

    guiding.perform(desk(), Action(kind, args, force), answers or (), as_json=as_json, restart=restart)
