"""Saying which print a box is of, or a single card."""

from collections.abc import Sequence

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import read_base_printing, read_printing
from kl_tracker.cards.ids import set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.procedure import card_names, prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, listing, shown


def set_printing(play: Play, name: str, cards: Sequence[str] = ()) -> None:
    """The printing's name tells which set is meant. A card that was spoken of by itself keeps its print."""
    card_set, printing = _read(play, name)
    before = fame.total(play)
    if not cards:
        play.reprint(card_set.id, printing)
        play.say(f"{card_set.name} is of {prints.print_name(printing)}.")
        ours = [play.face(c) for c in play.cards if set_of(c) == card_set.id and play.owns(c)]
        if others := [face for face in ours if face.held.printing not in ("", printing)]:
            change = offer("change those too", "printing", name=printing, cards=[f.id for f in others])
            play.say(
                f"You said otherwise of {listing(map(str, others))}, and that stands.", "warning", change
            )
    for card_id in card_names.cards_among(play, cards, lambda card_id: set_of(card_id) == card_set.id):
        face = play.face(card_id)
        if not play.owns(card_id):
            raise Illegal(f"You do not hold {face}. Check the number.")
        if set_of(card_id) != card_set.id or card_id not in play.catalogue.changes_of:
            raise Illegal(
                f"{face} is no different on {prints.print_name(printing)}.", offer("see which are", "changes")
            )
        play.say(f"{play.put(card_id, printing=printing)} is of {prints.print_name(printing)}.")
    if fame.total(play) != before and play.progress.path:
        text = "The numbers on the score path stand as they were written."
        play.say(text, "todo", offer("correct one", "path"))


def _read(game: Game, text: str) -> tuple[CardSet, str]:
    sets = [card_set for card_set in game.catalogue.sets.values() if card_set.printings]
    spelt = [fold(text)]
    for read in (read_printing, read_base_printing):
        try:
            spelt.append(read(text))
        except Malformed:
            continue
    for printing in spelt:
        for card_set in sets:
            if printing in card_set.printings:
                return card_set, printing
    known = "; ".join(f"{listing(s.printings, 'or')} for {s.name}" for s in sets)
    raise Malformed(f"There is no printing {shown(text)}. Use {known}.")
