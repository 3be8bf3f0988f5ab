"""Asks for the fame of a sticker that is written on, or that the database does not know."""

from collections.abc import Sequence
from string import ascii_lowercase

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import Malformed
from kl_tracker.offers import Offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import PlacedSticker

_LIKELY_STICKERS = 30  # an unknown number above this is more likely a typo than a sticker


def is_needed(catalogue: Catalogue, number: str) -> bool:
    """Tells whether only the player can tell what fame a sticker gives."""
    return number not in catalogue.stickers or catalogue.stickers[number].write_in


def ask(play: Play, number: str, *offers: Offer) -> int | None:
    """Asks for a sticker's fame if the database lacks it.

    `offers` go into the error for an unlikely number.
    """
    if not is_needed(play.catalogue, number):
        return None
    if number in play.catalogue.stickers:
        text = f"What fame is written on sticker {number}?"
    elif int(number.rstrip(ascii_lowercase)) <= _LIKELY_STICKERS:
        text = f"Sticker {number} is from another expansion. What fame does it give? Give 0 for none."
    else:
        example = "" if offers else f", as in {number}=0"
        raise Malformed(
            f"There is no sticker {number} here. "
            f"For one of another expansion give its fame too, even if 0{example}.",
            *offers,
        )
    return play.ask_number(text, -limits.MARKS, limits.MARKS, name="sticker-fame")


def completed(
    play: Play,
    given: Sequence[PlacedSticker],
    recorded: Sequence[PlacedSticker],
    *,
    is_written_beside: bool = False,
) -> tuple[PlacedSticker, ...]:
    """Fills in each sticker's missing fame and marks, from the record if possible and otherwise by asking.

    `is_written_beside` means that a write-in sticker's fame is already among the stage's written numbers.
    """
    unmatched, stickers = list(recorded), []
    for stuck in given:
        if stuck in unmatched and stuck != PlacedSticker(number=stuck.number):
            unmatched.remove(stuck)
    for stuck in given:
        number, is_bare = stuck.number, stuck == PlacedSticker(number=stuck.number)
        if number in play.catalogue.stickers and play.catalogue.stickers[number].goes_on == "the box":
            raise Malformed(f"Sticker {number} goes on the box, not on a card. Check its number.")
        if is_bare and (same := next((one for one in unmatched if one.number == number), None)):
            unmatched.remove(stuck := same)
        if stuck.fame is None and not (is_written_beside and number in play.catalogue.stickers):
            stuck = stuck.model_copy(update={"fame": ask(play, number)})
        stickers.append(stuck)
    return tuple(stickers)
