"""Defines offers: the next steps that a message or an error suggests to the player.

The terminal shows an offer as a command, and the page as a button.
"""

from typing import TypedDict

Argument = str | int | bool | list[str]
REPEAT_COMMAND = "again"  # as an offer's `do`: repeat the last command, with the offer's arguments added


class Offer(TypedDict):
    """Describes a suggested next step.

    `purpose` completes the sentence "To ...". `do` names an action, a view such as `log`, or REPEAT_COMMAND.
    """

    purpose: str
    do: str
    args: dict[str, Argument]


def offer(purpose: str, do: str, /, **args: Argument) -> Offer:
    """Makes an offer. An argument that is an empty text is left for the player to fill in.

    >>> offer("see the card", "card", card="dl:5")
    {'purpose': 'see the card', 'do': 'card', 'args': {'card': 'dl:5'}}
    """
    return {"purpose": purpose, "do": do, "args": args}


FORCE_OFFER = offer("record it anyway", REPEAT_COMMAND, force=True)
