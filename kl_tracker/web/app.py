"""The page as an application: its routes, and what a refusal looks like."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse, Response
from starlette.exceptions import HTTPException

from kl_tracker.campaigns.desk import CampaignGone, Desk, NoCampaign
from kl_tracker.errors import Refused, Stale, StorageFault
from kl_tracker.offers import Offer, offer
from kl_tracker.web import advice, assets, checklists, keeping, moves, pages, past, questions
from kl_tracker.web.addresses import CAMPAIGN
from kl_tracker.web.forms import TooLarge
from kl_tracker.web.pairing import Pairing
from kl_tracker.web.site import Site

_STATUSES = {CampaignGone: 404, Stale: 409, TooLarge: 413, StorageFault: 503, Refused: 422}


def build(desk: Desk, pairing: Pairing | None = None) -> FastAPI:
    app = FastAPI(openapi_url=None)
    site = app.state.site = Site(desk, pairing)
    for prefix in (CAMPAIGN, ""):
        for screens in (moves, pages, questions, advice, checklists, past, keeping):
            app.include_router(screens.router, prefix=prefix)
    app.mount(assets.versioned(), assets.Assets("max-age=31536000, immutable"))
    app.mount("/static", assets.Assets("no-cache"))

    def refusal(request: Request, status: int, message: str, *offers: Offer) -> Response:
        return site.seen_from(request).refusal(status, message, offers)

    @app.exception_handler(Refused)
    def refused(request: Request, error: Refused) -> Response:
        if isinstance(error, NoCampaign) and not isinstance(error, CampaignGone):
            return RedirectResponse("/campaigns", 303)
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return refusal(request, status, str(error), *error.offers)

    @app.exception_handler(HTTPException)
    def not_here(request: Request, error: HTTPException) -> Response:
        return refusal(request, error.status_code, "There is no such page. Go back to your cards.")

    @app.exception_handler(RequestValidationError)
    def damaged(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, 422, "This address is damaged. Go back to your cards.")

    @app.exception_handler(Exception)
    def fault(request: Request, error: Exception) -> Response:
        message = f"The tracker has met a fault ({type(error).__name__})."
        return refusal(request, 500, message, offer("see what was recorded", "log"))

    return app
