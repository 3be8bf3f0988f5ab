"""Asks which printing (edition) of a set the player owns.

A few cards have other fame or effects in later printings. The question is optional when the first such card
appears, and required before a result depends on it.
"""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.printings import PrintChange
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, face_of
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Correction, Kingdom


def _identifying_change(game: Game, face: Face) -> PrintChange | None:
    """Returns the change by which this stage's printing can be recognised, unless the player corrected it."""
    changes = game.catalogue.changes_of.get(face.id, ())
    if not changes or face.state.facts or face.markings.corrected != Correction():
        return None
    return next((change for change in changes if change.stage == face.stage.stage and change.was), None)


def has_unknown_printing(game: Game, face: Face) -> bool:
    """Tells whether the stage differs between printings and the player has not said which they have."""
    if not _identifying_change(game, face) or face.state.printing:
        return False
    is_campaign_printing = game.progress.printing in game.catalogue.printings_of(face.card.set)
    return not (is_campaign_printing or face.card.set in game.progress.printings)


def cards_of_unknown_printing(game: Game) -> list[Face]:
    """Returns the owned cards that differ between printings and whose printing is unknown."""
    held = [card_id for card_id in game.catalogue.changes_of if game.owns(card_id)]
    return [face for face in map(game.face, held) if has_unknown_printing(game, face)]


def printing_name(printing: str) -> str:
    """Returns a printing's name for use in a sentence."""
    return f"the {printing} print" if printing.isalpha() else f"printing {printing}"


def printing_options(game: Game, change: PrintChange) -> list[Option]:
    """Returns an option for each printing, labelled with what the card shows in it."""
    order = game.catalogue.printings_of(change.set)
    earlier = order[max(0, order.index(change.printing) - 1)]
    shown = {earlier: change.was, change.printing: change.now}
    return [Option(key, words, printing_name(key), titles=(words,)) for key, words in shown.items()]


def ask_if_unknown(play: Play, faces: Iterable[Face] | None = None) -> None:
    """Asks optionally for the printing of the cards that differ between printings."""
    for face in cards_of_unknown_printing(play) if faces is None else faces:
        _ask_printing(play, face, if_skipped="")


def ask_about_changed_cards(play: Play, before: Kingdom) -> None:
    """Asks optionally for the printing of the cards that a move has brought in or turned."""

    def is_new(face: Face) -> bool:
        was = before.cards.get(face.id)
        return not was or was.place not in OWNED or was.stage != face.state.stage

    ask_if_unknown(play, filter(is_new, cards_of_unknown_printing(play)))


def require(play: Play, faces: Iterable[Face]) -> None:
    """Asks for the printing of those cards that differ between printings. Callers must reload the faces."""
    for face in faces:
        _ask_printing(play, face)


def require_for_fame(play: Play, scored: Sequence[Face], among: Sequence[Face] | None = None) -> None:
    """Asks for the printing if the fame of `scored` depends on it. Their fame rules count `among`."""
    scored_ids = {face.id for face in scored}
    among_ids = scored_ids if among is None else {face.id for face in among}
    rules = [rule for face in scored if (rule := fame.counting_rule(face, purged=True))]

    def relevant_facts(face: Face) -> object:
        its_fame = (fame.own_fame(face), fame.own_fame(face, purged=True), face.stage.fame_rule)
        shares = [fame.share(rule, face) for rule in rules] if face.id in among_ids else None
        return its_fame if face.id in scored_ids else None, shares

    unknown = cards_of_unknown_printing(play)
    require(play, [face for face in unknown if _differs_between_printings(play, face, relevant_facts)])


def require_for_effects(play: Play, faces: Iterable[Face]) -> None:
    """Asks for the printing if what these cards do depends on it."""

    def relevant_facts(face: Face) -> object:
        stage = face.stage
        steps = [effect.steps for effect in stage.effects]
        return steps, stage.tracks, stage.shields, stage.in_purge, stage.defeat

    unknown = [face for face in faces if has_unknown_printing(play, face)]
    require(play, [face for face in unknown if _differs_between_printings(play, face, relevant_facts)])


def _differs_between_printings(game: Game, face: Face, relevant_facts: Callable[[Face], object]) -> bool:
    """Tells whether `relevant_facts` gives different results for a card's printings."""
    catalogue = game.catalogue
    cards = (catalogue.card_as_printed(face.id, name) for name in catalogue.printings_of(face.card.set))
    first, *later = (
        relevant_facts(face_of(card, face.state, face.stage.stage, catalogue.stickers)) for card in cards
    )
    return any(facts != first for facts in later)


def _ask_printing(play: Play, face: Face, if_skipped: str | None = None) -> None:
    """Asks what the card shows, if its printing is unknown, and records that printing for its whole set."""
    change = _identifying_change(play, face)
    if not (change and has_unknown_printing(play, play.face(face.id, face.stage.stage))):
        return
    card_set, options = play.catalogue.sets[change.set], printing_options(play, change)
    likely = play.likely_printing(card_set.id)
    if printing := play.ask_one(
        f"{face} differs between the prints of {card_set.name}. What does yours show?",
        options,
        name="print",
        suggested=likely if any(option.key == likely for option in options) else options[0].key,
        if_skipped=if_skipped,
    ):
        play.set_printing(card_set.id, printing)
        other = next(option.key for option in options if option.key != printing)
        mixed_set = offer("say that one card is of the other print", "printing", name=other, cards=[])
        play.say(f"Your {card_set.name} is of {printing_name(printing)}.", "did", mixed_set)
