"""Builds the page as an ASGI application: its routes, and the screens for refusals and faults."""

import re
from collections.abc import Callable

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from kl_tracker.campaigns.tracker import CampaignGone, NoCampaign, Tracker
from kl_tracker.errors import Refused, Stale, StorageFault
from kl_tracker.offers import Offer, offer
from kl_tracker.web import assets
from kl_tracker.web.forms import TooLarge
from kl_tracker.web.render import templates
from kl_tracker.web.routes import advice, ask, card_159, history, kingdom, lookup, play, questions, saves
from kl_tracker.web.site import Site

_HTTP_STATUSES = {CampaignGone: 404, Stale: 409, TooLarge: 413, StorageFault: 503, Refused: 422}
_CAMPAIGN_PREFIX = re.compile("/c/([0-9]{1,15})(?=/)")
_PHONE_STORAGE_FAULT = "What is saved on this phone cannot be read or written, so nothing has changed."


def build(
    tracker: Tracker,
    *,
    on_phone: bool = False,
    static: str | None = None,
    unpair: Callable[[], None] = lambda: None,
) -> FastAPI:
    """Returns the application.

    With `on_phone`, the screens speak of the phone that runs them. With `static`, the caller serves the
    static files at that address. `unpair` is called when the player unpairs every phone.
    """
    app = FastAPI(openapi_url=None)
    app.add_middleware(_CampaignPrefix)
    for routes in (play, kingdom, lookup, ask, questions, advice, card_159, history, saves):
        app.include_router(routes.router)
    if static is None:
        static = assets.versioned_address()
        app.mount(static, assets.Assets("max-age=31536000, immutable"))
        app.mount("/static", assets.Assets("no-cache"))
    app.state.templates = templates.environment(tracker, static, on_phone=on_phone)
    site = app.state.site = Site(tracker, app.state.templates, unpair)

    def refusal(request: Request, status: int, message: str, *offers: Offer) -> Response:
        return site.for_request(request).refusal(status, message, offers)

    @app.exception_handler(Refused)
    def refused(request: Request, error: Refused) -> Response:
        if isinstance(error, NoCampaign) and not isinstance(error, CampaignGone):
            return RedirectResponse("/campaigns", 303)
        status = next(status for kind, status in _HTTP_STATUSES.items() if isinstance(error, kind))
        # A storage fault's own message names a folder, which means nothing in the phone app.
        message = _PHONE_STORAGE_FAULT if on_phone and isinstance(error, StorageFault) else str(error)
        return refusal(request, status, message, *error.offers)

    @app.exception_handler(HTTPException)
    def not_found(request: Request, error: HTTPException) -> Response:
        return refusal(request, error.status_code, "There is no such page. Go back to your cards.")

    @app.exception_handler(RequestValidationError)
    def invalid_address(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, 422, "This address is damaged. Go back to your cards.")

    @app.exception_handler(Exception)
    def unexpected_error(request: Request, error: Exception) -> Response:
        message = f"The tracker has met a fault ({type(error).__name__})."
        return refusal(request, 500, message, offer("see what was recorded", "log"))

    return app


class _CampaignPrefix:
    """Lets any address begin with `/c/NUMBER`, which keeps a browser's tab with that campaign."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if prefix := _CAMPAIGN_PREFIX.match(scope.get("path", "")):
            scope.update(root_path=prefix[0], campaign=int(prefix[1]))
        await self._app(scope, receive, send)
