"""Tests that a player must confirm a move that is probably a mistake, while a script need not."""

import pytest
from helpers import Player

from kl_tracker.errors import Declined


@pytest.mark.parametrize(
    ("card", "kind", "args", "line"),
    [
        ("'1:2'", "turn", {"card": "1"}, "turn 1"),
        ("'fk:12:4'", "turn", {"card": "12"}, "turn 12"),
        ("'115:4'", "turn", {"card": "115"}, "turn 115"),
        ("1", "destroy", {"cards": ["17"]}, "destroy 17"),
        ("'fk:1'", "cross", {"card": "1"}, "cross 1"),
    ],
)
def test_a_player_is_asked_and_a_script_need_not_be(kl, card, kind, args, line):
    kl.table(f"kingdom: [{card}]")
    if kind == "cross":
        kl("cross 1 cost coin")
        kl("cross 1 cost coin")
    before = kl.kingdom()
    question = Player(kl, kind, **args).question
    assert (question["kind"], question["suggested"]) == ("confirm", False)
    with pytest.raises(Declined):
        Player(kl, kind, **args).answers(False)
    assert kl.kingdom() == before
    kl(line)
    assert kl.kingdom() != before


def test_an_upgrade_needs_no_question_and_is_listed_before_a_step_back(kl):
    kl.table("kingdom: ['fk:1', 'fk:7:2', 'fk:43:4']")
    assert Player(kl, "turn", card="1").step["done"]
    assert Player(kl, "turn", card="43").step["done"]
    question = Player(kl, "turn", card="7").step["question"]
    assert [option["key"] for option in question["options"]] == ["3", "1"]


@pytest.mark.parametrize("text", ["12 fame", "12fame", "Fame: 12", "+12", "12 points"])
def test_a_number_with_the_word_is_fame_and_no_name(kl, text):
    kl.table("kingdom: ['50:4']")
    kl("write 50", text)
    assert (kl.total(), kl.kingdom().cards["dl:50"].markings[4].name) == (12, "")


def test_a_second_number_is_not_added_in_silence(kl):
    kl.table("kingdom: [{name: Mill, fame: 9}]")
    kl("write Mill 4")
    question = kl.asked("write Mill 5")
    assert [option["key"] for option in question["options"]] == ["add", "replace"]
    kl("write Mill 5 -a write=replace")
    assert kl.total() == 9 + 5
    kl("write Mill 1 -a write=add")
    assert kl.total() == 9 + 5 + 1


def test_only_stickers_that_give_fame_are_counted_in_the_reason(kl):
    kl.table("kingdom: [{card: 'fk:1', stickers: [1, 7, 10]}]")
    assert "from 1 sticker" in kl("score")


def test_a_sticker_past_nine_is_refused_on_the_later_print(kl):
    kl.table("{base_printing: later, kingdom: [{card: 'fk:1', stickers: [1, 1, 1, 1, 2, 2, 2, 2]}]}")
    assert "takes no more" in " ".join(kl.refused("sticker 1 wood").split())
