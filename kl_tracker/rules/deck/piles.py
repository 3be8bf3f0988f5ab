"""Manages piles. A pile is one record that stands for many cards that the player has but does not track.

It stores their number and their fame. A "goal" is a card whose fame counts other cards, so a pile also stores
what it adds to each such count.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET, set_of
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import whole_number

SIZE_ASKED = "size"  # in `Play.already_asked` once the pile's size has been asked for
ENTER_DECK, GIVE_TOTALS, NO_KINGDOM = "1", "2", "3"
KINGDOM_QUESTION = Question(
    "one",
    "Every number for the box depends on your kingdom. How do you bring it in?",
    (
        Option(ENTER_DECK, "Enter the deck, card by card", "exact from then on", titles=("cards",)),
        Option(GIVE_TOTALS, "Give its fame and size", "cards are named when they matter", titles=("fame",)),
        Option(NO_KINGDOM, "There is no kingdom to add", titles=("none",)),
    ),
    name="kingdom",
)


def pile_in(game: Game, place: Place) -> Face | None:
    """Returns the pile in a place, if there is one."""
    for card_id, state in game.cards.items():
        if state.facts and state.facts.pile and state.place == place:
            return game.face(card_id)
    return None


def kingdom_unknown(game: Game) -> bool:
    """Tells whether the player has yet to say what kingdom they bring."""
    progress = game.progress
    if progress.kingdom_told or progress.phase == "base":
        return False
    tracked_the_base_game = game.base_game.id in progress.played and HOME_SET in map(set_of, game.cards)
    return not (tracked_the_base_game or pile_in(game, "kingdom"))


def may_hold_untracked(game: Game, place: Place) -> bool:
    """Tells whether a place may hold untracked cards."""
    return bool(pile_in(game, place)) or (place == "kingdom" and kingdom_unknown(game))


def require_kingdom(play: Play) -> None:
    """Asks how to enter the kingdom if it is unknown. The answer restarts the move with that entry."""
    if kingdom_unknown(play):
        play.ask(KINGDOM_QUESTION)


def fame_is_known(game: Game) -> bool:
    """Tells whether every pile's fame is up to date. Only a pile left at home during the voyage can be."""
    home = pile_in(game, "kingdom")
    return not pile_in(game, game.active_place) and (not home or home.state.surveyed or home.state.as_filed)


def counts_are_known(game: Game) -> bool:
    """Tells whether the home pile's goal cards are known, and what it adds to each fleet goal's count."""
    if not (pile := pile_in(game, "kingdom")):
        return True
    rules = filter(None, map(fame.counting_rule, game.active()))
    return pile.state.surveyed and all(fame.count_key(rule) in pile.state.counted for rule in rules)


def is_tracked(game: Game, card_id: str) -> bool:
    """Tells whether a card is tracked individually. One recorded as destroyed but unseen may be in a pile."""
    return game.state_of(card_id).seen and not game.undiscovered(card_id)


def remove_unnamed_cards(play: Play, place: Place, lost_fame: int, cards: int) -> None:
    """Removes unnamed cards and their fame from a pile, and marks the pile's counts as out of date."""
    if pile := pile_in(play, place):
        left = pile.stage.fame - lost_fame
        resize(play, pile.id, size=max(0, pile.card.size - cards), fame=left)
        mark_out_of_date(play, place)
        play.say(f"{pile} gives up {lost_fame} fame and keeps {left}.")


def mark_out_of_date(play: Play, place: Place) -> None:
    """Marks what is known of a pile as out of date, so that it is asked for again."""
    if pile := pile_in(play, place):
        play.update_card(pile.id, surveyed=False, as_filed=False)
    play.already_asked.clear()


def resize(play: Play, pile_id: str, *, size: int | None = None, fame: int | None = None) -> None:
    """Sets a pile's size or fame, and drops any correction of its fame."""
    pile = play.face(pile_id)
    fame = whole_number(pile.stage.fame if fame is None else fame, "a pile's fame", -limits.FAME)
    stage = pile.card.stage(1).model_copy(update={"fame": fame})
    size = pile.card.size if size is None else size
    counted = {key: size if key == "cards" else count for key, count in pile.state.counted.items()}
    play.update_card(
        pile_id, facts=pile.card.model_copy(update={"size": size, "stages": (stage,)}), counted=counted
    )
    play.update_markings(pile, corrected=pile.markings.corrected.model_copy(update={"fame": None}))


@contextmanager
def keeping_total_fame(play: Play, place: Place) -> Iterator[None]:
    """Keeps a place's total fame the same across the block, by adjusting the fame of its pile."""
    before = fame.fame_of(play.faces(place))
    yield
    pile = pile_in(play, place)
    assert pile
    resize(play, pile.id, fame=pile.stage.fame + before - fame.fame_of(play.faces(place)))
