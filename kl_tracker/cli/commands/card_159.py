"""Defines the commands for card 159: finish, checklist, plan and demo.

Card 159 ends the Distant Lands expansion: the fleet sails home, and the player chooses which of its cards
join the kingdom. A plan is a set of answers to its questions, and the empty plan takes the defaults.
"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import screen
from kl_tracker.cli.options import Answers, Force, Json, Restart
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker
from kl_tracker.cli.wording import command
from kl_tracker.errors import Declined

app = typer.Typer()
# The names of the questions in which card 159 gives the player a choice.
_CHOICE_QUESTIONS = (
    "fleet", "wanted", "payment", "planner", "goal", "trade", "passengers", "crates", "cargo",
)  # fmt: skip


def _makes_a_choice(answers: list[str]) -> bool:
    """Tells whether a script's answers make a choice, rather than only supply facts that are not tracked."""
    return any("=" not in answer or answer.partition("=")[0] in _CHOICE_QUESTIONS for answer in answers)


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
    from kl_tracker.cli.questions import procedure
    from kl_tracker.rules.actions import Action

    args = {}
    is_scripted = as_json or answers or not screen.at_a_terminal()
    if plan:
        from kl_tracker.campaigns.importers.plan_file import read_plan

        args["plan"] = read_plan(tracker(), plan, partial(screen.say, style="yellow", stderr=True))
    elif dry_run and is_scripted and not _makes_a_choice(answers or []):
        args["plan"] = {}  # show the empty plan, rather than refuse at the first choice
    action = Action("finish", args, force)
    procedure.perform(tracker(), action, answers or (), as_json=as_json, restart=restart, dry_run=dry_run)


@app.command("checklist")
def checklist(as_json: Json = False) -> None:
    """Open the checklist of card 159 again."""
    from kl_tracker.campaigns.card_159.checklist import Checklist, checklist
    from kl_tracker.cli.views.checklist import draw_checklist
    from kl_tracker.cli.views.styles import draw_lines

    def draw(view: Checklist) -> None:
        draw_checklist(view)
        draw_lines(view["lines"])

    show(checklist(tracker()), as_json, draw)


@app.command("plan")
def plan(
    aim: Annotated[
        str, typer.Option(metavar="score|growth|cheapest", help="Which plan to write out.")
    ] = "score",
    keep: Annotated[
        list[str] | None, typer.Option(metavar="CARD,CARD...", help="Cards that must come home.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PLAN_FILE", help="Write the plan for finish --plan.")
    ] = None,
    as_json: Json = False,
    detail: Annotated[bool, typer.Option("--detail", help="Give every title and the reasons.")] = False,
) -> None:
    """Find the best answers to card 159, as if you went home now."""
    from kl_tracker.campaigns.card_159 import plans
    from kl_tracker.cli.questions.confirmation import with_answers
    from kl_tracker.cli.views.plans import draw_plans

    view = with_answers(lambda answers: plans.plan(tracker(), aim, keep or (), out, answers=answers), as_json)
    show(view, as_json, partial(draw_plans, detail=detail))


@app.command("demo")
def demo(as_json: Json = False) -> None:
    """Try card 159 on a made-up voyage. It shows cards."""
    from kl_tracker.campaigns.importers.plan_file import read_plan
    from kl_tracker.campaigns.questions import confirm
    from kl_tracker.campaigns.saves import demo
    from kl_tracker.cli.questions import procedure
    from kl_tracker.cli.questions.confirmation import with_answers
    from kl_tracker.rules.actions import Action

    warning = (
        "Spoiler warning: the demo shows cards from all through the voyage. "
        "Your own campaigns are not touched."
    )
    screen.say(warning, "bold yellow", stderr=as_json)
    is_interactive = screen.at_a_terminal() and not as_json
    try:
        with_answers(lambda answers: confirm(answers, "Go on?", name="spoilers"), as_json)
    except Declined:
        return
    with demo.demo_tracker() as demo_tracker:
        action = Action("finish", {} if is_interactive else {"plan": read_plan(demo_tracker, demo.PLAN)})
        try:
            procedure.perform(demo_tracker, action, as_json=as_json)
        except Declined:
            screen.say(
                f"The demo is over, and its campaign is gone. Start your own with {command('new NAME')}."
            )
