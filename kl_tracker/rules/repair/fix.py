"""Making the record of one card say what is on the table."""

import re
from dataclasses import replace
from typing import TypeVar

from kl_tracker import limits
from kl_tracker.cards.ids import OWN, Written, in_order, number_of, set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck import identifying, notation
from kl_tracker.rules.deck.notation import Typed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import differences, mending
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, UNDISCOVERED
from kl_tracker.text import clean, fold, number_ranges, shown, whole_number, whole_numbers

T = TypeVar("T")
# A number with a stage or letters after it, or anything with marks, stickers or written fame.
_IS_TYPED = re.compile(r"[0-9](?:[:/][0-9]| ?[a-z])|[+=@*]|x[0-9]")
_NONE = ("", "none", "nothing")


def fix(
    play: Play,
    card: str,
    place: str | None = None,
    stage: int | None = None,
    on: int | None = None,
    marks: int | None = None,
    boxes: str | None = None,
    tally: int | None = None,
    stickers: str | None = None,
    written: str | None = None,
    named: str | None = None,
    crossed: str | None = None,
    really: str | None = None,
    title: str | None = None,
    fame: int | None = None,
    size: int | None = None,
    tags: str | None = None,
    rule: str | None = None,
    produces: str | None = None,
    permanent: bool | None = None,
    negative: bool | None = None,
) -> None:
    """What is None stays as it is. With nothing but the card, it is opened for editing.

    `marks` to `crossed` replace those of stage `on`, by default the one that the card ends on. From `title`
    on, they are the facts of an added card or a pile.
    """
    before = Game(play.catalogue, play.kingdom, play)
    to = None if place is None else mending.read_place(place)
    card_id, typed = _card_and_typed(play, card, to_hold=to in OWNED)
    if typed:
        stage = _either(typed.cards[0].stage, stage, "stage")
        numbers = ",".join(stuck.number for stuck in typed.worn.stickers)
        stickers = _either(numbers or None, stickers, "stickers")
        written = _either(";".join(map(str, typed.worn.written)) or None, written, "written fame")
        if "marks" in typed.said:
            marks = _either(
                None if typed.worn.boxes or typed.worn.tally else typed.worn.marks, marks, "marks"
            )
            boxes = _either(",".join(map(str, typed.worn.boxes)) or None, boxes, "boxes")
            tally = _either(typed.worn.tally or None, tally, "tally")
    worn = any(part is not None for part in (marks, boxes, tally, stickers, written, named, crossed))
    told = any(fact is not None for fact in (title, fame, size, tags, rule, produces, permanent, negative))
    if really is not None:
        recorded, card_id = card_id, mending.real_card(play, card_id, really)
        mending.swap(play, recorded, card_id)
    if to:
        mending.set_place(play, card_id, to)
    if not (worn or told) and (place, stage, really) == (None, None, None):
        from kl_tracker.rules.repair import card_editor

        card_editor.edit(play, card_id, on and _stage_to_change(play, card_id, on).stage.stage)
    if to in UNDISCOVERED and stage not in (None, 1):
        raise Malformed("A card in the box lies on stage 1. Leave the stage out.")
    if stage is not None and not (stage == 1 and play.undiscovered(card_id)):
        mending.set_stage(play, card_id, _stage_to_change(play, card_id, stage, turning=True).stage.stage)
    if worn or told:
        face = _stage_to_change(play, card_id, on)
        _set_marks(play, notation.marks_of(play, face) if typed else face, marks, boxes, tally)
        _set_ink(play, play.face(card_id, on), stickers, written, named, crossed)
    if told:
        if set_of(card_id) != OWN:
            raise Illegal(
                f"{face} is a printed card, and only an added one has facts to edit.",
                offer("give the fame written on it", "fix", card=card_id, written=""),
                offer("correct what it prints", "correct", card=card_id, fame=""),
            )
        face = play.face(card_id, on)
        own_cards.edit(play, face, title, fame, size, tags, rule, produces, permanent, negative)
    _tell(play, before)


def _card_and_typed(play: Play, text: str, *, to_hold: bool) -> tuple[str, Typed | None]:
    """The card; and if it is typed as in `2:3+coin` or `59k`, that, with the stage that its letters mean."""
    try:
        return mending.one_card(play, text, to_hold=to_hold), None
    except Malformed:
        items = notation.split(text, play.sets)
        if play.refused_an_answer or len(items) != 1 or not _IS_TYPED.search(items[0]):
            raise
    typed = notation.read(play, items[0])
    if len(typed.cards) > 1:
        raise Malformed(f"{shown(text)} is not one card. Name a single card.")
    if typed.letters:
        held = [card_id for card_id in play.cards if play.owns(card_id)]
        ((card_id, stage),) = identifying.identify(play, typed, play.progress.set, held)
        return card_id, replace(typed, cards=(Written(None, number_of(card_id), stage.stage),))
    if not typed.cards:
        raise Malformed(f"{shown(text)} names no card. Put its number first, as in 2:3+coin.")
    one = typed.cards[0]
    return mending.one_card(play, f"{one.set or ''} {one.number}".strip(), to_hold=to_hold), typed


def _either(typed: T | None, given: T | None, what: str) -> T | None:
    if None not in (typed, given) and typed != given:
        raise Malformed(f"The card is typed with its {what}, and that is given again. Keep one.")
    return given if typed is None else typed


def _stage_to_change(play: Play, card_id: str, stage: int | None, *, turning: bool = False) -> Face:
    """A mistyped number must not bring a hidden card onto the table, so the place is never implied."""
    if not play.exists(card_id):
        raise Malformed("A card that is removed has nothing on it. Give the place alone.")
    face = play.face(card_id)
    if not face.held.seen and (turning or not play.undiscovered(card_id)) and face.held.place != "purged":
        raise Illegal(
            f"{face} is {differences.WHERE[face.held.place]}, unseen.",
            offer("say that you hold it", AGAIN, place=play.active_place),
        )
    if stage is not None:
        play.check_stage(card_id, stage)
    return play.face(card_id, stage)


def _set_marks(play: Play, face: Face, marks: int | None, boxes: str | None, tally: int | None) -> None:
    if marks is not None and (boxes, tally) != (None, None):
        raise Malformed("Give the marks as a count, or as boxes and a tally; not both.")
    if marks is not None:
        mending.set_marks(play, face, marks)
    if boxes is not None:
        mending.set_boxes(play, face, number_ranges(_parts(boxes, "[,; ]"), "a box", limits.BOXES))
    if tally is not None:
        play.wear(face, tally=whole_number(tally, "the tally", 0, limits.MARKS))


def _set_ink(
    play: Play, face: Face, stickers: str | None, written: str | None, named: str | None, crossed: str | None
) -> None:
    if stickers is not None:
        stuck = [
            mending.read_stuck(play, text, face.wear.stickers, ask=written is None)
            for text in _parts(stickers, mending.BETWEEN_STICKERS)
        ]
        mending.set_stickers(play, face, stuck)
    if written is not None:
        numbers = [] if fold(written) in _NONE else whole_numbers(written, "written fame", -limits.FAME)
        mending.set_written(play, face, numbers)
    if named is not None:
        play.wear(face, name="" if fold(named) in _NONE else clean(named, "name", limits.NAME_LENGTH))
    if crossed is not None:
        mending.set_crossed(play, face, _parts(crossed, "[,;]"))


def _parts(text: str, between: str) -> list[str]:
    return [
        part for part in map(str.strip, re.split(between, clean(text, "list"))) if fold(part) not in _NONE
    ]


def _tell(play: Play, before: Game) -> None:
    changed = in_order(c for c in {*before.cards, *play.cards} if before.cards.get(c) != play.cards.get(c))
    for card_id in changed:
        if not play.exists(card_id):
            play.say(f"Removed {before.face(card_id).name}, an added card.")
        else:
            what = "; ".join(differences.between(before, play, card_id))
            play.say(f"Fixed {token(card_id, play.held(card_id).stage)}{f': {what}' if what else ''}.")
    mending.tell_of_the_top(play, before)
    gained = [play.held(c).place for c in changed if play.owns(c) and before.undiscovered(c)]
    for pile in play.faces(*gained):
        if pile.card.pile and pile.id not in changed and sum(map(before.owns, changed)) < len(gained):
            play.say(
                f"If {pile} stood for that card too, its fame now counts twice.",
                "warning",
                offer("correct the pile", "fix", card=pile.id),
            )
