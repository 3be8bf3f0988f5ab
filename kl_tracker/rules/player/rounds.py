"""Ends a round and starts the next, in the base game and in every expansion.

A round is one pass through the deck, and usually begins by discovering cards from the game box. The base game
ends when its last card in order is out, and most expansions after a set number of rounds. The voyage of
Distant Lands ends with its card 159, which `distant_lands` carries out.
"""

from collections.abc import Sequence

from kl_tracker.cards.card_sets import SCORE_PATH_SPACES, Expansion
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, score_path
from kl_tracker.rules.player import opening
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import conditions, rewards, triggers

_FINISH = offer("carry out card 159", "finish")


def next_round(play: Play) -> None:
    """Ends the round and begins the next one, or opens or closes an expansion if that is due."""
    play.runs_triggers = True
    play.update_progress(laid_out="")  # cards count as freshly entered only until the round ends
    if play.progress.phase == "homeward":
        raise Illegal("The last round has been played.", _FINISH)
    playing = play.playing
    if playing is None or _is_told_which_to_play_first(play):
        expansion = opening.ask_for_expansion(play)
        opening.enter(play, expansion)
        _open_expansion(play, expansion)
    elif not has_begun(play):
        _open_expansion(play, playing)
    else:
        end_round(play)
        rewards.offer_rewards(play)
        _continue_after_round(play, playing)


def has_begun(game: Game) -> bool:
    """Tells whether the current base game or expansion is past its opening."""
    if game.progress.expansion:
        return game.progress.round > 0
    # The base game and Distant Lands each open by taking their card 0 out of the box.
    return game.playing is not None and game.top_of_box() != [f"{game.progress.set}:0"]


def end_round(play: Play) -> None:
    """Runs the end-of-round effects, unblocks all cards, and counts the round off."""
    _run_end_of_round_effects(play)
    for card_id in [card_id for card_id, state in play.cards.items() if state.blocked]:
        play.update_card(card_id, blocked=False)
    left = (play.progress.rounds_left or 1) - 1
    play.update_progress(rounds_left=left or None, counting_down=play.progress.counting_down if left else "")


def _run_end_of_round_effects(play: Play) -> None:
    """Runs the effects that are due. A card that they turn or discover waits for the next round."""
    due = play.due_at_round_end()
    if due:
        number = play.progress.round
        play.say(f"End of round {number}" if number else "End of the round", "heading")
    in_play = _ask_which_are_in_play(play, due)
    for face, effect in due:
        state = play.state_of(face.id)
        is_unchanged = (state.place, state.stage) == (face.state.place, face.state.stage)
        if is_unchanged and (_applies_wherever_it_is(face, effect) or face.id in in_play):
            triggers.carry_out(play, face, effect)
    parchments = {face.id: face for face, _ in due if face.card.parchment}
    places.remove_from_game(play, list(parchments.values()))


def _ask_which_are_in_play(play: Play, due: Sequence[tuple[Face, Effect]]) -> list[str]:
    """Asks about the cards whose effect needs them in play, since the record does not follow turns."""
    options = {
        face.id: card_option(face, effect.does)
        for face, effect in due
        if not _applies_wherever_it_is(face, effect) and conditions.may_be_met(play, effect, face.id)
    }
    text = "Which of these are in play as the round ends?"
    return play.ask_many(text, options.values(), 0, len(options), name="at-round-end")


def _applies_wherever_it_is(face: Face, effect: Effect) -> bool:
    """Tells whether a card's effect applies even if the card has not been drawn into play."""
    return face.stage.permanent or face.card.parchment or effect.anywhere


def count_as_played(play: Play, expansion_id: str) -> None:
    """Adds an expansion to those played, and puts the campaign between expansions."""
    played = (*play.progress.played, expansion_id)
    play.update_progress(
        phase="between", round=0, rounds_left=None, counting_down="", expansion=None, played=played
    )


def _continue_after_round(play: Play, playing: Expansion) -> None:
    if _is_over(play, playing):
        _close_expansion(play, playing)
    elif playing.phase == "preparing" and not play.top_of_box():
        play.say("No card is left to discover in order.")
        play.update_progress(phase="homeward" if play.on_voyage else play.progress.phase)
        play.say("The voyage is over.", "todo", _FINISH)
    else:
        _begin_round(play, playing)


def _is_over(game: Game, playing: Expansion) -> bool:
    """Tells whether the last round has ended. The voyage never ends here, but with card 159."""
    if playing.phase == "base":
        return not game.top_of_box()
    if playing.phase == "small":  # a one-card expansion lasts as long as that card
        return not (playing.cover and game.owns(playing.cover))
    return playing.rounds is not None and game.progress.round >= playing.rounds


def _begin_round(play: Play, playing: Expansion) -> None:
    """Starts the next round, unless the next card is the parchment that ends the voyage."""
    top = play.top_of_box()
    if top and any(step.function == "turn_homeward" for step in play.card(top[0]).stage(1).all_steps()):
        triggers.discover_next(play, 1)
        return
    play.update_progress(round=play.progress.round + 1)
    play.say(f"Round {play.progress.round} begins.")
    steps = playing.steps_of_round(play.progress.round)
    if any(step.do == "discover" and not step.cards for step in steps):
        _ask_what_went_back(play)
    opening.run_steps(play, playing, steps)
    if playing.set == OWN:
        play.say("Add each card that you discover.", "todo", offer("add one", "add", name=""))
    _run_start_of_round_effects(play)


def _run_start_of_round_effects(play: Play) -> None:
    """Runs the start-of-round effects. `anywhere` effects run first, since they may block other cards."""
    for anywhere in (True, False):
        for card_id in [face.id for face in play.active()]:
            face = play.face(card_id)  # an earlier card may have turned or blocked it
            for _, effect in face.effects():
                if effect.when == "start_of_round" and effect.anywhere == anywhere and play.owns(card_id):
                    triggers.carry_out(play, face, effect)


def _ask_what_went_back(play: Play) -> None:
    """Asks which cards were undiscovered before tracking began, since those are drawn again first."""
    unseen = (card_id for card_id in play.progress.maybe_in_box if not play.state_of(card_id).seen)
    options = [Option(card_id, token(card_id, 1)) for card_id in unseen if not play.undiscovered(card_id)]
    text = "Cards that you undiscovered come again. Which of these are back in the box?"
    for card_id in play.ask_many(text, options, 0, len(options), name="back-in-box"):
        play.update_card(card_id, place="box")
    play.update_progress(maybe_in_box=())


def _close_expansion(play: Play, playing: Expansion) -> None:
    """Ends an expansion or the base game: runs its closing steps, and records the score."""
    cover = opening.cover_parchment(play, playing)
    if playing.phase == "expansion":
        play.say(f"End of {playing}", "heading")
    if cover and playing.flips_at_end:
        opening.read_out(play, play.card(cover).stages[1:])
    opening.run_steps(play, playing, playing.ending)
    if cover and play.state_of(cover).place == "waiting":
        places.remove_from_game(play, [play.face(cover)])
    score_path.record_score(play, playing.name, playing.sticker, key=playing.id)
    count_as_played(play, playing.id)
    if expansions.why_no_room(play, 1):
        text = f"All {SCORE_PATH_SPACES} places on the score path are used: the kingdom is complete."
        play.say(text, "read")
    else:
        play.say("An expansion can follow when you are ready.", "todo", offer("begin one", "round"))


def _open_expansion(play: Play, expansion: Expansion) -> None:
    opening.ask_for_the_printing(play, expansion)
    printing_questions.ask_if_unknown(play)
    rewards.offer_rewards(play)
    if play.progress.expansion:
        opening.run_opening(play, expansion)
    _begin_round(play, expansion)


def _is_told_which_to_play_first(play: Play) -> bool:
    """Tells whether a script names an expansion to play before the default, Distant Lands, is opened."""
    if play.progress.phase != "preparing" or has_begun(play):
        return False
    return play.answers.has_unprompted_answer(opening.which_expansion(play))
