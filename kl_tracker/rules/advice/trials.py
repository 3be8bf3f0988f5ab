"""Tries an upgrade on a copy of the kingdom, with every answer that could change the score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice

from kl_tracker.errors import Refused
from kl_tracker.rules.advice.fame_changes import FameChanges
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Question
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers

_MOST_TRIALS = 500
_MOST_TRIALS_WITH_EFFECTS = 20  # lower, since the result with effects may be reported as unknown


@dataclass
class TrialResult:
    """Holds the score changes that a move can result in. Undiscovered cards are never counted."""

    changes: list[int] = field(default_factory=list)
    is_complete: bool = True  # whether every answer that matters was tried
    discovers: bool = False
    refusal: str = ""
    had_choices: bool = False  # whether the move put a question to the player


def _upgrade(play: Play, card_id: str, stage: int) -> None:
    """Makes the upgrade as recording it would, once the card and the stage are known."""
    face = play.face(card_id)
    triggers.pay_for_upgrade(play, face, next(way for way in face.stage.upgrades if way.to == stage))
    triggers.turn(play, face, stage, upgrade=True)


class Trials:
    """Tries upgrades on copies of one game."""

    def __init__(self, game: Game) -> None:
        self.game, self.fame_changes = game, FameChanges(game)
        self._kingdom = game.kingdom

    def upgrade(self, card_id: str, stages: Sequence[int], *, with_effects: bool) -> TrialResult:
        """Upgrades a card through those stages with each relevant answer, and returns the score changes.

        With `with_effects`, the effects that the upgrade triggers are carried out too.
        """
        result = TrialResult()
        untried: list[dict[str, SavedAnswer]] = [{}]  # each item has the answers for one trial
        trials_left = _MOST_TRIALS_WITH_EFFECTS if with_effects else _MOST_TRIALS
        while untried and len(untried) <= trials_left:
            trials_left -= 1
            answers = Answers(given=untried.pop(), ask_optional=True)
            play = Play(self.game.catalogue, self._kingdom, answers, earlier=self.game)
            try:
                for stage in stages:
                    _upgrade(play, card_id, stage)
            except OpenQuestion as asked:
                offers_an_effect = asked.question.name in (triggers.FOLLOW_UP, triggers.OFFER)
                is_declined = offers_an_effect and not with_effects
                replies: list[Answer] = [False] if is_declined else self._answers_to_try(asked.question)
                result.had_choices |= not is_declined
                result.is_complete &= bool(replies)
                untried += [{**answers.given, asked.key: SavedAnswer(reply)} for reply in reversed(replies)]
            except Refused as refusal:
                result.refusal = str(refusal)
            else:
                self._add_score_change(play, result)
        result.is_complete &= not untried
        return result

    def _add_score_change(self, play: Play, result: TrialResult) -> None:
        changed = self.fame_changes.changed_cards(play)
        already_seen = [card_id for card_id in changed if self.game.state_of(card_id).seen]
        result.discovers |= len(already_seen) < len(changed)
        result.changes.append(self.fame_changes.gain(play, already_seen))

    def _answers_to_try(self, question: Question) -> list[Answer]:
        """Lists the answers to try. The list is empty for a question that takes a free number or text."""
        if question.kind == "confirm":
            return [True]
        if question.name == "on-it":  # the advice assumes that the new stage has no stickers or marks
            return [""]
        if question.kind == "one":
            return [*self._distinct_options(question, most_alike=1)]
        if question.kind != "many":
            return []
        keys = self._distinct_options(question, most_alike=question.most)
        sizes = range(question.least, min(question.most, len(keys)) + 1)
        picks = (list(pick) for size in sizes for pick in combinations(keys, size))
        return [*islice(picks, _MOST_TRIALS)]

    def _distinct_options(self, question: Question, most_alike: int) -> list[str]:
        """Returns the options to try, with at most `most_alike` cards of the same effect on the score."""
        groups: dict[object, list[str]] = {}
        picks_a_card = any(option.is_card for option in question.offered)
        for option in question.offered:
            if option.is_card and self.game.owns(option.key):
                effect = self.fame_changes.active.effect_on_score(self.game.face(option.key))
                groups.setdefault(effect, []).append(option.key)
            elif option.is_card or not picks_a_card or option.key == "none":
                groups[option.key] = [option.key]
        return [key for keys in groups.values() for key in keys[:most_alike]]
