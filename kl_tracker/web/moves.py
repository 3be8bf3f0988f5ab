"""The forms that change something. Each carries the ticket of the state that its page showed."""

import json
import re
import time
from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import parse_qs

from fastapi import APIRouter, Depends, Request
from fastapi.responses import RedirectResponse, Response
from pydantic import TypeAdapter, ValidationError

from kl_tracker.campaigns import acting, history, managing
from kl_tracker.campaigns.acting import GUIDED, Action, Answer
from kl_tracker.campaigns.desk import View
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed, Overridable
from kl_tracker.web.site import Here, Site

router = APIRouter()
_FORM_BYTES = 200_000
_DOUBLE_TAP_SECONDS = 5
_NOT_ARGUMENTS = ("kind", "ticket", "next", "force", "args", "answers", "answer", "back", "resume")
_ANSWERS, _ARGUMENTS = TypeAdapter(list[Answer]), TypeAdapter(dict[str, Any])


class Form(dict[str, list[str]]):
    def one(self, name: str) -> str:
        return self.get(name, [""])[-1]


async def _form(request: Request) -> Form:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _FORM_BYTES:
            raise Malformed("That is too much text for one form. Shorten it.")
    return Form(parse_qs(body.decode(errors="replace"), keep_blank_values=True))


Sent = Annotated[Form, Depends(_form)]


def _once(site: Site, what: str, form: Form, do: Callable[[], View | Response]) -> Response:
    """A ticket already stops a second tap from being recorded.

    This also lets it show the first one's outcome.
    """
    with site.one_move_at_a_time:
        if site.last_move and site.last_move[0] == (what, form) and time.monotonic() < site.last_move[1]:
            return RedirectResponse(site.last_move[2], 303)
        outcome = do()
        if isinstance(outcome, Response):
            return outcome
        wanted = form.one("next")
        is_long = len(outcome["lines"]) > 4 or "checklist" in outcome
        page = (
            "/done" if is_long else wanted if re.fullmatch(r"/(card/[a-z]+:[0-9]+|[a-z]*)", wanted) else "/"
        )
        site.last_move = (
            (what, form),
            time.monotonic() + _DOUBLE_TAP_SECONDS,
            f"{page}?did={site.keep(outcome)}",
        )
        return RedirectResponse(site.last_move[2], 303)


@router.post("/move")
def move(site: Here, form: Sent) -> Response:
    return _once(site, "move", form, lambda: _move(site, form))


@router.post("/undo")
def undo(site: Here, form: Sent) -> Response:
    return _once(site, "undo", form, lambda: history.undo(site.desk, ticket=form.one("ticket")))


@router.post("/redo")
def redo(site: Here, form: Sent) -> Response:
    return _once(site, "redo", form, lambda: history.redo(site.desk, ticket=form.one("ticket")))


@router.post("/switch")
def switch(site: Here, form: Sent) -> Response:
    return _once(site, "switch", form, lambda: managing.switch(site.desk, form.one("name")))


@router.post("/new")
def new(site: Here, form: Sent) -> Response:
    printing, base = form.one("printing") or None, form.one("start") == "base"
    return _once(site, "new", form, lambda: managing.new(site.desk, form.one("name"), printing, base=base))


def _move(site: Site, form: Form) -> View | Response:
    action, answers, notice = _where_it_stands(site, form)
    ticket = form.one("ticket")
    if "back" in form:
        answers = answers[:-1]
    answering = "answers" in form and not form.keys() & {"back", "force"}
    try:
        given = [*answers, form.get("answer", [])] if answering else answers
        step = acting.act(site.desk, action, given, ticket=ticket, attended=True)
    except Declined:
        return managing.told(("read", "Nothing has changed."))
    except (Ambiguous, Illegal, Malformed) as error:
        if isinstance(error, Overridable):
            insist = {**_carried(action, given, form), "ticket": ticket, "force": "yes"}
            message = str(error)
            return site.page("refusal", site.headline(), status=422, message=message, insist=insist)
        if not answering:
            raise
        step, notice = acting.act(site.desk, action, answers, ticket=ticket, attended=True), str(error)
    if step["done"]:
        return step
    carried = {**_carried(action, step["answers"], form), "ticket": step["ticket"]}
    typed = form.one("answer") if notice else ""
    return site.page("question", site.headline(), step=step, carried=carried, notice=notice, typed=typed)


def _carried(action: Action, answers: list[Answer], form: Form) -> dict[str, str]:
    """The hidden fields that take an action on to its next question."""
    args = json.dumps({"args": action.args, "force": action.force})
    return {"kind": action.kind, "args": args, "answers": json.dumps(answers), "next": form.one("next")}


def _where_it_stands(site: Site, form: Form) -> tuple[Action, list[Answer], str]:
    """The action and its answers so far: from the form, or else as saved by any front."""
    kind = form.one("kind")
    try:
        carried = _ARGUMENTS.validate_json(form.one("args") or "{}")
        answers = _ANSWERS.validate_json(form.one("answers") or "[]")
        given = _ARGUMENTS.validate_python(carried.get("args", {}))
    except ValidationError as error:
        raise Malformed("The form is damaged. Load the page again.") from error
    for name, values in form.items():
        if name not in _NOT_ARGUMENTS and any(values):
            given[name.removesuffix("[]")] = values if name.endswith("[]") else values[-1]
    saved = acting.resume(site.desk, kind) if kind in GUIDED and "answers" not in form else None
    action = (
        saved["action"]
        if saved and "resume" in form
        else Action.checked(kind, given, force=bool(carried.get("force") or form.one("force")))
    )
    earlier, notice = acting.answers_for(action, saved)
    return action, earlier or answers, notice
