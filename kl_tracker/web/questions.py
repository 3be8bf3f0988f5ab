"""A procedure's questions as screens. Each has the answers so far in its address, and changes nothing."""

from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request
from fastapi.responses import Response

from kl_tracker.campaigns import acting, lookup, overview
from kl_tracker.campaigns.acting import GUIDED, Answer, Saved
from kl_tracker.campaigns.card_view import CardView
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed, Refused
from kl_tracker.web.addresses import Underway
from kl_tracker.web.forms import Form
from kl_tracker.web.site import Here, Site

router = APIRouter()


@router.get("/do/{kind}")
def question(
    site: Here, request: Request, kind: str, at: str = "", did: str = "", typed: str = "", edit: str = ""
) -> Response:
    """`at` is the ticket with which the answers were given, and `edit` a card of the deck being entered."""
    now, query = overview.headline(site.desk), request.query_params
    fields = {name: query.getlist(name) for name in ("args", "answers", "earlier", "next")}
    underway = Form({name: values for name, values in fields.items() if values}, kind=[kind]).underway()
    saved = _saved(site, underway)
    later = _answered_since(underway, saved)
    if at not in ("", now["ticket"]) and later is None:
        # Back, after the procedure was recorded, must not offer to record it a second time.
        return site.page(
            "moved_on", now, underway=underway, finished=kind in GUIDED and bool(underway.answers)
        )
    underway = replace(underway, earlier=underway.earlier or later or [])
    try:
        step = acting.look(site.desk, underway.action, underway.answers, earlier=underway.earlier)
    except (Ambiguous, Declined, Illegal, Malformed) as error:
        return site.refusal(422, str(error), error.offers, underway)
    card = None if step["question"] else _card_of(site, underway)
    stickers = lookup.stickers(site.desk)["stickers"] if edit else []
    return site.page(
        "question",
        now,
        did=did,
        step=step,
        underway=underway,
        typed=typed,
        edit=edit,
        stickers=stickers,
        card=card,
    )


def _card_of(site: Site, underway: Underway) -> CardView | None:
    """The one card that a move is about, to be shown when the move is confirmed."""
    args = underway.action.args
    names = [args["card"]] if "card" in args else args.get("cards", [])
    with suppress(Refused):
        if len(names) == 1 and not (card := lookup.card(site.desk, names[0]))["hidden"]:
            return card
    return None


def _saved(site: Site, underway: Underway) -> Saved | None:
    saved = acting.resume(site.desk, underway.action.kind) if underway.action.kind in GUIDED else None
    return saved if saved and saved["action"].essence() == underway.action.essence() else None


def _answered_since(underway: Underway, saved: Saved | None) -> list[Answer] | None:
    """The saved answers that follow those in the address; None if those are not saved, or no longer fit."""
    given = len(underway.answers)
    if not saved or saved["answers"][:given] != underway.answers:
        return None
    return [*saved["answers"][given:], *saved["earlier"]]
