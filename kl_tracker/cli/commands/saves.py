"""Defines the commands that start and manage campaigns, and change the settings."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli import screen
from kl_tracker.cli.actions import perform
from kl_tracker.cli.completion import complete
from kl_tracker.cli.options import Answers, Json, PrintingOption, Restart
from kl_tracker.cli.output import show
from kl_tracker.cli.session import at_the_prompt, tracker
from kl_tracker.errors import Refused

app = typer.Typer()
Name = Annotated[str, typer.Argument(autocompletion=complete)]


@app.command("new")
def new(
    name: str,
    printing: PrintingOption = None,
    table_file: Annotated[
        Path | None,
        typer.Option("--from", metavar="TABLE_FILE", help="Start from a file that lists your cards."),
    ] = None,
    type_in_cards: Annotated[bool, typer.Option("--type", help="Type in what lies on your table.")] = False,
    base: Annotated[
        bool, typer.Option("--base", help="Start with the base game, not with an expansion.")
    ] = False,
    as_json: Json = False,
    base_printing: Annotated[
        str | None, typer.Option(metavar="first|later", help="The print of your base game, if you know it.")
    ] = None,
    expansion: Annotated[
        str | None, typer.Option(metavar="NAME", help="The expansion to start with; see kl expansions.")
    ] = None,
    round: Annotated[int, typer.Option(metavar="N", min=0, help="The round that you are in already.")] = 0,
    between: Annotated[bool, typer.Option("--between", help="Start between two expansions.")] = False,
    answers: Answers = None,
) -> None:
    """Start a campaign and make it the current one."""
    from kl_tracker.campaigns.saves import campaign_list
    from kl_tracker.cli.questions.confirmation import with_answers

    if type_in_cards and (table_file or answers or as_json or not screen.at_a_terminal()):
        raise Refused(
            "--type asks questions, so it needs a terminal and no --from. A script uses --from TABLE_FILE."
        )
    if between and expansion:
        raise typer.BadParameter("give --between or --expansion, not both")
    if between:
        expansion = ""  # no expansion, whereas None means the default one
    start = partial(
        campaign_list.new, tracker(), name, printing, table_file, base=base, base_printing=base_printing,
        expansion=expansion, round=round,
    )  # fmt: skip
    show(with_answers(lambda given: start(answers=given), as_json, answers), as_json)
    if type_in_cards:
        perform("type", as_json)
    elif not (as_json or table_file):
        in_shell = "kl round, or kl play for a prompt that stays open"
        screen.say(f"Next: {'r, for the first round' if at_the_prompt() else in_shell}.", "dim")


@app.command("type")
def type_in(answers: Answers = None, restart: Restart = False, as_json: Json = False) -> None:
    """Type in a half-played game, or the cards that are not tracked yet."""
    perform("type", as_json, answers, restart=restart)


@app.command("campaigns")
def campaigns(as_json: Json = False) -> None:
    """List your campaigns."""
    from kl_tracker.campaigns.saves import campaign_list
    from kl_tracker.cli.views.campaigns import draw_campaigns

    show(campaign_list.campaigns(tracker()), as_json, draw_campaigns)


@app.command("switch")
def switch(name: Name, as_json: Json = False) -> None:
    """Make another campaign the current one."""
    from kl_tracker.campaigns.saves import campaign_list

    show(campaign_list.switch(tracker(), name), as_json)


@app.command("copy")
def copy(name: Annotated[str, typer.Argument(help="A name for the copy.")], as_json: Json = False) -> None:
    """Play on in a copy of this campaign, to try something out."""
    from kl_tracker.campaigns.saves import campaign_list

    show(campaign_list.copy(tracker(), name), as_json)


@app.command("rename")
def rename(
    names: Annotated[list[str], typer.Argument(metavar="[OLD] NEW", autocompletion=complete)],
    as_json: Json = False,
) -> None:
    """Rename a campaign, by default the current one."""
    from kl_tracker.campaigns.saves import campaign_list

    if len(names) > 2:
        raise typer.BadParameter("put a name with spaces in quotes")
    show(campaign_list.rename(tracker(), names[-1], old=names[0] if len(names) == 2 else None), as_json)


@app.command("delete")
def delete(name: Name, as_json: Json = False) -> None:
    """Put a campaign away. It can be brought back."""
    from kl_tracker.campaigns.saves import campaign_list

    show(campaign_list.delete(tracker(), name), as_json)


@app.command("undelete")
def undelete(
    name: str,
    campaign_id: Annotated[
        int | None, typer.Option("--id", metavar="N", help="Which one, if several have that name.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Bring back a deleted campaign."""
    from kl_tracker.campaigns.saves import campaign_list

    show(campaign_list.undelete(tracker(), name, campaign_id), as_json)


@app.command("config")
def config(
    setting: Annotated[str | None, typer.Argument(help="The only setting is spoilers.")] = None,
    value: Annotated[str | None, typer.Argument(help="on or off; without one, the setting is shown.")] = None,
    as_json: Json = False,
) -> None:
    """Show or change a setting, as in config spoilers on."""
    from kl_tracker.campaigns.saves import campaign_list

    show(campaign_list.configure(tracker(), setting, value), as_json)
