"""What later printings changed, as far as the player's own cards show it."""

from typing import TypedDict

from kl_tracker.campaigns.card_view import Mention, mention, print_of
from kl_tracker.campaigns.desk import Desk
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.cards.printings import PrintChange
from kl_tracker.rules.state.spoilers import Sight


class ChangedCard(Mention):
    """`title` is that of the stage that differs, and `printing` the print that this card is taken for."""

    title: str
    held: bool
    printing: str


class ChangeView(TypedDict):
    """`was` and `now` are what the card shows on each print; they are empty while it is hidden."""

    printing: str
    summary: str
    detail: str
    stage: int | None
    was: str
    now: str
    cards: list[ChangedCard]
    hidden: int


class Changes(TypedDict):
    """The base game's changes and print are apart from those of the other sets."""

    changes: list[ChangeView]
    printing: str
    base_changes: list[ChangeView]
    base_printing: str


def changes(desk: Desk, *, spoilers: bool | None = None) -> Changes:
    with desk.looking(spoilers=spoilers) as sight:
        game = sight.game
        return {
            "changes": [_change(sight, one) for one in game.catalogue.changes if one.set != HOME_SET],
            "printing": game.progress.printing,
            "base_changes": [_change(sight, one) for one in game.catalogue.changes if one.set == HOME_SET],
            "base_printing": game.likely_printing(HOME_SET),
        }


def _change(sight: Sight, change: PrintChange) -> ChangeView:
    cards: list[ChangedCard] = [
        {
            **mention(sight, card_id),
            "title": face.name,
            "held": sight.game.owns(card_id),
            "printing": print_of(sight, card_id),
        }
        for card_id in change.cards
        if (face := sight.face(card_id, change.stage))
    ]
    hidden = len(change.cards) - len(cards)
    return {
        "printing": change.printing,
        "summary": change.summary,
        "detail": "" if hidden else change.detail,
        "stage": change.stage,
        "was": change.was if cards else "",
        "now": change.now if cards else "",
        "cards": cards,
        "hidden": hidden,
    }
