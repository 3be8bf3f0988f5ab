"""Defines the message format in which the rules, the store and the use cases report to the player."""

from typing import Literal, NotRequired, TypedDict

from kl_tracker.offers import Offer

Tone = Literal["did", "heading", "read", "todo", "warning"]
ChoreKind = Literal[
    "discover", "turn", "mark", "sticker", "write", "cross_out", "destroy", "stow", "fetch", "put_back"
]


class Chore(TypedDict):
    """Describes what the player must do to the real cards so that they match the saved campaign.

    `do` is the kind of work, `cards` holds the ids of the cards, and `text` is the instruction.
    """

    do: ChoreKind
    cards: list[str]
    text: str


class Message(TypedDict):
    """Holds a line of text for the player, with the next steps that it offers.

    The tone `did` reports a change and goes into the history, `read` is text to read, such as a card's, and
    `todo` is something for the player to do.
    """

    tone: Tone
    text: str
    next: list[Offer]
    after: NotRequired[int]  # how many of the move's questions had been answered before this line
    forced: NotRequired[bool]  # the line is an objection that the player overrode
    chore: NotRequired[Chore]


def message(tone: Tone, text: str, *offers: Offer) -> Message:
    return {"tone": tone, "text": text, "next": list(offers)}
