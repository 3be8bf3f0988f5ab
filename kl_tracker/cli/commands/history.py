"""Defines the commands for the history: log, undo, redo and story.

An "abandoned line" is a run of moves that the player undid and then replaced with other moves.
"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import completion
from kl_tracker.cli.options import Json, number_or_none
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()
_MAX_NUMBER = 999_999


@app.command("log")
def log(
    last: Annotated[
        int | None,
        typer.Option("--last", "-n", metavar="N", min=1, max=_MAX_NUMBER, help="Only the last N entries."),
    ] = None,
    as_json: Json = False,
    card: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CARD]", help="Only this card's moves.", autocompletion=completion.complete),
    ] = None,
    round: Annotated[
        int | None,
        typer.Option("--round", "-r", metavar="N", min=0, max=_MAX_NUMBER, help="Only that round."),
    ] = None,
    abandoned: Annotated[
        bool, typer.Option("--abandoned", help="List the runs of moves that were undone and replaced.")
    ] = False,
) -> None:
    """The history, round by round."""
    from kl_tracker.campaigns.history import logbook
    from kl_tracker.cli.views.history import draw_abandoned, draw_log

    if not abandoned:
        view = logbook.log(tracker(), last, card=" ".join(card) if card else None, round=round)
        show(view, as_json, draw_log)
    elif card or last or round is not None:
        raise typer.BadParameter("--abandoned lists all such lines, and takes no card, --last or --round")
    else:
        show(logbook.list_abandoned_lines(tracker()), as_json, draw_abandoned)


@app.command("undo")
def undo_moves(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[COUNT|CARD]",
            help="A plain number counts moves. A card with its set, or a title, is the same as --card.",
        ),
    ] = None,
    card: Annotated[
        str | None,
        typer.Option(help="Take back that card's last move alone.", autocompletion=completion.complete),
    ] = None,
    entry: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=_MAX_NUMBER, help="Take back that entry of the log alone."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before undoing many moves.")] = False,
    as_json: Json = False,
) -> None:
    """Take back the last move, or one old move."""
    from kl_tracker.campaigns.history import undo
    from kl_tracker.cli.questions.confirmation import with_answers

    count_or_card = " ".join(words or ())
    ways_given = [bool(count_or_card), card is not None, entry is not None]
    if sum(ways_given) > 1:
        raise typer.BadParameter(
            "give one of a number of moves, a card and --entry; quote a title with spaces"
        )
    names_a_card = card is not None or (count_or_card and not count_or_card.isdecimal())
    if entry is not None or names_a_card:
        from kl_tracker.campaigns.history.selective_undo import take_back, take_back_card

        result = take_back(tracker(), entry) if entry else take_back_card(tracker(), card or count_or_card)
        show(result, as_json)
        return
    steps = number_or_none(count_or_card or "1", "COUNT")
    if not steps:
        raise typer.BadParameter("COUNT must be 1 or more")
    if yes:
        show(undo.undo(tracker(), steps), as_json)
    else:
        show(with_answers(lambda answers: undo.undo(tracker(), steps, answers=answers), as_json), as_json)


@app.command("redo")
def redo(
    number: Annotated[
        int | None,
        typer.Argument(metavar="[COUNT]", min=1, help="How many moves; with --abandoned, which line."),
    ] = None,
    as_json: Json = False,
    abandoned: Annotated[
        bool,
        typer.Option("--abandoned", help="Go to the end of an abandoned line, by default the latest."),
    ] = False,
) -> None:
    """Make a move again that was taken back."""
    from kl_tracker.campaigns.history import undo

    show(undo.return_to_line(tracker(), number) if abandoned else undo.redo(tracker(), number or 1), as_json)


@app.command("story")
def story(
    out: Annotated[
        Path | None, typer.Option("--out", "--html", metavar="FILE", help="Write it as one HTML page.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Look back: fame round by round, purges, best upgrades."""
    if out:
        from kl_tracker.campaigns.exporters import story_page
        from kl_tracker.cli.questions.confirmation import with_answers

        show(with_answers(partial(story_page.save, tracker(), out), as_json), as_json)
    else:
        from kl_tracker.campaigns.history.story import build_story
        from kl_tracker.cli.views.story import draw_story

        show(build_story(tracker()), as_json, draw_story)
