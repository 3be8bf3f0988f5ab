"""A served page, and a small phone in headless Chromium. KL_SHOTS names a folder for screenshots."""

import os
import re
import shutil
import threading
import time
from functools import partial
from pathlib import Path

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from helpers import FULL_VOYAGE
from jinja2 import Environment, FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright

from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.web.render import templates
from kl_tracker.web.server.listener import Server

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AUDIT = Path(__file__).with_name("audit.js").read_text()
# A new screen takes no tap for a moment, which a test need not wait out. A search's result can arrive at any
# time, so the moment is ended as each tap lands. Only `Phone.thumb` taps without waiting.
WAIT_BEFORE_EACH_TAP = """
window.endSettling = () => document.getAnimations().filter(one => one.id === "settle")
    .forEach(one => { one.finish(); one.onfinish?.(); });
addEventListener("pointerdown", () => window.isHurried || endSettling(), {capture: true});"""
SETTLE = "() => new Promise(done => setTimeout(done)).then(endSettling)"
# Lets so many milliseconds pass on the page's clock, which stands still between a thumb's taps.
LET_PASS = """async (milliseconds) => {
    await new Promise(done => setTimeout(done));
    for (const timer of document.getAnimations().filter(one => one.id === "settle")) {
        timer.currentTime += milliseconds;
        if (timer.playState === "finished") timer.onfinish?.();
    }
}"""
# Colours are judged once they have faded in.
HOLD_STILL = """document.getAnimations().forEach(one => {
    if (one instanceof CSSTransition) one.finish();
})"""
PATIENCE = int(os.environ.get("KL_PATIENCE", "30000"))
# A command, an option, a card's id, or an effect by its number.
TERMINAL_WORDS = re.compile(
    r"\bkl [a-z]+|(?<![\w-])--[a-z]|\b(?:fk|dl|rw|me|ad|am|fo|own):[0-9]|\beffect [0-9]"
)


class Served:
    """Runs the server of `kl serve` in a thread. It can be stopped, and restarted at the same address."""

    def __init__(self, home):
        self.home, self.port = home, 0
        self.start()

    def start(self):
        listener = Server(Tracker(self.home), self.port)
        self.address, self.port = listener.urls[0], listener.socket.getsockname()[1]
        self.server = uvicorn.Server(uvicorn.Config(listener.app, log_config=None, lifespan="off", ws="none"))
        self.thread = threading.Thread(target=self.server.run, args=([listener.socket],), daemon=True)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


class Phone:
    """Drives a browser tab as a player would. Most methods return `self`, so that calls can be chained."""

    def __init__(self, page):
        self.page = page

    def settled(self):
        self.page.wait_for_load_state()
        self.page.locator("body:not([aria-busy])").wait_for()
        self.page.evaluate(SETTLE)
        return self

    def tap(self, name, role="button", exact=False):
        self.page.get_by_role(role, name=name, exact=exact).first.tap()
        return self.settled()

    def spot(self, name, role="button", exact=False, across=0.5, down=0.5, last=False):
        """Returns the place on the screen of a control, or of a part of it."""
        found = self.page.get_by_role(role, name=name, exact=exact)
        control = found.last if last else found.first
        control.evaluate("one => one.scrollIntoView({block: 'nearest'})")
        box = control.bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def key_spot(self, key):
        return self.spot(key.upper(), exact=True)

    def thumb(self, spots, gap):
        """Taps these places `gap` milliseconds apart, whatever lies there by then.

        The page counts exactly that gap, however long a busy machine takes between the taps.
        """
        touch, began = self.page.context.new_cdp_session(self.page), time.monotonic()
        touch.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self.page.evaluate("endSettling(); window.isHurried = true")
        for number, (x, y) in enumerate(spots):
            time.sleep(max(0, began + number * gap / 1000 - time.monotonic()))
            self.page.evaluate(LET_PASS, gap if number else 0)
            touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.evaluate("window.isHurried = false")
        return self

    def slow_link(self, milliseconds):
        network = self.page.context.new_cdp_session(self.page)
        network.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        network.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **speeds}
        )
        return self

    def open(self, name):
        return self.tap(name, "link")

    def tab(self, name):
        self.page.get_by_role("navigation", name="Main").get_by_role("link", name=name).tap()
        return self.settled()

    def unfold(self, name):
        self.page.locator("summary:visible", has_text=name).first.tap()
        return self.settled()

    def pick(self, *labels):
        for label in labels:
            self.tap(label, "checkbox")
        return self.tap("Next")

    def keys(self, text):
        for key in text:
            self.page.locator(f'[data-key="{key}"]').tap()
        return self

    def enter(self, *cards):
        for card in cards:
            self.keys(card).tap("Add", exact=True)
        return self

    def fill(self, label, text):
        self.field(label).fill(text)
        return self

    def field(self, label):
        return self.page.get_by_label(label).and_(self.page.locator("input:visible")).first

    def back(self):
        self.page.go_back()
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(
            text, use_inner_text=True, ignore_case=True, timeout=PATIENCE
        )
        return self

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text, use_inner_text=True, timeout=PATIENCE)
        return self

    def sees(self, text, shot=None):
        """Checks that the screen shows the text, passes audit.js, and has none of the terminal's words."""
        self.shows(text).settled()
        assert self.page.evaluate(AUDIT) == []
        assert TERMINAL_WORDS.findall(self.page.locator("body").text_content()) == []
        if shot and os.environ.get("KL_SHOTS"):
            self.page.screenshot(path=Path(os.environ["KL_SHOTS"]) / f"{shot}.png")
        return self

    def examines(self, text, shot):
        """Runs `sees` and axe-core's accessibility checks, in light and dark and with large text."""
        self.sees(text, shot)
        assert self._serious_violations({}) == []
        self.page.emulate_media(color_scheme="dark")
        assert self._serious_violations({"runOnly": ["color-contrast"]}) == []
        self.page.evaluate("document.documentElement.style.fontSize = '150%'")
        self.sees(text, f"{shot}-dark-large")
        self.page.evaluate("document.documentElement.style.fontSize = ''")
        self.page.emulate_media(color_scheme="light")
        return self

    def _serious_violations(self, options):
        self.page.evaluate(HOLD_STILL)
        found = Axe().run(self.page, options={"resultTypes": ["violations"], "iframes": False, **options})
        return [
            (violation["id"], node["html"][:200])
            for violation in found.response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(autouse=True)
def _compile_each_template_once(monkeypatch, compiled_templates):
    monkeypatch.setattr(templates, "Environment", partial(Environment, bytecode_cache=compiled_templates))


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM and not os.environ.get("KL_NEEDS_BROWSER"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def served(kl):
    server = Served(kl.home)
    yield server
    server.stop()


@pytest.fixture
def open_page(browser, served):
    """Opens a tab. Whatever it asks of another address, and any error of a script, fails the test."""
    contexts, errors = {}, []

    def opened(**more):
        if str(more) not in contexts:
            contexts[str(more)] = browser.new_context(**(SMALL_PHONE | more))
            contexts[str(more)].add_init_script(WAIT_BEFORE_EACH_TAP)
        page = contexts[str(more)].new_page()
        page.on("request", lambda sent: sent.url.startswith(served.address) or errors.append(sent.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.set_default_timeout(PATIENCE)
        page.goto(served.address)
        return Phone(page)

    yield opened
    for context in contexts.values():
        context.close()
    assert errors == []


@pytest.fixture
def late_voyage(kl):
    """The worked example of a full voyage, two rounds before its end, with a larger home."""
    home = "  - fk:1-22\n  - fk:52-65\n  - fk:76-97\n  - fk:110-133\n"
    table = (FULL_VOYAGE / "table.yaml").read_text().replace("kingdom:\n", f"kingdom:\n{home}", 1)
    table = table.replace(" 89, 91,", "").replace("  - {card: 90, stage: 4}\n", "")
    kl("new Avalon --base-printing first --from", kl.file("table.yaml", table))
