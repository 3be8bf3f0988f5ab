"""Runs the steps of card effects, and makes the changes that can trigger further effects.

A card file describes an effect as a list of steps, such as `{do: discover, cards: [45]}`. `run` passes each
step to the handler of its verb (its `do`). Discovering, turning and marking are here too, since each may
trigger an effect. A parchment is a card of instructions, which is read and does not join the kingdom.
"""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.ids import number_of
from kl_tracker.cards.schema import Card, Effect, Upgrade
from kl_tracker.cards.steps import Step, Verb
from kl_tracker.cards.tracks import Checkbox
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import chores, markings, places
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import conditions, descriptions, then_steps

# Carries out a step for the card with that id. It returns the cards that it acted on, as they were before,
# or None if it is not a step that acts on cards.
StepHandler = Callable[[Play, Step, str], Sequence[Face] | None]
VERBS: dict[Verb, StepHandler] = {}
FOLLOW_UP, OFFER = "follow-up", "offer"  # the names of the questions whether to record a triggered effect
_MAX_DEPTH = 50  # of steps that trigger steps; a card file that goes deeper has a loop
# These verbs report what they do, so a parchment's text need not be shown as well.
_SELF_EXPLAINING_VERBS = ("discover", "look", "choose", "count", "countdown", "shelve")


def verb(*names: Verb) -> Callable[[StepHandler], StepHandler]:
    """Returns a decorator that registers a function as the handler of those step verbs (`do:`)."""

    def register(function: StepHandler) -> StepHandler:
        VERBS.update(dict.fromkeys(names, function))
        return function

    return register


def run(play: Play, steps: Sequence[Step], source: str) -> None:
    """Runs steps on behalf of the card `source`, with everything that they trigger."""
    if play.depth > _MAX_DEPTH:
        raise Illegal(
            f"The steps of {play.face(source)} set one another off without end. Mend its card file."
        )
    ran_triggers = play.runs_triggers
    play.runs_triggers = True  # whatever these steps trigger is recorded without asking
    play.depth += 1
    for step in steps:
        _run_step(play, step, source)
    play.depth -= 1
    play.runs_triggers = ran_triggers


def _run_step(play: Play, step: Step, source: str) -> None:
    """Runs one step if its conditions are met, and then its `then` or `otherwise` steps."""
    if not conditions.are_met(play, step, source):
        return
    asks_first = step.optional and step.do != "mark"  # a mark offers "none" among its boxes instead
    if asks_first and not play.ask_yes_no(f"{play.face(source)}: {step.text}", name="optional"):
        return
    active_before = play.active() if step.then else []
    acted_on = VERBS[step.do](play, step, source)
    if step.then and (acted_on is None or acted_on):
        run(play, then_steps.fill_in(play, step, acted_on or [], active_before), source)
    elif step.otherwise and not acted_on:
        run(play, step.otherwise, source)


def carry_out(play: Play, face: Face, effect: Effect) -> None:
    """Carries out an effect whose moment has come, unless its conditions rule it out."""
    if conditions.are_met(play, effect, face.id):
        play.say(f"{face}: {effect.does}", "read")
        run(play, effect.steps, face.id)
        cross_out_if_single_use(play, face, effect)


def cross_out_if_single_use(play: Play, face: Face, effect: Effect) -> None:
    if effect.once and play.owns(face.id):
        number = next(number for number, other in face.effects() if other is effect)
        up_to_date = play.face(face.id, face.stage.stage)
        markings.cross_effect(play, up_to_date, number, on_real_card=not effect.no_ink)


def _offer_to_record(play: Play, face: Face, text: str, steps: Sequence[Step]) -> bool:
    """Asks whether to run the steps that a move triggers, and returns whether they were run."""
    if not steps:
        return False
    if _should_record(play, f"{face}: {text} Record that too?", steps):
        run(play, steps, face.id)
        return True
    play.say(f"{face}: {text}", "todo")
    return False


def _should_record(play: Play, text: str, steps: Sequence[Step]) -> bool:
    """Asks whether to run steps, as the player may prefer to record them by hand.

    If they are all optional or reminders, a script can skip the question.
    """
    if play.runs_triggers:
        return True
    if any(step.do != "remind" and not step.optional for step in steps):
        return play.ask_yes_no(text, name=FOLLOW_UP, suggested=True)
    return play.ask_yes_no(text, name=OFFER, suggested=True, if_skipped=False)


def trigger(play: Play, face: Face, moment: str) -> None:
    """Offers to record each effect of a stage that comes at this moment."""
    for _, effect in face.effects():
        is_due = effect.when == moment and conditions.are_met(play, effect, face.id)
        if is_due and _offer_to_record(play, face, effect.does, effect.steps):
            cross_out_if_single_use(play, face, effect)


def discover(play: Play, card_id: str, stage: int | None = None) -> None:
    """Discovers a card, and handles a parchment's instructions or the card's `revealed` effects."""
    card = play.card(card_id)
    if card.parchment:
        read_parchment(play, card)
    else:
        trigger(play, places.take_from_box(play, card_id, stage), "revealed")


def discover_next(play: Play, count: int) -> list[str]:
    """Discovers the next cards in order. A parchment is discovered only if it is first, and then alone."""
    found: list[str] = []
    for card_id in play.top_of_box(count):
        is_parchment = play.card(card_id).parchment
        if is_parchment and found:
            break
        play.update_progress(next_card=max(play.progress.next_card, number_of(card_id) + 1))
        found.append(card_id)
        discover(play, card_id)
        if is_parchment:
            break
    return found


def read_parchment(play: Play, card: Card) -> None:
    """Records that a parchment was read, and carries it out."""
    effects = [effect for stage in card.stages for effect in stage.effects]
    immediate = [effect for effect in effects if effect.when == "revealed" and effect.steps]
    waits_for_round_end = any(effect.when == "end_of_round" for effect in effects)
    face = play.update_card(card.id, place="waiting" if waits_for_round_end else "destroyed", seen=True)
    play.say(f"Read the parchment {face}.")
    to_read_out = immediate if immediate or waits_for_round_end else effects
    for effect in to_read_out:
        explains_itself = effect.steps and all(step.do in _SELF_EXPLAINING_VERBS for step in effect.steps)
        if not (play.runs_triggers and explains_itself):
            play.say(effect.does, "read")
    steps = [step for effect in immediate for step in effect.steps]
    if not steps or _should_record(play, f"{face}: record what it says, too?", steps):
        run(play, steps, card.id)
    else:
        play.say(f"Carry out {face}, and record what it changes.", "todo")
    if waits_for_round_end:
        play.say(f"Keep {face} at hand until the round ends.", "todo")
    else:
        _keep_or_destroy_parchment(play, face)


def _keep_or_destroy_parchment(play: Play, face: Face) -> None:
    if face.card.kept and face.stage.turns_to:
        play.update_card(face.id, stage=face.stage.turns_to[0])
        chores.request(play, f"Flip {face}, and keep it at hand.", "turn", [face])
    elif face.card.kept:
        play.say(f"Keep {face}.", "todo")
    elif not play.undiscovered(face.id):  # a restart puts it back in the box
        chores.request(play, f"Destroy {face}.", "destroy", [face])


def turn(play: Play, face: Face, stage: int, past_tense: str = "Turned", *, upgrade: bool = False) -> None:
    """Turns a card to a stage, and triggers its `upgraded` and `revealed` effects."""
    turned = places.turn(play, face, stage, past_tense)
    if upgrade:
        trigger(play, face, "upgraded")
    trigger(play, turned, "revealed")


def upgrade(play: Play, face: Face, stages: Iterable[int], *, at_cost: bool = False) -> None:
    """Upgrades to the one of those stages that the player picks. It is free unless `at_cost`."""
    stage = places.pick_stage(play, face, dict.fromkeys(stages, ""), f"Upgrade {face} to which stage?")
    for printed_upgrade in face.stage.upgrades:
        if at_cost and printed_upgrade.to == stage:
            pay_for_upgrade(play, face, printed_upgrade)
    turn(play, face, stage, "Upgraded", upgrade=True)


def pay_for_upgrade(play: Play, face: Face, upgrade: Upgrade) -> None:
    """Destroys the cards that an upgrade has as its price."""
    if upgrade.destroys:
        price = upgrade.destroys.model_copy(update={"cost": True})
        run(play, [Step(do="destroy", target=price, if_possible=True)], face.id)


def mark(play: Play, face: Face, boxes: Sequence[Checkbox]) -> None:
    """Marks tick boxes, then gives their rewards and those of the tracks (rows) that they complete."""
    # Another printing may have more boxes, or another reward for the last of them.
    if len(boxes) == len(face.free_boxes()) and printing_questions.has_unknown_printing(play, face):
        printing_questions.require_for_effects(play, [face])
        face = play.face(face.id, face.stage.stage)
        boxes = face.free_boxes()
    face = markings.mark_boxes(play, face, [box.number for box in boxes])
    for box in boxes:
        text = f"box {box.number} has a reward: {descriptions.of_steps(play, box.reward)}."
        _offer_to_record(play, face, text, box.reward)
    for track in face.stage.tracks:
        is_full = all(box.track is not track for box in face.free_boxes())
        if is_full and any(box.track is track for box in boxes):
            text = f"the boxes are full: {descriptions.of_steps(play, track.complete)}."
            _offer_to_record(play, face, text, track.complete)


def give_mark_bonus(play: Play, face: Face) -> None:
    """Gives a card's reward for a mark, when another card's effect has made that mark."""
    for _, effect in face.effects():
        if effect.bonus:
            play.say(f"{face}: {effect.does}", "read")
            all_but_own_mark = [step for step in effect.steps if step.do != "mark" or step.target]
            run(play, [_without_a_price(step) for step in all_but_own_mark], face.id)


def _without_a_price(step: Step) -> Step:
    """Returns a copy of the step that is skipped, rather than refused, if no card fits it."""
    return step.model_copy(update={"target": step.target and step.target.model_copy(update={"cost": False})})


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> None:
    """Marks a sticker's own tick boxes, and gives its reward once they are full."""
    is_full = markings.mark_sticker(play, face, number, count)
    if is_full:
        steps = play.catalogue.stickers[number].complete
        text = f"the boxes of sticker {number} are full: {descriptions.of_steps(play, steps)}."
        _offer_to_record(play, face, text, steps)
