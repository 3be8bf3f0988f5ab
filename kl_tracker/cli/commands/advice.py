"""Defines the commands that give advice: upgrades, deck and fleet."""

from functools import partial
from typing import Annotated

import typer

from kl_tracker.cli.completion import complete
from kl_tracker.cli.options import Json
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()


@app.command("upgrades")
def list_upgrades(
    resources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[N RESOURCE]...",
            help="What you can pay, such as 3 wood 2 stone.",
            autocompletion=complete,
        ),
    ] = None,
    sort: Annotated[
        str,
        typer.Option(metavar="fame|value|production", help="Sort by this; value is fame per resource paid."),
    ] = "fame",
    paths: Annotated[bool, typer.Option("--paths", help="Show each card's best run of upgrades.")] = False,
    show_all: Annotated[
        bool, typer.Option("--all", help="Show all, even if they overflow the screen.")
    ] = False,
    as_json: Json = False,
) -> None:
    """What your resources pay for, and what it does to the score."""
    from kl_tracker.campaigns.advice import upgrades
    from kl_tracker.cli.views.upgrades import draw_paths, draw_upgrades

    draw = partial(draw_paths if paths else draw_upgrades, show_all=show_all)
    show(upgrades.upgrades(tracker(), resources or (), sort), as_json, draw)


@app.command("deck")
def deck(as_json: Json = False) -> None:
    """Size, production, tags, goals, tracks and cargo."""
    from kl_tracker.campaigns.advice import deck_summary
    from kl_tracker.cli.views.deck import draw_deck

    show(deck_summary.deck(tracker()), as_json, draw_deck)


@app.command("fleet")
def fleet(
    crew: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PERSON...]", help="A crew to try out.", autocompletion=complete),
    ] = None,
    as_json: Json = False,
) -> None:
    """Preview the fleet and its crew before sailing."""
    from kl_tracker.campaigns.advice import deck_summary
    from kl_tracker.cli.views.deck import draw_fleet

    show(deck_summary.fleet(tracker(), crew or ()), as_json, draw_fleet)
