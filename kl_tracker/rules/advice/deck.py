"""Summarises a group of cards: their number, tags and production, and the progress of their goals.

A goal is a card whose fame (victory points) depends on a count of other cards, such as "2 per person".
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.rules.advice.fame_changes import CountedCards
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game


@dataclass(frozen=True)
class CountChange:
    """Says that a goal's fame changes by `fame` if its count changes by `by`."""

    by: int
    fame: int


@dataclass(frozen=True)
class Goal:
    """Holds a goal's progress."""

    face: Face
    rule: FameRule
    counted: int
    gain: CountChange | None  # the smallest change of the count that raises its fame
    loss: CountChange | None  # the smallest that lowers it
    upgradable: tuple[Face, ...]  # cards with an upgrade that moves the count towards the gain


def deck_size(faces: Iterable[Face]) -> int:
    """Counts the cards that are not permanent, including the untracked ones that a pile stands for."""
    return sum(face.card.size for face in faces if not face.stage.permanent)


def tag_counts(faces: Iterable[Face]) -> dict[str, int]:
    """Counts the cards with each tag, the most common tag first."""
    counted = Counter(tag for face in faces for tag in face.tags)
    return dict(sorted(counted.items(), key=lambda item: (-item[1], item[0])))


def production(faces: Iterable[Face]) -> dict[str, int]:
    """Adds up the production of the cards that have only one production option."""
    produced: Counter[str] = Counter()
    for face in faces:
        if len(face.production) == 1:
            produced.update(face.production[0])
    return dict(produced.most_common())


def production_by_choice(faces: Iterable[Face]) -> dict[str, int]:
    """Returns the most of each resource that the cards with several production options could add."""
    produced: Counter[str] = Counter()
    for face in faces:
        if len(face.production) > 1:
            produced.update({name: face.produced(name) for choice in face.production for name in choice})
    return dict(produced.most_common())


def fame_of_marking(game: Game, face: Face, boxes: Sequence[int]) -> int:
    """Returns what a card's own fame gains if those check boxes on it are marked as well."""
    if not (boxes and face.stage.fame_rule):
        return 0
    play = Play(game.catalogue, game.kingdom, earlier=game)
    marked = play.update_markings(face, boxes=(*face.markings.boxes, *boxes))
    return fame.own_fame(marked) - fame.own_fame(face)


def goals(game: Game, faces: Sequence[Face]) -> list[Goal]:
    """Returns the progress of each goal among `faces`, which are the whole kingdom or the whole fleet."""
    counted_goals = CountedCards(faces).goals
    if not counted_goals:
        return []
    upgrades = [
        (face, game.face(face.id, upgrade.to))
        for face in faces
        if face.state.place == game.active_place
        for upgrade in face.stage.upgrades
    ]
    found = []
    for face, rule, counted in counted_goals:
        changes = _nearby_count_changes(rule, counted)
        gain = next((change for change in changes if change.fame > 0), None)
        loss = next((change for change in changes if change.fame < 0), None)
        upgradable = {
            old.id: old
            for old, new in upgrades
            if gain and (fame.share(rule, new) - fame.share(rule, old)) * gain.by > 0
        }
        found.append(Goal(face, rule, counted, gain, loss, tuple(upgradable.values())))
    return found


def _nearby_count_changes(rule: FameRule, counted: int) -> list[CountChange]:
    """Lists the changes of the count at which a rule's fame may change, the smallest first.

    The fame changes with the next card, or else at one of the rule's thresholds.
    """
    thresholds = [count for count in (rule.at_least, rule.at_most, rule.short_of) if count is not None]
    if rule.most is not None and rule.each:
        thresholds.append(rule.most // rule.each)
    counts = {near + step for near in (counted, *thresholds) for step in (-1, 0, 1) if near + step >= 0}
    changes = (
        CountChange(count - counted, rule.fame_for(count) - rule.fame_for(counted)) for count in counts
    )
    return sorted(changes, key=lambda change: abs(change.by))
