"""What follows every form: it is carried out once, and its outcome is shown at an address of its own."""

import time
from collections.abc import Callable

from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.acting import is_homeward
from kl_tracker.campaigns.results import Told
from kl_tracker.web.addresses import root_of, screen_within, with_query
from kl_tracker.web.site import Site

_DOUBLE_TAP_SECONDS = 5
_NOTICE_LINES, _NOTICE_LETTERS = 4, 320


def once(
    site: Site, deed: str, sent: object, do: Callable[[], Told | Response], onward: str = ""
) -> Response:
    """A ticket already stops a second tap from being recorded.

    This also lets it show the first one's outcome.
    """
    with site.one_move_at_a_time:
        last, form = site.last_form, (deed, sent)
        if last.get("form") == form and time.monotonic() < last["until"]:
            return RedirectResponse(last["address"], 303)
        outcome = do()
        if isinstance(outcome, Response):
            return outcome
        address = _shown_at(site, outcome, deed, onward)
        last.update(form=form, until=time.monotonic() + _DOUBLE_TAP_SECONDS, address=address)
        return RedirectResponse(address, 303)


def _shown_at(site: Site, outcome: Told, deed: str, onward: str) -> str:
    """A short outcome is a notice on the next screen; a long one, or one with chores, is a screen itself."""
    opened = dict(outcome).get("campaign_id")
    root = root_of(opened) if isinstance(opened, int) else site.root
    onward, lines = screen_within(root, onward), outcome["lines"]
    if is_homeward(outcome):
        # The rest was shown with the last question.
        outcome["lines"] = [line for line in lines if line["tone"] == "did"][-1:]
        return with_query(f"{root}/checklist", did=site.keep(outcome, deed))
    is_long = len(lines) > _NOTICE_LINES or sum(len(line["text"]) for line in lines) > _NOTICE_LETTERS
    if onward == f"{root}/done":
        is_long, onward = True, f"{root}/"
    if is_long or any(line["tone"] == "todo" and not line["next"] for line in lines):
        return with_query(f"{root}/done", did=site.keep(outcome, deed, onward, lasting=True))
    return with_query(onward, did=site.keep(outcome, deed))
