"""Builds the tree of the cards that a card's effects can discover, those that theirs can, and so on."""

from kl_tracker.campaigns.lookup.card_view import Mention, mention
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.rules.state import card_refs


class TreeNode(Mention):
    """Describes a card in the tree. `repeated` means that its children are listed further up."""

    repeated: bool
    leads_to: list["TreeNode"]


def tree(tracker: Tracker, name: str, *, spoilers: bool | None = None) -> TreeNode:
    """Returns a card's tree. A hidden card is a leaf, and so is one that appears earlier."""
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        visited: set[str] = set()

        def node(card_id: str) -> TreeNode:
            visible_card = spoiler_filter.card(card_id)
            child_ids = visible_card.leads_to if visible_card else []
            repeated = card_id in visited and bool(child_ids)
            visited.add(card_id)
            children = [] if repeated else [node(child_id) for child_id in child_ids]
            return {**mention(spoiler_filter, card_id), "repeated": repeated, "leads_to": children}

        return node(card_refs.resolve_one(spoiler_filter, name).id)
