"""Imports the cards of a phone tracker's backup, and asks for the details that it lacks."""

import re
from collections.abc import Mapping

from kl_tracker import limits
from kl_tracker.campaigns.importers import gaps
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.phone_ledger_format import LoggedCampaign, LoggedCard, Played, text_of
from kl_tracker.cards.ids import HOME_SET, OWN, number_of, set_of
from kl_tracker.errors import Refused
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck.notation import TypedMarkings, put_on, read_sticker, rosettes_of
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import BLANK
from kl_tracker.rules.state.kingdom import Place, PlacedSticker
from kl_tracker.text import fold, shown

_STAGES = {"front-top": 1, "front-bottom": 2, "back-top": 4, "back-bottom": 3}
_PLACES: dict[str, Place] = {"destroyed": "destroyed", "purged": "purged", "undiscovered": "box"}


def lay_all(
    builder: KingdomBuilder, campaign: LoggedCampaign, played: Played, discovered: Mapping[str, int]
) -> None:
    """Adds the logged cards to the kingdom. `discovered` maps card ids to the round that discovered them."""
    play = builder.play
    resources = {one.id: one.name for one in campaign.resources if one.name} | {"trade": "goods"}
    for card in sorted(campaign.cards, key=lambda card: card.added_round):
        place = _PLACES.get(card.status, "kingdom")
        if card_id := _identify(builder, card, played, discovered):
            stickers = [resources.get(kind, kind) for kind, n in card.boosts.items() for _ in range(n)]
            _lay(
                builder,
                builder.check_new(card_id),
                place,
                card,
                [*stickers, *(s.text for s in card.stickers)],
            )
        elif place == "kingdom":
            builder.check_room()
            title = text_of(card.name, limits.NAME_LENGTH) or f"Card {card.serial}"
            added = own_cards.new_card(
                play, place, title, fame=card.fame, permanent=card.status == "permanent"
            )
            play.update_card(added.id, note=text_of(card.notes))


def _identify(
    builder: KingdomBuilder, card: LoggedCard, played: Played, discovered: Mapping[str, int]
) -> str | None:
    """Returns a logged card's id, inferring its set from its title, its round or the open boxes, or
    asking.

    It returns None for a card of no known set, and for an ambiguous one that is no longer owned.
    """
    play = builder.play
    begun = [one for logged, one in played if logged.start_round <= card.added_round]
    opened = {HOME_SET, *(one.set for one in begun if one)}
    numbered = [c for c in (f"{one}:{card.serial}" for one in play.catalogue.sets) if play.exists(c)]
    titled = builder.finder.namesakes(card.serial, card.name)
    drawn_then = [c for c in numbered if discovered.get(c) == card.added_round]
    in_open_boxes = [c for c in numbered if set_of(c) in opened]
    found = [c for c in titled if set_of(c) in opened] or (titled if played else []) or drawn_then
    may_be_unlisted = not found and None in begun and not _is_small(play, in_open_boxes)
    found = found or [c for c in in_open_boxes if c not in play.cards] or in_open_boxes
    if len(found) == 1 and not may_be_unlisted:
        return found[0]
    if not found or card.status not in ("kingdom", "permanent"):
        return None
    # The options name sets, not titles, since all but one of these cards may be hidden.
    options = [Option(set_of(c), name := play.catalogue.sets[set_of(c)].name, titles=(name,)) for c in found]
    called = f" ({shown(card.name)})" if card.name else ""
    text = f"Which set is card {card.serial}{called} of, which was logged in round {card.added_round}?"
    card_set = play.ask_one(text, [*options, Option(OWN, "Another set")], name="set")
    return None if card_set == OWN else f"{card_set}:{number_of(found[0])}"


def _is_small(play: Play, card_ids: list[str]) -> bool:
    """Tells whether one of these cards is a small expansion."""
    return any(one.phase == "small" and one.cover in card_ids for one in play.expansions.values())


def _lay(builder: KingdomBuilder, card_id: str, place: Place, card: LoggedCard, stickers: list[str]) -> None:
    """Adds one logged card to the kingdom, with its stage, marks, stickers and notes."""
    play, printed = builder.play, builder.play.card(card_id)
    if printed.parchment and not printed.kept:
        play.update_card(card_id, place="box" if place == "box" else "destroyed", seen=place != "box")
        return
    stage = gaps.stage_on_that_side(printed.stage_numbers, _STAGES[card.orientation])
    play.update_card(card_id, place=place, stage=(place != "box" and stage) or 1, seen=place != "box")
    remarks = [text_of(card.notes)]
    if place == "kingdom":
        face = gaps.turn_face_up(play, card_id, _STAGES[card.orientation])
        name = text_of(card.name, limits.NAME_LENGTH)
        is_no_title = name and not builder.finder.stages_called(card_id, name)
        if is_no_title and BLANK in face.stage.name:
            play.update_markings(face, name=name)
        elif is_no_title:
            remarks.append(name)
            builder.tell("read", f"{face} is called {shown(name)} in the backup. That is now in its note.")
        _put_on_marks(play, card_id, card.checkboxes_marked)
        remarks += _put_on_stickers(builder, card_id, stickers, card.fame)
        _settle_the_fame(play, card_id, card.fame)
        if card.one_time_crossed_out:
            text = f"The backup does not say which one-time effects are crossed out on {play.face(card_id)}."
            builder.tell("todo", text, offer("record them", "fix", card=card_id))
    else:
        remarks += stickers
    play.update_card(card_id, note=text_of("; ".join(filter(None, remarks))))


def _put_on_marks(play: Play, card_id: str, count: int) -> None:
    if not count:
        return
    face = play.face(card_id)
    roomy = [stage.stage for stage in face.card.stages if stage.tally or stage.box_count >= count]
    if face.stage.stage in roomy:
        gaps.mark(play, face, count)
    elif roomy:
        text = f"Which stage of {face} has its {count} marks?"
        gaps.mark(play, play.face(card_id, gaps.ask_for_a_stage(play, card_id, text, "stage", roomy)), count)
    else:
        text = f"The backup has {count} marks on {face}, more than fit. How many are on the stage face up?"
        gaps.mark(play, face, play.ask_number(text, 0, len(face.free_boxes()), name="marks"))


def _put_on_stickers(builder: KingdomBuilder, card_id: str, texts: list[str], typed_fame: int) -> list[str]:
    """Puts on the stickers that are understood, and returns the words of the others."""
    play, face = builder.play, builder.play.face(card_id)
    by_stage: dict[int, list[PlacedSticker]] = {}
    numbers = [(text, _sticker_number(play, text)) for text in texts]
    known = [play.catalogue.stickers[number] for _, number in numbers if number]
    all_count = typed_fame == fame.own_fame(face) + sum(sticker.fame for sticker in known)
    for sticker in known:
        stage = face.stage.stage
        if stage != 1 and not (sticker.fame and all_count):
            text = f"{face} has a sticker: {sticker.name}. Which stage is it on?"
            stage = gaps.ask_for_a_stage(play, card_id, text, "sticker-stage")
        by_stage.setdefault(stage, []).append(PlacedSticker(number=sticker.number))
    for stage, stickers in by_stage.items():
        put_on(play, card_id, stage, TypedMarkings(stickers=stickers))
    unread = [text for text, number in numbers if not number]
    for text in unread:
        question = f"What fame does the sticker {shown(text)} give {face} as it lies? Give 0 for none."
        if re.search("[0-9]|fame", fold(text)) and (worth := gaps.ask_for_fame(play, question)):
            _write(play, card_id, worth)
    if unread:
        builder.tell("read", f"Some stickers of {face} are not known, and are in the card's note.")
    return unread


def _sticker_number(play: Play, text: str) -> str | None:
    """Finds a sticker by its name, as in `+2 fame`, or by `#8`. A bare number could be either."""
    words = fold(text[: limits.NAME_LENGTH]).lstrip("+ ")
    try:
        number = read_sticker(play.catalogue, words)
    except Refused:
        return None
    known = play.catalogue.stickers.get(number)
    return number if known and not (words.isdecimal() or known.write_in) else None


def _settle_the_fame(play: Play, card_id: str, typed: int) -> None:
    """Reconciles the card with the fame that the player typed for it. In the backup, 0 means not typed."""
    face = play.face(card_id)
    worth, has_rosettes = fame.own_fame(face), rosettes_of(play, face).stage.rosettes
    if has_rosettes and not typed:
        text = f"The backup lacks the fame written on {face}. How much is there in all? Give 0 for none."
        _write(play, card_id, gaps.ask_for_fame(play, text))
    elif has_rosettes and typed > worth:
        _write(play, card_id, typed - worth)
    elif typed not in (0, worth) and not (fame.counting_rule(face) or prints.is_unsure(play, face)):
        text = f"The backup gives {face} {typed} fame, but the card gives {worth}. Which is right?"
        options = [Option("card", f"{worth}, as the card gives"), Option("backup", f"{typed}, as I typed")]
        if play.ask_one(text, options, name="worth") == "backup":
            _write(play, card_id, typed - worth)


def _write(play: Play, card_id: str, amount: int) -> None:
    face = rosettes_of(play, play.face(card_id))
    if amount:
        play.update_markings(face, written=(sum(face.markings.written) + amount,))
