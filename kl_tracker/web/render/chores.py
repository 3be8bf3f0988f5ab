"""Sorts a move's messages into chores for the real cards, things to notice, and the log.

A message's tone says what it is: `did` for a recorded change, `todo` for something to do, or `warning`. Its
`next` holds its offers (suggested next actions).
"""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple, cast

from kl_tracker.campaigns.results import Result
from kl_tracker.cards.ids import OWN, format_ids, set_of
from kl_tracker.messages import Message


class Report(NamedTuple):
    """Holds a move's messages in the order in which a screen shows them. The `log` is shown collapsed."""

    warnings: list[Message]
    chores: list[str]
    remarks: list[Message]
    log: list[Message]


def report(lines: Sequence[Message]) -> Report:
    """Sorts the messages into a Report.

    A remark is a message that offers a further move, or that comes after the last recorded change.
    """
    after_last_change = list(takewhile(lambda line: line["tone"] != "did", reversed(lines)))
    has_a_change = len(after_last_change) < len(lines)
    warnings, remarks, log = [], [], []
    for line in lines:
        if line["tone"] == "warning":
            warnings.append(line)
        elif line["tone"] == "todo" and not line["next"]:
            continue  # it is a chore
        elif line["next"] or (has_a_change and line in after_last_change):
            remarks.append(line)
        else:
            log.append(line)
    return Report(warnings, chores(lines), remarks, log)


def chores(lines: Iterable[Message]) -> list[str]:
    """Returns the instructions for handling the physical cards, in order.

    A to-do with a button is a move, not a chore. Consecutive cards taken from one box are merged into one
    instruction.
    """
    to_do = [line for line in lines if "chore" in line or (line["tone"] == "todo" and not line["next"])]
    instructions = []
    for card_set, group in groupby(to_do, _set_discovered_from):
        messages = list(group)
        if card_set and len(messages) > 1:
            cards = [card for line in messages for card in line["chore"]["cards"]]
            instructions.append(f"Take cards {format_ids(cards, card_set)} out of the box.")
        else:
            instructions += [line["chore"]["text"] if "chore" in line else line["text"] for line in messages]
    return instructions


def _set_discovered_from(line: Message) -> str:
    chore = line.get("chore")
    return set_of(chore["cards"][0]) if chore and chore["do"] == "discover" else ""


def discovered_cards(result: Result) -> list[str]:
    """Returns the ids of the cards that a move revealed, except cards that the player added."""
    return [card for card in cast(list[str], dict(result).get("discovered", [])) if set_of(card) != OWN]
