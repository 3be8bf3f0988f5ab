"""The resources under Advice lose the cost of an upgrade for just as long as that upgrade stands."""

import re

import pytest

from tests.web.browsing import Browser


def stone(browser):
    return int(re.search(r'id="have-stone" name="stone" value="(\d+)"', browser.page.text)[1])


@pytest.fixture
def bought(kl):
    """Of 3 stone, 2 have paid for turning Forest (7) into a Sacred Well."""
    kl("new Avalon --base --base-printing first")
    kl("round")
    browser = Browser(kl).get("/upgrades?stone=3")
    browser.tap("#arrow")
    assert "Upgraded Forest (7)" in browser.words and stone(browser) == 1
    return browser


@pytest.mark.parametrize("other_move", ["turn 1", "turn 8 4", "turn 7 2"])
def test_a_move_that_replaces_an_undone_upgrade_does_not_pay_its_cost(kl, bought, other_move):
    addresses = [str(bought.page.url), str(bought.tap("Undo").page.url)]
    kl(other_move)
    assert [stone(bought.get(address)) for address in addresses] == [3, 3]


def test_taking_an_upgrade_back_returns_its_cost_until_that_is_undone(kl, bought):
    kl("turn 1")
    kl("undo --card 7")
    assert stone(bought.get(str(bought.page.url))) == 3
    assert stone(bought.tap("Undo")) == 1
