"""Tries an upgrade on a copy of the kingdom, with every answer that could change the score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice

from kl_tracker.errors import Refused
from kl_tracker.rules.advice.fame_changes import FameChanges
from kl_tracker.rules.procedure.answers import Answers, Given, OpenQuestion
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Question
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers

_MOST_TRIALS = 500
_MOST_WITH_EFFECTS = 20  # lower, since the result with effects may be reported as unknown


@dataclass
class Outcome:
    """Holds the score changes that a move can result in. Undiscovered cards are never counted."""

    changes: list[int] = field(default_factory=list)
    complete: bool = True  # whether every answer that matters was tried
    discovers: bool = False
    refusal: str = ""
    asked: bool = False


def _upgrade(play: Play, card_id: str, stage: int) -> None:
    """Makes the upgrade as recording it would, once the card and the stage are known."""
    face = play.face(card_id)
    triggers.pay(play, face, next(way for way in face.stage.upgrades if way.to == stage))
    triggers.turn(play, face, stage, upgrade=True)


class Trials:
    """Tries upgrades on copies of one game."""

    def __init__(self, game: Game) -> None:
        self.game, self.fame_changes = game, FameChanges(game)
        self._kingdom = game.kingdom

    def upgrade(self, card_id: str, stages: Sequence[int], *, with_effects: bool) -> Outcome:
        """Upgrades a card through those stages with each relevant answer, and returns the score changes.

        With `with_effects`, the effects that the upgrade triggers are carried out too.
        """
        outcome = Outcome()
        waiting: list[dict[str, Given]] = [{}]
        left = _MOST_WITH_EFFECTS if with_effects else _MOST_TRIALS
        while 0 < len(waiting) <= left:
            left -= 1
            given = Answers(given=waiting.pop(), ask_optional=True)
            play = Play(self.game.catalogue, self._kingdom, given, earlier=self.game)
            try:
                for stage in stages:
                    _upgrade(play, card_id, stage)
            except OpenQuestion as stop:
                is_declined = not with_effects and stop.question.name in (triggers.FOLLOW_UP, triggers.OFFER)
                answers: list[Answer] = [False] if is_declined else self._answers(stop.question)
                outcome.asked |= not is_declined
                outcome.complete &= bool(answers)
                waiting += [{**given.given, stop.key: Given(answer)} for answer in reversed(answers)]
            except Refused as refusal:
                outcome.refusal = str(refusal)
            else:
                self._add_score_change(play, outcome)
        outcome.complete &= not waiting
        return outcome

    def _add_score_change(self, play: Play, outcome: Outcome) -> None:
        changed = self.fame_changes.changed(play)
        known = [card_id for card_id in changed if self.game.held(card_id).seen]
        outcome.discovers |= len(known) < len(changed)
        outcome.changes.append(self.fame_changes.weigh(play, known))

    def _answers(self, question: Question) -> list[Answer]:
        """Lists the answers to try. The list is empty for a question that takes a free number or text."""
        if question.kind == "confirm":
            return [True]
        if question.name == "on-it":  # the advice is for a stage with nothing on it
            return [""]
        if question.kind == "one":
            return [*self._distinct_options(question, 1)]
        if question.kind != "many":
            return []
        keys = self._distinct_options(question, question.most)
        sizes = range(question.least, min(question.most, len(keys)) + 1)
        picks = (list(pick) for size in sizes for pick in combinations(keys, size))
        return [*islice(picks, _MOST_TRIALS)]

    def _distinct_options(self, question: Question, of_a_kind: int) -> list[str]:
        """Returns the options to try, keeping at most `of_a_kind` cards with the same effect on the score."""
        kinds: dict[object, list[str]] = {}
        picks_a_card = any(option.is_card for option in question.offered)
        for option in question.offered:
            if option.is_card and self.game.owns(option.key):
                kinds.setdefault(self.fame_changes.active.likeness(self.game.face(option.key)), []).append(
                    option.key
                )
            elif option.is_card or not picks_a_card or option.key == "none":
                kinds[option.key] = [option.key]
        return [key for keys in kinds.values() for key in keys[:of_a_kind]]
