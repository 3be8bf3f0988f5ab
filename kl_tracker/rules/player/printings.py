"""Records which printing a game box, or a single card, belongs to.

The publisher changed some cards between print runs, so a card's fame and effects can depend on its printing.
"""

from collections.abc import Sequence
from contextlib import suppress

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import read_base_printing, read_printing
from kl_tracker.cards.ids import set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.printing_questions import printing_name
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, list_words, quoted


def set_printing(play: Play, name: str, cards: Sequence[str] = ()) -> None:
    """Records the printing of some cards. `cards` may instead name a whole box."""
    printings, fame_before = _printings_called(play, name), fame.total(play)
    words = fold(" ".join(cards))
    box = next((box for box in play.catalogue.sets.values() if words in (box.id, fold(box.name))), None)
    if box and box.id not in printings:
        raise Malformed(f"{box.name} has no printing {quoted(name)}.", offer("see the prints", "changes"))
    if cards and not box:
        _set_for_cards(play, cards, printings)
    else:
        box = box or _ask_for_the_box(play, printings)
        _set_for_a_box(play, box, printings[box.id])
    if fame.total(play) != fame_before and play.progress.path:
        text = "The numbers on the score path stand as they were written."
        play.say(text, "todo", offer("correct one", "path"))


def _printings_called(game: Game, text: str) -> dict[str, str]:
    """Returns, for each set that has a printing of that name, the printing as the set spells it."""
    sets = [card_set for card_set in game.catalogue.sets.values() if card_set.printings]
    spellings = [fold(text)]
    for read in (read_printing, read_base_printing):
        with suppress(Malformed):
            spellings.append(read(text))
    for printing in spellings:
        if found := {card_set.id: printing for card_set in sets if printing in card_set.printings}:
            return found
    known = "; ".join(f"{list_words(box.printings, 'or')} for {box.name}" for box in sets)
    raise Malformed(f"There is no printing {quoted(text)}. Use {known}.")


def _ask_for_the_box(play: Play, printings: dict[str, str]) -> CardSet:
    """Asks which box is meant, if the kingdom has opened several that have such a printing."""
    opened = play.sets_encountered()
    set_ids = [set_id for set_id in printings if set_id in opened] or list(printings)
    boxes = [play.catalogue.sets[set_id] for set_id in set_ids]
    options = [Option(box.id, box.name, titles=(box.name,)) for box in boxes]
    text = f"Which box is of {printing_name(printings[boxes[0].id])}?"
    return play.catalogue.sets[play.ask_one(text, options, name="box")]


def _set_for_a_box(play: Play, box: CardSet, printing: str) -> None:
    """Records a box's printing. A card whose printing was set individually keeps it."""
    play.set_printing(box.id, printing)
    play.say(f"{box.name} is of {printing_name(printing)}.")
    held = [play.face(card_id) for card_id in play.cards if set_of(card_id) == box.id and play.owns(card_id)]
    if others := [face for face in held if face.state.printing not in ("", printing)]:
        change = offer("change those too", "printing", name=printing, cards=[face.id for face in others])
        play.say(f"You said otherwise of {list_words(map(str, others))}, and that stands.", "warning", change)


def _set_for_cards(play: Play, cards: Sequence[str], printings: dict[str, str]) -> None:
    def was_changed(card_id: str) -> bool:
        return set_of(card_id) in printings and card_id in play.catalogue.changes_of

    for card_id in card_names.find_likely_cards(play, cards, play.owns, was_changed):
        face = play.face(card_id)
        if not play.owns(card_id):
            raise Illegal(f"You do not hold {face}. Check the number.")
        printing = printings.get(set_of(card_id), next(iter(printings.values())))
        if not was_changed(card_id):
            text = f"{face} is no different on {printing_name(printing)}."
            raise Illegal(text, offer("see which are", "changes"))
        face = play.update_card(card_id, printing=printing)
        play.say(f"{face} is of {printing_name(printing)}.")
