"""Defines the commands that correct the saved game: fix and check."""

from typing import Annotated, Any

import typer

from kl_tracker.cli.actions import perform
from kl_tracker.cli.options import Answers, Json, OneCard, Restart

app = typer.Typer()


def _stage_option(*names: str, metavar: str, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="What is on a stage")


def _added_card_option(*names: str, metavar: str | None = None, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="An added card or a pile")


@app.command("fix")
def fix(
    card: OneCard,
    to: Annotated[
        str | None, typer.Option(metavar="PLACE", help="kingdom, fleet, stowed, destroyed, purged or box.")
    ] = None,
    stage: Annotated[int | None, typer.Option(metavar="N", help="The stage that is face up.")] = None,
    really: Annotated[
        str | None, typer.Option(metavar="CARD", help="The card that you meant, if this one was a slip.")
    ] = None,
    on: Annotated[
        int | None, _stage_option(metavar="N", help="The stage to edit; by default the one face up.")
    ] = None,
    marks: Annotated[int | None, _stage_option(metavar="N", help="How many marks.")] = None,
    boxes: Annotated[
        str | None, _stage_option("--boxes", "--box", metavar="A,B", help="The boxes that are marked.")
    ] = None,
    tally: Annotated[int | None, _stage_option(metavar="N", help="A tally beside its boxes.")] = None,
    stickers: Annotated[
        str | None, _stage_option(metavar="A,B|none", help="By name or number: coin,8. With fame: 16=40.")
    ] = None,
    written: Annotated[str | None, _stage_option(metavar="N|none", help="The fame written on it.")] = None,
    named: Annotated[str | None, _stage_option(metavar="NAME|none", help="The name written on it.")] = None,
    crossed: Annotated[
        str | None, _stage_option(metavar="A,B|none", help='What is crossed out: "coin,effect 2".')
    ] = None,
    title: Annotated[str | None, _added_card_option(metavar="TEXT", help="Its title.")] = None,
    fame: Annotated[int | None, _added_card_option(metavar="N", help="Its fixed fame.")] = None,
    size: Annotated[int | None, _added_card_option(metavar="N", help="How many cards the pile has.")] = None,
    tags: Annotated[str | None, _added_card_option(metavar="A,B|none", help="All its tags.")] = None,
    rule: Annotated[
        str | None, _added_card_option(metavar="TEXT|none", help='Its fame rule, as in "2 per person".')
    ] = None,
    produces: Annotated[
        str | None, _added_card_option(metavar="TEXT|none", help="Its production: 2 coins.")
    ] = None,
    permanent: Annotated[
        bool | None, _added_card_option("--permanent/--not-permanent", help="It stays out of the deck.")
    ] = None,
    negative: Annotated[
        bool | None, _added_card_option("--negative/--friendly", help="It has a red banner.")
    ] = None,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Make the record of a card say what is on the table.

    With no option it opens the card for editing. Or type it as it lies: fix 2:3+coin is card 2 on stage 3,
    with a coin sticker.
    """
    perform(
        "fix", as_json, answers, card=" ".join(card), place=to, stage=stage, really=really, on=on,
        marks=marks, boxes=boxes, tally=tally, stickers=stickers, written=written, named=named,
        crossed=crossed, title=title, fame=fame, size=size, tags=tags, rule=rule, produces=produces,
        permanent=permanent, negative=negative,
    )  # fmt: skip


@app.command("check")
def check(
    home: Annotated[bool, typer.Option("--home", help="Check the cards at home, not the fleet.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what differs and mend nothing.")] = False,
    answers: Answers = None,
    restart: Restart = False,
    as_json: Json = False,
) -> None:
    """Go through your real deck, and mend what the record has otherwise."""
    perform("check", as_json, answers, restart=restart, home=home, look=dry_run)
