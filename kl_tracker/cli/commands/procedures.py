"""Defines the commands for the guided procedures: round, use, purge and sail."""

from typing import Annotated

import typer

from kl_tracker.cli import completion
from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import Answers, Force, Json, Restart, number_or_none, split_off_card

app = typer.Typer()


@app.command("round")
def next_round(
    answers: Answers = None, restart: Restart = False, force: Force = False, as_json: Json = False
) -> None:
    """End the round and start the next, with its discoveries."""
    perform("round", as_json, answers, force=force, restart=restart)


@app.command("use")
def use(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD [EFFECT]",
            help="Give the effect by its number, which kl card shows.",
            autocompletion=completion.complete,
        ),
    ],
    answers: Answers = None,
    restart: Restart = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Record the lasting result of a card's effect."""
    card, effect = split_off_card(words)
    perform(
        "use",
        as_json,
        answers,
        force=force,
        restart=restart,
        card=card,
        effect=number_or_none(effect, "EFFECT"),
    )


@app.command("purge")
def purge(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARD...]", help="Cards to purge outright.", autocompletion=completion.complete
        ),
    ] = None,
    deal: Annotated[
        int | None, typer.Option(metavar="X", help="Deal X cards at a time, and purge one of each deal.")
    ] = None,
    permanent: Annotated[int, typer.Option(help="How many permanent cards to purge too.")] = 0,
    home: Annotated[
        bool, typer.Option("--home", help="During the voyage: pick from the cards at home.")
    ] = False,
    answers: Answers = None,
    restart: Restart = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Guide a Purge X, or purge the cards named."""
    perform(
        "purge", as_json, answers, force=force, restart=restart, cards=cards or [], deal=deal,
        permanent=permanent, home=home,
    )  # fmt: skip


@app.command("sail")
def sail(
    answers: Answers = None, restart: Restart = False, force: Force = False, as_json: Json = False
) -> None:
    """Form the fleet and set sail."""
    perform("sail", as_json, answers, force=force, restart=restart)
