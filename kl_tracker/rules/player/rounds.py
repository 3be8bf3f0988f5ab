"""Ending a round and starting the next, from the base game's first card to the last expansion."""

from kl_tracker.cards.ids import BASE_GAME, DISTANT_LANDS, number_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, purge, score_path
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers

DISCOVERIES = 2
MOST_EXPANSIONS = 10
SMALL_PURGE, SMALL_PERMANENT, SMALL_ROUNDS = 12, 1, 4
_FINISH = offer("carry out card 159", "finish")


def next_round(play: Play) -> None:
    play.carries_out = True
    if play.progress.phase == "homeward":
        raise Illegal("The last round has been played.", _FINISH)
    if play.progress.phase == "between":
        _begin_expansion(play)
        return
    if play.top_of_box() != [f"{play.progress.set}:0"]:
        end_round(play)
    expansion = play.progress.expansion
    if play.progress.phase == "base" and not play.top_of_box():
        _close(play, "Base game", BASE_GAME)
    elif expansion and not play.owns(expansion):
        _close(play, f"Expansion {number_of(expansion)}", expansion)
    elif play.progress.phase != "small" and not play.top_of_box():
        play.say("No card is left to discover in order.")
        play.advance(phase="homeward" if play.on_voyage else play.progress.phase)
        play.say("The voyage is over.", "todo", _FINISH)
    else:
        _begin_round(play)


def end_round(play: Play) -> None:
    """What is due is settled first, so a card that this turns or discovers waits for the next round's end."""
    due = play.due_at_round_end()
    if due:
        play.say(
            f"End of round {play.progress.round}" if play.progress.round else "End of the round", "heading"
        )
    unsure = {
        face.id: (face, effect) for face, effect in due if not (face.stage.permanent or effect.anywhere)
    }
    options = [card_option(face, effect.does) for face, effect in unsure.values()]
    in_play = play.many("Which of these are in play as the round ends?", options, 0, len(options))
    for face, effect in due:
        now = play.held(face.id)
        idle = not (face.stage.permanent or effect.anywhere or face.id in in_play)
        if idle or (now.place, now.stage) != (face.held.place, face.held.stage):
            continue
        play.say(f"{face}: {effect.does}", "read")
        triggers.run(play, effect.steps, face.id)
    places.destroy(play, [face for face, _ in due if face.card.parchment])
    left = (play.progress.rounds_left or 1) - 1
    play.advance(rounds_left=left or None, counting_down=play.progress.counting_down if left else "")


def expansions_left(game: Game) -> list[str]:
    """Distant Lands counts as two of a kingdom's ten expansions."""
    played = [name for name in game.progress.played if name != BASE_GAME]
    room = MOST_EXPANSIONS - len(played) - game.came_home
    small = [c for s in game.catalogue.sets.values() for c in s.small_expansions if game.undiscovered(c)]
    return [name for name in [DISTANT_LANDS, *small] if name not in played and room > (name == DISTANT_LANDS)]


def _begin_round(play: Play) -> None:
    """The parchment that ends the voyage opens no round."""
    top = play.top_of_box()
    if not (top and any(step.function == "turn_homeward" for step in play.card(top[0]).stage(1).all_steps())):
        play.advance(round=play.progress.round + 1)
        play.say(f"Round {play.progress.round} begins.")
    triggers.discover_next(play, DISCOVERIES)


def count_as_played(play: Play, name: str) -> None:
    played = (*play.progress.played, name)
    play.advance(phase="between", round=0, rounds_left=None, counting_down="", expansion=None, played=played)


def _close(play: Play, label: str, name: str) -> None:
    score_path.record_score(play, label)
    count_as_played(play, name)
    if expansions_left(play):
        play.say("An expansion can follow when you are ready.", "todo", offer("begin one", "round"))


def _begin_expansion(play: Play) -> None:
    if not (left := expansions_left(play)):
        raise Illegal(
            "This kingdom has played every expansion that is known here.",
            offer("add another's score", "path"),
        )
    options = [
        Option(name, "Distant Lands", titles=("Distant Lands",))
        if name == DISTANT_LANDS
        else Option(name, f"the small expansion on card {number_of(name)}")
        for name in left
    ]
    chosen = play.one("Which expansion do you play?", options)
    if chosen == DISTANT_LANDS:
        play.advance(set=DISTANT_LANDS, phase="preparing", next_card=0)
    else:
        purge.deal(play, SMALL_PURGE, SMALL_PERMANENT)
        play.advance(set=play.card(chosen).set, phase="small", expansion=chosen)
        play.advance(rounds_left=SMALL_ROUNDS, counting_down="in this expansion")
        triggers.discover(play, chosen)
    _begin_round(play)
