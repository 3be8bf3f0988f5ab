"""What card 159 leaves to do with the real cards."""

import textwrap

from kl_tracker.campaigns.homecoming import HomecomingView
from kl_tracker.cli import screen


def draw_checklist(view: HomecomingView) -> None:
    from rich.text import Text

    console = screen.console()
    for chore in view["checklist"]:
        number = "" if chore["number"] is None else f" {chore['number']}"
        console.print(
            Text.assemble(
                (f"[ ] {chore['do']}{':' if number or chore['items'] else '.'}", "bold"),
                (number, "bold yellow"),
            )
        )
        for item in [", ".join(chore["items"])] if chore["pile"] else chore["items"]:
            for line in textwrap.wrap(item, max(10, console.width - 4), break_on_hyphens=False):
                screen.say(f"    {line}")
