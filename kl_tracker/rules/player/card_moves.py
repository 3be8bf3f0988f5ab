"""Implements the moves that discover, turn and remove cards, each checked against the printed card.

A card is "discovered" when it is taken from the game box, and "undiscovered" when it is put back. It has up
to four stages. An upgrade turns it to another at a printed cost, and some effects turn it too.
"""

import re
from collections.abc import Sequence
from typing import TypeVar

from kl_tracker.cards.card_sets import DISCOVERIES_PER_ROUND
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Declined, Illegal, Malformed
from kl_tracker.offers import FORCE_OFFER, offer
from kl_tracker.rules.changes import next_stage, places, purge_picks
from kl_tracker.rules.player import effects
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import conditions, losses, purges, triggers
from kl_tracker.text import fold, list_words, quoted, suggestion, whole_number

T = TypeVar("T")
ONLY_TURN = "only-turn"  # the question whether to record a turn without the rest of its effect


def discover(play: Play, cards: Sequence[str] = (), stage: int | None = None) -> None:
    """Discovers the named cards or, if none is named, the next cards in the box."""
    if not cards:
        if stage is not None:
            raise Malformed("A stage needs the card that it is for. Name the card.")
        if not play.top_of_box():
            raise Illegal("No card is next in order. Name the card that you discover.")
        triggers.discover_next(play, DISCOVERIES_PER_ROUND)
        return
    named_stages = card_names.cards_to_discover(play, cards)
    for card_id in named_stages:
        _check_is_in_box(play, play.face(card_id))
    # `stage` is meant for the cards whose side the player chooses, or for all if there is no such card.
    stage_is_for = [card_id for card_id in named_stages if play.card(card_id).choose_side] or [*named_stages]
    for card_id, first_stage in named_stages.items():
        if stage is not None and card_id in stage_is_for:
            if first_stage not in (None, stage):
                text = f"Card {card_id} is named with another stage than {stage}. Give one of the two."
                raise Malformed(text)
            first_stage = stage
        _check_first_stage(play, card_id, first_stage)
        if not play.owns(card_id):  # an earlier card's effect may have discovered it
            triggers.discover(play, card_id, first_stage)


def _check_is_in_box(play: Play, face: Face) -> None:
    if play.owns(face.id):
        raise Illegal(f"{face} is discovered already. Check the number.")
    if not play.undiscovered(face.id):
        fate = "read" if face.state.place == "waiting" else face.state.place  # a parchment waits once read
        play.refuse_unless_forced(f"{face} is no longer in the box: it was {fate}")


def _check_first_stage(play: Play, card_id: str, stage: int | None) -> None:
    """Refuses to discover a card on any stage but 1, or 4 if the player may choose its back."""
    allowed = (1, 4) if play.card(card_id).choose_side else (1,)
    if stage is not None and stage not in allowed:
        stages = list_words(map(str, allowed), "or")
        play.refuse_unless_forced(f"Card {card_id} is discovered on stage {stages}")
        play.check_stage(card_id, stage)


def turn(play: Play, card: str, stage: str | None = None) -> None:
    """Upgrades or turns a card, and asks for the stage if several are possible."""
    face = card_names.card_to_change(play, card, lambda face: _can_turn(play, face, stage))
    if next_stage.upgrade_added_card(play, face, stage):
        return
    to = _pick_turn(play, face) if stage is None else _read_stage(play, face, stage)
    if upgrade := next((way for way in face.stage.upgrades if way.to == to), None):
        if face.why_idle:
            play.refuse_unless_forced(f"{face.why_idle}, so it cannot be upgraded")
        triggers.pay_for_upgrade(play, face, upgrade)
    else:
        _check_turn(play, face, to)
    triggers.turn(play, face, to, "Upgraded" if upgrade else "Turned", upgrade=bool(upgrade))


def _allowed_turns(game: Game, face: Face) -> dict[int, str]:
    """Returns the stages that an upgrade or an effect can turn a card to now, each with how, in words."""
    upgrades = [upgrade.to for upgrade in face.stage.upgrades]
    ways = places.ways_to_turn(game, face).items()
    return {to: how for to, how in ways if to in upgrades or not conditions.turn_objection(game, face, to)}


def _can_turn(game: Game, face: Face, stage: str | None) -> bool:
    if face.card.set == OWN or any(stage in (None, str(upgrade.to)) for upgrade in face.stage.upgrades):
        return True
    ways = _allowed_turns(game, face)
    return stage in map(str, ways) if stage and stage.isdecimal() else bool(ways)


def _pick_turn(play: Play, face: Face) -> int:
    """Returns the stage to turn to. A sole one is taken without asking, unless it is a step back."""
    ways = _allowed_turns(play, face) or places.ways_to_turn(play, face)
    if not ways:
        text = f"{face} turns no further. Only a turn to a stage that you name can be forced."
        raise Illegal(text, FORCE_OFFER)
    text = f"Turn {face} to which stage?"
    if len(ways) > 1:
        return places.pick_stage(play, face, ways, text)
    (to,) = ways
    question = Question("one", text, (Option(str(to), str(play.face(face.id, to))),), name="stage")
    is_a_step_back = places.goes_back(face, to) and all(way.to != to for way in face.stage.upgrades)
    if play.answers.has_unprompted_answer(question):
        play.ask(question)  # uses up the answer that a script has given in advance
    elif is_a_step_back and not conditions.turn_objection(play, face, to):
        back = f"{face} can only go back, to {play.face(face.id, to)}. Do that?"
        if not play.ask_yes_no(back, name="back", suggested=False, if_skipped=True):
            raise Declined("Nothing has changed.")
    return to


def _check_turn(play: Play, face: Face, to: int) -> None:
    """Refuses a turn that is not an upgrade, unless the card's own effect or another card allows it now."""
    if to not in (ways := places.ways_to_turn(play, face)):
        reach = f"only to stage {list_words(map(str, ways), 'or')}" if ways else "no further"
        play.refuse_unless_forced(f"From stage {face.stage.stage}, {face} turns {reach}")
    elif any(play.state_of(card_id).blocked for card_id in face.card.one_with):
        # One card of such a group is picked for each round, which blocks the others.
        reason = f"The pick for this round is made, so {face} stays as it lies until the next"
        play.refuse_unless_forced(reason)
    elif reason := conditions.turn_objection(play, face, to):
        play.refuse_unless_forced(reason)
    else:
        _confirm_turn_alone(play, face, to)


def _confirm_turn_alone(play: Play, face: Face, to: int) -> None:
    """Asks the player to confirm recording only the turn, if every effect that turns the card does more."""
    all_effects = [effect for _, effect in face.effects()]
    turning = [effect for effect in all_effects if to in conditions.stages_turned_to(effect.steps, face)]
    if not turning:
        return
    if face.stage.permanent and all(effect.when == "end_of_round" for effect in turning):
        effects.confirm_early_use(play, face, "end_of_round")
    if all(len(effect.steps) > 1 or effect.steps[0].target for effect in turning):
        does = turning[0].does
        text = f"The effect that turns {face} does more: {does} Record only the turn?"
        if not play.ask_yes_no(text, name=ONLY_TURN, suggested=False, if_skipped=True):
            raise Declined("Nothing has changed.", offer("record the whole effect", "use", card=face.id))
        play.say(f"Only the turn is recorded. Record the rest of this by hand: {does}", "todo")


def downgrade(play: Play, card: str, stage: str | None = None) -> None:
    """Turns a card back to a stage that upgrades to its current one."""
    face = card_names.card_to_change(play, card, places.earlier_stages)
    ways = dict.fromkeys(places.earlier_stages(face), "")
    if stage is None and not ways:
        text = f"No stage upgrades to {face}, so it has no downgrade. To force one, name the stage."
        raise Illegal(text, FORCE_OFFER)
    if stage:
        to = _read_stage(play, face, stage)
    else:
        to = places.pick_stage(play, face, ways, f"Downgrade {face} to which stage?")
    if to not in ways:
        play.refuse_unless_forced(f"Stage {to} does not upgrade to {face}")
    triggers.turn(play, face, to, "Downgraded")


def reset(play: Play, card: str) -> None:
    """Turns a card back to stage 1."""
    face = card_names.card_to_change(play, card, lambda face: 1 in _allowed_turns(play, face))
    _read_stage(play, face, "1")  # refuses a card that is on stage 1 already
    if not face.stage.resets and 1 not in face.stage.turns_to:
        play.refuse_unless_forced(f"Nothing on {face} resets it")
    else:
        _check_turn(play, face, 1)
    triggers.turn(play, face, 1, "Reset")


def destroy(play: Play, cards: Sequence[str]) -> None:
    """Destroys cards, after offering any card that can save them. Undiscovered ones stay unseen."""
    card_ids = _at_least_one(card_names.find_cards(play, cards, lambda face: not play.why_protected(face)))
    faces = [play.face(card_id) for card_id in card_ids]
    for face in faces:
        if face.state.place in ("destroyed", "purged"):
            raise Illegal(f"{face} has been {face.state.place} already. Check the number.")
        if play.owns(face.id) and (reason := play.why_protected(face)):
            play.refuse_unless_forced(reason)
    if unseen := list(filter(play.undiscovered, card_ids)):
        text = f"You have not discovered {SpoilerFilter(play).numbers(unseen)}. Destroy from the box, unseen?"
        if not play.ask_yes_no(text, name="unseen", suggested=False, if_skipped=True):
            raise Declined("Nothing has changed.")
    places.destroy_unseen(play, unseen)
    held = [face for face in faces if face.id not in unseen]
    # A shield is a card that can save another. A player never wants to save a negative card.
    lost = losses.offer_shields(play, [face for face in held if face.friendly], "destroyed", cause="unknown")
    losses.destroy(play, [face for face in held if face in lost or not face.friendly])


def undiscover(play: Play, cards: Sequence[str]) -> None:
    for face in _at_least_one(card_names.owned_cards(play, cards, _can_undiscover)):
        if not _can_undiscover(face):
            play.refuse_unless_forced(f"Nothing on {face} undiscovers it", offer("take back a slip", "undo"))
        losses.undiscover(play, face)


def _can_undiscover(face: Face) -> bool:
    steps = face.stage.all_steps()
    return "Undiscover" in face.stage.keywords or any(step.do == "undiscover" for step in steps)


def purge_named(
    play: Play, cards: Sequence[str] = (), deal: int | None = None, permanent: int = 0, home: bool = False
) -> None:
    """Purges the cards named: they leave the game, and their fame is kept.

    Without any, it guides a purge of one card in every `deal`, and of `permanent` permanent cards. With
    `home`, those come from the kingdom that stays at home during the voyage.
    """
    if cards and (deal or permanent or home):
        raise Malformed("Name the cards to purge, or give the size of a deal, not both.")
    if cards:
        faces = card_names.owned_cards(play, cards, lambda face: purge_picks.can_be_purged(play, face))
        _check_can_be_purged(play, _at_least_one(faces))
        purges.purge_cards(play, faces)
        return
    if deal is None:
        deal = play.ask_number("Purge what? Give the size of a deal.", 1, 99, name="deal-size")
    permanent = whole_number(permanent, "the number of permanent cards", 0, 99)
    deal = whole_number(deal, "the size of a deal", 1, 99)
    purges.run_purge_step(play, Step(do="purge", count=deal, permanent=permanent, at_home=home))


def _check_can_be_purged(play: Play, faces: Sequence[Face]) -> None:
    """Refuses a card that cannot be picked, unless it is one of the few that may join any purge."""
    extra_count = sum(1 for face in faces if purge_picks.extras_allowed(face))
    for face in faces:
        most = purge_picks.extras_allowed(face)
        is_allowed_extra = 0 < extra_count <= most
        if not is_allowed_extra and (reason := purge_picks.objection(play, face)):
            too_many = f"At most {most} cards like {face} may join one purge"
            play.refuse_unless_forced(too_many if most else reason)


def move(play: Play, cards: Sequence[str], place: str) -> None:
    """Moves cards between home, fleet and box to correct the record. No card effect is triggered."""
    known: dict[str, Place] = {"kingdom": "kingdom", "home": "kingdom", "fleet": "fleet", "stowed": "stowed"}
    if not (to := known.get(fold(place))):
        raise Malformed(f"A card cannot be moved to {quoted(place)}.{suggestion(place, OWNED)}")
    if to != "kingdom" and not play.on_voyage:
        raise Illegal("There is no fleet now.", offer("set sail", "sail"))
    faces = [play.face(card_id) for card_id in _at_least_one(card_names.find_cards(play, cards))]
    for face in faces:
        if play.undiscovered(face.id):
            discover_it = offer("discover it", "discover", cards=[face.id])
            raise Illegal(f"{face} has not been discovered.", discover_it)
        if face.state.place == to:
            raise Illegal(f"{face} is there already. Check the number.")
        if not play.owns(face.id):
            play.refuse_unless_forced(f"{face} has left the game")
            play.update_card(face.id, seen=True)
    places.relocate(play, faces, to, f"Moved {{}} to the {'box, stowed' if to == 'stowed' else to}.")


def _at_least_one(found: list[T]) -> list[T]:
    if not found:
        raise Malformed("No card was named. Give a number or a title.")
    return found


def _read_stage(play: Play, face: Face, text: str) -> int:
    """Reads a stage that is given by its number or its title."""
    typed = fold(text)
    titled = [stage.stage for stage in face.card.stages if typed and fold(stage.name).startswith(typed)]
    titled = [number for number in titled if number != face.stage.stage] or titled  # stages can share a title
    if len(titled) == 1:
        number = titled[0]
    elif re.fullmatch(r"[0-9]{1,9}", typed):
        number = int(typed)
    else:
        raise Malformed(f"{quoted(text)} is not one stage of {face}. Give the stage's number.")
    play.check_stage(face.id, number)
    if number == face.stage.stage:
        raise Illegal(f"{face} is on stage {number} already. Check the stage.")
    return number
