"""Works out from a file's cards which expansions are over, and which is under way in which round.

An expansion's `cover` is the card that lies on the table while it is played, and its `deck` the cards that it
draws in order. A "small" expansion is a single card, such as 136, that is played for four rounds.
"""

from collections.abc import Sequence

from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.rules.player import opening
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE_KEY, Option
from kl_tracker.rules.state.expansions import all_expansions
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, empty_kingdom


def begun_expansions(game: Game) -> list[Expansion]:
    """Lists the expansions of which a card has left its box."""
    out_of_box = {
        card_id for card_id, state in game.cards.items() if state.place != "box" and not state.facts
    }
    opened_sets = set(map(set_of, out_of_box))
    return [
        expansion
        for expansion in all_expansions(game)
        if out_of_box & {expansion.cover, *expansion.deck}
        or (expansion.set in opened_sets and len(game.catalogue.sets[expansion.set].expansions) == 1)
    ]


def small_expansion_under_way(game: Game) -> Expansion | None:
    """Finds a small expansion whose card is held, which it is only while that expansion is played."""
    for expansion in all_expansions(game):
        if expansion.phase == "small" and expansion.cover and game.owns(expansion.cover):
            return expansion
    return None


def ask_which_is_under_way(play: Play) -> Expansion | None:
    """Finds which expansion with a fixed number of rounds is being played, asking if that is unclear."""
    fixed_length = [expansion for expansion in begun_expansions(play) if expansion.rounds]
    unfinished = [expansion for expansion in fixed_length if _is_unfinished(play, expansion)]
    if len(unfinished) == 1:
        return unfinished[0]
    # With its whole deck drawn, an expansion may be over or in its last rounds.
    candidates = unfinished or [expansion for expansion in fixed_length if expansion.phase != "small"]
    options = [Option(expansion.id, expansion.name, titles=(expansion.name,)) for expansion in candidates]
    none = Option(NONE_KEY, "None: I am between expansions")
    return play.expansions.get(
        play.ask_one("Which expansion are you playing?", [none, *options], name="playing")
    )


def count_as_played(play: Play, finished: Sequence[Expansion]) -> None:
    """Records these expansions as played, and leaves the one under way if it is among them."""
    if finished and (play.playing in finished or play.progress.phase == "base"):
        start_with(play)
    for expansion in finished:
        opening.store_if_not_bundled(play, expansion)
    play.update_progress(
        played=tuple(dict.fromkeys([*play.progress.played, *(expansion.id for expansion in finished)]))
    )


def enter_round(play: Play, expansion: Expansion, round_number: int = 0) -> None:
    """Puts the campaign in a round of an expansion. Without a number, it infers the round or asks."""
    rounds = range(1, (expansion.rounds or 1) + 1)
    if not round_number:
        possible = [n for n in rounds if _could_be_in_round(play, expansion, n)] or rounds
        options = [Option(str(n), f"Round {n}") for n in possible]
        round_number = int(
            play.ask_one(f"Which round of {expansion.name} are you in?", options, name="round")
        )
    message_count = len(play.messages)
    start_with(play, expansion.id, round_number)
    del play.messages[message_count:]  # they advise a player who has entered no cards yet


def _is_unfinished(game: Game, expansion: Expansion) -> bool:
    """Tells whether its cover, or a card that offers others, is still out, or its deck is partly drawn."""
    if expansion.cover and game.state_of(expansion.cover).place in (*OWNED, "waiting"):
        return True
    if not expansion.deck:
        return any(face.card.set == expansion.set and face.stage.shows for face in game.faces(*OWNED))
    undrawn = tuple(card_id for card_id in expansion.deck if game.state_of(card_id).place == "box")
    return 0 < len(undrawn) < len(expansion.deck) and undrawn == expansion.deck[-len(undrawn) :]


def _could_be_in_round(game: Game, expansion: Expansion, round_number: int) -> bool:
    """Compares the cards with those of an empty kingdom that joins the expansion in that round."""
    reference = Play(game.catalogue, empty_kingdom(game.progress.printing))
    start_with(reference, expansion.id, round_number)
    if expansion.deck:
        drawn = [number_of(card_id) for card_id in expansion.deck if game.state_of(card_id).place != "box"]
        return reference.progress.next_card == max(drawn, default=-1) + 1
    return all(
        game.owns(face.id) and game.state_of(face.id).stage == face.state.stage
        for face in reference.faces("kingdom")
    )
