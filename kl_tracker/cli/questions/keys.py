"""Defines the keys that leave a question without answering it."""

from collections.abc import Collection
from enum import Enum


class Jump(Enum):
    """Names a way to leave a question. Its value is the word that does the same when it is typed."""

    BACK = "back"  # to the previous question
    ANSWERS = "answers"  # to the list of answers so far, to change one
    CHECK = "check"  # to the deck check, which compares the saved game with the real cards


GOING_BACK = (Jump.BACK, Jump.ANSWERS)
_KEYS = {"c-b": Jump.BACK, "c-l": Jump.ANSWERS, "c-k": Jump.CHECK}


def keys_for(jumps: Collection[Jump], *, with_left: bool = False) -> dict[str, Jump]:
    """Maps keys to the available jumps. `with_left` adds the left arrow, for prompts that edit no text."""
    keys = {**_KEYS, "left": Jump.BACK} if with_left else _KEYS
    return {key: jump for key, jump in keys.items() if jump in jumps}
