"""Passes the requests of the phone app's web worker to the tracker's web application.

It runs on the phone in Pyodide (Python compiled to WebAssembly), where there is no server.
"""

import random
import traceback
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import unquote, urljoin, urlsplit

import anyio.to_thread
from jinja2 import FileSystemBytecodeCache
from starlette.types import Message

from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.web import app

TEMPLATE_BYTECODE = Path(__file__).with_name("template_code")
_MOST_REDIRECTS = 10


class Reply(TypedDict):
    """Holds a response, and the `address` that gave it after any redirects."""

    address: str
    status: int
    headers: dict[str, str]
    body: bytes


class WebApp:
    """Runs the web application on the data in `home`. Its static files are at the address `static`."""

    def __init__(self, home: str, static: str) -> None:
        anyio.to_thread.run_sync = _call_directly  # type: ignore[assignment]
        self._app = app.build(Tracker(Path(home)), on_phone=True, static=static)
        templates = self._app.state.templates
        templates.bytecode_cache = FileSystemBytecodeCache(str(TEMPLATE_BYTECODE))
        for name in templates.list_templates():
            templates.get_template(name)

    def reseed_random(self) -> None:
        """Reseeds `random`, which would otherwise repeat itself in every start from a memory snapshot."""
        random.seed()

    def answer(self, method: str, address: str, content_type: str, body: bytes | memoryview) -> Reply:
        """Carries out a request, and follows its redirects as a browser would."""
        reply = self._request_once(method, address, content_type, bytes(body))
        for _ in range(_MOST_REDIRECTS):
            if "location" not in reply["headers"]:
                return reply
            reply = self._request_once(
                "GET", urljoin(reply["address"], reply["headers"]["location"]), "", b""
            )
        raise RuntimeError(f"{address} redirects without end.")

    def _request_once(self, method: str, address: str, content_type: str, body: bytes) -> Reply:
        """Makes one ASGI call to the application, and collects its response."""
        parts = urlsplit(address)
        headers = {"accept": "text/html", "content-type": content_type, "content-length": str(len(body))}
        scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "scheme": "https",
            "method": method,
            "path": unquote(parts.path),
            "raw_path": parts.path.encode(),
            "query_string": parts.query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        reply: Reply = {"address": address, "status": 0, "headers": {}, "body": b""}
        incoming: list[Message] = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return incoming.pop() if incoming else {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                reply["status"] = message["status"]
                reply["headers"] = {
                    name.decode(): value.decode("latin-1") for name, value in message["headers"]
                }
            else:
                reply["body"] += message.get("body", b"")

        try:
            _run_without_event_loop(self._app(scope, receive, send))
        except Exception:
            if reply["status"] != 500:  # Starlette raises a fault again once it has sent the screen for it
                raise
            traceback.print_exc()
        return reply


async def _call_directly(function: Callable[..., Any], *arguments: Any, **_options: Any) -> Any:
    """Takes the place of the thread pool, since Pyodide has no threads."""
    return function(*arguments)


def _run_without_event_loop(request: Coroutine[Any, Any, None]) -> None:
    """Runs a request to its end. Without threads or sockets it never waits, so it needs no event loop."""
    try:
        request.send(None)
    except StopIteration:
        return
    raise RuntimeError("A request has waited for an event loop, and the phone app has none.")
