"""Whole stretches of play on a small phone, by taps."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(late_voyage, open_page):
    return open_page()


def test_the_last_rounds_and_card_159_by_taps_alone(kl, phone):
    home = kl.json("score")["kingdom_fame"]
    phone.sees("Fleet", "cards").open("Workshop").sees("Turn to Craftsman", "card")
    phone.tap("Turn to Craftsman").sees("Upgraded Workshop", "turned").tap("Undo").sees("Undid: Upgraded")
    phone.open("Historian").tap("Mark", exact=True).sees("10 of 16", "marked")
    phone.unfold("Sticker").tap("5 fame").sees("Put sticker 10")
    phone.tab("Round").sees("Card 89 is on top", "round").tap("End the round")
    phone.sees("in play as the round ends", "in-play").pick()
    phone.examines("Which side", "side").tap("Improved Logistics").examines("Record all this?", "confirm")
    phone.tap("Record").sees("New cards", "recorded").shows("Improved Logistics").tab("Round").tap(
        "End the round"
    )
    phone.sees("in play as the round ends").pick().sees("Record all this?").tap("Record")
    phone.sees("The voyage is over").tab("Round").open("Weigh the choices").examines("most growth", "plan")
    phone.tab("Round").tap("Carry out card 159")
    phone.sees("such as goals?").tap("There are none").sees("each furniture").tap("Next")
    phone.sees("want to bring home?").tap("Volcano House", "checkbox").examines(
        "That takes 1 route", "wanted"
    )
    phone.tap("Volcano House", "checkbox").tap("Next").tap("step by step")
    phone.sees("Kept:", "goal").tap("keep it").sees("0 of 12 routes").tap("Back").sees("Kept:").tap(
        "purge it"
    )
    phone.sees("0 of 12 routes", "trade").pick("Ship 1 route; 2 fame", "Convoy", "Improved Logistics")
    for card in ("Volcano House", "Historian"):
        phone.sees("of 8 seats").tap(card, "checkbox")
    expect(phone.page.locator(".slot.full")).to_have_text(
        ["79", "79", "25"]
    )  # a building takes a whole route
    phone.examines("3 of 8 seats", "routes").pick("Ambassador", "Educated Princess", "70", "Workshop")
    phone.sees("which crates").pick("Large Crate", "88")
    phone.sees("3 crate places").pick("Mahogany Bed", "Free Parrot", "Relics")
    phone.examines("What you will do", "last-look").tap("Record").examines("The journey home", "checklist")
    # As in the worked example, plus the Historian's mark and sticker and the larger home.
    assert kl.json("path")["entries"][-2]["fame"] == 117
    assert kl.total() == 733 + (home - 351) + 2 + 5

    with phone.page.expect_response("**/tick"):
        phone.tap("Free Parrot", "checkbox")
    phone.open("fame").sees("Journey home", "score").tab("More").open("Checklist of card 159").reload()
    expect(phone.page.get_by_role("checkbox", checked=True)).to_have_count(1)
    expect(phone.page.get_by_role("checkbox", name="Free Parrot")).to_be_checked()


def test_from_nothing_to_the_numbers_of_card_159(kl, open_page):
    phone = open_page().examines("Where are you in the game?", "start")

    def take_the_first_thing():
        page = phone.page
        page.locator("main .choice, #onward, button[value=yes]").first.tap()
        phone.settled()

    take_the_first_thing()
    phone.sees("Enter the deck")
    take_the_first_thing()
    phone.sees("Which boxes").tap("Next")
    phone.enter("74trades", "75trades", "38st", "10trader", "13field", "9ca", "1food").shows("7 cards")
    phone.examines("31 fame", "entry").enter("25ar").examines("boxes are marked?", "number").tap("Next")
    phone.enter("26tre").shows("of its 12 boxes")
    phone.tap("8", exact=True).sees("50 fame").tap("That is all").sees("Is the list right?").tap("Yes").tap(
        "Yes"
    )
    phone.fill("Which scores", "150").tap("Next").fill("What purged fame", "20").tap("Next")
    phone.sees("Which expansion")
    take_the_first_thing()
    phone.tap("Purge 6").sees("Deal 1 of 1").tap("Castle").pick("Army", "Treasury").tap("Record")
    phone.examines("Write 31 on a sticker 16", "chores")  # 12 + 0 + 19

    for number in range(2, 33):
        if phone.tab("Round").page.get_by_role("button", name="End the round").count() == 0:
            break
        phone.tap("End the round")
        while phone.page.locator("#question").count():
            if "Which persons sail?" in phone.page.title():
                phone.pick("Trader", "Field Worker")
            elif "halfway" in phone.page.title():
                phone.tap("No")
            else:
                take_the_first_thing()
        if number == 5:  # with the Royal Ship, its hull is the fourth ship
            phone.tab("Cards").open("Construction Site 14").tap("Turn to Ship Hull")

    phone.tap("Carry out card 159").pick("Trader", "Field Worker").examines("Do you take it?", "proposal")
    phone.tap("Change the goal").tap("keep it")
    phone.page.get_by_role("checkbox", checked=True).tap()
    phone.settled().pick("74").sees("2 of 2 seats").pick().sees("which crates").pick().tap("Record")
    # Purged: a Trade Ship 6, Search for Gems -3. Kingdom: Food Barns 3, a Trade Ship 6, four persons 8.
    expect(phone.page.locator(".number-to-write")).to_have_text(["3", str(3 + 6 + 8 + 3 + 31 + 20)])
    assert [entry["fame"] for entry in kl.json("path")["entries"] if entry["fame"]] == [150, 20, 31, 3, 71]


def test_search_answers_as_you_type_and_keeps_its_place(kl, phone):
    page, tiles = phone.page, phone.page.locator(".tile:visible")
    page.get_by_role("searchbox").fill("convoy")
    expect(tiles).to_have_count(2)
    page.get_by_role("searchbox").fill("tag:expedition")
    page.keyboard.press("Enter")
    phone.sees("1 card found").tap("Clear the search").shows("At home")
    phone.tap("Number pad").keys("7").examines("cards found", "search")
    expect(tiles.first).to_contain_text("Forest 7")
    phone.tap("Erase").keys("058").shows("2 cards found").open("Workshop").back().shows("2 cards found")
    phone.open("Workshop").tap("Turn to Craftsman").sees("Upgraded Workshop").shows("2 cards found")
    expect(page.get_by_role("searchbox")).to_have_value("058")
    phone.keys("29").shows("Scribe")
    kl("destroy dl:29")
    expect(tiles.first).to_contain_text("Destroyed")
    phone.tap("Close the number pad")
    page.get_by_role("searchbox").fill("workshop")  # its title before the upgrade
    expect(tiles.first).to_contain_text("Craftsman")

    phone.slow_link(300).tap("Clear the search").shows("At home")
    (crate := page.get_by_role("link", name="Crate 88")).scroll_into_view_if_needed()
    place = crate.bounding_box()["y"]
    assert page.evaluate("scrollY") > 640
    phone.open("Crate 88").tap("Turn to Large Crate").shows("Upgraded Crate")
    assert abs(crate.bounding_box()["y"] - place) < 2


def test_the_keyboard_reaches_a_card(kl, phone):
    phone.page.get_by_role("searchbox").fill("tag:expedition")
    phone.shows("1 card found")
    for _ in range(3):
        phone.page.keyboard.press("Tab")
    phone.page.keyboard.press("Enter")
    phone.sees("Turn to Nin'Gari Guards")


def test_the_search_box_starts_afresh_and_the_sort_stays(kl, phone):
    page, box = phone.page, phone.page.get_by_role("searchbox")
    page.get_by_label("Sort the cards").select_option("fame")
    phone.tap("Number pad")
    for title in ("convoy", "ship"):
        box.tap()
        phone.settled()
        page.keyboard.type(title)
        page.keyboard.press("Enter")
    expect(box).to_have_value("ship")
    expect(page.locator("#pad")).to_be_hidden()
    phone.shows("Royal Ship").lacks("Scribe").tab("More").tab("Cards")
    expect(page.get_by_label("Sort the cards")).to_have_value("fame")


def test_the_planner_keeps_its_ticks_when_one_is_too_many(kl, phone):
    phone.tab("Advice").open("Planner").shows("Also coming home").unfold("Must come home").settled()
    ticks, verdict = phone.page.get_by_role("checkbox"), phone.page.locator("#verdict")
    ticks.evaluate_all("all => all.slice(0, -1).forEach(one => one.checked = true)")
    ticks.last.scroll_into_view_if_needed()
    place = ticks.last.bounding_box()["y"]
    ticks.last.tap()
    expect(verdict).to_contain_text("Take one off")
    expect(phone.page.get_by_role("checkbox", checked=True)).to_have_count(ticks.count())
    assert abs(ticks.last.bounding_box()["y"] - place) < 2
