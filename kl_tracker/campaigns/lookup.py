"""Looking things up: the one door to cards, searches, the glossary, leads-to trees and print changes."""

from typing import TypedDict

from kl_tracker.campaigns.card_view import Mention, card, mention, one_card
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.finding import find
from kl_tracker.campaigns.glossary import glossary, keyword, stickers
from kl_tracker.campaigns.searching import search
from kl_tracker.cards.query import split_line

__all__ = ["card", "changes", "find", "glossary", "keyword", "search", "split_line", "stickers", "tree"]


class Branch(Mention):
    repeated: bool
    leads_to: list["Branch"]


class ChangeView(TypedDict):
    printing: str
    summary: str
    detail: str
    cards: list[Mention]
    hidden: int


class Changes(TypedDict):
    changes: list[ChangeView]
    printing: str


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


def changes(desk: Desk, *, spoilers: bool | None = None) -> Changes:
    with desk.looking(spoilers=spoilers) as sight:
        listed: list[ChangeView] = []
        for change in sight.game.catalogue.changes:
            seen = [mention(sight, card_id) for card_id in change.cards if sight.sees(card_id)]
            hidden = len(change.cards) - len(seen)
            detail = "" if hidden else change.detail
            listed.append(
                {
                    "printing": change.printing,
                    "summary": change.summary,
                    "detail": detail,
                    "cards": seen,
                    "hidden": hidden,
                }
            )
        return {"changes": listed, "printing": sight.game.progress.printing}
