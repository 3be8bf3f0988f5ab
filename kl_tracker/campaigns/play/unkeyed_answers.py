"""Matches the answers that an older release saved for an unfinished move to the questions asked today.

Answers are now saved under their question's key. Storage format 1 kept only their order, and format 2 a
digest of each question, so theirs are "unkeyed".
"""

import re
import zlib
from collections.abc import Iterable, Mapping

from kl_tracker.errors import Refused
from kl_tracker.rules.distant_lands import passengers
from kl_tracker.rules.distant_lands.card_159 import Fleet
from kl_tracker.rules.procedure.answers import Answers, SavedAnswer
from kl_tracker.rules.procedure.questions import Answer, Question
from kl_tracker.rules.state.game import Game

_OPTIONAL_OPENING_QUESTIONS = ("boxes", passengers.WANTED_QUESTION)  # skipped while unkeyed answers remain
# In format 1 a list of cards was one line, and the fame of the rest was always asked for.
_IMPLIED_BY_FORMAT_1: dict[str, Answer] = {"more-cards": "", "whole": False}
_ANSWER_TYPES = {"confirm": bool, "number": int, "many": list, "one": str, "text": str}
_REWORDED_SINCE_FORMAT_2 = re.compile(r"(?<=differs between )the prints of .*?\.")
_SHORT_MENU_SIZE = 8


class AnswersWithUnkeyed(Answers):
    """Supplies a player's saved answers, matching those without a key to questions as they come up."""

    game: Game  # the play that asks the questions, which is set once it exists

    def __init__(
        self, given: Mapping[str, SavedAnswer], unkeyed: Iterable[SavedAnswer], reopen: str = ""
    ) -> None:
        super().__init__(given=given, ask_optional=True, reopen=reopen)
        self.unkeyed = list(unkeyed)

    def take_positional(self, question: Question) -> Answer | None:
        if not self.unkeyed or question.last:
            return None
        if question.name in _OPTIONAL_OPENING_QUESTIONS:
            return question.if_skipped
        if self.unkeyed[0].digest:
            return self._take_by_digest(question)
        return self._take_by_order(question)

    def _take_by_digest(self, question: Question) -> Answer | None:
        """Finds an answer of format 2, which kept a digest of each question's text and options."""
        digests = _format_2_digests(question, self.game)
        if not (found := next((one for one in self.unkeyed if one.digest in digests), None)):
            return None
        self.unkeyed.remove(found)
        return _answer_if_valid(question, found.answer)

    def _take_by_order(self, question: Question) -> Answer | None:
        """Takes the next answer of format 1, which kept only their order, unless the question is newer."""
        if question.name in _IMPLIED_BY_FORMAT_1:
            return _IMPLIED_BY_FORMAT_1[question.name]
        answer = self.unkeyed[0].answer
        if self.parent or not question.takes_bare or type(answer) is not _ANSWER_TYPES[question.kind]:
            return None
        valid = _answer_if_valid(question, answer)
        # After an answer that does not fit, the rest cannot be matched by their order.
        self.unkeyed = [] if valid is None else self.unkeyed[1:]
        return valid


def _format_2_digests(question: Question, game: Game) -> set[str]:
    """Returns each digest that format 2 may have stored for a question. Some included the fleet's state."""
    fleet, progress = Fleet(game), game.progress
    faces = [*fleet.goals, *fleet.seafaring, *fleet.others]
    keys = [option.key for option in question.offered if question.kind != "text"]
    menus = [keys]
    if len(keys) <= _SHORT_MENU_SIZE:  # a short menu may have gained an option since
        menus += [keys[:index] + keys[index + 1 :] for index in range(len(keys))]
    text = _REWORDED_SINCE_FORMAT_2.sub("prints.", question.text)
    return {
        f"{zlib.crc32(repr((text, menu, fleet_state, progress.set, progress.round)).encode()):08x}"
        for fleet_state in ("", repr([(f.id, f.stage.stage, f.markings.as_json()) for f in faces]))
        for menu in menus
    }


def _answer_if_valid(question: Question, answer: Answer) -> Answer | None:
    try:
        return question.read(answer)
    except Refused:
        return None
