"""Replaces a card that the player described by hand with the matching bundled card."""

from kl_tracker.cards.ids import OWN, in_order, number_of, set_of
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, OWNED, Correction, Markings
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, listing, literal, plural, shown


def swappable(game: Game) -> list[Face]:
    """Returns the player's own cards that a bundled card could replace, but not those they chose to keep."""
    own = [c for c, held in game.cards.items() if held.facts and held.place in OWNED and not held.stays_own]
    single = [face for face in map(game.face, in_order(own)) if face.card.size == 1]
    by_title = _bundled_titles(game) if single else {}
    return [face for face in single if _twins(game, face, by_title)]


def offers(game: Game) -> list[Offer]:
    return [offer(f"swap {face.name} for the bundled card", "swap", card=face.id) for face in swappable(game)]


def twins(game: Game, face: Face) -> list[str]:
    """Returns the unused bundled cards with this card's title, or else the one with its id."""
    return _twins(game, face, _bundled_titles(game))


def _bundled_titles(game: Game) -> dict[str, set[str]]:
    return game.cached("bundled titles", lambda: _free_cards_by_title(game))


def _twins(game: Game, face: Face, by_title: dict[str, set[str]]) -> list[str]:
    titled = by_title.get(fold(face.stage.name), set())
    same_id = [face.id] if _is_free(game, face.id) and not game.catalogue.cards[face.id].parchment else []
    return same_id if face.id in titled else in_order(titled) or same_id


def _free_cards_by_title(game: Game) -> dict[str, set[str]]:
    boxes = {one.set for one in game.catalogue.expansions.values() if one.phase == "expansion"}
    free = (game.catalogue.cards[c] for c in game.catalogue.cards if set_of(c) in boxes and _is_free(game, c))
    found: dict[str, set[str]] = {}
    for card in free:
        for stage in () if card.parchment else card.stages:
            found.setdefault(fold(stage.name), set()).add(card.id)
    return found


def _is_free(game: Game, card_id: str) -> bool:
    held = game.held(card_id)
    bundled = game.catalogue.is_bundled(set_of(card_id)) and card_id in game.catalogue.cards
    return bundled and bool(held.facts or not held.seen)


def _stages_titled(card: Card, face: Face) -> list[int]:
    return [stage.stage for stage in card.stages if fold(stage.name) == fold(face.stage.name)]


def swap(play: Play, card: str = "", to: str = "", stage: int | None = None, keep: bool = False) -> None:
    """Replaces a player's own card by a bundled one, which takes over its place, note and markings."""
    face = card_names.owned_card(play, card) if card else _pick(play)
    if not face.held.facts or face.card.size != 1:
        raise Illegal(f"{face} is no single card of your own, so there is nothing to swap. Check the number.")
    if keep:
        play.update_card(face.id, stays_own=True)
        play.say(f"{face} stays as you described it.")
        return
    printed = play.catalogue.cards[_named(play, face, to) if to else _twin(play, face)]
    number = _stage(play, face, printed, stage)
    before, was = fame.total(play), f"your own {literal(face.name)}"
    same_layout = face.stage.stage == number and {*face.card.stage_numbers} <= {*printed.stage_numbers}
    markings = {n: one for n, one in face.held.markings.items() if same_layout} | {number: face.markings}
    fitted = {n: _fitted(one, printed.stage(n)) for n, one in sorted(markings.items())}
    del play.cards[face.id]
    if play.held(printed.id).facts:
        _renumber(play, printed.id)
    kept = {n: one for n, one in fitted.items() if one != NO_MARKINGS}
    play.cards[printed.id] = face.held.model_copy(
        update={"facts": None, "stays_own": False, "stage": number, "markings": kept}
    )
    play.say(f"Swapped {was} for {play.face(printed.id)}.")
    if lost := face.marks - play.face(printed.id).marks:
        text = f"The bundled card has no room for {plural(lost, 'mark')} of yours. Swap it all the same?"
        if not play.ask_yes_no(text, name="lose-marks", suggested=False):
            raise Declined("Nothing has changed.")
    if (now := fame.total(play)) != before:
        text = f"The printed facts change your score from {before} to {now}."
        play.say(text, "warning", offer("take the swap back", "undo"))


def _pick(play: Play) -> Face:
    if not (faces := swappable(play)):
        raise Illegal(
            "No card of your own has the title of a bundled one. Name yours, and the other's number."
        )
    options = [Option(face.id, str(face), titles=(face.name,)) for face in faces]
    return play.face(play.ask_one("Which card do you swap for the bundled one?", options, name="card"))


def _named(play: Play, face: Face, text: str) -> str:
    written = card_refs.single(play, text).numbers
    if not written:
        raise Malformed(f"{shown(text)} is not one card. Give its set and its number.")
    fitting = [c for c in twins(play, face) if number_of(c) == written[0].number]
    if not written[0].set and len(fitting) != 1:
        raise Malformed(f"Several sets have a card {written[0].number}. Give the set too.")
    card_id = written[0].id("") if written[0].set else fitting[0]
    if not _is_free(play, card_id) or play.catalogue.cards[card_id].parchment:
        raise Illegal(f"Card {card_id} is no bundled card that you could hold and do not. Check the number.")
    return card_id


def _twin(play: Play, face: Face) -> str:
    if not (found := twins(play, face)):
        raise Illegal(
            f"No bundled card has the title of {face}.",
            offer("name it by its number", "swap", card=face.id, to=""),
        )
    options = [Option(c, f"card {number_of(c)}", play.catalogue.sets[set_of(c)].name) for c in found]
    return play.ask_one(f"Which number is on {face}?", options, name="number")


def _stage(play: Play, face: Face, printed: Card, stage: int | None) -> int:
    """Asks for the bundled card's stage by its position, since its titles have not been discovered."""
    numbers = _stages_titled(printed, face) or printed.stage_numbers
    if stage is not None and stage not in printed.stage_numbers:
        known = listing(map(str, printed.stage_numbers), "or")
        raise Malformed(f"Card {printed.id} has no stage {stage}. Use {known}.")
    if stage is not None:
        return stage
    if len(face.card.stages) > 1 and face.stage.stage in _stages_titled(printed, face):
        return face.stage.stage
    lies = {1: "the front", 2: "the front, upside down", 3: "the back, upside down", 4: "the back"}
    options = [Option(str(number), f"stage {number}", lies[number]) for number in numbers]
    return int(play.ask_one(f"Which stage is {face} on?", options, name="stage"))


def _fitted(markings: Markings, stage: Stage) -> Markings:
    """Fits a card's markings to the bundled stage, turning a tally into boxes where it has those."""
    boxes = [box for box in markings.boxes if box <= stage.box_count]
    tally = markings.tally + len(markings.boxes) - len(boxes)
    if not stage.tally:
        boxes += [box for box in range(1, stage.box_count + 1) if box not in boxes][:tally]
        tally = 0
    return markings.model_copy(
        update={"boxes": tuple(sorted(boxes)), "tally": tally, "corrected": Correction()}
    )


def make_room(play: Play, set_id: str) -> None:
    """Renumbers a player's own cards that share their numbers with a bundled set about to be played."""
    if play.catalogue.is_bundled(set_id):
        for card_id in in_order(c for c, held in play.cards.items() if held.facts and set_of(c) == set_id):
            _renumber(play, card_id)


def _renumber(play: Play, card_id: str) -> None:
    facts, label = play.card(card_id), SpoilerFilter(play).label(card_id)
    held = play.cards.pop(card_id)
    if held.seen:
        number = max((number_of(c) for c in play.cards if set_of(c) == OWN), default=0) + 1
        facts = facts.model_copy(update={"set": OWN, "number": number})
        play.cards[facts.id] = held.model_copy(update={"facts": facts})
        play.say(f"Your own {literal(label)} is now {facts.id}, since a bundled card has its number.")
