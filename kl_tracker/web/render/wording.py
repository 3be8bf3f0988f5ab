"""Turns data from `campaigns/` into the labels and phrases that the page shows."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from kl_tracker.campaigns.kingdom.status import Overview
from kl_tracker.cards.ids import OWN
from kl_tracker.messages import Message
from kl_tracker.rules.actions import Action

LOCATION_WORDS = {
    "kingdom": "in the kingdom",
    "fleet": "in the fleet",
    "stowed": "stowed",
    "destroyed": "destroyed",
    "purged": "purged",
    "waiting": "set aside",
    "box": "in the box",
    "main_box": "at the back of the main box",
}
# What a procedure is called after "Go on with".
PROCEDURE_NAMES = {
    "round": "the round",
    "sail": "setting sail",
    "purge": "the purge",
    "finish": "card 159",
    "use": "the card's effect",
    "type": "entering your game",
    "check": "the deck check",
    "fix": "putting the card right",
}
# A move that destroys something is confirmed on a screen of its own. These are the labels of its button.
_DESTRUCTIVE_LABELS = {
    "destroy": "Destroy it",
    "purge": "Purge it",
    "undiscover": "Put it back",
    "cross": "Cross it out",
    "unmark": "Take the mark off",
    "path-set": "Remove it",
}
# The label of a confirmation's yes button, by the question's name.
CONFIRM_LABELS = {
    "reveal": "Show it",
    "delete": "Delete it",
    "restore": "Restore it",
    "undo": "Undo them",
    "return": "Return",
}
DANGEROUS_CONFIRMATIONS = ("delete", "restore", "undo")
_MAX_CHARACTERS_ABOVE_QUESTION = 220  # about five lines on a small phone
# An id after a title, as in "Forest (fk:7)"; or else by itself, perhaps a range, as in "card fk:7-9".
_ID_AFTER_A_TITLE = re.compile(r" \(([a-z]{2,12}):([0-9]+)\)")
_ID = re.compile(r"\b(?:([Cc]ards?) )?([a-z]{2,12}):([0-9]+(?:-[0-9]+)?)\b")
_NAMED_BACKUP = re.compile(r"the backup \w+[0-9]{2}-[a-z]{3}\b")  # such as "the backup dec25-kfa"


def destructive_label(action: Action) -> str:
    """Returns the words of the button that confirms a move, if the move destroys something."""
    # With only an `entry`, `path-set` removes that number from the score path.
    is_a_correction = action.kind == "path-set" and action.args.keys() - {"entry"}
    return "" if is_a_correction else _DESTRUCTIVE_LABELS.get(action.kind, "")


def short_preview(text: str) -> str:
    """Leaves the ticked cards out of a preview, so that what they lack fits its three lines.

    >>> short_preview("To bring home Cave (68) and Volcano (79), you need one more route.")
    'Too many: you need one more route.'
    """
    return re.sub(r"^To bring home .*, you need ", "Too many: you need ", text)


def without_ids(text: str, set_names: Mapping[str, str]) -> str:
    """Rewrites card ids as a player would say them, and replaces a backup's short name by "a backup".

    >>> without_ids("Forest (fk:7) and Dog (own:1), not card fk:9", {"fk": "Feudal Kingdom"})
    'Forest (7) and Dog, not card 9 of Feudal Kingdom'
    """

    def rewrite_after_title(match: re.Match[str]) -> str:
        card_set, number = match.groups()
        if card_set == OWN:
            return ""
        return f" ({number})" if card_set in set_names else match[0]

    def rewrite_bare_id(match: re.Match[str]) -> str:
        noun, card_set, number = match.groups()
        if card_set == OWN:
            return f"your added card {number}"
        if not (name := set_names.get(card_set)):
            return match[0]
        return f"{noun} {number} of {name}" if noun else f"{name} {number}"

    text = _NAMED_BACKUP.sub("a backup", text)
    return _ID.sub(rewrite_bare_id, _ID_AFTER_A_TITLE.sub(rewrite_after_title, text))


def latest_lines(lines: Sequence[Message]) -> list[Message]:
    """Returns the last lines, as many as fit above a question and leave its first choices in view."""
    kept = list(lines)
    while sum(len(line["text"]) for line in kept) > _MAX_CHARACTERS_ABOVE_QUESTION:
        del kept[0]
    return kept


def progress_text(overview: Overview) -> str:
    """Describes the campaign's progress, with the round first, since a narrow screen cuts off the end."""
    if "finish" in overview["unfinished"]:
        return "Card 159"  # the card whose steps end Distant Lands
    without_round = overview["standing"].removesuffix(f", round {overview['round']}")
    names_the_round = without_round != overview["standing"]
    return f"Round {overview['round']} · {without_round}" if names_the_round else without_round


def printed_number(card_id: str) -> str:
    """Returns the number that is printed on a card. One that the player added has no number."""
    card_set, _, number = card_id.rpartition(":")
    return "+" if card_set == OWN else number


def date_and_time(timestamp: str) -> str:
    when = datetime.fromisoformat(timestamp).astimezone()
    return f"{when.day} {when:%b %Y, %H:%M}"
