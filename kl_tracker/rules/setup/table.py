"""Laying out a table: the cards of a player who has not tracked the game so far."""

import re
from dataclasses import dataclass, field

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import BASE_GAME, DISTANT_LANDS, number_of, read_numbers, set_of
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.player import marking_moves
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import ABROAD, Place, Stuck
from kl_tracker.text import fold, plural, shown, whole_number

# The card, then any number of marks (x7), stickers (+8) and written fame (=18).
_TYPED = re.compile(r"(.*?[0-9])((?:[x+=]-?[0-9]+[a-w]?)*)")


@dataclass
class Worn:
    """What a table says is on one stage."""

    marks: int = 0
    boxes: list[int] = field(default_factory=list)
    tally: int = 0
    stickers: list[Stuck] = field(default_factory=list)
    written: list[int] = field(default_factory=list)
    name: str = ""


def lay(play: Play, card_id: str, place: Place, stage: int | None = None) -> Face:
    if not play.exists(card_id):
        raise Malformed(f"There is no card {card_id}. Check the number and the set.")
    if stage is not None:
        play.check_stage(card_id, stage)
    return play.put(card_id, place=place, seen=True, stage=stage or play.held(card_id).stage)


def put_on(play: Play, card_id: str, stage: int, worn: Worn) -> None:
    """The table is taken as it is, except for marks that the card has no room for."""
    play.check_stage(card_id, stage)
    face = play.face(card_id, stage)
    count, tally = face.stage.box_count, worn.tally
    boxes = worn.boxes or list(range(1, worn.marks + 1))
    if worn.boxes and worn.marks not in (0, len(worn.boxes)):
        raise Malformed(f"Card {card_id} has both marks and boxes, and they differ. Give one of them.")
    if face.stage.tally and not worn.boxes and worn.marks > count:
        boxes, tally = [], tally + worn.marks
    if len(set(boxes)) < len(boxes):
        raise Malformed(f"Card {card_id} has a box listed twice. List it once.")
    if any(not 1 <= box <= count for box in boxes):
        raise Malformed(
            f"Stage {stage} of card {card_id} has {plural(count, 'box', 'boxes')}, so it cannot have box "
            f"{max(boxes)} marked. Check the marks and the stage."
        )
    if len(worn.stickers) > limits.STICKERS or len(worn.written) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} stickers or written numbers. Check them.")
    given = {"boxes": tuple(sorted(boxes)), "tally": whole_number(tally, "the marks", 0, limits.MARKS)}
    face = play.wear(
        face,
        **{k: v for k, v in (given | {"stickers": tuple(worn.stickers), "name": worn.name}).items() if v},
    )
    if worn.written:
        play.wear(markings.rosettes_of(play, face), written=tuple(worn.written))


def lay_typed(play: Play, text: str, place: Place, bare_set: str = DISTANT_LANDS) -> list[str]:
    """Cards typed in one line, such as `66 83:3 21x7 fk:74:2+8`."""
    laid: list[str] = []
    # `dl 12` becomes `dl:12`, and `8 - 13` becomes `8-13`, so that spaces part cards alone.
    words = re.sub(r"\b([a-z]{2,12}) (?=#?[0-9])", r"\1:", re.sub(" ?- ?", "-", fold(text)))
    for word in re.split("[ ,;]+", words) if words not in ("", "none") else []:
        match = _TYPED.fullmatch(word)
        written = read_numbers(match[1], play.sets) if match else None
        if word and not (match and written):
            raise Malformed(f"{shown(word)} is not a card. Give a number, as in 83, 83:3 or fk:74:2.")
        for one in written or []:
            if (card_id := one.id(bare_set)) in laid:
                raise Malformed(f"Card {card_id} is given twice. Give it once.")
            face = lay(play, card_id, place, one.stage)
            put_on(play, card_id, face.stage.stage, _typed_wear(play.catalogue, match[2] if match else ""))
            laid.append(card_id)
    return laid


def _typed_wear(catalogue: Catalogue, text: str) -> Worn:
    worn = Worn()
    for sign, value in re.findall(r"([x+=])(-?[0-9]+[a-w]?)", text):
        if sign == "x":
            worn.marks = whole_number(value, "the marks", 0, limits.MARKS)
        elif sign == "+":
            worn.stickers.append(Stuck(number=marking_moves.read_sticker(catalogue, value)))
        else:
            worn.written.append(whole_number(value, "the written fame", -limits.FAME))
    return worn


def settle(play: Play, next_card: str | None = None) -> None:
    """Works out from the cards where the campaign stands."""
    if next_card:
        if not play.exists(next_card) or set_of(next_card) not in (BASE_GAME, DISTANT_LANDS):
            raise Malformed(f"There is no card {next_card} to be the top of the box. Check the number.")
        if set_of(next_card) == BASE_GAME:
            play.advance(set=BASE_GAME, phase="base")
        places.destroy_unseen(
            play, (f"{set_of(next_card)}:{number}" for number in range(number_of(next_card)))
        )
    playing = play.progress.set
    last = play.catalogue.sets[playing].last_in_order or 0
    reached = [number_of(c) + 1 for c in play.cards if set_of(c) == playing and number_of(c) <= last]
    play.advance(next_card=number_of(next_card) if next_card else max(reached, default=0))
    if play.faces(*ABROAD):
        ashore = play.faces("stowed") or play.progress.next_card > play.card_calling("landfall").number
        play.advance(set=DISTANT_LANDS, phase="ashore" if ashore else "at_sea")
