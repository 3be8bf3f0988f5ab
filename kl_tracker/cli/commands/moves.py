"""Defines the commands that discover, turn, move and destroy cards."""

import re
from typing import Annotated, Any

import typer

from kl_tracker.cli import completion
from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import Answers, Cards, Force, Json, OneCard, split_off_card

app = typer.Typer()
CardAndStage = Annotated[
    list[str],
    typer.Argument(
        metavar="CARD [STAGE]",
        help="The stage is asked for if there is a choice.",
        autocompletion=completion.complete,
    ),
]


def _card_and_stage(words: list[str]) -> dict[str, Any]:
    card, stage = split_off_card(words)
    # The stage may be joined to the card, as in 83:3.
    joined = re.fullmatch(r"(.*[0-9])[:/]([0-9])", card)
    if joined and not stage:
        card, stage = joined.groups()
    return {"card": card, "stage": stage or None}


@app.command("discover")
def discover(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CARD...]", help="Numbers or ranges; by default the next in the box."),
    ] = None,
    stage: Annotated[int | None, typer.Option(help="The side of a two-sided card: 1 or 4.")] = None,
    answers: Answers = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Take cards out of the box."""
    perform("discover", as_json, answers, force=force, cards=cards or [], stage=stage)


@app.command("turn")
def turn(words: CardAndStage, answers: Answers = None, force: Force = False, as_json: Json = False) -> None:
    """Upgrade, rotate or flip a card."""
    perform("turn", as_json, answers, force=force, **_card_and_stage(words))


@app.command("downgrade")
def downgrade(
    words: CardAndStage, answers: Answers = None, force: Force = False, as_json: Json = False
) -> None:
    """Turn a card back against its upgrade."""
    perform("downgrade", as_json, answers, force=force, **_card_and_stage(words))


@app.command("reset")
def reset(card: OneCard, answers: Answers = None, force: Force = False, as_json: Json = False) -> None:
    """Turn a card back to stage 1."""
    perform("reset", as_json, answers, force=force, card=" ".join(card))


@app.command("destroy")
def destroy(cards: Cards, answers: Answers = None, force: Force = False, as_json: Json = False) -> None:
    """Destroy cards, yours or from the box."""
    perform("destroy", as_json, answers, force=force, cards=cards)


@app.command("undiscover")
def undiscover(cards: Cards, answers: Answers = None, force: Force = False, as_json: Json = False) -> None:
    """Put cards back in the box."""
    perform("undiscover", as_json, answers, force=force, cards=cards)


@app.command("move")
def move(
    cards: Cards,
    to: Annotated[str, typer.Option(metavar="kingdom|fleet|stowed", help="Where they really are.")],
    answers: Answers = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Put right where cards are."""
    perform("move", as_json, answers, force=force, cards=cards, place=to)
