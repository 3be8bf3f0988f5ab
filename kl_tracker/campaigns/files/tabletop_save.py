"""A save of the Imrihil/KingdomLegacy virtual tabletop. docs/files.md says what it cannot tell us."""

import re
from dataclasses import dataclass

from kl_tracker import limits
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import BASE_GAME, DISTANT_LANDS, Written, ranges
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Malformed, Refused
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.distant_lands import voyage
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import Stuck
from kl_tracker.text import clean, fold, plural, whole_number

_OURS = {1: BASE_GAME, 6: DISTANT_LANDS}
_OTHERS = {
    0: "Unknown",
    2: "Ridding the Woods",
    3: "Merchants",
    4: "Foundations",
    5: "Adventures",
    7: "Ambitions",
}
_STAGES = {1: 1, 2: 2, -2: 3, -1: 4}
_IN_BOX, _DESTROYED, _PURGED, _CROSS, _WRITE_IN = 0, 7, 10, 0, 16


@dataclass(frozen=True)
class _Row:
    set: int
    number: int
    stage: int
    state: int
    stickers: list[int]


def looks_like_one(text: str) -> bool:
    # A name, then a line of points, a box and a count, parted by tabs.
    return bool(re.match(r"\s*[^\n]*\n+-?[0-9]+\t[A-Za-z]+\t[0-9]+\s*\n", text[:2000]))


def read(name: str, text: str, catalogue: Catalogue, printing: Printing) -> Layout:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) < 2 or len(head := lines[1][1].split()) != 3:
        raise Malformed(
            f"{name} is not a save of the virtual tabletop: line 2 must hold three fields. Check the file."
        )
    layout = Layout(catalogue, printing, base=fold(head[1]) == "feudalkingdom")
    layout.name = clean(lines[0][1][: limits.NAME_LENGTH], "name")
    seen: set[tuple[int, int]] = set()
    doubts: dict[str, list[str]] = {}
    for number, line in lines[2:]:
        try:
            row = _row(line)
            if (row.set, row.number) in seen or len(seen) >= 2 * limits.CARDS_AT_ONCE:
                raise Malformed("this card is listed twice, or the save has too many. Check the file.")
            seen.add((row.set, row.number))
            _lay(layout, row, doubts)
        except Refused as error:
            raise Malformed(f"{name}, line {number}: {error}") from error
    _infer_the_voyage(layout)
    for doubt, card_ids in doubts.items():
        layout.remark(doubt.format(ranges(card_ids, "")))
    if head[0] != "0" or layout.play.faces("purged"):
        layout.remark(
            f"Not carried over: the save's points ({clean(head[0][:12], 'points')}) and purged fame. "
            "Add them with kl path --purge FAME."
        )
    return layout


def _row(line: str) -> _Row:
    fields = line.split()
    if len(fields) < 4:
        raise Malformed("a card's line holds its set, number, orientation and state. Check the file.")
    card_set = whole_number(fields[0], "the set", 0, max(_OTHERS))
    orientation = whole_number(fields[2], "the orientation", -2, 2)
    if orientation not in _STAGES:
        raise Malformed("the orientation must be 1, 2, -2 or -1. Check the file.")
    stickers = [whole_number(field.partition(";")[0], "a sticker's type", 0, 999) for field in fields[4:]]
    number, state = (
        whole_number(fields[1], "the card", 0, limits.CARD_NUMBER),
        whole_number(fields[3], "the state", 0, _PURGED),
    )
    return _Row(card_set, number, _STAGES[orientation], state, stickers)


def _lay(layout: Layout, row: _Row, doubts: dict[str, list[str]]) -> None:
    play, gone = layout.play, row.state in (_DESTROYED, _PURGED)
    if row.state == _IN_BOX or (gone and row.set not in _OURS):
        return

    def doubt(text: str) -> None:
        doubts.setdefault(text, []).append(card_id)

    if row.set in _OURS:
        card_id = layout.claim(Written(_OURS[row.set], row.number))
        if gone or play.card(card_id).parchment:
            play.put(
                card_id, place="purged" if row.state == _PURGED else "destroyed", seen=row.state != _DESTROYED
            )
            return
        stage = row.stage if row.stage in play.card(card_id).stage_numbers else {2: 1, 3: 4}.get(row.stage, 1)
        if stage != row.stage:
            doubt("These lay on a stage that they lack, and were turned upright: {}.")
        table.lay(play, card_id, "kingdom", stage if stage in play.card(card_id).stage_numbers else 1)
    else:
        card_id = own_cards.new_card(
            play, "kingdom", f"{_OTHERS[row.set]} {row.number}", permanent=row.state == 8
        ).id
        doubt(
            "Cards of other expansions came without their facts: {}. Give them fame and tags with kl correct."
        )
    stuck = [Stuck(number=str(number)) for number in row.stickers if number != _CROSS]
    table.put_on(play, card_id, play.held(card_id).stage, table.Worn(stickers=stuck))
    if _CROSS in row.stickers:
        doubt("Not carried over: the crosses on {}. Record them with kl mark or kl cross.")
    if _WRITE_IN in row.stickers:
        doubt(
            "Not carried over: the fame written on sticker 16 of {}. "
            "Use kl unsticker, then kl sticker --fame."
        )
    if stuck and len(play.card(card_id).stages) > 1:
        doubt("The save does not say which stage a sticker is on, so the current one was taken for {}.")


def _infer_the_voyage(layout: Layout) -> None:
    play = layout.play
    departure, end = play.card_calling("set_sail"), play.card_calling("turn_homeward")
    if not play.undiscovered(end.id):
        play.advance(phase="between", played=(DISTANT_LANDS,))
        return
    if not play.undiscovered(departure.id):
        abroad = [
            face
            for face in play.faces("kingdom")
            if voyage.always_sails(face)
            or (face.card.set == DISTANT_LANDS and face.card.number > departure.number)
        ]
        for face in abroad:
            play.put(face.id, place="fleet")
        layout.remark(
            "The save does not say who sailed. The fleet was inferred: "
            f"{plural(len(abroad), 'card')}, being the seafaring "
            f"and cargo cards and those after Distant Lands' card {departure.number}. "
            "Add your crew with kl move CARD --to fleet."
        )
    table.settle(play)
