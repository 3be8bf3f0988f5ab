"""Saves the answers of an unfinished move, so that the player can stop halfway and continue later."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.rules.actions import GUIDED_KINDS, Action
from kl_tracker.rules.deck import entry
from kl_tracker.rules.procedure.answers import UNCONFIRMED, SavedAnswer
from kl_tracker.rules.state.change import Change, difference, with_change
from kl_tracker.rules.state.kingdom import Kingdom

_ENDS_A_ROUND = ("round", "sail", "finish")  # kinds of move
_LASTS_A_ROUND = ("round", "sail", "use", "purge")  # kinds of move whose saved answers expire with it


@dataclass
class Draft:
    """Holds a move's answers so far, and the kingdom that it starts from.

    `start` is the current kingdom. If the move has already recorded an entered deck, it is the kingdom
    before that, so that the deck can still be edited. `unkeyed` are answers saved in format 1 or 2, which had
    no question keys, that have not been matched to a question yet.
    """

    start: Kingdom
    given: dict[str, SavedAnswer] = field(default_factory=dict)
    unkeyed: list[SavedAnswer] = field(default_factory=list)


def is_saved(action: Action) -> bool:
    """Tells whether an action saves its answers. Card 159 with a plan does not, so it overwrites none."""
    return action.kind in GUIDED_KINDS and action.args.get("plan") is None


def unfinished(opened: OpenCampaign, kind: str) -> Action | None:
    """Returns the action of that kind that has saved answers."""
    saved = opened.store.saved_answers(opened.campaign).get(kind)
    return _stored_action(saved.action) if saved else None


def load(opened: OpenCampaign, action: Action) -> Draft:
    """Returns the saved draft of an action, or an empty one if there is none or it is from another round."""
    saved, draft = opened.store.saved_answers(opened.campaign).get(action.kind), Draft(opened.kingdom)
    if not saved or _stored_action(saved.action).identity() != action.identity():
        return draft
    stored, this_round = saved.action, _set_and_round(opened.kingdom)
    is_current = saved.revision == opened.campaign.revision  # nothing was recorded or undone since
    if not is_current and stored.get("round", this_round) != this_round:
        return draft
    draft.given = {key: SavedAnswer(*given) for key, given in stored.get("given", {}).items()}
    digests = stored.get("asked") or [""] * len(saved.answers)
    draft.unkeyed = [
        SavedAnswer(answer, digest)
        for answer, digest in zip(saved.answers, digests, strict=False)
        if is_current or digest
    ]
    if is_current and "before" in stored:
        draft.start = with_change(opened.kingdom, Change.model_validate(stored["before"]))
    elif "before" in stored:  # the typed deck may have been undone, so it is not recorded again unasked
        draft.given |= {
            key: given._replace(digest=UNCONFIRMED)
            for key, given in draft.given.items()
            if key.startswith(f"{entry.REVIEW_QUESTION}.")
        }
    return draft


def save(opened: OpenCampaign, action: Action, draft: Draft, recorded: Kingdom) -> None:
    """Saves a draft. `recorded` is the kingdom as the history has it now."""
    stored: dict[str, Any] = {"kind": action.kind, "args": action.args, "force": action.force}
    stored["given"] = {key: list(given) for key, given in draft.given.items()}
    stored["round"] = _set_and_round(recorded)
    stored["asked"] = [one.digest for one in draft.unkeyed]
    if draft.start != recorded:
        stored["before"] = difference(draft.start, recorded)[0].as_json()
    opened.store.save_answers(opened.campaign, action.kind, stored, [one.answer for one in draft.unkeyed])


def drop(opened: OpenCampaign, action: Action, *, is_recorded: bool) -> None:
    """Deletes an action's saved answers and, if it was recorded, those that it makes obsolete."""
    if action.kind not in GUIDED_KINDS:
        return
    obsolete = (*_LASTS_A_ROUND, action.kind) if is_recorded and action.kind in _ENDS_A_ROUND else ()
    for kind, saved in opened.store.saved_answers(opened.campaign).items():
        if kind in obsolete or _stored_action(saved.action).identity() == action.identity():
            opened.store.drop_answers(opened.campaign, kind)


def _set_and_round(kingdom: Kingdom) -> list[object]:
    return [kingdom.progress.set, kingdom.progress.round]


def _stored_action(stored: Mapping[str, Any]) -> Action:
    return Action(stored["kind"], stored["args"], stored["force"])
