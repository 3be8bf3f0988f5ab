"""The list of campaigns."""

from kl_tracker.campaigns.managing import Campaigns
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import plain_table


def draw_campaigns(view: Campaigns) -> None:
    table = plain_table("", "Campaign", "Printing", "Where", "Fame", right=[4], fixed=[0, 2])
    for row in view["campaigns"]:
        where = "deleted" if row["deleted"] else row["standing"]
        style = "dim" if row["deleted"] else "bold" if row["current"] else None
        table.add_row(
            ("*" if row["current"] else ""),
            row["name"],
            row["printing"],
            where,
            str(row["total"]),
            style=style,
        )
    screen.console().print(table if view["campaigns"] else "No campaigns yet. Start one with kl new NAME.")
