"""Rejects cross-site requests, unknown Host headers and, on the network, requests without the token."""

import secrets
from collections.abc import Callable, Collection

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
# This page lets the player type the token, because an app on an iPhone's home screen has its own cookies,
# which a scanned code does not reach.
_NOT_PAIRED_PAGE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Not paired</title>
<style>body, input, button { font: 18px/1.4 system-ui } input, button { min-height: 44px }
input { display: block; box-sizing: border-box; width: 100%; margin: 8px 0 }</style>
<main><h1>This phone is not paired</h1><p>Scan the code that your computer shows.</p>
<form action="/"><label>Or enter the address below it, or only its part after “token=”
<input name="token" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" required>
</label><button>Pair</button></form></main></html>"""
_NOT_PAIRED_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"
)


class Guard:
    """Checks each request before the application gets it. `token` may be a function that returns it."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], token: str | Callable[[], str] | None) -> None:
        self.app, self.hosts, self.token = app, hosts, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = Request(scope)
        token = self.token() if callable(self.token) else self.token
        interception = self._intercept(request, token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if token and not interception and scope["path"].endswith("/"):
                    headers.append("set-cookie", _cookie(request, token))  # renews the cookie's expiry date
            await send(message)

        await (interception or self.app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request, token: str | None) -> Response | None:
        """Returns a refusal or the pairing redirect, or None if the request may go on to the application."""
        host = request.headers.get("host", "").lower()
        is_same_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
        is_same_site = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if host not in self.hosts or not is_same_origin or not is_same_site:
            return Response(status_code=403)
        if token is None:
            return None
        # The player may have entered the whole pairing address.
        given = request.query_params.get("token", "").rpartition("token=")[2].strip()
        if request.method == "GET" and _matches(given, token):
            return RedirectResponse("/", 303, {"set-cookie": _cookie(request, token)})
        if _matches(request.cookies.get(_cookie_name(request)), token):
            return None
        if "text/html" not in request.headers.get("accept", ""):
            return Response(status_code=403)
        return HTMLResponse(_NOT_PAIRED_PAGE, 403, {"content-security-policy": _NOT_PAIRED_POLICY})


def _cookie_name(request: Request) -> str:
    return f"kl-{request.headers['host'].lower().rpartition(':')[2]}"  # browsers share cookies between ports


def _cookie(request: Request, token: str) -> str:
    return f"{_cookie_name(request)}={token}; HttpOnly; Max-Age={_COOKIE_SECONDS}; Path=/; SameSite=lax"


def _matches(given: str | None, token: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())
