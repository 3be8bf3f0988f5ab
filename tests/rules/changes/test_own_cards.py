"""Tests the cards that a player adds or corrects by hand."""

import pytest


@pytest.fixture
def base(game):
    """Sets up four lands that each produce a coin, a person, and Loyalty."""
    return game.table("kingdom: [1-4, 13, 40]", base=True)


@pytest.mark.parametrize(
    ("rule", "fame"),
    [
        ("2 per lands", 8),
        ("2 for each Land card", 8),
        ("3 per people", 3),
        ("1 per coins", 4),
        ("1 per cards", 6),
        ("5 per enemies", 0),
        ("9 with no enemies", 9),
        ("9 with at least 5 lands", 0),
        ("-1 per land short of 7", -3),
        ("2 per lands, at most 5", 5),
    ],
)
def test_a_rule_as_people_word_it(base, rule, fame):
    base("add X --rule", rule)
    assert base.cards()["own:1"]["fame"] == fame


def test_a_tag_that_no_card_has_is_not_taken_on_trust(base):
    assert "Did you mean land?" in base.refused("add X --rule '2 per landd'")
    assert "Did you mean person?" in base.asked("add Y --tags persom").text
    base("add Z --tags 'sea monster' --rule '2 per sea monsters'")
    assert base.cards()["own:1"]["fame"] == 2


@pytest.mark.parametrize(
    "thing", ["purged card", "destroyed cards", "round", "stickers", "land or building", "person in play"]
)
def test_what_cannot_be_counted_is_refused(base, thing):
    assert "cannot be counted" in base.refused("add X --rule", f"2 per {thing}")


def test_the_numbers_of_a_rule_are_corrected(base):
    assert base.asked("correct 40 --fame 25").name == "rule"
    base("correct 40 --fame 25 -a add")
    assert base.cards()["fk:40"]["fame"] == 25 + 35
    base("correct 40 --clear true")
    base("correct 40 --fame 20 -a replace")
    assert base.cards()["fk:40"]["fame"] == 20
    base("correct 40 --each 25")
    assert base.cards()["fk:40"]["fame"] == 25
    base("discover 14")
    assert base.cards()["fk:40"]["fame"] == 0
    base("correct 40 --limit 1")
    assert base.cards()["fk:40"]["fame"] == 25
    base("correct 40 --rule '3 per land'")
    assert base.cards()["fk:40"]["fame"] == 12
    assert "no rule" in base.refused("correct 1 --each 2")


def test_a_next_stage_is_read_as_an_added_card_is(base):
    base("add Hut")
    base("add Census --rule '3 per person'")
    turn = "turn own:1 Hall -a tags=persons,negative -a 'produces=1 science' -a"
    assert "Did you mean land?" in base.refused(turn, "card-fame=2 per landd")
    base(turn, "card-fame=2 per lands")
    assert base.cards()["own:1"]["fame"] == 2 * 4
    assert base.cards()["own:2"]["fame"] == 3 * 2


def test_a_tally_reaches_a_corrected_cap_that_is_no_multiple_of_a_mark(game):
    game.holding("am:5:4")
    game("correct am:5 --each 3")
    game("use am:5 -a tally=30")
    assert game.cards()["am:5"]["fame"] == 20 + 80
