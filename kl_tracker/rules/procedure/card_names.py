"""Finds the cards that a move names, and asks if a name is ambiguous or disagrees with the recorded stage.

Cards of different sets share numbers, and each stage of a card has its own title. A player may have turned a
card to another stage without recording it.
"""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.ids import OWN, CardRef, number_of, set_of
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.card_refs import NamedCard
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import quoted

_WHY_NOT_OWNED = {
    "box": "has not been discovered. Record its discovery first",
    "main_box": "has not been discovered. Record its discovery first",
    "waiting": "is a parchment that has yet to be carried out",
    "destroyed": "has been destroyed",
    "purged": "has been purged",
}
MoveFits = Callable[[Face], object]  # whether a move makes sense on a card that the player holds
IsLikely = Callable[[str], object]  # whether the card with that id is likely to be the one meant


def owned_card(play: Play, name: str, fits: MoveFits | None = None) -> Face:
    """Returns the one owned card that a name means."""
    found = owned_cards(play, [name], fits)
    if len(found) != 1:
        raise Malformed(f"{quoted(name)} is not one card. Name a single card.")
    return found[0]


def card_to_change(play: Play, name: str, fits: MoveFits | None = None) -> Face:
    """Returns an owned card to change. If it is inactive during the voyage, the player must confirm it."""
    face = owned_card(play, name, fits)
    if face.state.place != play.active_place:
        text = f"{face} is in the box for now. Is that the card that you mean?"
        if name != face.id and not play.ask_yes_no(text, name="sure", suggested=False, if_skipped=True):
            raise Declined("Nothing has changed.")
        play.say(f"{face} is in the box for now; recorded all the same.", "read")
    return face


def owned_cards(play: Play, names: Iterable[str], fits: MoveFits | None = None) -> list[Face]:
    """Returns the cards that the names mean, and refuses one that the player does not own."""
    faces = [play.face(card_id) for card_id in find_cards(play, names, fits)]
    for face in faces:
        if not play.owns(face.id):
            raise Illegal(f"{face} {_WHY_NOT_OWNED[face.state.place]}.", *_offers_to_regain(play, face))
    return faces


def find_cards(play: Play, names: Iterable[str], fits: MoveFits | None = None) -> list[str]:
    """Returns the cards that the names mean, wherever they are.

    With `fits`, a name means an active card on which the move makes sense, if there is one. A forced move may
    make sense on any active card.
    """
    if not fits:
        return find_likely_cards(play, names)
    return find_likely_cards(
        play,
        names,
        lambda card_id: play.state_of(card_id).place == play.active_place,
        lambda card_id: play.force or fits(play.face(card_id)),
    )


def find_likely_cards(play: Play, names: Iterable[str], *likely: IsLikely) -> list[str]:
    """Returns the cards that the names mean. Each `likely` test narrows down an ambiguous name."""
    names = list(names)
    if len(names) == 1 and names[0] in play.cards:  # already a card's id
        return names
    card_ids = []
    for ref in card_refs.parse_list(play, names):
        card = find_card(play, ref, *likely)
        if card_refs.names_another_stage(play, ref, card):
            ask_what_is_face_up(play, ref, card)
        card_ids.append(card.id)
    return card_refs.require_distinct(card_ids)


def find_card(play: Play, ref: CardRef, *likely: IsLikely) -> NamedCard:
    """Returns the card that a reference means, with the stages that it names."""
    return _pick_one(play, ref, card_refs.candidate_cards(SpoilerFilter(play), ref), likely)


def find_stage(play: Play, ref: CardRef, card: NamedCard) -> int | None:
    """Returns the stage that a reference names, if any. Where its letters fit several, it asks."""
    if len(card.stages) < 2:
        return next(iter(card.stages), None)
    faces = [play.face(card.id, stage) for stage in card.stages]
    options = [
        Option(str(one.stage.stage), str(one), f"stage {one.stage.stage}", titles=(one.name,))
        for one in faces
    ]
    return int(play.ask_one(f"Which stage is {quoted(ref.text)}?", options, name="side"))


def ask_what_is_face_up(play: Play, ref: CardRef, card: NamedCard) -> None:
    """Asks which stage is face up when a name disagrees with the record, and updates the record."""
    if not play.owns(card.id):
        if ref.numbers:
            raise card_refs.wrong_stage_error(play, ref, card)
        return
    recorded = play.face(card.id)
    faces = [*(play.face(card.id, stage) for stage in card.stages), recorded]
    options = [
        Option(
            str(face.stage.stage),
            str(face),
            f"stage {face.stage.stage}: {'as recorded' if face is recorded else 'the record is behind'}",
            titles=(face.name,),
        )
        for face in faces
    ]
    text = f"You name {quoted(ref.text)}, and the record has {recorded}. Which was face up before this move?"
    if (stage := int(play.ask_one(text, options, name="face-up"))) != recorded.stage.stage:
        play.say(f"Caught up: {recorded} had become {play.update_card(card.id, stage=stage)}.")


def cards_to_discover(play: Play, names: Iterable[str]) -> dict[str, int | None]:
    """Returns the cards to take from the box, each with its side if the name gives one."""
    cards = [(ref, find_card_from_box(play, ref)) for ref in card_refs.parse_list(play, names)]
    card_refs.require_distinct([card.id for _, card in cards])
    return {card.id: _named_side(card.stages if ref.numbers else ()) for ref, card in cards}


def find_card_from_box(play: Play, ref: CardRef) -> NamedCard:
    """Returns the card that a player has taken from a box.

    A number without a set refers to the set being played, or to a card that an active card leads to.
    """
    if not ref.numbers:
        return find_card(play, ref, play.undiscovered)
    number = ref.numbers[0]
    led_to = {to for face in play.faces(play.active_place, "waiting") for to in face.card.leads_to}
    led_to_ids = [c for c in sorted(led_to) if number_of(c) == number.number and play.undiscovered(c)]
    default_id = number.id(play.progress.set)
    if not number.set and play.playing and play.playing.set == OWN:
        raise Ambiguous(
            f"Card {number.number} could be one of {play.playing}, whose cards are not known here. "
            f"For a known one give its set too, as in {(led_to_ids or [default_id])[0]}.",
            offer("add a card that is not known", "add", name=""),
        )
    candidates = [default_id] if number.set else list(dict.fromkeys([default_id, *led_to_ids]))
    scope = card_refs.require_existing(play, candidates)
    if not (found := card_refs.resolve(play, ref, scope)):
        raise card_refs.no_such_stage_error(play, ref, scope)
    return _pick_one(play, ref, found, [play.undiscovered])


def _named_side(stages: Sequence[int]) -> int | None:
    """Returns the stage that a discovered card starts on, or None if that is unclear."""
    sides = [stage for stage in stages if stage in (1, 4)] or stages[:1]  # 1 and 4 are the upright ones
    return sides[0] if len(sides) == 1 else None


def _pick_one(play: Play, ref: CardRef, found: Sequence[NamedCard], likely: Sequence[IsLikely]) -> NamedCard:
    """Narrows several matching cards to one, by the `likely` tests and then by asking."""
    for test in likely:
        if len(found) > 1:
            found = [card for card in found if test(card.id)] or found
    if len(found) == 1:
        return found[0]
    spoiler_filter, by_id = SpoilerFilter(play), {card.id: card for card in found}
    options = [_card_option(spoiler_filter, card_id) for card_id in by_id]
    return by_id[play.ask_one(f"Which card is {quoted(ref.text)}?", options, name="card")]


def _card_option(spoiler_filter: SpoilerFilter, card_id: str) -> Option:
    """Makes an option for a card, showing its title only if it has been seen."""
    card_set = spoiler_filter.game.catalogue.sets.get(set_of(card_id))
    set_name = card_set.name if card_set else ""
    if face := spoiler_filter.face(card_id):
        return Option(card_id, str(face), set_name, titles=(face.name, set_name, set_of(card_id)))
    return Option(card_id, set_name, titles=(set_name, set_of(card_id)))


def _offers_to_regain(game: Game, face: Face) -> list[Offer]:
    """Returns offers of commands that would give the player this card."""
    if face.state.place == "waiting":
        return [offer("end the round", "round")]
    if game.undiscovered(face.id):
        return []
    return [
        offer("take back a slip", "undo"),
        offer("bring it back", "move", cards=[face.id], place=game.active_place),
    ]
