"""Works out from what a player types which card they are holding, and which stage is face up.

The card may be undiscovered in the record, so a title is shown only if the player has begun to type it.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from string import ascii_lowercase
from typing import NamedTuple

from kl_tracker.cards.ids import HOME_SET, CardNumber, number_of, set_of, sort_ids
from kl_tracker.cards.query_words import letters_of
from kl_tracker.cards.schema import Stage
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.deck.notation import TypedCard, parse_item, without_markings
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, quoted

_MIN_LETTERS = 3  # for a title that is typed without a number
_ORIENTATIONS = {
    1: "the front, number on top",
    2: "the front, number at the bottom",
    3: "the back, the number behind its bottom edge",
    4: "the back, the number behind its top edge",
}


class CardStage(NamedTuple):
    """Identifies a card and the stage that is face up."""

    id: str
    stage: Stage


def set_name(game: Game, card_id: str) -> str:
    """Returns the name of a card's set."""
    card_set = game.catalogue.sets.get(set_of(card_id))
    return card_set.name if card_set else "Your own"


def identify(
    play: Play,
    typed: TypedCard,
    default_set: str,
    prefer: Collection[str] = (),
    already_listed: Collection[str] = (),
    *,
    alone: bool = False,
    likely: Callable[[Face], bool] = lambda face: True,
) -> list[CardStage]:
    """Returns the card that is typed, or the cards of a range.

    A number without letters refers to `default_set`, unless a card in `prefer` has that number. If it is
    typed `alone` on its line, the title's first letters are asked for.

    A title without a number skips the cards `already_listed`. Among several matches, `likely` ones win.
    """
    if len(typed.cards) > 1:
        in_range = [_card_by_number(play, one, default_set, prefer) for one in typed.cards]
        return [_with_stage(play, c, None) for c in in_range if not play.card(c).parchment]
    if alone and typed.cards and not typed.letters and _needs_letters(play, typed.cards[0]):
        typed = _add_letters_or_stage(typed, play.ask(replace(_letters_question(typed), if_skipped="")))
    if letters_of(typed.letters):
        matches = _matching_stages(play, typed, default_set, prefer, already_listed)
        likely_matches = [match for match in matches if likely(play.face(match.id, match.stage.stage))]
        return [_pick_match(play, typed, likely_matches or matches)]
    if not typed.cards:
        raise Malformed(f"{quoted(typed.ref.text)} is not a card. Give its number and letters, as in 59k.")
    card_id = _card_by_number(play, typed.cards[0], default_set, prefer)
    if play.card(card_id).parchment:
        raise Malformed(f"Card {card_id} is a parchment, which nobody holds. Check the number and the set.")
    return [_with_stage(play, card_id, typed.cards[0].stage)]


def with_stage_asked(play: Play, typed: TypedCard) -> TypedCard:
    """Completes an untracked card that a move or a pick names by its number alone.

    In a deck's list such a number means the front. Here it only says which card, so a script is asked too.
    """
    if not typed.cards or typed.ref.names_a_stage:
        return typed
    number = typed.cards[0]
    if number.set and not _needs_letters(play, number):
        card_id = number.id(number.set)
        if not play.exists(card_id) or play.card(card_id).parchment:
            return typed  # `identify` refuses it
        # With the title of its only stage it no longer counts as typed in full, so its marks are asked for.
        return replace(typed, ref=typed.ref._replace(letters=play.card(card_id).stage(1).name))
    question = _letters_question(typed)
    answer = play.ask(replace(question, notes=(*question.notes, "Add any sticker, as in k+coin.")))
    letters = without_markings(fold(answer))
    if markings := fold(answer).removeprefix(letters):
        typed = parse_item(play, typed.ref.text + markings)
    return _add_letters_or_stage(typed, letters.strip() or "1")


def _letters_question(typed: TypedCard) -> Question:
    text = f"Card {typed.cards[0].number}: how does its title begin?"
    notes = ("Enter alone takes its front, with the number on top.",)
    return Question("text", text, notes=notes, name="letters")


def _add_letters_or_stage(typed: TypedCard, answer: str) -> TypedCard:
    """Adds the answer about the title's letters to a typed card. It may be a stage, or repeat the number."""
    number = typed.cards[0]
    if answer in ("1", "2", "3", "4"):
        return replace(typed, ref=typed.ref._replace(numbers=(number._replace(stage=int(answer)),)))
    letters = answer.removeprefix(str(number.number))
    if any(map(str.isdigit, letters)):
        raise Malformed(f"Card {number.number} needs its title's first letters. Type those first.")
    return replace(typed, ref=typed.ref._replace(letters=letters))


def _needs_letters(game: Game, number: CardNumber) -> bool:
    """Tells whether a number alone leaves the card's set or its stage open."""
    if number.stage:
        return False
    if not number.set:
        return True
    return game.exists(number.id(number.set)) and len(game.card(number.id(number.set)).stages) > 1


def _card_by_number(play: Play, number: CardNumber, default_set: str, prefer: Collection[str]) -> str:
    """Returns the id for a number without letters, and asks for its set if the preferred cards differ."""
    preferred = [c for c in prefer if number_of(c) == number.number and not number.set]
    card_id = number.id(default_set)
    if preferred and card_id not in preferred:
        card_id = _ask_set(play, f"Which set is card {number.number} of?", preferred)
    if not play.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number, and add its title's first letters.")
    return card_id


def _with_stage(game: Game, card_id: str, stage: int | None) -> CardStage:
    """Returns the card with the given stage, or by default with its recorded one."""
    stage = game.state_of(card_id).stage if stage is None else stage
    game.check_stage(card_id, stage)
    return CardStage(card_id, game.card(card_id).stage(stage))


def sets_in_use(game: Game) -> set[str]:
    """Returns the sets whose boxes the record shows to have been opened."""
    begun = [game.progress.set] if game.progress.round or game.progress.next_card or game.on_voyage else []
    return {HOME_SET, *begun, *map(set_of, game.cards), *(one.set for one in game.played)}


def _opened_sets(game: Game, default_set: str) -> set[str]:
    """Returns the sets in which to look up a number. That is all sets until the player has named theirs."""
    if game.progress.opened is None:
        return set(game.sets)
    custom_sets = (set_id for set_id in game.sets if not game.catalogue.is_bundled(set_id))
    return {default_set, *game.progress.opened, *sets_in_use(game), *custom_sets}


def _matching_stages(
    game: Game, typed: TypedCard, default_set: str, prefer: Collection[str], already_listed: Collection[str]
) -> list[CardStage]:
    """Returns the stages whose title begins with the typed letters, and refuses if there are none."""
    number = typed.cards[0] if typed.cards else None
    opened = _opened_sets(game, default_set)
    if number:
        sets = [number.set] if number.set else sorted(opened, key=lambda name: (name != default_set, name))
        card_ids = list(filter(game.exists, map(number.id, sets)))
    elif len(letters_of(typed.letters)) < _MIN_LETTERS:
        raise Ambiguous(
            f"{quoted(typed.ref.text)} is too short for a title. Put the number first, as in 59k."
        )
    else:
        unlisted = {*game.catalogue.cards, *game.cards} - {*already_listed}
        card_ids = sort_ids(card_id for card_id in unlisted if set_of(card_id) in opened)
    found = card_refs.resolve(game, typed.ref, (c for c in card_ids if not game.card(c).parchment))
    matches = [CardStage(card.id, game.card(card.id).stage(stage)) for card in found for stage in card.stages]
    if not matches:
        advice = "Look at the card again."
        if len(opened) < len(game.sets) and not (number and number.set):
            advice = "Look again. If it is from a box that you have not named, put that box's name first."
        which = f"No card {number.number} has" if number else "No card that is left has"
        raise Malformed(f"{which} a title that begins {quoted(typed.letters)}. {advice}")
    return [match for match in matches if match.id in prefer] or matches


def _pick_match(play: Play, typed: TypedCard, matches: list[CardStage]) -> CardStage:
    """Narrows several matches to one: by exact title, then by asking for the set or number, then the side."""
    exact = [match for match in matches if letters_of(match.stage.name) == letters_of(typed.letters)]
    matches = exact or matches
    card_ids = list(dict.fromkeys(match.id for match in matches))
    if len(card_ids) > 1 and not typed.cards and len({match.stage.name for match in matches}) > 1:
        raise Ambiguous(
            f"Several titles begin {quoted(typed.letters)}. Type more of it, or the number first."
        )
    if typed.cards:
        card_id = _ask_set(play, f"Which set is {quoted(typed.ref.text)} of?", card_ids)
    else:
        card_id = _ask_card_number(play, f"Which {quoted(typed.ref.text)} is it? Give its number.", card_ids)
    stages = [match.stage for match in matches if match.id == card_id]
    sides = [(stage.name, _describe_side(play.face(card_id, stage.stage))) for stage in stages]
    index = _ask_side(play, f"Which side of {quoted(typed.ref.text)} is up?", sides)
    return CardStage(card_id, stages[index])


def _ask_card_number(play: Play, text: str, card_ids: Sequence[str]) -> str:
    """Asks which of several cards is meant, by number."""
    numbers = [str(number_of(card_id)) for card_id in card_ids]
    options = {
        card_id: Option(
            number if numbers.count(number) == 1 else f"{number}{set_of(card_id)}",
            f"{set_name(play, card_id)} {number}",
            titles=(card_id, number),
        )
        for card_id, number in zip(card_ids, numbers, strict=True)
    }
    key = play.ask_one(text, options.values(), name="card")
    return next(card_id for card_id, option in options.items() if option.key == key)


def _ask_set(play: Play, text: str, card_ids: Sequence[str]) -> str:
    """Asks which of several cards is meant, by set."""
    letters = _set_letters(play)
    by_key = {letters.get(set_of(card_id), set_of(card_id)): card_id for card_id in card_ids}
    options = [
        Option(key, set_name(play, c), titles=(set_name(play, c), c, set_of(c))) for key, c in by_key.items()
    ]
    return by_key[play.ask_one(text, options, name="set")]


def _set_letters(game: Game) -> dict[str, str]:
    """Gives each set a letter of its name, which is the same in every menu."""
    letters: dict[str, str] = {}
    sets = sorted(game.catalogue.sets.values(), key=lambda s: (s.own, s.id != HOME_SET, s.name))
    for length in (1, None):  # the initials are handed out first
        for card_set in sets:
            candidates = letters_of(card_set.name)[:length]
            free = (letter for letter in candidates if letter.isalpha() and letter not in letters.values())
            if card_set.id not in letters and (letter := next(free, None)):
                letters[card_set.id] = letter
    return letters


def _ask_side(play: Play, text: str, choices: Sequence[tuple[str, str]]) -> int:
    """Asks which side is face up, and returns its index.

    Each option's key is the first letter that distinguishes its label. Digits are avoided, so that a card
    number typed too early does not pick a side.
    """
    keys: list[str] = []
    columns = zip(*(letters_of(label) for label, _ in choices), strict=False)
    common_start = list(takewhile(lambda column: len({*column}) == 1, columns))
    for index, (label, _) in enumerate(choices):
        candidates = letters_of(label)[len(common_start) :] + ascii_lowercase
        keys.append(next((key for key in candidates if key.isalpha() and key not in keys), f"z{index}"))
    options = [
        Option(key, label, detail, titles=(label,))
        for key, (label, detail) in zip(keys, choices, strict=True)
    ]
    return keys.index(play.ask_one(text, options, name="side"))


def _describe_side(face: Face) -> str:
    """Describes how to recognise a stage: which way the card lies, its production and its fame."""
    fame = f"{face.stage.fame} fame" if face.stage.fame else ""
    return "; ".join(filter(None, [_ORIENTATIONS[face.stage.stage], face.production_in_words(), fame]))
