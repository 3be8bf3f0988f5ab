"""Reads the resources that a player has to spend, such as `3 wood 2 stone`."""

import re
from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, quoted, suggestion, whole_number


def read_amounts(words: Sequence[str], known: Sequence[str]) -> dict[str, int]:
    """Reads amounts of resources as a player types them.

    >>> read_amounts(["3 wood,", "2coins", "and", "wood"], ["coin", "wood"])
    {'wood': 4, 'coin': 2}
    """
    text = fold(" ".join(words))[: limits.TEXT_LENGTH]
    # Numbers, with any sign or decimals, and words; what only joins them is dropped.
    pieces = [
        piece for piece in re.findall(r"-?[0-9][0-9.]*|[^\s0-9,;+:=]+", text) if piece not in ("and", "x")
    ]
    if pieces[1:] and not _is_number(pieces[0]) and _is_number(pieces[-1]):
        pieces.reverse()  # wood 3 stone 2
    amounts: dict[str, int] = {}
    amount = None
    for piece in pieces:
        if not _is_number(piece):
            name = _resource_named(piece, known)
            amounts[name] = amounts.get(name, 0) + (1 if amount is None else amount)
            amount = None
        elif amount is None:
            amount = whole_number(piece, "an amount", 0, limits.MARKS)
        else:  # two numbers in a row, which is refused below
            break
    if amount is not None or not amounts:
        raise Malformed(f"Give each amount with its resource, as in 3 wood 2 stone, not {quoted(text)}.")
    return amounts


def _is_number(piece: str) -> bool:
    return piece.lstrip("-")[:1].isdecimal()


def _resource_named(word: str, known: Sequence[str]) -> str:
    """Finds a resource by its name, its plural, or first letters that fit no other."""
    exact = [name for name in known if word in (name, f"{name}s", name.removesuffix("s"))]
    candidates = exact or [name for name in known if name.startswith(word)]
    if len(candidates) != 1:
        raise Malformed(f"{quoted(word)} is not one resource.{suggestion(word, candidates or known)}")
    return candidates[0]
