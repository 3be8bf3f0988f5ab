"""Computes how the score changes when a few cards change, without recounting the others.

A goal is a card whose fame depends on a count of other cards, such as 2 fame for each person.
"""

from collections.abc import Sequence
from itertools import compress
from operator import is_not

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES


class CountedCards:
    """Holds cards that are scored together (the kingdom or the fleet), with the count of each goal."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.faces = fame.ScoredTogether(faces)
        self.goals = [(face, rule, self.count(rule)) for face in faces if (rule := fame.counting_rule(face))]

    def count(self, rule: FameRule) -> int:
        return fame.count(rule, self.faces)

    def change(self, leaving: Sequence[Face], arriving: Sequence[Face]) -> int:
        """Returns the change in total fame when some cards leave and others arrive."""

        def count_change(rule: FameRule) -> int:
            difference = 0
            for face in arriving:
                difference += fame.share(rule, face)
            for face in leaving:
                difference -= fame.share(rule, face)
            return difference

        change = sum(map(fame.own_fame, arriving)) - sum(map(fame.own_fame, leaving))
        leaving_ids = {face.id for face in leaving}
        for goal, rule, counted in self.goals:
            if goal.id in leaving_ids:
                change -= rule.fame_for(counted)
            elif difference := count_change(rule):
                change += rule.fame_for(counted + difference) - rule.fame_for(counted)
        for new_rule in filter(None, map(fame.counting_rule, arriving)):
            change += new_rule.fame_for(self.count(new_rule) + count_change(new_rule))
        return change

    def effect_on_score(self, face: Face) -> tuple[object, ...]:
        """Returns a key that is equal for cards that have the same effect on the score."""
        shares = (fame.share(rule, face) for _, rule, _ in self.goals)
        return fame.own_fame(face), fame.counting_rule(face), *shares


class FameChanges:
    """Compares the score of changed copies of a game with that of the original."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._counted_by_places: dict[tuple[str, ...], CountedCards] = {}
        self.active = self._cards_in(FLEET_PLACES if game.on_voyage else ("kingdom",))

    def _cards_in(self, places: tuple[str, ...]) -> CountedCards:
        if places not in self._counted_by_places:
            self._counted_by_places[places] = CountedCards(self.game.faces(*places))
        return self._counted_by_places[places]

    def changed_cards(self, after: Game) -> list[str]:
        """Returns the ids of the cards whose state is a different object in `after`."""
        old, new = self.game.cards, after.cards
        if list(old) == list(new):  # the usual case, in which the records can be compared pair by pair
            return list(compress(new, map(is_not, old.values(), new.values())))
        return [card_id for card_id in {**old, **new} if old.get(card_id) is not new.get(card_id)]

    def gain(self, after: Game, changed: Sequence[str]) -> int:
        """Returns what the total score gains if the `changed` cards are as they are in `after`."""
        before = self.game
        change = 0
        if after.progress is not before.progress:
            change = fame.purged_fame(after) - fame.purged_fame(before)
        for places in (("kingdom",), FLEET_PLACES):
            leaving = [
                before.face(card_id) for card_id in changed if before.state_of(card_id).place in places
            ]
            arriving = [after.face(card_id) for card_id in changed if after.state_of(card_id).place in places]
            if leaving or arriving:
                change += self._cards_in(places).change(leaving, arriving)
        return change
