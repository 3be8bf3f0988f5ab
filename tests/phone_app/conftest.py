"""The built app on a host, and phones at three stages: new, with the app, and with a campaign in it."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.phone_app.building import build, needs
from tests.phone_app.device import Device
from tests.phone_app.hosting import Host
from tests.web.conftest import CHROMIUM

# Fleet Maneuvers (21) is worth 2, 4, 7 and 10 fame as its first boxes are marked.
AVALON = "kingdom: [{name: The home kingdom, fame: 200}]\nfleet: [21]\n"


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    return build(tmp_path_factory.mktemp("app"))


@pytest.fixture(scope="session")
def _one_host(app):
    """A browser keeps an app by its address, so the prepared phones need the same one throughout."""
    host = Host(app)
    yield host
    host.stop()


@pytest.fixture
def host(_one_host, app):
    _one_host.serve(app)
    return _one_host


@pytest.fixture(scope="module")
def driver():
    needs(CHROMIUM or "chromium")
    with sync_playwright() as started:
        yield started


@pytest.fixture
def new_phone(driver, host, tmp_path):
    device = Device(driver, tmp_path / "profile", host)
    yield device
    device.close()
    assert device.trouble == []
    shutil.rmtree(device.profile, ignore_errors=True)  # it takes over 100 MB


@pytest.fixture
def empty_phone(new_phone, tmp_path_factory):
    """A phone that has started the app once."""
    return _prepared(new_phone, tmp_path_factory.getbasetemp() / "empty-phone", new_phone.open)


@pytest.fixture
def phone(new_phone, tmp_path_factory, tmp_path):
    """A phone with the campaign Avalon, at 200 fame, whose last screen is the card Fleet Maneuvers."""

    def prepare():
        (table := tmp_path / "Avalon.yaml").write_text(AVALON)
        tab = new_phone.open().upload(table).has_fame(200).go("/c/1/card/dl:21")
        tab.page.wait_for_timeout(1000)  # the last screen is kept just after it is drawn

    return _prepared(new_phone, tmp_path_factory.getbasetemp() / "playing-phone", prepare)


def _prepared(device, kept, prepare):
    if kept.exists():
        shutil.copytree(kept, device.profile, symlinks=True)
    else:
        prepare()
        device.close()
        shutil.copytree(device.profile, kept, symlinks=True)
    return device
