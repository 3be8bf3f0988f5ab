"""Warns when a repair changes the cards that an earlier score or purge was computed from.

The "score path" is the row of numbers that the player inks on the game's box: each score, and the fame of
the cards that each purge removed from the game. Every later score includes that purged fame.
"""

from collections.abc import Sequence

from kl_tracker.campaigns.history.entries import old_path_indexes
from kl_tracker.campaigns.history.rescoring import Scoring, ScoringFinder, may_catch_up, play_explains
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.change import difference
from kl_tracker.store.faults import report_unreadable_records
from kl_tracker.text import escape_tokens, list_words


def warn_of_past_scores(opened: OpenCampaign, play: Play, command: str) -> None:
    """Adds a warning to the repair in `play` for each number on the score path that would have differed.

    The numbers are not changed, since they are inked on the box and nobody knows when the mistake was
    made. The suggested value includes all repairs made since the number was written or last corrected.
    """
    path = opened.kingdom.progress.path
    last_entry, repair_entry = opened.campaign.position, opened.campaign.position + 1
    old_indexes = old_path_indexes(path, play.progress.path)  # the move may also enter earlier scores
    repaired = _repaired_cards(opened, play, command)
    # The repaired cards that are or were purged, and that no warning about a purge has covered yet.
    unexplained = {
        card_id
        for card_id in repaired
        if "purged" in (opened.game.state_of(card_id).place, play.state_of(card_id).place)
    }
    finder = ScoringFinder(opened, play, repaired)
    with report_unreadable_records(opened.store.home):
        scorings = list(finder.scorings())
    purges: list[Scoring] = []
    for scoring in reversed(scorings):
        purge_index = next((index for index in scoring.path_indexes if path[index].kind == "purge"), None)
        if purge_index is not None:
            purges.append(scoring)
            old_cards, old_fame = scoring.purged(last_entry)
            new_cards, new_fame = scoring.purged(repair_entry)
            if new_fame != old_fame or not unexplained.isdisjoint(old_cards):
                unexplained -= {*old_cards, *new_cards}
                _, as_written = scoring.purged(finder.last_corrected.get(purge_index, scoring.number))
                shortfall = new_fame - as_written
                _warn(play, old_indexes.index(purge_index), shortfall, is_affected=new_fame != old_fame)
        for index in (index for index in scoring.path_indexes if path[index].kind == "score"):
            new_total = _comparable_total(scoring, purges, repair_entry)
            if new_total != _comparable_total(scoring, purges, last_entry):
                written_in = finder.last_corrected.get(index, scoring.number)
                shortfall = new_total - _comparable_total(scoring, purges, written_in)
                _warn(play, old_indexes.index(index), shortfall)
    if unexplained:
        names = list_words(str(play.face(card_id)) for card_id in sorted(unexplained) if play.exists(card_id))
        play.say(
            f"The purged fame stays as it was. Check what your purges count for {names or 'that card'}.",
            "warning",
            offer("see the score path", "path"),
        )


def _repaired_cards(opened: OpenCampaign, play: Play, command: str) -> list[str]:
    """Lists the cards that `play` changes, except those for which a deck check only records later play."""
    game, may_be_play = opened.game, may_catch_up(opened, opened.campaign.position + 1, command)
    _, change = difference(opened.kingdom, play.kingdom)
    return [
        card_id
        for card_id in change.cards
        if not (may_be_play and play_explains(game, card_id, game.state_of(card_id), play.state_of(card_id)))
    ]


def _comparable_total(scoring: Scoring, purges: Sequence[Scoring], up_to: int) -> int:
    """Returns a stand-in for the score with repairs up to entry `up_to`. Only differences are meaningful."""
    return scoring.total(up_to) + sum(purge.purged(up_to)[1] for purge in purges)


def _warn(play: Play, index: int, shortfall: int, *, is_affected: bool = True) -> None:
    """Warns that the score path's entry at `index` may be too low by `shortfall`, and offers a correction."""
    entry = play.progress.path[index]
    if entry.fame is None:
        return
    name = f'The {entry.kind} "{escape_tokens(entry.label)}", {entry.fame},'
    if not is_affected:
        play.say(f"{name} took this card, and would have been the same.", "warning")
    elif not shortfall:
        play.say(f"{name} depended on this, and is right again as it stands.", "warning")
    else:
        correct = entry.fame + shortfall
        play.say(
            f"{name} depended on this. If the slip was made before it, it should be {correct}.",
            "warning",
            offer("correct it", "path-set", entry=index + 1, value=str(correct)),
        )
