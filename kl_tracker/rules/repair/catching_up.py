"""Offers the deck check to a player who does not record every upgrade and mark.

The deck check compares the real cards with the saved game. The offer is never a separate question: it comes
beside the questions of moves that depend on the cards, and before and after a scoring move that asks nothing.
"""

from collections import Counter
from collections.abc import Iterable

from kl_tracker.cards.schema import Card
from kl_tracker.cards.steps import walk
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.face import Face, face_of
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, CardState, Kingdom

_COUNTING_MOVES = ("round", "sail", "purge", "finish")  # their result may depend on any card
# The `function` of each card step in Distant Lands whose result depends on the player's cards.
_FUNCTIONS_THAT_READ_CARDS = ("four_ships", "set_sail", "flip_cargo", "invert_marks", "landfall")
_CHECK_OFFER = offer("check your cards", "check")


def is_offered_with_question(game: Game, kind: str, card_ids: Iterable[str]) -> bool:
    """Tells whether to offer the check next to a question of a `kind` of move that lists `card_ids`."""
    picks_a_card = kind not in ("check", "fix", "type") and any(map(game.owns, card_ids))
    return (kind in _COUNTING_MOVES or picks_a_card) and _may_be_out_of_date(game)


def check_offers(game: Game) -> list[Offer]:
    """Returns an offer of the deck check if the cards will be counted at the end of this round."""
    return [_CHECK_OFFER] if _may_be_out_of_date(game) and _counts_the_cards_next(game) else []


def offer_after_a_move(play: Play, kind: str, before: Kingdom) -> None:
    """Offers the check before a round that ends in a count, or after a score that asked no questions."""
    has_new_score = len(play.progress.path) > len(before.progress.path)
    if kind in ("round", "use") and has_new_score and not play.answers.answered and _may_be_out_of_date(play):
        text = "That counts your cards as recorded. If you have left out upgrades or marks, catch up first."
        play.say(text, "read", offer("take this back", "undo"), _CHECK_OFFER)
    new_round = (play.progress.round, play.progress.phase) != (before.progress.round, before.progress.phase)
    if kind in _COUNTING_MOVES and new_round and check_offers(play):
        text = "Your cards are counted next, so catch up on anything that you have not recorded."
        play.say(text, "read", _CHECK_OFFER)


def _may_be_out_of_date(game: Game) -> bool:
    """Tells whether any active card is tracked individually, so that its record could be out of date."""
    return any(not face.card.pile for face in game.active())


def _counts_the_cards_next(game: Game) -> bool:
    """Tells whether this round ends with a score, a purge, or a step that counts ships or cargo."""
    playing, progress = game.playing, game.progress
    if not playing:
        return False
    top = game.top_of_box()
    if progress.phase == "homeward" or (playing.phase == "base" and not top):
        return True
    if playing.phase == "small":
        card_id = playing.cover
        return not (card_id and game.owns(card_id)) or _is_on_final_stage(game.face(card_id))
    if playing.rounds and progress.round >= playing.rounds:
        return True
    parchments = [game.card(card_id) for card_id in top if game.card(card_id).parchment]
    steps = [step for card in parchments for stage in card.stages for step in stage.all_steps()]
    steps += walk(playing.steps_of_round(progress.round + 1))
    return any(step.do == "purge" or step.function in _FUNCTIONS_THAT_READ_CARDS for step in steps)


def _is_on_final_stage(face: Face) -> bool:
    """Tells whether the card that runs a one-card expansion lies on the stage that ends it."""
    return any(step.do == "destroy" and not step.target for step in face.stage.all_steps())


def could_follow_from_play(card: Card, before: CardState, after: CardState) -> bool:
    """Tells whether normal play could explain a change: the same or a later stage, and nothing removed."""
    if before.place != after.place or before.facts != after.facts:
        return False
    face = face_of(card, before, before.stage, stickers={})
    if after.stage != before.stage and after.stage not in card_refs.later_stages(face):
        return False
    pairs = ((was, after.markings.get(stage, NO_MARKINGS)) for stage, was in before.markings.items())
    return all(
        Counter(was.stickers) <= Counter(now.stickers)
        and len(was.boxes) <= len(now.boxes)
        and was.tally <= now.tally
        and sum(was.written) <= sum(now.written)
        for was, now in pairs
    )
