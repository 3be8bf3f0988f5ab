"""The first visit: the download, and the advice to install the app."""

import threading

import pytest
from playwright.sync_api import expect

from tests.phone_app.device import Device
from tests.phone_app.hosting import Host

pytestmark = pytest.mark.slow

ADVICE = "Install the app first"


def test_a_download_shows_its_progress_and_goes_on_after_it_broke_off(new_phone, host, app):
    seen = threading.Event()

    def cut_short(path, content):
        return seen.wait(180) and content[:-1] if path.endswith("libraries.pack.xz") else content

    host.serve(app, cut_short)
    tab = new_phone.visit()
    tab.page.wait_for_function("() => document.querySelector('progress')?.value > 0.3")
    tab.shows("Fetching the app").shot("app-fetching")
    seen.set()
    tab.shows("The download broke off").shot("app-broken-off")
    host.serve(app)
    tab.press("Try again").settled().sees("Where are you in the game?")
    assert [path.rpartition("/")[2] for path in host.asked if ".pack" in path or ".wasm" in path] == [
        "libraries.pack.xz"
    ]


def test_it_works_at_the_root_of_a_host_that_adds_to_its_html(driver, app, tmp_path):
    host = Host(app, "/")
    host.serve(app, lambda path, content: content + b"<!-- host -->" if path.endswith(".html") else content)
    device = Device(driver, tmp_path / "profile", host)
    try:
        tab = device.open().sees("Where are you in the game?")
        session = device.context.new_cdp_session(tab.page)
        manifest = session.send("Page.getAppManifest")["manifest"]
        assert (manifest["startUrl"], manifest["scope"]) == (host.address, host.address)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        host.stop()
        tab.reload().sees("Where are you in the game?")
    finally:
        host.stop()
        device.close()
    assert device.trouble == []


def test_without_lasting_storage_the_player_is_guided_to_install(empty_phone):
    tab = empty_phone.open().examines(ADVICE, "app-install")
    tab.tap("Play in the browser anyway").lacks(ADVICE).reload().lacks(ADVICE)
    tab.tap("A new base game").go("/backups").sees("has not promised to keep", "app-backups")


def test_an_iphone_is_told_its_own_steps_until_the_app_is_installed(empty_phone):
    empty_phone.switch_on().add_init_script("navigator.standalone = name === 'installed'")
    empty_phone.context.add_init_script(
        "addEventListener('beforeinstallprompt', e => e.stopImmediatePropagation())"
    )
    tab = empty_phone.open().sees("Add to Home Screen", "app-install-iphone").shows("storage of its own")
    tab.page.evaluate("name = 'installed'")
    tab.reload().sees("Where are you in the game?").lacks(ADVICE)


def test_storage_that_the_browser_keeps_needs_no_advice(empty_phone):
    empty_phone.tell_the_browser("Browser.grantPermissions", permissions=["durableStorage"])
    tab = empty_phone.open().sees("Where are you in the game?").lacks(ADVICE)
    assert tab.page.evaluate("navigator.storage.persisted()")


def test_the_licences_can_be_read_offline(phone, host):
    host.stop()
    tab = phone.open("/settings").sees("runs on this phone", "app-settings").tap("Licences")
    expect(tab.sheet()).to_contain_text("Mozilla Public License")
    tab.shot("app-licences")
