"""Which card a player means by a number or a title. Where two fit, they are asked."""

import re
from collections.abc import Callable, Iterable, Sequence

from kl_tracker import limits
from kl_tracker.cards.ids import OWN, Written, number_of, read_numbers, set_of, split_names
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import fold, listing, shown, suggestion

_WHERE = {
    "box": "has not been discovered. Record its discovery first",
    "main_box": "has not been discovered. Record its discovery first",
    "waiting": "is a parchment that has yet to be carried out",
    "destroyed": "has been destroyed",
    "purged": "has been purged",
}
Fits = Callable[[Face], object]  # whether a move makes sense on a card that the player holds
Likely = Callable[[str], object]  # whether the card with that id is likely to be the one meant


def owned_card(play: Play, name: str, fits: Fits | None = None) -> Face:
    found = owned_cards(play, [name], fits)
    if len(found) != 1:
        raise Malformed(f"{shown(name)} is not one card. Name a single card.")
    return found[0]


def in_hand(play: Play, name: str, fits: Fits | None = None) -> Face:
    """A card to turn or write on. One that sits out the voyage may be put right, with a warning."""
    face = owned_card(play, name, fits)
    if face.held.place != play.active_place:
        play.say(f"{face} is in the box for now; recorded all the same.", "warning")
    return face


def owned_cards(play: Play, names: Iterable[str], fits: Fits | None = None) -> list[Face]:
    faces = [play.face(card_id) for card_id in any_cards(play, names, fits)]
    for face in faces:
        if not play.owns(face.id):
            raise Illegal(f"{face} {_WHERE[face.held.place]}.", *_ways_to_hold(play, face))
    return faces


def fleet_cards(play: Play, names: Iterable[str]) -> list[str]:
    """Where only a card of the fleet makes sense, one at home with the same number does not fit."""
    return cards_among(play, names, lambda card_id: play.held(card_id).place in ABROAD)


def any_cards(play: Play, names: Iterable[str], fits: Fits | None = None) -> list[str]:
    """With `fits`, a name means an active card on which the move makes sense, if there is one.

    A forced move may make sense on any active card.
    """
    if not fits:
        return cards_among(play, names)
    return cards_among(
        play,
        names,
        lambda card_id: play.held(card_id).place == play.active_place,
        lambda card_id: play.force or fits(play.face(card_id)),
    )


def cards_among(play: Play, names: Iterable[str], *likely: Likely) -> list[str]:
    """Of the cards that a name fits, each test in turn keeps those that pass it, if any does."""
    names = list(names)
    if len(names) == 1 and names[0] in play.cards:
        return names
    tests = (lambda card_id: not play.card(card_id).pile, *likely)
    return _resolve(play, names, lambda written: _held_or_played(play, written), tests)


def cards_to_discover(play: Play, names: Iterable[str]) -> list[str]:
    """A bare number is the set being played, or a card of another set that an active card leads to."""
    led_to = {to for face in play.faces(play.active_place, "waiting") for to in face.card.leads_to}

    def candidates(written: Written) -> list[str]:
        first = written.id(play.progress.set)
        others = [c for c in sorted(led_to) if number_of(c) == written.number and play.undiscovered(c)]
        if written.set or not (play.playing and play.playing.set == OWN):
            return [first] if written.set else list(dict.fromkeys([first, *others]))
        raise Ambiguous(
            f"Card {written.number} could be one of {play.playing.name}, whose cards are not known here. "
            f"For a known one give its set too, as in {(others or [first])[0]}.",
            offer("add a card that is not known", "add", name=""),
        )

    return _resolve(play, names, candidates, [play.undiscovered])


def cards_meant(sight: Sight, name: str) -> list[str]:
    """For a look-up: every card that a number or a title fits."""
    if written := read_numbers(with_set_ids(sight.game, name), sight.game.sets):
        found = [card_id for one in written for card_id in _held_or_played(sight.game, one, piles=False)]
        return _existing(sight.game, found)
    return _by_title(sight, name)


def with_set_ids(game: Game, text: str) -> str:
    """A set's whole name before a number stands for its id."""
    folded = spelt = fold(text[: limits.TEXT_LENGTH])
    for card_set in game.catalogue.sets.values():
        if (name := fold(card_set.name)) in spelt:
            # The name, as whole words, where a number follows.
            spelt = re.sub(rf"\b{re.escape(name)}(?=[ :#-]{{0,3}}[0-9])", card_set.id, spelt)
    return text if spelt == folded or len(text) > limits.TEXT_LENGTH else spelt


def _resolve(
    play: Play,
    names: Iterable[str],
    candidates: Callable[[Written], list[str]],
    likely: Sequence[Likely],
) -> list[str]:
    card_ids: list[str] = []
    for name in split_names([with_set_ids(play, name) for name in names], play.sets):
        if written := read_numbers(name, play.sets):
            if written[0].stage:
                raise Malformed(f"{shown(name)} holds a stage. Give the card alone here.")
            card_ids += [
                _settle(play, str(w.number), _existing(play, candidates(w)), likely) for w in written
            ]
        else:
            card_ids.append(_settle(play, name, _by_title(Sight(play), name), likely))
    if twice := next((c for at, c in enumerate(card_ids) if c in card_ids[:at]), None):
        raise Malformed(f"Card {twice} is named twice. Name it once.")
    return card_ids


def _held_or_played(game: Game, written: Written, *, piles: bool = True) -> list[str]:
    ids = [f"{card_set}:{written.number}" for card_set in sorted(game.sets) if not written.set]
    held = [card_id for card_id in ids if game.owns(card_id) and (piles or not game.card(card_id).pile)]
    return held or [written.id(game.progress.set)]


def _existing(game: Game, card_ids: Sequence[str]) -> list[str]:
    if found := [card_id for card_id in card_ids if game.exists(card_id)]:
        return found
    card_set = game.catalogue.sets.get(set_of(card_ids[0]))
    ends = f" {card_set.name} has cards 0 to {card_set.size - 1}." if card_set and card_set.size else ""
    raise Malformed(f"There is no card {card_ids[0]}.{ends or ' Check the number.'}")


def _settle(play: Play, name: str, card_ids: Sequence[str], likely: Sequence[Likely]) -> str:
    for test in likely:
        if len(card_ids) > 1:
            card_ids = list(filter(test, card_ids)) or card_ids
    if len(card_ids) == 1:
        return card_ids[0]
    if play.nobody_answers:
        raise Ambiguous(f"{shown(name)} could be {listing(card_ids, 'or')}. Give one of those.")
    sight = Sight(play)
    return play.one(f"Which card is {shown(name)}?", [_option(sight, card_id) for card_id in card_ids])


def _option(sight: Sight, card_id: str) -> Option:
    """A card that has been seen goes by its title, any other by its set alone."""
    card_set = sight.game.catalogue.sets.get(set_of(card_id))
    box = card_set.name if card_set else ""
    if face := sight.face(card_id):
        return Option(card_id, str(face), box, titles=(face.name, box, set_of(card_id)))
    return Option(card_id, box, titles=(box, set_of(card_id)))


def _by_title(sight: Sight, name: str) -> list[str]:
    """The closest kind of match wins; among equals, cards that the player holds beat the rest."""
    wanted, game = fold(name).strip('"'), sight.game
    faces = [face for card_id in sight.ids() if (face := sight.face(card_id))]
    tests: list[Callable[[Face], bool]] = [
        lambda face: game.owns(face.id) and wanted in (fold(face.name), fold(face.wear.name)),
        lambda face: game.owns(face.id) and wanted in [fold(stage.name) for stage in face.card.stages],
        lambda face: wanted in [fold(stage.name) for stage in face.card.stages],
        lambda face: game.owns(face.id) and f" {wanted}" in f" {fold(face.name)}",
        lambda face: any(f" {wanted}" in f" {fold(stage.name)}" for stage in face.card.stages),
    ]
    for test in tests if wanted else []:
        if found := [face.id for face in faces if test(face)]:
            return found
    advice = suggestion(name, [stage.name for face in faces for stage in face.card.stages], list_all=False)
    raise Malformed(f"No discovered card is called {shown(name)}.{advice or ' Give its number.'}")


def _ways_to_hold(game: Game, face: Face) -> list[Offer]:
    if face.held.place == "waiting":
        return [offer("end the round", "round")]
    if game.undiscovered(face.id):
        return []
    return [
        offer("take back a slip", "undo"),
        offer("bring it back", "move", cards=[face.id], place=game.active_place),
    ]
