"""What cards add up to: their number, tags and production, and how their goals stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kl_tracker.cards.schema import FameRule
from kl_tracker.rules.advice.scales import Side
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game


@dataclass(frozen=True)
class Lever:
    """A count that is `by` higher, or lower if negative, changes the goal's fame by `fame`."""

    by: int
    fame: int


@dataclass(frozen=True)
class Goal:
    """`gain` and `loss` are the nearest changes of the count that raise and lower its fame."""

    face: Face
    rule: FameRule
    counted: int
    gain: Lever | None
    loss: Lever | None
    upgradable: tuple[Face, ...]  # cards with an upgrade that moves the count towards the gain


def size(faces: Iterable[Face]) -> int:
    return sum(face.card.size for face in faces if not face.stage.permanent)


def tags(faces: Iterable[Face]) -> dict[str, int]:
    counted = Counter(tag for face in faces for tag in face.tags)
    return dict(sorted(counted.items(), key=lambda item: (-item[1], item[0])))


def production(faces: Iterable[Face]) -> dict[str, int]:
    """Of the cards that leave no choice."""
    produced: Counter[str] = Counter()
    for face in faces:
        if len(face.production) == 1:
            produced.update(face.production[0])
    return dict(produced.most_common())


def production_by_choice(faces: Iterable[Face]) -> dict[str, int]:
    """The most of each resource that the other cards could add."""
    produced: Counter[str] = Counter()
    for face in faces:
        if len(face.production) > 1:
            produced.update({r: face.produced(r) for choice in face.production for r in choice})
    return dict(produced.most_common())


def fame_of_marking(game: Game, face: Face, boxes: Sequence[int]) -> int:
    """What a card's own fame gains if those boxes are marked as well."""
    if not (boxes and face.stage.fame_rule):
        return 0
    play = Play(game.catalogue, game.kingdom, earlier=game)
    return fame.own_fame(play.wear(face, boxes=(*face.wear.boxes, *boxes))) - fame.own_fame(face)


def goals(game: Game, faces: Sequence[Face]) -> list[Goal]:
    """The cards of one side whose fame counts the others."""
    side = Side(faces)
    upgrades = [
        (face, game.face(face.id, upgrade.to))
        for face in (faces if side.goals else ())
        if face.held.place == game.active_place
        for upgrade in face.stage.upgrades
    ]
    found = []
    for face, rule, counted in side.goals:
        levers = _levers(rule, counted)
        gain = next((lever for lever in levers if lever.fame > 0), None)
        loss = next((lever for lever in levers if lever.fame < 0), None)
        helping = {
            old.id: old
            for old, new in upgrades
            if gain and (fame.share(rule, new) - fame.share(rule, old)) * gain.by > 0
        }
        found.append(Goal(face, rule, counted, gain, loss, tuple(helping.values())))
    return found


def _levers(rule: FameRule, counted: int) -> list[Lever]:
    """The nearest first. A rule's worth changes with the next card, or else where one of its limits is."""
    limits = [limit for limit in (rule.at_least, rule.at_most, rule.short_of) if limit is not None]
    if rule.most is not None and rule.each:
        limits.append(rule.most // rule.each)
    counts = {near + step for near in (counted, *limits) for step in (-1, 0, 1) if near + step >= 0}
    levers = (Lever(count - counted, rule.worth(count) - rule.worth(counted)) for count in counts)
    return sorted(levers, key=lambda lever: abs(lever.by))
