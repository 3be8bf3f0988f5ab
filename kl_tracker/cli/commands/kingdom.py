"""Defines the commands that show the kingdom: status, list, score and path.

The score path is the row of scores that the player writes on the game box, one after each expansion.
"""

from functools import partial
from typing import Annotated

import typer

from kl_tracker.cli import completion
from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import ALLOW_LEADING_DASHES, Json, without_unknown_options
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()
Long = Annotated[bool, typer.Option("--long", help="A line for each card, however many there are.")]


@app.command("status")
def show_status(as_json: Json = False) -> None:
    """The campaign on one screen."""
    from kl_tracker.campaigns.kingdom import status
    from kl_tracker.cli.views.kingdom import draw_status

    show(status.status(tracker()), as_json, draw_status)


@app.command("list", context_settings=ALLOW_LEADING_DASHES)
def list_cards(
    query: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[QUERY...]", help="The terms are those of search.", autocompletion=completion.complete
        ),
    ] = None,
    as_json: Json = False,
    sort: Annotated[
        str, typer.Option(metavar="BY", help="By set, number, title, fame, production, tag or stage.")
    ] = "set",
    long: Long = False,
) -> None:
    """The cards in the kingdom and the fleet."""
    from kl_tracker.campaigns.kingdom import card_list
    from kl_tracker.cli.views.kingdom import draw_list

    view = card_list.list_cards(tracker(), without_unknown_options(query), sort=sort)
    show(view, as_json, partial(draw_list, long=long))


@app.command("score")
def score(as_json: Json = False, long: Long = False) -> None:
    """The score now, with every card's fame explained."""
    from kl_tracker.campaigns.kingdom import score
    from kl_tracker.cli.views.kingdom import draw_score

    show(score.score(tracker()), as_json, partial(draw_score, long=long))


@app.command("path")
def path(
    add_score: Annotated[str | None, typer.Option("--score", metavar="FAME", help="Add a score.")] = None,
    add_purge: Annotated[str | None, typer.Option("--purge", metavar="FAME", help="Add a purge.")] = None,
    at: Annotated[int | None, typer.Option(help="The added entry's number; by default the last.")] = None,
    correct: Annotated[
        tuple[int, str] | None, typer.Option(metavar="ENTRY FAME", help="Correct an entry.")
    ] = None,
    remove: Annotated[int | None, typer.Option(metavar="ENTRY", help="Remove an entry.")] = None,
    label: Annotated[str, typer.Option(help="What to call the entry.")] = "",
    as_json: Json = False,
) -> None:
    """The score path, drawn over time; or change it."""
    change_count = sum(option is not None for option in (add_score, add_purge, correct, remove))
    if change_count > 1 or (not change_count and (label or at)):
        raise typer.BadParameter("give one of --score, --purge, --correct and --remove")
    if at is not None and (correct or remove is not None):
        raise typer.BadParameter("--at goes only with --score or --purge")
    if label and remove is not None:
        raise typer.BadParameter("--label does not go with --remove")
    if correct:
        entry, fame = correct
        perform("path-set", as_json, entry=entry, value=fame, label=label)
    elif remove is not None:
        perform("path-set", as_json, entry=remove)  # with no value and no label, this removes it
    elif change_count:
        kind, value = ("score", add_score) if add_purge is None else ("purge", add_purge)
        perform("path-add", as_json, kind=kind, value=value, label=label, at=at)
    else:
        from kl_tracker.campaigns.kingdom.score import score_path
        from kl_tracker.cli.views.kingdom import draw_path

        show(score_path(tracker()), as_json, draw_path)
