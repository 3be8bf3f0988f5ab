"""Defines the commands for backups and checks: backup, restore, doctor and data check."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli.options import Json, PlayerCommand
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker
from kl_tracker.cli.wording import command
from kl_tracker.errors import Refused
from kl_tracker.text import plural

app = typer.Typer()
data_app = typer.Typer(help="Check the card files.")


@app.command("backup")
def backup(as_json: Json = False) -> None:
    """Make a backup now."""
    from kl_tracker.campaigns.saves import backups

    show(backups.back_up(tracker()), as_json)


@app.command("restore")
def restore(
    backup_name: Annotated[
        str | None, typer.Argument(metavar="[BACKUP]", help="Its name or its number in the list.")
    ] = None,
    campaign: Annotated[
        str | None, typer.Option(metavar="NAME", help="Restore only this campaign, beside those you have.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the backups, or go back to one."""
    from kl_tracker.campaigns.saves import backups
    from kl_tracker.cli.views.backups import draw_backups

    if backup_name is None and campaign is not None:
        raise typer.BadParameter(f"--campaign needs the name of a backup, which {command('restore')} lists")
    if backup_name is None:
        show(backups.list_backups(tracker()), as_json, draw_backups)
    elif campaign is not None:
        show(backups.restore_campaign(tracker(), backup_name, campaign), as_json)
    else:
        show(backups.restore(tracker(), backup_name), as_json)


@app.command("doctor")
def doctor(as_json: Json = False) -> None:
    """Check the database, every campaign and the backups."""
    from kl_tracker.campaigns.saves import doctor
    from kl_tracker.cli.views.backups import draw_problems

    view = doctor.doctor(tracker())
    show(view, as_json, draw_problems)
    if view["problems"]:
        count = plural(len(view["problems"]), "problem")
        refusal = Refused(f"Found {count}, and changed nothing.", *view["next"])
        refusal.reported = True  # so that --json prints no second document
        raise refusal


@data_app.command("check", cls=PlayerCommand)
def check(
    folder: Annotated[
        Path | None, typer.Argument(help="A copy of data/ to check in place of the bundled one.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Validate the card files, your own sets included."""
    from kl_tracker.campaigns.saves import doctor

    show(doctor.check_data(tracker(), folder), as_json)
