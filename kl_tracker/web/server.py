"""Listening: on loopback, or on the home network behind a token."""

import gc
import os
import secrets
import socket
from contextlib import suppress

import ifaddr
import uvicorn

from kl_tracker.campaigns import managing
from kl_tracker.campaigns.desk import Desk
from kl_tracker.errors import Refused
from kl_tracker.web.app import build
from kl_tracker.web.guard import Guard

_LOOPBACK = "127.0.0.1"


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of a typical home network first."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = (address for address in found if not address.startswith(("127.", "169.254.")))
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


class Server:
    def __init__(self, desk: Desk, port: int, *, lan: bool = False) -> None:
        managing.campaigns(desk)  # a fault of the database is better told here than on the phone
        # Naming the protocol makes asyncio switch off Nagle's delay, which would add 40 ms to every answer.
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            self.socket.bind(("0.0.0.0" if lan else _LOOPBACK, port))
            self.socket.listen()
        except OSError as error:
            self.socket.close()
            raise Refused(
                f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            ) from error
        port = self.socket.getsockname()[1]
        token = secrets.token_urlsafe(16) if lan else None
        names = [*(network_addresses() if lan else []), _LOOPBACK]
        self.urls = [f"http://{name}:{port}/{f'?token={token}' if token else ''}" for name in names]
        hosts = {f"{name}:{port}".removesuffix(":80") for name in [*names, "localhost"]}
        self.app = Guard(build(desk), hosts, token)

    def run(self) -> None:
        gc.freeze()
        gc.enable()
        config = uvicorn.Config(
            self.app, log_level="error", lifespan="off", ws="none", proxy_headers=False, server_header=False
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])
