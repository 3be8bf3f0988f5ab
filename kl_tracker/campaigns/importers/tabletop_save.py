"""Reads a save of the Imrihil/KingdomLegacy virtual tabletop, and asks for the details that it lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kl_tracker import limits
from kl_tracker.campaigns.importers import expansions_played, gaps, position
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.cards.documents import parse, read_text
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.paths import bundled
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck.notation import TypedMarkings, put_on, rosettes_of
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Crossed, Place, PlacedSticker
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
class _SavedCard:
    """Holds one card's line of the save."""

    set: str
    number: int
    stage: int
    state: int
    stickers: list[tuple[int, int | None]]  # each one's type, and the stage in whose quarter it lies

    @property
    def id(self) -> str:
        return f"{self.set}:{self.number}"


def looks_like_one(text: str) -> bool:
    return bool(_LOOK.match(text[:2000]))


def read(name: str, text: str, builder: KingdomBuilder) -> None:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if lines and lines[0][0] == 2 and _POINTS.fullmatch(lines[0][1]):
        lines.insert(0, (1, ""))  # a kingdom without a name
    if len(lines) < 3 or not _POINTS.fullmatch(lines[1][1]):
        raise Malformed(
            f"{name} is not a save of the virtual tabletop: line 2 must hold the points, and the cards "
            "must follow. Check the file."
        )
    position.begin_at_the_base_game(builder)
    builder.name, points = clean(lines[0][1][: limits.NAME_LENGTH], "name"), int(lines[1][1].split()[0])
    cards = _read_cards(builder, name, lines[2:])
    for number, card in cards.items():
        with located(f"{name}, line {number}"):
            _lay(builder, card)
    _ask_about_counters(builder.play, points)
    _add_the_purged_fame(builder, points)
    _find_the_place(builder)
    _find_the_top(builder, [card.id for card in cards.values() if card.state == _IN_BOX])
    _compare_points(builder, points)


def _read_cards(builder: KingdomBuilder, name: str, lines: list[tuple[int, str]]) -> dict[int, _SavedCard]:
    """Parses all card lines, keyed by line number, so that a damaged save is refused before any question."""
    cards: dict[int, _SavedCard] = {}
    listed: set[str] = set()
    heading: list[str] = []  # in the older layout, a line with a set alone stands before that set's cards
    for number, line in lines:
        with located(f"{name}, line {number}"):
            if len(fields := line.split()) == 1 and (heading or number == lines[0][0]):
                _set_id(builder, line)
                heading = [line]
                continue
            cards[number] = card = _read_card(builder, [*heading, *fields])
            if card.id in listed or len(listed) >= limits.CARDS_AT_ONCE:
                raise Malformed("this card is listed twice, or the save has too many. Check the file.")
            listed.add(card.id)
    return cards


@cache
def _set_ids() -> dict[str, str]:
    path = bundled("data") / "tabletop.yaml"
    return {"0": _NO_SET, **parse(path.name, read_text(path)).data}


def _set_id(builder: KingdomBuilder, text: str) -> str:
    """Finds a set by the tabletop's number for it, or by its name without spaces."""
    named = {fold(one.name).replace(" ", ""): one.id for one in builder.play.catalogue.sets.values()}
    if not (set_id := {**named, "none": _NO_SET, **_set_ids()}.get(fold(text))):
        raise Malformed(f"there is no set {shown(text)}. Check the file.")
    return set_id


def _read_card(builder: KingdomBuilder, fields: list[str]) -> _SavedCard:
    if len(fields) < 4:
        raise Malformed("a card's line holds its set, number, orientation and state. Check the file.")
    orientation = whole_number(fields[2], "the orientation", -2, 2)
    if orientation not in _STAGES:
        raise Malformed("the orientation must be 1, 2, -2 or -1. Check the file.")
    return _SavedCard(
        set=_set_id(builder, fields[0]),
        number=whole_number(fields[1], "the card", 0, limits.CARD_NUMBER),
        stage=_STAGES[orientation],
        state=whole_number(fields[3], "the state", 0, _PURGED),
        stickers=list(_stickers(fields[4:])),
    )


def _stickers(fields: list[str]) -> Iterator[tuple[int, int | None]]:
    """Yields each sticker's type, and the stage that its x and y fall on, or None if it has no position."""
    for field in fields:
        if not (match := _STICKER.fullmatch(field)):
            raise Malformed(f"{shown(field)} is not a sticker, which is type;x;y. Check the file.")
        if match[2] is None:
            yield int(match[1]), None
            continue
        on_the_back = match[2].startswith("-") or match[3].startswith("-")
        upper, lower = (4, 3) if on_the_back else (1, 2)
        yield int(match[1]), lower if abs(int(match[3])) > _HALF_A_CARD else upper


def _lay(builder: KingdomBuilder, saved: _SavedCard) -> None:
    play, place = builder.play, _PLACES.get(saved.state, "kingdom")
    if saved.set not in play.catalogue.sets:
        if place == "kingdom":
            worth = gaps.ask_for_fame(play, f"Card {saved.number} is of no known set. What is its fame?")
            own_cards.new_card(
                play, place, f"Card {saved.number}", fame=worth, permanent=saved.state == _PERMANENT
            )
        return
    if place == "box" and not saved.stickers:
        return
    card = play.card(builder.check_new(saved.id))
    if card.parchment and not card.kept:
        waits = any(effect.when == "end_of_round" for stage in card.stages for effect in stage.effects)
        covers = any(one.cover == card.id for one in play.expansions.values())
        if place == "kingdom":
            play.update_card(card.id, place="waiting" if waits or covers else "destroyed", seen=True)
        elif place != "box":
            play.update_card(card.id, place=place, seen=False)
        return
    stage = gaps.stage_on_that_side(card.stage_numbers, saved.stage) or 1
    play.update_card(card.id, place=place, stage=stage, seen=place in ("kingdom", "purged"))
    if place == "kingdom":
        gaps.turn_face_up(play, card.id, saved.stage)
        _put_on_a_held_card(builder, saved)
    elif place != "destroyed":
        _put_on_a_card_out_of_play(play, saved)


def _put_on_a_held_card(builder: KingdomBuilder, saved: _SavedCard) -> None:
    play, stages = builder.play, builder.play.card(saved.id).stage_numbers
    by_stage: dict[int, list[int]] = defaultdict(list)
    for kind, quarter in saved.stickers:
        what = "a cross" if kind == _CROSS else f"sticker {kind}"
        text = f"The save does not show where {what} is on {play.face(saved.id)}. Which stage has it?"
        stage = quarter and gaps.stage_on_that_side(stages, quarter)
        by_stage[stage or gaps.ask_for_a_stage(play, saved.id, text, "sticker-stage")].append(kind)
    for stage, kinds in by_stage.items():
        face = play.face(saved.id, stage)
        stickers = [_stuck(play, face, str(kind)) for kind in kinds if kind != _CROSS]
        put_on(play, saved.id, stage, TypedMarkings(stickers=stickers))
        if spare := gaps.mark(play, face, kinds.count(_CROSS)):
            _ask_what_is_crossed_out(builder, face, spare)
    face = play.face(saved.id)
    text = f"The save lacks the fame written on {face}. How much is there in all? Give 0 for none."
    if rosettes_of(play, face).stage.rosettes and (written := gaps.ask_for_fame(play, text)):
        put_on(play, face.id, face.stage.stage, TypedMarkings(written=[written]))


def _put_on_a_card_out_of_play(play: Play, saved: _SavedCard) -> None:
    """Imports the unambiguous stickers and marks of a purged or undiscovered card, and asks nothing."""
    for stage in play.card(saved.id).stage_numbers:
        kinds = [
            kind
            for kind, quarter in saved.stickers
            if quarter and gaps.stage_on_that_side(play.card(saved.id).stage_numbers, quarter) == stage
        ]
        face, crosses = play.face(saved.id, stage), kinds.count(_CROSS)
        stickers = [PlacedSticker(number=str(kind)) for kind in kinds if kind != _CROSS]
        markings = TypedMarkings(stickers=stickers, tally=crosses if face.stage.tally else 0)
        markings.boxes = [box.number for box in face.free_boxes()][: crosses - markings.tally]
        put_on(play, saved.id, stage, markings)


def _stuck(play: Play, face: Face, number: str) -> PlacedSticker:
    if (known := play.catalogue.stickers.get(number)) and not known.write_in:
        return PlacedSticker(number=number)
    return PlacedSticker(
        number=number, fame=gaps.ask_for_fame(play, f"What fame is on sticker {number} of {face}?")
    )


def _ask_what_is_crossed_out(builder: KingdomBuilder, face: Face, crosses: int) -> None:
    """Asks about crosses outside any box, as far as they may strike out fame or production."""
    play, stage = builder.play, face.stage
    options = [Option("fame", "Its fame")] if stage.fame or stage.fame_rule else []
    resources = [resource for choice in stage.produces for resource in choice]
    for resource in dict.fromkeys(resources):
        most = max(choice.get(resource, 0) for choice in stage.produces)
        options += [
            Option(f"{resource}-{n}", f"One {resource} of its production") for n in range(1, most + 1)
        ]
    text = f"{face} has a cross that is in no box. Which of these are crossed out?"
    picked = play.ask_many(text, options, 0, min(crosses, len(options)), name="crossed")
    production = Counter(key.partition("-")[0] for key in picked if key != "fame")
    crossed = Crossed.model_validate({"fame": "fame" in picked, "production": production})
    play.update_markings(face, crossed=crossed)
    if len(picked) < crosses:
        text = f"The save does not say which effect or cost is crossed out on {face}."
        builder.tell("todo", text, offer("record it", "fix", card=face.id))


def _ask_about_counters(play: Play, points: int) -> None:
    """Asks which fame stickers are only counters, which players use in place of many crosses."""
    excess = fame.total(play) - points if points else None
    if excess == 0 and not play.faces("purged"):
        return
    doubtful = [
        face
        for face in play.faces("kingdom")
        if face.fame_stickers and ((excess or 0) > 0 or any(s.tracks or s.tally for s in face.card.stages))
    ]
    options = [card_option(face, f"{face.sticker_fame} fame in stickers") for face in doubtful]
    text = "On which of these cards are the fame stickers only counters?"
    notes = (f"The save has {points} points, and its cards give {fame.total(play)}.",) if points else ()
    for card_id in play.ask_many(text, options, 0, len(options), name="counters", notes=notes):
        face, known = play.face(card_id), play.catalogue.stickers
        kept = [
            s for s in face.markings.stickers if not (s.fame or (s.number in known and known[s.number].fame))
        ]
        face = play.update_markings(face, stickers=tuple(kept))
        if face.stage.tally:
            text = f"What does the tally of {face} come to, with the counters?"
            play.update_markings(
                face, tally=play.ask_number(text, face.markings.tally, limits.MARKS, name="marks")
            )
        elif face.stage.tracks and not face.markings.boxes:
            text = f"How many boxes of {face} do the counters mark?"
            gaps.mark(play, face, play.ask_number(text, 0, len(face.free_boxes()), name="marks"))


def _add_the_purged_fame(builder: KingdomBuilder, points: int) -> None:
    """Asks for the purged fame, which a save lacks, unless the purged cards make up the save's points."""
    play = builder.play
    if not (purged := play.faces("purged")):
        return
    among = fame.Side([*play.faces("kingdom"), *purged])
    value = sum(fame.worth(face, among, purged=True) for face in purged)
    if not points or fame.total(play) + value != points:
        text = "The save keeps no purged fame. How much have you purged in all?"
        notes = (f"The purged cards are worth {value} as they lie now.",)
        value = play.ask_number(text, -limits.FAME, limits.FAME, name="purges", notes=notes, suggested=value)
    builder.add_purge(value, "Purged on the tabletop")


def _find_the_place(builder: KingdomBuilder) -> None:
    """Works out the campaign's progress from its cards.

    The box that the save shows is ignored, since loading a save resets it. The voyage is over once its
    last card is destroyed. While that card lies on the table, the journey home is next.
    """
    play = builder.play
    last_card = play.held(play.card_calling("turn_homeward").id)
    is_over = last_card.place == "destroyed" and not last_card.seen
    if play.voyage in expansions_played.begun(play) and not is_over:
        position.of_a_save(builder, play.voyage, [])
    else:
        position.of_a_save(builder, expansions_played.ask_which_is_under_way(play), [])
    if last_card.seen and play.on_voyage:
        play.update_progress(phase="homeward")


def _find_the_top(builder: KingdomBuilder, in_box: list[str]) -> None:
    """Makes the first card that is left in the box its top, as the tabletop does."""
    play, progress = builder.play, builder.play.progress
    if not play.playing or progress.phase in ("small", "expansion", "homeward"):
        return
    numbers = [number_of(card_id) for card_id in in_box if set_of(card_id) == progress.set]
    if (top := min(filter(None, numbers), default=progress.next_card)) < progress.next_card:
        play.update_progress(next_card=top)
        if progress.phase == "ashore" and top <= play.card_calling("landfall").number:
            play.update_progress(phase="at_sea")


def _compare_points(builder: KingdomBuilder, points: int) -> None:
    """Compares the score with the save's points, which the player keeps by hand and so are never added."""
    total = fame.total(builder.play)
    if points == total:
        builder.tell("read", f"That agrees with the save's {points} points.")
    elif points:
        text = f"The save's points are {points}, but its cards give {total}. The cards' fame is what counts."
        builder.tell("read", text, offer("go through the deck", "check"))
