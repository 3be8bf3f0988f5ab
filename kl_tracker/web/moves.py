"""The forms that change a kingdom or open one. Each carries the ticket of the state that its page showed."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns import acting, history, managing
from kl_tracker.campaigns.acting import GUIDED
from kl_tracker.campaigns.results import Told, said, telling
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed, Overridable
from kl_tracker.web.addresses import Underway, with_query
from kl_tracker.web.forms import Form, Sent
from kl_tracker.web.sending import once
from kl_tracker.web.site import Here, Site

__all__ = ["Form", "Sent", "router"]

router = APIRouter()
# Where the player is in the game, and the procedure that takes it from there.
_FIRST_STEPS = {"expansion": "/do/round", "middle": "/do/type", "homeward": "/do/finish"}


@router.post("/move")
def move(site: Here, form: Sent) -> Response:
    return once(site, "move", form, lambda: _move(site, form), form.one("next"))


@router.post("/undo")
def undo(site: Here, form: Sent) -> Response:
    return once(
        site, "undo", form, lambda: history.undo(site.desk, ticket=form.one("ticket")), form.one("next")
    )


@router.post("/redo")
def redo(site: Here, form: Sent) -> Response:
    return once(
        site, "redo", form, lambda: history.redo(site.desk, ticket=form.one("ticket")), form.one("next")
    )


@router.post("/switch")
def switch(site: Here, form: Sent) -> Response:
    return once(site, "switch", form, lambda: managing.switch(site.desk, form.one("name")), form.one("next"))


@router.post("/new")
def new(site: Here, form: Sent) -> Response:
    onward = _FIRST_STEPS.get(form.one("start"), form.one("next"))
    return once(site, "new", form, lambda: _new(site, form), onward)


def _new(site: Site, form: Form) -> Told:
    """`playing` is what a player in the middle of a game has chosen, and `round` how far they are."""
    start = form.one("start")
    playing = form.one("playing") if start == "middle" else ""
    base = "base" in (start, playing)
    in_round = form.number("round") if playing and not base and form.one("round") else 0
    return managing.new(
        site.desk,
        form.one("name"),
        form.one("printing") or None,
        base=base,
        expansion="" if start == "expansion" else playing if playing and not base else None,
        round=in_round,
    )


def _move(site: Site, form: Form) -> Told | Response:
    ticket = form.one("ticket")
    underway, notice = _where_it_stands(site, form)
    if "back" in form:
        return RedirectResponse(underway.back().address(site.root, ticket), 303)
    answering = "answers" in form and not form.keys() & {"force", "restart"}
    tried = underway
    if answering:
        answer = form.get("answer", [])
        tried = replace(underway, answers=[*underway.answers, answer], earlier=underway.earlier[1:])
    try:
        step = acting.act(site.desk, tried.action, tried.answers, ticket=ticket, attended=True)
    except Declined:
        return telling(said("read", "Nothing has changed."))
    except (Ambiguous, Illegal, Malformed) as error:
        if answering and not isinstance(error, Overridable):
            did = site.keep(telling(said("warning", str(error), *error.offers)), "answer")
            again = underway.address(site.root, ticket)
            return RedirectResponse(with_query(again, did=did, typed=form.one("answer")), 303)
        return site.refusal(422, str(error), error.offers, tried)
    if step["done"]:
        return step
    address = replace(tried, answers=step["answers"]).address(site.root, step["ticket"])
    did = site.keep(telling(said("warning", notice)), "answer") if notice else ""
    return RedirectResponse(with_query(address, did=did), 303)


def _where_it_stands(site: Site, form: Form) -> tuple[Underway, str]:
    """The action and its answers so far: from the form, or else as saved by any front."""
    kind = form.one("kind")
    saved = acting.resume(site.desk, kind) if kind in GUIDED and "answers" not in form else None
    underway = (
        Underway(saved["action"], onward=form.one("next")) if saved and "resume" in form else form.underway()
    )
    if "restart" in form:
        return replace(underway, answers=[], earlier=[]), ""
    answers, notice = acting.answers_for(underway.action, saved)
    return replace(underway, answers=answers or underway.answers), notice
