"""An answer stays with its question, whatever the player goes back to and changes."""

import re

import pytest
from helpers import FULL_VOYAGE

from tests.web.browsing import Browser

TRADE, CRATES = ["dl:6", "dl:83", "dl:90"], ["dl:87", "dl:88"]
PASSENGERS = ["fk:48", "fk:66", "dl:25", "dl:58", "dl:70", "dl:79"]
CARGO = ["dl:134", "dl:137", "dl:139"]


@pytest.fixture
def voyage(kl):
    """Card 159 of the worked example, at its first choice."""
    kl("new Avalon --base-printing first --from", FULL_VOYAGE / "table.yaml")
    browser = Browser(kl).post("move", kind="finish").tap("There are none").tap("Next", answer="0")
    assert "want to bring home" in browser.asked
    return browser


def to_the_summary(browser):
    browser.tap("Next").tap("step by step").tap("Purge it")
    for picked in (TRADE, PASSENGERS, CRATES, CARGO):
        browser.tap("Next", answer=picked)
    assert browser.asked == "What you will do"
    return browser


def numbers_for_the_box(browser):
    return re.findall(r'class="number-to-write">([^<]*)', browser.page.text)


@pytest.mark.slow
def test_the_crates_stay_ticked_when_every_trade_is_taken_off(voyage):
    assert sorted(to_the_summary(voyage).follow("Step 3: which seafaring").ticked) == TRADE
    assert voyage.tap("Next").tap("Record").page.url.path.endswith("/checklist")
    held = voyage.kl.cards()
    assert set(CARGO) <= held.keys() and not {*CRATES, *PASSENGERS} & held.keys()


@pytest.mark.slow
def test_later_picks_outlive_a_changed_goal_and_leaving(kl, voyage):
    to_the_summary(voyage).follow("Step 1: do you purge").tap("Keep it")
    again = Browser(kl).get("/round")
    assert "Carry out card 159" not in again.words
    again.tap("Go on with card 159")
    for step, picked in (("which seafaring", TRADE), ("come home by", PASSENGERS), ("which crates", CRATES)):
        assert sorted(again.follow(step).ticked) == sorted(picked)
        again.tap("Next", answer=picked)
    again.tap("Record")
    assert {*PASSENGERS, *CARGO, "dl:66"} <= kl.cards().keys()


def test_the_fame_at_home_stays_when_a_card_is_added_to_the_fleet(kl):
    browser = Browser(kl).get("/").tap("At card 159", name="Avalon").tap("Next")
    browser.tap("Add", answer="57distant").tap("That is all").tap("Yes").tap("There are none")
    browser.tap("Next", answer="99").tap("Next", answer="none").tap("Next", answer="none")
    browser.follow("Which cards are in your fleet?")
    if "Is the list right" in browser.asked:
        browser.tap("Add more")
    browser.tap("Add", answer="58sturdy").tap("That is all").tap("Yes")
    assert numbers_for_the_box(browser) == ["0", "99"]  # the two lands are purged, and are worth nothing


def test_passengers_are_picked_first_and_their_price_can_be_changed(voyage):
    asked = dict(voyage.page.url.params)
    wanted = ["dl:79", "dl:25", "dl:137"]  # a building, a person and an item
    cost = voyage.client.get("/preview", params={"kind": "finish", **asked, "answer": wanted}).text
    assert cost.startswith("That takes 2 routes and 1 crate.")
    assert "Do you take it?" in voyage.tap("Next", answer=wanted).asked
    voyage.tap("Change the goal").tap("Purge it")
    assert voyage.ticked and voyage.tap("Next", answer=["dl:83"]).ticked == ["dl:25", "dl:79"]


def test_the_cost_of_too_many_passengers_begins_with_what_they_lack(kl):
    kl.table("{fleet: [18, 57, 58], kingdom: []}")  # the Royal Ship opens one route, and each land takes one
    browser = Browser(kl).post("move", kind="finish")
    asked = {"kind": "finish", **browser.page.url.params, "answer": ["dl:57", "dl:58"]}
    assert browser.client.get("/preview", params=asked).text.startswith("Too many: you need one more route.")
