"""Measures the phone app in Chromium with the full campaign, and exits with 1 if a target is missed.

Needs the extra [test], Chromium, node and npm.
"""

import argparse
import gzip
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.timing import IMPORT

_PATIENCE_MS = 300_000
_SETTLING_MS = 500  # for as long, a screen that has just changed takes no tap
_RUNNING = "body[data-screen]:not([inert], [aria-busy])"
# Notes when the frame after each of the two stages of a start has been drawn, counted from the navigation.
_WATCH_THE_START = """
window.stages = {};
const drawn = (stage) => requestAnimationFrame(() => setTimeout(() => (stages[stage] ??= performance.now())));
new MutationObserver(() => {
  if (document.querySelector("body[data-screen] .tile")) drawn("shown");
  if (document.querySelector("body[data-screen]:not([inert]) .tile")) drawn("working");
}).observe(document, { childList: true, subtree: true, attributeFilter: ["inert"] });
"""
# From a tap until the frame that shows its saved outcome has been drawn.
_TIME_A_TAP = """async (button) => {
  const [before, began] = [document.body.dataset.etag, performance.now()];
  await new Promise((done) => {
    new MutationObserver(() => document.body.dataset.etag !== before && done())
      .observe(document.documentElement, { childList: true });
    button.click();
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - began) / 1000;
}"""
# A card, and the words on the button of a move on it. Each move is followed by its undo.
_MOVES = [("dl:83", "Turn to"), ("dl:21", "Mark")]


class Row(NamedTuple):
    what: str
    measured: str
    figure: float
    target: float
    unit: str = "× import"


class _Host(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _hosted(folder: Path, asked: list[str]) -> Iterator[str]:
    class Counting(_Host):
        def do_GET(self) -> None:
            asked.append(self.translate_path(self.path))
            super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/app/"
        server.shutdown()


@contextmanager
def _browser(driver: Playwright, profile: Path) -> Iterator[Page]:
    context = driver.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
        args=["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        viewport={"width": 360, "height": 640},
        has_touch=True,
        is_mobile=True,
    )
    context.set_default_timeout(_PATIENCE_MS)
    try:
        yield context.pages[0]
    finally:
        context.close()


def _native_import(folder: Path) -> float:
    """Returns the median of three, with the bytecode cached as it is after an installation."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    times = []
    for _ in range(3):
        began = time.perf_counter()
        subprocess.run(IMPORT, env=env | {"PYTHONPYCACHEPREFIX": str(folder / "pyc")}, check=True)
        times.append(time.perf_counter() - began)
    return median(times)


def _full_campaign(folder: Path) -> Path:
    home, export = folder / "full", folder / "full.json"
    subprocess.run([sys.executable, "-m", "benchmarks.campaigns", home, "full"], check=True)
    command: list[str | Path] = [sys.executable, "-m", "kl_tracker", "export", export]
    subprocess.run(command, env=os.environ | {"KL_HOME": str(home)}, check=True, stdout=subprocess.DEVNULL)
    return export


def _go(page: Page, address: str) -> None:
    page.evaluate("address => { document.body.dataset.left = ''; location.hash = address }", address)
    page.wait_for_selector(f"{_RUNNING}:not([data-left])")


def _install(page: Page, address: str, export: Path) -> float:
    """Opens the app for the first time, uploads the campaign, and returns how long that first start took."""
    began = time.perf_counter()
    page.goto(address)
    page.wait_for_selector(_RUNNING)
    seconds = time.perf_counter() - began
    _go(page, "/files")
    page.set_input_files("input[type=file]", export)
    page.evaluate("document.querySelector('input[type=file]').form?.requestSubmit()")
    page.wait_for_selector(f"{_RUNNING}[data-campaign]")
    _go(page, "/c/1/")
    page.wait_for_timeout(1000)  # the last screen is kept just after it is drawn
    return seconds


def _moves(page: Page, count: int) -> list[float]:
    times = []
    for card, words in islice(cycle(_MOVES), count // 2):
        _go(page, f"/c/1/card/{card}")
        for name in (words, "Undo"):
            button = page.get_by_role("button", name=re.compile(f"^{name}")).first.element_handle()
            page.wait_for_timeout(_SETTLING_MS)
            times.append(button.evaluate(_TIME_A_TAP))
            page.wait_for_selector(_RUNNING)
    return times


def measure(folder: Path, starts: int, moves: int) -> list[Row]:
    subprocess.run([sys.executable, "-m", "phone_app", folder / "app"], check=True, stdout=subprocess.DEVNULL)
    export, profile = _full_campaign(folder), folder / "profile"
    asked: list[str] = []
    with sync_playwright() as driver:
        with _hosted(folder, asked) as address, _browser(driver, profile) as page:
            first = _install(page, address, export)
        files = [path / "index.html" if path.is_dir() else path for path in map(Path, asked)]
        megabytes = sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) / 1e6
        stages, yardsticks = [], []
        for _ in range(starts):  # the host has gone, and each start has a browser that was just launched
            with _browser(driver, profile) as page:
                page.wait_for_timeout(1000)  # for the browser to finish launching
                yardsticks.append(_native_import(folder))
                page.add_init_script(_WATCH_THE_START)
                page.goto(address)
                page.wait_for_function("() => stages.working")
                stages.append(page.evaluate("stages"))
                page.wait_for_timeout(1000)
        with _browser(driver, profile) as page:
            page.goto(address)
            page.wait_for_selector(_RUNNING)
            before = _native_import(folder)
            slow = quantiles(_moves(page, moves), n=20, method="inclusive")[-1]
            beside = (before + _native_import(folder)) / 2

    def start(what: str, stage: str, target: float) -> Row:
        times = [one[stage] / 1000 for one in stages]
        ratio = median(seconds / yardstick for seconds, yardstick in zip(times, yardsticks, strict=True))
        return Row(what, f"{median(times) * 1000:.0f} ms", ratio, target)

    print(f"The import takes {median(yardsticks) * 1000:.0f} ms, and the first start {first:.1f} s.\n")
    return [
        start("a later start, offline, until the last screen shows", "shown", 0.5),
        start("the same, until a tap works", "working", 5),
        Row("a move with its save, p95", f"{slow * 1000:.0f} ms", slow / beside, 0.25),
        Row("the first download, gzipped", f"{len(files)} requests", megabytes, 12, "MB"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.phone", description=__doc__)
    parser.add_argument("--starts", type=int, default=7, help="how many later starts are timed")
    parser.add_argument("--moves", type=int, default=100, help="how many moves are timed")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="kl-benchmark-") as folder:
        rows = measure(Path(folder), options.starts, options.moves)
    print("| what | measured | figure | target |\n| --- | --- | --- | --- |")
    for row in rows:
        verdict = " MISSED" if row.figure > row.target else ""
        print(f"| {row.what} | {row.measured} | {row.figure:.3g} {row.unit} | {row.target:g}{verdict} |")
    sys.exit(any(row.figure > row.target for row in rows))


if __name__ == "__main__":
    main()
