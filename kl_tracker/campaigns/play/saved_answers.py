"""Saves the answers of an unfinished procedure until it is recorded or restarted."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import GUIDED, Action
from kl_tracker.rules.deck import entry
from kl_tracker.rules.distant_lands import passengers
from kl_tracker.rules.distant_lands.card_159 import Fleet
from kl_tracker.rules.procedure.answers import UNCONFIRMED, Answers, Given
from kl_tracker.rules.procedure.questions import Answer, Question
from kl_tracker.rules.state.change import Change, difference, with_change
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom

# Recording a move of the first group makes the saved answers of the second group obsolete.
_ADVANCING_MOVES, _EXPIRING_MOVES = ("round", "sail", "finish"), ("round", "sail", "use", "purge")
_OPTIONAL_OPENING_QUESTIONS = ("boxes", passengers.WANTED_QUESTION)  # skipped while unkeyed answers remain
# In format 1 a list of cards was one line, and the fame of the rest was always asked for.
_IMPLIED_BY_FORMAT_1: dict[str, Answer] = {"more-cards": "", "whole": False}
_TYPES = {"confirm": bool, "number": int, "many": list, "one": str, "text": str}
_NOT_IN_FORMAT_2 = re.compile(r"(?<=differs between )the prints of .*?\.")
_SHORT_MENU = 8


@dataclass
class Draft:
    """Holds a procedure's answers so far, and the kingdom that it starts from.

    `start` is the current kingdom. If the procedure has already recorded an entered deck, it is the kingdom
    before that, so that the deck can still be edited. `unkeyed` are answers saved in format 1 or 2, which had
    no question keys, that have not been matched to a question yet.
    """

    start: Kingdom
    given: dict[str, Given] = field(default_factory=dict)
    unkeyed: list[Given] = field(default_factory=list)


class SavedAnswers(Answers):
    """Supplies a player's saved answers, matching those without a key to questions as they come up."""

    game: Game

    def __init__(self, draft: Draft, reopen: str = "") -> None:
        super().__init__(given=draft.given, ask_optional=True, reopen=reopen)
        self.unkeyed = list(draft.unkeyed)

    def _take_bare(self, question: Question) -> Answer | None:
        if not self.unkeyed or question.last:
            return None
        if question.name in _OPTIONAL_OPENING_QUESTIONS:
            return question.if_skipped
        if self.unkeyed[0].digest:
            return self._take_by_digest(question)
        return self._take_next(question)

    def _take_by_digest(self, question: Question) -> Answer | None:
        """Finds an answer of format 2, which kept a digest of each question's text and options."""
        fleet, progress = Fleet(self.game), self.game.progress
        faces = [*fleet.goals, *fleet.seafaring, *fleet.others]
        keys = [option.key for option in question.offered if question.kind != "text"]
        # A short menu may have gained an option since.
        menus = [keys, *(keys[:at] + keys[at + 1 :] for at in range(len(keys)) if len(keys) <= _SHORT_MENU)]
        text = _NOT_IN_FORMAT_2.sub("prints.", question.text)
        digests = {
            f"{zlib.crc32(repr((text, menu, grounds, progress.set, progress.round)).encode()):08x}"
            for grounds in ("", repr([(f.id, f.stage.stage, f.markings.plain()) for f in faces]))
            for menu in menus
        }
        if not (found := next((one for one in self.unkeyed if one.digest in digests), None)):
            return None
        self.unkeyed.remove(found)
        return _if_it_fits(question, found.answer)

    def _take_next(self, question: Question) -> Answer | None:
        """Takes the next answer of format 1, which kept only their order, unless the question is newer."""
        if question.name in _IMPLIED_BY_FORMAT_1:
            return _IMPLIED_BY_FORMAT_1[question.name]
        answer = self.unkeyed[0].answer
        if self.parent or not question.takes_bare or type(answer) is not _TYPES[question.kind]:
            return None
        fitting = _if_it_fits(question, answer)
        # After an answer that does not fit, the rest cannot be matched by their order.
        self.unkeyed = [] if fitting is None else self.unkeyed[1:]
        return fitting


def _if_it_fits(question: Question, answer: Answer) -> Answer | None:
    try:
        return question.read(answer)
    except Refused:
        return None


def is_saved(action: Action) -> bool:
    """Tells whether an action saves its answers. Running a plan does not, so the wizard's answers survive."""
    return action.kind in GUIDED and action.args.get("plan") is None


def unfinished(opened: OpenCampaign, kind: str) -> Action | None:
    """Returns the action of that kind that has saved answers."""
    saved = opened.store.saved_answers(opened.campaign).get(kind)
    return _action(saved.action) if saved else None


def load(opened: OpenCampaign, action: Action) -> Draft:
    """Returns the saved draft of an action, or an empty one if there is none or it is from another round."""
    saved, draft = opened.store.saved_answers(opened.campaign).get(action.kind), Draft(opened.kingdom)
    if not saved or _action(saved.action).identity() != action.identity():
        return draft
    facts, is_current = saved.action, saved.revision == opened.campaign.revision
    if not is_current and facts.get("round", _round(opened)) != _round(opened):
        return draft
    draft.given = {key: Given(*given) for key, given in facts.get("given", {}).items()}
    digests = facts.get("asked") or [""] * len(saved.answers)
    draft.unkeyed = [
        Given(*pair) for pair in zip(saved.answers, digests, strict=False) if is_current or pair[1]
    ]
    if is_current and "before" in facts:
        draft.start = with_change(opened.kingdom, Change.model_validate(facts["before"]))
    elif "before" in facts:  # the typed deck may have been undone, so it is not recorded again unasked
        draft.given |= {
            key: given._replace(digest=UNCONFIRMED)
            for key, given in draft.given.items()
            if key.startswith(f"{entry.REVIEW}.")
        }
    return draft


def keep(opened: OpenCampaign, action: Action, draft: Draft, now: Kingdom) -> None:
    """Saves a draft. `now` is the kingdom as it is recorded."""
    facts: dict[str, Any] = {"kind": action.kind, "args": action.args, "force": action.force}
    facts["given"] = {key: list(given) for key, given in draft.given.items()}
    facts["round"] = [now.progress.set, now.progress.round]
    facts["asked"] = [one.digest for one in draft.unkeyed]
    if draft.start != now:
        facts["before"] = difference(draft.start, now)[0].plain()
    opened.store.save_answers(opened.campaign, action.kind, facts, [one.answer for one in draft.unkeyed])


def drop(opened: OpenCampaign, action: Action, *, is_recorded: bool) -> None:
    """Deletes an action's saved answers and, if it was recorded, those that it makes obsolete."""
    obsolete = (*_EXPIRING_MOVES, action.kind) if is_recorded and action.kind in _ADVANCING_MOVES else ()
    for kind, saved in opened.store.saved_answers(opened.campaign).items() if action.kind in GUIDED else ():
        if kind in obsolete or _action(saved.action).identity() == action.identity():
            opened.store.drop_answers(opened.campaign, kind)


def _round(opened: OpenCampaign) -> list[object]:
    return [opened.kingdom.progress.set, opened.kingdom.progress.round]


def _action(facts: Mapping[str, Any]) -> Action:
    return Action(facts["kind"], facts["args"], facts["force"])
