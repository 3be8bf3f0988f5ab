"""Back, a reload, a restart, a second tab and the terminal never lose the player's place or their typing."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_back_a_reload_and_a_restart_keep_a_procedure(kl, served, open_page):
    phone = open_page().tap("At card 159").tap("Next")
    phone.enter("66just", "83conv", "17zz").sees('begins "zz"').tap("Erase").tap("Erase").tap("Erase").tap(
        "Erase"
    )
    phone.enter("57dist").keys("18roy").reload().sees("3 cards")
    expect(answer := phone.page.locator("#answer")).to_have_value("18roy")

    served.stop()
    phone.tap("Add", exact=True).shows("Not recorded").shows("does not answer").tap("Close")
    served.start()
    phone.lacks("does not answer").reload().tap("Add", exact=True).sees("4 cards")
    phone.tap("Remove Distant Shore").sees("3 cards").tap("Stickers of Royal Ship").tap("5 fame")
    phone.tap("That is right").sees("sticker 5 fame")

    phone.tap("That is all").tap("Yes").tap("There are none").shows("whole home kingdom")
    answer.fill("212")
    phone.tap("Next").shows("Which scores").back().shows("whole home kingdom")
    expect(answer).to_have_value("212")
    phone.page.evaluate("sessionStorage.clear()")  # the server knows the answer too
    expect(phone.reload().page.locator("#answer")).to_have_value("212")
    phone.tap("Next").shows("Which scores").tap("Back")
    expect(answer).to_have_value("212")

    phone.open("Leave").tap("Go on with card 159").shows("Which scores").unfold("Start afresh").tap(
        "Forget them"
    )
    phone.sees("How do you bring it in?").lacks("Your answers so far")
    assert "dl:18" in kl.cards()  # the typed fleet is an entry of its own


def test_starting_afresh_forgets_the_ticks_too(kl, open_page):
    kl.table("{fleet: [18, 57, 29], kingdom: []}")
    phone = open_page().tab("Round").tap("Carry out card 159").pick("Freeloader")
    phone.unfold("Start afresh").tap("Forget them").sees("want to bring home")
    expect(phone.page.get_by_role("checkbox", checked=True)).to_have_count(0)


def test_back_after_a_procedure_does_not_offer_to_record_it_again(kl, open_page):
    kl.table("kingdom: ['fk:1:4', 'fk:9:4', 'fk:2', 'fk:3']")
    phone = open_page().tab("More").tap("Purge by dealing")
    phone.page.locator("#answer").fill("4")
    phone.tap("Next").tap("Castle").tap("Record").shows("Write 12").back().examines(
        "has moved on", "moved-on"
    )
    expect(phone.page.get_by_role("button", name="Record")).to_have_count(0)
    assert kl.json("score")["purges"] == [12]


def test_each_tab_stays_with_its_campaign_and_follows_the_terminal(kl, open_page):
    for name in ("Mine", "Friend"):
        kl("new", name, "--from", kl.file("table.yaml", "kingdom: [fk:1, fk:2]"))
    friend, mine = open_page().shows("Friend"), open_page()
    mine.open("Friend").tap("Mine").shows("Now playing Mine")
    friend.reload().open("Wild Grass 1").tap("Turn to Plains").shows("Upgraded")
    assert kl.cards()["fk:1"]["stage"] == 1

    mine.open("Wild Grass 2").unfold("Write and note").fill("Your note", "half a thought")
    kl("turn 2")
    mine.sees("Changed elsewhere").shows("Turn to Farmlands")
    expect(mine.field("Your note")).to_have_value("half a thought")
    friend.tap("Undo").shows("Undid")
    assert kl.cards()["fk:2"]["stage"] == 2
    kl("switch Friend")
    assert [card["stage"] for card in kl.cards().values()] == [1, 1]
    kl("delete Friend")
    friend.sees("has been deleted").open("To your campaigns").sees("Bring back Friend")


def test_the_page_can_be_installed_and_asks_to_stay_awake(kl, open_page):
    page = open_page().page
    page.add_init_script("navigator.wakeLock.request = async (kind) => { window.asked = kind; return {}; }")
    page.reload()
    assert page.evaluate("window.asked") == "screen"
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == [] and '"standalone"' in found["data"]
    sizes = "async (name) => (await createImageBitmap(await (await fetch(name)).blob())).width"
    assert [page.evaluate(sizes, f"/static/icon-{size}.png") for size in (192, 512)] == [192, 512]
