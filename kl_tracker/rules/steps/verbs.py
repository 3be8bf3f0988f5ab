"""Carries out the steps that discover, move and turn cards, or that branch. See docs/card-data.md.

A step is one entry of an effect in a card file, such as `{do: destroy, target: {tags: [land]}}`, and its
`do` is its verb. Each handler gets the step and `source`, the id of the card that has the effect, and returns
the cards that it acted on. "The box" is the game box, from which cards are "discovered" into the kingdom.
A parchment is a card of instructions, which is read and does not join the kingdom.
"""

from collections.abc import Sequence

from kl_tracker.cards.steps import Branch, Step, Target
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, summaries
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import conditions, losses, purges, targets, triggers
from kl_tracker.rules.steps.one_offs import ONE_OFFS
from kl_tracker.rules.steps.triggers import verb
from kl_tracker.text import plural


@verb("discover")
def _discover(play: Play, step: Step, source: str) -> list[Face]:
    if not (step.cards or step.next_in_box):
        return [play.face(card_id) for card_id in _discover_next(play, step.count or 1, source)]
    card_ids = _cards_from_box(play, step, source)
    if step.cards and not card_ids:
        numbers = SpoilerFilter(play).numbers(step.cards)
        play.say(f"{play.face(source)}: nothing is left in the box of {numbers}.", "read")
    elif step.in_order:
        card_ids = card_ids[: step.count]
    elif step.count and card_ids:
        card_ids = _ask_which_to_discover(play, card_ids, step.count, source)
    for card_id in filter(play.undiscovered, card_ids):
        triggers.discover(play, card_id)
    return [play.face(card_id) for card_id in card_ids]


def _ask_which_to_discover(play: Play, card_ids: Sequence[str], count: int, source: str) -> list[str]:
    """Asks for `count` of the cards, and describes only those that the player may see."""
    spoiler_filter = SpoilerFilter(play)

    def option_for(card_id: str) -> Option:
        face = spoiler_filter.face(card_id)
        return card_option(face, summaries.short(play, face)) if face else Option(card_id, token(card_id, 1))

    text = f"{play.face(source)}: which do you discover?"
    return play.ask_many(text, map(option_for, card_ids), count, count, name="discover")


def _discover_next(play: Play, count: int, source: str) -> list[str]:
    """Discovers the next cards in order, and tells the player why if there are fewer than `count`."""
    found = triggers.discover_next(play, count)
    face = play.face(source)
    if len(found) < count and not face.card.parchment:
        if any(play.card(card_id).parchment for card_id in found):
            cause = "a parchment stands alone"
        elif play.top_of_box():
            cause = "the next card is a parchment, which waits for its own round"
        else:
            cause = "no further card comes in order"
        play.say(
            f"{face} discovered {len(found)} of {plural(count, 'card')}: {cause}.",
            "warning",
            offer("record others by their numbers", "discover", cards=[]),
        )
    return found


def _cards_from_box(play: Play, step: Step, source: str) -> list[str]:
    """Returns the undiscovered cards that a step names, or those that the player finds next in the box."""
    if not step.next_in_box:
        return list(filter(play.is_discoverable, step.cards))
    cover_cards = [expansion.cover for expansion in play.expansions.values()]
    options = [
        Option(card_id, token(card_id, 1))
        for card_id in expansions.in_main_box(play)
        if card_id not in cover_cards and not play.card(card_id).parchment
    ]
    face = play.face(source)
    text = f"{face}: which did you take from the main box? Up to {step.next_in_box}."
    taken = play.ask_many(text, options, 0, step.next_in_box, name="discover")
    if not (taken or step.optional):
        play.refuse_unless_forced(f"{face} would be used for nothing, as no card is taken from the box")
    # Leaving the permanent cards off the list would tell the player which they are.
    for card_id in taken:
        if step.not_permanent and play.card(card_id).stage(1).permanent:
            play.refuse_unless_forced(f"Card {card_id} is permanent, so {face} passes it over")
    return taken


@verb("look")
def _look(play: Play, step: Step, source: str) -> list[Face]:
    """Shows some cards of the box, discovers those that the player picks, and destroys the rest."""
    faces = [play.update_card(card_id, seen=True) for card_id in _cards_from_box(play, step, source)]
    count = step.count or 1
    text = f"Look at these and pick {count} to discover. The rest are destroyed."
    options = [card_option(face, summaries.short(play, face)) for face in faces]
    kept = play.ask_many(text, options, count, count, name="discover")
    for card_id in kept:
        triggers.discover(play, card_id)
    places.remove_from_game(play, [face for face in faces if face.id not in kept])
    return [play.face(card_id) for card_id in kept]


@verb("pick")
def _pick(play: Play, step: Step, source: str) -> list[Face]:
    return targets.pick(play, step, source, step.text or "use")


@verb("destroy")
def _destroy(play: Play, step: Step, source: str) -> list[Face]:
    """Destroys cards, unless the player saves them with a shield (see `losses`).

    It returns the cards destroyed. A price counts as paid even if a shield saved the card, so for a price it
    returns all the cards picked.
    """
    source_face = play.face(source)
    ignores_protection = bool(step.target and step.target.even_indestructible)

    def can_be_destroyed(face: Face) -> bool:
        return ignores_protection or not play.why_protected(face)

    picked = targets.pick(play, step, source, "destroy", can_be_destroyed)
    cause = losses.cause_of(step, source_face)
    # A negative card that destroys itself is a beaten enemy, which the player does not want to save.
    is_beaten_enemy = not step.target and not source_face.friendly and not step.by_negative
    if ignores_protection or is_beaten_enemy:
        destroyed = picked
    else:
        destroyed = losses.offer_shields(play, picked, "destroyed", cause)
    losses.destroy(play, destroyed)
    return picked if cause in losses.PRICE_CAUSES else destroyed


@verb("undiscover")
def _undiscover(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "undiscover")
    for face in faces:
        losses.undiscover(play, face)
    return faces


@verb("stow")
def _stow(play: Play, step: Step, source: str) -> list[Face]:
    """Sets cards of the fleet aside in the game box. It does nothing outside the voyage of Distant Lands."""
    faces = targets.pick(play, step, source, "stow") if play.on_voyage else []
    places.relocate(play, faces, "stowed", "Stowed in the box: {}.", "stow", "Stow in the box: {}.")
    return faces


@verb("fetch")
def _fetch(play: Play, step: Step, source: str) -> list[Face]:
    """Brings stowed cards back into the fleet."""
    faces = targets.pick(play, step, source, "fetch")
    places.relocate(play, faces, "fleet", "Fetched from the box: {}.", "fetch", "Fetch from the box: {}.")
    return faces


@verb("turn", "flip", "reset")
def _turn(play: Play, step: Step, source: str) -> list[Face]:
    def can_turn(face: Face) -> bool:
        new_stage = places.stage_after(step, face)
        return new_stage in face.card.stage_numbers and new_stage != face.stage.stage

    faces = targets.pick(play, step, source, step.do, can_turn)
    past_tense = {"flip": "Flipped", "reset": "Reset"}.get(step.do, "Turned")
    for face in faces:
        triggers.turn(play, face, places.stage_after(step, face) or 1, past_tense)
    return faces


@verb("upgrade")
def _upgrade(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "upgrade", lambda face: face.stage.upgrades)
    for face in faces:
        triggers.upgrade(play, face, (upgrade.to for upgrade in face.stage.upgrades), at_cost=step.at_cost)
    return faces


@verb("downgrade")
def _downgrade(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "downgrade", places.earlier_stages)
    for face in faces:
        stages = dict.fromkeys(places.earlier_stages(face), "")
        stage = places.pick_stage(play, face, stages, f"Downgrade {face} to which stage?")
        triggers.turn(play, face, stage, "Downgraded")
    return faces


@verb("defeat")
def _defeat(play: Play, step: Step, source: str) -> list[Face]:
    """Defeats enemies, by running the steps that each of them has for its own defeat."""
    # Some cards can be defeated in one printing only, so ask for the printing before ruling them out.
    candidates = targets.candidates(play, step.target, source) if step.target else []
    in_doubt = [face for face in candidates if not (face.stage.defeat or play.why_protected(face))]
    printing_questions.require_for_effects(play, in_doubt)
    faces = targets.pick(play, step, source, "defeat", lambda face: face.stage.defeat)
    printing_questions.require_for_effects(play, faces)
    faces = [play.face(face.id) for face in faces]
    for face in faces:
        play.say(f"Defeated {face}.")
        triggers.run(play, face.stage.defeat, face.id)
    return faces


@verb("choose")
def _choose(play: Play, step: Step, source: str) -> None:
    """Asks which branch to take, and runs it. An impossible branch is not offered, unless all are."""
    face = play.face(source)
    branches = [branch for branch in step.branches if _can_take(play, branch, source)] or step.branches
    options = _branch_options(play, branches, face)
    notes = _describe_shown_cards(play, face)
    question = Question("one", f"{face}: {step.text}", options, name="choice", notes=notes)
    chosen = branches[int(_ask_unless_only_one_is_offered(play, question)) - 1]
    if _discovers_nothing(play, chosen, face):
        play.refuse_unless_forced(conditions.wasted_price_warning(face))
    play.say(f"{face}: {chosen.label}.")
    triggers.run(play, chosen.steps, source)


def _branch_options(play: Play, branches: Sequence[Branch], face: Face) -> tuple[Option, ...]:
    """Returns an option for each branch. One that cannot be paid in full is barred if another can be."""
    payable = [branch for branch in branches if not _cannot_be_paid_in_full(play, branch, face.id)]
    options = []
    for number, branch in enumerate(branches, 1):
        label, barred = branch.label, ""
        if _discovers_nothing(play, branch, face):
            label += " (nothing is left to discover)"
        if payable and branch not in payable:
            barred = f"You have too little for that ({branch.label})"
        title = SpoilerFilter(play).render(branch.label)
        options.append(Option(str(number), label, titles=(title,), barred=barred))
    return tuple(options)


def _ask_unless_only_one_is_offered(play: Play, question: Question) -> str:
    """Returns the key chosen. An answer given in advance is still read, as it may name a barred option."""
    has_a_choice = len(question.offered) > 1
    if has_a_choice or (len(question.options) > 1 and play.answers.has_unprompted_answer(question)):
        return str(play.ask(question))
    return question.offered[0].key


def _cannot_be_paid_in_full(play: Play, branch: Branch, source: str) -> bool:
    """Tells whether a branch consists only of losses that the kingdom has too few cards to take."""

    def falls_short(step: Step) -> bool:
        target = step.target
        if not target or target.optional or step.do not in ("destroy", "cross_out", "downgrade"):
            return False
        faces = targets.candidates(play, target, source)
        if target.in_full and step.crosses == "production":
            return sum(face.produced(step.resource or "any") for face in faces) < (step.count or 1)
        return len(faces) < (target.count if target.in_full else 1)

    all_are_tracked = not piles.may_hold_untracked(play, play.active_place)
    return all_are_tracked and bool(branch.steps) and all(map(falls_short, branch.steps))


def _discovers_nothing(play: Play, branch: Branch, face: Face) -> bool:
    """Tells whether all that a branch gives is cards that have already left the box."""
    if face.card.parchment:
        return False
    if branch.steps and all(map(play.has_nothing_to_discover, branch.steps)):
        return True
    return conditions.pays_for_nothing(play, branch.steps, face)


def _describe_shown_cards(play: Play, face: Face) -> tuple[str, ...]:
    """Describes the cards that a parchment has the player look at before they choose."""
    if not face.card.parchment:
        return ()
    lines = []
    for shown in map(play.face, face.stage.shows):
        effects = " ".join(effect.does for effect in shown.stage.effects[:2])
        lines.append(f"{shown.name} ({shown.card.number}): {effects}")
    return tuple(lines)


def _can_take(play: Play, branch: Branch, source: str) -> bool:
    possible = not branch.steps or any(conditions.may_be_met(play, step, source) for step in branch.steps)
    return possible and targets.can_pay(play, branch.steps, source)


@verb("count")
def _count(play: Play, step: Step, source: str) -> None:
    """Counts the target's cards, or their production, and runs the highest branch that the count reaches."""
    target = step.target or Target()
    faces = targets.candidates(play, target, source)
    count = sum(face.produced(step.resource) if step.resource else 1 for face in faces)
    if count < max(branch.least for branch in step.branches):  # untracked cards could reach a higher one
        how_many = f"how much {step.resource} do they produce" if step.resource else "how many are there"
        text = f"{play.face(source)} counts each {targets.describe(target)}: {how_many}?"
        count = untracked.count_or_ask(play, text, count, targets.untracked_place(play, target))
    reached = [branch for branch in step.branches if branch.least <= count]
    if reached:
        highest = max(reached, key=lambda branch: branch.least)
        play.say(f"{play.face(source)} counts {count}: {highest.label}.")
        triggers.run(play, highest.steps, source)


@verb("countdown")
def _countdown(play: Play, step: Step, source: str) -> None:
    play.update_progress(rounds_left=step.count, counting_down=step.text)
    play.say(f"{plural(step.count or 0, 'round')} left {step.text}, with this one.", "read")


@verb("destroy_from_box")
def _destroy_from_box(play: Play, step: Step, source: str) -> None:
    """Destroys undiscovered cards. Named ones that have moved from their own box to the main box are safe."""
    if step.next_in_box:
        places.destroy_unseen(play, _cards_from_box(play, step, source), looked_at=True)
    else:
        in_own_box = [card_id for card_id in step.cards if play.state_of(card_id).place == "box"]
        places.destroy_unseen(play, in_own_box)


@verb("purge")
def _purge(play: Play, step: Step, source: str) -> None:
    purges.run_purge_step(play, step)


@verb("remind")
def _remind(play: Play, step: Step, source: str) -> None:
    play.say(step.text, "todo")


@verb("call")
def _call(play: Play, step: Step, source: str) -> Sequence[Face] | None:
    return ONE_OFFS[step.function](play, step, source) if step.function else None
