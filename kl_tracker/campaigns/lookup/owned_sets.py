"""Tells which sets of cards a player is known to own."""

from kl_tracker.cards.ids import HOME_SET, set_of
from kl_tracker.rules.state.spoilers import SpoilerFilter


def owned_sets(spoiler_filter: SpoilerFilter) -> set[str]:
    """Returns the base game, the set being played, the opened boxes, and each set with a visible card."""
    progress = spoiler_filter.game.progress
    return {HOME_SET, progress.set, *(progress.opened or ()), *map(set_of, spoiler_filter.ids())}
