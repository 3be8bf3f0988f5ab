"""Backups, and the doctor's findings."""

from datetime import datetime

from kl_tracker.campaigns.safety import Backups, Findings
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import plain_table
from kl_tracker.text import printable


def draw_backups(view: Backups) -> None:
    if not view["backups"]:
        screen.say(f"There are no backups in {view['folder']} yet.")
        return
    table = plain_table("No.", "Made", "Why", "Campaigns", right=[0], fixed=[1])
    for row in view["backups"]:
        names = "(damaged)" if row["campaigns"] is None else ", ".join(row["campaigns"])
        table.add_row(
            str(row["number"]),
            f"{datetime.fromisoformat(row['at']).astimezone():%Y-%m-%d %H:%M}",
            row["reason"],
            names,
        )
    screen.console().print(table)
    screen.say("kl restore NUMBER takes all campaigns back to then, after saving the present state.", "dim")
    screen.say("With --campaign NAME it adds a copy of that one, and leaves the rest alone.", "dim")


def draw_problems(view: Findings) -> None:
    for problem in view["problems"]:
        screen.say(f"- {printable(problem)}")
    if not view["problems"]:
        screen.say(f"All is well with {view['checked']} in {view['home']}.", "green")
