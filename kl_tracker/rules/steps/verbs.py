"""Implements the step verbs (`do:`) that move and turn cards or control flow. See docs/card-data.md."""

from collections.abc import Sequence

from kl_tracker.cards.steps import Branch, Step, Target
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import prints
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
    left = _in_the_box(play, step, source)
    if not left and step.cards:
        play.say(
            f"{play.face(source)}: nothing is left in the box of {SpoilerFilter(play).numbers(step.cards)}.",
            "read",
        )
    elif step.in_order:
        left = left[: step.count]
    elif step.count and left:
        spoiler_filter = SpoilerFilter(play)
        options = [
            card_option(face, places.summary(face, play))
            if (face := spoiler_filter.face(card_id))
            else Option(card_id, token(card_id, 1))
            for card_id in left
        ]
        left = play.ask_many(
            f"{play.face(source)}: which do you discover?", options, step.count, step.count, name="discover"
        )
    for card_id in filter(play.undiscovered, left):
        triggers.discover(play, card_id)
    return [play.face(card_id) for card_id in left]


def _discover_next(play: Play, count: int, source: str) -> list[str]:
    found, face = triggers.discover_next(play, count), play.face(source)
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


def _in_the_box(play: Play, step: Step, source: str) -> list[str]:
    """Returns the undiscovered cards that a step names, or those that the player finds next in the box."""
    if not step.next_in_box:
        return list(filter(play.is_discoverable, step.cards))
    covers = [one.cover for one in play.expansions.values()]
    card_ids = [c for c in expansions.in_main_box(play) if c not in covers and not play.card(c).parchment]
    options = [Option(card_id, token(card_id, 1)) for card_id in card_ids]
    text = f"{play.face(source)}: which did you take from the main box? Up to {step.next_in_box}."
    taken = play.ask_many(text, options, 0, step.next_in_box, name="discover")
    if not (taken or step.optional):
        play.refuse_unless_forced(
            f"{play.face(source)} would be used for nothing, as no card is taken from the box"
        )
    # Leaving the permanent cards off the list would tell the player which they are.
    for card_id in taken:
        if step.not_permanent and play.card(card_id).stage(1).permanent:
            play.refuse_unless_forced(f"Card {card_id} is permanent, so {play.face(source)} passes it over")
    return taken


@verb("look")
def _look(play: Play, step: Step, source: str) -> list[Face]:
    faces = [play.update_card(card_id, seen=True) for card_id in _in_the_box(play, step, source)]
    count = step.count or 1
    text = f"Look at these and pick {count} to discover. The rest are destroyed."
    kept = play.ask_many(
        text, [card_option(face, places.summary(face, play)) for face in faces], count, count, name="discover"
    )
    for card_id in kept:
        triggers.discover(play, card_id)
    places.remove_from_game(play, [face for face in faces if face.id not in kept])
    return [play.face(card_id) for card_id in kept]


@verb("pick")
def _pick(play: Play, step: Step, source: str) -> list[Face]:
    return targets.pick(play, step, source, step.text or "use")


@verb("destroy")
def _destroy(play: Play, step: Step, source: str) -> list[Face]:
    """Destroys cards and returns them. A card given as a price is returned even if a shield saved it."""
    anyway, own = bool(step.target and step.target.even_indestructible), play.face(source)
    faces = targets.pick(play, step, source, "destroy", lambda face: anyway or not play.protection(face))
    is_enemy_leaving = not (step.target or own.friendly or step.by_negative)
    cause = losses.cause_of(step, own)
    destroyed = losses.destroy(play, faces, None if anyway or is_enemy_leaving else cause)
    return faces if cause in ("price", "ransom") else destroyed


@verb("undiscover")
def _undiscover(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "undiscover")
    for face in faces:
        losses.undiscover(play, face)
    return faces


@verb("stow")
def _stow(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "stow") if play.on_voyage else []
    places.relocate(play, faces, "stowed", "Stowed in the box: {}.", "stow", "Stow in the box: {}.")
    return faces


@verb("fetch")
def _fetch(play: Play, step: Step, source: str) -> list[Face]:
    faces = targets.pick(play, step, source, "fetch")
    places.relocate(play, faces, "fleet", "Fetched from the box: {}.", "fetch", "Fetch from the box: {}.")
    return faces


@verb("turn", "flip", "reset")
def _turn(play: Play, step: Step, source: str) -> list[Face]:
    def able(face: Face) -> bool:
        return places.turned_to(step, face) in {*face.card.stage_numbers} - {face.stage.stage}

    faces = targets.pick(play, step, source, step.do, able)
    for face in faces:
        word = {"flip": "Flipped", "reset": "Reset"}.get(step.do, "Turned")
        triggers.turn(play, face, places.turned_to(step, face) or 1, word)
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
        ways = dict.fromkeys(places.earlier_stages(face), "")
        triggers.turn(
            play, face, places.pick_stage(play, face, ways, f"Downgrade {face} to which stage?"), "Downgraded"
        )
    return faces


@verb("defeat")
def _defeat(play: Play, step: Step, source: str) -> list[Face]:
    # Some cards can be defeated on one print only.
    in_doubt = targets.candidates(play, step.target, source) if step.target else []
    prints.require_for_effects(play, [f for f in in_doubt if not (f.stage.defeat or play.protection(f))])
    faces = targets.pick(play, step, source, "defeat", lambda face: face.stage.defeat)
    prints.require_for_effects(play, faces)
    faces = [play.face(face.id) for face in faces]
    for face in faces:
        play.say(f"Defeated {face}.")
        triggers.run(play, face.stage.defeat, face.id)
    return faces


@verb("choose")
def _choose(play: Play, step: Step, source: str) -> None:
    """Asks which branch to take. One whose price cannot be paid is not offered, unless none can."""
    face = play.face(source)
    branches = [one for one in step.branches if _can_take(play, one, source)] or step.branches
    spent = [one for one in branches if _is_spent(play, one, face)]
    unpayable = [one for one in branches if _cannot_be_paid_in_full(play, one, source)]
    options = [
        Option(
            str(at),
            f"{one.label} (nothing is left to discover)" if one in spent else one.label,
            titles=(SpoilerFilter(play).render(one.label),),
            barred=f"You have too little for that ({one.label})"
            if one in unpayable and unpayable != [*branches]
            else "",
        )
        for at, one in enumerate(branches, 1)
    ]
    question = Question(
        "one", f"{face}: {step.text}", tuple(options), name="choice", notes=_on_show(play, face)
    )
    is_asked = len(question.offered) > 1 or (
        len(options) > 1 and play.answers.has_unprompted_answer(question)
    )
    branch = branches[int(play.ask(question) if is_asked else question.offered[0].key) - 1]
    if branch in spent:
        play.refuse_unless_forced(conditions.for_nothing(face))
    play.say(f"{face}: {branch.label}.")
    triggers.run(play, branch.steps, source)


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

    is_all_known = not piles.may_hold_untracked(play, play.active_place)
    return is_all_known and bool(branch.steps) and all(map(falls_short, branch.steps))


def _is_spent(play: Play, branch: Branch, face: Face) -> bool:
    """Says whether a choice that a card has paid for would discover nothing."""
    only_discovers = branch.steps and all(map(play.is_spent, branch.steps))
    return not face.card.parchment and bool(
        only_discovers or conditions.pays_for_nothing(play, branch.steps, face)
    )


def _on_show(play: Play, face: Face) -> tuple[str, ...]:
    """Describes the cards that a parchment has the player look at before they choose."""
    shown = [play.face(card_id) for card_id in face.stage.shows if face.card.parchment]
    return tuple(
        f"{one.name} ({one.card.number}): {' '.join(effect.does for effect in one.stage.effects[:2])}"
        for one in shown
    )


def _can_take(play: Play, branch: Branch, source: str) -> bool:
    possible = not branch.steps or any(conditions.allows(play, step, source) for step in branch.steps)
    return possible and targets.can_pay(play, branch.steps, source)


@verb("count")
def _count(play: Play, step: Step, source: str) -> None:
    target = step.target or Target()
    faces = targets.candidates(play, target, source)
    counted = sum(face.produced(step.resource) if step.resource else 1 for face in faces)
    if counted < max(branch.least for branch in step.branches):
        what = f"how much {step.resource} do they produce" if step.resource else "how many are there"
        text = f"{play.face(source)} counts each {targets.describe(target)}: {what}?"
        counted = untracked.count(play, text, counted, targets.place_of(play, target))
    if branch := max((b for b in step.branches if b.least <= counted), key=lambda b: b.least, default=None):
        play.say(f"{play.face(source)} counts {counted}: {branch.label}.")
        triggers.run(play, branch.steps, source)


@verb("countdown")
def _countdown(play: Play, step: Step, source: str) -> None:
    play.update_progress(rounds_left=step.count, counting_down=step.text)
    play.say(f"{plural(step.count or 0, 'round')} left {step.text}, with this one.", "read")


@verb("destroy_from_box")
def _destroy_from_box(play: Play, step: Step, source: str) -> None:
    """Destroys undiscovered cards. Named ones that have moved to the main box are safe."""
    card_ids = _in_the_box(play, step, source) if step.next_in_box else step.cards
    doomed = [c for c in card_ids if step.next_in_box or play.held(c).place == "box"]
    places.destroy_unseen(play, doomed, glimpsed=bool(step.next_in_box))


@verb("purge")
def _purge(play: Play, step: Step, source: str) -> None:
    purges.purge_as_told(play, step)


@verb("remind")
def _remind(play: Play, step: Step, source: str) -> None:
    play.say(step.text, "todo")


@verb("call")
def _call(play: Play, step: Step, source: str) -> Sequence[Face] | None:
    return ONE_OFFS[step.function](play, step, source) if step.function else None
