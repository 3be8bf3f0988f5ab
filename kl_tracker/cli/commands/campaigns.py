"""Several campaigns, and the settings."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import screen
from kl_tracker.cli.completers import complete
from kl_tracker.cli.options import Answers, Json, PrintingOption, Restart
from kl_tracker.cli.output import show
from kl_tracker.cli.performing import perform
from kl_tracker.cli.session import at_the_prompt, desk
from kl_tracker.errors import Refused

app = typer.Typer()
Name = Annotated[str, typer.Argument(autocompletion=complete)]


@app.command("new")
def new(
    name: str,
    printing: PrintingOption = None,
    table: Annotated[
        Path | None, typer.Option("--from", metavar="TABLE_FILE", help="Start from what lies on your table.")
    ] = None,
    typed: Annotated[bool, typer.Option("--type", help="Type in what lies on your table.")] = False,
    base: Annotated[
        bool, typer.Option("--base", help="Start with the base game, not with an expansion.")
    ] = False,
    as_json: Json = False,
    base_printing: Annotated[
        str | None, typer.Option(metavar="first|later", help="The print of your base game, if you know it.")
    ] = None,
    expansion: Annotated[
        str | None, typer.Option(metavar="NAME", help="Start with that expansion; kl expansions lists them.")
    ] = None,
    round: Annotated[int, typer.Option(metavar="N", min=0, help="The round of it that you are in.")] = 0,
    between: Annotated[bool, typer.Option("--between", help="Start between two expansions.")] = False,
) -> None:
    """Start a campaign and make it the current one."""
    from kl_tracker.campaigns import managing

    if typed and (table or as_json or not screen.attended()):
        raise Refused(
            "--type asks questions, so it needs a terminal and no --from. A script uses --from TABLE_FILE."
        )
    if between and expansion:
        raise typer.BadParameter("give --between or --expansion, not both")
    first = "" if between else expansion
    started = managing.new(
        desk(), name, printing, table, base=base, base_printing=base_printing, expansion=first, round=round
    )
    show(started, as_json)
    if typed:
        perform("type", False)
    elif not (as_json or table):
        how = (
            "r, for the first round"
            if at_the_prompt()
            else "kl round, or kl play for a prompt that stays open"
        )
        screen.say(f"Next: {how}.", "dim")


@app.command("type")
def type_in(answers: Answers = None, restart: Restart = False, as_json: Json = False) -> None:
    """Type a half-played game into an empty campaign."""
    perform("type", as_json, answers, False, restart)


@app.command("campaigns")
def campaigns(as_json: Json = False) -> None:
    """List your campaigns."""
    from kl_tracker.campaigns import managing
    from kl_tracker.cli.views.campaigns import draw_campaigns

    show(managing.campaigns(desk()), as_json, draw_campaigns)


@app.command("switch")
def switch(name: Name, as_json: Json = False) -> None:
    """Make another campaign the current one."""
    from kl_tracker.campaigns import managing

    show(managing.switch(desk(), name), as_json)


@app.command("copy")
def copy(name: Annotated[str, typer.Argument(help="A name for the copy.")], as_json: Json = False) -> None:
    """Play on in a copy of this campaign, to try something out."""
    from kl_tracker.campaigns import managing

    show(managing.copy(desk(), name), as_json)


@app.command("rename")
def rename(
    names: Annotated[list[str], typer.Argument(metavar="[OLD] NEW", autocompletion=complete)],
    as_json: Json = False,
) -> None:
    """Rename a campaign, by default the current one."""
    from kl_tracker.campaigns import managing

    if len(names) > 2:
        raise typer.BadParameter("put a name with spaces in quotes")
    show(managing.rename(desk(), *reversed(names)), as_json)


@app.command("delete")
def delete(name: Name, as_json: Json = False) -> None:
    """Put a campaign away. It can be brought back."""
    from kl_tracker.campaigns import managing

    show(managing.delete(desk(), name), as_json)


@app.command("undelete")
def undelete(name: str, as_json: Json = False) -> None:
    """Bring back a deleted campaign."""
    from kl_tracker.campaigns import managing

    show(managing.undelete(desk(), name), as_json)


@app.command("config")
def config(
    setting: Annotated[str | None, typer.Argument(help="spoilers")] = None,
    value: Annotated[str | None, typer.Argument(help="on or off")] = None,
    as_json: Json = False,
) -> None:
    """Show or change the settings: kl config spoilers on."""
    from kl_tracker.campaigns import managing

    show(managing.configure(desk(), setting, value), as_json)
