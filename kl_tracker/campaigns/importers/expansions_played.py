"""Works out from a file's cards which expansions are over, and which is under way in which round."""

from collections.abc import Sequence

from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.rules.player import opening
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE, Option
from kl_tracker.rules.state.expansions import playable
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, empty_kingdom


def begun(game: Game) -> list[Expansion]:
    """Lists the expansions of which a card has left its box."""
    out = {card_id for card_id, held in game.cards.items() if held.place != "box" and not held.facts}
    sets = set(map(set_of, out))
    return [
        one
        for one in playable(game)
        if out & {one.cover, *one.deck}
        or (one.set in sets and len(game.catalogue.sets[one.set].expansions) == 1)
    ]


def small_one_under_way(game: Game) -> Expansion | None:
    """Finds a small expansion whose card is held, which it is only while that expansion is played."""
    return next((o for o in playable(game) if o.phase == "small" and o.cover and game.owns(o.cover)), None)


def ask_which_is_under_way(play: Play) -> Expansion | None:
    """Finds which expansion with a fixed number of rounds is being played, asking if that is unclear."""
    counted = [one for one in begun(play) if one.rounds]
    unfinished = [one for one in counted if _is_unfinished(play, one)]
    if len(unfinished) == 1:
        return unfinished[0]
    # With its whole deck drawn, an expansion may be over or in its last rounds.
    doubtful = unfinished or [one for one in counted if one.phase != "small"]
    options = [Option(one.id, one.name, titles=(one.name,)) for one in doubtful]
    none = Option(NONE, "None: I am between expansions")
    return play.expansions.get(
        play.ask_one("Which expansion are you playing?", [none, *options], name="playing")
    )


def count_as_played(play: Play, over: Sequence[Expansion]) -> None:
    """Gives each of these expansions its place on the score path."""
    if over and (play.playing in over or play.progress.phase == "base"):
        start_with(play)
    for one in over:
        opening.keep_a_copy(play, one)
    play.update_progress(played=tuple(dict.fromkeys([*play.progress.played, *(one.id for one in over)])))


def join(play: Play, expansion: Expansion, number: int = 0) -> None:
    """Puts the campaign in a round of an expansion. Without a `number`, it infers the round or asks."""
    rounds = range(1, (expansion.rounds or 1) + 1)
    if not number:
        fitting = [one for one in rounds if _could_be_in_round(play, expansion, one)] or rounds
        options = [Option(str(one), f"Round {one}") for one in fitting]
        number = int(play.ask_one(f"Which round of {expansion.name} are you in?", options, name="round"))
    said = len(play.messages)
    start_with(play, expansion.id, number)
    del play.messages[said:]  # they advise a player who has entered no cards yet


def _is_unfinished(game: Game, one: Expansion) -> bool:
    """Tells whether the cards show that an expansion is still being played.

    That is so if its cover, or a card that offers other cards, is on the table, or its deck is partly
    drawn.
    """
    if one.cover and game.held(one.cover).place in (*OWNED, "waiting"):
        return True
    if not one.deck:
        return any(face.card.set == one.set and face.stage.shows for face in game.faces(*OWNED))
    left = tuple(card_id for card_id in one.deck if game.held(card_id).place == "box")
    return 0 < len(left) < len(one.deck) and left == one.deck[-len(left) :]


def _could_be_in_round(game: Game, expansion: Expansion, number: int) -> bool:
    """Compares the cards with those of an empty kingdom that joins the expansion in that round."""
    model = Play(game.catalogue, empty_kingdom(game.progress.printing))
    start_with(model, expansion.id, number)
    if expansion.deck:
        drawn = [number_of(card_id) for card_id in expansion.deck if game.held(card_id).place != "box"]
        return model.progress.next_card == max(drawn, default=-1) + 1
    return all(game.owns(f.id) and game.held(f.id).stage == f.held.stage for f in model.faces("kingdom"))
