"""The page as an application: its routes, and what a refusal looks like."""

from fastapi import FastAPI, Request
from fastapi.responses import RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from kl_tracker.campaigns.desk import Desk, NoCampaign
from kl_tracker.errors import Refused, Stale, StorageFault
from kl_tracker.web import moves, pages
from kl_tracker.web.site import FOLDER, Site


def build(desk: Desk) -> FastAPI:
    app = FastAPI(openapi_url=None)
    site = app.state.site = Site(desk)
    app.include_router(pages.router)
    app.include_router(moves.router)
    app.mount("/static", StaticFiles(directory=FOLDER / "static"))

    def refusal(message: str, status: int) -> Response:
        return site.page("refusal", site.headline(), status=status, message=message, insist=None)

    @app.exception_handler(Refused)
    def refused(request: Request, error: Refused) -> Response:
        if isinstance(error, NoCampaign):
            return RedirectResponse("/campaigns", 303)
        return refusal(
            str(error), 409 if isinstance(error, Stale) else 503 if isinstance(error, StorageFault) else 422
        )

    @app.exception_handler(HTTPException)
    def not_here(request: Request, error: HTTPException) -> Response:
        return refusal("There is no such page. Go back to your cards.", error.status_code)

    @app.exception_handler(Exception)
    def fault(request: Request, error: Exception) -> Response:
        return refusal(f"kl has met a fault ({type(error).__name__}). The log shows what was recorded.", 500)

    return app
