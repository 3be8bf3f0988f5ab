"""Tests the `check` command, which compares the real deck with the record."""

import pytest
from helpers import Player

TWINS = ["fk:1", "fk:2"]


@pytest.fixture
def base(kl):
    kl.table("{kingdom: [1, 2, '9:2', {card: 25, marks: 2}], next_card: 26}", "--base")
    return kl


def texts(result, tone):
    return [line["text"] for line in result["lines"] if line["tone"] == tone]


def test_a_deck_that_agrees_changes_nothing(base):
    result = base.json("check -a '25x2 9:2 2 1'")
    assert result["recorded"] is False and "agrees with your 4 cards" in texts(result, "read")[0]


def test_each_difference_comes_with_its_fame_and_all_is_one_entry(base):
    base("sticker 2 10")
    before, entries = base.kingdom(), base.json("log")["count"]
    assert base.asked("check -a '9:4+8 2 25x2 31'")["name"] == "where"
    result = base.json("check -a '9:4+8 2 25x2 31' -a destroyed")
    one, two, nine, new = texts(result, "did")
    assert "only in the record" in one and "destroyed" in one
    assert "stickers none (was 10 [5 fame]). -5 fame" in two
    # The Castle's 12 and a sticker's 2, in place of 3.
    assert "stage 4 (was 2)" in nine and "+11 fame" in nine
    assert "only in your deck" in new and "(31)" in new
    assert base.json("log")["count"] == entries + 1 and set(base.cards()) == {
        "fk:2",
        "fk:9",
        "fk:25",
        "fk:31",
    }
    base("undo")
    assert base.kingdom() == before


def test_a_dry_run_only_tells(base):
    result = base.json("check --dry-run -a '1 2 9:4 25x2'")
    assert result["recorded"] is False and "+9 fame" in texts(result, "read")[0]


def test_a_card_that_was_never_taken_goes_back_hidden(base):
    base("discover")
    result = base.json("check -a '1 2 9:2 25x2 26' -a box")
    assert texts(result, "did")[0].startswith("Card 27") and base.json("status")["top_of_box"] == "fk:27"


def test_what_entry_cannot_say_stays(kl):
    kl.table("""
        kingdom:
          - {card: "fk:9", stage: 4, stickers: [16=20], name: Ada, note: mine, stages: {1: {stickers: [1]}}}
          - {card: 145, boxes: [1, 4]}
          - {card: "fk:34", stage: 4, stages: {1: {marks: 3}}}
    """)
    kl("cross fk:9 fame")
    assert kl.json("check -a 'fk:9:4+16 145x2 34:4x3'")["recorded"] is False


def test_markings_on_a_stage_that_was_wrong_are_asked_about(base):
    base("sticker 9 8")
    (listed,) = Player(base, "check").answers("1 2 9:1+8 25x2", "").question["options"]
    assert "stage 2: stickers 8 [2 fame]" in listed["label"]
    base("check -a '1 2 9:1+8 25x2'")
    assert sorted(base.kingdom().cards["fk:9"].markings) == [1, 2]
    base("undo")
    base("check -a '1 2 9:1+8 25x2' -a 1")
    assert list(base.kingdom().cards["fk:9"].markings) == [1]


def test_home_and_fleet_are_checked_apart(kl):
    kl.table("{kingdom: [fk:5, fk:13], fleet: [5, {card: 84, stowed: true}]}")
    kl("check -a '5:2 fk:13'")
    assert {c: (state.place, state.stage) for c, state in kl.kingdom().cards.items()} == {
        "fk:5": ("kingdom", 1), "fk:13": ("fleet", 1), "dl:5": ("fleet", 2), "dl:84": ("stowed", 1),
    }  # fmt: skip
    kl("check --home -a '5:2 9'")
    assert [c for c, row in kl.cards().items() if row["place"] == "kingdom"] == ["fk:5", "fk:9"]


def test_cards_come_out_of_a_pile_or_take_its_place(kl):
    kl.table("kingdom: [1, {name: Rest, fame: 20, cards: 3}]", "--base")
    kl("check -a '1 9:4'")
    pile = kl.kingdom().cards["own:1"].facts
    assert (kl.total(), pile.size, pile.stages[0].fame) == (20, 2, 8)
    assert "-2 fame" in kl("check -a '1 9:4 2:4 3:4' -a yes")
    assert (kl.total(), list(kl.cards())) == (12 + 3 + 3, ["fk:1", "fk:2", "fk:3", "fk:9"])


def test_a_player_enters_card_by_card_and_picks_what_to_mend(base):
    player = Player(base, "check").answers("9cas", "1", "", "2:2", "25arm", 2, "")
    assert [(one["key"], one["detail"]) for one in player.question["options"]] == [
        ("fk:2", "stage 2 (was 1). Same fame"),
        ("fk:9", "stage 4 (was 2). +9 fame"),
    ]
    player.answers(["fk:9"], True)
    assert [row["stage"] for row in base.cards().values()] == [1, 1, 4, 1]


def test_an_empty_or_mistyped_list_is_refused(base):
    assert "No card was entered" in base.refused("check -a none")
    assert "no card" in base.refused("check -a '1 2 999'")


def titles(player):
    return [(one["card"], one["title"]) for one in player.question["options"] if one["card"]]


def pick(player, card_id, title):
    (key,) = [o["key"] for o in player.question["options"] if (o["card"], o["title"]) == (card_id, title)]
    return player.answers(key)


def test_every_title_of_the_cards_that_are_left_is_on_offer(base):
    player = Player(base, "check")
    assert titles(player)[:4] == [
        ("fk:25", "Army"),
        ("fk:9", "Town Hall"),
        *((c, "Wild Grass") for c in TWINS),
    ]
    assert {("fk:9", "Castle"), ("fk:9", "Headquarters")} < {*titles(player)}
    pick(player, "fk:9", "Castle")
    assert {card_id for card_id, _ in titles(player)} == {*TWINS, "fk:25"}


def test_marks_and_stickers_are_asked_only_where_they_can_be_with_the_record_ready(base):
    base("sticker 2 10")
    player = pick(Player(base, "check"), "fk:1", "Plains")
    assert player.question["is_next_card"]
    pick(player, "fk:25", "Army")
    assert (player.question["name"], player.question["suggested"]) == ("marks", 2)
    pick(player.answers(3), "fk:2", "Wild Grass")
    assert (player.question["name"], player.question["suggested"]) == ("stickers", "ok")
    pick(player.answers("ok"), "fk:9", "Town Hall").answers("+", "coin", "ok", "", "all", True)
    assert [(row["stage"], row["marks"], row["stickers"]) for row in base.cards().values()] == [
        (2, 0, []), (1, 0, ["10"]), (2, 0, ["1"]), (1, 3, []),
    ]  # fmt: skip


def test_a_sticker_that_another_card_can_give_is_asked_about_once(kl):
    kl.table("kingdom: ['dl:76:2', fk:1, fk:9]")  # that stage of card 76 puts a coin sticker on a land
    player = Player(kl, "check").answers("Wild Grass", "Headquarters", kl.cards()["dl:76"]["name"], "")
    assert player.question["name"] == "stickered"
    assert "fk:1" in (offered := [one["key"] for one in player.question["options"]]) and "fk:9" not in offered
    player.answers(["fk:1"], "coin", "ok", True)
    assert kl.cards()["fk:1"]["stickers"] == ["1"]


@pytest.mark.parametrize("deck", ["15:4+12 fk:9+16", "15:4+12 fk:9+16=40"])
def test_stickers_12_and_16_that_are_right_stay(kl, deck):
    kl.table("kingdom: [{card: 'dl:15', stage: 4, stickers: [12]}, {card: 'fk:9', stickers: [16=40]}]")
    assert kl.json("check -a", deck)["recorded"] is False
    player = Player(kl, "check").answers("Headquarters")
    assert "16 with 40 fame" in player.question["options"][0]["label"]
    assert player.answers("ok", "Trail Scout", "ok", "").step["recorded"] is False


def test_stickers_12_and_16_can_be_added(kl):
    kl.table("kingdom: ['dl:15:4', fk:9]")
    before = kl.total()
    Player(kl, "check").answers("Trail Scout", "12", "ok", "Head", "+", "16", 40, "ok", "", "all", True)
    assert [row["stickers"] for row in kl.cards().values()] == [["12"], ["16"]] and kl.total() == before + 40


def test_a_title_that_twins_share_is_asked_about(base):
    question = base.asked("check -a plains")
    assert (question["name"], [one["card"] for one in question["options"]]) == ("card", TWINS)
    base("check -a 'plains, wild, town hall, 25x2' -a 2")
    assert [row["stage"] for row in base.cards().values()] == [1, 2, 2, 1]


def test_a_card_that_is_left_out_is_asked_about_and_can_be_checked_then(base):
    assert base.asked("check -a '1 2 25x2'")["name"] == "where"
    base("check -a '1 2 25x2' -a changed -a Castle -a ok")
    assert base.cards()["fk:9"]["stage"] == 4


def test_a_changed_pick_keeps_the_later_ones(base):
    player = Player(base, "check").answers("Castle", "fk1.1", "fk2.1")
    player.reopens(player.step["answered"][0]["key"]).answers("Keep", "25:1x2", "", True)
    assert [row["stage"] for row in base.cards().values()] == [1, 1, 3, 1]


def test_a_stowed_card_that_is_picked_stays_stowed(kl):
    kl.table("fleet: [66, {card: 'fk:9', stowed: true}]")
    kl("check -a '66, castle'")
    assert (kl.place("fk:9"), kl.cards()["fk:9"]["stage"]) == ("stowed", 4)
