"""Writes the changes that a move has made into the history.

A move may begin by having the player type in their deck. That ends in a checkpoint, and is recorded as an
entry of its own, so that the typing is not lost if the move is abandoned or undone.
"""

from collections.abc import Sequence

from kl_tracker.campaigns.history.entries import build_entry
from kl_tracker.campaigns.history.past_scores import warn_of_past_scores
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.messages import Message
from kl_tracker.rules.actions import Action, stored_move
from kl_tracker.rules.procedure.play import Checkpoint, Play
from kl_tracker.rules.state.change import difference


def record_typed_deck(tracker: Tracker, opened: OpenCampaign, action: Action, play: Play) -> Checkpoint:
    """Records the play up to its last checkpoint as an entry of its own, and returns what is recorded."""
    if not play.checkpoints or action.kind == "type":  # the move `type` is nothing but that entry
        return Checkpoint(opened.kingdom, 0)
    last = play.checkpoints[-1]
    if last.kingdom != opened.kingdom:
        already_recorded = [one.message_count for one in play.checkpoints if one.kingdom == opened.kingdom]
        new_messages = play.messages[max(already_recorded, default=0) : last.message_count]
        lines = _history_lines(new_messages) or ["Your kingdom is entered."]
        opened.store.record(opened.campaign, build_entry("type", lines, opened.kingdom, last.kingdom))
        tracker.remember_kingdom(opened.campaign, last.kingdom)
    return last


def record(tracker: Tracker, opened: OpenCampaign, action: Action, play: Play) -> list[str] | None:
    """Records a finished move. Returns the cards that it changed, or None if it changed nothing at all."""
    if play.kingdom == opened.kingdom:
        return None
    if action.kind in ("fix", "check"):  # a repair may show that an earlier score was wrong
        warn_of_past_scores(opened, play, action.kind)
    if action.kind == "finish":  # card 159, which ends the voyage
        opened.store.back_up("before-card-159")
    recorded = record_typed_deck(tracker, opened, action, play)
    if play.kingdom != recorded.kingdom:
        lines, move = _history_lines(play.messages[recorded.message_count :]), stored_move(action, play)
        move_entry = build_entry(
            action.kind, lines, recorded.kingdom, play.kingdom, forced=play.forced, move=move
        )
        opened.store.record(opened.campaign, move_entry)
    tracker.remember_kingdom(opened.campaign, play.kingdom)
    tracker.remember_game(opened.store, play)
    return list(difference(opened.kingdom, play.kingdom)[1].cards)


def _history_lines(lines: Sequence[Message]) -> list[str]:
    """Returns the messages that the history keeps: what was done, and which rules were overridden."""
    return [line["text"] for line in lines if line["tone"] == "did" or line.get("forced")]
