"""What a move or a procedure did."""

from collections.abc import Iterable, Sequence

from kl_tracker.campaigns.acting import is_homeward
from kl_tracker.campaigns.procedure_steps import EnteredCard
from kl_tracker.campaigns.results import Said, Told, is_a_move
from kl_tracker.cli import screen
from kl_tracker.cli.views.checklist import draw_checklist
from kl_tracker.cli.wording import worded
from kl_tracker.text import plural

_STYLES = {"did": "green", "heading": "bold underline", "read": "", "todo": "bold", "warning": "yellow"}
_MARKS = {"read": "  ", "todo": "[ ] ", "warning": "! "}


def draw_lines(lines: Iterable[Said], *, pending: bool = False) -> None:
    """A change that is still `pending` must not look recorded."""
    for line in lines:
        style = "dim" if pending and line["tone"] == "did" else _STYLES[line["tone"]]
        screen.say(_MARKS.get(line["tone"], "") + worded(line["text"], line["next"]), style)


def draw_outcome(view: Told, seen: int = 0) -> None:
    """The first `seen` lines were shown between questions, all but their chores, which come last."""
    lines = [line for at, line in enumerate(view["lines"]) if at >= seen or line["tone"] == "todo"]
    if is_homeward(view):
        draw_checklist(view)
    if view.get("recorded") is False:
        draw_lines(line for line in lines if line["tone"] not in ("did", "todo"))
        is_dry = is_homeward(view)
        if not is_dry and any(line["tone"] == "read" for line in lines):
            return
        screen.say(
            "A dry run: nothing has changed." if is_dry else "That changes nothing, so nothing was recorded."
        )
        return
    draw_lines(sorted(lines, key=lambda line: line["tone"] == "todo"))
    if not is_a_move(view):
        return
    closing = ["Recorded."] if seen else []
    change = view["total"] - view["total_before"]
    if change or not screen.attended():  # what reads a pipe can rely on the last line
        closing.append(f"Fame {view['total']}{f' ({change:+})' if change else ''}.")
    if closing:
        screen.say(" ".join(closing))


def draw_entered(cards: Sequence[EnteredCard], echoed: set[str]) -> None:
    """Echoes the cards of a deck's entry that have not been, and keeps `echoed` in step with the list."""
    fresh = [card for card in cards if card["notation"] not in echoed]
    lines = [
        f"  {card['set']} {card['id'].partition(':')[2]}: {card['title']}, {card['fame']} fame"
        for card in fresh
    ]
    if cards and (fresh or len(echoed) > len(cards)):
        total = f"  [{plural(len(cards), 'card')}, {sum(card['fame'] for card in cards)} fame]"
        screen.say("\n".join(lines) + total, "green")
    echoed.clear()
    echoed.update(card["notation"] for card in cards)
