"""Runs a posted form exactly once, and redirects to the screen that shows its outcome or its question."""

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
from kl_tracker.web.render.chores import chores, discovered_by
from kl_tracker.web.site import Site, WaitingForm

_DOUBLE_TAP_SECONDS = 5
_STRIP_LINES = 4
_ROUND_MOVES = ("round", "sail", "finish")


def submit(
    site: Site, route: str, form: Form, do: Callable[[Answers], Result | Response], next_screen: str = ""
) -> Response:
    """Calls `do` with the form's answers, and redirects to `next_screen` or else to the form's own `next`.

    If `do` needs an answer, the player is asked, and the form is posted to `route` again. If the same form
    arrives twice (a double tap), the second request gets the first one's outcome rather than a
    stale-etag error.
    """
    with site.one_form_at_a_time:
        last = site.last_form
        if last.get("form") == (site.root, route, form) and time.monotonic() < last["until"]:
            return RedirectResponse(last["address"], 303)
        sent, answers = (site.root, route, form), form.answers()
        try:
            result = do(answers)
        except Unanswered as stop:
            waiting = WaitingForm(route, form.to_send_again(answers, stop.question["key"]), stop.question)
            address = with_query(f"{site.root}/confirm", form=site.waiting_forms.add(waiting))
            return RedirectResponse(address, 303)
        except Declined:
            result = result_of(message("read", "Nothing has changed."))
        if isinstance(result, Response):
            return result
        is_a_round = route == "move" and form.one("kind") in _ROUND_MOVES
        address = _keep_outcome(site, result, route, next_screen or form.one("next"), is_a_round=is_a_round)
        last.update(form=sent, until=time.monotonic() + _DOUBLE_TAP_SECONDS, address=address)
        return RedirectResponse(address, 303)


def _keep_outcome(site: Site, result: Result, route: str, next_screen: str, *, is_a_round: bool) -> str:
    """Stores an outcome, and returns the address of the screen that shows it."""
    opened = dict(result).get("campaign_id")
    root = root_of(opened) if isinstance(opened, int) else site.root
    next_screen = screen_within(root, next_screen)
    has_round_chores, key = is_a_round and bool(chores(result["lines"])), ""
    if is_homeward(result):
        # The rest was shown with the last question.
        result["lines"] = [line for line in result["lines"] if line["tone"] == "did"][-1:]
        address = with_query(f"{root}/checklist", notice=site.keep(result, route))
    elif not root or (_fits_the_strip(result) and not has_round_chores):
        address = with_query(next_screen, notice=site.keep(result, route))
    else:
        key = site.keep(result, route, next_screen, lasting=True)
        address = with_query(f"{root}/done", outcome=key)
    if is_a_round and (campaign := site.tracker.campaign_id()):
        site.outcomes.keep_last_round(campaign, key if has_round_chores else "")
    return address


def _fits_the_strip(result: Result) -> bool:
    """Tells whether a result is simple enough for the notice bar above the tabs, or needs its own screen.

    One chore is allowed, because it is just the action that the player asked to record.
    """
    lines = result["lines"]
    needs_attention = any(line["tone"] in ("todo", "warning", "heading") for line in lines)
    return not (needs_attention or discovered_by(result) or chores(lines)[1:] or lines[_STRIP_LINES:])
