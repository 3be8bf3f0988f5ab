"""Lets a player edit a card's record through a menu, one difference at a time.

A card has up to four stages, each with its own stickers, marks and writing. Only a card that the player
added, or a pile of untracked cards, also has "facts" to edit, such as its title and fame.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from kl_tracker import limits
from kl_tracker.cards.ids import OWN, set_of, sort_ids
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import marking_questions, notation, stickers
from kl_tracker.rules.player import marking_moves
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import EMPTY_ANSWERS, Option, Question
from kl_tracker.rules.repair import differences, mix_ups, patch
from kl_tracker.rules.repair.patch import CardPatch, FactsPatch
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Crossed, PlacedSticker
from kl_tracker.text import clean, fold, whole_numbers

_DONE = Option("done", "nothing more: record it", titles=("done",))
_OTHER_STAGE, _ANOTHER_CARD = "on", "really"
# For each fact that is typed as text: its key in a FactsPatch, and an example for the question.
_TYPED_FACTS = {
    "title": ("title", ""),
    "tags": ("tags", ", such as person, knight"),
    "fame rule": ("rule", ", such as 2 per person"),
    "production": ("produces", ", such as 2 coins or 1 wood"),
}


@dataclass(frozen=True)
class _MenuItem:
    """Describes one menu item. `now` is the recorded value, and `ask` asks for the correct one."""

    key: str
    label: str
    now: str = ""
    ask: Callable[[Play, Face], Sequence[CardPatch]] = lambda play, face: ()


def edit(play: Play, card_id: str, stage: int | None = None, note: str = "") -> None:
    """Lets the player change a card's `stage`, by default the face-up one. `note` is shown with the menu."""
    before = patch.snapshot(play)
    while play.exists(card_id):
        face = play.face(card_id, stage)
        if not face.state.seen:  # the menu would give it away, so its place comes first
            _ask_place(play, face)[0].apply(play)
            if not play.state_of(card_id).seen:
                return
            continue
        items = {item.key: item for item in _menu(play, face)}
        options = [Option(item.key, item.label, item.now, titles=(item.label,)) for item in items.values()]
        so_far = _changes_so_far(before, play)
        notes = tuple(filter(None, [note, _stage_note(play, face), *so_far]))
        text, suggested = f"What is different on {face}?", _DONE.key if so_far else None
        key = play.ask_one(text, [*options, _DONE], notes=notes, name="different", suggested=suggested)
        if key == _DONE.key:
            return
        if key == _ANOTHER_CARD:
            _swap_for_real_card(play, face)
            return
        for card_patch in items[key].ask(play, face):
            card_patch.apply(play)
        if key == _OTHER_STAGE:
            stage = pick_stage(play, face, "On which stage?", but=face.stage.stage)
        elif key == "stage":
            stage = None
        if not play.state_of(card_id).seen:
            return


def pick_stage(play: Play, face: Face, text: str, but: int | None = None) -> int:
    """Asks for one of a card's stages other than `but`, with the face-up stage preselected."""
    stages = [play.face(face.id, number) for number in face.card.stage_numbers if number != but]
    options = [
        Option(str(one.stage.stage), str(one), _describe_stage(play, one), titles=(one.name,))
        for one in stages
    ]
    suggested = None if face.state.stage == but else str(face.state.stage)
    return int(play.ask_one(text, options, name="stage", suggested=suggested))


def read_written(text: str) -> tuple[int, ...]:
    """Parses the fame numbers written on a stage. A single 0 means that nothing is written."""
    numbers = () if fold(text) in EMPTY_ANSWERS else tuple(whole_numbers(text, "written fame", -limits.FAME))
    return () if numbers == (0,) else numbers


def read_crossed(play: Play, face: Face, targets: Sequence[str], *, replace: bool = False) -> Crossed:
    """Returns what is crossed out on a stage once `targets` are added, without changing the play.

    With `replace`, `targets` replace what was crossed out before.
    """
    cards, message_count = dict(play.cards), len(play.messages)
    if replace:
        face = play.update_markings(face, crossed=Crossed())
    for target in targets:
        marking_moves.cross_out_on_stage(play, face, target)
        face = play.face(face.id, face.stage.stage)
    play.cards = cards
    del play.messages[message_count:]
    return face.markings.crossed


def _changes_so_far(before: Game, now: Game) -> list[str]:
    """Describes the edits made so far, one line for each card."""
    changed = sort_ids(card_id for card_id, state in now.cards.items() if state != before.state_of(card_id))
    changes = {card_id: differences.describe_changes(before, now, card_id) for card_id in changed}
    return [f"So far, {now.face(card_id)}: {'; '.join(parts)}." for card_id, parts in changes.items()]


def _stage_note(play: Play, face: Face) -> str:
    if face.stage.stage != face.state.stage:
        return f"This is stage {face.stage.stage}. The card lies on stage {face.state.stage}."
    if not play.owns(face.id):
        return ""
    return f"It is worth {fame.worth(face, play.cards_counted_with(face.id))} fame."


def _describe_stage(game: Game, face: Face) -> str:
    side = "face up" if face.stage.stage == face.state.stage else ""
    parts = [f"stage {face.stage.stage}", side, notation.describe_markings(game, face)]
    return "; ".join(filter(None, parts))


def _menu(play: Play, face: Face) -> list[_MenuItem]:
    """Returns the menu items that apply to this card and stage."""
    stage, written_on = face.stage, notation.stage_with_written_fame(play, face)
    is_added, can_turn = set_of(face.id) == OWN, len(face.card.stages) > 1
    place = _MenuItem("place", "its place", differences.PLACE_NAMES[face.state.place], _ask_place)
    if face.card.parchment:
        return [place]
    facts = [
        _MenuItem(key.replace(" ", "-"), key, value, partial(_ask_fact, key))
        for key, value in differences.describe_facts(face).items()
        if is_added and (key != "size" or face.card.pile)
    ]
    if face.card.pile:
        return [*facts, place]
    on_card = "; ".join(_describe_sticker(play, *one) for one in _all_stickers(play, face))
    crossed, has_marks = markings.describe_crossed_out(face), stage.tracks or stage.tally or face.marks
    takes_fame = written_on.stage.rosettes or written_on.markings.written
    written = differences.describe_written(written_on)
    possible = [
        (can_turn, _MenuItem("stage", "its stage", f"stage {face.state.stage}", _ask_stage)),
        (True, place),
        (True, _MenuItem("stick", "a sticker is missing", f"recorded: {on_card or 'none'}", _add_sticker)),
        (on_card, _MenuItem("unstick", "a sticker is not there", on_card, _remove_sticker)),
        (on_card, _MenuItem("restick", "a sticker is on another card or stage", on_card, _move_sticker)),
        (has_marks, _MenuItem("marks", "marks", differences.describe_marks(face), _ask_marks)),
        (takes_fame, _MenuItem("written", "written fame", written, _ask_written_fame)),
        (True, _MenuItem("name", "written name", face.markings.name, _ask_name)),
        (marking_moves.crossable(face), _MenuItem("cross", "something is crossed out", "", _ask_cross_out)),
        (crossed, _MenuItem("uncross", "nothing is crossed out", f"recorded: {crossed}", _clear_crossed_out)),
        (can_turn, _MenuItem(_OTHER_STAGE, "marks or ink on another stage")),
        (True, _MenuItem(_ANOTHER_CARD, "it is really another card")),
    ]
    return [*facts, *(item for applies, item in possible if applies)]


def _ask_place(play: Play, face: Face) -> list[CardPatch]:
    labels = dict(differences.PLACE_NAMES)
    if face.card.set == OWN:  # an added card has no box to go back to
        labels["box"] = "nowhere: remove it"
    options = [Option(place, labels[place]) for place in patch.possible_places(play, face.id)]
    now = "box" if play.undiscovered(face.id) else face.state.place
    answer = play.ask_one(f"Where is {face}?", options, name="where", suggested=now)
    return [CardPatch(face.id, patch.read_place(answer))]


def _ask_stage(play: Play, face: Face) -> list[CardPatch]:
    return [CardPatch(face.id, stage=pick_stage(play, face, "Which stage is face up?"))]


def _all_stickers(game: Game, face: Face) -> list[tuple[Face, PlacedSticker]]:
    """Returns each kind of sticker on each stage of a card, those of this stage first."""
    stages = sorted(face.state.markings, key=lambda number: number != face.stage.stage)
    faces = [game.face(face.id, number) for number in stages]
    return [(one, placed) for one in faces for placed in dict.fromkeys(one.markings.stickers)]


def _describe_sticker(game: Game, face: Face, placed: PlacedSticker) -> str:
    where = "" if face.stage.stage == face.state.stage else f" on {face.name}, stage {face.stage.stage}"
    return stickers.describe_sticker(game, placed) + where


def _add_sticker(play: Play, face: Face) -> list[CardPatch]:
    """Adds a sticker. On a card that has been turned, it may have been placed on an earlier stage."""
    key = play.ask_one(f"Which sticker is on {face}?", stickers.sticker_options(play, face), name="sticker")
    placed = stickers.sticker_for_key(play, key)
    if face.stage.stage == face.state.stage and face.state.stage != 1:
        face = play.face(face.id, pick_stage(play, face, "On which stage is the sticker?"))
    return [CardPatch.for_stage(face, stickers=(*face.markings.stickers, placed))]


def _pick_a_sticker(play: Play, face: Face) -> tuple[Face, PlacedSticker]:
    """Asks for one of a card's stickers, and returns it with the stage that it is on."""
    found = _all_stickers(play, face)
    labels = [_describe_sticker(play, stage, placed) for stage, placed in found]
    return found[play.ask_which("Which sticker?", labels, name="sticker")]


def _remove_sticker(play: Play, face: Face) -> list[CardPatch]:
    face, placed = _pick_a_sticker(play, face)
    return [CardPatch.for_stage(face, stickers=stickers.without_last(face.markings.stickers, placed))]


def _move_sticker(play: Play, face: Face) -> list[CardPatch]:
    """Asks which sticker is recorded in the wrong place and where it belongs, and moves it."""
    face, placed = _pick_a_sticker(play, face)
    take_off = CardPatch.for_stage(face, stickers=stickers.without_last(face.markings.stickers, placed))
    cards = [card_option(other) for other in play.faces(*OWNED) if not other.card.pile]
    other = play.face(play.ask_one("Which card is it on?", cards, name="card"))
    to = take_off.preview(play).face(other.id, pick_stage(play, other, "On which of its stages?"))
    return [take_off, CardPatch.for_stage(to, stickers=(*to.markings.stickers, placed))]


def _ask_marks(play: Play, face: Face) -> list[CardPatch]:
    boxes, tally = marking_questions.ask_for_marks(play, face, face, exactly=True)
    return [CardPatch.for_stage(face, boxes=boxes, tally=tally)]


def _ask_written_fame(play: Play, face: Face) -> list[CardPatch]:
    written_on = notation.stage_with_written_fame(play, face)
    text, now = f"What fame is written on {face}? Give each number.", differences.describe_written(written_on)
    typed = play.ask(Question("text", text, name="written", suggested=now))
    return [CardPatch.for_stage(written_on, written=read_written(typed))]


def _ask_name(play: Play, face: Face) -> list[CardPatch]:
    text = f"What name is written on {face}?"
    typed = play.ask(Question("text", text, name="name", suggested=face.markings.name))
    return [CardPatch.for_stage(face, name=clean(typed, "name", limits.NAME_LENGTH))]


def _ask_cross_out(play: Play, face: Face) -> list[CardPatch]:
    return [CardPatch.for_stage(face, crossed=read_crossed(play, face, [""]))]  # an empty target is asked for


def _clear_crossed_out(play: Play, face: Face) -> list[CardPatch]:
    return [CardPatch.for_stage(face, crossed=Crossed())]


def _swap_for_real_card(play: Play, face: Face) -> None:
    """Asks which card this was mistaken for, and swaps the two."""
    typed = play.ask(Question("text", "Which card is it really? Give its number.", name="card"))
    real = mix_ups.find_real_card(play, face.id, typed)
    if not mix_ups.swap(play, face.id, real):
        edit(play, real.card, note=mix_ups.PARTIAL_TRANSFER_NOTE)


def _ask_fact(key: str, play: Play, face: Face) -> list[CardPatch]:
    """Asks for one property of a player-added card, such as its title or fame."""
    stage = face.stage
    facts: FactsPatch
    if key == "fame":
        text = f"What is the fame of {face}?"
        facts = {"fame": play.ask_number(text, -limits.FAME, name="card-fame", suggested=stage.fame)}
    elif key == "size":
        text = f"How many cards are in {face}?"
        size = play.ask_number(text, 0, limits.CARDS_AT_ONCE, name="pile-size", suggested=face.card.size)
        facts = {"size": size}
    elif key == "permanent":
        facts = {"permanent": not stage.permanent}
    elif key == "negative":
        facts = {"negative": not stage.negative}
    else:
        (name, example), now = _TYPED_FACTS[key], differences.describe_facts(face)[key]
        typed = play.ask(Question("text", f"Give the {key} of {face}{example}.", name="fact", suggested=now))
        facts = cast(FactsPatch, {name: typed})
    return [CardPatch(face.id, facts={stage.stage: facts})]
