"""Serves card 159's planner and checklist, and the form that ticks off a chore on any checklist.

Card 159 ends the Distant Lands expansion: the player chooses which cards of the fleet come home. The planner
finds the best choices, and the checklist says what to do with the real cards afterwards.
"""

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
        result, problem = plans.plan(site.tracker, keep=keep or ()), ""
    except (Ambiguous, Illegal, Malformed) as error:
        if not keep:
            raise
        result, problem = plans.plan(site.tracker), str(error)
    return site.page("plan", overview, planned=result, keep=keep or [], problem=problem)


@router.get("/checklist")
def checklist_screen(site: CurrentSite, notice: str = "") -> Response:
    overview, view = status.overview(site.tracker), checklist(site.tracker)
    # The ticks are kept under this key, so a checklist that changes starts without any.
    key = hashlib.sha256(f"{view['key']} {view['checklist']}".encode()).hexdigest()[:12]
    return site.page(
        "checklist", overview, notice=notice, homeward=view, key=key, ticks=site.outcomes.ticks(key)
    )


@router.post("/tick")
def tick(site: CurrentSite, form: PostedForm) -> Response:
    """Saves one tick, as the script sends it, or the `whole` list from a browser without scripts."""
    key = form.value("list")
    with site.one_form_at_a_time:
        ticked = set() if "whole" in form else site.outcomes.ticks(key)
        site.outcomes.set_ticks(key, ticked.union(form.get("tick", ())).difference(form.get("untick", ())))
    if "whole" in form:
        return RedirectResponse(screen_within(site.root, form.value("next")), 303)
    return Response(status_code=204)
