"""Carries out the step `cross_out`, which removes part of a card for good. See docs/card-data.md.

That part is some production, a resource of an upgrade's cost, the fame, an effect, or "Stays in play".
`source` is the id of the card that has the step.
"""

from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import markings
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import losses, targets, triggers
from kl_tracker.rules.steps.triggers import verb


@verb("cross_out")
def _cross_out(play: Play, step: Step, source: str) -> list[Face]:
    purpose, is_eligible = _purpose_and_test(play, step)
    crossed: list[Face] = []
    for _ in range(_how_many_times(play, step, source)):
        faces = targets.pick(play, step, source, purpose, is_eligible)
        if not faces:
            break
        cause = losses.cause_of(step, play.face(source))
        for face in losses.offer_shields(play, faces, "crossed", cause):
            _cross_out_on(play, step, face)
            triggers.trigger(play, play.face(face.id), "crossed")
            crossed.append(face)
    return crossed


def _how_many_times(play: Play, step: Step, source: str) -> int:
    if step.per_mark_on:
        return play.face(source, step.per_mark_on).marks
    if step.most:
        text = step.text or f"{play.face(source)}: how many are crossed out?"
        return play.ask_number(text, 0, step.most, name="how-many")
    return step.count or 1


def _purpose_and_test(play: Play, step: Step) -> tuple[str, targets.CardTest]:
    """Returns words for what the step crosses out, and a test of whether a card has that."""
    match step.crosses:
        case "stays_in_play":
            return "lose Stays in play", lambda face: face.stays_in_play
        case "cost":
            return "lose 1 of a cost", lambda face: _crossable_costs(play, step, face)
        case "fame":
            return (  # `whole` takes fame stickers and written fame too
                "lose its fame",
                lambda face: markings.has_fame(face) or (step.whole and fame.own_fame(face)),
            )
        case "effect":
            return "lose an effect", lambda face: _effect_options(step, face)
    amount = "all such" if step.whole else "1"
    return f"lose {amount} production", lambda face: targets.matching_resources(step, face)


def _crossable_costs(play: Play, step: Step, face: Face) -> list[tuple[int, str]]:
    if step.resource and step.resource != "any":
        return markings.crossable_costs(face, [step.resource])
    return markings.crossable_costs(face, play.catalogue.resources)


def _effect_options(step: Step, face: Face) -> list[Option]:
    """Returns the effects that a step may cross out: the one that it names, or else any activated one."""
    if step.effect:
        effects = [(number, effect) for number, effect in face.effects() if number == step.effect]
    else:
        effects = [(number, effect) for number, effect in face.effects() if effect.type == "activated"]
    return [Option(str(number), effect.does) for number, effect in effects]


def _cross_out_on(play: Play, step: Step, face: Face) -> None:
    match step.crosses:
        case "stays_in_play":
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        case "cost":
            stage, resource = markings.pick_cost(play, face, _crossable_costs(play, step, face))
            markings.cross_cost(play, face, stage, resource)
        case "fame":
            face = markings.cross(play, face, "the fame", fame=True)
            if step.whole:
                markings.remove_added_fame(play, face)
        case "effect":
            options = _effect_options(step, face)
            number = play.ask_one(f"Which effect is crossed out on {face}?", options, name="effect")
            markings.cross_effect(play, face, int(number))
        case _:
            resources = targets.matching_resources(step, face)
            text = f"What is crossed out on {face}?"
            resource = resources[play.ask_which(text, resources, name="resource")]
            markings.cross_production(play, face, resource, face.produced(resource) if step.whole else 1)
