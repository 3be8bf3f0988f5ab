"""Serves the page over HTTP: on loopback, or on the home network behind a token."""

import gc
import os
import socket
from contextlib import suppress

import uvicorn

from kl_tracker.campaigns.saves import campaign_list
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Refused
from kl_tracker.web.app import build
from kl_tracker.web.server.guard import Guard
from kl_tracker.web.server.network import network_addresses
from kl_tracker.web.server.pairing import Pairing

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_OBJECTS_BETWEEN_COLLECTIONS = 5_000  # rendering a page creates thousands of short-lived objects
_MAX_HEADER_BYTES = 1_000_000  # a question's address holds the answers so far, which may be a whole deck


class Server:
    """Binds the port when it is constructed, and serves the page when `run` is called."""

    def __init__(self, tracker: Tracker, port: int, *, lan: bool = False) -> None:
        campaign_list.campaigns(tracker)  # a fault of the database is better reported here than on the phone
        # Naming the protocol makes asyncio switch off Nagle's delay, which would add 40 ms to every answer.
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self.socket.bind((_EVERYWHERE if lan else _LOOPBACK, port))
            self.socket.listen()
        except OSError as error:
            self.socket.close()
            raise Refused(
                f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            ) from error
        self._port = self.socket.getsockname()[1]
        self._addresses = [*network_addresses(), _LOOPBACK] if lan else [_LOOPBACK]
        self.pairing = Pairing(tracker.home) if lan else None
        # A browser leaves port 80 out of its Host header.
        hosts = {f"{address}:{self._port}".removesuffix(":80") for address in [*self._addresses, "localhost"]}
        app = build(tracker, unpair=(self.pairing or Pairing(tracker.home)).revoke)
        self.app = Guard(app, hosts, self.pairing.token if self.pairing else None)

    @property
    def urls(self) -> list[str]:
        query = f"?token={self.pairing.token()}" if self.pairing else ""
        return [f"http://{address}:{self._port}/{query}" for address in self._addresses]

    def run(self) -> None:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        config = uvicorn.Config(
            self.app,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            http="h11",
            h11_max_incomplete_event_size=_MAX_HEADER_BYTES,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])
