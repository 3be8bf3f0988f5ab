"""Which card, on which stage, a player has in their hand, from what they type.

It may be one that kl has never seen, so no title is shown here that they have not begun to type.
"""

import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from string import ascii_lowercase
from typing import NamedTuple

from kl_tracker import limits
from kl_tracker.cards.ids import Written, in_order, number_of, set_of
from kl_tracker.cards.schema import Stage
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.deck import notation
from kl_tracker.rules.deck.notation import Typed, Worn
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NOTHING, Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, listing, shown, whole_numbers

NAME = "cards"  # of every question about a card that is being entered
_LEAST_LETTERS = 3  # of a title without a number
_HOW_IT_LIES = {
    1: "the front, number on top",
    2: "the front, number at the bottom",
    3: "the back, the number behind its bottom edge",
    4: "the back, the number behind its top edge",
}


class Fit(NamedTuple):
    id: str
    stage: Stage


class NextCard(Malformed):
    """The player has gone on to another card, `item`, without saying which this one is."""

    def __init__(self, message: str, item: str) -> None:
        super().__init__(message)
        self.item = item


def set_name(game: Game, card_id: str) -> str:
    card_set = game.catalogue.sets.get(set_of(card_id))
    return card_set.name if card_set else "Your own"


def identify(
    play: Play,
    typed: Typed,
    bare_set: str,
    prefer: Collection[str] = (),
    taken: Collection[str] = (),
    *,
    alone: bool = False,
    likely: Callable[[Face], bool] = bool,
) -> list[Fit]:
    """One card, or those of a range. A number with no letters means `bare_set`, unless it is among `prefer`.

    A title with no number passes over the cards that are `taken`. For a number `alone`, a player is asked
    for letters. Of several that fit, those that are not `likely` are not asked about.
    """
    if len(typed.cards) > 1:
        in_range = [_by_number(play, one, bare_set, prefer) for one in typed.cards]
        return [_as_it_lies(play, c, None) for c in in_range if not play.card(c).parchment]
    if alone and play.attended and typed.cards and not typed.letters and _needs_letters(play, typed.cards[0]):
        text = f"Card {typed.cards[0].number}: how does its title begin?"
        notes = ("Enter alone takes its front, with the number on top.",)
        typed = _with_more(typed, play.ask(Question("text", text, notes=notes, name=NAME)))
    if letters_of(typed.letters):
        fits = _fitting(play, typed, bare_set, prefer, taken)
        return [_narrow(play, typed, [f for f in fits if likely(play.face(f.id, f.stage.stage))] or fits)]
    if not typed.cards:
        raise Malformed(f"{shown(typed.text)} is not a card. Give its number and letters, as in 59k.")
    card_id = _by_number(play, typed.cards[0], bare_set, prefer)
    if play.card(card_id).parchment:
        raise Malformed(f"Card {card_id} is a parchment, which nobody holds. Check the number and the set.")
    return [_as_it_lies(play, card_id, typed.cards[0].stage)]


def ask_what_is_on_it(play: Play, card_id: str, said: Collection[str]) -> frozenset[str]:
    """Asks a player for marks and written fame, where the stage has them. Returns all that is now said."""
    face, asked = play.face(card_id), set(said)
    marked, rosettes = notation.marks_of(play, face), notation.rosettes_of(play, face)
    if "marks" not in said and (marked.stage.tracks or marked.stage.tally) and not face.card.pile:
        _ask_marks(play, face, marked)
        asked.add("marks")
    if "written" not in said and rosettes.stage.rosettes and rosettes.stage.fame_rule:
        text = f"{face.name}: which numbers are written on it?"
        was = " ".join(map(str, rosettes.wear.written))
        typed = play.ask(Question("text", text, suggested=was, name=NAME))
        written = [] if fold(typed) in NOTHING else whole_numbers(typed, "written fame", -limits.FAME)
        play.wear(rosettes, written=())
        notation.put_on(play, card_id, face.stage.stage, Worn(written=written))
        asked.add("written")
    return frozenset(asked)


@cache
def letters_of(title: str) -> str:
    """Letters and digits alone, without accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", fold(title)) if char.isalnum())


def _with_more(typed: Typed, more: str) -> Typed:
    """Asked for letters, a player may give the stage, the number again, or already the next card."""
    one = typed.cards[0]
    if more in ("1", "2", "3", "4"):
        return replace(typed, cards=(one._replace(stage=int(more)),))
    letters = more.removeprefix(str(one.number))
    if any(map(str.isdigit, letters)):
        raise NextCard(f"Card {one.number} needs its title's first letters.", more)
    return replace(typed, letters=letters)


def _needs_letters(game: Game, one: Written) -> bool:
    if one.stage or not one.set:
        return not one.stage
    return game.exists(one.id(one.set)) and len(game.card(one.id(one.set)).stages) > 1


def _by_number(game: Game, one: Written, bare_set: str, prefer: Collection[str]) -> str:
    preferred = [c for c in prefer if number_of(c) == one.number and not one.set]
    card_id = preferred[0] if len(preferred) == 1 else one.id(bare_set)
    if not game.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number, and add its title's first letters.")
    return card_id


def _as_it_lies(game: Game, card_id: str, stage: int | None) -> Fit:
    stage = game.held(card_id).stage if stage is None else stage
    game.check_stage(card_id, stage)
    return Fit(card_id, game.card(card_id).stage(stage))


def _fitting(
    game: Game, typed: Typed, bare_set: str, prefer: Collection[str], taken: Collection[str]
) -> list[Fit]:
    one = typed.cards[0] if typed.cards else None
    if one:
        sets = [one.set] if one.set else sorted(game.sets, key=lambda name: (name != bare_set, name))
        card_ids = list(filter(game.exists, map(one.id, sets)))
    elif len(letters_of(typed.letters)) < _LEAST_LETTERS:
        raise Ambiguous(f"{shown(typed.text)} is too short for a title. Put the number first, as in 59k.")
    else:
        card_ids = in_order({*game.catalogue.cards, *game.cards} - {*taken})
    fits = [
        Fit(card_id, stage)
        for card_id in card_ids
        if not game.card(card_id).parchment
        for stage in game.card(card_id).stages
        if _begins(game, Fit(card_id, stage), typed.letters) and (not one or one.stage in (None, stage.stage))
    ]
    if not fits:
        which = f"No card {one.number} has" if one else "No card that is left has"
        raise Malformed(f"{which} a title that begins {shown(typed.letters)}. Look at the card again.")
    return [fit for fit in fits if fit.id in prefer] or fits


def _begins(game: Game, fit: Fit, letters: str) -> bool:
    title = game.face(fit.id, fit.stage.stage).name if game.held(fit.id).wear else fit.stage.name
    spellings = (title, fit.stage.name, fold(title).removeprefix("the "))
    return any(letters_of(spelling).startswith(letters_of(letters)) for spelling in spellings)


def _narrow(play: Play, typed: Typed, fits: list[Fit]) -> Fit:
    """By more letters, then by set or number, then by how the card lies."""
    fits = [fit for fit in fits if letters_of(fit.stage.name) == letters_of(typed.letters)] or fits
    card_ids = list(dict.fromkeys(fit.id for fit in fits))
    if len(card_ids) > 1 and not typed.cards and len({fit.stage.name for fit in fits}) > 1:
        raise Ambiguous(f"Several titles begin {shown(typed.letters)}. Type more of it, or the number first.")
    if len(fits) > 1 and not play.attended:
        spelt = listing((f"{fit.id}:{fit.stage.stage}" for fit in fits), "or")
        raise Ambiguous(f"{shown(typed.text)} could be {spelt}. Give one of those.")
    if typed.cards:
        sets = [(set_name(play, c), "") for c in card_ids]
        card_id = card_ids[_by_letter(play, f"Which set is {shown(typed.text)} of?", sets, card_ids)]
    else:
        card_id = _by_its_number(play, f"Which {shown(typed.text)} is it? Give its number.", card_ids)
    stages = [fit.stage for fit in fits if fit.id == card_id]
    sides = [(stage.name, _how_it_looks(play.face(card_id, stage.stage))) for stage in stages]
    return Fit(card_id, stages[_by_letter(play, f"Which side of {shown(typed.text)} is up?", sides)])


def _by_its_number(play: Play, text: str, card_ids: Sequence[str]) -> str:
    numbers = [str(number_of(card_id)) for card_id in card_ids]
    options = {
        card_id: Option(
            number if numbers.count(number) == 1 else f"{number}{set_of(card_id)}",
            f"{set_name(play, card_id)} {number}",
            titles=(card_id, number),
        )
        for card_id, number in zip(card_ids, numbers, strict=True)
    }
    key = play.one(text, options.values(), name=NAME)
    return next(card_id for card_id, option in options.items() if option.key == key)


def _by_letter(
    play: Play, text: str, choices: Sequence[tuple[str, str]], card_ids: Sequence[str] = ()
) -> int:
    """The index of the choice.

    Its key is a letter, so that a number typed ahead picks none: the first that tells it from the others.
    """
    keys: list[str] = []
    columns = zip(*(letters_of(label) for label, _ in choices), strict=False)
    shared = len(list(takewhile(lambda column: len({*column}) == 1, columns)))
    for at, (label, _) in enumerate(choices):
        free = (
            key
            for key in (*letters_of(label)[shared:], *ascii_lowercase)
            if key.isalpha() and key not in keys
        )
        keys.append(next(free, f"z{at}"))
    names: list[tuple[str, ...]] = [(card_id, set_of(card_id)) for card_id in card_ids] or [()] * len(choices)
    options = [
        Option(key, label, detail, titles=(label, *also))
        for key, (label, detail), also in zip(keys, choices, names, strict=True)
    ]
    return keys.index(play.one(text, options, name=NAME))


def _how_it_looks(face: Face) -> str:
    fame = f"{face.stage.fame} fame" if face.stage.fame else ""
    return "; ".join(filter(None, [_HOW_IT_LIES[face.stage.stage], face.production_in_words(), fame]))


def _ask_marks(play: Play, face: Face, marked: Face) -> None:
    stage, boxes = marked.stage, marked.stage.boxes()
    where = face.name if stage is face.stage else f"{face.name}, on its {stage.name} side"
    if stage.tally:
        text = f"{where}: what is its tally?"
        play.wear(marked, tally=play.number(text, 0, limits.MARKS, suggested=marked.wear.tally, name=NAME))
    in_order = len(stage.tracks) == 1 and stage.tracks[0].ordered
    if in_order or len({(box.fame, box.reward, box.track.name) for box in boxes}) == 1:
        text = f"{where}: how many of its {len(boxes)} boxes are marked?"
        count = play.number(text, 0, len(boxes), suggested=len(marked.marked), name=NAME)
        if count != len(marked.marked):
            play.wear(marked, boxes=tuple(n for n in range(1, count + 1) if n not in stage.premarked))
    elif boxes:
        options = [
            Option(
                str(box.number),
                f"box {box.number}",
                box.track.name or (f"{box.fame} fame" if box.fame else box.gain),
            )
            for box in boxes
            if box.number not in stage.premarked
        ]
        was = [str(number) for number in marked.wear.boxes]
        keys = play.many(
            f"{where}: which boxes are marked?", options, 0, len(boxes), suggested=was, name=NAME
        )
        play.wear(marked, boxes=tuple(sorted(map(int, keys))))
