"""Copies to keep, and a campaign that moves between the phone and a computer."""

import json
from datetime import datetime

import pytest

pytestmark = pytest.mark.slow

OFFER = "Keep a copy somewhere safe"
# Like Chrome's, this share sheet takes only some kinds of file. The player cancels it the first time.
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!/[.](txt|csv|html)$/.test(file.name)) throw new DOMException("", "NotAllowedError");
  if (shared.push([file.name, await file.text()]) === 1) throw new DOMException("", "AbortError");
};"""


def test_a_copy_is_offered_after_forty_moves_and_goes_to_the_share_sheet(phone, kl):
    phone.switch_on().add_init_script(SHARE_SHEET)
    tab = phone.open()
    for _ in range(19):
        tab.press("Box 1:").has_fame(202).settled().press("Box 1, marked").has_fame(200).settled()
    tab.tap("Box 1:").tab("More").sees("No copy of this campaign has been kept").lacks(OFFER)
    tab.go("/card/dl:21").tap("Box 2:").tab("Cards").examines(OFFER, "app-copy-offer")
    tab.open("Keep a copy").reload().sees(OFFER)  # a share that was cancelled is no copy
    tab.open("Keep a copy").open("Keep a copy").lacks(OFFER)
    tab.tab("More").sees(f"Last copy kept: {datetime.now().day} ", "app-last-copy")
    kl("import", kl.file(*tab.page.evaluate("shared[1]")))
    assert kl.total() == 204


def test_a_later_copy_continues_the_campaign_in_either_direction(phone, kl):
    tab = phone.open().tap("Box 1:").go("/files")
    kl("import", tab.download("The whole campaign", kl.folder))
    kl("mark dl:21"), kl("export", later := kl.folder / "later.yaml")
    tab.upload(later).sees("later copy of Avalon, with 1 more move", "app-later-copy").tap("Yes")
    tab.sees("Continued Avalon").has_fame(204).go("/card/dl:21").tap("Box 3:").go("/files")
    kl("import -a continue=yes", tab.download("The whole campaign", kl.folder))
    assert [(one["name"], one["total"]) for one in kl.json("campaigns")["campaigns"]] == [("Avalon", 207)]


def test_copies_that_have_both_moved_on_are_both_kept(phone, kl):
    tab = phone.open().tap("Box 1:").go("/files")
    kl("import", tab.download("The whole campaign", kl.folder))
    kl("sticker dl:21 10"), kl("export", other := kl.folder / "other.json")  # 5 fame
    assert len(json.loads(other.read_text(encoding="utf-8"))["history"]) == 3
    tab.go("/card/dl:21").tap("Box 2:").upload(other)
    tab.sees("both are kept", "app-both-kept").shows("They part after entry 2").has_fame(207)
    tab.go("/c/1/").has_fame(204)
