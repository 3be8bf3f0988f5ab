"""Builds the tree of the cards that a card leads to: those that it can discover, and so on."""

from kl_tracker.campaigns.lookup.card_view import Mention, mention
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.rules.state import card_refs


class TreeNode(Mention):
    """Describes a card in the tree. `repeated` means that its children are shown elsewhere."""

    repeated: bool
    leads_to: list["TreeNode"]


def tree(tracker: Tracker, name: str, *, spoilers: bool | None = None) -> TreeNode:
    """Returns a card's tree. A hidden card is a leaf, and so is one that appears earlier."""
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        visited: set[str] = set()

        def node(card_id: str) -> TreeNode:
            printed, was_visited = spoiler_filter.card(card_id), card_id in visited
            visited.add(card_id)
            children = printed.leads_to if printed and not was_visited else []
            repeated = was_visited and bool(printed and printed.leads_to)
            return {
                **mention(spoiler_filter, card_id),
                "repeated": repeated,
                "leads_to": [node(child) for child in children],
            }

        return node(card_refs.resolve_one(spoiler_filter, name).id)
