"""Lists what the publisher changed in later printings of each set, without spoiling undiscovered cards."""

from typing import TypedDict

from kl_tracker.campaigns.lookup.card_view import Mention, mention, printing_of_card
from kl_tracker.campaigns.lookup.owned_sets import owned_sets
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.cards.printings import PrintChange
from kl_tracker.rules.state.spoilers import SpoilerFilter


class ChangedCard(Mention):
    """Describes a changed card. `title` is the changed stage's, and `printing` that of the player's copy."""

    title: str
    held: bool
    printing: str


class ChangeView(TypedDict):
    """Describes one change. `was` and `now` are the two versions, and are empty while the card is hidden."""

    set: str
    printing: str
    summary: str
    detail: str
    stage: int | None
    was: str
    now: str
    cards: list[ChangedCard]
    hidden: int


class SetChanges(TypedDict):
    """Lists the changes of one set. `printing` is the one that the player's box is assumed to be."""

    set: str
    name: str
    printing: str
    changes: list[ChangeView]


class PrintingChanges(TypedDict):
    """Lists the changes between printings.

    `sets` groups them by set. `base_changes` repeats those of the base game, and `changes` all the others.
    """

    sets: list[SetChanges]
    changes: list[ChangeView]
    printing: str
    base_changes: list[ChangeView]
    base_printing: str


def changes(tracker: Tracker, *, spoilers: bool | None = None) -> PrintingChanges:
    """Returns the changes of the sets that the player owns, those of the set being played first."""
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        game, owned = spoiler_filter.game, owned_sets(spoiler_filter)
        views = [_change_view(spoiler_filter, one) for one in game.catalogue.changes if one.set in owned]
        set_ids = sorted({view["set"] for view in views}, key=lambda one: (one != game.progress.set, one))
        return {
            "sets": [
                {
                    "set": set_id,
                    "name": game.catalogue.sets[set_id].name,
                    "printing": game.likely_printing(set_id),
                    "changes": [view for view in views if view["set"] == set_id],
                }
                for set_id in set_ids
            ],
            "changes": [view for view in views if view["set"] != HOME_SET],
            "printing": game.progress.printing,
            "base_changes": [view for view in views if view["set"] == HOME_SET],
            "base_printing": game.likely_printing(HOME_SET),
        }


def _change_view(spoiler_filter: SpoilerFilter, change: PrintChange) -> ChangeView:
    cards: list[ChangedCard] = [
        {
            **mention(spoiler_filter, card_id),
            "title": face.name,
            "held": spoiler_filter.game.owns(card_id),
            "printing": printing_of_card(spoiler_filter, card_id),
        }
        for card_id in change.cards
        if (face := spoiler_filter.face(card_id, change.stage))
    ]
    hidden = len(change.cards) - len(cards)
    return {
        "set": change.set,
        "printing": change.printing,
        "summary": spoiler_filter.render(change.summary),
        "detail": "" if hidden else spoiler_filter.render(change.detail),
        "stage": change.stage,
        "was": spoiler_filter.render(change.was) if cards else "",
        "now": spoiler_filter.render(change.now) if cards else "",
        "cards": cards,
        "hidden": hidden,
    }
