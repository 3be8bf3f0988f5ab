"""Asks the player to pick cards, including those that are not tracked or may not be in play.

A "pile" is one record that stands for the cards that are not tracked one by one. A card that is picked from a
pile is tracked from then on. The tracker never knows which cards of the deck have been drawn into play.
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

    With `in_play`, only cards in play qualify. Just the player knows which those are, so any fewer will do.
    """
    options = [option_for(face) for face in faces if not face.card.pile]
    offered = [option.key for option in options if not option.barred]
    needed, most_tracked = min(least, len(offered)), min(most, len(offered))
    has_untracked = piles.may_hold_untracked(play, place)
    knows_every_choice = not has_untracked and not (in_play and offered)
    if knows_every_choice or most == 0:  # `ask_many` skips the question if it leaves no choice
        keys = play.ask_many(text, options, needed, most_tracked, name="pick", notes=tuple(notes))
        return [play.face(key) for key in keys]
    needed = 0 if in_play else needed
    allowed = most if has_untracked else most_tracked
    question = Question("many", text, tuple(options), needed, allowed, name="pick", notes=tuple(notes))
    if len(offered) <= least:
        # The tracked cards leave no choice. The name, which scripts answer by, says why it is still asked.
        question = replace(question, name="untracked" if has_untracked else "in-play", suggested=offered)
    if least == most == 1:  # a menu for one card, in which picking none takes an option of its own
        if not needed:
            label = "none of these" if in_play else "there is none"
            options.append(Option(NONE_KEY, label, titles=(NONE_KEY,)))
        question = replace(question, kind="one", options=tuple(options), suggested=None)
    picked = ask(play, question, option_for, place)
    if picked.unnamed:
        play.say(f"Do this to the untracked card too: {text}", "todo")
        piles.mark_out_of_date(play, place)
    elif len(picked.faces) < needed:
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
        none = [option for option in question.options if option.key == NONE_KEY]
        options = (*cards, _UNTRACKED_OPTION, *none)
        question = replace(question, options=options, least=min(question.least, 1), takes_titles=True)
        if question.kind == "many" and len(question.offered) == 1:
            question = replace(question, suggested=[OTHER_KEY])
    picker = _CardPicker(play, option_for, place, question)
    if question.kind == "one" and len(question.offered) == 1:
        return picker.read_answer([question.offered[0].key], must_name=must_name_untracked)
    answer = play.ask(question)
    with play.following_up():
        keys = [answer] if isinstance(answer, str) else answer
        return picker.read_answer(keys, must_name=must_name_untracked)


class _CardPicker:
    """Collects the cards picked for one question, up to its limit."""

    def __init__(self, play: Play, option_for: OptionFor, place: Place, question: Question) -> None:
        self.play, self.option_for, self.place = play, option_for, place
        self.most = 1 if question.kind == "one" else question.most
        self.offered = [option.key for option in question.offered if option.is_card]
        self.card_ids: list[str] = []

    def read_answer(self, keys: Sequence[str], *, must_name: bool) -> Picked:
        """Converts an answer's keys into cards, and asks for the names of untracked ones."""
        play, place = self.play, self.place
        typed_lines = [key.removeprefix(TYPED_PREFIX) for key in keys if key.startswith(TYPED_PREFIX)]
        for key in keys:
            if key not in (OTHER_KEY, NONE_KEY) and not key.startswith(TYPED_PREFIX):
                self.add(key)
        for line in typed_lines:
            self.add_typed(line)
        unnamed = OTHER_KEY in keys and not self.ask_for_untracked(is_first=True, must_name=must_name)
        may_have_more = not unnamed and bool(typed_lines or OTHER_KEY in keys)
        while may_have_more:
            may_have_more = self.ask_for_untracked(is_first=False)
        for face in map(play.face, self.card_ids):
            # Some cards cannot be destroyed while a certain other card lives, which may be in the pile.
            if face.stage.lives_while and place == "kingdom" and piles.may_hold_untracked(play, place):
                untracked.ask_for_protector(play, face)
                if reason := self.option_for(face).barred:
                    raise Illegal(f"{reason}. Pick another.")
        return Picked([play.face(card_id) for card_id in self.card_ids], unnamed)

    def add(self, card_id: str) -> None:
        if len(self.card_ids) >= self.most:
            raise Illegal(f"That is too many, since it must be at most {self.most}. Pick again.")
        self.card_ids.append(card_id)

    def add_typed(self, line: str) -> None:
        """Adds the cards typed on a line, taking untracked ones out of the pile."""
        tracked = {card_id for card_id in self.play.cards if piles.is_tracked(self.play, card_id)}

        def objection(face: Face) -> str:
            if face.id in self.card_ids:
                return f"{face} was picked already"
            is_elsewhere = face.id in tracked and face.id not in self.offered
            return self.option_for(face).barred or (f"{face} is not a choice here" if is_elsewhere else "")

        with DeckEntry(self.play, self.place, HOME_SET, self.offered, objection) as entry:
            items = notation.split_line(self.play, line)
            for item in items:
                entry.enter_picked(item, alone=len(items) == 1)
            cards = entry.cards
        for face in untracked.take_out_of_pile(self.play, cards):
            self.add(face.id)

    def ask_for_untracked(self, *, is_first: bool, must_name: bool = False) -> bool:
        """Asks for a line of untracked cards if there is room for more, and returns whether one was given."""
        if len(self.card_ids) >= self.most:
            return False
        if is_first:
            text, hint = "Which untracked card?", "Leave it empty for a card that the database lacks."
        else:
            text, hint = "Which other untracked card?", "An empty line ends the list."
        notes = ("Give its number and the first letters of its title.", hint)
        question = Question("text", text, notes=notes, name="which", if_skipped="")
        if must_name:  # a script may skip `which`, but must answer `cards`
            question = replace(question, name="cards", if_skipped=None)
        if fold(line := self.play.ask(question)) in EMPTY_ANSWERS:
            return False
        with self.play.following_up():
            self.add_typed(line)
        return True
