"""Looking back and going back: the history, one old move, and the lines that were written over."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response

from kl_tracker.campaigns import history, overview, story_page, taking_back
from kl_tracker.web.addresses import with_query
from kl_tracker.web.forms import Sent
from kl_tracker.web.sending import once
from kl_tracker.web.site import Here

router = APIRouter()
_PAGE_LENGTH = 50
_STORY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"  # it is one file


@router.get("/history")
def log(site: Here, card: str = "", before: int | None = None, did: str = "") -> Response:
    now = overview.headline(site.desk)
    found = history.log(site.desk, _PAGE_LENGTH, card=card or None, before=before)
    view = with_query(f"{site.root}/history", card=card, before=str(before or ""))
    return site.page("history", now, did=did, here=view, log=found, card=card, before=before)


@router.get("/abandoned")
def abandoned(site: Here, did: str = "") -> Response:
    now = overview.headline(site.desk)
    return site.page("abandoned", now, did=did, abandoned=history.abandoned(site.desk)["abandoned"])


@router.get("/story")
def story(site: Here) -> Response:
    return site.page("story", overview.headline(site.desk))


@router.get("/story/told")
def story_told(site: Here) -> Response:
    return HTMLResponse(story_page.story_html(site.desk), headers={"content-security-policy": _STORY_POLICY})


@router.post("/take-back")
def take_back(site: Here, form: Sent) -> Response:
    entry, ticket = form.number("entry"), form.one("ticket")
    return once(
        site, "take-back", form, lambda: taking_back.take_back(site.desk, entry, ticket), form.one("next")
    )


@router.post("/go-back")
def go_back(site: Here, form: Sent) -> Response:
    steps, ticket = form.number("steps"), form.one("ticket")
    return once(site, "go-back", form, lambda: history.undo(site.desk, steps, ticket), "/history")


@router.post("/return")
def return_to(site: Here, form: Sent) -> Response:
    line, ticket = form.number("line"), form.one("ticket")
    return once(site, "return", form, lambda: history.return_to(site.desk, line, ticket), "/history")
