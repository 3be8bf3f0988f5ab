"""Card 159's checklist, and the ticks of every checklist."""

import hashlib

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns import overview
from kl_tracker.campaigns.checklist import checklist
from kl_tracker.web.addresses import screen_within
from kl_tracker.web.forms import Sent
from kl_tracker.web.site import Here

router = APIRouter()


@router.get("/checklist")
def journey_home(site: Here, did: str = "") -> Response:
    now, found = overview.headline(site.desk), checklist(site.desk)
    key = hashlib.sha256(f"{found['key']} {found['checklist']}".encode()).hexdigest()[:12]
    return site.page("checklist", now, did=did, found=found, key=key, ticks=site.memory.ticks(key))


@router.post("/tick")
def tick(site: Here, form: Sent) -> Response:
    """The script sends each tick as it is made. Without it, the form sends the `whole` list."""
    key = form.one("list")
    with site.one_move_at_a_time:
        before = set() if "whole" in form else site.memory.ticks(key)
        site.memory.keep_ticks(key, before.union(form.get("tick", ())).difference(form.get("untick", ())))
    if "whole" in form:
        return RedirectResponse(screen_within(site.root, form.one("next")), 303)
    return Response(status_code=204)
