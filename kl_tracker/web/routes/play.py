"""Handles the form that makes a move. The form is refused if the campaign changed after it was shown."""

from dataclasses import replace
from functools import partial

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.questions import confirm
from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.errors import Ambiguous, Illegal, Malformed, Overridable
from kl_tracker.messages import message
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.web.addresses import PendingMove, with_query
from kl_tracker.web.forms import Form, PostedForm
from kl_tracker.web.site import CurrentSite, Site
from kl_tracker.web.submissions import submit

router = APIRouter()


@router.post("/move")
def move(site: CurrentSite, form: PostedForm) -> Response:
    return submit(site, "move", form, lambda answers: _advance_move(site, form, answers))


def _advance_move(site: Site, form: Form, confirmations: Answers) -> Result | Response:
    """Passes a form's answer to the move, and redirects to its next question or returns its result."""
    etag, pending = form.value("etag"), _pending_move(site, form)
    question_key = "" if form.keys() & {"force", "restart"} else form.value("question")
    answer = (question_key, form.get("answer", [])) if question_key else None
    is_first_tap = not form.keys() & {"question", "resume", "restart"}
    # `finish` spoils nothing: it reveals only card 159, which its button names.
    may_spoil = is_first_tap and pending.action.kind != "finish"
    try:
        step = moves.advance(
            site.tracker,
            pending.action,
            answer,
            pending.carried,
            etag=etag,
            restart="restart" in form,
            before_discovery=partial(_confirm_discovery, confirmations) if may_spoil else None,
        )
    except (Ambiguous, Illegal, Malformed) as error:
        if question_key and not isinstance(error, Overridable):
            notice = site.store_outcome(result_of(message("warning", str(error), *error.offers)), "answer")
            same_question = pending.address(site.root, etag, question_key)
            return RedirectResponse(with_query(same_question, notice=notice, typed=form.value("answer")), 303)
        return site.refusal(422, str(error), error.offers, pending)
    if not (question := step["question"]):
        return step
    address = replace(pending, carried=step["carried"]).address(site.root, step["etag"], question["key"])
    notice = site.store_outcome(result_of(step["problem"]), "answer") if "problem" in step else ""
    return RedirectResponse(with_query(address, notice=notice), 303)


def _confirm_discovery(answers: Answers, card_ids: list[str]) -> None:
    """Asks for confirmation before a single tap reveals a card, since undo cannot take back a spoiler.

    Only the first card is named, because the number of cards would reveal whether it is a parchment
    (a card of instructions, which brings others with it).
    """
    if discovered := [card_id for card_id in card_ids if set_of(card_id) != OWN]:
        note = "You have not seen it yet. Going on shows it, and any card that comes with it."
        first = min(map(number_of, discovered))
        confirm(answers, f"Take card {first} from the box?", name="reveal", notes=(note,))


def _pending_move(site: Site, form: Form) -> PendingMove:
    """Returns the form's move or, with `resume`, the unfinished move of that kind, wherever it was begun."""
    unfinished = moves.unfinished(site.tracker, form.value("kind")) if "resume" in form else None
    return PendingMove(unfinished, next_screen=form.value("next")) if unfinished else form.pending_move()
