"""The single repairs. Each overwrites a part of a card's record; its caller tells of the change."""

import re
from collections import Counter
from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import OWN, number_of, read_numbers, set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck.notation import read_sticker
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import differences
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, OWNED, UNDISCOVERED, UNWORN, Crossed, Place, Stuck, Wear
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import fold, listing, plural, shown, suggestion, whole_number

# A space parts stickers only before a number that does not begin a name such as `2 fame`.
BETWEEN_STICKERS = r"[,;]| (?=#?[0-9]+(?:[a-z]|x[0-9]+)?(?:[ ,;=]|$)(?!fame))"
_PLACES: dict[str, Place] = {
    **{place.replace("_", " "): place for place in differences.WHERE},
    "home": "kingdom",
    "undiscovered": "box",
}


def read_place(text: str) -> Place:
    if not (place := _PLACES.get(fold(re.sub("[_-]", " ", text)))):
        raise Malformed(f"There is no place {shown(text)}.{suggestion(text, differences.WHERE)}")
    return place


def places_for(game: Game, card_id: str) -> list[Place]:
    """The places in which the card can be now."""
    if game.card(card_id).parchment and not game.card(card_id).kept:
        return ["waiting", "destroyed", "box"]
    held: list[Place] = ["kingdom", "fleet", "stowed"] if game.on_voyage else ["kingdom"]
    return [*held, "destroyed", "purged", "box"]


def set_place(play: Play, card_id: str, place: Place) -> None:
    """A card that was never seen stays hidden unless it comes onto the table."""
    held = play.held(card_id)
    if place == held.place or (place == "box" and play.undiscovered(card_id)):
        return
    if place in UNDISCOVERED:
        _put_back(play, card_id, place)
        return
    if place in ABROAD and not play.on_voyage:
        raise Illegal("There is no fleet now.", offer("set sail", "sail"))
    if place not in (possible := places_for(play, card_id)):
        ways = listing((differences.WHERE[one] for one in possible), "or")
        raise Illegal(f"{play.face(card_id)} cannot be {differences.WHERE[place]}. It can be {ways}.")
    play.put(card_id, place=place, seen=held.seen or place in (*OWNED, "waiting"))


def _put_back(play: Play, card_id: str, place: Place) -> None:
    """The card keeps its stickers and marks, as the real one does. An added card has no box, and is gone."""
    if set_of(card_id) == OWN:
        del play.cards[card_id]
        return
    if any(one.phase not in ("base", "small") and _is_of(card_id, one) for one in play.played):
        place = "main_box"
    play.put(card_id, place=place, stage=1, seen=False)
    if place == "box" and play.playing and _is_of(card_id, play.playing):
        play.advance(next_card=min(play.progress.next_card, number_of(card_id)))


def _is_of(card_id: str, expansion: Expansion) -> bool:
    return card_id in expansion.deck if expansion.deck else set_of(card_id) == expansion.set


def set_stage(play: Play, card_id: str, stage: int) -> None:
    play.check_stage(card_id, stage)
    play.put(card_id, stage=stage)


def set_marks(play: Play, face: Face, count: int) -> None:
    """On a stage that keeps a tally, the marks are that tally, as they are when they are made."""
    whole_number(count, "the marks", 0, limits.MARKS)
    if face.stage.tally:
        play.wear(face, tally=count, boxes=face.wear.boxes if count else ())
    elif count != face.marks:
        if count and not differences.in_reading_order(face):
            play.say(
                f"The marks of {face} were put in its first boxes.",
                "warning",
                offer("name the boxes", "fix", card=face.id, boxes=""),
            )
        set_boxes(play, play.wear(face, tally=0), range(1, count + 1))


def set_boxes(play: Play, face: Face, boxes: Sequence[int]) -> None:
    if any(not 1 <= box <= face.stage.box_count for box in boxes):
        raise Malformed(
            f"Stage {face.stage.stage} of {face} has {plural(face.stage.box_count, 'box', 'boxes')}, "
            f"so box {max(boxes)} cannot be marked. Check the marks and the stage."
        )
    in_print = {*face.marked} - {*face.wear.boxes}
    play.wear(face, boxes=tuple(sorted({*boxes} - in_print)))


def set_stickers(play: Play, face: Face, stickers: Sequence[Stuck]) -> None:
    """Their order means nothing, so the same stickers in another order change nothing."""
    if len(stickers) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} stickers. Check them.")
    if Counter(stickers) != Counter(face.wear.stickers):
        play.wear(face, stickers=tuple(stickers))


def read_stuck(play: Play, text: str, there: Sequence[Stuck] = (), *, ask: bool = True) -> Stuck:
    """`8` or `coin`; `16=40` with its fame; `61x1` with a mark in its own boxes.

    Given bare, a sticker that is `there` already keeps what is written on it.
    """
    name, _, fame = fold(text).replace(":", "=").partition("=")
    marked = re.fullmatch(r"([0-9]+)x([0-9]+)", name)
    number = read_sticker(play.catalogue, marked[1] if marked else name)
    known = play.catalogue.stickers.get(number)
    if marked:
        most = known.boxes if known else 0
        return Stuck(number=number, marks=whole_number(marked[2], f"the marks on sticker {number}", 0, most))
    if fame and known and not (known.write_in or known.secret):
        raise Malformed(f"Sticker {number} gives {known.gives} and takes no fame of its own. Leave that out.")
    if fame:
        return Stuck(number=number, fame=whole_number(fame, "a sticker's fame", -limits.FAME))
    if len(same := {stuck for stuck in there if stuck.number == number}) == 1:
        return same.pop()
    if known and known.write_in and ask:
        question = f"What fame is written on sticker {number}?"
        return Stuck(number=number, fame=play.number(question, -limits.MARKS, limits.MARKS))
    if not known:
        play.say(f"Sticker {number} is unknown, and counts no fame. With fame: {number}=FAME.", "warning")
    return Stuck(number=number)


def set_written(play: Play, face: Face, numbers: Sequence[int]) -> None:
    """A lone 0 is a blank rosette."""
    if len(numbers) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} written numbers. Check them.")
    rosettes = markings.rosettes_of(play, face)
    if tuple(numbers) != rosettes.wear.written:
        play.wear(rosettes, written=() if [*numbers] == [0] else tuple(numbers))


def set_crossed(play: Play, face: Face, things: Sequence[str]) -> None:
    play.wear(face, crossed=Crossed())
    for thing in things:
        cross(play, play.face(face.id, face.stage.stage), thing)


def cross(play: Play, face: Face, thing: str = "") -> None:
    """Crosses out one more thing, without the line that the move would say."""
    from kl_tracker.rules.player import marking_moves  # it brings every step of the cards with it

    said = len(play.lines)
    marking_moves.cross_on(play, face, thing)
    del play.lines[said:]


def one_card(play: Play, name: str, *, to_hold: bool = False) -> str:
    """A card that is taken from the box `to_hold` is never guessed, as no discovery is."""
    found = card_names.any_cards(play, [name])
    if to_hold and all(map(play.undiscovered, found)):
        found = card_names.cards_to_discover(play, [name])
    if len(found) != 1:
        raise Malformed(f"{shown(name)} is not one card. Name a single card.")
    return found[0]


def real_card(play: Play, recorded: str, name: str) -> str:
    """The card that another was mistaken for. A bare number is of that card's set."""
    written = read_numbers(name, play.sets) or []
    if len(written) == 1 and not written[0].set and set_of(recorded) != OWN:
        name = f"{set_of(recorded)}:{name.strip().lstrip('#')}"
    if (real := one_card(play, name)) == recorded:
        raise Malformed("That is the same card. Give the number of the other one.")
    return real


def swap(play: Play, recorded: str, real: str) -> None:
    """The two change places. If the real card was untouched, it also takes over the stage and the wear."""
    was, other = play.held(recorded), play.held(real)
    if was.place == other.place:
        raise Illegal(
            f"{play.face(recorded)} and {play.face(real)} are both {differences.WHERE[was.place]}, "
            "so neither stands for the other. Put each of them right by itself."
        )
    set_place(play, real, was.place)
    if was.place in (*OWNED, "purged") and other.place not in OWNED and other.stage == 1 and not other.wear:
        play.put(real, seen=was.seen or other.seen)
        _hand_over(play, recorded, real)
    set_place(play, recorded, other.place)
    if recorded in play.cards and not play.owns(recorded) and not other.seen:
        play.put(recorded, seen=False)


def _hand_over(play: Play, recorded: str, real: str) -> None:
    """Corrections and crossings-out belong to what one card prints, so they are not handed over."""
    was, card = play.held(recorded), play.card(real)
    fits = was.stage in card.stage_numbers
    play.put(real, stage=was.stage if fits else 1, note=was.note)
    for number, wear in was.wear.items():
        taken = UNWORN
        if number in card.stage_numbers:
            stage = card.stage(number)
            taken = Wear(
                stickers=wear.stickers,
                boxes=tuple(box for box in wear.boxes if box <= stage.box_count),
                tally=wear.tally if stage.tally else 0,
                written=wear.written,
                name=wear.name,
            )
            play.wear(play.face(real, number), **dict(taken))
        fits = fits and taken == wear
    play.put(recorded, stage=1, wear={}, note="")
    if not fits:
        play.say(
            f"Not all that was recorded of the other card fits {play.face(real)}.",
            "warning",
            offer("go through it", "fix", card=real),
        )


def tell_of_the_top(play: Play, before: Game) -> None:
    if (top := play.top_of_box()) and top != before.top_of_box():
        play.say(f"The top of the box is now {Sight(play).number(top[0])}.", "read")
