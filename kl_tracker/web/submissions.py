"""Runs a posted form exactly once, and redirects to the screen that shows its outcome or its question.

A "chore" is something that the player must do with the real cards after a move, such as taking one from
the box. An outcome with several chores gets a screen of its own, with a checklist.
"""

import time
from collections.abc import Callable

from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.play.procedure_view import is_homeward
from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.errors import Declined
from kl_tracker.messages import message
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.web.addresses import root_of, screen_within, with_query
from kl_tracker.web.forms import Form
from kl_tracker.web.render.chores import chores, discovered_cards
from kl_tracker.web.site import Site, Submission, WaitingForm

_DOUBLE_TAP_SECONDS = 5
_MAX_NOTICE_LINES = 4
_ROUND_MOVES = ("round", "sail", "finish")


def submit(
    site: Site,
    route: str,
    form: Form,
    run: Callable[[Answers], Result | Response],
    next_screen: str = "",
) -> Response:
    """Calls `run` with the form's answers, and redirects to `next_screen` or else to the form's own `next`.

    If `run` needs an answer, the player is asked, and the form is posted to `route` again. If the same form
    arrives twice (a double tap), the second request gets the first one's outcome rather than a
    stale-etag error.
    """
    with site.one_form_at_a_time:
        request = site.root, route, form  # taken now, as `run` may change the root
        for last in site.last_submission:
            if last.request == request and time.monotonic() < last.expires:
                return RedirectResponse(last.redirect, 303)
        answers = form.answers()
        try:
            result = run(answers)
        except Unanswered as unanswered:
            question = unanswered.question
            waiting = WaitingForm(route, form.for_resubmission(answers, question["key"]), question)
            address = with_query(f"{site.root}/confirm", form=site.waiting_forms.add(waiting))
            return RedirectResponse(address, 303)
        except Declined:
            result = result_of(message("read", "Nothing has changed."))
        if isinstance(result, Response):
            return result
        is_a_round = route == "move" and form.value("kind") in _ROUND_MOVES
        next_screen = next_screen or form.value("next")
        address = _store_outcome(site, result, route, next_screen, is_a_round=is_a_round)
        expires = time.monotonic() + _DOUBLE_TAP_SECONDS
        site.last_submission.append(Submission(request, address, expires))
        return RedirectResponse(address, 303)


def _store_outcome(site: Site, result: Result, route: str, next_screen: str, *, is_a_round: bool) -> str:
    """Stores an outcome, and returns the address of the screen that shows it."""
    opened_campaign = dict(result).get("campaign_id")  # from a form such as `new` or `switch`
    root = root_of(opened_campaign) if isinstance(opened_campaign, int) else site.root
    next_screen = screen_within(root, next_screen)
    has_round_chores = is_a_round and bool(chores(result["lines"]))
    key = ""
    if is_homeward(result):
        # Card 159, which ends Distant Lands, has shown all but its last line with its final question.
        result["lines"] = [line for line in result["lines"] if line["tone"] == "did"][-1:]
        address = with_query(f"{root}/checklist", notice=site.store_outcome(result, route))
    elif not root or (_fits_the_notice_bar(result) and not has_round_chores):
        address = with_query(next_screen, notice=site.store_outcome(result, route))
    else:
        key = site.store_outcome(result, route, next_screen, persistent=True)
        address = with_query(f"{root}/done", outcome=key)
    if is_a_round and (campaign := site.tracker.campaign_id()):
        site.outcomes.set_last_round(campaign, key if has_round_chores else "")
    return address


def _fits_the_notice_bar(result: Result) -> bool:
    """Tells whether a result is simple enough for the notice bar above the tabs, or needs its own screen.

    One chore is allowed, because it is just the action that the player asked to record.
    """
    lines = result["lines"]
    needs_attention = any(line["tone"] in ("todo", "warning", "heading") for line in lines)
    is_short = len(lines) <= _MAX_NOTICE_LINES and len(chores(lines)) <= 1
    return is_short and not needs_attention and not discovered_cards(result)
