"""The single moves that a player records, each checked against the printed card."""

import re
from collections.abc import Sequence
from typing import TypeVar

from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import FORCE, offer
from kl_tracker.rules.changes import markings, places, purge
from kl_tracker.rules.player.rounds import DISCOVERIES
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.rules.steps import triggers
from kl_tracker.text import fold, listing, shown, suggestion, whole_number

T = TypeVar("T")


def discover(play: Play, cards: Sequence[str] = (), stage: int | None = None) -> None:
    if not cards:
        if stage is not None:
            raise Malformed("A stage needs the card that it is for. Name the card.")
        if not play.top_of_box():
            raise Illegal("No card is next in order. Name the card that you discover.")
        triggers.discover_next(play, DISCOVERIES)
        return
    card_ids = card_names.cards_to_discover(play, cards)
    for card_id in card_ids:
        face = play.face(card_id)
        if play.owns(card_id):
            raise Illegal(f"{face} is discovered already. Check the number.")
        if not play.undiscovered(card_id):
            play.object_to(
                f"{face} is no longer in the box: it was {face.held.place.replace('waiting', 'read')}"
            )
    two_sided = [card_id for card_id in card_ids if play.card(card_id).choose_side]
    for card_id in card_ids:
        card, side = play.card(card_id), stage if card_id in (two_sided or card_ids) else None
        if side is not None and not (card.choose_side and side in (1, 4)) and side != 1:
            how = "on stage 1 or 4" if card.choose_side else "on stage 1"
            play.object_to(f"Card {card_id} is discovered {how}")
            play.check_stage(card_id, side)
        if not play.owns(card_id):
            triggers.discover(play, card_id, side)


def turn(play: Play, card: str, stage: str | None = None) -> None:
    face = card_names.in_hand(play, card)
    ways = places.ways_to_turn(play, face)
    if stage is not None:
        to = _read_stage(play, face, stage)
    elif ways:
        to = places.pick_stage(play, face, ways, f"Turn {face} to which stage?")
    else:
        raise Illegal(f"{face} turns no further. If the table says otherwise, name the stage.", FORCE)
    if to not in ways:
        reach = f"only to stage {listing(map(str, ways), 'or')}" if ways else "no further"
        play.object_to(f"From stage {face.stage.stage}, {face} turns {reach}")
    upgrade = to in [upgrade.to for upgrade in face.stage.upgrades]
    triggers.turn(play, face, to, "Upgraded" if upgrade else "Turned", upgrade=upgrade)


def downgrade(play: Play, card: str, stage: str | None = None) -> None:
    face = card_names.in_hand(play, card)
    ways = dict.fromkeys(places.earlier_stages(face), "")
    if stage is None and not ways:
        raise Illegal(
            f"No stage upgrades to {face}, so it has no downgrade. Name the stage if the table differs.",
            FORCE,
        )
    to = (
        _read_stage(play, face, stage)
        if stage
        else places.pick_stage(play, face, ways, f"Downgrade {face} to which stage?")
    )
    if to not in ways:
        play.object_to(f"Stage {to} does not upgrade to {face}")
    places.turn(play, face, to, "Downgraded")


def reset(play: Play, card: str) -> None:
    face = card_names.in_hand(play, card)
    _read_stage(play, face, "1")
    if not face.stage.resets and 1 not in face.stage.turns_to:
        play.object_to(f"Nothing on {face} resets it")
    triggers.turn(play, face, 1, "Reset")


def destroy(play: Play, cards: Sequence[str]) -> None:
    faces = [play.face(card_id) for card_id in _some(card_names.any_cards(play, cards))]
    for face in faces:
        if face.held.place in ("destroyed", "purged"):
            raise Illegal(f"{face} has been {face.held.place} already. Check the number.")
        if play.owns(face.id) and (reason := play.protection(face)):
            play.object_to(reason)
    places.destroy_unseen(play, [face.id for face in faces])
    places.destroy(play, [face for face in faces if play.held(face.id).place != "destroyed"])


def undiscover(play: Play, cards: Sequence[str]) -> None:
    for face in _some(card_names.owned_cards(play, cards)):
        if "Undiscover" not in face.stage.keywords and all(
            s.do != "undiscover" for s in face.stage.all_steps()
        ):
            play.object_to(f"Nothing on {face} undiscovers it", offer("take back a slip", "undo"))
        places.undiscover(play, face)


def purge_named(
    play: Play, cards: Sequence[str] = (), deal: int | None = None, permanent: int = 0, home: bool = False
) -> None:
    """Purges the cards named; without any, guides a Purge X."""
    if cards and (deal or permanent or home):
        raise Malformed("Name the cards to purge, or give the size of a deal, not both.")
    if not cards:
        size = play.number("Purge what? Give the size of a deal.", 1, 99) if deal is None else deal
        permanent = whole_number(permanent, "the number of permanent cards", 0, 99)
        purge.deal(play, whole_number(size, "the size of a deal", 1, 99), permanent, at_home=home)
        return
    faces = _some(card_names.owned_cards(play, cards))
    for face in faces:
        if reason := purge.objection(play, face):
            play.object_to(reason)
    purge.purge_cards(play, faces, play.side_of(faces[0].id), "Purge")


def move(play: Play, cards: Sequence[str], place: str) -> None:
    """Puts the record right: no card's text is consulted."""
    known: dict[str, Place] = {"kingdom": "kingdom", "home": "kingdom", "fleet": "fleet", "stowed": "stowed"}
    if not (to := known.get(fold(place))):
        raise Malformed(f"A card cannot be moved to {shown(place)}.{suggestion(place, OWNED)}")
    if to != "kingdom" and not play.on_voyage:
        raise Illegal("There is no fleet now.", offer("set sail", "sail"))
    faces = [play.face(card_id) for card_id in _some(card_names.any_cards(play, cards))]
    for face in faces:
        if play.undiscovered(face.id):
            raise Illegal(
                f"{face} has not been discovered.", offer("discover it", "discover", cards=[face.id])
            )
        if face.held.place == to:
            raise Illegal(f"{face} is there already. Check the number.")
        if not play.owns(face.id):
            play.object_to(f"{face} has left the game")
            play.put(face.id, seen=True)
    places.relocate(play, faces, to, f"Moved {{}} to the {'box, stowed' if to == 'stowed' else to}.")


def use(play: Play, card: str, effect: int | None = None) -> None:
    """Records an effect's lasting result."""
    face = card_names.owned_card(play, card)
    if face.held.place != play.active_place:
        play.object_to(f"{face} is in the box for now, so its effects are inactive")
    lasting = {number: found for number, found in face.effects() if found.steps}
    if not lasting:
        raise Illegal(f"No effect of {face} leaves a lasting result, so there is nothing to record.")
    if effect is None:
        options = [Option(str(number), found.does, titles=(found.does,)) for number, found in lasting.items()]
        effect = int(play.one(f"Which effect of {face}?", options))
    if effect not in lasting:
        raise Malformed(
            f"{face} has no effect {effect} with a lasting result. Use {listing(map(str, lasting), 'or')}."
        )
    steps = lasting[effect].steps
    if all(step.cards and not any(map(play.undiscovered, step.cards)) for step in steps):
        raise Illegal(f"What {face} discovers has left the box already, so there is nothing to record.")
    play.say(lasting[effect].does, "read")
    triggers.run(play, steps, face.id)
    if lasting[effect].once:
        markings.cross_effect(play, play.face(face.id, face.stage.stage), effect)


def _some(found: list[T]) -> list[T]:
    if not found:
        raise Malformed("No card was named. Give a number or a title.")
    return found


def _read_stage(play: Play, face: Face, text: str) -> int:
    """A stage by its number or its title."""
    titled = [
        stage.stage for stage in face.card.stages if fold(text) and fold(stage.name).startswith(fold(text))
    ]
    titled = [number for number in titled if number != face.stage.stage] or titled
    if len(titled) == 1:
        number = titled[0]
    elif re.fullmatch(r"[0-9]{1,9}", fold(text)):
        number = int(fold(text))
    else:
        raise Malformed(f"{shown(text)} is not one stage of {face}. Give the stage's number.")
    play.check_stage(face.id, number)
    if number == face.stage.stage:
        raise Illegal(f"{face} is on stage {number} already. Check the stage.")
    return number
