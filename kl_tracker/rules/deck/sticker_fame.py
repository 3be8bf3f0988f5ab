"""Asks for the fame of a sticker that is written on, or that the database does not know."""

from collections.abc import Sequence
from string import ascii_lowercase

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import Malformed
from kl_tracker.offers import Offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import PlacedSticker

_HIGHEST_LIKELY_NUMBER = 30  # an unknown sticker above this is probably a typo


def must_be_asked(catalogue: Catalogue, number: str) -> bool:
    """Tells whether a sticker's fame must come from the player: it is written on, or unknown."""
    return number not in catalogue.stickers or catalogue.stickers[number].write_in


def ask(play: Play, number: str, *offers: Offer) -> int | None:
    """Asks for a sticker's fame if the database lacks it. An unlikely number is refused with `offers`."""
    if not must_be_asked(play.catalogue, number):
        return None
    if number in play.catalogue.stickers:
        text = f"What fame is written on sticker {number}?"
    elif int(number.rstrip(ascii_lowercase)) <= _HIGHEST_LIKELY_NUMBER:
        text = f"Sticker {number} is from another expansion. What fame does it give? Give 0 for none."
    else:
        example = "" if offers else f", as in {number}=0"
        raise Malformed(
            f"There is no sticker {number} here. "
            f"For one of another expansion give its fame too, even if 0{example}.",
            *offers,
        )
    return play.ask_number(text, -limits.MARKS, limits.MARKS, name="sticker-fame")


def fill_in(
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
    for placed in given:  # one that is given in full has the first claim on its recorded twin
        if placed in unmatched and placed != PlacedSticker(number=placed.number):
            unmatched.remove(placed)
    for placed in given:
        number, is_number_only = placed.number, placed == PlacedSticker(number=placed.number)
        if number in play.catalogue.stickers and play.catalogue.stickers[number].goes_on == "the box":
            raise Malformed(f"Sticker {number} goes on the box, not on a card. Check its number.")
        if is_number_only and (twin := next((one for one in unmatched if one.number == number), None)):
            unmatched.remove(twin)
            placed = twin
        if placed.fame is None and not (is_written_beside and number in play.catalogue.stickers):
            placed = placed.model_copy(update={"fame": ask(play, number)})
        stickers.append(placed)
    return tuple(stickers)
