"""Imports the cards of a phone tracker's backup, and asks for the details that it lacks.

The backup has a card's number but not its set, and its stickers and marks but not the stage that they are on.
A "rosette" is a printed space in which the player writes fame.
"""

import re
from collections.abc import Mapping

from kl_tracker import limits
from kl_tracker.campaigns.importers import missing_details
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.phone_backup_format import (
    LoggedCampaign,
    LoggedCard,
    MatchedExpansions,
    clean_text,
)
from kl_tracker.cards.ids import HOME_SET, OWN, number_of, set_of
from kl_tracker.errors import Refused
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck.notation import (
    TypedMarkings,
    apply_markings,
    read_sticker,
    stage_with_written_fame,
)
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import BLANK
from kl_tracker.rules.state.kingdom import Place, PlacedSticker
from kl_tracker.text import fold, quoted

_STAGE_BY_ORIENTATION = {"front-top": 1, "front-bottom": 2, "back-top": 4, "back-bottom": 3}
_PLACE_BY_STATUS: dict[str, Place] = {"destroyed": "destroyed", "purged": "purged", "undiscovered": "box"}


def add_cards(
    builder: KingdomBuilder,
    campaign: LoggedCampaign,
    matched: MatchedExpansions,
    discovered: Mapping[str, int],
) -> None:
    """Adds the logged cards to the kingdom. `discovered` maps card ids to the round that discovered them."""
    play = builder.play
    resources = {resource.id: resource.name for resource in campaign.resources if resource.name}
    resources["trade"] = "goods"  # kl's name for that resource
    for card in sorted(campaign.cards, key=lambda card: card.added_round):
        place = _PLACE_BY_STATUS.get(card.status, "kingdom")
        if card_id := _identify(builder, card, matched, discovered):
            stickers = [resources.get(kind, kind) for kind, n in card.boosts.items() for _ in range(n)]
            stickers += [sticker.text for sticker in card.stickers]
            _add_card(builder, builder.check_new_card(card_id), place, card, stickers)
        elif place == "kingdom":
            builder.check_card_limit()
            title = clean_text(card.name, limits.NAME_LENGTH) or f"Card {card.serial}"
            added = own_cards.new_card(
                play, place, title, fame=card.fame, permanent=card.status == "permanent"
            )
            play.update_card(added.id, note=clean_text(card.notes))


def _identify(
    builder: KingdomBuilder, card: LoggedCard, matched: MatchedExpansions, discovered: Mapping[str, int]
) -> str | None:
    """Returns a logged card's id. Its set follows from its title, its round or the sets in use, or is asked.

    It returns None for a card of no known set, and for an ambiguous one that is no longer owned.
    """
    play = builder.play
    begun = [expansion for logged, expansion in matched if logged.start_round <= card.added_round]
    sets_in_use = {HOME_SET, *(expansion.set for expansion in begun if expansion)}
    by_number = [*filter(play.exists, (f"{set_id}:{card.serial}" for set_id in play.catalogue.sets))]
    by_title = builder.finder.cards_matching(card.serial, card.name)
    candidates = (
        [card_id for card_id in by_title if set_of(card_id) in sets_in_use]
        or (by_title if matched else [])
        or [card_id for card_id in by_number if discovered.get(card_id) == card.added_round]
    )
    may_be_of_unknown_set = False
    if not candidates:
        in_use = [card_id for card_id in by_number if set_of(card_id) in sets_in_use]
        candidates = [card_id for card_id in in_use if card_id not in play.cards] or in_use
        may_be_of_unknown_set = None in begun and not _includes_small_expansion(play, in_use)
    if len(candidates) == 1 and not may_be_of_unknown_set:
        return candidates[0]
    if not candidates or card.status not in ("kingdom", "permanent"):
        return None
    card_set = _ask_for_the_set(play, card, candidates)
    return None if card_set == OWN else f"{card_set}:{number_of(candidates[0])}"


def _ask_for_the_set(play: Play, card: LoggedCard, candidates: list[str]) -> str:
    # The options name sets, not titles, since all but one of these cards may be hidden.
    sets = [play.catalogue.sets[set_of(card_id)] for card_id in candidates]
    options = [Option(card_set.id, card_set.name, titles=(card_set.name,)) for card_set in sets]
    called = f" ({quoted(card.name)})" if card.name else ""
    text = f"Which set is card {card.serial}{called} of, which was logged in round {card.added_round}?"
    return play.ask_one(text, [*options, Option(OWN, "Another set")], name="set")


def _includes_small_expansion(play: Play, card_ids: list[str]) -> bool:
    """Tells whether one of these cards is played as an expansion by itself, as card 136 is."""
    return any(
        expansion.phase == "small" and expansion.cover in card_ids for expansion in play.expansions.values()
    )


def _add_card(
    builder: KingdomBuilder, card_id: str, place: Place, card: LoggedCard, stickers: list[str]
) -> None:
    """Adds one logged card to the kingdom, with its stage, marks, stickers and notes."""
    play, printed = builder.play, builder.play.card(card_id)
    if printed.is_read_once:
        play.update_card(card_id, place="box" if place == "box" else "destroyed", seen=place != "box")
        return
    stage = missing_details.stage_on_that_side(printed.stage_numbers, _STAGE_BY_ORIENTATION[card.orientation])
    play.update_card(
        card_id, place=place, stage=stage if stage and place != "box" else 1, seen=place != "box"
    )
    note_parts = [clean_text(card.notes)]
    if place == "kingdom":
        face = missing_details.turn_face_up(play, card_id, _STAGE_BY_ORIENTATION[card.orientation])
        name = clean_text(card.name, limits.NAME_LENGTH)
        is_custom_name = name and not builder.finder.stages_titled(card_id, name)
        if is_custom_name and BLANK in face.stage.name:
            play.update_markings(face, name=name)
        elif is_custom_name:
            note_parts.append(name)
            builder.remark("read", f"{face} is called {quoted(name)} in the backup. That is now in its note.")
        _put_on_marks(play, card_id, card.checkboxes_marked)
        note_parts += _put_on_stickers(builder, card_id, stickers, card.fame)
        _reconcile_fame(play, card_id, card.fame)
        if card.one_time_crossed_out:
            text = f"The backup does not say which one-time effects are crossed out on {play.face(card_id)}."
            builder.remark("todo", text, offer("record them", "fix", card=card_id))
    else:
        note_parts += stickers
    play.update_card(card_id, note=clean_text("; ".join(filter(None, note_parts))))


def _put_on_marks(play: Play, card_id: str, count: int) -> None:
    """Marks the stage that is face up if it has room for the marks, and otherwise asks where they are."""
    if not count:
        return
    face = play.face(card_id)
    stages_with_room = [stage.stage for stage in face.card.stages if stage.tally or stage.box_count >= count]
    if not stages_with_room:
        text = f"The backup has {count} marks on {face}, more than fit. How many are on the stage face up?"
        count = play.ask_number(text, 0, len(face.free_boxes()), name="marks")
    elif face.stage.stage not in stages_with_room:
        text = f"Which stage of {face} has its {count} marks?"
        stage = missing_details.ask_for_a_stage(play, card_id, text, "stage", stages_with_room)
        face = play.face(card_id, stage)
    missing_details.add_marks(play, face, count)


def _put_on_stickers(builder: KingdomBuilder, card_id: str, texts: list[str], typed_fame: int) -> list[str]:
    """Puts on the stickers that are understood, and returns the words of the others."""
    play, face = builder.play, builder.play.face(card_id)
    by_stage: dict[int, list[PlacedSticker]] = {}
    numbers = [(text, _sticker_number(play, text)) for text in texts]
    known = [play.catalogue.stickers[number] for _, number in numbers if number]
    fame_includes_stickers = typed_fame == fame.own_fame(face) + sum(sticker.fame for sticker in known)
    for sticker in known:
        stage = face.stage.stage
        # A card on stage 1 has shown no other. A sticker whose fame was typed in must be face up.
        if stage != 1 and not (sticker.fame and fame_includes_stickers):
            text = f"{face} has a sticker: {sticker.name}. Which stage is it on?"
            stage = missing_details.ask_for_a_stage(play, card_id, text, "sticker-stage")
        by_stage.setdefault(stage, []).append(PlacedSticker(number=sticker.number))
    for stage, stickers in by_stage.items():
        apply_markings(play, card_id, stage, TypedMarkings(stickers=stickers))
    unread = [text for text, number in numbers if not number]
    for text in unread:
        if re.search("[0-9]|fame", fold(text)):
            question = f"What fame does the sticker {quoted(text)} give {face} as it lies? Give 0 for none."
            _add_written_fame(play, card_id, missing_details.ask_for_fame(play, question))
    if unread:
        builder.remark("read", f"Some stickers of {face} are not known, and are in the card's note.")
    return unread


def _sticker_number(play: Play, text: str) -> str | None:
    """Finds a sticker by its name, as in `+2 fame`, or by `#8`. A bare number is ambiguous."""
    words = fold(text[: limits.NAME_LENGTH]).lstrip("+ ")
    try:
        number = read_sticker(play.catalogue, words)
    except Refused:
        return None
    known = play.catalogue.stickers.get(number)
    return number if known and not (words.isdecimal() or known.write_in) else None


def _reconcile_fame(play: Play, card_id: str, typed: int) -> None:
    """Reconciles the card with the fame that the player typed for it. In the backup, 0 means not typed."""
    face = play.face(card_id)
    worth, has_rosettes = fame.own_fame(face), stage_with_written_fame(play, face).stage.rosettes
    if has_rosettes and not typed:
        text = f"The backup lacks the fame written on {face}. How much is there in all? Give 0 for none."
        _add_written_fame(play, card_id, missing_details.ask_for_fame(play, text))
    elif has_rosettes and typed > worth:
        _add_written_fame(play, card_id, typed - worth)
    elif typed not in (0, worth) and not (
        fame.counting_rule(face) or printing_questions.has_unknown_printing(play, face)
    ):
        text = f"The backup gives {face} {typed} fame, but the card gives {worth}. Which is right?"
        options = [Option("card", f"{worth}, as the card gives"), Option("backup", f"{typed}, as I typed")]
        if play.ask_one(text, options, name="worth") == "backup":
            _add_written_fame(play, card_id, typed - worth)


def _add_written_fame(play: Play, card_id: str, amount: int) -> None:
    face = stage_with_written_fame(play, play.face(card_id))
    if amount:
        play.update_markings(face, written=(sum(face.markings.written) + amount,))
