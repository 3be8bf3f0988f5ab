"""Defines what several views share: a card's colour and label, and the notes and warnings around them."""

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


def draw_warnings(lines: list[Message]) -> None:
    """Draws warnings, each with what the player can do about it."""
    for line in lines:
        draw_warning(worded(line["text"], line["next"]))
