"""Tests the questions that a player answers in a real terminal."""

import json
import signal

import pytest
from helpers import FULL_VOYAGE, spawn
from terminal import CTRL_C, DOWN, ENTER, LEFT, Terminal

CTRL_L = "\x0c"


@pytest.mark.slow
def test_the_wizard_goes_back_survives_a_kill_and_gives_the_examples_numbers(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    before = kl.kingdom()
    wizard = Terminal("finish").shows("such as goals?").shows(">").press(ENTER)
    wizard.shows("count each furniture").shows("Enter: 0").press(ENTER)
    wizard.shows("want to bring home?").press("25 ").shows("That takes 1 route").press("25 " + ENTER)
    wizard.shows("1 I choose myself").press("1" + ENTER)
    wizard.shows("Purged: 20 fame").shows("keep it").press(ENTER)
    wizard.shows("0 of 12 routes").press(LEFT)
    wizard.shows("purge it").press(DOWN + ENTER)
    wizard.shows("0 of 12 routes").press("6 83 90 ").shows("4 of 12 routes").press(ENTER)
    wizard.shows("0 of 8 seats").child.kill(signal.SIGKILL)
    assert kl.kingdom() == before

    wizard = Terminal("finish").shows("0 of 8 seats")
    wizard.press("fk:48 fk:66 25 70 58 79 ").shows("8 of 8 seats").press("57 ").shows("No room").press(ENTER)
    wizard.shows("0 of 3 places").press("87 88 " + ENTER)
    wizard.shows("in your 3 crate places").press("137 134 139 " + ENTER)
    wizard.shows("Record all this?").shows("n no")
    assert kl.kingdom() == before
    assert wizard.press("y").ends() == 0
    assert "Purged Fame: 117" in wizard.text and "beside the second: 733" in wizard.text
    assert kl.total() == 733
    kl("undo")
    assert kl.kingdom() == before


@pytest.mark.slow
def test_a_wizard_whose_kingdom_changed_says_so(kl):
    kl.table("{kingdom: [], fleet: [66, 17]}")
    wizard = Terminal("finish").shows("keep it").press(ENTER).shows("n no")
    kl("sticker 17 8")
    assert wizard.press("y").ends() == 1 and "has changed" in wizard.text
    assert kl.json("status")["on_voyage"]
    again = (
        Terminal("finish").shows("Going on after").shows("n no").press(CTRL_L).shows("a keep it").press("a")
    )
    again.shows("purge it")
    assert again.press(CTRL_C).ends() == 1 and "Nothing was recorded" in again.text


@pytest.mark.slow
def test_typed_answers_are_asked_again_when_wrong(kl):
    typing = Terminal("new", "Typed", "--type").shows("Which boxes").press("dist " + ENTER)
    typing.shows("home kingdom?").shows(">").press("dl:83:4" + ENTER)
    typing.shows("has no stage 4").press("dl:83:3" + ENTER).shows("Convoy").press(ENTER)
    typing.shows("Is the list right?").press(ENTER).shows("permanent ones too?").press("n")
    typing.shows("whole home kingdom").press("40" + ENTER).shows("in your deck").press("30" + ENTER)
    typing.shows("your fleet?").press("none" + ENTER).shows("Which scores").press(ENTER)
    typing.shows("purged fame is on the box").press("5" + ENTER)
    typing.shows("top of the box?").press("0" + ENTER).shows("Record all this?").press("y")
    assert typing.ends() == 0 and kl.total() == 45


@pytest.mark.slow
def test_the_demo_warns_plays_through_and_touches_nothing(tmp_path):
    result = spawn("demo", "--json", stdin=-3)
    assert "Spoiler warning" in result.stderr and not (tmp_path / "home").exists()
    # Purged: Ship 2, Strategic Camp 4, King's Cabin 4, Delicious Fish 5, Armchair 6, Rope Bridge -5.
    assert json.loads(result.stdout)["purge_fame"] == 16
    Terminal("demo").shows("n no").press("y").shows("bring home?").child.close(force=True)


def test_an_unfit_pick_gets_its_reason_and_the_parchment_stays_in_view(kl):
    kl.table("kingdom: [fk:1-22]")
    guide = Terminal("round").shows("card 0 say?").press(ENTER).shows("Deal 1 of 3").shows("Ctrl-C")
    assert "Begin with a purge 6" in guide.text
    guide.press("14" + ENTER).shows("Bandit (fk:14) is negative").press("2" + ENTER).shows("Deal 2 of 3")
    assert guide.press(CTRL_C).ends() == 1 and "answers are saved" in guide.text


@pytest.mark.slow
def test_a_dumb_terminal_gets_a_list_to_type_from(kl):
    kl.table("kingdom: [79]")
    asked = Terminal("turn", "79", TERM="dumb").shows("2: Volcano House").shows(">")
    assert asked.press("2" + ENTER).ends() == 0 and kl.total() == 3


@pytest.mark.slow
def test_a_card_number_typed_into_a_numbered_menu_picks_nothing(kl):
    kl.table("kingdom: [79]")
    asked = Terminal("turn", "79").shows("Volcano House").press("256" + ENTER).shows("Press 2")
    assert asked.press(CTRL_C).ends() == 1 and kl.cards()["dl:79"]["stage"] == 1
