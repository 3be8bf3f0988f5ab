"""Tests the moves that a player records by hand."""

import pytest


def test_discovering_by_number_range_and_order(kl):
    kl("new Game")
    assert "purge 6" in kl("discover -a no")
    kl("discover")
    kl("discover 5–6 '#97' DL 014 -a side=1")
    assert list(kl.cards()) == ["dl:1", "dl:2", "dl:5", "dl:6", "dl:14", "dl:97"]
    kl("discover")
    assert "dl:4" in kl.cards() and kl.place("dl:0") == "destroyed"
    assert "already" in kl.refused("discover 3 8")
    assert "0 to 159" in kl.refused("discover 160")


def test_a_parchment_is_carried_out_on_request(kl):
    kl("new Game")
    kl("discover 7 -a yes")
    assert list(kl.cards()) == [f"dl:{number}" for number in range(8, 14)]


def test_sides(kl):
    kl("new Game")
    kl("discover 15 --stage 4")
    assert kl.asked("discover 17")["name"] == "side"
    kl("discover 17 -a front")
    assert [card["stage"] for card in kl.cards().values()] == [4, 1]
    assert "--force" in kl.refused("discover 5 --stage 3")


def test_what_is_discovered_abroad_enters_the_fleet_and_a_number_is_never_guessed(kl):
    kl.table("{fleet: ['fk:74:4', 25], kingdom: ['fk:25', 'fk:26']}")
    assert [option["key"] for option in kl.asked("discover 76")["options"]] == ["dl:76", "fk:76"]
    assert "Historian" in kl("mark 25")  # the Army is boxed at home
    assert kl.asked("note 25 which one")["name"] == "card"
    kl("discover fk:76")
    kl("discover 26")
    assert (kl.place("fk:76"), kl.place("dl:26"), kl.place("dl:76")) == ("fleet", "fleet", "box")


def test_turning_follows_the_arrows_unless_forced(kl):
    kl.table("kingdom: [83, 79]")
    assert "only to stage 2" in kl.refused("turn 83 3")
    assert "no stage 4" in kl.refused("turn 83 4 --force")
    assert "2 = Volcano House" in kl.refused("turn 79")
    assert kl("turn bay") == "Upgraded Bay (83) to stage 2: Shipyard (83). Rotate the card.\nFame 0.\n"
    kl("downgrade 83")
    kl("turn 83:3 --force")
    assert [entry["forced"] for entry in kl.json("log")["entries"]] == [False, False, False, True]
    assert "Forced: From stage 1" in kl("log")
    assert "resets" in kl.refused("reset 83")


def test_stickers_and_marks_stay_on_their_stage(kl):
    kl.table("kingdom: ['5:3', '1:4']")
    kl("sticker 5 5 fame")
    kl("sticker 5 Coin")
    assert (kl.cards()["dl:5"]["stickers"], kl.total()) == (["10", "1"], 7)
    kl("turn 5")
    assert (kl.cards()["dl:5"]["stickers"], kl.total()) == ([], 5)
    kl("downgrade 5")
    kl("unsticker 5 1")
    assert (kl.cards()["dl:5"]["stickers"], kl.total()) == (["10"], 7)
    kl("mark 1")
    kl("reset 1")
    assert kl.cards()["dl:1"]["marks"] == 0
    kl("turn 1 4")
    assert kl.cards()["dl:1"]["marks"] == 1


def test_sticker_limits(kl):
    kl.table("kingdom: [{card: 'fk:1', stickers: [1, 1, 1, 1, 2, 2, 2, 2]}]")
    assert kl.asked("sticker 1 wood")["name"] == "print"
    assert "takes no more" in " ".join(kl.refused("sticker 1 wood -a print=later").split())
    kl("sticker 1 wood -a print=first")
    kl("sticker 1 wood")
    assert "on the box" in kl.refused("sticker 1 13a")
    assert "--fame" in kl.refused("sticker 1 999")
    kl("sticker 1 16 --fame 40")
    kl("sticker 1 19 --fame 3")
    assert kl.total() == 43


def test_marking(kl):
    kl.table("kingdom: [21, 145, 121, 83, 'fk:27']")
    kl("mark 21 3")
    kl("unmark 21")
    assert "in order" in kl.refused("mark 21 --box 5")
    assert "10 free boxes" in kl.refused("mark 21 11")
    assert "no boxes" in kl.refused("mark 83")
    kl("mark 145 --box 4 --box 9")
    kl("unmark 145 --box 4")
    kl("mark 145")
    assert kl.kingdom().cards["dl:145"].markings[1].boxes == (1, 9)
    kl("mark Nin’Gari 7")
    assert kl.total() == 4 + 14 - 5
    assert "tally of 10" in kl.refused("mark fk:27 --box 1")
    assert "Boxes 1 and 2" in kl("mark fk:27 25")
    assert kl.asked("mark fk:27 --box 1")["name"] == "follow-up"
    assert "reward" in kl("mark fk:27 --box 1 -a no")
    kl("unmark fk:27 5")
    assert kl.cards()["fk:27"]["marked"] == "1/7 x20"


def test_writing_crossing_and_correcting_count(kl):
    kl.table("kingdom: ['50:4', 'fk:92', 'fk:38:4', '5:4']")
    assert kl.total() == 5 + 2
    kl("write 50 12")
    kl("write 92 Old Tom")
    assert "rosette" in kl.refused("write 5 3")
    kl("cross 5 sword")
    kl("cross 5 fame")
    assert kl.total() == 12
    kl("note 'old tom' keep him")
    assert kl.cards()["fk:92"]["note"] == "keep him"
    kl("cross 5 --restore")
    kl("correct 5 --produces '3 swords' --fame 6")
    assert kl.total() == 12 + 6 + 6


def test_destroying_and_undiscovering(kl):
    kl.table("kingdom: [146, 125, 'fk:134', 'fk:55:4', 17]")
    assert "never" in kl.refused("destroy 17 146")
    assert "Lord Nimrod" in kl.refused("destroy 134")
    assert "--force" in kl.refused("undiscover 17")
    kl("destroy 55")
    kl("destroy 134")
    kl("undiscover 125")
    assert list(kl.cards()) == ["dl:17", "dl:146"]
    assert kl.json("card 125")["hidden"] and "Warrior" not in kl("log")


def test_a_players_own_card_takes_part(kl):
    kl.table("fleet: [18, 17]")
    kl("add Guild Mill --tags building,invention --fame 1 --rule '2 per person'")
    assert kl.total() == 3
    assert kl.json("plan --keep 'guild mill'")["plan"]["join"] == ["own:1"]


def test_undo_and_redo_and_a_new_move_ends_the_redo(kl):
    kl.table("kingdom: [21]")
    for _ in range(3):
        kl("mark 21")
    kl("undo 3")
    assert "nothing to undo" in kl.refused("undo")
    assert "only 3 moves" in kl.refused("redo 4")
    kl("redo")
    kl("sticker 21 8")
    assert "nothing to redo" in kl.refused("redo")
    assert (kl.total(), len(kl.json("log")["entries"])) == (4, 3)


@pytest.mark.parametrize("line", ["turn", "mark 21 x", "sticker 21", "nonsense", "list --nonsense", "undo 0"])
def test_wrong_usage_is_status_2(kl, line):
    result = kl.run(line)
    assert (result.code, result.out) == (2, "") and "--help" in result.err
