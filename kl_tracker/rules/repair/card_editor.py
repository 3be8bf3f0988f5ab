"""A card opened for editing: a menu of what can differ, asked again until the player is done."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kl_tracker import limits
from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.rules.changes import markings, own_cards
from kl_tracker.rules.player import marking_moves
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.repair import differences, mending
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Stuck
from kl_tracker.text import clean, fold, whole_numbers

_DONE = Option("done", "nothing more: record it", titles=("done",))
_OTHER_STICKER = Option("other", "another sticker, by its number", titles=("other",))
_TYPED_FACTS = {
    "title": ("title", ""),
    "tags": ("tags", ", such as person, knight"),
    "fame rule": ("rule", ", such as 2 per person"),
    "production": ("produces", ", such as 2 coins or 1 wood"),
}


@dataclass(frozen=True)
class _Item:
    """A line of the menu. `now` is what the record says. `edit` may give another stage to go on with."""

    key: str
    label: str
    now: str
    edit: Callable[[Play, Face], int | None]


def edit(play: Play, card_id: str, stage: int | None = None) -> None:
    """`stage` is the one whose stickers and marks are edited; by default the one that is face up."""
    before = Game(play.catalogue, play.kingdom, play)
    while play.exists(card_id):
        face = play.face(card_id, stage)
        if not face.held.seen:
            _place(play, face)
            if not play.held(card_id).seen:
                return
            continue
        items = {item.key: item for item in _menu(play, face)}
        options = [Option(item.key, item.label, item.now, titles=(item.label,)) for item in items.values()]
        so_far = differences.between(before, play, card_id)
        notes = (*_notes(play, face), *([f"So far: {'; '.join(so_far)}."] if so_far else []))
        text, suggested = f"What is different on {face}?", _DONE.key if so_far else None
        key = play.one(text, [*options, _DONE], notes=notes, suggested=suggested)
        if key == _DONE.key:
            return
        stage = items[key].edit(play, face) or (None if key == "stage" else stage)
        if not play.held(card_id).seen or key == "really":
            return


def _notes(play: Play, face: Face) -> tuple[str, ...]:
    if face.stage.stage != face.held.stage:
        return (f"This is stage {face.stage.stage}. The card lies on stage {face.held.stage}.",)
    if play.owns(face.id):
        return (f"It is worth {fame.worth(face, play.side_of(face.id))} fame.",)
    return ()


def _menu(play: Play, face: Face) -> list[_Item]:
    stage, wear, rosettes = face.stage, face.wear, markings.rosettes_of(play, face)
    added, turns = set_of(face.id) == OWN, len(face.card.stages) > 1
    place = _Item("place", "its place", differences.WHERE[face.held.place], _place)
    if face.card.parchment:
        return [place]
    facts = [
        _Item(key.replace(" ", "-"), key, value, partial(_fact, key))
        for key, value in differences.facts_of(face).items()
        if added and (key != "size" or face.card.pile)
    ]
    if face.card.pile:
        return [*facts, place]
    stickers = differences.stickers_of(play, face)
    possible = [
        (turns, _Item("stage", "its stage", f"stage {face.held.stage}", _stage)),
        (True, place),
        (True, _Item("stick", "a sticker is missing", f"recorded: {stickers}", _stick)),
        (wear.stickers, _Item("unstick", "a sticker is not there", "", _unstick)),
        (wear.stickers, _Item("restick", "a sticker is on another card", "", _restick)),
        (
            stage.tracks or stage.tally or face.marks,
            _Item("marks", "marks", differences.marks_of(face), _marks),
        ),
        (
            rosettes.stage.rosettes or rosettes.wear.written,
            _Item("written", "written fame", differences.written_on(rosettes), _written),
        ),
        (True, _Item("name", "written name", wear.name, _name)),
        (marking_moves.crossable(face), _Item("cross", "something is crossed out", "", mending.cross)),
        (
            markings.crossed_out(face),
            _Item("uncross", "nothing is crossed out", f"recorded: {markings.crossed_out(face)}", _uncross),
        ),
        (turns, _Item("on", "something on another stage", "", _other_stage)),
        (True, _Item("really", "it is really another card", "", _really)),
    ]
    return [*facts, *(item for applies, item in possible if applies)]


def _place(play: Play, face: Face) -> None:
    labels = {**differences.WHERE, "box": "nowhere: remove it"} if face.card.set == OWN else differences.WHERE
    options = [Option(place, labels[place]) for place in mending.places_for(play, face.id)]
    now = "box" if play.undiscovered(face.id) else face.held.place
    place = play.one(f"Where is {face}?", options, suggested=now)
    mending.set_place(play, face.id, mending.read_place(place))


def _pick_stage(play: Play, face: Face, text: str, but: int | None = None) -> int:
    stages = [play.face(face.id, number) for number in face.card.stage_numbers if number != but]
    options = [
        Option(str(one.stage.stage), str(one), f"stage {one.stage.stage}", titles=(one.name,))
        for one in stages
    ]
    return int(play.one(text, options, suggested=None if face.held.stage == but else str(face.held.stage)))


def _stage(play: Play, face: Face) -> None:
    mending.set_stage(play, face.id, _pick_stage(play, face, "Which stage is face up?"))


def _other_stage(play: Play, face: Face) -> int:
    return _pick_stage(play, face, "On which stage?", but=face.stage.stage)


def _stick(play: Play, face: Face) -> None:
    named = {number for held in play.faces(*OWNED) for one in held.card.stages for number in one.stickers}
    usual = [
        sticker
        for sticker in play.catalogue.stickers.values()
        if sticker.goes_on != "the box" and (sticker.number in named or not sticker.secret)
    ]
    options = [Option(s.number, s.name, f"sticker {s.number}", titles=(s.name,)) for s in usual]
    number = play.one(f"Which sticker is on {face}?", [*options, _OTHER_STICKER])
    if number == _OTHER_STICKER.key:
        number = play.ask(Question("text", "What is the sticker's number? With fame, write it as 48=5."))
    mending.set_stickers(play, face, [*face.wear.stickers, mending.read_stuck(play, number)])


def _take_off(play: Play, face: Face) -> Stuck:
    kinds = list(dict.fromkeys(face.wear.stickers))
    stuck = kinds[play.branch("Which sticker?", [differences.sticker_name(play, one) for one in kinds])]
    left = list(reversed(face.wear.stickers))
    left.remove(stuck)
    mending.set_stickers(play, face, left[::-1])
    return stuck


def _unstick(play: Play, face: Face) -> None:
    _take_off(play, face)


def _restick(play: Play, face: Face) -> None:
    stuck = _take_off(play, face)
    cards = [card_option(other) for other in play.faces(*OWNED) if not other.card.pile]
    other = play.face(play.one("Which card is it on?", cards))
    to = play.face(other.id, _pick_stage(play, other, "On which of its stages?"))
    mending.set_stickers(play, to, [*to.wear.stickers, stuck])


def _marks(play: Play, face: Face) -> None:
    if face.stage.tally or face.wear.tally:
        tally = play.number(f"What is the tally on {face}?", 0, limits.MARKS, suggested=face.wear.tally)
        face = play.wear(face, tally=tally)
    if not face.stage.tracks:
        return
    count, (first, *more) = face.stage.box_count, face.stage.tracks
    alike = not (first.fame or first.rewards) and len({*first.gain}) <= 1 and len({*first.cost}) <= 1
    if not more and (first.ordered or alike):
        marked = play.number(f"How many boxes of {face} are marked?", 0, count, suggested=len(face.marked))
        if marked != len(face.marked):
            mending.set_boxes(play, face, range(1, marked + 1))
        return
    options = [
        Option(str(box.number), f"box {box.number}", box.gain or box.cost or box.track.name)
        for box in face.stage.boxes()
    ]
    now = [str(box) for box in face.marked]
    keys = play.many(f"Which boxes of {face} are marked?", options, 0, count, suggested=now)
    mending.set_boxes(play, face, [int(key) for key in keys])


def _written(play: Play, face: Face) -> None:
    now = differences.written_on(markings.rosettes_of(play, face))
    typed = play.ask(Question("text", f"What fame is written on {face}? Give each number.", suggested=now))
    numbers = [] if fold(typed) == "none" else whole_numbers(typed, "written fame", -limits.FAME)
    mending.set_written(play, face, numbers)


def _name(play: Play, face: Face) -> None:
    typed = play.ask(Question("text", f"What name is written on {face}?", suggested=face.wear.name))
    play.wear(face, name=clean(typed, "name", limits.NAME_LENGTH))


def _uncross(play: Play, face: Face) -> None:
    mending.set_crossed(play, face, [])


def _really(play: Play, face: Face) -> None:
    typed = play.ask(Question("text", "Which card is it really? Give its number."))
    mending.swap(play, face.id, mending.real_card(play, face.id, typed))


def _fact(key: str, play: Play, face: Face) -> None:
    stage = face.stage
    if key == "fame":
        value = play.number(f"What is the fame of {face}?", -limits.FAME, suggested=stage.fame)
        own_cards.edit(play, face, fame=value)
    elif key == "size":
        text = f"How many cards are in {face}?"
        own_cards.edit(play, face, size=play.number(text, 0, limits.CARDS_AT_ONCE, suggested=face.card.size))
    elif key == "permanent":
        own_cards.edit(play, face, permanent=not stage.permanent)
    elif key == "negative":
        own_cards.edit(play, face, negative=not stage.negative)
    else:
        field, example = _TYPED_FACTS[key]
        now = differences.facts_of(face)[key]
        typed = play.ask(Question("text", f"Give the {key} of {face}{example}.", suggested=now))
        own_cards.edit(play, face, **{field: typed})
