"""The page's words and pictures for what the use cases give as data."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from markupsafe import Markup, escape

from kl_tracker.campaigns.overview import Headline
from kl_tracker.cards.ids import OWN
from kl_tracker.web import assets

RESOURCE_ICONS = ("coin", "wood", "stone", "metal", "sword", "goods", "science", "herbs")
CARD_ICONS = ("person", "land", "building", "seafaring")  # for a price that is paid in cards
PLACES = {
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
PROCEDURES = {
    "round": "the round",
    "sail": "setting sail",
    "purge": "the purge",
    "finish": "card 159",
    "use": "the card's effect",
    "type": "entering your game",
    "check": "the deck check",
    "fix": "putting the card right",
}
# The moves that destroy something, which are confirmed on a screen of their own: the button's words.
CONFIRMED = {
    "destroy": "Destroy it",
    "purge": "Purge it",
    "undiscover": "Put it back",
    "cross": "Cross it out",
    "unmark": "Take the mark off",
    "path-set": "Remove it",
}
# An id after a title, as in "Forest (fk:7)"; or else by itself, perhaps a range, as in "card fk:7-9".
_ID_AFTER_A_TITLE = re.compile(r" \(([a-z]{2,12}):([0-9]+)\)")
_ID = re.compile(r"\b(?:([Cc]ards?) )?([a-z]{2,12}):([0-9]+(?:-[0-9]+)?)\b")
_NAMED_BACKUP = re.compile(r"the backup \w+[0-9]{2}-[a-z]{3}\b")  # such as "the backup dec25-kfa"
_AMOUNT = re.compile(rf"\b([0-9]+) ({'|'.join(RESOURCE_ICONS)})s?\b")  # 2 wood, 3 coins


@lru_cache(maxsize=500)
def icon(name: str, alternative: str = "") -> Markup:
    """Without an alternative, the words beside the icon say what it means."""
    meaning = (
        Markup('role="img" aria-label="{}"').format(alternative) if alternative else 'aria-hidden="true"'
    )
    use = Markup('<use href="{}/icons.svg#{}"/>').format(assets.versioned(), name)
    return Markup(f'<svg class="icon" {meaning}>{use}</svg>')


def without_ids(text: str, set_names: Mapping[str, str]) -> str:
    """A card's id, as a player would say it. A backup goes without the name that is typed for it.

    >>> without_ids("Forest (fk:7) and Dog (own:1), not card fk:9", {"fk": "Feudal Kingdom"})
    'Forest (7) and Dog, not card 9 of Feudal Kingdom'
    """

    def after_a_title(match: re.Match[str]) -> str:
        return "" if match[1] == OWN else f" ({match[2]})" if match[1] in set_names else match[0]

    def by_itself(match: re.Match[str]) -> str:
        noun, card_set, number = match.groups()
        if card_set == OWN:
            return f"your added card {number}"
        if not (name := set_names.get(card_set)):
            return match[0]
        return f"{noun} {number} of {name}" if noun else f"{name} {number}"

    text = _NAMED_BACKUP.sub("a backup", text)
    return _ID.sub(by_itself, _ID_AFTER_A_TITLE.sub(after_a_title, text))


def pictured(text: str) -> Markup:
    """A card's text, with an icon for each amount of a resource."""

    def drawn(match: re.Match[str]) -> str:
        return f'<span class="inline">{match[1]}&thinsp;{icon(match[2], match[0].partition(" ")[2])}</span>'

    return Markup(_AMOUNT.sub(drawn, str(escape(text))))


def standing(now: Headline) -> str:
    """With the round first, since a narrow screen cuts the end off."""
    rest = now["standing"].removesuffix(f", round {now['round']}")
    return rest if rest == now["standing"] else f"Round {now['round']} · {rest}"


def printed_number(card_id: str) -> str:
    """What is printed on a card. One that the player added has no number."""
    card_set, _, number = card_id.rpartition(":")
    return "+" if card_set == OWN else number


def moment(at: str) -> str:
    when = datetime.fromisoformat(at).astimezone()
    return f"{when.day} {when:%b %Y, %H:%M}"
