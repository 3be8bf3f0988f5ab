"""Asking which print a card is of, when the player first meets a stage that differs between prints."""

from collections.abc import Iterable

from kl_tracker.cards.printings import PrintChange
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Correction, Kingdom

QUESTION = "print"


def telltale(game: Game, face: Face) -> PrintChange | None:
    """The change by which this stage shows its print, unless the player has put the stage right by hand."""
    changes = game.catalogue.changes_of.get(face.id, ())
    if not changes or face.held.facts or face.wear.corrected != Correction():
        return None
    return next((change for change in changes if change.stage == face.stage.stage and change.was), None)


def is_unsure(game: Game, face: Face) -> bool:
    """Whether the stage differs between prints, and the player has spoken neither of it nor of its set."""
    if not telltale(game, face) or face.held.printing:
        return False
    of_the_campaign = game.progress.printing in game.catalogue.printings_of(face.card.set)
    return not (of_the_campaign or face.card.set in game.progress.printings)


def unsure(game: Game) -> list[Face]:
    held = [card_id for card_id in game.catalogue.changes_of if game.owns(card_id)]
    return [face for face in map(game.face, held) if is_unsure(game, face)]


def print_name(printing: str) -> str:
    return f"the {printing} print" if printing.isalpha() else f"printing {printing}"


def choices(game: Game, change: PrintChange) -> list[Option]:
    order = game.catalogue.printings_of(change.set)
    earlier = order[max(0, order.index(change.printing) - 1)]
    shown = {earlier: change.was, change.printing: change.now}
    return [Option(key, words, print_name(key), titles=(words,)) for key, words in shown.items()]


def ask_about_all(play: Play) -> None:
    """Before a number for the box is worked out."""
    ask_about(play, unsure(play))


def ask_about_changed(play: Play, before: Kingdom) -> None:
    """After a move, for the cards that it has brought in or turned."""

    def is_new(face: Face) -> bool:
        was = before.cards.get(face.id)
        return not was or was.place not in OWNED or was.stage != face.held.stage

    ask_about(play, filter(is_new, unsure(play)))


def ask_about(play: Play, faces: Iterable[Face]) -> None:
    """Each card is asked about, since a box may have only some of the changes. Fetch the faces anew after."""
    for face in faces:
        change = telltale(play, face)
        if change and is_unsure(play, play.face(face.id, face.stage.stage)):
            _ask(play, face, change)


def _ask(play: Play, face: Face, change: PrintChange) -> None:
    card_set = play.catalogue.sets[change.set]
    is_first = not any(held.printing for c, held in play.cards.items() if c.startswith(f"{card_set.id}:"))
    options, likely = choices(play, change), play.likely_printing(card_set.id)
    words = {option.key: option.label for option in options}
    if likely not in words:
        likely = options[0].key
    if not play.is_answered(QUESTION):
        _assume(play, face, words, likely)
        return
    text = f"{face} differs between prints. What does yours show?"
    printing = play.one(text, options, name=QUESTION, default=likely, suggested=likely)
    play.put(face.id, printing=printing)
    play.say(f"{face} shows {words[printing]}: it is of {print_name(printing)}.")
    if is_first:
        text = (
            f"The rest of {card_set.name} is likely of that print too, so it will be suggested for each card."
        )
        play.say(text, "read", offer("take it for them all, unasked", "printing", name=printing))


def _assume(play: Play, face: Face, words: dict[str, str], likely: str) -> None:
    """A script that does not say gets the print that its other cards show, and a warning."""
    if likely != play.printing_of(face.card.set):
        play.put(face.id, printing=likely)
    other = next(printing for printing in words if printing != likely)
    warning = f"{face} is taken to show {words[likely]}; on {print_name(other)} it shows {words[other]}."
    if all(line.text != warning for line in play.lines):
        play.say(warning, "warning", offer("say that it does", "printing", name=other, cards=[face.id]))
