"""The log, undo and redo."""

from typing import Annotated

import typer

from kl_tracker.cli.options import Json
from kl_tracker.cli.output import show
from kl_tracker.cli.session import desk

app = typer.Typer()
Steps = Annotated[int, typer.Argument(min=1, help="How many moves.")]


@app.command("log")
def log(
    last: Annotated[
        int | None, typer.Option("--last", "-n", min=1, max=10**9, help="Only so many entries.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The history."""
    from kl_tracker.campaigns import history
    from kl_tracker.cli.views.history import draw_log

    show(history.log(desk(), last), as_json, draw_log)


@app.command("undo")
def undo(steps: Steps = 1, as_json: Json = False) -> None:
    """Take back the last move."""
    from kl_tracker.campaigns import history

    show(history.undo(desk(), steps), as_json)


@app.command("redo")
def redo(steps: Steps = 1, as_json: Json = False) -> None:
    """Make a move again that was taken back."""
    from kl_tracker.campaigns import history

    show(history.redo(desk(), steps), as_json)
