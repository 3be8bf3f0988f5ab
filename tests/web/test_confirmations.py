"""What one tap must not do, and buttons that do what they say, without a browser."""

import re
import subprocess
import sys

import pytest

from tests.web.browsing import Browser


@pytest.mark.parametrize(
    ("move", "title"),
    [
        ({"kind": "discover", "cards[]": "fk:66"}, "Young Princess"),
        ({"kind": "discover", "cards[]": "fk:13"}, "Servant"),
    ],
)
def test_one_tap_shows_no_card(kl, move, title):
    kl.table("kingdom: ['fk:7:4']", "--base-printing", "first")
    before = kl.stored()
    browser = Browser(kl).post("move", **move)
    assert title not in browser.page.text and kl.stored() == before
    assert title in browser.tap("Show it").words


def test_a_card_of_the_players_own_is_added_with_one_tap(kl):
    kl.table("kingdom: [fk:1]")
    Browser(kl).get("/add").tap("Add the card", name="Dog")
    assert "own:1" in kl.cards()


def test_a_round_ends_with_its_chores_and_its_new_cards(kl):
    kl("new Avalon --base")
    browser = Browser(kl).post("move", kind="round").tap("Show it").post("move", kind="round")
    assert "Jungle" not in browser.page.text
    above, _, log = browser.tap("Show it").page.text.partition('<details id="log">')
    assert re.findall(r'class="tile [^>]*/card/([^"]*)"', above) == ["fk:11", "fk:12"]
    assert browser.chores == ["Take cards 11, 12 out of the box."] and " checked" not in above
    assert "Round 2 begins" in log and "Round 2 begins" not in above


def test_the_chores_of_a_round_are_found_again_until_it_is_undone(kl):
    kl("new Avalon --base")
    browser = Browser(kl).post("move", kind="round").tap("Show it")
    kl("turn fk:1")
    assert browser.get("/round").follow("This round's chores").chores[0] == "Take cards 1-10 out of the box."
    kl("undo 2")
    assert "chores" not in browser.get("/round").words


def test_sailing_lists_its_chores_and_says_why_the_fame_falls(kl):
    home = "fk:38, fk:10, fk:13, 'fk:74:3', 'fk:75:3', 'dl:5:3', dl:18, {card: 'dl:8', marks: 2}"
    kl.table(f"kingdom: [{home}]", "--base-printing", "first")
    browser = Browser(kl).post("move", kind="sail").tap("Show it")
    browser.tap("Next", answer="fk:10").tap("Historian").tap("Record")
    assert any(chore.startswith("Flip Stone Cargo (8), then leave the first 2") for chore in browser.chores)
    assert not any(re.match("Set sail|Discovered|Read|Round", chore) for chore in browser.chores)
    unfolded = browser.page.text.partition('<details id="log">')[0]
    assert "Strength in Numbers (38) from 4 to 2" in unfolded  # 2 fame a person, and one of the two sails


def test_a_score_is_not_corrected_to_itself_and_its_removal_names_it(kl):
    kl.table("{kingdom: [], purged_fame: [-16]}")
    before = kl.stored()
    browser = Browser(kl).post("move", kind="path-set", entry=1, label="Earlier purge", value=-16)
    assert (browser.page.status_code, kl.stored()) == (422, before)
    assert '"Earlier purge", -16 fame' in browser.get("/score").follow("Remove").words


def test_undo_stands_only_beside_what_it_would_take_back(kl):
    kl.table("kingdom: [fk:1]")
    browser = Browser(kl)
    assert "Undo" in browser.post("move", kind="turn", card="fk:1").words
    for route in ("back-up", "rename", "copy"):
        assert "Undo" not in browser.post(route, name=route).words


def test_a_destroyed_card_says_so_and_offers_no_move(kl):
    kl.table("kingdom: [fk:1, fk:2]")
    kl("destroy fk:1")
    browser = Browser(kl)
    assert '<b class="stamp">Destroyed' in browser.get("/?q=1").page.text
    assert (
        '<p class="stamp">Destroyed' in browser.get("/card/fk:1").page.text and "Turn to" not in browser.words
    )


def test_the_name_comes_before_the_buttons_that_start_a_game(kl):
    text = Browser(kl).get("/").page.text
    assert text.index('name="name"') < text.index('name="start"')


def test_the_picks_of_card_24_show_what_each_card_produces(kl):
    kl.table("kingdom: [fk:1, fk:5, 'fk:9:4']", "--base", "--base-printing", "first")
    browser = Browser(kl).post("move", kind="discover", **{"cards[]": "fk:24"}).tap("Show it").tap("Yes")
    mountain = browser.page.text.partition('value="fk:5"')[2].partition("</button>")[0]
    assert "icons.svg#coin" in mountain


def test_a_move_after_an_undo_is_reported_like_any_other(kl):
    kl.table("kingdom: [fk:1, fk:2]")
    kl("turn fk:1")
    browser = Browser(kl).post("undo").post("move", kind="turn", card="fk:2")
    assert browser.page.url.path == "/c/1/" and not re.search("abandon|undone|behind", browser.words)


def test_a_refused_answer_is_not_repeated_once_the_move_is_recorded(kl):
    kl.table("kingdom: ['fk:9:4', 'fk:1:4']")
    browser = Browser(kl).post("move", kind="purge").tap("Next", answer="lots")
    assert "lots" in browser.words
    assert "lots" not in browser.tap("Next", answer="2").tap("Castle").tap("Record").words


@pytest.mark.parametrize("number", [999, 97, 21])
def test_only_a_card_in_the_box_is_offered_for_discovery(kl, number):
    kl.table("{fleet: [21, 57], destroyed: [97]}")
    kl("destroy 21")
    assert "Discover card" not in Browser(kl).get(f"/?q={number}").words


def test_a_search_needs_no_apostrophe_and_obeys_the_sort(kl):
    kl.table("kingdom: ['fk:9:4', 'fk:1:4', 'fk:7:3']")
    kl("add", "Fisherman's Hut")
    browser = Browser(kl)
    assert "1 card found" in browser.get("/?q=fishermans").words
    order = re.findall(r'<li id="([^"]*)"', browser.get("/?q=building&sort=fame").page.text)
    assert order == ["fk:9", "fk:1", "fk:7"]  # 12, 3 and 2 fame


def test_many_moves_are_undone_only_when_confirmed_and_come_back_in_one_tap(kl):
    kl.table("kingdom: [fk:25]")
    for _ in range(4):
        kl("mark fk:25")
    browser = Browser(kl).post("undo", steps=4, next="/history")
    assert kl.cards()["fk:25"]["marks"] == 4
    browser.tap("Undo them")
    assert kl.cards()["fk:25"]["marks"] == 0
    browser.tap("Redo all 4")
    assert kl.cards()["fk:25"]["marks"] == 4


def test_a_card_takes_back_its_own_last_move(kl):
    kl.table("kingdom: [fk:1, fk:2]")
    kl("turn fk:1")
    kl("turn fk:2")
    Browser(kl).get("/card/fk:1").tap("Take back its last move")
    assert [card["stage"] for card in kl.cards().values()] == [1, 2]


def test_a_card_says_how_it_is_turned_and_offers_each_deed_once(kl):
    kl.table("kingdom: [fk:7]")
    words = Browser(kl).get("/card/fk:7").words
    assert "Turn to Sacred Well Flip it" in words
    assert "Use effect" in words and "Turn to Felled Forest" not in words


def test_a_deleted_campaign_comes_back_by_its_identity(kl):
    browser = Browser(kl)
    for card in ("fk:9:4", "fk:1:4"):
        kl("new Twin --from", kl.file("table.yaml", f"kingdom: ['{card}']"))
        browser.get("/campaigns").tap("Delete Twin").tap("Delete it")
    browser.get("/campaigns").tap("12 fame")
    assert list(kl.cards()) == ["fk:9"]


@pytest.mark.slow
def test_the_offers_of_a_notice_are_carried_out(kl):
    kl.table("kingdom: [fk:1]")
    browser = Browser(kl).post("delete").tap("Delete it").tap("Bring it back")
    assert list(kl.cards()) == ["fk:1"]
    browser.post("back-up")
    kl("turn fk:1")
    browser.get("/backups").tap("Replace everything").tap("Restore it")
    assert kl.cards()["fk:1"]["stage"] == 1
    browser.tap("Go back to that").tap("Restore it")
    assert kl.cards()["fk:1"]["stage"] == 2


def test_each_past_score_is_corrected_from_the_same_screen(kl):
    kl.table("kingdom: ['fk:9:4', 'fk:1:4', 'fk:2']", "--base-printing", "first")
    kl("purge fk:9")
    kl("purge fk:1")
    browser = Browser(kl).post("move", kind="fix", card="fk:9", stage="3").tap("Correct it")
    assert kl.json("score")["purges"] == [7, 3]  # a Keep in place of the Castle
    assert "Correct it" in browser.words and "Remove it" not in browser.words


@pytest.mark.parametrize(("answer", "campaigns"), [("Yes", 1), ("No", 2)])
def test_a_later_copy_can_continue_its_campaign(kl, answer, campaigns):
    kl.table("kingdom: [fk:1]")
    browser = Browser(kl)
    earlier = browser.get("/download/yaml").page.content
    kl("turn fk:1")
    later = browser.get("/download/yaml").page.content
    browser.post("delete").tap("Delete it").upload("Avalon.yaml", earlier)
    assert "later copy" in browser.upload("Avalon.yaml.txt", later).words
    browser.tap(answer)
    assert (
        sum(not one["deleted"] for one in kl.json("campaigns")["campaigns"]),
        kl.cards()["fk:1"]["stage"],
    ) == (campaigns, 2)


def test_on_the_phone_no_screen_speaks_of_a_computer(kl):
    kl.table("{fleet: [18, 57], kingdom: [fk:1]}")
    browser = Browser(kl, on_phone=True, static="static").post("back-up")
    screens = "/ /round /more /score /settings /backups /files /campaigns /start /history /expansions /story"
    for address in [*screens.split(), "/download/html", "/nowhere"]:
        found = re.findall(r"computer|folder|\bpair|terminal|\bkl [a-z]", browser.get(address).words, re.I)
        assert found == [], address


@pytest.mark.slow
def test_the_application_loads_without_the_server_or_the_terminal():
    unwanted = {"uvicorn", "segno", "ifaddr", "rich", "typer", "prompt_toolkit", "kl_tracker.web.server"}
    code = f"import sys; sys.modules.update(dict.fromkeys({unwanted})); import kl_tracker.web.app"
    subprocess.run([sys.executable, "-c", code], check=True)
