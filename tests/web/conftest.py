"""A served page, and a small phone in headless Chromium. KL_SHOTS names a folder for screenshots."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from helpers import FULL_VOYAGE, KL
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AUDIT = Path(__file__).with_name("audit.js").read_text()
# A new screen takes no tap for a moment, which a test need not wait out.
SETTLE = "document.getAnimations().forEach(one => one.animationName === 'settle' && one.finish())"
# Colours are judged once they have faded in, and a notice stays for as long as the check takes.
HOLD_STILL = """document.getAnimations().forEach(one => {
    if (one instanceof CSSTransition) one.finish();
    if (one.animationName === 'leave') one.pause();
})"""
PATIENCE = int(os.environ.get("KL_PATIENCE", "30000"))
# A command, an option, a card's id, or an effect by its number.
TERMINAL_WORDS = re.compile(
    r"\bkl [a-z]+|(?<![\w-])--[a-z]|\b(?:fk|dl|rw|me|ad|am|fo|own):[0-9]|\beffect [0-9]"
)


class Served:
    """`kl serve` as a process, which can be stopped and started again at the same address."""

    def __init__(self, port="0"):
        self.process = subprocess.Popen([*KL, "serve", "--port", port], stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def start(self):
        self.__init__(self.address.rstrip("/").rpartition(":")[2])


class Phone:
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

    def open(self, name):
        return self.tap(name, "link")

    def tab(self, name):
        self.page.get_by_role("navigation", name="Main").get_by_role("link", name=name).tap()
        return self.settled()

    def unfold(self, name):
        self.page.locator("summary:visible", has_text=name).first.tap()
        return self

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
        return self.page.get_by_label(label).locator("visible=true").first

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
        """The screen shows this, fits a thumb, and has no word that belongs to the terminal."""
        self.shows(text).settled()
        assert self.page.evaluate(AUDIT) == []
        assert TERMINAL_WORDS.findall(self.page.locator("body").text_content()) == []
        if shot and os.environ.get("KL_SHOTS"):
            self.page.screenshot(path=Path(os.environ["KL_SHOTS"]) / f"{shot}.png")
        return self

    def examines(self, text, shot):
        """As `sees`, in light and dark and with large text, and with nothing serious for axe-core."""
        self.sees(text, shot)
        assert self._serious({}) == []
        self.page.emulate_media(color_scheme="dark")
        assert self._serious({"runOnly": ["color-contrast"]}) == []
        self.page.evaluate("document.documentElement.style.fontSize = '150%'")
        self.sees(text, f"{shot}-dark-large")
        self.page.evaluate("document.documentElement.style.fontSize = ''")
        self.page.emulate_media(color_scheme="light")
        return self

    def _serious(self, options):
        self.page.evaluate(HOLD_STILL)
        found = Axe().run(self.page, options={"resultTypes": ["violations"], "iframes": False, **options})
        return [
            (violation["id"], node["html"][:200])
            for violation in found.response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM and not os.environ.get("KL_NEEDS_BROWSER"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def served(kl):
    server = Served()
    yield server
    server.stop()


@pytest.fixture
def open_page(browser, served):
    """Opens a tab. Whatever it asks of another address, and any error of a script, fails the test."""
    contexts, trouble = {}, []

    def opened(**more):
        if str(more) not in contexts:
            contexts[str(more)] = browser.new_context(**(SMALL_PHONE | more))
        page = contexts[str(more)].new_page()
        page.on("request", lambda sent: sent.url.startswith(served.address) or trouble.append(sent.url))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on(
            "console", lambda message: "Content Security" in message.text and trouble.append(message.text)
        )
        page.set_default_timeout(PATIENCE)
        page.goto(served.address)
        return Phone(page)

    yield opened
    for context in contexts.values():
        context.close()
    assert trouble == []


@pytest.fixture
def late_voyage(kl):
    """The worked example of a full voyage, two rounds before its end, with a larger home."""
    home = "  - fk:1-22\n  - fk:52-65\n  - fk:76-97\n  - fk:110-133\n"
    table = (FULL_VOYAGE / "table.yaml").read_text().replace("kingdom:\n", f"kingdom:\n{home}", 1)
    table = table.replace(" 89, 91,", "").replace("  - {card: 90, stage: 4}\n", "")
    kl("new Avalon --base-printing first --from", kl.file("table.yaml", table))
