"""Defines suggested next steps as data.

The terminal shows an offer as a command, and the page as a button.
"""

from typing import TypedDict

Argument = str | int | bool | list[str]
AGAIN = "again"  # the same move once more, with these arguments added


class Offer(TypedDict):
    """Describes a next step.

    `purpose` completes "To ...". `do` is an action, a view such as `log`, or AGAIN.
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


FORCE = offer("record it anyway", AGAIN, force=True)
