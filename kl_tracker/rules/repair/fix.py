"""Carries out the `fix` command, which overwrites the record of one card to match the real card.

It turns the command's options, or a card typed with marks and stickers such as `2:3+coin`, into a patch.
"""

import re
from collections.abc import Sequence
from typing import Unpack, cast

from kl_tracker import limits
from kl_tracker.cards.ids import CardRef, sort_ids
from kl_tracker.errors import Malformed
from kl_tracker.rules.deck import identifying, notation, sticker_fame, untracked
from kl_tracker.rules.deck.entry import CardEntry
from kl_tracker.rules.deck.notation import TypedCard
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import card_editor, differences, mix_ups, patch
from kl_tracker.rules.repair.patch import CardPatch, FactsPatch, MarkingsPatch
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.card_refs import NamedCard
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import descriptions
from kl_tracker.text import clean, escape_tokens, fold, number_ranges, whole_number

# Matches marks, stickers or written fame, as they are typed after a card.
_HAS_MARKINGS = re.compile(r"[+=@*]|x[0-9]")
_LOCATING_OPTIONS = {"place", "stage", "really", "on"}  # the others say what is on a stage
_FACT_OPTIONS = set(FactsPatch.__annotations__)
_EMPTY_WORDS = ("", "none", "nothing")


class FixOptions(FactsPatch, total=False):
    """Holds the options of `fix`, as typed and as stored in the history. None means no change.

    The options from `marks` to `crossed`, and the facts, apply to stage `on`. That defaults to the stage that
    is face up after the fix.
    """

    place: str | None
    stage: int | None
    really: str | None  # the card that should have been recorded in place of this one
    on: int | None
    marks: int | None
    boxes: str | None
    tally: int | None
    stickers: str | None
    written: str | None  # the fame that is written on the card
    named: str | None  # the name that is written on the card
    crossed: str | None


def fix(play: Play, card: str, **options: Unpack[FixOptions]) -> None:
    """Corrects the record of a card. Given only a card and no options, it opens the editor."""
    before = patch.snapshot(play)
    options = cast(FixOptions, {name: value for name, value in options.items() if value is not None})
    place = patch.read_place(text) if (text := options.get("place")) is not None else None
    card_id, has_typed_markings = _read_card(play, card, options, becomes_owned=place in OWNED)
    all_transferred = True
    if (really := options.get("really")) is not None:
        real = mix_ups.find_real_card(play, card_id, really)
        all_transferred, card_id = mix_ups.swap(play, card_id, real), real.card
    CardPatch(card_id, place, options.get("stage")).apply(play)
    on = options.get("on")
    if options.keys() - _LOCATING_OPTIONS:
        face = patch.stage_to_change(play, card_id, on)
        _read_stage_options(play, face, options, is_typed=has_typed_markings).apply(play)
    if not all_transferred:
        card_editor.edit(play, card_id, note=mix_ups.PARTIAL_TRANSFER_NOTE)
    elif options.keys() <= {"on"}:
        if on:
            patch.stage_to_change(play, card_id, on)  # refuses a stage that the card lacks
        card_editor.edit(play, card_id, on)
    _report_changes(play, before)


def _read_card(play: Play, text: str, options: FixOptions, *, becomes_owned: bool) -> tuple[str, bool]:
    """Returns the card's id and whether marks or stickers were typed with it, which it adds to `options`."""
    ref, typed = card_refs.parse_single(play, text), None
    if _HAS_MARKINGS.search(fold(text)) and not card_refs.resolve(play, ref, SpoilerFilter(play).ids()):
        item = _one_item(play, text)
        typed = notation.parse_item(play, item)
        if not (typed.cards or typed.letters):
            raise Malformed("No card is named. Put its number first, as in 2:3+coin.")
        ref = card_refs.parse_single(play, notation.without_markings(item))
        _add_typed_markings(options, typed)
    card = _find_card(play, ref, text, typed, becomes_owned=becomes_owned)
    if ref.numbers or typed:
        _set_option(options, "stage", card_names.find_stage(play, ref, card))
    elif card_refs.names_another_stage(play, ref, card) and options.keys().isdisjoint(_LOCATING_OPTIONS):
        card_names.ask_what_is_face_up(play, ref, card)
    return card.id, typed is not None


def _find_card(
    play: Play, ref: CardRef, text: str, typed: TypedCard | None, *, becomes_owned: bool
) -> NamedCard:
    """Finds the card to fix, which may be one that the record still has as undiscovered."""
    if not ref.numbers or any(map(SpoilerFilter(play).sees, card_refs.ids_for_number(play, ref.numbers[0]))):
        return card_names.find_card(play, ref)
    if not ref.letters:
        return _hidden_card(play, ref, becomes_owned=becomes_owned)
    if not becomes_owned:
        return card_names.find_card(play, ref)
    (found,) = identifying.identify(play, typed or notation.parse_item(play, text), play.progress.set)
    return NamedCard(found.id, (found.stage.stage,))


def _one_item(play: Play, text: str) -> str:
    if len(items := notation.split_line(play, text)) != 1:
        raise Malformed("That is not one card. Name a single card.")
    return items[0]


def _hidden_card(play: Play, ref: CardRef, *, becomes_owned: bool) -> NamedCard:
    """Finds an unseen card by its number. If it becomes owned, an ambiguous number is asked about."""
    (number,) = ref.numbers
    bare = ref._replace(numbers=(number._replace(stage=None),))
    card = card_names.find_card_from_box(play, bare) if becomes_owned else card_names.find_card(play, bare)
    return NamedCard(card.id, () if number.stage is None else (number.stage,))


def _add_typed_markings(options: FixOptions, typed: TypedCard) -> None:
    """Converts the markings that were typed with the card into the options that mean the same."""
    markings = typed.markings
    stickers = (one.number if one.fame is None else f"{one.number}={one.fame}" for one in markings.stickers)
    _set_option(options, "stickers", ",".join(stickers) or None)
    _set_option(options, "written", ";".join(map(str, markings.written)) or None)
    if "marks" in typed.given_parts:
        _set_option(options, "marks", None if markings.boxes or markings.tally else markings.marks)
        _set_option(options, "boxes", ",".join(map(str, markings.boxes)) or None)
        _set_option(options, "tally", markings.tally or None)


def _set_option(options: FixOptions, name: str, typed: object) -> None:
    """Sets an option from the typed card, and refuses if the option already has a different value."""
    if typed is not None and cast(dict[str, object], options).setdefault(name, typed) != typed:
        raise Malformed(f"The card is typed with its {name}, and that is given again. Keep one.")


def _read_stage_options(play: Play, face: Face, options: FixOptions, *, is_typed: bool) -> CardPatch:
    """Builds the patch for one stage. Typed marks and written fame go on the stage that its rule reads."""
    markings: dict[int, MarkingsPatch] = {}
    marked = notation.stage_with_marks(play, face) if is_typed else face
    for where, parts in (
        (marked, _read_marks(play, marked, options)),
        (face, _read_stickers_and_writing(play, face, options)),
        (notation.stage_with_written_fame(play, face), _read_written(options.get("written"))),
    ):
        if parts:
            markings.setdefault(where.stage.stage, {}).update(parts)
    facts = cast(FactsPatch, {key: value for key, value in options.items() if key in _FACT_OPTIONS})
    return CardPatch(face.id, markings=markings, facts={face.stage.stage: facts} if facts else {})


def _read_marks(play: Play, face: Face, options: FixOptions) -> MarkingsPatch:
    marks, boxes, tally = options.get("marks"), options.get("boxes"), options.get("tally")
    if marks is not None and (boxes, tally) != (None, None):
        raise Malformed("Give the marks as a count, or as boxes and a tally; not both.")
    if marks is not None:
        return _marks_from_count(play, face, whole_number(marks, "the marks", 0, limits.MARKS))
    markings: MarkingsPatch = {}
    if boxes is not None:
        markings["boxes"] = tuple(number_ranges(_split_list(boxes, "[,; ]"), "a box", limits.BOXES))
    if tally is not None:
        markings["tally"] = whole_number(tally, "the tally", 0, limits.MARKS)
    return markings


def _marks_from_count(play: Play, face: Face, count: int) -> MarkingsPatch:
    """Converts a number of marks into marked boxes, or into the tally if the stage has one."""
    if face.stage.tally:
        return {"tally": count, "boxes": face.markings.boxes if count else ()}
    if count == face.marks:
        return {}
    boxes = tuple(range(1, count + 1))
    if 0 < count < face.stage.box_count and not differences.first_boxes_are_marked(face):
        options = [descriptions.box_option(play, box) for box in face.stage.boxes()]
        keys = play.ask_many(f"Which boxes of {face} are marked?", options, count, count, name="marks")
        boxes = tuple(map(int, keys))
    return {"tally": 0, "boxes": boxes}


def _read_stickers_and_writing(play: Play, face: Face, options: FixOptions) -> MarkingsPatch:
    """Reads the options for stickers, the written name and crossings-out."""
    markings: MarkingsPatch = {}
    if (stickers := options.get("stickers")) is not None:
        texts = _split_list(stickers, notation.BETWEEN_STICKERS)
        given = [notation.read_placed_sticker(play.catalogue, text) for text in texts]
        # Written fame that no rule of the card reads must be the fame of a write-in sticker.
        has_rule = notation.stage_with_written_fame(play, face).stage.fame_rule
        fame_is_written = any(_read_written(options.get("written")).get("written", ())) and not has_rule
        markings["stickers"] = sticker_fame.fill_in(
            play, given, face.markings.stickers, is_written_beside=fame_is_written
        )
    if (named := options.get("named")) is not None:
        markings["name"] = "" if fold(named) in _EMPTY_WORDS else clean(named, "name", limits.NAME_LENGTH)
    if (crossed := options.get("crossed")) is not None:
        markings["crossed"] = card_editor.read_crossed(play, face, _split_list(crossed, "[,;]"), replace=True)
    return markings


def _read_written(text: str | None) -> MarkingsPatch:
    return {} if text is None else {"written": card_editor.read_written(text)}


def _split_list(text: str, separator: str) -> list[str]:
    parts = map(str.strip, re.split(separator, clean(text, "list")))
    return [part for part in parts if fold(part) not in _EMPTY_WORDS]


def _report_changes(play: Play, before: Game) -> None:
    """Reports what has changed, and asks whether newly tracked cards came out of the untracked pile."""
    all_ids = {*before.cards, *play.cards}
    changed = sort_ids(card_id for card_id in all_ids if before.cards.get(card_id) != play.cards.get(card_id))
    for card_id in changed:
        if not play.exists(card_id):
            play.say(f"Removed {escape_tokens(before.face(card_id).name)}, an added card.")
        else:
            what = "; ".join(differences.describe_changes(before, play, card_id))
            play.say(f"Fixed {token(card_id, play.state_of(card_id).stage)}{f': {what}' if what else ''}.")
    patch.report_top_of_box(play, before)
    gained = [card_id for card_id in changed if play.owns(card_id) and before.undiscovered(card_id)]
    if len(gained) <= sum(map(before.owns, changed)):
        return  # a card that takes the place of a tracked one was not in a pile
    for pile in play.faces(*(play.state_of(card_id).place for card_id in gained)):
        if pile.card.pile and pile.id not in changed:
            _take_out_of_the_pile(play, before, pile, gained)


def _take_out_of_the_pile(play: Play, before: Game, pile: Face, card_ids: Sequence[str]) -> None:
    """Asks whether newly tracked cards were part of a pile, so that their fame is not counted twice."""
    for card_id in card_ids:
        state = play.state_of(card_id)
        if state.place == pile.state.place and play.ask_yes_no(
            f"Did {pile} stand for {play.face(card_id)} too?", name="in-pile"
        ):
            play.cards[card_id] = before.state_of(card_id)
            untracked.take_out_of_pile(play, [CardEntry(card_id, state, frozenset())])
