"""What every use case that changes something gives back."""

from typing import NotRequired, TypedDict, TypeGuard

from kl_tracker.offers import Offer
from kl_tracker.rules.procedure.play import Tone


class Said(TypedDict):
    """A line for the player. `after` counts the answers given before it."""

    tone: Tone
    text: str
    next: list[Offer]
    after: NotRequired[int]


class Told(TypedDict):
    done: bool
    lines: list[Said]


class Written(Told):
    file: str


class Moved(Told):
    """A change to the kingdom. `recorded` is missing while a question is open."""

    ticket: str
    total: int
    total_before: int
    recorded: NotRequired[bool]


def said(tone: Tone, text: str, *offers: Offer) -> Said:
    return {"tone": tone, "text": text, "next": list(offers)}


def telling(*lines: Said) -> Told:
    return {"done": True, "lines": list(lines)}


def is_a_move(result: Told) -> TypeGuard[Moved]:
    return "total_before" in result
