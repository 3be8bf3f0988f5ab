"""Serves the screens that ask a question. Each has its own URL, and changes nothing."""

from contextlib import suppress

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, RedirectResponse, Response

from kl_tracker.campaigns.kingdom import status
from kl_tracker.campaigns.lookup import card_view
from kl_tracker.campaigns.lookup.card_view import CardView
from kl_tracker.campaigns.play import moves
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed, Refused
from kl_tracker.web.addresses import PendingMove, screen_within
from kl_tracker.web.forms import Form
from kl_tracker.web.render.wording import short_preview
from kl_tracker.web.site import CurrentSite, Site

router = APIRouter()


@router.get("/do/{kind}")
def question(
    site: CurrentSite, request: Request, kind: str, at: str = "", notice: str = "", typed: str = ""
) -> Response:
    """Shows a move's question. `at` is the campaign's etag at the time when it was asked."""
    overview, query = status.overview(site.tracker), request.query_params
    pending = _pending_move(request, kind)
    unfinished = moves.unfinished(site.tracker, kind)
    is_unfinished = unfinished and unfinished.identity() == pending.action.identity()
    if at not in ("", overview["etag"]) and not is_unfinished:
        # The browser's Back button must not offer to record a finished move a second time.
        return site.page("moved_on", overview, pending=pending)
    try:
        step = moves.current_step(
            site.tracker, pending.action, pending.carried, reopen=query.get("question", "")
        )
    except (Ambiguous, Declined, Illegal, Malformed) as error:
        return site.refusal(422, str(error), error.offers, pending)
    card = None if step["question"] else _card_to_confirm(site, pending)
    template = "deck_check" if step["question"] and step["question"]["is_next_card"] else "question"
    return site.page(template, overview, notice=notice, step=step, pending=pending, typed=typed, card=card)


@router.get("/preview")
def preview(site: CurrentSite, request: Request, kind: str, question: str) -> Response:
    """Returns, as plain text, a preview of the result of picking the cards that are ticked so far."""
    pending, picked = _pending_move(request, kind), request.query_params.getlist("answer")
    text = moves.preview(site.tracker, pending.action, question, picked, pending.carried)
    return PlainTextResponse(site.templates.filters["readable"](short_preview(text)))


@router.get("/confirm")
def confirm(site: CurrentSite, form: str = "") -> Response:
    """Shows the question that a form is waiting on. If the server has forgotten it, it redirects home."""
    if not (waiting := site.waiting_forms.get(form)):
        return RedirectResponse(f"{site.root}/", 303)
    cancel = screen_within(site.root, waiting.fields.value("next"))
    return site.page("confirm", site.overview(), waiting=waiting, cancel=cancel)


def _pending_move(request: Request, kind: str) -> PendingMove:
    query = request.query_params
    fields = {name: query.getlist(name) for name in ("args", "carried", "next") if name in query}
    return Form(fields, kind=[kind]).pending_move()


def _card_to_confirm(site: Site, pending: PendingMove) -> CardView | None:
    """Returns the one card that a move is about, to be shown when the move is confirmed."""
    args = pending.action.args
    names = [args["card"]] if "card" in args else args.get("cards", [])
    with suppress(Refused):
        if len(names) == 1 and not (card := card_view.card(site.tracker, names[0]))["hidden"]:
            return card
    return None
