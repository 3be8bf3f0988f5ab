"""Draws the list of backups and the doctor's findings."""

from datetime import datetime

from kl_tracker.campaigns.saves.backups import Backups
from kl_tracker.campaigns.saves.doctor import Findings
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_table, headings
from kl_tracker.cli.wording import command
from kl_tracker.text import printable


def draw_backups(view: Backups) -> None:
    if not view["backups"]:
        screen.say(f"There are no backups in {view['folder']} yet.")
        return
    rows = [headings("No.", "Name", "Made", "Why", "Campaigns")]
    for backup in view["backups"]:
        names = ", ".join(backup["campaigns"] or ())
        is_intact = backup["whole"] and backup["campaigns"] is not None
        campaigns: Cell = names if is_intact else (f"(damaged) {names}", "red")
        made = f"{datetime.fromisoformat(backup['at']).astimezone():%Y-%m-%d %H:%M}"
        rows.append([(str(backup["number"]), "dim"), backup["name"], made, backup["reason"], campaigns])
    draw_table(rows, right=[0], fixed=[1, 2])
    screen.say(f"They are in {view['folder']}.", "dim")
    restore = command("restore NAME")
    screen.say(f"{restore} takes all campaigns back to then, after saving the present state.", "dim")
    screen.say("With --campaign it adds a copy of one campaign, and leaves the rest alone.", "dim")


def draw_problems(view: Findings) -> None:
    for problem in view["problems"]:
        screen.say(f"- {printable(problem)}")
    for remark in view["remarks"]:
        screen.say(printable(remark), "dim")
    if not view["problems"]:
        screen.say(f"All is well with {view['checked']} in {view['home']}.", "green")
