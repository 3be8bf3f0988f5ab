"""The one way in which cards are picked. It allows for cards that are not tracked, or not in play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.rules.deck import identifying, notation, piles, untracked
from kl_tracker.rules.deck.entry import Entry
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NONE, NOTHING, OTHER, TYPED, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, listing

OptionFor = Callable[[Face], Option]  # a card as an option; `barred` if it does not fit
UNTRACKED = Option(OTHER, "a card that is not tracked", titles=(OTHER,))


class Picked(NamedTuple):
    """`unnamed` says that an untracked card was picked which the player could not name."""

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
    """Between `least` and `most`, or all that there are if those are fewer.

    With `in_play` only the player knows which cards are within reach, so fewer will do. Where the record
    alone leaves no choice, the question is a named one, and a script gets what the record gives.
    """
    options = [option_for(face) for face in faces if not face.card.pile]
    offered = [option for option in options if not option.barred]
    tracked, more = sum(option.weight for option in offered), piles.holds_more(play, place)
    if not most or not (more or (in_play and offered)):
        keys = play.many(text, options, min(least, tracked), min(most, tracked), notes=tuple(notes))
        return [play.face(key) for key in keys]
    needed = 0 if in_play else min(least, tracked)
    question = Question(
        "many", text, tuple(options), needed, most if more else min(most, tracked), notes=tuple(notes)
    )
    if tracked <= least:
        all_of_them = [option.key for option in offered]
        taken = f"Took {listing(o.label for o in offered)} to be in play. " if in_play and offered else ""
        question = replace(
            question,
            name="untracked" if more else "in-play",
            default=all_of_them,
            suggested=all_of_them,
            unanswered=f"{taken}Untracked cards were left out of this: {text}" if more else taken.strip(),
        )
    if least == most == 1:
        none = (
            []
            if needed
            else [Option(NONE, "none is in play" if in_play else "there is none", titles=(NONE,))]
        )
        sole = offered[0].key if offered else NONE
        question = replace(
            question,
            kind="one",
            options=(*options, *none),
            suggested=None,
            default=sole if question.name else None,
        )
    picked = ask(play, question, option_for, place)
    if picked.unnamed:
        play.say(f"Do this to the untracked card too: {text}", "todo")
        piles.forget(play, place)
    elif sum(option_for(face).weight for face in picked.faces) < needed:
        raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
    return picked.faces


def ask(
    play: Play, question: Question, option_for: OptionFor, place: Place, *, names_other: bool = True
) -> Picked:
    """Puts a question whose options are cards, and brings the untracked ones picked out of the pile.

    Without `names_other`, a script that picks an untracked card is not asked which.
    """
    if piles.holds_more(play, place):
        cards = [option for option in question.options if option.key != NONE]
        options = (*cards, UNTRACKED, *(option for option in question.options if option.key == NONE))
        question = replace(question, options=options, least=min(question.least, 1), takes_titles=True)
        if question.kind == "many" and len(question.offered) == 1:
            question = replace(question, suggested=[OTHER])
    while True:
        cards_before, said, answered = dict(play.cards), len(play.lines), len(play.answers)
        try:
            return _put(play, question, option_for, place, names_other=names_other)
        except (Illegal, Malformed, Ambiguous) as refusal:
            # A card that turns out not to fit only after more questions leads back to the pick.
            if play.refused_an_answer or not play.attended or len(play.answers) <= answered + 1:
                raise
            play.cards, play.lines = cards_before, play.lines[:said]
            play.say(str(refusal), "warning")


def _put(play: Play, question: Question, option_for: OptionFor, place: Place, *, names_other: bool) -> Picked:
    is_sole = question.kind == "one" and len(question.offered) == 1
    answer = question.offered[0].key if is_sole else play.ask(question)
    keys = [answer] if isinstance(answer, str) else answer
    picking = _Picking(play, option_for, place, 1 if question.kind == "one" else question.most, question)
    for key in keys:
        if key not in (OTHER, NONE) and not key.startswith(TYPED):
            picking.add(play.face(key))
    for key in keys:
        if key.startswith(TYPED):
            picking.take(key.removeprefix(TYPED))
    if play.attended and OTHER not in keys and any(key.startswith(TYPED) for key in keys):
        picking.ask_for_more(named=True)
    named = OTHER not in keys or ((play.attended or names_other) and picking.ask_for_more())
    for face in map(play.face, picking.weights):
        if face.stage.lives_while and place == "kingdom" and piles.holds_more(play, place):
            untracked.ask_for_its_guardian(play, face)
            if reason := option_for(face).barred:
                raise Illegal(f"{reason}. Pick another.")
    return Picked([play.face(card_id) for card_id in picking.weights], not named)


class _Picking:
    def __init__(
        self, play: Play, option_for: OptionFor, place: Place, most: int, question: Question
    ) -> None:
        self.play, self.option_for, self.place, self.most = play, option_for, place, most
        self.offered = [option.key for option in question.offered if option.is_card]
        self.weights: dict[str, int] = {}

    def add(self, face: Face) -> None:
        if sum(self.weights.values()) >= self.most:
            raise Illegal(f"That is too many, since it must be at most {self.most}. Pick again.")
        self.weights[face.id] = self.option_for(face).weight

    def take(self, line: str) -> None:
        tracked = {card_id for card_id in self.play.cards if piles.is_tracked(self.play, card_id)}

        def objection(face: Face) -> str:
            if face.id in self.weights:
                return f"{face} was picked already"
            is_elsewhere = face.id in tracked and face.id not in self.offered
            return self.option_for(face).barred or (f"{face} is not a choice here" if is_elsewhere else "")

        with Entry(self.play, self.place, HOME_SET, self.offered, objection) as entry:
            items = notation.split(line, self.play.sets)
            for item in items:
                entry.take(item, alone=len(items) == 1)
            cards = entry.cards
        for face in untracked.bring_out(self.play, cards):
            self.add(face)

    def ask_for_more(self, *, named: bool = False) -> bool:
        """Whether the player has named any card."""
        while sum(self.weights.values()) < self.most:
            text = "Which other untracked card?" if named else "Which untracked card?"
            empty = (
                "An empty line ends the list."
                if named
                else "Leave it empty for a card that the database lacks."
            )
            question = Question("text", text, notes=(notation.HELP, empty), name=identifying.NAME)
            if fold(line := self.play.ask(question)) in NOTHING:
                break
            self.take(line)
            named = True
            if not self.play.is_answered(identifying.NAME):
                break
        return named
