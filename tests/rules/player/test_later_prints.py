"""Tests later printings against the publisher's version notes, and setting a game box's printing."""

import pytest
from in_memory import keys

LATER = {"fk": "later", "ad": "later"}


@pytest.mark.parametrize(("printing", "fame"), [("first", 5), ("later", 0)])
def test_the_borders_fame(game, printing, fame):
    assert game.holding("ad:5:4", prints={"ad": printing}).total() == fame


def test_the_later_border_saves_from_a_purge_and_goes_with_its_second_mark(game):
    game.holding("ad:5:4 fk:9:4", prints=LATER)
    game("purge fk:9 -a yes")
    game("purge fk:9 -a yes")
    assert (list(game.cards()), game.purged_fame()) == (["fk:9"], 0)


def test_the_first_border_stops_no_purge(game):
    game.holding("ad:5:4 fk:9:4")
    game("purge fk:9")
    assert game.purged_fame() == 12


def test_the_print_is_asked_for_where_it_decides_whether_a_card_is_saved(game):
    game.holding("ad:5:4 fk:9:4 rw:2x7 rw:1", prints={"fk": "first"})
    assert game.asked("purge fk:9").name == "print"
    assert game.asked("use rw:2").name == "shield"


def test_the_later_border_answers_what_a_negative_card_asks_and_no_other_price(game):
    game.holding("ad:5:4 me:19 fk:1 fk:2 fo:120 fo:116:4", prints=LATER)
    assert game.asked("use me:19 2 -a fk:1,fk:2").name == "shield"
    game("use fo:120")
    assert game.place("fo:116") == "destroyed"


def test_the_later_armor_is_sticker_55_and_saves_from_a_purge(game):
    game.holding("ad:15:4 fk:13", prints=LATER)
    game("use ad:15 1")
    game("purge fk:13 -a yes")
    assert (game.face("fk:13").sticker_numbers, game.place("fk:13")) == (["55"], "kingdom")


def test_the_later_morgan_is_defeated_once_merlin_is_gone(game):
    game.holding("ad:27:3 ad:4", prints=LATER)
    game.needs_force("use ad:27 4")
    game("destroy ad:4")
    game("use ad:27 4")
    assert game.place("ad:27") == "destroyed"
    game.holding("ad:27:3")
    game.refused("use ad:27 4")


def test_sticker_18_is_an_effect_and_no_production(game):
    game.holding("me:4:2 fk:13")
    before = game.face("fk:13").production
    assert "as production" not in game("use me:4")
    assert (game.face("fk:13").sticker_numbers, game.face("fk:13").production) == (["18"], before)


@pytest.mark.parametrize(
    ("printing", "goods", "stays", "stickers"),
    [("first", 6, False, ["1", "2", "3", "5"]), ("later", 7, True, ["1", "2", "3", "4", "5", "6"])],
)
def test_the_sickness_the_storehouse_and_the_groom(game, printing, goods, stays, stickers):
    game.holding("fk:67 fk:101:3 fk:112:4 fk:113", prints={"fk": printing})
    assert {"goods": goods} in [upgrade.cost for upgrade in game.face("fk:67").stage.upgrades]
    assert game.face("fk:101").stays_in_play == stays
    assert keys(game.asked("use fk:112 -a fk:113")) == stickers


def test_a_print_without_a_box_means_the_only_opened_box_that_has_one(game):
    game.holding("fk:40", prints={})
    game("printing later")
    assert (game.play.progress.printings, game.total()) == ({"fk": "later"}, 25)


def test_a_print_that_two_opened_boxes_have_asks_which(game):
    game.holding("fk:40 ad:5:4", prints={})
    assert sorted(keys(game.asked("printing later"))) == ["ad", "fk"]
    game("printing later -a Adventures")
    assert (game.play.progress.printings, game.total()) == ({"ad": "later"}, 35)
    game("printing later Feudal Kingdom")
    assert game.total() == 25
    assert "has no printing" in game.refused("printing later Merchants")


def test_cards_of_several_boxes_take_their_own_print(game):
    game.holding("fk:40 ad:5:4")
    game("printing later fk:40 ad:5")
    assert game.total() == 25
