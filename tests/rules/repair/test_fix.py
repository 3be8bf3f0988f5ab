"""Tests the `fix` command, which corrects the record of one card."""

import pytest
from helpers import Player, catalogue, laid

from kl_tracker.rules.actions import Action, rerun
from kl_tracker.rules.repair.patch import CardPatch
from kl_tracker.rules.state.kingdom import PlacedSticker

BASE = "{kingdom: [1-10], next_card: 11}"
CASTLE = 12  # the fame of card 9 on stage 4


@pytest.fixture
def base(kl):
    kl.table(BASE, "--base")
    return kl


def test_a_fix_is_one_entry_that_can_be_undone(base):
    before, entries = base.kingdom(), base.json("log")["count"]
    said = base("fix 9 --stage 4 --stickers coin,8")
    assert "stage 4 (was 1)" in said and "stickers coin, 8 [2 fame] (was none)" in said
    assert (base.total(), base.json("log")["count"]) == (CASTLE + 2, entries + 1)
    base("undo")
    assert base.kingdom() == before


def test_what_is_given_replaces_that_of_one_stage_and_the_rest_stays(base):
    base("fix 9 --stickers 8")
    base("fix 9 --stage 4 --on 2 --stickers '10 16=7' --named Keep")
    markings = base.kingdom().cards["fk:9"].markings
    assert [(stage, [s.number for s in on.stickers]) for stage, on in markings.items()] == [
        (1, ["8"]),
        (2, ["10", "16"]),
    ]
    assert (base.total(), markings[2].name) == (CASTLE, "Keep")
    base("fix 9 --stage 2 --stickers 16")
    assert base.total() == 3 + 7
    base("fix 9 --stage 1 --on 2 --stickers none --named none")
    base("fix 9 --stickers none")
    assert base.kingdom().cards["fk:9"].markings == {}


def test_marks_and_writing_set_nothing_off(kl):
    kl.table("{kingdom: [fk:25, 'fk:109:4', fk:27], fleet: [121, 145]}")
    result = kl.json("fix fk:25 --marks 10")
    assert [line["tone"] for line in result["lines"]] == ["did"]
    kl("fix fk:109 --written 12,5")
    kl("fix 121 --marks 30")
    kl("fix 145 --boxes 1,4-5")
    kl("fix fk:27 --tally 25 --boxes 1")
    cards = kl.kingdom().cards
    assert (cards["fk:25"].stage, len(cards["fk:25"].markings[1].boxes), len(cards)) == (1, 10, 5)
    assert (cards["fk:109"].markings[4].written, cards["dl:121"].markings[1].tally) == ((12, 5), 30)
    assert (cards["dl:145"].markings[1].boxes, cards["fk:27"].markings[1].tally) == ((1, 4, 5), 25)
    assert kl.json("fix 145 --marks 3")["recorded"] is False
    assert kl.asked("fix 145 --marks 2")["name"] == "marks"
    kl("fix 145 --marks 2 -a 2,5")
    assert kl.kingdom().cards["dl:145"].markings[1].boxes == (2, 5)
    kl("fix fk:109 --written none")
    assert kl.kingdom().cards["fk:109"].markings == {}


def test_a_card_can_be_typed(kl):
    kl.table("{kingdom: [fk:2, fk:9, 'fk:34:4', 'fk:109:4'], fleet: [21, 145]}")
    for typed in ("2:3+coin", "9castle +8 +2 fame", "21x7", "145@1@4", "34x3", "109=12=5"):
        kl("fix", *typed.split())
    assert [(row["stage"], row["stickers"], row["marks"]) for row in kl.cards().values()] == [
        (1, [], 7), (1, [], 2), (3, ["1"], 0), (4, ["8", "8"], 0), (4, [], 0), (4, [], 0),
    ]  # fmt: skip
    assert (kl.cards()["fk:34"]["fame"], kl.cards()["fk:109"]["fame"]) == (15, 17)
    kl("fix 2:3x0")
    assert kl.cards()["fk:2"]["stickers"] == ["1"]
    assert "given again" in kl.refused("fix 2:3 --stage 2")
    assert "Did you mean coin?" in kl.refused("fix 2+coyn")
    assert "unseen" in kl.refused("fix 59:4")


def test_crossings_out_are_replaced(base):
    base("fix 9 --stage 4")
    base("fix 9 --crossed fame")
    assert base.total() == 0
    base("fix 1 --on 2 --crossed coin")
    assert base.kingdom().cards["fk:1"].markings[2].crossed.production == {"coin": 1}
    base("fix 9 --crossed none")
    assert base.total() == CASTLE


def test_a_card_goes_back_in_the_box_unseen_and_on_top(base):
    before = base.kingdom()
    base("discover")
    titles = [base.cards()[card]["name"] for card in ("fk:11", "fk:12")]
    said = base("fix 12 --to box") + base("fix 11 --to box") + base("log")
    assert not any(title in said for title in titles)
    assert "top of the box is now 11" in said and base.kingdom() == before


def test_a_card_destroyed_unseen_comes_back_unseen(base):
    before, title = base.kingdom(), base.json("card fk:45 --spoilers")["stages"][0]["name"]
    base("fix 45 --to destroyed")
    said = base.refused("fix 45 --stage 4") + base("fix 45 -a box") + base("log")
    assert title not in said and base.kingdom() == before


def test_a_mistyped_number_takes_no_card_from_the_box(base):
    assert "--to kingdom" in base.refused("fix 59 --stage 4")
    base("fix 59 --stage 4 --to kingdom")
    assert base.cards()["fk:59"]["stage"] == 4


def test_the_card_really_taken_takes_over_what_was_recorded(base):
    base("fix 31 --to kingdom --stickers 8")
    base("fix 32 --to destroyed")
    base("fix 31 --really 32")
    cards = base.kingdom().cards
    assert (cards["fk:31"].place, cards["fk:31"].seen, cards["fk:31"].markings) == ("destroyed", False, {})
    assert base.cards()["fk:32"]["stickers"] == ["8"]


def test_two_cards_that_were_both_held_only_change_places(base):
    base("fix 1 --stage 2")
    base("fix 5 --stage 4")
    base("destroy 1")
    base("fix 1 --really 5")
    cards = base.kingdom().cards
    assert [(cards[c].place, cards[c].stage) for c in ("fk:1", "fk:5")] == [("kingdom", 2), ("destroyed", 4)]
    assert "both in the kingdom" in base.refused("fix 2 --really 3")


def test_an_added_card_and_a_pile_are_edited(base):
    base("add Promo --fame 3")
    base("correct own:1 --fame 4")
    base("add Rest --pile 20 --fame 50")
    base("fix Promo --title Tower --fame 1 --tags Buildings --rule '2 per buildings' --permanent")
    base("fix Rest --fame 44 --size 18")
    cards = base.cards()
    # Card 9 and the Tower are the buildings.
    assert (cards["own:1"]["name"], cards["own:1"]["fame"], cards["own:2"]["fame"]) == (
        "Tower",
        1 + 2 * 2,
        44,
    )
    assert base.kingdom().cards["own:2"].facts.size == 18
    assert base.asked("fix 59 --to kingdom")["name"] == "in-pile"
    assert "Removed Tower" in base("fix Tower --to box") and "own:1" not in base.kingdom().cards
    assert "kl correct" in base.refused("fix 9 --fame 3")


def test_the_editor_moves_a_sticker_to_another_card(base):
    base("sticker 1 8")
    entries = base.json("log")["count"]
    assert base.run("fix 1 --json").code == 1
    base("fix 1 -a restick -a 9 -a 1 -a stage -a 2 -a stick -a coin -a 2 -a on -a 4 -a name -a Home -a done")
    cards = base.cards()
    assert (cards["fk:1"]["stage"], cards["fk:1"]["stickers"], cards["fk:9"]["stickers"]) == (2, ["1"], ["8"])
    assert (
        base.kingdom().cards["fk:1"].markings[4].name == "Home" and base.json("log")["count"] == entries + 1
    )


def test_the_editor_reaches_marks_writing_crossings_and_facts(kl):
    kl.table("kingdom: [fk:25, 'fk:109:4', 145, {name: Rest, fame: 9, cards: 4}]")
    kl("fix fk:25 -a marks -a 3 -a done")
    kl("fix 145 -a marks -a 2,5 -a done")
    kl("fix fk:109 -a written -a 12 -a cross -a fame -a uncross -a done")
    kl("fix Rest -a fame -a 7 -a size -a 3 -a tags -a person -a done")
    cards = kl.kingdom().cards
    assert (cards["fk:25"].markings[1].boxes, cards["dl:145"].markings[1].boxes) == ((1, 2, 3), (2, 5))
    assert (kl.cards()["fk:109"]["fame"], kl.cards()["own:1"]["fame"], cards["own:1"].facts.size) == (
        12,
        7,
        3,
    )


def test_a_sticker_on_a_stage_that_was_left_is_put_right_from_the_first_menu(base):
    base("sticker 1 8")
    base("turn 1")
    player = Player(base, "fix", card="1")
    menu = {option["key"]: option["detail"] for option in player.question["options"]}
    assert menu["restick"] == menu["unstick"] == "8 [2 fame] on Wild Grass, stage 1"
    player.answers("restick", "fk:2", "1")
    assert player.question["notes"][-1] == "So far, Wild Grass (2): stickers 8 [2 fame] (was none)."
    player.answers("done")
    assert (base.kingdom().cards["fk:1"].markings, base.cards()["fk:2"]["stickers"]) == ({}, ["8"])


@pytest.mark.parametrize("line", ["fix 9 --stickers '16 '", "fix 9+16", "fix 9 --stickers 20", "fix 9+20"])
def test_a_sticker_never_counts_nothing_unasked(base, line):
    assert base.asked(line)["name"] == "sticker-fame"
    base(f"{line} -a 40")
    assert base.total() == 40


def test_a_typed_sticker_takes_the_fame_after_it(base):
    base("fix 9+16=40+8")
    assert base.kingdom().cards["fk:9"].markings[1].stickers == (
        PlacedSticker(number="16", fame=40),
        PlacedSticker(number="8"),
    )
    assert base.json("fix 9+8+16")["recorded"] is False


def test_what_does_not_fit_the_card_really_taken_is_asked_about(kl):
    kl.table("{kingdom: [{card: 25, marks: 3}], next_card: 26}", "--base")
    assert kl.asked("fix 25 --really 31")["name"] == "different"
    kl("fix 25 --really 31 -a done")
    assert list(kl.cards()) == ["fk:31"]


def test_a_patch_says_what_it_would_change_and_changes_only_that():
    play = laid("fk:9+8 fk:1")
    patch = CardPatch("fk:9", stage=4, markings={4: {"stickers": (PlacedSticker(number="10"),)}})
    # The Castle's 12 and a sticker's 5, in place of a sticker's 2.
    assert patch.describe(play) == "stage 4 (was 1); stickers 10 [5 fame] (was none). +15 fame"
    assert play.state_of("fk:9").stage == 1
    patch.apply(play)
    assert (play.face("fk:9").sticker_numbers, play.face("fk:9", 1).sticker_numbers) == (["10"], ["8"])
    assert (patch.describe(play), play.messages) == ("", [])


def test_the_arguments_of_a_stored_fix_are_read():
    stored = {"card": "fk:9", "place": None, "stage": 2, "stickers": "8", "title": None, "negative": None}
    assert Action.validated("fix", stored).args == stored
    play = rerun(catalogue(), laid("fk:9").kingdom, {"kind": "fix", "args": stored})
    assert (play.state_of("fk:9").stage, play.face("fk:9").sticker_numbers) == (2, ["8"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("9 --to attic", "no place"),
        ("9 --to fleet", "no fleet"),
        ("9 --to box --stage 2", "lies on stage 1"),
        ("9 --stage 7", "no stage 7"),
        ("9 --on 0 --marks 0", "no stage 0"),
        ("9 --marks 2", "0 boxes"),
        ("9 --marks -1", "whole number"),
        ("9 --stickers coyn", "Did you mean coin?"),
        ("9 --stickers 8=3", "no fame of its own"),
        ("9 --stickers 16", "What fame is written"),
        ("9 --stickers 99", "no sticker 99"),
        ("9 --written much", "whole number"),
        ("9 --crossed sword", "to cross out"),
        ("9 --really 9", "same card"),
        ("23 --to kingdom", "cannot be in the kingdom"),
        ("999 --to box", "no card"),
        ("1-3 --stage 2", "not one card"),
    ],
)
def test_bad_input_is_refused(base, options, message):
    assert message in base.refused(f"fix {options}")
