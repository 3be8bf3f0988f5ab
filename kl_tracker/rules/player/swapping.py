"""Replaces a card that the player described by hand with the matching bundled card.

A bundled card is one whose data comes with this program, and it is "unused" if the kingdom has not discovered
it. A custom card, which the player sees called "your own", carries its data in the `facts` of its state.
"""

from kl_tracker.cards.ids import OWN, number_of, set_of, sort_ids
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, OWNED, Correction, Markings
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import escape_tokens, fold, list_words, plural, quoted


def swappable(game: Game) -> list[Face]:
    """Returns the custom cards that a bundled card could replace, but not those the player chose to keep."""
    custom = [
        card_id
        for card_id, state in game.cards.items()
        if state.facts and state.place in OWNED and not state.stays_own
    ]
    single = [face for face in map(game.face, sort_ids(custom)) if face.card.size == 1]
    return [face for face in single if _matches(game, face)]


def offers(game: Game) -> list[Offer]:
    return [offer(f"swap {face.name} for the bundled card", "swap", card=face.id) for face in swappable(game)]


def _matches(game: Game, face: Face) -> list[str]:
    """Returns the unused bundled cards with this card's title, or else the one with its id."""
    by_title = game.cached("bundled titles", lambda: _unused_cards_by_title(game))
    same_title = by_title.get(fold(face.stage.name), set())
    same_id = [face.id] if _can_be_swapped_in(game, face.id) else []
    if face.id in same_title or not same_title:
        return same_id
    return sort_ids(same_title)


def _unused_cards_by_title(game: Game) -> dict[str, set[str]]:
    catalogue = game.catalogue
    set_ids = {expansion.set for expansion in catalogue.expansions.values() if expansion.phase == "expansion"}
    found: dict[str, set[str]] = {}
    for card_id in catalogue.cards:
        if set_of(card_id) in set_ids and _can_be_swapped_in(game, card_id):
            for stage in catalogue.cards[card_id].stages:
                found.setdefault(fold(stage.name), set()).add(card_id)
    return found


def _can_be_swapped_in(game: Game, card_id: str) -> bool:
    """Tells whether an id is that of an unused bundled card, other than a parchment of instructions."""
    state, catalogue = game.state_of(card_id), game.catalogue
    is_bundled = catalogue.is_bundled(set_of(card_id)) and card_id in catalogue.cards
    is_unused = bool(state.facts) or not state.seen  # with `facts`, the state is a custom card's
    return is_bundled and is_unused and not catalogue.cards[card_id].parchment


def _stages_titled(card: Card, face: Face) -> list[int]:
    return [stage.stage for stage in card.stages if fold(stage.name) == fold(face.stage.name)]


def swap(play: Play, card: str = "", to: str = "", stage: int | None = None, keep: bool = False) -> None:
    """Replaces a custom card by a bundled one, which takes over its place, note and markings."""
    face = card_names.owned_card(play, card) if card else _ask_for_custom_card(play)
    if not face.state.facts or face.card.size != 1:
        raise Illegal(f"{face} is no single card of your own, so there is nothing to swap. Check the number.")
    if keep:
        play.update_card(face.id, stays_own=True)
        play.say(f"{face} stays as you described it.")
        return
    card_id, typed_stage = _read_bundled_card(play, face, to) if to else (_ask_for_match(play, face), None)
    if None not in (stage, typed_stage) and stage != typed_stage:
        raise Malformed(f"Card {card_id} is named with another stage than {stage}. Give one of the two.")
    bundled = play.catalogue.cards[card_id]
    number = _bundled_stage(play, face, bundled, stage if typed_stage is None else typed_stage)
    before, old_label = fame.total(play), f"your own {escape_tokens(face.name)}"
    _replace(play, face, bundled, number)
    play.say(f"Swapped {old_label} for {play.face(bundled.id)}.")
    if lost := face.marks - play.face(bundled.id).marks:
        text = f"The bundled card has no room for {plural(lost, 'mark')} of yours. Swap it all the same?"
        if not play.ask_yes_no(text, name="lose-marks", suggested=False):
            raise Declined("Nothing has changed.")
    if (now := fame.total(play)) != before:
        text = f"The printed facts change your score from {before} to {now}."
        play.say(text, "warning", offer("take the swap back", "undo"))


def _replace(play: Play, face: Face, bundled: Card, stage: int) -> None:
    """Moves a card's record to the bundled card. Other stages keep their markings if the layouts agree."""
    same_layout = face.stage.stage == stage and {*face.card.stage_numbers} <= {*bundled.stage_numbers}
    by_stage = {**(face.state.markings if same_layout else {}), stage: face.markings}
    fitted = {number: _fit_to_stage(by_stage[number], bundled.stage(number)) for number in sorted(by_stage)}
    kept = {number: markings for number, markings in fitted.items() if markings != NO_MARKINGS}
    del play.cards[face.id]
    if play.state_of(bundled.id).facts:  # another custom card has that number
        _renumber(play, bundled.id)
    play.cards[bundled.id] = face.state.model_copy(
        update={"facts": None, "stays_own": False, "stage": stage, "markings": kept}
    )


def _ask_for_custom_card(play: Play) -> Face:
    if not (faces := swappable(play)):
        text = "No card of your own has the title of a bundled one. Name yours, and the other's number."
        raise Illegal(text)
    options = [Option(face.id, str(face), titles=(face.name,)) for face in faces]
    return play.face(play.ask_one("Which card do you swap for the bundled one?", options, name="card"))


def _read_bundled_card(play: Play, face: Face, text: str) -> tuple[str, int | None]:
    """Returns the id of the card that `text` names, and the stage if it gives one, as `ad:12:4` does."""
    written = card_refs.parse_single(play, text).numbers
    if not written:
        raise Malformed(f"{quoted(text)} is not one card. Give its set and its number.")
    fitting = [card_id for card_id in _matches(play, face) if number_of(card_id) == written[0].number]
    if not written[0].set and len(fitting) != 1:
        raise Malformed(f"Several sets have a card {written[0].number}. Give the set too.")
    card_id = written[0].id("") if written[0].set else fitting[0]
    if not _can_be_swapped_in(play, card_id):
        raise Illegal(f"Card {card_id} is no bundled card that you could hold and do not. Check the number.")
    return card_id, written[0].stage


def _ask_for_match(play: Play, face: Face) -> str:
    if not (found := _matches(play, face)):
        raise Illegal(
            f"No bundled card has the title of {face}.",
            offer("name it by its number", "swap", card=face.id, to=""),
        )
    options = [
        Option(card_id, f"card {number_of(card_id)}", play.catalogue.sets[set_of(card_id)].name)
        for card_id in found
    ]
    return play.ask_one(f"Which number is on {face}?", options, name="number")


def _bundled_stage(play: Play, face: Face, bundled: Card, stage: int | None) -> int:
    """Asks for the bundled card's stage by its position, since its titles have not been discovered."""
    numbers = _stages_titled(bundled, face) or bundled.stage_numbers
    if stage is not None and stage not in bundled.stage_numbers:
        known = list_words(map(str, bundled.stage_numbers), "or")
        raise Malformed(f"Card {bundled.id} has no stage {stage}. Use {known}.")
    if stage is not None:
        return stage
    if len(face.card.stages) > 1 and face.stage.stage in _stages_titled(bundled, face):
        return face.stage.stage
    positions = {1: "the front", 2: "the front, upside down", 3: "the back, upside down", 4: "the back"}
    options = [Option(str(number), f"stage {number}", positions[number]) for number in numbers]
    return int(play.ask_one(f"Which stage is {face} on?", options, name="stage"))


def _fit_to_stage(markings: Markings, stage: Stage) -> Markings:
    """Fits a card's markings to the bundled stage, turning a tally into boxes where it has those."""
    boxes = [box for box in markings.boxes if box <= stage.box_count]
    tally = markings.tally + len(markings.boxes) - len(boxes)
    if not stage.tally:
        boxes += [box for box in range(1, stage.box_count + 1) if box not in boxes][:tally]
        tally = 0
    return markings.model_copy(
        update={"boxes": tuple(sorted(boxes)), "tally": tally, "corrected": Correction()}
    )


def free_card_numbers(play: Play, set_id: str) -> None:
    """Renumbers the custom cards that share their numbers with a bundled set about to be played."""
    if play.catalogue.is_bundled(set_id):
        for card_id in sort_ids(card_id for card_id in play.cards if set_of(card_id) == set_id):
            if play.cards[card_id].facts:
                _renumber(play, card_id)


def _renumber(play: Play, card_id: str) -> None:
    """Gives a custom card the next free `own:` id, or forgets it if it was never discovered."""
    facts, label = play.card(card_id), SpoilerFilter(play).label(card_id)
    state = play.cards.pop(card_id)
    if state.seen:
        number = own_cards.next_own_number(play)
        facts = facts.model_copy(update={"set": OWN, "number": number})
        play.cards[facts.id] = state.model_copy(update={"facts": facts})
        play.say(f"Your own {escape_tokens(label)} is now {facts.id}, since a bundled card has its number.")
