"""What can be done next, as data. The terminal words an offer as a command, and the page as a button."""

from typing import TypedDict

Argument = str | int | bool | list[str]
AGAIN = "again"  # the same move once more, with these arguments added


class Offer(TypedDict):
    """`purpose` reads after "To", and on a button. `do` is an action, a look such as `log`, or AGAIN."""

    purpose: str
    do: str
    args: dict[str, Argument]


def offer(purpose: str, do: str, /, **args: Argument) -> Offer:
    """An argument that is an empty text is left for the player to fill in.

    >>> offer("see the card", "card", card="dl:5")
    {'purpose': 'see the card', 'do': 'card', 'args': {'card': 'dl:5'}}
    """
    return {"purpose": purpose, "do": do, "args": args}


FORCE = offer("record it anyway", AGAIN, force=True)
