"""The single moves that a player records, each checked against the printed card."""

import re
from collections.abc import Sequence
from typing import TypeVar

from kl_tracker.cards.card_sets import DISCOVERIES
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import FORCE, offer
from kl_tracker.rules.changes import next_stage, places, purge
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.rules.steps import conditions, losses, triggers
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
    face = card_names.in_hand(play, card, lambda one: _can_turn(play, one, stage))
    if next_stage.upgrade_added_card(play, face, stage):
        return
    to = _pick_turn(play, face) if stage is None else _read_stage(play, face, stage)
    if upgrade := next((way for way in face.stage.upgrades if way.to == to), None):
        triggers.pay(play, face, upgrade)
    else:
        _check_turn(play, face, to)
    triggers.turn(play, face, to, "Upgraded" if upgrade else "Turned", upgrade=bool(upgrade))


def _open_ways(game: Game, face: Face) -> dict[int, str]:
    upgrades = [upgrade.to for upgrade in face.stage.upgrades]
    ways = places.ways_to_turn(game, face).items()
    return {to: how for to, how in ways if to in upgrades or not conditions.turn_objection(game, face, to)}


def _can_turn(game: Game, face: Face, stage: str | None) -> bool:
    if face.card.set == OWN or any(stage in (None, str(upgrade.to)) for upgrade in face.stage.upgrades):
        return True
    ways = _open_ways(game, face)
    return stage in map(str, ways) if stage and stage.isdecimal() else bool(ways)


def _pick_turn(play: Play, face: Face) -> int:
    ways = _open_ways(play, face) or places.ways_to_turn(play, face)
    if not ways:
        raise Illegal(f"{face} turns no further. Only a turn to a stage that you name can be forced.", FORCE)
    text = f"Turn {face} to which stage?"
    if len(ways) > 1:
        return places.pick_stage(play, face, ways, text)
    (to,) = ways
    if not play.attended and play.given[len(play.answers) :][:1] == [str(to)]:
        # A script may name the stage although no other is open.
        play.ask(Question("one", text, (Option(str(to), str(play.face(face.id, to))),)))
    elif places.goes_back(face, to) and not conditions.turn_objection(play, face, to):
        back = f"{face} can only go back, to {play.face(face.id, to)}"
        warning = f"{back}, and no stage was named."
        if not play.confirm(
            f"{back}. Do that?", name="back", default=True, suggested=False, unanswered=warning
        ):
            raise Declined("Nothing has changed.")
    return to


def _check_turn(play: Play, face: Face, to: int) -> None:
    """A turn that is no upgrade needs an arrow whose moment has come, or another card."""
    if to not in (ways := places.ways_to_turn(play, face)):
        reach = f"only to stage {listing(map(str, ways), 'or')}" if ways else "no further"
        play.object_to(f"From stage {face.stage.stage}, {face} turns {reach}")
    elif reason := conditions.turn_objection(play, face, to):
        play.object_to(reason)
    else:
        _warn_of_the_rest(play, face, to)


def _warn_of_the_rest(play: Play, face: Face, to: int) -> None:
    """Only the turn is recorded, which is too little if each effect that makes it does more."""
    turning = {n: one for n, one in face.effects() if to in conditions.own_turns(one.steps, face)}
    if turning and face.stage.permanent and all(one.when == "end_of_round" for one in turning.values()):
        _confirm_the_rounds_end(play, face)
    if turning and all(len(one.steps) > 1 or one.steps[0].target for one in turning.values()):
        play.say(
            f"Only the turn is recorded. The effect does more: {turning[min(turning)].does}",
            "warning",
            offer("take it back", "undo"),
            offer("record the whole effect afterwards", "use", card=face.id),
        )


def downgrade(play: Play, card: str, stage: str | None = None) -> None:
    face = card_names.in_hand(play, card, places.earlier_stages)
    ways = dict.fromkeys(places.earlier_stages(face), "")
    if stage is None and not ways:
        raise Illegal(
            f"No stage upgrades to {face}, so it has no downgrade. To force one, name the stage.",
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
    face = card_names.in_hand(play, card, lambda one: 1 in _open_ways(play, one))
    _read_stage(play, face, "1")
    if not face.stage.resets and 1 not in face.stage.turns_to:
        play.object_to(f"Nothing on {face} resets it")
    else:
        _check_turn(play, face, 1)
    triggers.turn(play, face, 1, "Reset")


def destroy(play: Play, cards: Sequence[str]) -> None:
    card_ids = _some(card_names.any_cards(play, cards, lambda one: not play.protection(one)))
    faces = [play.face(card_id) for card_id in card_ids]
    for face in faces:
        if face.held.place in ("destroyed", "purged"):
            raise Illegal(f"{face} has been {face.held.place} already. Check the number.")
        if play.owns(face.id) and (reason := play.protection(face)):
            play.object_to(reason)
    if unseen := list(filter(play.undiscovered, card_ids)):
        what = f"You have not discovered {Sight(play).numbers(unseen)}"
        warning = f"{what}: destroyed from the box."
        text = f"{what}. Destroy from the box, unseen?"
        if not play.confirm(text, name="unseen", default=True, suggested=False, unanswered=warning):
            raise Declined("Nothing has changed.")
    places.destroy_unseen(play, unseen)
    places.destroy(play, [face for face in faces if face.id not in unseen])


def undiscover(play: Play, cards: Sequence[str]) -> None:
    for face in _some(card_names.owned_cards(play, cards, _can_undiscover)):
        if not _can_undiscover(face):
            play.object_to(f"Nothing on {face} undiscovers it", offer("take back a slip", "undo"))
        places.undiscover(play, face)


def _can_undiscover(face: Face) -> bool:
    return "Undiscover" in face.stage.keywords or any(s.do == "undiscover" for s in face.stage.all_steps())


def purge_named(
    play: Play, cards: Sequence[str] = (), deal: int | None = None, permanent: int = 0, home: bool = False
) -> None:
    """Purges the cards named; without any, guides a Purge X."""
    if cards and (deal or permanent or home):
        raise Malformed("Name the cards to purge, or give the size of a deal, not both.")
    if not cards:
        size = play.number("Purge what? Give the size of a deal.", 1, 99) if deal is None else deal
        permanent = whole_number(permanent, "the number of permanent cards", 0, 99)
        losses.deal(play, whole_number(size, "the size of a deal", 1, 99), permanent, at_home=home)
        return
    faces = _some(card_names.owned_cards(play, cards, lambda one: purge.takes(play, one)))
    for face in faces:
        is_extra = 0 < sum(1 for other in faces if purge.joins(other)) <= purge.joins(face)
        if not is_extra and (reason := purge.objection(play, face)):
            play.object_to(reason)
    losses.purge_cards(play, faces, play.side_of(faces[0].id), "Purge")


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
    face = card_names.owned_card(
        play, card, lambda one: any(not _not_now(play, one, e) for e in _lasting(one).values())
    )
    if face.held.place != play.active_place:
        play.object_to(f"{face} is in the box for now, so its effects are inactive")
    if not (lasting := _lasting(face)):
        raise Illegal(f"No effect of {face} leaves a lasting result, so there is nothing to record.")
    if effect is None:
        effect = _pick_effect(play, face, lasting)
    if effect not in lasting:
        raise Malformed(
            f"{face} has no effect {effect} with a lasting result. Use {listing(map(str, lasting), 'or')}."
        )
    used = lasting[effect]
    steps = used.meanwhile or used.steps
    if steps and not used.once and all(conditions.is_spent(play, step) for step in steps):
        raise Illegal(f"What {face} discovers has left the box already, so there is nothing to record.")
    if reason := _not_now(play, face, used):
        play.object_to(reason, *([offer("end the round", "round")] if used.when == "end_of_round" else []))
    elif not conditions.met(play, used, face.id):
        play.object_to(f"The condition of that effect of {face} is not met")
    elif used.when == "end_of_round" and not used.meanwhile:
        _confirm_the_rounds_end(play, face)
    play.say(used.does, "read")
    triggers.run(play, steps, face.id)
    triggers.use_up(play, face, used)


def _confirm_the_rounds_end(play: Play, face: Face) -> None:
    """Only the player knows whether the round is over."""
    what = f"That effect of {face} comes when the round ends, and ending the round records what is due then"
    if not play.confirm(
        f"{what}. Record it now all the same?",
        name="early",
        default=True,
        suggested=False,
        unanswered=f"{what}.",
    ):
        raise Declined("Nothing has changed.", offer("end the round", "round"))


def _lasting(face: Face) -> dict[int, Effect]:
    return {number: one for number, one in face.effects() if one.steps or one.meanwhile or one.once}


def _not_now(game: Game, face: Face, effect: Effect) -> str:
    """Why an effect cannot be used; empty if it can."""
    if not conditions.allows(game, effect, face.id):
        return f"{face} cannot do that now: {effect.does.removesuffix('.')}"
    if effect.meanwhile:
        return ""
    voluntary = effect.type != "forced"
    return conditions.comes_by_itself(game, face, effect) or (
        conditions.pays_for_nothing(game, effect.steps, face) if voluntary else ""
    )


def _pick_effect(play: Play, face: Face, lasting: dict[int, Effect]) -> int:
    """It is asked even if only one of several can be used, so that a script's answers keep their order."""
    options = tuple(
        Option(
            str(number), one.does, titles=(one.does,), barred="" if play.force else _not_now(play, face, one)
        )
        for number, one in lasting.items()
    )
    question = Question("one", f"Which effect of {face}?", options)
    return int(play.ask(question)) if len(options) > 1 and question.offered else min(lasting)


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
