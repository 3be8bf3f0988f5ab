"""Tests the base game's two printings. The expected values are those of the printed cards."""

import pytest
from helpers import Player

FIVE_THAT_DIFFER = 'kingdom: [fk:39, fk:40, "fk:55:4", "fk:70", "fk:126:2"]'


def warnings(result):
    return [line["text"] for line in result["lines"] if line["tone"] == "warning"]


def at_the_table(kl, kind, *answers, **args):
    return Player(kl, kind, **args).answers(*answers).step


def test_five_cards_on_each_print(kl):
    kl.table(FIVE_THAT_DIFFER)
    assert kl.total() == -2 * (70 - 3) + 35 == -99
    kl("printing later")
    assert kl.total() == -2 * (75 - 3) + 25 + 5 + 2 + 1 == -111
    kl("printing first fk:40")
    assert kl.total() == -101
    assert "Loyalty" in warnings(kl.json("printing later"))[0]
    assert kl.total() == -101
    kl("undo 2")
    assert kl.total() == -99


@pytest.mark.parametrize(
    ("card", "first", "later"),
    [
        *[(card, 0, 1) for card in ("28:3", "58:3", "42:4", "77:3", "126:2", "126:3", "127:2")],
        *[(card, 0, 2) for card in ("55:1", "70:1", "107:1", "50:4", "67:4")],
        ("55:4", 0, 5),
        ("40:1", 35, 25),
        ("39:1", -140, -150),
        ("70:4", 0, 0),
    ],
)
def test_the_fame_of_each_card_that_differs(kl, card, first, later):
    kl.table(f"kingdom: ['fk:{card}']")
    assert kl.total() == first
    kl("printing 2nd")
    assert kl.total() == later


def test_the_trader_wants_ten_goods_on_the_later_print(kl):
    kl.table("kingdom: ['fk:40:4', {card: 'fk:1', stickers: [6, 6, 6, 6, 6, 6, 6, 6]}]")
    assert kl.total() == 25
    kl("printing later")
    assert kl.total() == 0


def test_tags_production_and_costs_differ_too(kl):
    kl.table("kingdom: ['fk:101:2', 'fk:59:4', 'fk:93:4', 'fk:92', 'fk:135']")
    kl("printing later")
    deck = kl.json("deck")
    assert [deck["tags"].get(tag) for tag in ("invention", "item", "building")] == [1, 2, None]
    assert deck["production"]["sword"] == 1
    assert "10 swords" in kl("card fk:135")
    assert "Pay 5" not in kl("card fk:135")


def test_a_player_is_asked_once_and_can_say_otherwise_of_one_card(kl):
    kl.table("kingdom: ['fk:126', 'fk:127']", "--base")
    question = at_the_table(kl, "turn", card="126")["question"]
    assert [option["label"] for option in question["options"]] == ["no fame", "1 fame"]
    assert question["suggested"] == "first"
    assert at_the_table(kl, "turn", "later", card="126")["total"] == 1
    assert at_the_table(kl, "turn", card="127")["total"] == 2
    assert kl.json("printing first fk:127")["total"] == 1


def test_a_player_who_has_named_the_print_is_not_asked(kl):
    kl("new Mine --base")
    kl("printing later")
    assert at_the_table(kl, "discover", cards=["55"], stage=4)["total"] == 5


def test_a_script_may_leave_the_print_unknown_until_a_number_depends_on_it(kl):
    kl.table("{kingdom: [fk:1], next_card: 'fk:71'}", "--base")
    kl("fix 55 --to kingdom --stage 4")
    assert [len(warnings(kl.json(look))) for look in ("status", "score", "list")] == [1, 1, 1]
    assert kl.asked("round")["name"] == kl.asked("purge 55")["name"] == "print"
    assert kl.json("purge 1")["total"] == 0
    assert kl.json("round -a print=later")["total"] == 5


def test_a_print_that_differs_only_in_a_cost_is_not_asked_for_a_score(kl):
    kl.table("{kingdom: [fk:135], next_card: 'fk:71'}", "--base")
    kl("round")


def test_no_score_is_written_before_each_print_is_known(kl):
    kl.table("{kingdom: ['fk:40', 'fk:1'], next_card: 'fk:71'}")
    assert "Loyalty" in at_the_table(kl, "round")["question"]["text"]
    kl("round -a print=later --restart")
    assert [entry["fame"] for entry in kl.json("path")["entries"]] == [25]


def test_a_card_that_the_player_has_corrected_is_not_asked_about(kl):
    kl.table("{kingdom: ['fk:55'], next_card: 'fk:71'}")
    kl("correct fk:55 --fame 2")
    assert warnings(kl.json("round")) == []


def test_the_printing_of_a_box_is_asked_when_it_is_opened_in_mid_campaign(kl):
    kl.table("{kingdom: [fk:1-7], next_card: 'fk:71'}")
    kl("round")
    question = at_the_table(kl, "round", "dl")["question"]
    assert [option["label"] for option in question["options"]] == ["Purge 7", "Purge 6"]
    assert any("deal 7" in line["text"] for line in at_the_table(kl, "round", "1.0")["lines"])


def test_what_is_no_printing_or_does_not_differ_is_refused(kl):
    kl.table("kingdom: ['fk:1']")
    assert "first or later" in kl.refused("printing third")
    assert "no different" in kl.refused("printing later fk:1")
    assert "Loyalty" not in kl.refused("printing later fk:40")


def test_the_printing_of_distant_lands_is_offered_at_its_opening_unless_it_was_given(kl):
    kl("new Unsaid")
    question = Player(kl, "round").answers("none").question
    assert (question["name"], question["suggested"]) == ("printing", "1.1")
    kl("new Said --printing 1.1")
    assert Player(kl, "round").answers("none").question["last"]
