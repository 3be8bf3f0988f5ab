"""Draws the checklist of what to do with the real cards after card 159, which ends Distant Lands.

The "numbers for the box" are the purged fame and the score, which the player writes on the game box.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from kl_tracker.campaigns.card_159.homecoming import ChecklistItem, HomecomingView, SortedCard
from kl_tracker.cli import screen
from kl_tracker.text import list_words

if TYPE_CHECKING:
    from kl_tracker.campaigns.card_159.checklist import Checklist


def draw_checklist(view: "HomecomingView | Checklist") -> None:
    """Draws the chores. The numbers for the box come last, so that they stay on the screen."""
    for chore in view["checklist"]:
        _draw_heading(chore)
        for line in _card_lines(chore["cards"]) if chore["cards"] else chore["items"]:
            screen.say(f"    {line}")


def draw_summary(view: HomecomingView) -> None:
    """Draws the numbers for the box, before they are recorded."""
    screen.say(f"For the box: purged fame {view['purge_fame']}, score {view['total']}.", "bold yellow")
    screen.say("The checklist follows once this is recorded. --dry-run shows it beforehand.", "dim")


def _draw_heading(chore: ChecklistItem) -> None:
    number = "" if chore["number"] is None else f" {chore['number']}"
    heading = f"[ ] {chore['do']}{':' if number or chore['items'] else '.'}"
    screen.console().print(Text.assemble((heading, "bold"), (number, "bold yellow")))


def _card_lines(cards: Sequence[SortedCard]) -> list[str]:
    """Returns a line for each card. An undiscovered one has no title, so it says which card mentions it."""
    names = [card["title"] + (f" ({card['card_set']})" if card["card_set"] else "") for card in cards]
    width, lines = max(map(len, names)), []
    for index, (card, name) in enumerate(zip(cards, names, strict=True)):
        line = f"{card['number']:>3}  {name:{width}}"
        if card["fame"]:
            line += f"  {card['fame']:>+4}"
        same_as_previous = index > 0 and card["named_on"] == cards[index - 1]["named_on"]
        if card["named_on"] and not same_as_previous:
            line += f"{'  ' if width else ''}named on {list_words(card['named_on'])}"
        lines.append(line.rstrip())
    return lines
