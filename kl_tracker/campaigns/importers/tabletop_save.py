"""Reads a save of the Imrihil/KingdomLegacy virtual tabletop, and asks for the details that it lacks.

Line 1 is the kingdom's name and line 2 its points. Each further line is a card: its set, number, orientation,
state and stickers. The tabletop saves a pen mark as a sticker too, which is called a cross here.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kl_tracker import limits
from kl_tracker.campaigns.importers import campaign_progress, expansions_played, missing_details
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.cards.documents import parse, read_text
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.paths import bundled_folder
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck.notation import TypedMarkings, apply_markings, stage_with_written_fame
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Crossed, Place, PlacedSticker
from kl_tracker.text import clean, fold, quoted, whole_number

_STAGE_BY_ORIENTATION = {1: 1, 2: 2, -2: 3, -1: 4}
_IN_BOX, _DESTROYED, _PERMANENT, _PURGED = 0, 7, 8, 10
_PLACE_BY_STATE: dict[int, Place] = {_IN_BOX: "box", _DESTROYED: "destroyed", _PURGED: "purged"}
_CROSS_STICKER = 0
_NO_SET = "none"
_HALF_A_CARD_PIXELS = 260
_STICKER = re.compile(r"([0-9]{1,3})(?:;(-?[0-9]{1,5});(-?[0-9]{1,5})|;.*)?")  # type;x;y
_POINTS = re.compile(r"-?[0-9]{1,7}(\s+\w+){0,2}")
# A name; the points, with a box and a count if any; then a set's line, or a card's.
_SAVE_START = re.compile(r"\s*[^\n]*\n+-?[0-9]+(\t\w+){0,2}\s*\n(\w+\s*\n)?[0-9]+(\t-?[0-9]+){2}")


@dataclass(frozen=True)
class _SavedCard:
    """Holds one card's line of the save."""

    set: str
    number: int
    stage: int
    state: int
    stickers: list[tuple[int, int | None]]  # each one's type, and the stage under it, if known

    @property
    def id(self) -> str:
        return f"{self.set}:{self.number}"


def looks_like_a_save(text: str) -> bool:
    return bool(_SAVE_START.match(text[:2000]))


def read(filename: str, text: str, builder: KingdomBuilder) -> None:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if lines and lines[0][0] == 2 and _POINTS.fullmatch(lines[0][1]):
        lines.insert(0, (1, ""))  # a kingdom without a name
    if len(lines) < 3 or not _POINTS.fullmatch(lines[1][1]):
        raise Malformed(
            f"{filename} is not a save of the virtual tabletop: line 2 must hold the points, and the cards "
            "must follow. Check the file."
        )
    campaign_progress.begin_at_the_base_game(builder)
    builder.campaign_name = clean(lines[0][1][: limits.NAME_LENGTH], "name")
    points = int(lines[1][1].split()[0])
    cards = _read_cards(builder, filename, lines[2:])
    for number, card in cards.items():
        with located(f"{filename}, line {number}"):
            _add_card(builder, card)
    _ask_about_counters(builder.play, points)
    _add_the_purged_fame(builder, points)
    _set_progress(builder)
    _set_next_card(builder, [card.id for card in cards.values() if card.state == _IN_BOX])
    _compare_points(builder, points)


def _read_cards(
    builder: KingdomBuilder, filename: str, lines: list[tuple[int, str]]
) -> dict[int, _SavedCard]:
    """Parses all card lines, keyed by line number, so that a damaged save is refused before any question."""
    cards: dict[int, _SavedCard] = {}
    listed: set[str] = set()
    heading: list[str] = []  # in the older layout, a line with a set alone stands before that set's cards
    for number, line in lines:
        with located(f"{filename}, line {number}"):
            fields = line.split()
            if len(fields) == 1 and (heading or number == lines[0][0]):
                _set_id(builder, line)  # refuses an unknown set
                heading = [line]
                continue
            cards[number] = card = _read_card(builder, [*heading, *fields])
            if card.id in listed or len(listed) >= limits.CARDS_AT_ONCE:
                raise Malformed("this card is listed twice, or the save has too many. Check the file.")
            listed.add(card.id)
    return cards


@cache
def _set_ids() -> dict[str, str]:
    path = bundled_folder("data") / "tabletop.yaml"
    return {"0": _NO_SET, **parse(path.name, read_text(path)).data}


def _set_id(builder: KingdomBuilder, text: str) -> str:
    """Finds a set by the tabletop's number for it, or by its name without spaces."""
    named = {
        fold(card_set.name).replace(" ", ""): card_set.id for card_set in builder.play.catalogue.sets.values()
    }
    set_id = {**named, "none": _NO_SET, **_set_ids()}.get(fold(text))
    if not set_id:
        raise Malformed(f"there is no set {quoted(text)}. Check the file.")
    return set_id


def _read_card(builder: KingdomBuilder, fields: list[str]) -> _SavedCard:
    if len(fields) < 4:
        raise Malformed("a card's line holds its set, number, orientation and state. Check the file.")
    orientation = whole_number(fields[2], "the orientation", -2, 2)
    if orientation not in _STAGE_BY_ORIENTATION:
        raise Malformed("the orientation must be 1, 2, -2 or -1. Check the file.")
    return _SavedCard(
        set=_set_id(builder, fields[0]),
        number=whole_number(fields[1], "the card", 0, limits.CARD_NUMBER),
        stage=_STAGE_BY_ORIENTATION[orientation],
        state=whole_number(fields[3], "the state", 0, _PURGED),
        stickers=list(_read_stickers(fields[4:])),
    )


def _read_stickers(fields: list[str]) -> Iterator[tuple[int, int | None]]:
    """Yields each sticker's type, and the stage that its x and y fall on, or None if it has no position."""
    for field in fields:
        if not (match := _STICKER.fullmatch(field)):
            raise Malformed(f"{quoted(field)} is not a sticker, which is type;x;y. Check the file.")
        if match[2] is None:
            yield int(match[1]), None
            continue
        on_the_back = match[2].startswith("-") or match[3].startswith("-")
        upper, lower = (4, 3) if on_the_back else (1, 2)
        yield int(match[1]), lower if abs(int(match[3])) > _HALF_A_CARD_PIXELS else upper


def _add_card(builder: KingdomBuilder, saved: _SavedCard) -> None:
    play, place = builder.play, _PLACE_BY_STATE.get(saved.state, "kingdom")
    if saved.set not in play.catalogue.sets:
        if place == "kingdom":
            worth = missing_details.ask_for_fame(
                play, f"Card {saved.number} is of no known set. What is its fame?"
            )
            own_cards.new_card(
                play, place, f"Card {saved.number}", fame=worth, permanent=saved.state == _PERMANENT
            )
        return
    if place == "box" and not saved.stickers:
        return
    card = play.card(builder.check_new_card(saved.id))
    if card.is_read_once:
        acts_at_round_end = any(
            effect.when == "end_of_round" for stage in card.stages for effect in stage.effects
        )
        runs_an_expansion = any(expansion.cover == card.id for expansion in play.expansions.values())
        if place == "kingdom":
            is_waiting = acts_at_round_end or runs_an_expansion
            play.update_card(card.id, place="waiting" if is_waiting else "destroyed", seen=True)
        elif place != "box":
            play.update_card(card.id, place=place, seen=False)
        return
    stage = missing_details.stage_on_that_side(card.stage_numbers, saved.stage) or 1
    play.update_card(card.id, place=place, stage=stage, seen=place in ("kingdom", "purged"))
    if place == "kingdom":
        missing_details.turn_face_up(play, card.id, saved.stage)
        _put_on_a_held_card(builder, saved)
    elif place != "destroyed":
        _put_on_a_card_out_of_play(play, saved)


def _put_on_a_held_card(builder: KingdomBuilder, saved: _SavedCard) -> None:
    play, stages = builder.play, builder.play.card(saved.id).stage_numbers
    by_stage: dict[int, list[int]] = defaultdict(list)
    for kind, stage_under in saved.stickers:
        what = "a cross" if kind == _CROSS_STICKER else f"sticker {kind}"
        text = f"The save does not show where {what} is on {play.face(saved.id)}. Which stage has it?"
        stage = stage_under and missing_details.stage_on_that_side(stages, stage_under)
        by_stage[stage or missing_details.ask_for_a_stage(play, saved.id, text, "sticker-stage")].append(kind)
    for stage, kinds in by_stage.items():
        face = play.face(saved.id, stage)
        stickers = [_placed_sticker(play, face, str(kind)) for kind in kinds if kind != _CROSS_STICKER]
        apply_markings(play, saved.id, stage, TypedMarkings(stickers=stickers))
        if extra_crosses := missing_details.add_marks(play, face, kinds.count(_CROSS_STICKER)):
            _ask_what_is_crossed_out(builder, face, extra_crosses)
    face = play.face(saved.id)
    text = f"The save lacks the fame written on {face}. How much is there in all? Give 0 for none."
    has_space_for_fame = stage_with_written_fame(play, face).stage.rosettes
    written = missing_details.ask_for_fame(play, text) if has_space_for_fame else 0
    if written:
        apply_markings(play, face.id, face.stage.stage, TypedMarkings(written=[written]))


def _put_on_a_card_out_of_play(play: Play, saved: _SavedCard) -> None:
    """Imports the unambiguous stickers and marks of a purged or undiscovered card, and asks nothing."""
    stages = play.card(saved.id).stage_numbers
    for stage in stages:
        kinds = [
            kind
            for kind, stage_under in saved.stickers
            if stage_under and missing_details.stage_on_that_side(stages, stage_under) == stage
        ]
        face, crosses = play.face(saved.id, stage), kinds.count(_CROSS_STICKER)
        stickers = [PlacedSticker(number=str(kind)) for kind in kinds if kind != _CROSS_STICKER]
        markings = TypedMarkings(stickers=stickers, tally=crosses if face.stage.tally else 0)
        markings.boxes = [box.number for box in face.free_boxes()][: crosses - markings.tally]
        apply_markings(play, saved.id, stage, markings)


def _placed_sticker(play: Play, face: Face, number: str) -> PlacedSticker:
    """Returns a sticker's record, asking for its fame if that is written by hand or not known."""
    printed = play.catalogue.stickers.get(number)
    if printed and not printed.write_in:
        return PlacedSticker(number=number)
    worth = missing_details.ask_for_fame(play, f"What fame is on sticker {number} of {face}?")
    return PlacedSticker(number=number, fame=worth)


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
        builder.remark("todo", text, offer("record it", "fix", card=face.id))


def _ask_about_counters(play: Play, points: int) -> None:
    """Asks which fame stickers are only counters, which players use in place of many crosses."""
    if points and fame.total(play) == points and not play.faces("purged"):
        return
    has_too_much_fame = points and fame.total(play) > points
    doubtful = [
        face
        for face in play.faces("kingdom")
        if face.fame_stickers
        if has_too_much_fame or any(stage.tracks or stage.tally for stage in face.card.stages)
    ]
    options = [card_option(face, f"{face.sticker_fame} fame in stickers") for face in doubtful]
    text = "On which of these cards are the fame stickers only counters?"
    notes = (f"The save has {points} points, and its cards give {fame.total(play)}.",) if points else ()
    for card_id in play.ask_many(text, options, 0, len(options), name="counters", notes=notes):
        _replace_counters_with_marks(play, play.face(card_id))


def _replace_counters_with_marks(play: Play, face: Face) -> None:
    with_fame = {number for number, sticker in play.catalogue.stickers.items() if sticker.fame}
    kept = [placed for placed in face.markings.stickers if not (placed.fame or placed.number in with_fame)]
    face = play.update_markings(face, stickers=tuple(kept))
    if face.stage.tally:
        text = f"What does the tally of {face} come to, with the counters?"
        tally = play.ask_number(text, face.markings.tally, limits.MARKS, name="marks")
        play.update_markings(face, tally=tally)
    elif face.stage.tracks and not face.markings.boxes:
        text = f"How many boxes of {face} do the counters mark?"
        missing_details.add_marks(play, face, play.ask_number(text, 0, len(face.free_boxes()), name="marks"))


def _add_the_purged_fame(builder: KingdomBuilder, points: int) -> None:
    """Asks for the purged fame, which a save lacks, unless the purged cards make up the save's points."""
    play = builder.play
    if not (purged := play.faces("purged")):
        return
    scored_together = fame.ScoredTogether([*play.faces("kingdom"), *purged])
    value = sum(fame.worth(face, scored_together, purged=True) for face in purged)
    if not points or fame.total(play) + value != points:
        text = "The save keeps no purged fame. How much have you purged in all?"
        notes = (f"The purged cards are worth {value} as they lie now.",)
        value = play.ask_number(text, -limits.FAME, limits.FAME, name="purges", notes=notes, suggested=value)
    builder.add_purge(value, "Purged on the tabletop")


def _set_progress(builder: KingdomBuilder) -> None:
    """Works out the campaign's progress from its cards.

    The set that line 2 names is ignored, since loading a save resets it. Distant Lands is over once its
    last card is destroyed. While that card lies on the table, the phase is `homeward`.
    """
    play = builder.play
    last_card = play.state_of(play.parchment_with_function("turn_homeward").id)
    is_over = last_card.place == "destroyed" and not last_card.seen
    if play.voyage in expansions_played.begun_expansions(play) and not is_over:
        campaign_progress.set_for_save(builder, play.voyage, [])
    else:
        campaign_progress.set_for_save(builder, expansions_played.ask_which_is_under_way(play), [])
    if last_card.seen and play.on_voyage:
        play.update_progress(phase="homeward")


def _set_next_card(builder: KingdomBuilder, in_box: list[str]) -> None:
    """Makes the lowest card that is left in the set's box the next to be drawn, as the tabletop does."""
    play, progress = builder.play, builder.play.progress
    if not play.playing or progress.phase in ("small", "expansion", "homeward"):
        return
    numbers = [number_of(card_id) for card_id in in_box if set_of(card_id) == progress.set]
    top = min((number for number in numbers if number > 0), default=progress.next_card)
    if top < progress.next_card:
        play.update_progress(next_card=top)
        if progress.phase == "ashore" and top <= play.parchment_with_function("landfall").number:
            play.update_progress(phase="at_sea")


def _compare_points(builder: KingdomBuilder, points: int) -> None:
    """Compares the score with the save's points, which the player keeps by hand and so are never added."""
    total = fame.total(builder.play)
    if points == total:
        builder.remark("read", f"That agrees with the save's {points} points.")
    elif points:
        text = f"The save's points are {points}, but its cards give {total}. The cards' fame is what counts."
        builder.remark("read", text, offer("go through the deck", "check"))
