"""Serves the history and story screens, and the forms that undo and redo.

An "abandoned line" is a run of moves that the player undid and then replaced with other moves.
"""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response

from kl_tracker.campaigns.exporters import story_page
from kl_tracker.campaigns.history import logbook, selective_undo, undo
from kl_tracker.campaigns.kingdom import status
from kl_tracker.campaigns.questions import confirm
from kl_tracker.campaigns.results import Result
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.web.addresses import with_query
from kl_tracker.web.forms import Form, PostedForm
from kl_tracker.web.render.downloads import attachment
from kl_tracker.web.site import CurrentSite
from kl_tracker.web.submissions import submit

router = APIRouter()
_ENTRIES_PER_PAGE = 50
_STORY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"  # inline CSS


@router.get("/history")
def log(site: CurrentSite, card: str = "", before: int | None = None, notice: str = "") -> Response:
    overview = status.overview(site.tracker)
    view = logbook.log(site.tracker, _ENTRIES_PER_PAGE, card=card or None, before=before)
    here = with_query(f"{site.root}/history", card=card, before=str(before or ""))
    return site.page("history", overview, notice=notice, here=here, log=view, card=card, before=before)


@router.get("/abandoned")
def abandoned(site: CurrentSite, notice: str = "") -> Response:
    overview = status.overview(site.tracker)
    lines = logbook.list_abandoned_lines(site.tracker)["abandoned"]
    return site.page("abandoned", overview, notice=notice, abandoned=lines)


@router.get("/story")
def story(site: CurrentSite) -> Response:
    overview = status.overview(site.tracker)
    return site.page("story", overview, story=lambda: story_page.story_html(site.tracker))


@router.get("/story/file")
def story_file(site: CurrentSite) -> Response:
    name = f"The story of {status.overview(site.tracker)['name']}.html"
    return attachment(name, story_page.story_html(site.tracker).encode(), "text/html")


@router.get("/story/frame")
def story_frame(site: CurrentSite) -> Response:
    headers = {"content-security-policy": _STORY_POLICY}
    return HTMLResponse(story_page.story_html(site.tracker), headers=headers)


@router.post("/undo")
def undo_moves(site: CurrentSite, form: PostedForm) -> Response:
    """Undoes the last move, or after a confirmation the last `steps`."""

    def run_undo(answers: Answers) -> Result:
        if (steps := _steps(form)) > 1:
            first = undo.undo_preview(site.tracker, steps)["entries"][0]
            notes = (f"The first of them: {first['title']}", "Until you play on, one tap redoes them all.")
            confirm(answers, f"Undo the last {steps} moves?", name="undo", notes=notes)
        return undo.undo(site.tracker, steps, form.value("etag"))

    return submit(site, "undo", form, run_undo)


@router.post("/redo")
def redo_moves(site: CurrentSite, form: PostedForm) -> Response:
    return submit(site, "redo", form, lambda _: undo.redo(site.tracker, _steps(form), form.value("etag")))


@router.post("/take-back")
def take_back(site: CurrentSite, form: PostedForm) -> Response:
    """Takes back one history entry, or the last move of one card, and keeps all later moves."""

    def run_take_back(answers: Answers) -> Result:
        if "card" in form:
            return selective_undo.take_back_card(site.tracker, form.value("card"), form.value("etag"))
        return selective_undo.take_back(site.tracker, form.number("entry"), form.value("etag"))

    return submit(site, "take-back", form, run_take_back)


@router.post("/return")
def return_to(site: CurrentSite, form: PostedForm) -> Response:
    """Switches back to an abandoned line of moves, after a confirmation."""

    def run_return(answers: Answers) -> Result:
        note = "The moves that you made instead are undone, and are kept in the history."
        confirm(answers, "Return to the moves that were written over?", name="return", notes=(note,))
        return undo.return_to_line(site.tracker, form.number("line"), form.value("etag"))

    return submit(site, "return", form, run_return, "/history")


def _steps(form: Form) -> int:
    return form.number("steps") if "steps" in form else 1
