"""Corrects the record when one card was recorded in place of another, as after a mistyped number."""

from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import differences
from kl_tracker.rules.repair.patch import CardPatch, MarkingsPatch
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.kingdom import NO_MARKINGS, OWNED

PARTIAL_TRANSFER_NOTE = (
    "Not all that was recorded of the other card fits this one. Compare it with the real card."
)


def find_real_card(play: Play, recorded: str, name: str) -> CardPatch:
    """Returns a patch naming the card that should have been recorded, with its stage if `name` gives one.

    A number without a set refers to the set of the recorded card.
    """
    ref = card_refs.parse_single(play, name)
    if ref.numbers and not ref.numbers[0].set and set_of(recorded) != OWN:
        ref = ref._replace(numbers=(ref.numbers[0]._replace(set=set_of(recorded)),))
    card = card_names.find_card_from_box(play, ref)
    if card.id == recorded:
        raise Malformed("That is the same card. Give the number of the other one.")
    return CardPatch(card.id, stage=card_names.find_stage(play, ref, card))


def swap(play: Play, recorded: str, real: CardPatch) -> bool:
    """Swaps the places of two cards. If the real card is unchanged, it gets the other's stage and markings.

    Returns False if some of those do not fit the real card.
    """
    recorded_was, real_was = play.state_of(recorded), play.state_of(real.card)
    if recorded_was.place == real_was.place:
        where = differences.PLACE_NAMES[recorded_was.place]
        raise Illegal(
            f"{play.face(recorded)} and {play.face(real.card)} are both {where}, "
            "so neither stands for the other. Put each of them right by itself."
        )
    CardPatch(real.card, recorded_was.place).apply(play)
    fits = True
    is_untouched = real_was.place not in OWNED and real_was.stage == 1 and not real_was.markings
    if recorded_was.place in (*OWNED, "purged") and is_untouched:
        play.update_card(real.card, seen=recorded_was.seen or real_was.seen, note=recorded_was.note)
        fits = _transfer_stage_and_markings(play, recorded, real.card)
    real.apply(play)
    CardPatch(recorded, real_was.place).apply(play)
    if recorded in play.cards and not play.owns(recorded) and not real_was.seen:
        play.update_card(recorded, seen=False)  # the player never really saw it
    return fits


def _transfer_stage_and_markings(play: Play, recorded: str, real: str) -> bool:
    """Moves the stage, stickers, marks and writing to the real card, and returns whether they all fit.

    Corrections and crossings-out are specific to a card and are not transferred.
    """
    was, card = play.state_of(recorded), play.card(real)
    markings: dict[int, MarkingsPatch] = {
        number: {
            "stickers": old.stickers,
            "boxes": tuple(box for box in old.boxes if box <= card.stage(number).box_count),
            "tally": old.tally if card.stage(number).tally else 0,
            "written": old.written,
            "name": old.name,
        }
        for number, old in was.markings.items()
        if number in card.stage_numbers
    }
    CardPatch(real, stage=was.stage if was.stage in card.stage_numbers else 1, markings=markings).apply(play)
    play.update_card(recorded, stage=1, markings={}, note="")
    transferred = {number: NO_MARKINGS.model_copy(update=new) for number, new in markings.items()}
    return was.stage in card.stage_numbers and transferred == was.markings
