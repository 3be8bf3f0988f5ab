"""Defines what several views share: a card's colour and label, and the notes and messages around them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypedDict

from kl_tracker.cli import screen
from kl_tracker.cli.wording import worded
from kl_tracker.messages import Message
from kl_tracker.text import plural

if TYPE_CHECKING:
    from kl_tracker.campaigns.card_rows import CardSummary
    from kl_tracker.campaigns.kingdom.briefing import CardReminder

# A card with several of these tags takes the colour of the first that is listed here.
_TAG_COLOURS = {"seafaring": "cyan", "person": "yellow", "building": "bright_blue", "land": "green"}
_STYLES = {"did": "green", "heading": "bold underline", "read": "", "todo": "bold", "warning": "yellow"}
_PREFIXES = {"read": "  ", "todo": "[ ] ", "warning": "! "}


class Banner(TypedDict):
    """Holds the fields of a card or a stage that decide the colour of its title."""

    tags: list[str]
    permanent: bool
    negative: bool


def colour(banner: Banner) -> str:
    """Returns the Rich colour for a title, which stands in for the coloured banner on the printed card."""
    if banner["negative"]:
        return "red"
    if banner["permanent"]:
        return "magenta"
    return next((_TAG_COLOURS[tag] for tag in _TAG_COLOURS if tag in banner["tags"]), "default")


def card_label(card: "CardReminder | CardSummary") -> str:
    return f"{card['name']} ({card['number']})"


def hidden_cards_note(count: int) -> str:
    verb = "is" if count == 1 else "are"
    return f"{plural(count, 'undiscovered card')} {verb} hidden; --spoilers shows all."


def draw_warning(text: str) -> None:
    if text:
        screen.say(f"! {text}", "yellow")


def draw_lines(lines: Iterable[Message], *, pending: bool = False) -> None:
    """Draws messages. While they are `pending`, changes are dim so that they do not look recorded."""
    for line in lines:
        style = "dim" if pending and line["tone"] == "did" else _STYLES[line["tone"]]
        screen.say(_PREFIXES.get(line["tone"], "") + worded(line["text"], line["next"]), style)
