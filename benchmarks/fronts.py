"""The time of a move at the prompt and on the page, from the key or the tap until the answer is there."""

import os
import re
import select
import subprocess
import termios
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

_MOVES = (("turn", "dl:83"), ("mark", "dl:21"), ("downgrade", "dl:83"), ("unmark", "dl:21"))
_DONE = b"Upgraded|Marked|Downgraded|Took back|Unmarked|Cost|Produces"


def _peak_megabytes(pid: int) -> float:
    with open(f"/proc/{pid}/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000


def at_the_prompt(
    kl: str, env: Mapping[str, str], count: int, lines: Sequence[str] = tuple(map(" ".join, _MOVES))
) -> tuple[list[float], float]:
    """Times lines in a pseudo-terminal of 80x24, until the outcome and the next prompt have been drawn."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, (24, 80))
    env = {**env, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}

    def wait_for(pattern: bytes) -> bytes:
        seen = b""
        while not re.search(pattern, seen, re.DOTALL):
            if not select.select([ours], [], [], 30)[0]:
                raise SystemExit(f"kl play stopped after: {seen!r}")
            seen += os.read(ours, 65536)
        return seen

    with subprocess.Popen([kl, "play"], env=env, stdin=theirs, stdout=theirs, stderr=theirs) as prompt:
        try:
            wait_for(b"kl>")
            times = []
            for line in islice(cycle(lines), count):
                os.write(ours, line.encode())
                wait_for(line[-2:].encode())
                began = time.perf_counter()
                os.write(ours, b"\r")
                # The prompt switches bracketed paste off as it takes a line, and on as it comes back.
                shown = wait_for(rb"\x1b\[\?2004l.*\x1b\[\?2004h.*kl>")
                times.append(time.perf_counter() - began)
                if not re.search(_DONE, shown):
                    raise SystemExit(f"kl play did not carry out {line}: {shown!r}")
            return times, _peak_megabytes(prompt.pid)
        finally:
            prompt.terminate()


def on_the_page(kl: str, env: Mapping[str, str], moves: int) -> tuple[list[float], float]:
    """Times a form's POST and the page that it redirects to, over loopback."""
    with _served(kl, env) as (connection, pid):

        def etag_of(address: str) -> str:
            return _page(connection, address).split('name="etag" value="')[1].split('"')[0]

        times, etag = [], etag_of("/c/1/card/dl:83")
        for number in range(moves):
            kind, card = _MOVES[number % len(_MOVES)]
            began = time.perf_counter()
            form = urlencode({"kind": kind, "card": card, "etag": etag, "next": f"/c/1/card/{card}"})
            connection.request("POST", "/c/1/move", form)
            answer = connection.getresponse()
            if answer.read() or answer.status != 303:
                raise SystemExit(f"The page refused {kind} {card}.")
            etag = etag_of(answer.headers["location"])
            times.append(time.perf_counter() - began)
        return times, _peak_megabytes(pid)


class Loads(NamedTuple):
    """The times of loading one screen, and the server's peak memory up to then."""

    seconds: list[float]
    megabytes: float


def screens(
    kl: str, campaigns: Sequence[tuple[Mapping[str, str], str]], addresses: Sequence[str], count: int
) -> list[dict[str, Loads]]:
    """Times each screen of each campaign (an environment and a root address), after one load not counted.

    The campaigns take turns load by load, since a machine's speed drifts.
    """
    found: list[dict[str, Loads]] = [{} for _ in campaigns]
    with ExitStack() as stack:
        servers = [(*stack.enter_context(_served(kl, env)), root) for env, root in campaigns]
        for address in addresses:
            times: list[list[float]] = [[] for _ in campaigns]
            for _ in range(count + 1):
                for (connection, _, root), seconds in zip(servers, times, strict=True):
                    connection.close()  # the server drops one that has waited long for the other's turn
                    connection.connect()
                    began = time.perf_counter()
                    _page(connection, root + address)
                    seconds.append(time.perf_counter() - began)
            for (_, pid, _), seconds, loads in zip(servers, times, found, strict=True):
                loads[address] = Loads(seconds[1:], _peak_megabytes(pid))
    return found


@contextmanager
def _served(kl: str, env: Mapping[str, str]) -> Iterator[tuple[HTTPConnection, int]]:
    """Runs `kl serve`, and gives a connection to it and its process id."""
    with subprocess.Popen([kl, "serve", "--port", "0"], env=env, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield HTTPConnection(urlsplit(server.stdout.readline().split()[-1]).netloc), server.pid
        finally:
            server.terminate()


def _page(connection: HTTPConnection, address: str) -> str:
    connection.request("GET", address)
    answer = connection.getresponse()
    if answer.status != 200:
        raise SystemExit(f"The page did not show {address}.")
    return answer.read().decode()
