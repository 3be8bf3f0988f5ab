"""Asks the player to pick cards, including those that are not tracked or may not be in play.

A "pile" is one record that stands for the cards that are not tracked one by one. A card that is picked from a
pile is tracked from then on. The record never knows which cards of the deck have been drawn into play.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import notation, piles, untracked
from kl_tracker.rules.deck.entry import DeckEntry
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import (
    EMPTY_ANSWERS,
    NONE_KEY,
    OTHER_KEY,
    TYPED_PREFIX,
    Option,
    Question,
)
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold

OptionFor = Callable[[Face], Option]  # makes a card's option, which is `barred` if the card may not be picked
_UNTRACKED_OPTION = Option(OTHER_KEY, "a card that is not tracked", titles=(OTHER_KEY,))


class Picked(NamedTuple):
    """Holds the cards picked. `unnamed` says that the player also picked one that they could not name."""

    faces: list[Face]
    unnamed: bool = False


def pick(
    play: Play,
    text: str,
    faces: Iterable[Face],
    option_for: OptionFor,
    least: int,
    most: int,
    *,
    place: Place,
    in_play: bool = False,
    notes: Sequence[str] = (),
) -> list[Face]:
    """Asks for between `least` and `most` cards, or takes all of them if there are too few.

    With `in_play`, only cards in play qualify. The record does not know which those are, so fewer are
    accepted.
    """
    options = [option_for(face) for face in faces if not face.card.pile]
    offered = [option for option in options if not option.barred]
    tracked = sum(option.weight for option in offered)
    has_untracked = piles.may_hold_untracked(play, place)
    if not most or not (has_untracked or (in_play and offered)):
        keys = play.ask_many(
            text, options, min(least, tracked), min(most, tracked), name="pick", notes=tuple(notes)
        )
        return [play.face(key) for key in keys]
    needed = 0 if in_play else min(least, tracked)
    allowed = most if has_untracked else min(most, tracked)
    question = Question("many", text, tuple(options), needed, allowed, name="pick", notes=tuple(notes))
    if tracked <= least:
        name = "untracked" if has_untracked else "in-play"
        question = replace(question, name=name, suggested=[option.key for option in offered])
    if least == most == 1:
        if not needed:
            options.append(
                Option(NONE_KEY, "none of these" if in_play else "there is none", titles=(NONE_KEY,))
            )
        question = replace(question, kind="one", options=tuple(options), suggested=None)
    picked = ask(play, question, option_for, place)
    if picked.unnamed:
        play.say(f"Do this to the untracked card too: {text}", "todo")
        piles.mark_out_of_date(play, place)
    elif sum(option_for(face).weight for face in picked.faces) < needed:
        raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
    return picked.faces


def ask(
    play: Play, question: Question, option_for: OptionFor, place: Place, *, must_name_untracked: bool = True
) -> Picked:
    """Asks a question whose options are cards, and starts tracking any untracked card that is picked.

    If `must_name_untracked` is false, the player need not name an untracked card, because the caller asks for
    its fame.
    """
    if piles.may_hold_untracked(play, place):
        cards = [option for option in question.options if option.key != NONE_KEY]
        options = (
            *cards,
            _UNTRACKED_OPTION,
            *(option for option in question.options if option.key == NONE_KEY),
        )
        question = replace(question, options=options, least=min(question.least, 1), takes_titles=True)
        if question.kind == "many" and len(question.offered) == 1:
            question = replace(question, suggested=[OTHER_KEY])
    if question.kind == "one" and len(question.offered) == 1:
        return _cards_for_keys(
            play,
            [question.offered[0].key],
            question,
            option_for,
            place,
            must_name_untracked=must_name_untracked,
        )
    answer = play.ask(question)
    with play.following_up():
        keys = [answer] if isinstance(answer, str) else answer
        return _cards_for_keys(
            play, keys, question, option_for, place, must_name_untracked=must_name_untracked
        )


def _cards_for_keys(
    play: Play,
    keys: Sequence[str],
    question: Question,
    option_for: OptionFor,
    place: Place,
    *,
    must_name_untracked: bool,
) -> Picked:
    """Converts an answer's keys into cards, and asks for the names of untracked ones."""
    picked = _PickedCards(play, option_for, place, question)
    for key in keys:
        if key not in (OTHER_KEY, NONE_KEY) and not key.startswith(TYPED_PREFIX):
            picked.add(play.face(key))
    for key in keys:
        if key.startswith(TYPED_PREFIX):
            picked.add_typed(key.removeprefix(TYPED_PREFIX))
    if OTHER_KEY not in keys and any(key.startswith(TYPED_PREFIX) for key in keys):
        picked.ask_for_more(named=True, must_name=False)
    named = OTHER_KEY not in keys or picked.ask_for_more(named=False, must_name=must_name_untracked)
    for face in map(play.face, picked.weights):
        if face.stage.lives_while and place == "kingdom" and piles.may_hold_untracked(play, place):
            untracked.ask_for_protector(play, face)
            if reason := option_for(face).barred:
                raise Illegal(f"{reason}. Pick another.")
    return Picked([play.face(card_id) for card_id in picked.weights], not named)


class _PickedCards:
    """Collects the cards picked for one question, up to its limit."""

    def __init__(self, play: Play, option_for: OptionFor, place: Place, question: Question) -> None:
        self.play, self.option_for, self.place = play, option_for, place
        self.most = 1 if question.kind == "one" else question.most
        self.offered = [option.key for option in question.offered if option.is_card]
        self.weights: dict[str, int] = {}  # how much each picked card counts, by its id

    def add(self, face: Face) -> None:
        if sum(self.weights.values()) >= self.most:
            raise Illegal(f"That is too many, since it must be at most {self.most}. Pick again.")
        self.weights[face.id] = self.option_for(face).weight

    def add_typed(self, line: str) -> None:
        """Adds the cards typed on a line, taking untracked ones out of the pile."""
        tracked = {card_id for card_id in self.play.cards if piles.is_tracked(self.play, card_id)}

        def objection(face: Face) -> str:
            if face.id in self.weights:
                return f"{face} was picked already"
            is_elsewhere = face.id in tracked and face.id not in self.offered
            return self.option_for(face).barred or (f"{face} is not a choice here" if is_elsewhere else "")

        with DeckEntry(self.play, self.place, HOME_SET, self.offered, objection) as entry:
            items = notation.split_line(self.play, line)
            for item in items:
                entry.enter_item(item, alone=len(items) == 1)
            cards = entry.cards
        for face in untracked.take_out_of_pile(self.play, cards):
            self.add(face)

    def ask_for_more(self, *, named: bool, must_name: bool) -> bool:
        """Asks for untracked cards until there are enough, and returns whether the player has named any."""
        while sum(self.weights.values()) < self.most:
            if named:
                text, hint = "Which other untracked card?", "An empty line ends the list."
            else:
                text, hint = "Which untracked card?", "Leave it empty for a card that the database lacks."
            notes = ("Give its number and the first letters of its title.", hint)
            question = Question("text", text, notes=notes, name="cards")
            if named or not must_name:
                question = replace(question, name="which", if_skipped="")
            if fold(line := self.play.ask(question)) in EMPTY_ANSWERS:
                break
            with self.play.following_up():
                self.add_typed(line)
            named = True
        return named
