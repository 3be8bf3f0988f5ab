"""The guided procedures: round, use, purge, sail, finish, plan and demo."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import completers, screen
from kl_tracker.cli.common import (
    Answers,
    Force,
    Json,
    Restart,
    card_and_rest,
    desk,
    number_or_none,
    perform,
    show,
)
from kl_tracker.errors import Declined, Refused

app = typer.Typer()


@app.command("round")
def next_round(
    answers: Answers = None, restart: Restart = False, force: Force = False, as_json: Json = False
) -> None:
    """End the round and start the next, with its discoveries."""
    perform("round", as_json, answers, force, restart)


@app.command("use")
def use(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD [EFFECT]",
            help="EFFECT is its number in kl card.",
            autocompletion=completers.complete,
        ),
    ],
    answers: Answers = None,
    restart: Restart = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Record the lasting result of a card's effect."""
    card, effect = card_and_rest(words)
    perform("use", as_json, answers, force, restart, card=card, effect=number_or_none(effect, "EFFECT"))


@app.command("purge")
def purge(
    cards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARD...]", help="Cards to purge outright.", autocompletion=completers.complete
        ),
    ] = None,
    deal: Annotated[int | None, typer.Option(metavar="X", help="Guide a Purge X.")] = None,
    permanent: Annotated[int, typer.Option(help="Purge so many permanent cards too.")] = 0,
    home: Annotated[bool, typer.Option("--home", help="Purge the home kingdom during the voyage.")] = False,
    answers: Answers = None,
    restart: Restart = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Guide a Purge X, or purge the cards named."""
    perform(
        "purge",
        as_json,
        answers,
        force,
        restart,
        cards=cards or [],
        deal=deal,
        permanent=permanent,
        home=home,
    )


@app.command("sail")
def sail(
    answers: Answers = None, restart: Restart = False, force: Force = False, as_json: Json = False
) -> None:
    """Form the fleet and set sail."""
    perform("sail", as_json, answers, force, restart)


@app.command("finish")
def finish(
    plan: Annotated[
        Path | None, typer.Option(metavar="PLAN_FILE", help="Take the answers from a file.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result and change nothing.")] = False,
    answers: Answers = None,
    restart: Restart = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Walk through card 159, the end of Distant Lands."""
    from kl_tracker.campaigns.acting import Action, act
    from kl_tracker.cli import guiding

    args = {}
    if plan:
        from kl_tracker.campaigns.files.plans import read_plan

        args["plan"] = read_plan(desk(), plan)
    elif not answers and (as_json or not screen.attended()):
        if not dry_run:
            act(desk(), Action("finish", {"plan": {}}), dry_run=True)  # a lacking fleet is the better reason
            raise Refused(
                "Card 159 needs your choices. Run kl finish in a terminal, or give them with --plan FILE."
            )
        args["plan"] = {}
    guiding.perform(
        desk(),
        Action("finish", args, force),
        answers or (),
        as_json=as_json,
        restart=restart,
        dry_run=dry_run,
    )


@app.command("plan")
def plan(
    aim: Annotated[
        str, typer.Option(metavar="score|growth|cheapest", help="Which plan to write out.")
    ] = "score",
    keep: Annotated[
        list[str] | None, typer.Option(metavar="CARD,CARD...", help="Cards that must come home.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PLAN_FILE", help="Write the plan for kl finish --plan.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Find the best answers to card 159, as if you went home now."""
    from kl_tracker.campaigns import planning
    from kl_tracker.cli.views.plans import draw_plans

    show(planning.plan(desk(), aim, keep or (), out), as_json, draw_plans)


@app.command("demo")
def demo(as_json: Json = False) -> None:
    """Try card 159 on a made-up voyage. It shows cards."""
    from kl_tracker.campaigns import demo
    from kl_tracker.campaigns.acting import Action
    from kl_tracker.campaigns.files.plans import read_plan
    from kl_tracker.cli import guiding

    warning = (
        "Spoiler warning: the demo shows cards from all through Distant Lands. "
        "Your own campaigns are not touched."
    )
    screen.say(warning, "bold yellow", stderr=as_json)
    asking = screen.attended() and not as_json
    if asking and not typer.confirm("Go on?", default=True):
        return
    with demo.scratch_voyage() as scratch:
        action = Action("finish", {} if asking else {"plan": read_plan(scratch, demo.PLAN)})
        try:
            guiding.perform(scratch, action, as_json=as_json)
        except Declined:
            screen.say("The demo is over, and its campaign is gone. Start your own with kl new NAME.")
