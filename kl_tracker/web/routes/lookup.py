"""Serves the lookup screens: one card, the glossary and a keyword."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.history.logbook import last_move_of
from kl_tracker.campaigns.kingdom import status
from kl_tracker.campaigns.lookup import glossary
from kl_tracker.campaigns.lookup.card_view import describe_card
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.web.addresses import with_query
from kl_tracker.web.site import CurrentSite

router = APIRouter()


@router.get("/card/{name}")
def card(site: CurrentSite, name: str, notice: str = "") -> Response:
    def look_up(opened: OpenCampaign) -> dict[str, Any]:
        found = describe_card(opened.spoiler_filter, name)
        return {"card": found, "last_move": None if found["hidden"] else last_move_of(opened, found["id"])}

    try:
        overview, content = status.overview_with_lookup(site.tracker, look_up)
    except (Illegal, Malformed):
        if site.valid_outcome(notice, site.tracker.etag()):  # the move has taken the card itself away
            return RedirectResponse(with_query(f"{site.root}/", notice=notice), 303)
        raise
    return site.page("card", overview, notice=notice, **content)


@router.get("/glossary")
def glossary_screen(site: CurrentSite) -> Response:
    keywords = glossary.glossary(site.tracker)["keywords"]
    stickers = glossary.stickers(site.tracker)["stickers"]
    return site.page("glossary", site.overview(), keywords=keywords, stickers=stickers)


@router.get("/keyword/{name}")
def keyword(site: CurrentSite, name: str) -> Response:
    return site.page("keyword", site.overview(), keyword=glossary.keyword(site.tracker, name))
