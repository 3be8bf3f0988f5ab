"""Defines the commands that add a card which the database lacks, or correct one that it has."""

from typing import Annotated

import typer

from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import Answers, Json, OneCard

app = typer.Typer()


@app.command("add")
def add(
    title: Annotated[list[str], typer.Argument(metavar="TITLE")],
    tags: Annotated[
        list[str] | None, typer.Option("--tags", "--tag", help="Its tags, as in person,knight.")
    ] = None,
    fame: Annotated[int, typer.Option(help="Its fixed fame.")] = 0,
    rule: Annotated[str, typer.Option(help='Fame that varies, such as "2 per person".')] = "",
    produces: Annotated[str, typer.Option(help='Its production, as in "2 coins or 1 wood".')] = "",
    permanent: Annotated[bool, typer.Option("--permanent", help="It stays out of the deck.")] = False,
    negative: Annotated[bool, typer.Option("--negative", help="It has a red banner.")] = False,
    pile: Annotated[
        int | None,
        typer.Option(metavar="CARDS", min=1, help="The number of untracked cards that it stands for."),
    ] = None,
    home: Annotated[bool, typer.Option("--home", help="It is at home, not in the fleet.")] = False,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Add a card that the database lacks."""
    perform(
        "add", as_json, answers, name=" ".join(title), pile=pile, home=home, tags=tags or [], fame=fame,
        rule=rule, produces=produces, permanent=permanent, negative=negative,
    )  # fmt: skip


@app.command("correct")
def correct(
    card: OneCard,
    stage: Annotated[
        int | None, typer.Option(help="The stage to correct; by default the current one.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="The title as printed.")] = None,
    tags: Annotated[str | None, typer.Option(help="All its tags, as in land,building; or none.")] = None,
    fame: Annotated[int | None, typer.Option(help="Its fixed fame, to which a rule adds.")] = None,
    produces: Annotated[str | None, typer.Option(help='Its production, as in "2 coins"; or none.')] = None,
    permanent: Annotated[
        bool | None, typer.Option("--permanent/--not-permanent", help="It stays out of the deck.")
    ] = None,
    negative: Annotated[
        bool | None, typer.Option("--negative/--friendly", help="It has a red banner.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Go back to the database's facts.")] = False,
    answers: Answers = None,
    as_json: Json = False,
    each: Annotated[int | None, typer.Option(help="The fame in its rule: the 2 of 2 per person.")] = None,
    limit: Annotated[int | None, typer.Option(help="Its rule's threshold or cap.")] = None,
    rule: Annotated[str | None, typer.Option(help='A whole new rule, such as "2 per person".')] = None,
) -> None:
    """Correct a printed fact that the database has wrong."""
    perform(
        "correct", as_json, answers, card=" ".join(card), stage=stage, clear=clear, name=title, tags=tags,
        fame=fame, produces=produces, permanent=permanent, negative=negative, rule=rule, each=each,
        limit=limit,
    )  # fmt: skip
