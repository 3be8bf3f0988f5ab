"""A save of the Imrihil/KingdomLegacy virtual tabletop. docs/files.md says what it cannot tell us."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kl_tracker import limits
from kl_tracker.campaigns.files import foreign
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.campaigns.results import said
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.documents import parse, read_text
from kl_tracker.cards.ids import Written, number_of, set_of
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Malformed, Refused
from kl_tracker.offers import offer
from kl_tracker.paths import bundled
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Place, Stuck
from kl_tracker.text import clean, fold, shown, whole_number

_STAGES = {1: 1, 2: 2, -2: 3, -1: 4}
_IN_BOX, _DESTROYED, _PERMANENT, _PURGED = 0, 7, 8, 10
_PLACES: dict[int, Place] = {_IN_BOX: "box", _DESTROYED: "destroyed", _PURGED: "purged"}
_CROSS = 0
_NO_SET = "none"
_HALF_A_CARD = 260  # pixels
_STICKER = re.compile(r"([0-9]{1,3})(?:;(-?[0-9]{1,5});(-?[0-9]{1,5})|;.*)?")  # type;x;y
_POINTS = re.compile(r"-?[0-9]{1,7}(\s+\w+){0,2}")
# A name; the points, with a box and a count if any; then a set's line, or a card's.
_LOOK = re.compile(r"\s*[^\n]*\n+-?[0-9]+(\t\w+){0,2}\s*\n(\w+\s*\n)?[0-9]+(\t-?[0-9]+){2}")


@dataclass(frozen=True)
class _Row:
    set: str
    number: int
    stage: int
    state: int
    stickers: list[tuple[int, int | None]]  # each one's type, and the stage in whose quarter it lies


def looks_like_one(text: str) -> bool:
    return bool(_LOOK.match(text[:2000]))


def read(name: str, text: str, catalogue: Catalogue, printing: Printing) -> Layout:
    return read_into(name, text, Layout(catalogue, printing))


def read_into(name: str, text: str, layout: Layout) -> Layout:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if lines and lines[0][0] == 2 and _POINTS.fullmatch(lines[0][1]):
        lines.insert(0, (1, ""))  # a kingdom without a name
    if len(lines) < 2 or not _POINTS.fullmatch(lines[1][1]):
        raise Malformed(
            f"{name} is not a save of the virtual tabletop: line 2 must hold the points. Check the file."
        )
    foreign.start_at_the_base_game(layout)
    layout.name = clean(lines[0][1][: limits.NAME_LENGTH], "name")
    doubts = foreign.Doubts()
    seen: set[tuple[str, int]] = set()
    # In the older layout a line with a set alone stands before that set's cards.
    under: list[str] = []
    in_box: list[str] = []
    for number, line in lines[2:]:
        try:
            if len(fields := line.split()) == 1 and (under or number == lines[2][0]):
                _set_id(layout, line)
                under = [line]
                continue
            row = _row(layout, [*under, *fields])
            if (row.set, row.number) in seen or len(seen) >= limits.CARDS_AT_ONCE:
                raise Malformed("this card is listed twice, or the save has too many. Check the file.")
            seen.add((row.set, row.number))
            _lay(layout, row, doubts)
            if row.state == _IN_BOX:
                in_box.append(f"{row.set}:{row.number}")
        except Refused as error:
            raise Malformed(f"{name}, line {number}: {error}") from error
    _count_the_purged(layout)
    _find_the_place(layout)
    _find_the_top(layout, in_box)
    doubts.tell(layout)
    _compare_points(layout, int(lines[1][1].split()[0]))
    return layout


@cache
def _set_ids() -> dict[str, str]:
    path = bundled("data") / "tabletop.yaml"
    return {"0": _NO_SET, **parse(path.name, read_text(path)).data}


def _set_id(layout: Layout, text: str) -> str:
    """A set by the tabletop's number for it, or by its name without spaces."""
    named = {fold(one.name).replace(" ", ""): one.id for one in layout.catalogue.sets.values()}
    if not (set_id := {**named, "none": _NO_SET, **_set_ids()}.get(fold(text))):
        raise Malformed(f"there is no set {shown(text)}. Check the file.")
    return set_id


def _row(layout: Layout, fields: list[str]) -> _Row:
    if len(fields) < 4:
        raise Malformed("a card's line holds its set, number, orientation and state. Check the file.")
    orientation = whole_number(fields[2], "the orientation", -2, 2)
    if orientation not in _STAGES:
        raise Malformed("the orientation must be 1, 2, -2 or -1. Check the file.")
    return _Row(
        set=_set_id(layout, fields[0]),
        number=whole_number(fields[1], "the card", 0, limits.CARD_NUMBER),
        stage=_STAGES[orientation],
        state=whole_number(fields[3], "the state", 0, _PURGED),
        stickers=list(_stickers(fields[4:])),
    )


def _stickers(fields: list[str]) -> Iterator[tuple[int, int | None]]:
    for field in fields:
        if not (match := _STICKER.fullmatch(field)):
            raise Malformed(f"{shown(field)} is not a sticker, which is type;x;y. Check the file.")
        if match[2] is None:
            yield int(match[1]), None
            continue
        on_the_back = match[2].startswith("-") or match[3].startswith("-")
        upper, lower = (4, 3) if on_the_back else (1, 2)
        yield int(match[1]), lower if abs(int(match[3])) > _HALF_A_CARD else upper


def _lay(layout: Layout, row: _Row, doubts: foreign.Doubts) -> None:
    play, place = layout.play, _PLACES.get(row.state, "kingdom")
    if row.set not in layout.catalogue.sets:
        if place == "kingdom":
            added = own_cards.new_card(play, place, f"Card {row.number}", permanent=row.state == _PERMANENT)
            doubts.add("Cards of no known set came without their facts: {}.", added.id)
        return
    if place == "box" and not row.stickers:
        return
    card_id = layout.claim(Written(row.set, row.number))
    card = play.card(card_id)
    if card.parchment and not card.kept:
        waits = any(effect.when == "end_of_round" for stage in card.stages for effect in stage.effects)
        covers = any(one.cover == card_id for one in play.expansions.values())
        if place == "kingdom":
            play.put(card_id, place="waiting" if waits or covers else "destroyed", seen=True)
        elif place != "box":
            play.put(card_id, place=place, seen=False)
        return
    stage = foreign.stage_on_that_face(card.stage_numbers, row.stage)
    if not stage and place == "kingdom":
        doubts.add("These lay on a side that has no stage, and were turned over: {}.", card_id)
    play.put(card_id, place=place, stage=stage or 1, seen=place in ("kingdom", "purged"))
    if place != "destroyed":
        _put_on(layout, card_id, row, doubts if place == "kingdom" else foreign.Doubts())


def _put_on(layout: Layout, card_id: str, row: _Row, doubts: foreign.Doubts) -> None:
    play = layout.play
    on_stage: dict[int, list[int]] = defaultdict(list)
    for kind, quarter in row.stickers:
        if not quarter:
            on_stage[play.held(card_id).stage].append(kind)
            doubts.add(
                "Stickers with no clear position were put on the stage that is face up, on {}.", card_id
            )
        elif stage := foreign.stage_on_that_face(play.card(card_id).stage_numbers, quarter):
            on_stage[stage].append(kind)
        else:
            doubts.add("Not carried over: stickers on a side that has no stage, on {}.", card_id)
    for stage, kinds in on_stage.items():
        face = play.face(card_id, stage)
        worn = _marks(face, kinds.count(_CROSS), doubts)
        worn.stickers = [Stuck(number=str(kind)) for kind in kinds if kind != _CROSS]
        table.put_on(play, card_id, stage, worn)
        known = [sticker for stuck in worn.stickers if (sticker := play.catalogue.stickers.get(stuck.number))]
        if any(sticker.write_in for sticker in known):
            doubts.add("The save lacks the fame written on a sticker of {}.", card_id)
        if (face.stage.tracks or face.stage.tally) and any(s.fame or s.write_in for s in known):
            doubts.add("Fame stickers on {} count as fame. Check that they were not just counters.", card_id)
    if play.face(card_id).stage.rosettes:
        doubts.add("The save lacks the fame written on {}.", card_id)


def _marks(face: Face, crosses: int, doubts: foreign.Doubts) -> table.Worn:
    """Crosses are marks where there is a place for marks. The save does not say which box each is in."""
    stage = face.stage
    if not crosses:
        return table.Worn()
    if stage.tally:
        if stage.tracks:
            doubts.add("The crosses on {} were taken for the tally, with no reward marked.", face.id)
        return table.Worn(tally=crosses)
    free = [box.number for box in face.free_boxes()]
    if crosses > len(free):
        doubts.add(
            "Not carried over: the crosses on {} that are in no box. Say what they cross out.", face.id
        )
    if crosses < len(free) and any(track.fame and not track.ordered for track in stage.tracks):
        doubts.add("The crosses on {} were put in the first boxes, and their fame depends on which.", face.id)
    return table.Worn(boxes=free[:crosses])


def _count_the_purged(layout: Layout) -> None:
    play = layout.play
    if purged := play.faces("purged"):
        among = fame.Side([*play.faces("kingdom"), *purged])
        value = sum(fame.worth(face, among, purged=True) for face in purged)
        layout.add_purge(value, "Purged on the tabletop")
        layout.remark(
            f"The save keeps no purged fame. The purged cards are worth {value} as they lie, which is taken "
            "as one purge.",
            offer("correct it", "path-set", entry=1, value=""),
        )


def _find_the_place(layout: Layout) -> None:
    """The box on show says nothing, since loading a save resets it.

    The voyage is over once its last card is destroyed. While that lies on the table, the way home is next.
    """
    play = layout.play
    last_card = play.held(play.card_calling("turn_homeward").id)
    is_over = last_card.place == "destroyed" and not last_card.seen
    foreign.find_the_place(layout, finished=[play.voyage.name] if is_over else [])
    if last_card.seen and play.on_voyage:
        play.advance(phase="homeward")


def _find_the_top(layout: Layout, in_box: list[str]) -> None:
    """The tabletop deals the first card that is in the box, even if a later one has left it."""
    play, progress = layout.play, layout.play.progress
    if not play.playing or progress.phase in ("small", "expansion", "homeward"):
        return
    numbers = [number_of(card_id) for card_id in in_box if set_of(card_id) == progress.set]
    if (top := min(filter(None, numbers), default=progress.next_card)) < progress.next_card:
        play.advance(next_card=top)
        if progress.phase == "ashore" and top <= play.card_calling("landfall").number:
            play.advance(phase="at_sea")


def _compare_points(layout: Layout, points: int) -> None:
    """The points are the player's whole score, kept by hand, so they are never added."""
    total = fame.total(layout.play)
    if points == total:
        layout.lines.append(said("read", f"That agrees with the save's {points} points."))
    elif points:
        layout.remark(
            f"The save's points are {points}, but its cards give {total}. The points are kept by hand, "
            "and were not added. Check the cards above, and the purged fame.",
            offer("go through the deck", "check"),
        )
