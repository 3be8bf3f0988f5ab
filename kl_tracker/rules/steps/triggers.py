"""Carrying out what cards say: the steps of data/, and the triggers that a move sets off."""

from collections.abc import Callable, Iterable, Sequence

from kl_tracker.cards.ids import number_of
from kl_tracker.cards.schema import Box, Card, Effect, Upgrade
from kl_tracker.cards.steps import Step, Verb
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.rules.steps import conditions, targets
from kl_tracker.text import listing

# Carries out a step for the card with that id. It returns the cards that it acted on, as they were before,
# or None if it is not a step that acts on cards.
Doing = Callable[[Play, Step, str], Sequence[Face] | None]
VERBS: dict[Verb, Doing] = {}
_DEEPEST = 50
_SELF_EVIDENT = ("discover", "look", "choose", "count", "countdown", "shelve")  # their own lines say it all


def verb(*names: Verb) -> Callable[[Doing], Doing]:
    """Makes a function the meaning of those `do:` words."""

    def learn(function: Doing) -> Doing:
        VERBS.update(dict.fromkeys(names, function))
        return function

    return learn


def run(play: Play, steps: Sequence[Step], source: str) -> None:
    """Carries out steps for the card `source`, and all that they set off."""
    if play.depth > _DEEPEST:
        raise Illegal(
            f"The steps of {play.face(source)} set one another off without end. Mend its card file."
        )
    before, play.carries_out, play.depth = play.carries_out, True, play.depth + 1
    for step in steps:
        _take_step(play, step, source)
    play.carries_out, play.depth = before, play.depth - 1


def _take_step(play: Play, step: Step, source: str) -> None:
    if not conditions.met(play, step, source):
        return
    # A mark offers "none" among its boxes, which saves a question.
    if step.optional and step.do != "mark" and not play.confirm(f"{play.face(source)}: {step.text}"):
        return
    before = play.active() if step.then else []
    those = VERBS[step.do](play, step, source)
    if step.then and (those or those is None):
        run(play, conditions.following(play, step, those or [], before), source)


def carry_out(play: Play, face: Face, effect: Effect) -> None:
    """An effect whose moment has come, unless its conditions rule it out."""
    if conditions.met(play, effect, face.id):
        play.say(f"{face}: {effect.does}", "read")
        run(play, effect.steps, face.id)
        use_up(play, face, effect)


def use_up(play: Play, face: Face, effect: Effect) -> None:
    """Crosses out an effect that is for a single use."""
    if effect.once and play.owns(face.id):
        number = next(number for number, one in face.effects() if one is effect)
        markings.cross_effect(play, play.face(face.id, face.stage.stage), number)


def set_off(play: Play, face: Face, text: str, steps: Sequence[Step]) -> bool:
    """A single recorded move does only what was named, so its consequences are offered, not assumed."""
    if steps and (
        play.carries_out or play.confirm(f"{face}: {text} Record that too?", default=False, suggested=True)
    ):
        run(play, steps, face.id)
        return True
    if steps:
        play.say(f"{face}: {text}", "todo")
    return False


def trigger(play: Play, face: Face, moment: str) -> None:
    for _, effect in face.effects():
        due = effect.when == moment and conditions.met(play, effect, face.id)
        if due and set_off(play, face, effect.does, effect.steps):
            use_up(play, face, effect)


def discover(play: Play, card_id: str, stage: int | None = None) -> None:
    card = play.card(card_id)
    if card.parchment:
        read_parchment(play, card)
    else:
        trigger(play, places.take_from_box(play, card_id, stage), "revealed")


def discover_next(play: Play, count: int) -> list[str]:
    """A parchment that comes up first stands alone; one that comes up later waits for its own round."""
    found: list[str] = []
    for card_id in play.top_of_box(count):
        parchment = play.card(card_id).parchment
        if parchment and found:
            break
        play.advance(next_card=max(play.progress.next_card, number_of(card_id) + 1))
        found.append(card_id)
        discover(play, card_id)
        if parchment:
            break
    return found


def read_parchment(play: Play, card: Card) -> None:
    """The player has the parchment in hand, so only what is carried out is repeated."""
    effects = [effect for stage in card.stages for effect in stage.effects]
    waits = any(effect.when == "end_of_round" for effect in effects)
    face = play.put(card.id, place="waiting" if waits else "destroyed", seen=True)
    play.say(f"Read the parchment {face}.")
    due = [effect for effect in effects if effect.when == "revealed" and effect.steps]
    for effect in due if due or waits else effects:
        if not (play.carries_out and effect.steps and all(step.do in _SELF_EVIDENT for step in effect.steps)):
            play.say(effect.does, "read")
    steps = [step for effect in due for step in effect.steps]
    if not (
        play.carries_out
        or not steps
        or play.confirm("Record what it says, too?", default=False, suggested=True)
    ):
        play.say(f"Carry out {face}, and record what it changes.", "todo")
    else:
        run(play, steps, card.id)
    if waits:
        play.say(f"Keep {face} at hand until the round ends.", "todo")
    elif card.kept:
        play.say(f"Keep {face}.", "todo")
    elif not play.undiscovered(card.id):
        play.say(f"Destroy {face}.", "todo")


def turn(play: Play, face: Face, stage: int, verb: str = "Turned", *, upgrade: bool = False) -> None:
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
    face = markings.mark_boxes(play, face, [box.number for box in boxes])
    for box in boxes:
        set_off(play, face, f"box {box.number} has a reward: {describe(play, box.reward)}.", box.reward)
    for track in face.stage.tracks:
        full = all(box.track is not track for box in face.free_boxes())
        if full and any(box.track is track for box in boxes):
            set_off(play, face, f"the boxes are full: {describe(play, track.complete)}.", track.complete)


def mark_sticker(play: Play, face: Face, number: str, count: int = 1) -> None:
    if markings.mark_sticker(play, face, number, count):
        steps = play.catalogue.stickers[number].complete
        set_off(play, face, f"the boxes of sticker {number} are full: {describe(play, steps)}.", steps)


def offer_rewards(play: Play) -> None:
    """The boxes that a tally has reached are marked between rounds. Those left are offered again."""
    for card_id in [face.id for face in play.active() if face.rewards_due()]:
        face = play.face(card_id)
        due = face.rewards_due()
        if not (due and any(effect.when == "between_rounds" for _, effect in face.effects())):
            continue
        keys = play.many(
            f"{face} has a tally of {face.wear.tally}. Which rewards do you take now?",
            [box_option(play, box) for box in due],
            0,
            len(due),
            name="rewards",
            default=[],
            unanswered=f"{face} has rewards that were not taken. The next round offers them again.",
        )
        before, play.carries_out = play.carries_out, True
        for box in due:
            if str(box.number) in keys:
                mark(play, play.face(card_id, face.stage.stage), [box])
        play.carries_out = before


def box_option(play: Play, box: Box) -> Option:
    words = [
        f"from a tally of {box.needs_tally}" if box.needs_tally else "",
        f"pay {box.cost}" if box.cost else "",
        box.gain or describe(play, box.reward),
        f"{box.fame} fame" if box.fame else "",
    ]
    return Option(str(box.number), f"box {box.number}", "; ".join(filter(None, words)))


def describe(play: Play, steps: Sequence[Step]) -> str:
    """Steps in a few words, where the card has no sentence for them."""

    def words(step: Step) -> str:
        whom = f"a {targets.describe(step.target)}" if step.target else "it"
        if step.do == "sticker":
            return f"put sticker {listing(listing(choice, 'or') for choice in step.stickers)} on {whom}"
        if step.do == "cross_out":
            return f"cross out {'1 production' if step.crosses == 'production' else step.what} on {whom}"
        if step.do == "turn":
            return f"turn {whom} to stage {step.stage}"
        return f"{step.do.replace('_', ' ')} {Sight(play).numbers(step.cards) or whom}"

    return ", then ".join(map(words, steps))
