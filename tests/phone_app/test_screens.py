"""Whatever the served page does, the app does offline and alike."""

import re
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient
from helpers import FULL_VOYAGE
from importing import FILES

from kl_tracker.web.app import build
from tests.phone_app.device import OTHER_DEVICES, SHELL
from tests.web.conftest import TERMINAL_WORDS
from tests.web.test_wandering import Screen

pytestmark = pytest.mark.slow

ASK_FOR = f"""async (address) => {{
    const response = await (await {SHELL}("host.js")).request(address);
    return [response.status, await response.text()];
}}"""
# What a player reaches by typing, and not by a link.
TYPED = ["/?q=tag:person", "/ask?q=what+does+the+hourglass+mean", "/do/finish", "/card/dl:158", "/nowhere"]


def kind_of(address):
    parts = urlsplit(address)
    return re.sub("/(card|keyword)/.*", r"/\1", parts.path), *re.findall(r"(\w+)=", parts.query)


def test_every_screen_and_download_is_the_same_as_on_a_computer(empty_phone, host, kl):
    kl.plainly("new Avalon --base-printing first --from", FULL_VOYAGE / "table.yaml")
    kl("mark dl:21"), kl("undo"), kl("mark dl:25"), kl("export", export := kl.folder / "Avalon.yaml")
    for backup in (kl.home / "backups").iterdir():
        backup.unlink()
    host.stop()
    tab = empty_phone.open().upload(export).has_fame(kl.total())
    native = TestClient(build(kl.tracker, on_phone=True))
    etags = native.get("/etag").text, tab.page.evaluate(ASK_FOR, "/etag")[1]
    waiting = {kind_of(address): address for address in ("/c/1/", *(f"/c/1{one}" for one in TYPED))}
    seen = set()
    while waiting:
        kind, address = waiting.popitem()
        seen.add(kind)
        expected = native.get(address)
        status, text = tab.page.evaluate(ASK_FOR, address.replace(*etags))
        screen, words = Screen(expected.content.decode("utf-8-sig")), Screen(text).words
        assert (status, words) == (expected.status_code, screen.words), address
        assert status == 200 or address.endswith(("nowhere", "dl:158")), address
        if "data-screen" in text:
            assert not any(OTHER_DEVICES.search(one) or TERMINAL_WORDS.search(one) for one in words), address
        links = [link for link in screen.links if link.startswith("/")]
        waiting |= {kind_of(link): link for link in links if kind_of(link) not in seen}
    reached = {path.removeprefix("/c/1") for path, *_ in seen}
    assert reached >= {"/plan", "/upgrades", "/story", "/story/file", "/download/csv", "/backups", "/keyword"}
    story = tab.go("/story").page.frame_locator("iframe")
    story.get_by_role("heading", name="Avalon").first.wait_for()


def test_the_planner_leads_to_card_159(empty_phone, kl):
    (table := kl.folder / "Crates.yaml").write_text("kingdom: []\nfleet: [87:2, {card: 21, marks: 7}]\n")
    tab = empty_phone.open().upload(table).tab("Advice").open("Planner")
    tab.sees("At best 21 fame", "app-planner")  # Fleet Maneuvers, at its seventh box; a crate has no fame
    tab.tap("Review card 159").sees("What you will do")


def test_workbooks_and_other_files_are_read_as_on_a_computer(empty_phone, kl):
    tab = empty_phone.open()
    for name in ("cards.xlsx", "cards.xls", "cards.ods", "cp1251.csv", "ledger-mini.json"):
        kl.plainly("import", FILES / name)
        tab.upload(FILES / name).sees((FILES / name).stem).has_fame(kl.total())
        sheet = tab.go("/files").download("The cards, as a spreadsheet", kl.folder)
        kl("export", expected := kl.folder / f"{name}.csv")
        assert sheet.read_bytes() == expected.read_bytes()
    tab.upload(kl.file("cut.xlsx", (FILES / "cards.xlsx").read_bytes()[:900])).shows("damaged, cut off")


def test_a_backup_is_made_and_restored(phone):
    tab = phone.open().tap("Box 1:").go("/backups").tap("Make a backup now")
    tab.go("/card/dl:21").tap("Box 2:").has_fame(204)
    phone.close()
    tab = phone.open("/backups").unfold("Avalon").settled().tap("Replace everything with it")
    tab.sees("Replace everything with that backup?").page.get_by_role("contentinfo").get_by_role(
        "button"
    ).tap()
    tab.has_fame(202).reload().has_fame(202)
    tab.go("/backups").unfold("Avalon").settled().tap("Add Avalon as it was").has_fame(204)
