"""What a move or a procedure did."""

from collections.abc import Iterable

from kl_tracker.campaigns.acting import is_homeward
from kl_tracker.campaigns.results import Said, Told, is_a_move
from kl_tracker.cli import screen
from kl_tracker.cli.views.checklist import draw_checklist
from kl_tracker.cli.wording import worded

_STYLES = {"did": "green", "heading": "bold underline", "read": "", "todo": "bold", "warning": "yellow"}
_MARKS = {"read": "  ", "todo": "[ ] ", "warning": "! "}


def draw_lines(lines: Iterable[Said], *, pending: bool = False) -> None:
    """A change that is still `pending` must not look recorded."""
    for line in lines:
        if pending and line["tone"] == "did":
            screen.say(f"Pending: {line['text']}", "dim")
        else:
            screen.say(
                _MARKS.get(line["tone"], "") + worded(line["text"], line["next"]), _STYLES[line["tone"]]
            )


def draw_outcome(view: Told, seen: int = 0) -> None:
    """Of the first `seen` lines, which were shown between questions, only changes and chores are repeated."""
    lines = [line for at, line in enumerate(view["lines"]) if at >= seen or line["tone"] in ("did", "todo")]
    if is_homeward(view):
        draw_checklist(view)
    if view.get("recorded") is False:
        draw_lines(line for line in lines if line["tone"] not in ("did", "todo"))
        screen.say(
            "A dry run: nothing has changed."
            if "checklist" in view
            else "That changes nothing, so nothing was recorded."
        )
        return
    draw_lines(sorted(lines, key=lambda line: line["tone"] == "todo"))
    if is_a_move(view):
        change = view["total"] - view["total_before"]
        screen.say(f"Fame {view['total']}{f' ({change:+})' if change else ''}.")
