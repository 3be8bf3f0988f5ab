"""Quick taps at fixed places, as a thumb makes them, on a quick link and on a slow one."""

import pytest
from playwright.sync_api import expect

KINGDOM = "kingdom: [fk:1-10, fk:25]"
GAPS = [250, *(pytest.param(gap, marks=pytest.mark.slow) for gap in (150, 400))]
LINKS = [0, pytest.param(700, marks=pytest.mark.slow)]


@pytest.fixture
def phone(kl, open_page):
    kl("new Avalon --base-printing first --from", kl.file("table.yaml", KINGDOM))
    return open_page()


def marks(kl):
    return kl.cards()["fk:25"]["marks"]


@pytest.mark.parametrize("gap", [150, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_three_taps_on_the_right_of_mark_are_three_marks(kl, phone, gap):
    phone.open("Army")
    phone.thumb([phone.spot("Mark", exact=True, across=0.9)] * 3, gap).sees("3 of 10 marked", "marked-thrice")
    assert marks(kl) == 3


@pytest.mark.parametrize("delay", [700, pytest.param(0, marks=pytest.mark.slow)])
def test_three_boxes_tapped_quickly_are_all_marked(kl, phone, delay):
    phone.open("Army").slow_link(delay)
    phone.thumb([phone.spot(f"Box {number}:") for number in (1, 2, 3)], 250).shows("3 of 10 marked")
    assert marks(kl) == 3


@pytest.mark.parametrize("delay", LINKS)
@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_under_advice_upgrades_one_card_and_says_so(kl, phone, gap, delay):
    phone.tab("Advice").slow_link(delay)
    phone.thumb([phone.spot("Upgrade ")] * 2, gap)
    expect(phone.page.locator("#hint")).to_be_visible()
    phone.shows("Upgraded")
    assert sum(card["stage"] != 1 for card in kl.cards().values()) == 1


@pytest.mark.slow
def test_a_tap_behind_a_refused_one_is_reported(kl, phone):
    phone.open("Army").slow_link(700)
    phone.thumb([phone.spot("Box 3:"), phone.spot("Box 1:")], 250).shows("marked in order")
    phone.sees("did nothing", "dropped")
    assert marks(kl) == 0


@pytest.mark.slow
@pytest.mark.parametrize("gap", GAPS)
def test_a_mistyped_number_shows_no_card(kl, phone, gap):
    phone.tap("Number pad").keys("6").shows("1 card found").settled()
    first_tile = phone.spot("Distant Mountain", "link", across=0.5, down=0.2)
    phone.thumb([phone.spot("6", exact=True), first_tile, first_tile], gap)
    assert "dl:66" not in kl.cards() and "Just Like Home" not in phone.page.content()


@pytest.mark.slow
@pytest.mark.parametrize("gap", GAPS)
def test_a_double_tap_on_record_leaves_the_chores_in_view(kl, phone, gap):
    phone.tab("More").tap("Purge by dealing").page.locator("#answer").fill("10")
    phone.tap("Next").tap("Wild Grass")
    phone.thumb([phone.spot("Record")] * 2, gap).shows("At your table").settled()
    assert phone.page.evaluate("document.body.dataset.screen") == "done"


@pytest.mark.slow
def test_a_double_tap_on_undo_takes_back_one_move(kl, phone):
    kl("mark fk:25")
    kl("mark fk:25")
    phone.reload().thumb([phone.spot("Undo")] * 2, 250).shows("A double tap counts once")
    assert marks(kl) == 1


@pytest.mark.slow
@pytest.mark.parametrize("gap", [150, 400])
def test_a_double_tap_on_close_does_not_reach_what_lies_beneath(kl, phone, gap):
    phone.open("Army").tap("Box 3:").examines("marked in order", "sheet")
    phone.thumb([(180, 80)], gap).shows("Close the notice first").settled()
    phone.thumb([phone.spot("Close")] * 2, gap).shows("that tap did nothing").settled()
    assert phone.page.evaluate("document.body.dataset.screen") == "card"


@pytest.mark.slow
def test_a_tick_behind_an_answer_that_is_on_its_way_is_turned_down(kl, open_page):
    kl.table("{fleet: [18, 57, 29], kingdom: []}")
    phone = open_page().tab("Round").tap("Carry out card 159").slow_link(3000)
    phone.thumb([phone.spot("Next"), phone.spot("Freeloader", "checkbox")], 400).shows("answer is on its way")


@pytest.mark.slow
def test_a_move_that_hangs_is_given_up(kl, phone):
    phone.page.clock.install()
    phone.open("Army").page.route("**/move", lambda route: None)
    with phone.page.expect_request("**/move"):
        phone.page.get_by_role("button", name="Mark", exact=True).tap()
    phone.page.clock.fast_forward(21_000)
    phone.shows("Not recorded")
    assert marks(kl) == 0


@pytest.mark.slow
def test_cards_typed_quickly_on_a_slow_link_stay_apart(kl, open_page):
    phone = open_page().tap("At card 159").tap("Next").slow_link(700)
    add = phone.spot("Add", exact=True, last=True)
    taps = [spot for card in ("66j", "83c") for spot in (*map(phone.key_spot, card), add)]
    phone.thumb([*taps, *map(phone.key_spot, "57")], 150).sees("2 cards", "typed-ahead")
    expect(phone.page.locator(".entered")).to_contain_text("Just Like Home")
    expect(phone.page.locator(".entered")).to_contain_text("Convoy")
    expect(phone.page.locator("#answer")).to_have_value("57")


@pytest.mark.slow
def test_a_card_typed_behind_one_that_raises_a_question_is_named_as_not_recorded(kl, open_page):
    phone = open_page().tap("At card 159").tap("Next").slow_link(1500)
    add = phone.spot("Add", exact=True, last=True)
    phone.thumb([spot for card in ("21f", "83c") for spot in (*map(phone.key_spot, card), add)], 150)
    phone.sees("Not recorded").shows("“Add 83c” did nothing")


@pytest.mark.slow
def test_a_move_that_gets_no_answer_is_said_not_to_be_recorded(kl, served, phone):
    phone.open("Army")
    served.stop()
    phone.tap("Mark", exact=True).sees("Not recorded", "no-answer")
    served.start()
    phone.tap("Close").tap("Mark", exact=True).shows("1 of 10 marked")
    assert marks(kl) == 1
