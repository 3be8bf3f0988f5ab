"""Each screen on a small phone: reached by taps, used, and examined in every look."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

KINGDOM = """
kingdom: [fk:1-3, 'fk:9:4', 'fk:13', {card: 'fk:25', marks: 2}, 'fk:27', {card: 'fk:38'}, 'fk:74:3']
purged_fame: [20]
"""


@pytest.fixture
def phone(kl, open_page):
    kl("new Avalon --base-printing first --from", kl.file("table.yaml", KINGDOM))
    return open_page()


def test_a_card_is_marked_corrected_destroyed_and_brought_back(kl, phone):
    phone.examines("Wild Grass", "list").open("Army").examines("2 of 10 marked", "army")
    expect(phone.page.get_by_role("button", name="Box 3")).to_have_accessible_name(
        re.compile(r"3\sswords 7 fame")
    )
    phone.tap("Box 3").sees("3 of 10 marked").tap("Box 9").examines("marked in order", "refusal").tap("Close")
    phone.open("Box 1,").sees("Take the mark off?").open("Cancel")
    phone.tap("Box 3").sees("2 of 10 marked").tab("Cards").open("Export").shows("10")
    phone.tap("One more").tap("Add to the tally").sees("tally")
    assert kl.cards()["fk:27"]["marks"] == 2

    phone.tab("Cards").open("Castle").unfold("Sticker").tap("5 fame").examines("Sticker 10", "stickers")
    phone.tap("Take off 5 fame").sees("Took sticker 10 off").unfold("Write and note")
    phone.fill("Your note", "Purge me").tap("Save note").tab("Cards").sees("Purge me")
    phone.open("Castle").unfold("Destroy, purge").open("Destroy Its fame").examines("Destroy it?", "destroy")
    assert kl.place("fk:9") == "kingdom"
    phone.tap("Destroy it").sees("Destroyed Castle").open("Destroyed").open("Castle").tap(
        "Bring it back"
    ).open("Put right")
    phone.examines("Castle", "fix").tap("Its stage").tap("Keep").tap("Nothing more")
    assert (kl.place("fk:9"), kl.cards()["fk:9"]["stage"]) == ("kingdom", 3)

    phone.tab("Cards").open("Keep").open("Its history").examines("Destroyed Castle", "card-history")
    phone.tab("Cards").open("Wild Grass").unfold("Destroy, purge").open("Cross out").sees("Cross it out?")
    phone.open("Cancel").sees("Turn to Plains").open("Glossary").examines("Undiscover", "glossary")
    phone.fill("Narrow the glossary", "perman").open("Permanent").examines("Your cards with it", "keyword")


def test_the_adviser_the_briefing_and_the_score(kl, phone):
    phone.tab("Advice").tap("One more coin").tap("One more coin").tap("One more coin")
    phone.examines("You can pay for", "upgrades").reload().tap("Upgrade Wild Grass to Plains")
    phone.sees("Upgraded Wild Grass")
    expect(phone.page.get_by_role("spinbutton", name="Coin")).to_have_value("1")  # it cost 2
    for button, coins in (("Undo", "3"), ("Redo", "1")):
        phone.tap(button)
        expect(phone.page.get_by_role("spinbutton", name="Coin")).to_have_value(coins)
    phone.page.get_by_role("spinbutton", name="Coin").fill("-1")
    phone.shows("All upgrades")
    phone.open("Deck").examines("Strength in Numbers", "deck").open("Fleet").tap("Field Worker", "checkbox")
    phone.examines("If you sailed today", "fleet")
    phone.tab("Round").unfold("A note for next time").fill("Your note", "Build ships").tap("on the campaign")
    phone.examines("Build ships", "briefing")

    phone.tab("Score").unfold("Add a score")
    phone.page.locator("#path-add").get_by_label("Fame").fill("150")
    phone.tap("Add to the path").examines("Added a score of 150", "path").unfold("Earlier purge").open(
        "Remove"
    )
    phone.sees("Remove it?").tap("Remove it").sees("Removed entry 1")
    assert [(entry["kind"], entry["fame"]) for entry in kl.json("path")["entries"]] == [("score", 150)]
    phone.open("The story").examines("Download, to show around", "story")
    expect(phone.page.frame_locator("iframe").get_by_role("heading", level=1)).to_have_text("Avalon")


def test_the_history_and_the_deck_check(kl, phone):
    for line in ("sticker 1 8", "turn 2", "turn 3"):
        kl(line)
    phone.tab("More").examines("Looking back", "more").open("History").unfold("Put sticker 8")
    phone.examines("All later moves stay", "history").tap("Take back this move alone").sees("Taken back")
    assert [(card["stickers"], card["stage"]) for card in map(kl.cards().get, ("fk:1", "fk:3"))] == [
        ([], 1),
        ([], 2),
    ]
    phone.unfold("Started").tap("Undoes 4 later moves").examines("Undo the last 4 moves?", "go-back")
    assert kl.cards()["fk:3"]["stage"] == 2
    phone.tap("Undo them").tap("Redo all 4").shows("Redid 4")
    phone.unfold("Started").tap("Undoes 4 later moves").tap("Undo them")
    kl("turn 1")
    phone.open("written over").examines("4 moves", "abandoned").tap("Return to this line").tap("Return")
    assert [kl.cards()[card]["stage"] for card in ("fk:1", "fk:2")] == [1, 2]

    phone.tab("More").open("Discover or add").examines("Add a card", "add").fill("Title", "Dog").tap(
        "Add the card"
    )
    phone.open("Dog").sees("Added by you").tap("Undo").sees("Undid: Added Dog").lacks("did not work")

    kl.table("kingdom: [fk:1, fk:2]")
    phone.open("Avalon").tap("table").tab("More").tap("Check the deck").tap("Wild Grass 1")
    phone.tap("Plains 2").tap("That is all")
    while phone.sees("").page.locator("#question").count():
        phone.page.locator("main .choice, #onward, button[value=yes]").first.tap()
        phone.settled()
    assert kl.cards()["fk:2"]["stage"] == 2


def test_campaigns_files_backups_and_boxes(kl, phone):
    phone.tab("More").open("Expansions").examines("of 10 places used", "expansions").unfold("before tracking")
    phone.page.get_by_label("Which").select_option(label="Merchants")
    phone.fill("Its score", "300").tap("Record it as played")
    assert kl.json("status")["expansions_played"] == 1

    phone.tab("More").open("Backups").tap("Make a backup now").shows("Saved a backup.").unfold(
        "By hand"
    ).examines("Add Avalon", "backups")
    phone.tap("Add Avalon as it was").shows("Avalon (2)").tab("More").open("Download and upload")
    with phone.examines("The whole campaign", "files").page.expect_download() as download:
        phone.open("The whole campaign")
    download.value.save_as(saved := kl.folder / download.value.suggested_filename)
    phone.page.get_by_label("The file").set_input_files(saved)
    phone.tap("Upload").sees("Imported")
    totals = [campaign["total"] for campaign in kl.json("campaigns")["campaigns"]]
    assert totals == [totals[0]] * 3

    phone.tab("More").open("Campaigns").unfold("Rename").fill("New name", "Camelot").tap("Rename")
    phone.examines("Copy it", "campaigns").tap("Delete Camelot").sees("bring it back").tap("Delete it").sees(
        "Deleted Camelot"
    )
    phone.tap("Bring back Camelot").sees("Brought back").tab("More").open("Settings").examines(
        "Unpair", "settings"
    )


def test_a_typed_correction_stays_with_its_score_when_an_earlier_one_is_removed(kl, phone):
    kl("path --score 150 --label First")
    kl("path --score 250 --label Second")
    phone.tab("Score").unfold("First").fill("Fame", "151").unfold("Earlier purge").open("Remove")
    phone.tap("Remove it").shows("Removed")
    fames = phone.page.locator("[id^=correct] [name=value]")
    assert [field.input_value() for field in fames.all()] == ["151", "250"]


def test_a_long_word_pushes_nothing_off_the_screen(kl, phone):
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    for line in ("rename", "add", "note fk:1", "path --score 5 --label", "note --round"):
        kl(line, word)
    root = phone.page.url
    for address in ("", f"?q={word}", "card/own:1", "card/fk:1", "score", "round", "campaigns", "history"):
        phone.page.goto(root + address)
        phone.sees(word)


def test_a_download_goes_to_the_share_sheet_where_there_is_one(phone):
    phone.page.evaluate(
        """() => { navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = await files[0].text(); }; }"""
    )
    phone.tab("More").open("Download and upload").open("The whole campaign")
    assert "Avalon" in phone.page.evaluate("window.shared")


def test_a_share_that_comes_too_late_asks_for_another_tap(phone):
    phone.page.evaluate(
        """() => { navigator.canShare = () => true;
        navigator.share = async () => {
            navigator.share = async ({ files }) => { window.shared = files[0].name; };
            throw new DOMException("", "NotAllowedError");
        }; }"""
    )
    phone.tab("More").open("Download and upload").open("The whole campaign").sees("is ready").tap("Share")
    assert phone.page.evaluate("window.shared") == "Avalon.yaml.txt"


def test_a_wide_screen_uses_its_width_and_no_script_is_needed(kl, open_page):
    kl("new Avalon --from", kl.file("table.yaml", KINGDOM))
    tracker = open_page(viewport={"width": 1280, "height": 800}, is_mobile=False)
    assert len({tile.bounding_box()["x"] for tile in tracker.page.locator(".tile").all()}) >= 5

    page = open_page(java_script_enabled=False).page
    page.get_by_role("link", name="Wild Grass 1").press("Enter")
    page.get_by_role("button", name="Turn to Plains").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Upgraded Wild Grass")
    assert kl.cards()["fk:1"]["stage"] == 2
