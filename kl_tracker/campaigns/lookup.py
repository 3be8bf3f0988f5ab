"""Looking things up: the one door to cards, searches, the glossary, leads-to trees and print changes."""

from kl_tracker.campaigns.card_view import Mention, card, mention, one_card
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.finding import find
from kl_tracker.campaigns.glossary import glossary, keyword, resources, stickers
from kl_tracker.campaigns.print_changes import changes
from kl_tracker.campaigns.searching import search
from kl_tracker.cards.query import split_line

__all__ = [
    "card",
    "changes",
    "find",
    "glossary",
    "keyword",
    "resources",
    "search",
    "split_line",
    "stickers",
    "tree",
]


class Branch(Mention):
    repeated: bool
    leads_to: list["Branch"]


def tree(desk: Desk, name: str, *, spoilers: bool | None = None) -> Branch:
    """A hidden card is a leaf, and so is one that is drawn higher up."""
    with desk.looking(spoilers=spoilers) as sight:
        drawn: set[str] = set()

        def node(card_id: str) -> Branch:
            printed, again = sight.card(card_id), card_id in drawn
            drawn.add(card_id)
            below = printed.leads_to if printed and not again else []
            repeated = again and bool(printed and printed.leads_to)
            return {**mention(sight, card_id), "repeated": repeated, "leads_to": [node(to) for to in below]}

        return node(one_card(sight, name))
