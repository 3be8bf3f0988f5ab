"""Implements the step verb `cross_out`. See docs/card-data.md."""

from collections.abc import Callable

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
    deed, able = _crossable(play, step)
    if step.per_mark_on:
        times = play.face(source, step.per_mark_on).marks
    elif step.most:
        times = play.ask_number(
            step.text or f"{play.face(source)}: how many are crossed out?", 0, step.most, name="how-many"
        )
    else:
        times = step.count or 1
    crossed: list[Face] = []
    for _ in range(times):
        if not (faces := targets.pick(play, step, source, deed, able)):
            break
        for face in losses.unshielded(play, faces, "crossed", losses.cause_of(step, play.face(source))):
            _cross(play, step, face)
            triggers.trigger(play, play.face(face.id), "crossed")
            crossed.append(face)
    return crossed


def _crossable(play: Play, step: Step) -> tuple[str, Callable[[Face], object]]:
    """Returns words for what the step crosses out, and a test of whether a card has that."""
    match step.crosses:
        case "stays_in_play":
            return "lose Stays in play", lambda face: face.stays_in_play
        case "cost":
            return "lose 1 of a cost", lambda face: _costs(play, step, face)
        case "fame":
            return (
                "lose its fame",
                lambda face: markings.has_fame(face) or (step.whole and fame.own_fame(face)),
            )
        case "effect":
            return "lose an effect", lambda face: _effects(step, face)
    return f"lose {'all such' if step.whole else 1} production", lambda face: targets.resources_named(
        step, face
    )


def _costs(play: Play, step: Step, face: Face) -> list[tuple[int, str]]:
    named = step.resource not in (None, "any")
    return markings.costs_of(face, [str(step.resource)] if named else play.catalogue.resources)


def _effects(step: Step, face: Face) -> list[Option]:
    return [
        Option(str(number), effect.does)
        for number, effect in face.effects()
        if (number == step.effect if step.effect else effect.type == "activated")
    ]


def _cross(play: Play, step: Step, face: Face) -> None:
    match step.crosses:
        case "stays_in_play":
            markings.cross(play, face, "Stays in play", stays_in_play=True)
        case "cost":
            markings.cross_cost(play, face, *markings.pick_cost(play, face, _costs(play, step, face)))
        case "fame":
            face = markings.cross(play, face, "the fame", fame=True)
            if step.whole:
                markings.strip_fame(play, face)
        case "effect":
            number = play.ask_one(
                f"Which effect is crossed out on {face}?", _effects(step, face), name="effect"
            )
            markings.cross_effect(play, face, int(number))
        case _:
            resources = targets.resources_named(step, face)
            resource = resources[
                play.ask_which(f"What is crossed out on {face}?", resources, name="resource")
            ]
            markings.cross_production(play, face, resource, face.produced(resource) if step.whole else 1)
