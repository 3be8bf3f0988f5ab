"""Defines the commands for expansions, for the game boxes that the player owns, and for their printings.

The "main box" is the base game's, where some cards of finished expansions wait to be discovered.
"""

from typing import Annotated

import typer

from kl_tracker.cli import completion
from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import Answers, Force, Json
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()


@app.command("expansions")
def expansions(as_json: Json = False) -> None:
    """The expansions played and still to play."""
    from kl_tracker.campaigns.kingdom import expansions
    from kl_tracker.cli.views.expansions import draw_expansions

    show(expansions.expansions(tracker()), as_json, draw_expansions)


@app.command("waiting")
def waiting(as_json: Json = False) -> None:
    """The cards at the back of the main box."""
    from kl_tracker.campaigns.kingdom import expansions
    from kl_tracker.cli.views.expansions import draw_main_box

    show(expansions.main_box(tracker()), as_json, draw_main_box)


@app.command("begin")
def begin(
    name: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EXPANSION]", help="Without one, the kingdom is between expansions."),
    ] = None,
    in_round: Annotated[int, typer.Option("--round", min=0, help="The round that you are in already.")] = 0,
    answers: Answers = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Take up tracking at an expansion."""
    perform("begin", as_json, answers, force=force, expansion=" ".join(name or ()), round=in_round)


@app.command("played")
def played(
    name: Annotated[list[str], typer.Argument(metavar="EXPANSION")],
    score: Annotated[str | None, typer.Option(metavar="FAME", help="Its score on the score path.")] = None,
    purged: Annotated[
        str | None, typer.Option(metavar="FAME", help="The fame that it purged, if not given already.")
    ] = None,
    another: Annotated[
        bool, typer.Option("--another", help="Accept a name that is not a listed expansion.")
    ] = False,
    places: Annotated[int | None, typer.Option(help="With --another: its places on the score path.")] = None,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Record an expansion from before tracking."""
    perform(
        "played", as_json, answers, expansion=" ".join(name), score=score, purged=purged, another=another,
        places=places,
    )  # fmt: skip


@app.command("boxes")
def boxes(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[BOX...]", help="Names or ids; or all, or none.")
    ] = None,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Say which boxes you own."""
    perform("boxes", as_json, answers, boxes=names or [])


@app.command("printing")
def printing(
    name: Annotated[str, typer.Argument(metavar="PRINTING", help="first or later; 1.0 or 1.1.")],
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CARD...]", help="Only these cards.", autocompletion=completion.complete),
    ] = None,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Say which print a box is of, or a card."""
    perform("printing", as_json, answers, name=name, cards=cards or [])


@app.command("swap")
def swap(
    card: Annotated[
        list[str] | None, typer.Argument(metavar="[CARD]", autocompletion=completion.complete)
    ] = None,
    to: Annotated[str, typer.Option(metavar="CARD", help="The bundled card, by set and number.")] = "",
    stage: Annotated[int | None, typer.Option(help="The stage that the bundled card is on.")] = None,
    keep: Annotated[bool, typer.Option("--keep", help="Stay with your card, and stop the offer.")] = False,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Swap a card that you added for the bundled one."""
    perform("swap", as_json, answers, card=" ".join(card or ()), to=to, stage=stage, keep=keep)
