"""Backups and checks."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli.options import Json
from kl_tracker.cli.output import show
from kl_tracker.cli.session import desk
from kl_tracker.errors import Refused
from kl_tracker.text import plural

app = typer.Typer()
data = typer.Typer(help="Check the card files: kl data check.")


@app.command("backup")
def backup(as_json: Json = False) -> None:
    """Make a backup now."""
    from kl_tracker.campaigns import safety

    show(safety.back_up(desk()), as_json)


@app.command("restore")
def restore(
    which: Annotated[
        str | None, typer.Argument(metavar="[BACKUP]", help="Its name or its number in the list.")
    ] = None,
    campaign: Annotated[
        str | None, typer.Option(metavar="NAME", help="Bring back only this one, beside those you have.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the backups, or go back to one."""
    from kl_tracker.campaigns import safety
    from kl_tracker.cli.views.backups import draw_backups

    if which is None and campaign is not None:
        raise typer.BadParameter("--campaign needs the name of a backup, which kl restore lists")
    if which is None:
        show(safety.listed_backups(desk()), as_json, draw_backups)
    elif campaign is not None:
        show(safety.restore_campaign(desk(), which, campaign), as_json)
    else:
        show(safety.restore(desk(), which), as_json)


@app.command("doctor")
def doctor(as_json: Json = False) -> None:
    """Check the database, every campaign and the backups."""
    from kl_tracker.campaigns import safety
    from kl_tracker.cli.views.backups import draw_problems

    show(view := safety.doctor(desk()), as_json, draw_problems)
    if view["problems"]:
        count = plural(len(view["problems"]), "problem")
        found = Refused(f"Found {count}, and changed nothing.", *view["next"])
        found.reported = True
        raise found


@data.command("check")
def check(
    folder: Annotated[
        Path | None, typer.Argument(help="A copy of data/ to check in place of the bundled one.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Validate the card files, your own sets included."""
    from kl_tracker.campaigns import safety

    show(safety.check_data(desk(), folder), as_json)
