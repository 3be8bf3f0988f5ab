"""Piles: one record that stands for many cards that are on the table but not tracked."""

from collections.abc import Iterator
from contextlib import contextmanager

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET, set_of
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import whole_number

# The questions about untracked cards. A script that leaves one open may get a number that is incomplete.
ASKED = (
    "kingdom", "goals", "count", "fame", "ships", "untracked", "guardian", "price", "permanent",
    "permanent-fame", "purge-rules", "on-it",
)  # fmt: skip
SIZE, DOUBT = "size", "doubt"  # among what a play has settled


def pile_in(game: Game, place: Place) -> Face | None:
    held = (c for c, held in game.cards.items() if held.facts and held.facts.pile and held.place == place)
    return game.face(card_id) if (card_id := next(held, None)) else None


def kingdom_unknown(game: Game) -> bool:
    """Whether the player has yet to say what kingdom they bring."""
    progress = game.progress
    return not (
        progress.kingdom_told
        or progress.phase == "base"
        or (
            game.base_game.id in progress.played
            and any(set_of(card_id) == HOME_SET for card_id in game.cards)
        )
        or pile_in(game, "kingdom")
    )


def holds_more(game: Game, place: Place) -> bool:
    """Whether the table may have cards there that the record lacks."""
    return bool(pile_in(game, place)) or (place == "kingdom" and kingdom_unknown(game))


def warn_beside(play: Play, number: str) -> None:
    """Call after a line with a number for the box, such as `The score of 212`."""
    if kingdom_unknown(play):
        text = f"{number} may be incomplete: it leaves out your kingdom, which is not tracked."
        play.say(text, "warning", offer("enter your kingdom", "type"))
    elif DOUBT in play.settled or any(question.name in ASKED for question in play.assumed):
        play.say(
            f"{number} may be incomplete: it depends on untracked cards, and not all is known of them.",
            "warning",
        )


def in_doubt(game: Game) -> Face | None:
    """The pile at home, if something is still to be asked about it before a total is sure."""
    pile = pile_in(game, "kingdom")
    if not (pile and pile.held.surveyed and game.on_voyage):
        return pile
    rules = filter(None, map(fame.counting_rule, game.active()))
    return pile if any(fame.kind_of_count(rule) not in pile.held.counted for rule in rules) else None


def is_tracked(game: Game, card_id: str) -> bool:
    """A card that was taken to be destroyed, unseen, may be in the pile after all."""
    return game.held(card_id).seen and not game.undiscovered(card_id)


def give_up(play: Play, place: Place, lost_fame: int, cards: int) -> None:
    """Cards leave the pile unnamed, so what they added to any count is no longer known."""
    if pile := pile_in(play, place):
        left = pile.stage.fame - lost_fame
        resize(play, pile.id, size=max(0, pile.card.size - cards), fame=left)
        forget(play, place)
        play.say(f"{pile} gives up {lost_fame} fame and keeps {left}.")


def forget(play: Play, place: Place) -> None:
    """Something has happened to the pile that the record cannot follow, so it is asked about afresh."""
    if pile := pile_in(play, place):
        play.put(pile.id, surveyed=False)
    play.settled &= {DOUBT}


def resize(play: Play, pile_id: str, *, size: int | None = None, fame: int | None = None) -> None:
    """A new fame takes the place of any correction, too."""
    pile = play.face(pile_id)
    fame = whole_number(pile.stage.fame if fame is None else fame, "a pile's fame", -limits.FAME)
    stage = pile.card.stage(1).model_copy(update={"fame": fame})
    size = pile.card.size if size is None else size
    counted = {kind: size if kind == "cards" else told for kind, told in pile.held.counted.items()}
    play.put(pile_id, facts=pile.card.model_copy(update={"size": size, "stages": (stage,)}), counted=counted)
    play.wear(pile, corrected=pile.wear.corrected.model_copy(update={"fame": None}))


@contextmanager
def same_fame(play: Play, place: Place) -> Iterator[None]:
    """The pile makes up for whatever the side's fame changes by in the block."""
    before = fame.fame_of(play.faces(place))
    yield
    pile = pile_in(play, place)
    assert pile
    resize(play, pile.id, fame=pile.stage.fame + before - fame.fame_of(play.faces(place)))
