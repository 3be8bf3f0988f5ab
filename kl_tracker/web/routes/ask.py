"""Serves the screens that answer a rules question and explain an icon."""

from fastapi import APIRouter
from fastapi.responses import Response

from kl_tracker.campaigns.lookup.ask import answers
from kl_tracker.web.addresses import with_query
from kl_tracker.web.site import CurrentSite

router = APIRouter()


@router.get("/ask")
def ask(site: CurrentSite, q: str = "") -> Response:
    overview = site.overview()
    found = answers.ask(site.tracker, q)["answers"] if q.strip() else []
    here = with_query(f"{site.root}/ask", q=q)
    return site.page("ask", overview, here=here, query=q.strip(), answers=found)


@router.get("/icon/{name}")
def icon(site: CurrentSite, name: str) -> Response:
    return site.page("icon", site.overview(), answer=answers.explain_icon(site.tracker, name))
