"""A phone with the app on it: a Chromium whose storage outlasts it, and that app's tabs."""

import os
import re
import signal
from base64 import b64decode
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.web.conftest import CHROMIUM, PATIENCE, QUIET, SMALL_PHONE, WAIT_BEFORE_EACH_TAP, Phone

TO_START = 6 * PATIENCE  # a first start compiles Python's WebAssembly
RUNNING = "body[data-screen]:not([inert], [aria-busy])"
OTHER_DEVICES = re.compile(r"\b(?:computer|folder|terminal|command|server)s?\b|/home/|KL_HOME", re.IGNORECASE)
# One of the shell's own modules, as the open document has it.
SHELL = "(name => import(new URL(name, document.querySelector('script').src)))"
GO = """(address) => {
    document.body.dataset.left = "";
    history.pushState(null, "", `#${address}`);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


class Tab(Phone):
    def settled(self):
        self.page.locator(RUNNING).wait_for(timeout=TO_START)
        return super().settled()

    def shows(self, text):
        """Looks at the banner too, which lies outside the body."""
        expect(self.page.locator("html")).to_contain_text(text, use_inner_text=True, timeout=PATIENCE)
        return self

    def sees(self, text, shot=None):
        super().sees(text, shot)
        assert OTHER_DEVICES.findall(self.page.locator("body").text_content()) == []
        return self

    def shot(self, name):
        if folder := os.environ.get("KL_SHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png")
        return self

    def reload(self):
        self.page.reload()
        return self.settled()

    def go(self, address):
        self.page.evaluate(GO, address)
        self.page.locator("body:not([data-left])").wait_for(timeout=TO_START)
        return self.settled()

    def press(self, name):
        """Presses a button and does not wait for what comes of it."""
        self.page.get_by_role("button", name=name).first.evaluate("button => button.click()")
        return self

    def upload(self, file):
        self.go("/files").page.get_by_label("The file").set_input_files(file)
        return self.tap("Upload")

    def download(self, name, folder):
        with self.page.expect_download() as arriving:
            self.open(name)
        arriving.value.save_as(file := folder / arriving.value.suggested_filename)
        return file

    def has_fame(self, total):
        expect(self.page.get_by_role("banner").get_by_role("link", name=re.compile("fame$"))).to_have_text(
            f"{total} fame", timeout=PATIENCE
        )
        return self

    def sheet(self):
        return self.page.get_by_role("dialog")

    def build(self):
        return self.page.evaluate(f"async () => (await {SHELL}('addresses.js')).BUILD")

    def saved_files(self):
        """Returns the player's files as the browser has saved them."""
        files = self.page.evaluate(
            f"""async () => [...await (await {SHELL}('storage.js')).readFiles()]
                .map(([path, file]) => [path, file.bytes.toBase64()])"""
        )
        return {path: b64decode(content) for path, content in files}


class Device:
    """Any error of a script, and any request that leaves the app's address, is noted in `trouble`."""

    def __init__(self, driver, profile, host):
        self.driver, self.profile, self.host = driver, profile, host
        self.context, self.trouble = None, []

    def switch_on(self):
        self.context = self.context or self._launch()
        return self.context

    def _launch(self):
        context = self.driver.chromium.launch_persistent_context(
            self.profile, executable_path=CHROMIUM, args=QUIET, **SMALL_PHONE
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WAIT_BEFORE_EACH_TAP)
        own = (self.host.address, "blob:")
        context.on("request", lambda sent: sent.url.startswith(own) or self.trouble.append(sent.url))
        context.on("weberror", lambda thrown: self.trouble.append(str(thrown.error)))
        context.on("console", lambda said: "Content Security" in said.text and self.trouble.append(said.text))
        return context

    def visit(self, address=""):
        """Opens a tab, and does not wait for the app to start."""
        page = self.switch_on().new_page()
        page.goto(self.host.address + (address and f"#{address}"))
        return Tab(page)

    def open(self, address=""):
        return self.visit(address).settled()

    def tell_the_browser(self, command, **arguments):
        session = self.switch_on().new_cdp_session(self.context.pages[0])
        return session.send(command, {"origin": self.host.origin, **arguments})

    def close(self):
        if self.context:
            self.context.close()
        self.context = None

    def kill(self):
        """Ends all the browser's processes at once, as a phone does when it needs the memory."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(OSError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        with suppress(Error):
            self.context.close()
        self.context = None
