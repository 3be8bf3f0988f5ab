"""The journey home: finish, checklist, plan and demo."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import screen
from kl_tracker.cli.options import Answers, Force, Json, Restart
from kl_tracker.cli.output import show
from kl_tracker.cli.session import desk
from kl_tracker.errors import Declined, Refused

app = typer.Typer()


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
        from kl_tracker.campaigns.files.plan_file import read_plan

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


@app.command("checklist")
def checklist(as_json: Json = False) -> None:
    """Open the checklist of card 159 again."""
    from kl_tracker.campaigns.checklist import Checklist, checklist
    from kl_tracker.cli.views.checklist import draw_checklist
    from kl_tracker.cli.views.outcome import draw_lines

    def draw(view: Checklist) -> None:
        draw_checklist(view)
        draw_lines(view["lines"])

    show(checklist(desk()), as_json, draw)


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
    detail: Annotated[bool, typer.Option("--detail", help="Give every title and the reasons.")] = False,
) -> None:
    """Find the best answers to card 159, as if you went home now."""
    from kl_tracker.campaigns import planning
    from kl_tracker.cli.replacing import asker
    from kl_tracker.cli.views.plans import draw_plans

    plans = planning.plan(desk(), aim, keep or (), out, ask=asker(as_json))
    show(plans, as_json, partial(draw_plans, detail=detail))


@app.command("demo")
def demo(as_json: Json = False) -> None:
    """Try card 159 on a made-up voyage. It shows cards."""
    from kl_tracker.campaigns import demo
    from kl_tracker.campaigns.acting import Action
    from kl_tracker.campaigns.files.plan_file import read_plan
    from kl_tracker.cli import guiding

    warning = (
        "Spoiler warning: the demo shows cards from all through the voyage. "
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
