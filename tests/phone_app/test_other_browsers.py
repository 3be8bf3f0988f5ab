"""A short run in Safari's engine and in Firefox: a first start, a move, and a start offline."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers import FULL_VOYAGE
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.phone_app.building import needs
from tests.phone_app.device import RUNNING, TO_START

pytestmark = pytest.mark.slow

PRESS = """[...document.querySelectorAll("a, button")]
    .find((control) => control.textContent.trim().startsWith(arguments[0])).click()"""
# WebKitGTK's driver cannot choose a file.
CHOOSE_A_FILE = """const chosen = new DataTransfer();
chosen.items.add(new File([arguments[0]], "Avalon.yaml"));
document.querySelector("input[type=file]").files = chosen.files;"""


@contextmanager
def firefox():
    needs("firefox", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    needs("WebKitWebDriver", "Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_move_outlasts_a_start_offline(launch, host):
    def sees(words):
        def text():
            return (
                browser.execute_script("return document.querySelector(arguments[0])?.textContent", RUNNING)
                or ""
            )

        WebDriverWait(browser, TO_START / 1000).until(lambda _: words in text() or has_failed(), words)
        assert words in text(), browser.execute_script("return document.documentElement.innerText")

    def has_failed():
        return browser.execute_script(
            "return Boolean(document.querySelector('dialog[open], #banner button'))"
        )

    def start(address):
        browser.get("about:blank")  # WebDriver's own reload goes past Firefox's service worker
        browser.get(f"{host.address}#{address}")

    with launch() as browser:
        start("/files")
        sees("Download and upload")
        host.stop()
        browser.execute_script(CHOOSE_A_FILE, (FULL_VOYAGE / "table.yaml").read_text(encoding="utf-8"))
        browser.execute_script(PRESS, "Upload")
        sees("Started Avalon")
        browser.execute_script("location.hash = '/c/1/card/dl:21'")
        sees("Box 6, marked")
        browser.execute_script(PRESS, "Box 7:")
        sees("Box 7, marked")
        start("/c/1/card/dl:21")
        sees("Box 7, marked")
        browser.execute_script("location.hash = '/c/1/plan'")
        sees("At best")
