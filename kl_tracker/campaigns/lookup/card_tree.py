"""Builds the tree of the cards that a card leads to."""

from kl_tracker.campaigns.lookup.card_view import Mention, mention
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.rules.state import card_refs


class TreeNode(Mention):
    """Describes a card in the tree. `repeated` means that its children are shown elsewhere."""

    repeated: bool
    leads_to: list["TreeNode"]


def tree(tracker: Tracker, name: str, *, spoilers: bool | None = None) -> TreeNode:
    """Returns a card's tree. A hidden card is a leaf, and so is one that is drawn higher up."""
    with tracker.looking(spoilers=spoilers) as spoiler_filter:
        drawn: set[str] = set()

        def node(card_id: str) -> TreeNode:
            printed, again = spoiler_filter.card(card_id), card_id in drawn
            drawn.add(card_id)
            below = printed.leads_to if printed and not again else []
            repeated = again and bool(printed and printed.leads_to)
            return {
                **mention(spoiler_filter, card_id),
                "repeated": repeated,
                "leads_to": [node(to) for to in below],
            }

        return node(card_refs.one_card(spoiler_filter, name).id)
