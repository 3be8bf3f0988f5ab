"""The log, undo, redo and the story."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import completers, screen
from kl_tracker.cli.options import Json
from kl_tracker.cli.output import show
from kl_tracker.cli.session import desk
from kl_tracker.errors import Declined

app = typer.Typer()
_MOST = 10**9
Steps = Annotated[int | None, typer.Argument(metavar="[COUNT]", min=1, help="How many moves.")]


@app.command("log")
def log(
    last: Annotated[
        int | None, typer.Option("--last", "-n", metavar="N", min=1, max=_MOST, help="Only so many entries.")
    ] = None,
    as_json: Json = False,
    card: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CARD]", help="Only this card's moves.", autocompletion=completers.complete),
    ] = None,
    round: Annotated[
        int | None, typer.Option("--round", "-r", metavar="N", min=0, max=_MOST, help="Only that round.")
    ] = None,
    abandoned: Annotated[
        bool, typer.Option("--abandoned", help="The lines of moves that were undone and then written over.")
    ] = False,
) -> None:
    """The history, round by round."""
    from kl_tracker.campaigns import logbook
    from kl_tracker.cli.views.history import draw_abandoned, draw_log

    if not abandoned:
        show(logbook.log(desk(), last, card=" ".join(card) if card else None, round=round), as_json, draw_log)
    elif card or last or round is not None:
        raise typer.BadParameter("--abandoned lists all such lines, and takes no card, --last or --round")
    else:
        show(logbook.abandoned(desk()), as_json, draw_abandoned)


@app.command("undo")
def undo(
    steps: Steps = None,
    as_json: Json = False,
    entry: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=_MOST, help="Take back that entry of the log alone."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before undoing many moves.")] = False,
) -> None:
    """Take back the last move, or one old move."""
    from kl_tracker.campaigns import history

    if entry is not None and steps is not None:
        raise typer.BadParameter("give a number of moves or --entry, not both")
    if entry is not None:
        from kl_tracker.campaigns.taking_back import take_back

        show(take_back(desk(), entry), as_json)
    elif steps and steps > history.A_FEW and not (yes or as_json) and screen.attended():
        _undo_many(steps)
    else:
        show(history.undo(desk(), steps or 1), as_json)


def _undo_many(steps: int) -> None:
    from kl_tracker.campaigns import history
    from kl_tracker.campaigns.results import said
    from kl_tracker.cli.views.history import draw_undo_preview
    from kl_tracker.offers import offer

    preview = history.undo_preview(desk(), steps)
    draw_undo_preview(preview)
    if not typer.confirm(f"Undo these {steps} moves?"):
        raise Declined("Nothing has changed.")
    undone = history.undo(desk(), steps, preview["ticket"])
    in_short = said("did", f"Undid {steps} moves.", offer("make them again", "redo", steps=steps))
    undone["lines"] = [in_short, *undone["lines"][steps:]]
    show(undone, False)


@app.command("redo")
def redo(
    steps: Annotated[
        int | None,
        typer.Argument(metavar="[COUNT]", min=1, help="How many moves; with --abandoned, which line."),
    ] = None,
    as_json: Json = False,
    abandoned: Annotated[
        bool,
        typer.Option("--abandoned", help="Go to the end of an abandoned line, by default the last left."),
    ] = False,
) -> None:
    """Make a move again that was taken back."""
    from kl_tracker.campaigns import history

    show(history.return_to(desk(), steps) if abandoned else history.redo(desk(), steps or 1), as_json)


@app.command("story")
def story(
    out: Annotated[
        Path | None, typer.Option("--out", "--html", metavar="FILE", help="Write it as one HTML page.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Look back: fame round by round, purges, best upgrades."""
    if out:
        from kl_tracker.campaigns import story_page
        from kl_tracker.cli.replacing import asker

        show(story_page.save(desk(), out, asker(as_json)), as_json)
    else:
        from kl_tracker.campaigns.story import story
        from kl_tracker.cli.views.story import draw_story

        show(story(desk()), as_json, draw_story)
