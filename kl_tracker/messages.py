"""Defines the message format in which the rules, the store and the use cases report to the player."""

from typing import Literal, NotRequired, TypedDict

from kl_tracker.offers import Offer

Tone = Literal["did", "heading", "read", "todo", "warning"]
Deed = Literal[
    "discover", "turn", "mark", "sticker", "write", "cross_out", "destroy", "stow", "fetch", "put_back"
]


class Chore(TypedDict):
    """Describes something to do to the real cards so that they match the record.

    `text` is the instruction.
    """

    do: Deed
    cards: list[str]
    text: str


class Message(TypedDict):
    """Holds a line of text for the player, with the next steps that it offers.

    The tone `did` is a change and goes into the history, `read` is a card's text, and `todo` is left to the
    player. Within a procedure, `after` counts the answers given before the line, and `forced` marks an
    objection that the player overrode. A change that the real cards must follow has a `chore`.
    """

    tone: Tone
    text: str
    next: list[Offer]
    after: NotRequired[int]
    forced: NotRequired[bool]
    chore: NotRequired[Chore]


def message(tone: Tone, text: str, *offers: Offer) -> Message:
    return {"tone": tone, "text": text, "next": list(offers)}
