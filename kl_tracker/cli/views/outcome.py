"""Draws what a move did.

Each message has a tone, such as `did` for a change to the saved game and `read` for information. A chore is
something that the player must do to the real cards, such as turning one over.
"""

from collections.abc import Iterable, Sequence

from kl_tracker.campaigns.play.procedure_view import is_homeward
from kl_tracker.campaigns.questions import EnteredCard
from kl_tracker.campaigns.results import Result, is_a_move
from kl_tracker.cli import screen
from kl_tracker.cli.views.checklist import draw_checklist
from kl_tracker.cli.views.styles import draw_lines
from kl_tracker.messages import Message
from kl_tracker.text import plural


def draw_outcome(view: Result, lines_shown: int = 0) -> None:
    """Draws what a change did, with the chores last. It skips the first `lines_shown` lines."""
    all_lines = _with_chores_to_do(view["lines"]) if _lists_chores(view, lines_shown) else view["lines"]
    lines = [line for index, line in enumerate(all_lines) if index >= lines_shown or line["tone"] == "todo"]
    if is_homeward(view):
        draw_checklist(view)
    if view.get("recorded") is False:
        _draw_unrecorded(lines, is_dry_run=is_homeward(view))  # card 159 otherwise always records
        return
    draw_lines(sorted(lines, key=lambda line: line["tone"] == "todo"))
    if not is_a_move(view):
        return
    closing = ["Recorded."] if lines_shown else []
    change = view["total"] - view["total_before"]
    if change:
        closing.append(f"Fame {view['total']} ({change:+}).")
    elif not screen.at_a_terminal():  # a script can rely on the last line
        closing.append(f"Fame {view['total']}.")
    if closing:
        screen.say(" ".join(closing))


def _draw_unrecorded(lines: Sequence[Message], *, is_dry_run: bool) -> None:
    draw_lines(line for line in lines if line["tone"] not in ("did", "todo"))
    if is_dry_run:
        screen.say("A dry run: nothing has changed.")
    elif not any(line["tone"] == "read" for line in lines):
        screen.say("That changes nothing, so nothing was recorded.")


def _lists_chores(view: Result, lines_shown: int) -> bool:
    """Tells whether to show the chores (what to do with the real cards) as a to-do list.

    A pipe gets the log instead, and card 159 has its own checklist. A simple move's only chore is what
    the player has just typed, so that is shown as done.
    """
    has_several_chores = sum("chore" in line for line in view["lines"]) > 1
    return (has_several_chores or lines_shown > 0) and screen.prints_to_terminal() and not is_homeward(view)


def _with_chores_to_do(lines: Iterable[Message]) -> list[Message]:
    """Replaces each message that has a chore by a to-do with the chore's instruction."""
    return [
        {**line, "tone": "todo", "text": line["chore"]["text"]} if "chore" in line else line for line in lines
    ]


def draw_entered(cards: Sequence[EnteredCard], echoed: set[str]) -> None:
    """Prints the entered cards that have not been printed yet, and updates `echoed` to match the list."""
    new_cards = [card for card in cards if card["notation"] not in echoed]
    lines = [
        f"  {card['set']} {card['id'].partition(':')[2]}: {card['title']}, {card['fame']} fame"
        + (f" ({card['on_it']})" if card["on_it"] else "")
        for card in new_cards
    ]
    some_were_removed = len(echoed) > len(cards)
    if cards and (new_cards or some_were_removed):
        total = f"  [{plural(len(cards), 'card')}, {sum(card['fame'] for card in cards)} fame]"
        screen.say("\n".join(lines) + total, "green")
    echoed.clear()
    echoed.update(card["notation"] for card in cards)
