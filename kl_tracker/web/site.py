"""What the routes share: the desk, the templates, and the outcomes of the last few moves."""

import secrets
import threading
from collections import OrderedDict
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kl_tracker.campaigns import overview
from kl_tracker.campaigns.desk import Desk, View
from kl_tracker.errors import Refused

FOLDER = Path(__file__).parent
_REMEMBERED = 100


class Site:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.one_move_at_a_time = threading.Lock()
        self.outcomes: OrderedDict[str, View] = OrderedDict()
        self.last_move: tuple[object, float, str] | None = None
        self.templates = Environment(
            loader=FileSystemLoader(FOLDER / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )

    def keep(self, outcome: View) -> str:
        """An outcome is shown after a redirect, so that loading the page again repeats nothing."""
        self.outcomes[key := secrets.token_hex(6)] = outcome
        while len(self.outcomes) > _REMEMBERED:
            self.outcomes.popitem(last=False)
        return key

    def headline(self) -> View | None:
        try:
            return overview.headline(self.desk)
        except Refused:
            return None

    def page(
        self, name: str, now: View | None, *, did: str = "", status: int = 200, **data: Any
    ) -> HTMLResponse:
        """Read `now` before the page's own data: its ticket is then never newer than what is shown."""
        outcome = self.outcomes.get(did)
        if outcome and now and outcome.get("ticket", now["ticket"]) != now["ticket"]:
            outcome = None
        return HTMLResponse(
            self.templates.get_template(f"{name}.html").render(page=name, now=now, outcome=outcome, **data),
            status,
        )


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]
