"""What the routes share: the desk of the campaign in the address, the templates, and the page's memory."""

import copy
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from kl_tracker.campaigns import history, overview
from kl_tracker.campaigns.acting import Action
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.overview import Headline
from kl_tracker.campaigns.results import Told, is_a_move
from kl_tracker.errors import Refused
from kl_tracker.offers import Offer
from kl_tracker.web.addresses import Underway, root_of
from kl_tracker.web.assets import FOLDER
from kl_tracker.web.buttons import Button, buttons
from kl_tracker.web.drawing import Drawing
from kl_tracker.web.memory import Memory, Outcome
from kl_tracker.web.pairing import Pairing

__all__ = ["FOLDER", "Here", "Site"]


class Site:
    def __init__(self, desk: Desk, pairing: Pairing | None = None) -> None:
        self.desk, self.pairing = desk, pairing
        self.memory, self.drawing = Memory(desk.home), Drawing(desk)
        self.one_move_at_a_time = threading.Lock()
        self.last_form: dict[str, Any] = {}
        self.root, self.path = "", ""

    def seen_from(self, request: Request) -> "Site":
        """The site for one request. A released address names no campaign, and means the current one."""
        here, campaign = copy.copy(self), request.path_params.get("campaign")
        here.path = quote(request.scope["path"].removeprefix(root_of(campaign)), safe="/:")
        if campaign is None:
            with suppress(Refused):  # the backups must be reached while the database is damaged
                campaign = self.desk.campaign_id()
        if campaign is not None:
            here.desk, here.root = self.desk.pinned(campaign), root_of(campaign)
        return here

    def keep(self, outcome: Told, deed: str = "move", onward: str = "", *, lasting: bool = False) -> str:
        """An outcome is shown after a redirect, so that loading the page again repeats nothing."""
        kept: Outcome = {"result": outcome, "deed": deed, "onward": onward}
        if lasting and is_a_move(outcome) and outcome.get("recorded") and deed == "move":
            (last,) = history.log(self.desk, 1)["entries"]
            kept["entry"] = last["number"], last["at"]
        return self.memory.keep(kept, lasting=lasting)

    def headline(self) -> Headline | None:
        try:
            return overview.headline(self.desk)
        except Refused:
            return None

    def page(
        self, name: str, now: Headline | None, *, did: str = "", status: int = 200, **data: Any
    ) -> HTMLResponse:
        """Read `now` before the page's own data: its ticket is then never newer than what is shown."""
        ticket, root = (now["ticket"], self.root) if now else ("", "")

        def offered(offers: Iterable[Offer], again: Underway | None = None) -> list[Button]:
            return buttons(offers, root, ticket, again)

        def asking(kind: str, onward: str = "", /, **args: Any) -> str:
            return Underway(Action(kind, args), onward=onward).address(root, ticket)

        address = root + self.path
        frame = {
            "page": name,
            "now": now,
            "root": root,
            "address": address,
            "here": address,
            "ticket": ticket,
        }
        helpers = {"offered": offered, "asking": asking, "outcome": self.outcome(did, ticket)}
        return HTMLResponse(self.drawing.page(name, frame | helpers | data), status)

    def refusal(
        self, status: int, message: str, offers: Iterable[Offer] = (), again: Underway | None = None
    ) -> HTMLResponse:
        """`again` is the move that was refused, which an offer may try another way."""
        return self.page(
            "refusal", self.headline(), status=status, message=message, offers=offers, again=again
        )

    def outcome(self, did: str, ticket: str) -> Outcome | None:
        """What a form did: while the campaign is as that left it, or for a long one while its move stands."""
        found = self.memory.outcome(did) if did else None
        if not found or not is_a_move(result := found["result"]) or result["ticket"] == ticket:
            return found
        if "entry" not in found or not ticket:
            return None
        number, at = found["entry"]
        there = history.log(self.desk, 1, before=number + 1)["entries"]
        stands = any((one["number"], one["at"], one["taken_back_by"]) == (number, at, None) for one in there)
        return found if stands else None


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    if "campaign" in request.path_params:
        return site.seen_from(request)
    return await run_in_threadpool(site.seen_from, request)  # it asks the database, which may be busy


Here = Annotated[Site, Depends(_site)]
