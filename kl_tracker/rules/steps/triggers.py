"""Runs the steps that data/ defines for card effects, and the effects that a move triggers."""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.ids import number_of
from kl_tracker.cards.schema import Card, Effect, Upgrade
from kl_tracker.cards.steps import Step, Verb
from kl_tracker.cards.tracks import Box
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import chores, markings, places
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import conditions, descriptions

# Carries out a step for the card with that id. It returns the cards that it acted on, as they were before,
# or None if it is not a step that acts on cards.
StepHandler = Callable[[Play, Step, str], Sequence[Face] | None]
VERBS: dict[Verb, StepHandler] = {}
FOLLOW_UP, OFFER = "follow-up", "offer"  # the questions whether to record what a move sets off
_DEEPEST = 50
_SELF_EVIDENT = ("discover", "look", "choose", "count", "countdown", "shelve")  # their own lines say it all


def verb(*names: Verb) -> Callable[[StepHandler], StepHandler]:
    """Returns a decorator that registers a function as the handler of those step verbs (`do:`)."""

    def register(function: StepHandler) -> StepHandler:
        VERBS.update(dict.fromkeys(names, function))
        return function

    return register


def run(play: Play, steps: Sequence[Step], source: str) -> None:
    """Runs steps on behalf of the card `source`, with everything that they trigger."""
    if play.depth > _DEEPEST:
        raise Illegal(
            f"The steps of {play.face(source)} set one another off without end. Mend its card file."
        )
    before, play.carries_out, play.depth = play.carries_out, True, play.depth + 1
    for step in steps:
        _take_step(play, step, source)
    play.carries_out, play.depth = before, play.depth - 1


def _take_step(play: Play, step: Step, source: str) -> None:
    """Runs one step if its conditions are met, and then its `then` or `otherwise` steps."""
    if not conditions.met(play, step, source):
        return
    # A mark offers "none" among its boxes, which saves a question.
    if (
        step.optional
        and step.do != "mark"
        and not play.ask_yes_no(f"{play.face(source)}: {step.text}", name="optional")
    ):
        return
    before = play.active() if step.then else []
    those = VERBS[step.do](play, step, source)
    if step.then and (those or those is None):
        run(play, conditions.following(play, step, those or [], before), source)
    elif step.otherwise and not those:
        run(play, step.otherwise, source)


def carry_out(play: Play, face: Face, effect: Effect) -> None:
    """Carries out an effect whose moment has come, unless its conditions rule it out."""
    if conditions.met(play, effect, face.id):
        play.say(f"{face}: {effect.does}", "read")
        run(play, effect.steps, face.id)
        use_up(play, face, effect)


def use_up(play: Play, face: Face, effect: Effect) -> None:
    """Crosses out an effect that is for a single use."""
    if effect.once and play.owns(face.id):
        number = next(number for number, one in face.effects() if one is effect)
        markings.cross_effect(play, play.face(face.id, face.stage.stage), number, inked=not effect.no_ink)


def ask_to_record(play: Play, face: Face, text: str, steps: Sequence[Step]) -> bool:
    """Runs the steps that a move triggers, and returns whether it did.

    Unless `play.carries_out` is set it asks first, since the player may prefer to record them by hand.
    """
    if steps and (play.carries_out or _agrees(play, f"{face}: {text} Record that too?", steps)):
        run(play, steps, face.id)
        return True
    if steps:
        play.say(f"{face}: {text}", "todo")
    return False


def _agrees(play: Play, text: str, steps: Sequence[Step]) -> bool:
    """Asks whether to run steps. If they are all optional or reminders, the question can be skipped."""
    if any(step.do != "remind" and not step.optional for step in steps):
        return play.ask_yes_no(text, name=FOLLOW_UP, suggested=True)
    return play.ask_yes_no(text, name=OFFER, suggested=True, if_skipped=False)


def trigger(play: Play, face: Face, moment: str) -> None:
    """Offers to record each effect of a stage that comes at this moment."""
    for _, effect in face.effects():
        due = effect.when == moment and conditions.met(play, effect, face.id)
        if due and ask_to_record(play, face, effect.does, effect.steps):
            use_up(play, face, effect)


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
        parchment = play.card(card_id).parchment
        if parchment and found:
            break
        play.update_progress(next_card=max(play.progress.next_card, number_of(card_id) + 1))
        found.append(card_id)
        discover(play, card_id)
        if parchment:
            break
    return found


def read_parchment(play: Play, card: Card) -> None:
    """Records that a parchment was read, and carries it out."""
    effects = [effect for stage in card.stages for effect in stage.effects]
    waits = any(effect.when == "end_of_round" for effect in effects)
    face = play.update_card(card.id, place="waiting" if waits else "destroyed", seen=True)
    play.say(f"Read the parchment {face}.")
    due = [effect for effect in effects if effect.when == "revealed" and effect.steps]
    for effect in due if due or waits else effects:
        if not (play.carries_out and effect.steps and all(step.do in _SELF_EVIDENT for step in effect.steps)):
            play.say(effect.does, "read")
    steps = [step for effect in due for step in effect.steps]
    if not (play.carries_out or not steps or _agrees(play, f"{face}: record what it says, too?", steps)):
        play.say(f"Carry out {face}, and record what it changes.", "todo")
    else:
        run(play, steps, card.id)
    if waits:
        play.say(f"Keep {face} at hand until the round ends.", "todo")
    elif card.kept and face.stage.turns_to:
        play.update_card(card.id, stage=face.stage.turns_to[0])
        chores.request(play, f"Flip {face}, and keep it at hand.", "turn", [face])
    elif card.kept:
        play.say(f"Keep {face}.", "todo")
    elif not play.undiscovered(card.id):
        chores.request(play, f"Destroy {face}.", "destroy", [face])


def turn(play: Play, face: Face, stage: int, verb: str = "Turned", *, upgrade: bool = False) -> None:
    """Turns a card to a stage, and triggers its `upgraded` and `revealed` effects."""
    turned = places.turn(play, face, stage, verb)
    if upgrade:
        trigger(play, face, "upgraded")
    trigger(play, turned, "revealed")


def upgrade(play: Play, face: Face, stages: Iterable[int], *, at_cost: bool = False) -> None:
    """Upgrades to the one of those stages that the player picks. It is free unless `at_cost`."""
    stage = places.pick_stage(play, face, dict.fromkeys(stages, ""), f"Upgrade {face} to which stage?")
    for way in face.stage.upgrades:
        if at_cost and way.to == stage:
            pay(play, face, way)
    turn(play, face, stage, "Upgraded", upgrade=True)


def pay(play: Play, face: Face, way: Upgrade) -> None:
    """Destroys the cards that an upgrade has as its price."""
    if way.destroys:
        price = way.destroys.model_copy(update={"cost": True})
        run(play, [Step(do="destroy", target=price, if_possible=True)], face.id)


def mark(play: Play, face: Face, boxes: Sequence[Box]) -> None:
    """Marks boxes, then gives their rewards and those of the tracks that they complete."""
    if len(boxes) == len(face.free_boxes()) and prints.is_unsure(play, face):
        prints.require_for_effects(play, [face])
        face = play.face(face.id, face.stage.stage)
        boxes = face.free_boxes()
    face = markings.mark_boxes(play, face, [box.number for box in boxes])
    for box in boxes:
        ask_to_record(
            play,
            face,
            f"box {box.number} has a reward: {descriptions.of_steps(play, box.reward)}.",
            box.reward,
        )
    for track in face.stage.tracks:
        full = all(box.track is not track for box in face.free_boxes())
        if full and any(box.track is track for box in boxes):
            ask_to_record(
                play,
                face,
                f"the boxes are full: {descriptions.of_steps(play, track.complete)}.",
                track.complete,
            )


def give_the_bonus(play: Play, face: Face) -> None:
    """Gives a card's reward for a mark, when another card's effect has made that mark."""
    for _, effect in face.effects():
        if effect.bonus:
            play.say(f"{face}: {effect.does}", "read")
            run(play, [_without_a_price(s) for s in effect.steps if s.do != "mark" or s.target], face.id)


def _without_a_price(step: Step) -> Step:
    """Returns a copy of the step that is skipped, rather than refused, if no card fits it."""
    return step.model_copy(update={"target": step.target and step.target.model_copy(update={"cost": False})})


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> None:
    if markings.mark_sticker(play, face, number, count):
        steps = play.catalogue.stickers[number].complete
        ask_to_record(
            play,
            face,
            f"the boxes of sticker {number} are full: {descriptions.of_steps(play, steps)}.",
            steps,
        )
