"""Serves card 159's planner and checklist, and the form that ticks off a chore on any checklist."""

import hashlib
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.card_159 import plans
from kl_tracker.campaigns.card_159.checklist import checklist
from kl_tracker.campaigns.kingdom import status
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.web.addresses import screen_within
from kl_tracker.web.forms import PostedForm
from kl_tracker.web.site import CurrentSite

router = APIRouter()


@router.get("/plan")
def plan(site: CurrentSite, keep: Annotated[list[str] | None, Query()] = None) -> Response:
    overview = status.overview(site.tracker)
    try:
        found, problem = plans.plan(site.tracker, keep=keep or ()), ""
    except (Ambiguous, Illegal, Malformed) as error:
        if not keep:
            raise
        found, problem = plans.plan(site.tracker), str(error)
    return site.page("plan", overview, found=found, keep=keep or [], problem=problem)


@router.get("/checklist")
def journey_home(site: CurrentSite, notice: str = "") -> Response:
    overview, found = status.overview(site.tracker), checklist(site.tracker)
    key = hashlib.sha256(f"{found['key']} {found['checklist']}".encode()).hexdigest()[:12]
    return site.page(
        "checklist", overview, notice=notice, found=found, key=key, ticks=site.outcomes.ticks(key)
    )


@router.post("/tick")
def tick(site: CurrentSite, form: PostedForm) -> Response:
    """Saves one tick, as the script sends it, or the `whole` list from a browser without scripts."""
    key = form.one("list")
    with site.one_form_at_a_time:
        before = set() if "whole" in form else site.outcomes.ticks(key)
        site.outcomes.keep_ticks(key, before.union(form.get("tick", ())).difference(form.get("untick", ())))
    if "whole" in form:
        return RedirectResponse(screen_within(site.root, form.one("next")), 303)
    return Response(status_code=204)
