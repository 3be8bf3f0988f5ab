"""Ending a round and starting the next, from the base game's first card to the last expansion."""

from kl_tracker.cards import card_sets
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Illegal, Malformed, Refused
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, score_path
from kl_tracker.rules.player import opening
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Open
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import conditions, triggers

DISCOVERIES, MOST_EXPANSIONS = card_sets.DISCOVERIES, card_sets.PLACES
SMALL_PURGE, SMALL_PERMANENT = card_sets.SMALL_PURGE, card_sets.SMALL_PERMANENT
SMALL_ROUNDS = card_sets.SMALL_ROUNDS
_FINISH = offer("carry out card 159", "finish")


def next_round(play: Play) -> None:
    play.carries_out = True
    if play.progress.phase == "homeward":
        raise Illegal("The last round has been played.", _FINISH)
    playing = play.playing
    if playing is None or _names_another_start(play):
        _begin_next_expansion(play)
    elif not has_begun(play):
        _open(play, playing)
    else:
        end_round(play)
        triggers.offer_rewards(play)
        _go_on(play, playing)


def has_begun(game: Game) -> bool:
    """Whether what is being played is past its opening."""
    if game.progress.expansion:
        return game.progress.round > 0
    return game.playing is not None and game.top_of_box() != [f"{game.progress.set}:0"]


def end_round(play: Play) -> None:
    """What is due is settled first, so a card that this turns or discovers waits for the next round's end."""
    due = play.due_at_round_end()
    if due:
        play.say(
            f"End of round {play.progress.round}" if play.progress.round else "End of the round", "heading"
        )
    unsure = {
        face.id: (face, effect)
        for face, effect in due
        if not _is_at_hand(face, effect) and conditions.allows(play, effect, face.id)
    }
    options = [card_option(face, effect.does) for face, effect in unsure.values()]
    in_play = play.many("Which of these are in play as the round ends?", options, 0, len(options))
    for face, effect in due:
        now = play.held(face.id)
        idle = not (_is_at_hand(face, effect) or face.id in in_play)
        if not idle and (now.place, now.stage) == (face.held.place, face.held.stage):
            triggers.carry_out(play, face, effect)
    places.destroy(play, list({face.id: face for face, _ in due if face.card.parchment}.values()))
    left = (play.progress.rounds_left or 1) - 1
    play.advance(rounds_left=left or None, counting_down=play.progress.counting_down if left else "")


def _is_at_hand(face: Face, effect: Effect) -> bool:
    """Whether the effect holds whatever is in play."""
    return face.stage.permanent or face.card.parchment or effect.anywhere


def expansions_left(game: Game) -> list[str]:
    return [one.id for one in expansions.on_offer(game)]


def count_as_played(play: Play, name: str) -> None:
    played = (*play.progress.played, name)
    play.advance(phase="between", round=0, rounds_left=None, counting_down="", expansion=None, played=played)


def _go_on(play: Play, playing: Expansion) -> None:
    if _is_over(play, playing):
        _close(play, playing)
    elif playing.phase == "preparing" and not play.top_of_box():
        play.say("No card is left to discover in order.")
        play.advance(phase="homeward" if play.on_voyage else play.progress.phase)
        play.say("The voyage is over.", "todo", _FINISH)
    else:
        _begin_round(play, playing)


def _is_over(game: Game, playing: Expansion) -> bool:
    """A small expansion is run by its card, and the voyage is ended by card 159."""
    if playing.phase == "base":
        return not game.top_of_box()
    if playing.phase == "small":
        return not (playing.cover and game.owns(playing.cover))
    return playing.rounds is not None and game.progress.round >= playing.rounds


def _begin_round(play: Play, playing: Expansion) -> None:
    """The parchment that ends the voyage opens no round."""
    top = play.top_of_box()
    if top and any(step.function == "turn_homeward" for step in play.card(top[0]).stage(1).all_steps()):
        triggers.discover_next(play, 1)
        return
    play.advance(round=play.progress.round + 1)
    play.say(f"Round {play.progress.round} begins.")
    opening.run(play, playing, playing.steps_of_round(play.progress.round))
    if playing.set == OWN:
        play.say("Add each card that you discover.", "todo", offer("add one", "add", name=""))
    due = [(face, effect) for face in play.active() for _, effect in face.effects()]
    for face, effect in due:
        if effect.when == "start_of_round" and play.owns(face.id):
            triggers.carry_out(play, face, effect)


def _close(play: Play, playing: Expansion) -> None:
    cover = opening.parchment_cover(play, playing)
    if playing.phase == "expansion":
        play.say(f"End of {playing.name}", "heading")
    if cover and playing.flips_at_end:
        opening.read_out(play, play.card(cover).stages[1:])
    opening.run(play, playing, playing.ending)
    if cover and play.held(cover).place == "waiting":
        places.destroy(play, [play.face(cover)])
    score_path.record_score(play, playing.name, playing.sticker, key=playing.id)
    count_as_played(play, playing.id)
    if expansions.no_room(play, 1):
        play.say(f"All {MOST_EXPANSIONS} places on the score path are used: the kingdom is complete.", "read")
    else:
        play.say("An expansion can follow when you are ready.", "todo", offer("begin one", "round"))


def _open(play: Play, one: Expansion) -> None:
    prints.ask_about_all(play)
    triggers.offer_rewards(play)
    if play.progress.expansion:
        opening.carry_out(play, one)
    _begin_round(play, one)


def _begin(play: Play, one: Expansion) -> None:
    opening.enter(play, one)
    opening.ask_for_the_printing(play, one)
    _open(play, one)


def _begin_next_expansion(play: Play) -> None:
    question = opening.which_expansion(play)
    only = _only_one_of_old(play)
    if not only or play.attended or _next_answer_names_one(play):
        _begin(play, opening.choose(play))
        return
    play.say(f"No expansion was named, so {only.name} is played.", "warning")
    try:
        _begin(play, only)
    except Open:
        if play.given:
            raise
        play.answers.clear()
        raise Open(question) from None


def _only_one_of_old(game: Game) -> Expansion | None:
    """Scripts from before the boxes were known name no expansion where one of the others alone was left."""
    old = ("base", "small", "preparing")
    left = [one for one in expansions.on_offer(game) if one.phase in old]
    return left[0] if len(left) == 1 and all(one.phase in old for one in game.played) else None


def _next_answer_names_one(play: Play) -> bool:
    if len(play.answers) >= len(play.given):
        return False
    try:
        opening.which_expansion(play).read(play.given[len(play.answers)])
    except Refused as refusal:
        return not isinstance(refusal, Malformed)
    return True


def _names_another_start(play: Play) -> bool:
    """A campaign that has yet to open its first box may begin with another, by that one's whole name."""
    if play.progress.phase != "preparing" or has_begun(play) or len(play.answers) >= len(play.given):
        return False
    answer = str(play.given[len(play.answers)])
    return any(c.isalpha() for c in answer) and bool(expansions.matching(play, answer, exactly=True))
