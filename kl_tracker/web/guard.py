"""Who gets an answer: this server's own pages at its own addresses, and on the network the token's bearer."""

import secrets
from collections.abc import Collection

from fastapi import Request
from fastapi.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_COOKIE_SECONDS = 30 * 24 * 3600


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str], token: str | None) -> None:
        self.app, self.hosts, self.token = app, hosts, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        await (self._turned_away(Request(scope)) or self.app)(scope, receive, with_headers)

    def _turned_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        own_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
        own_site = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if host not in self.hosts or not own_origin or not own_site:
            return Response(status_code=403)
        if self.token is None:
            return None
        cookie = f"kl-{host.rpartition(':')[2]}"  # browsers share cookies between ports
        if request.method == "GET" and self._is_token(request.query_params.get("token")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(cookie, self.token, _COOKIE_SECONDS, httponly=True, samesite="lax")
            return welcome
        return None if self._is_token(request.cookies.get(cookie)) else Response(status_code=403)

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), str(self.token).encode())
