"""Gives each route the tracker for the campaign in its URL, and helpers that render a screen.

An "etag" is a token for one state of a campaign. Each form carries the etag that its screen was
rendered with, and is refused if the campaign has changed since. An "overview" is the summary of the
campaign at the top of every screen.
"""

import copy
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from jinja2 import Environment

from kl_tracker.campaigns.history.logbook import log
from kl_tracker.campaigns.kingdom.status import Overview, overview
from kl_tracker.campaigns.questions import QuestionView
from kl_tracker.campaigns.results import Result, is_a_move
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Refused
from kl_tracker.offers import Offer
from kl_tracker.rules.actions import Action
from kl_tracker.web.addresses import PendingMove, root_of
from kl_tracker.web.forms import Form, Upload
from kl_tracker.web.outcomes import FormOutcome, OutcomeStore, RecentValues
from kl_tracker.web.render.buttons import buttons

_MAX_WAITING_FORMS = 50
_MAX_WAITING_UPLOADS = 1


class WaitingForm(NamedTuple):
    """Holds a form that is waiting for the answer to a question. It is then posted to `route` again."""

    route: str
    fields: Form
    question: QuestionView


class Submission(NamedTuple):
    """Holds a form that has been carried out, so that a double tap gets the same `redirect` address."""

    request: tuple[str, str, Form]  # the root, the route and the fields
    redirect: str
    expires: float  # by `time.monotonic`


class Site:
    """Holds the state that all requests share."""

    def __init__(self, tracker: Tracker, templates: Environment, unpair: Callable[[], None]) -> None:
        self.tracker, self.templates, self.unpair = tracker, templates, unpair
        self.outcomes = OutcomeStore(tracker.home)
        self.waiting_forms = RecentValues[WaitingForm](_MAX_WAITING_FORMS)
        self.uploads = RecentValues[Upload](_MAX_WAITING_UPLOADS)
        self.one_form_at_a_time = threading.Lock()
        self.last_submission = deque[Submission](maxlen=1)  # a container, so that the copies share it
        self.root, self.path = "", ""  # the campaign's address and the screen's within it, per request

    def for_request(self, request: Request) -> "Site":
        """Returns a copy for one request. An address that names no campaign means the current one."""
        site, campaign = copy.copy(self), request.scope.get("campaign")
        site.path = quote(request.scope["path"].removeprefix(request.scope.get("root_path", "")), safe="/:")
        if campaign is None:
            with suppress(Refused):  # the backups must stay reachable while the database is damaged
                campaign = self.tracker.campaign_id()
        if campaign is not None:
            site.tracker, site.root = self.tracker.pinned(campaign), root_of(campaign)
        return site

    def store_outcome(
        self, result: Result, form: str, next_screen: str = "", *, persistent: bool = False
    ) -> str:
        """Stores a result for the screen after a redirect to show, and returns its key."""
        outcome: FormOutcome = {"result": result, "form": form, "next_screen": next_screen}
        if persistent and is_a_move(result) and result.get("recorded") and form == "move":
            (last,) = log(self.tracker, 1)["entries"]
            outcome["entry"] = last["number"], last["at"]
        return self.outcomes.store(outcome, persistent=persistent)

    def valid_outcome(self, key: str, etag: str) -> FormOutcome | None:
        """Returns a stored outcome until the campaign changes, or until its `entry`, if any, is undone."""
        outcome = self.outcomes.outcome(key) if key else None
        if not outcome or not is_a_move(result := outcome["result"]) or result["etag"] == etag:
            return outcome
        return outcome if "entry" in outcome and etag and self._is_in_force(*outcome["entry"]) else None

    def _is_in_force(self, entry_number: int, timestamp: str) -> bool:
        """Tells whether a history entry is still there, and has been neither replaced nor taken back."""
        return any(
            (entry["number"], entry["at"], entry["taken_back_by"]) == (entry_number, timestamp, None)
            for entry in log(self.tracker, 1, before=entry_number + 1)["entries"]
        )

    def overview(self) -> Overview | None:
        """Returns the campaign's overview, or None if there is no campaign or it cannot be read."""
        try:
            return overview(self.tracker)
        except Refused:
            return None

    def page(
        self, name: str, overview: Overview | None, *, notice: str = "", status: int = 200, **data: Any
    ) -> HTMLResponse:
        """Renders the template `name`. `notice` is the key of the stored outcome that the screen reports.

        Read `overview` before the screen's own data, so that its etag is never newer than what is shown.
        """
        etag, root = (overview["etag"], self.root) if overview else ("", "")

        def move_address(kind: str, next_screen: str = "", /, **args: Any) -> str:
            return PendingMove(Action(kind, args), next_screen=next_screen).address(root, etag)

        common = {
            "page": name,
            "overview": overview,
            "root": root,
            "address": root + self.path,
            "here": root + self.path,  # where a form returns to; a route may add its query
            "etag": etag,
            "outcome": self.valid_outcome(notice, etag),
            "buttons_for": partial(buttons, root=root, etag=etag),
            "move_address": move_address,
        }
        return HTMLResponse(self.templates.get_template(f"{name}.html").render(common | data), status)

    def refusal(
        self, status: int, message: str, offers: Iterable[Offer] = (), refused: PendingMove | None = None
    ) -> HTMLResponse:
        """Renders the error screen. Its offers become buttons, some of which retry the `refused` move."""
        overview = self.overview()
        return self.page("refusal", overview, status=status, message=message, offers=offers, refused=refused)


async def _site_for_request(request: Request) -> Site:
    site: Site = request.app.state.site
    if "campaign" in request.scope:
        return site.for_request(request)
    return await run_in_threadpool(site.for_request, request)  # it asks the database, which may be busy


CurrentSite = Annotated[Site, Depends(_site_for_request)]
