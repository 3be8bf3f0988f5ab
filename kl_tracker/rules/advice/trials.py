"""Making an upgrade on a copy of the kingdom, with every answer that could change the score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice

from kl_tracker.errors import Refused
from kl_tracker.rules.advice.scales import Scales
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer, Open, Question
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers

_MOST_TRIALS = 500
_MOST_WITH_EFFECTS = 20  # fewer, since those may be left unweighed


@dataclass
class Outcome:
    """The changes of the score that a move can end in. Undiscovered cards are never weighed."""

    changes: list[int] = field(default_factory=list)
    complete: bool = True  # whether every answer that matters was tried
    discovers: bool = False
    refusal: str = ""
    asked: bool = False


def _upgrade(play: Play, card_id: str, stage: int) -> None:
    """What recording the move does, once it has found the card and the stage that are meant."""
    face = play.face(card_id)
    triggers.pay(play, face, next(way for way in face.stage.upgrades if way.to == stage))
    triggers.turn(play, face, stage, upgrade=True)


class Trials:
    def __init__(self, game: Game) -> None:
        self.game, self.scales = game, Scales(game)
        self._kingdom = game.kingdom

    def upgrade(self, card_id: str, stages: Sequence[int], *, with_effects: bool) -> Outcome:
        """Turns a card through those stages.

        `with_effects` says yes wherever a player is asked to record what that sets off.
        """
        outcome = Outcome()
        waiting: list[list[Answer]] = [[]]
        left = _MOST_WITH_EFFECTS if with_effects else _MOST_TRIALS
        while 0 < len(waiting) <= left:
            left -= 1
            play = Play(
                self.game.catalogue, self._kingdom, waiting.pop(), attended=with_effects, earlier=self.game
            )
            try:
                for stage in stages:
                    _upgrade(play, card_id, stage)
            except Open as stop:
                answers = self._answers(stop.question)
                outcome.asked = True
                outcome.complete &= bool(answers)
                waiting += [[*play.answers, answer] for answer in reversed(answers)]
            except Refused as refusal:
                outcome.refusal = str(refusal)
            else:
                self._weigh(play, outcome)
        outcome.complete &= not waiting
        return outcome

    def _weigh(self, play: Play, outcome: Outcome) -> None:
        changed = self.scales.changed(play)
        known = [card_id for card_id in changed if self.game.held(card_id).seen]
        outcome.discovers |= len(known) < len(changed)
        outcome.changes.append(self.scales.weigh(play, known))

    def _answers(self, question: Question) -> list[Answer]:
        """None where the answer is the player's own number or text."""
        if question.kind == "confirm":
            return [True]
        if question.kind == "one":
            return [*self._unlike(question, 1)]
        if question.kind != "many":
            return []
        keys = self._unlike(question, question.most)
        sizes = range(question.least, min(question.most, len(keys)) + 1)
        picks = (list(pick) for size in sizes for pick in combinations(keys, size))
        return [*islice(picks, _MOST_TRIALS)]

    def _unlike(self, question: Question, of_a_kind: int) -> list[str]:
        """The options to try: only so many of the cards that the score cannot tell apart."""
        kinds: dict[object, list[str]] = {}
        picks_a_card = any(option.is_card for option in question.offered)
        for option in question.offered:
            if option.is_card and self.game.owns(option.key):
                kinds.setdefault(self.scales.active.likeness(self.game.face(option.key)), []).append(
                    option.key
                )
            elif option.is_card or not picks_a_card or option.key == "none":
                kinds[option.key] = [option.key]
        return [key for keys in kinds.values() for key in keys[:of_a_kind]]
