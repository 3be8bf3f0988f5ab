"""Tests moves and scripts in a kingdom whose cards are not all tracked, so that a pile stands for them."""

import pytest
from helpers import Player, laid

from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck import untracked

PILE = "{name: Rest, fame: 100, cards: 20}"


def warnings(result):
    return " ".join(line["text"] for line in result["lines"] if line["tone"] == "warning")


def texts(result):
    return " ".join(line["text"] for line in result["lines"])


@pytest.mark.parametrize(
    ("start", "move"),
    [
        ("", "round"),
        ("--expansion Merchants --round 4", "round"),
        ("--between", "purge --deal 6"),
        ("", "discover 0 -a follow-up=yes"),
    ],
)
def test_no_number_is_given_while_the_kingdom_is_unknown(kl, start, move):
    kl(f"new Nothing {start}")
    assert kl.asked(move)["name"] == "kingdom"
    assert len([line for line in kl.json("score")["lines"] if line["tone"] == "warning"]) == 1
    kl(f"{move} -a kingdom=none")


def test_a_list_of_cards_is_not_taken_for_the_whole_kingdom(kl):
    kl("new Three")
    assert kl.asked("round -a kingdom=cards -a cards=1-3 -a purges=none")["name"] == "whole"


def test_a_fleet_without_a_kingdom_gets_no_total(kl):
    kl("new Fleet --from", kl.file("table.yaml", 'fleet: [66, "83:3", 25]'))
    assert kl.asked("finish --plan", kl.file("plan.yaml", "{}"))["name"] == "kingdom"


def test_only_a_script_that_says_so_goes_on_without_a_kingdom_unwarned(kl):
    kl("new Nothing")
    assert warnings(kl.json("round -a kingdom=none")) == warnings(kl.json("round")) == ""


def test_a_script_gives_the_kingdom_by_name_and_the_rest_in_order(kl):
    kl("new Summed")
    named = "-a kingdom=fame -a fame=212 -a size=6 -a scores=190 -a purges=30"
    named += " -a permanent=26trex8 -a permanent-fame=0 -a untracked=1food"
    result = kl.json(f"round -a 9cas {named}")
    # The Castle's 12 and the Treasury's 19 for 8 marks.
    assert "Write 31 on a sticker 16" in texts(result) and result["total"] == 212 + 30
    assert kl.cards()["own:1"]["fame"] == 212 - 31 - 3 and kl.json("deck")["cards"] == 5 + 2
    assert "No question was left" in kl.refused("round -a kingdon=none")


def test_an_open_question_comes_with_the_ordered_answers_so_far(kl):
    kl.table(f"kingdom: [{PILE}]")
    assert '"answers": [\n    "20",\n    "other"\n  ]' in kl.run("purge --deal 6 --json -a 20 -a other").out


def test_base_game_ships_and_crew_come_out_of_the_pile(kl):
    kl.table(f"{{kingdom: [{PILE}, 18, '14:2', '3:1', 17], next_card: 19}}")
    ships = "-a 'ships=74tradeship 75:3' -a goals=38 -a fame=90"
    result = kl.json(f"round {ships} -a '10trader, 17' -a 1")
    assert "Upgraded" not in texts(result) and "Destroyed" not in texts(result) and not warnings(result)
    fleet = [card for card, row in kl.cards().items() if row["place"] == "fleet"]
    assert {"fk:74", "fk:75", "fk:10", "dl:17"} <= {*fleet} and result["total"] == 90 + 6 + 6


def test_a_script_must_name_its_untracked_ships(kl):
    kl.table(f"{{kingdom: [{PILE}, 18, '5:3', '6:3', 14, 'fk:7'], next_card: 19}}")
    assert kl.asked("round -a 1")["name"] == "ships"


def test_gossip_purges_from_the_pile(kl):
    kl.table(f"{{fleet: [156], kingdom: [{PILE}, 'fk:38'], next_card: 51}}")
    result = kl.json("round -a goals=none -a fame=100 -a 20 -a 9cas -a 10trader")
    # The Trader takes 2 fame off the goal as he goes, and Gossip turns to its 10.
    assert "Write 12 on" in texts(result) and result["total"] == 100 - 2 + 10


def test_a_card_is_not_purged_while_its_untracked_guardian_lives(kl):
    kl.table(f"kingdom: [{PILE}, 'fk:134']")
    assert "while" in kl.refused("purge --deal 21 -a 21 -a 134 -a guardian=yes")
    assert kl.asked("purge --deal 21 -a 21 -a 134")["name"] == "guardian"


def test_a_pile_from_a_filed_voyage_is_asked_what_can_change_the_total_and_nothing_else(kl):
    kl.table(f"{{fleet: ['5:3', 17], kingdom: [{PILE}]}}")
    plan = kl.file("plan.yaml", "{trade: [5], join: [17]}")
    assert kl.asked("finish --plan", plan)["name"] == "goals"
    assert kl.json("finish --dry-run --plan", kl.file("none.yaml", "{trade: [5]}"))["total"] == 100 + 2
    # Strength in Numbers gives 2 for the Diplomat.
    assert kl.json("finish -a goals=38 --plan", plan)["total"] == 100 + 2 + 2


def test_a_player_names_each_untracked_card_and_an_unfit_one_leads_back_to_the_pick(kl):
    kl.table(f"{{base_printing: first, kingdom: [{PILE}]}}")
    player = Player(kl, "purge", deal=30, permanent=2).answers(20, ["9"], "keep")
    assert player.question["name"] == "permanent" and "not permanent" in player.step["problem"]["text"]
    step = player.answers(["26trex8"], "25arx0", "yes").step
    assert "Write 19 on" in texts(step) and kl.place("fk:25") == "purged"


def test_a_bare_number_among_home_cards_is_the_base_games(kl):
    kl("new Untracked")
    answers = ["18 17", "38", "100", "none", "myself", "18", "17"]
    assert kl.json("finish", *(f"-a{answer}" for answer in answers))["total"] == 100 + 2
    assert "dl:38" not in kl.cards()


@pytest.mark.parametrize(("move", "fame"), [("turn 9keep", 100 + 5), ("sticker fk:9:3 8", 100 + 2)])
def test_a_move_brings_its_card_out_of_the_pile(kl, move, fame):
    kl.table(f"kingdom: [{PILE}]")
    assert kl.json(move)["total"] == fame
    assert (kl.cards()["own:1"]["fame"], kl.kingdom().cards["own:1"].facts.size) == (100 - 7, 19)


def test_answers_outlast_an_unrelated_move_and_a_look_at_a_plan(kl):
    kl.table("{fleet: [66, 18, 17, 21], kingdom: [fk:1]}")
    Player(kl, "finish").answers([], "1", "purge")
    for line in ("plan", "mark 21", "turn fk:1 2", "note 17 keep her"):
        kl(line)
    Player(kl, "finish", plan={})
    assert Player(kl, "finish").question["name"] == "trade"


def test_a_typed_fleet_outlasts_an_unrelated_move(kl):
    kl("new Untracked")
    Player(kl, "finish").answers("all", "83con", "17dip")
    kl("path --purge 30")
    assert [card["id"] for card in Player(kl, "finish").question["entered"]] == ["dl:83", "dl:17"]


def test_enter_does_not_take_the_records_guess_for_the_fame_of_a_pile(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("begin Merchants --round 4")
    asked = kl.asked("round")
    assert (asked["name"], asked["suggested"]) == ("fame", None)
    assert "the record has 100" in asked["notes"][0]


def test_the_fame_that_stays_at_home_is_asked_at_sailing_and_then_known(kl):
    kl.table('{kingdom: [{name: Rest, fame: 40, cards: 10}, "5:3", "6:3", "14:3", 18], next_card: 19}')
    sailing = "round -a ships=76sk -a untracked=48am,13ser -a goals=38str -a 1"
    assert kl.asked(sailing)["name"] == "fame"
    kl(f"{sailing} -a fame=26")
    assert not warnings(kl.json("score"))


def test_a_fame_below_what_the_known_cards_give_is_confirmed(kl):
    kl.table(f"kingdom: [{PILE}, 'fk:9:4']")
    kl("begin Merchants --round 4")
    player = Player(kl, "round").answers(1)
    assert player.question["name"] == "sure"
    assert player.answers(False).question["name"] == "fame"
    assert player.answers(120, True).step["total"] == 120


def test_a_typed_card_is_asked_about_when_a_stage_that_it_has_been_on_turns_up(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("turn 9keep")  # it has never been a Castle
    kl("downgrade fk:9 3")  # its Keep was face up when it was named
    assert kl.asked("reset fk:9 --force")["name"] == "on-it"
    assert kl.json("reset fk:9 --force -a on-it=+10")["total"] == 100 - 7 + 5
    assert kl.json("turn fk:9 2 -a on-it=none")["total"] == 100 - 7 + 3


def test_the_size_of_a_pile_is_not_taken_from_the_record(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("begin")
    assert kl.asked("round -a Merchants")["name"] == "size"


def test_a_typed_deck_is_an_entry_of_its_own_from_the_moment_that_it_is_confirmed(kl):
    kl("new Typed --base-printing first")
    player = Player(kl, "round").answers("cards", [], "1-8", "")
    assert kl.cards() == {}
    player.answers("yes")
    assert len(kl.cards()) == 8
    player.answers(True, "", "none", "1.1", "fk:3", True)
    assert kl.place("fk:3") == "purged"
    kl("undo")
    assert list(kl.cards()) == [f"fk:{number}" for number in range(1, 9)]
    assert kl.asked("round")["name"] == "deal"


def test_undoing_an_untracked_card_159_keeps_the_typed_fleet(kl):
    kl("new Untracked")
    kl("finish -a '5:3 17' -a none -a 100 -a none -a myself -a 5 -a 17")
    kl("undo")
    assert (kl.place("dl:5"), kl.place("dl:17"), kl.total()) == ("fleet", "fleet", 102)


def test_a_player_picks_what_is_on_a_stage_that_turns_up(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("turn 9keep")
    kl("downgrade fk:9 3")
    player = Player(kl, "downgrade", card="fk:9", stage="2").answers("something", "5 fame", "ok")
    assert player.step["total"] == 100 - 7 + 3 + 5


def test_the_picks_of_a_crew_and_of_a_purge_show_fame_with_stickers(kl):
    persons = "{card: fk:10, stickers: [10]}, fk:13, fk:14, 'fk:48', 17"
    kl.table(f"{{base_printing: first, kingdom: [18, '5:3', '6:3', '14:3', {persons}], next_card: 19}}")
    for move in ("round", "purge --deal 4"):
        details = {option["key"]: option["detail"] for option in kl.asked(move)["options"]}
        assert "5 fame" in details["fk:10"]  # the Trader prints none


def test_a_count_is_asked_of_the_pile_at_home_and_of_that_in_the_fleet():
    play = laid("fk:40:4", "5")
    loyalty = play.face("fk:40")
    play.answers.words += ["count=2", "count=1"]
    for place in ("kingdom", "fleet"):
        own_cards.new_card(play, place, "The rest", pile=True, size=10)
        untracked.ask_count_if_unknown(play, loyalty, loyalty.stage.fame_rule, place)
    assert [list(play.state_of(pile).counted.values()) for pile in ("own:1", "own:2")] == [[2], [1]]


@pytest.mark.parametrize(
    "move", ["purge 9 -a in-pile=yes", "purge --deal 20 -a size=20 -a fk:9", "turn fk:9 -a in-pile=yes"]
)
def test_a_number_alone_does_not_say_which_stage_of_an_untracked_card_is_up(kl, move):
    kl.table(f"kingdom: [{PILE}]", "--between")
    assert kl.asked(move)["name"] == "letters"


def test_an_untracked_card_is_purged_for_what_the_answers_say_is_on_it(kl):
    kl.table(f"kingdom: [{PILE}]", "--between")
    assert kl.json("purge 9 -a in-pile=yes -a letters=cas+8")["total"] == 100
    assert kl.json("score")["purged_fame"] == 12 + 2  # the Castle, and sticker 8
    assert kl.asked("purge 25 -a in-pile=yes -a letters=ar")["name"] == "marks"
    assert kl.asked("purge me:5 -a in-pile=yes")["name"] in ("marks", "tally")  # it has one stage


def test_the_stage_of_each_untracked_card_in_a_pick_of_several_is_asked(kl):
    kl.table(f"kingdom: [{PILE}]", "--between")
    move = "purge --deal 99 --permanent 2 -a size=20 -a permanent=25,26 -a letters=1"
    assert kl.asked(move)["text"] == "Card 26: how does its title begin?"


def test_the_question_for_the_top_of_the_box_says_which_card_0_stands_for(kl):
    kl("new Typed --base")
    move = "type -a 'home=1 2 13' -a whole=yes -a purges=none"
    assert "Give 0 only if it is 14" in kl.asked(move)["text"]
    kl(f"{move} -a top=0")
    assert kl.json("status")["top_of_box"] == "fk:14"


def test_a_fleet_that_was_typed_in_for_card_159_does_not_begin_the_expansion_again(kl):
    kl("new Home")
    Player(kl, "finish").answers([], "66 83:3", "", "yes")
    assert "last round has been played" in kl.refused("round -a kingdom=none")
    assert "No card is next" in kl.refused("discover")
    assert "kl finish" in kl("status") and kl.json("status")["top_of_box"] is None


def test_a_pile_is_not_purged_for_the_fame_that_it_once_had(kl):
    kl.table(f"kingdom: [{PILE}, {{card: fk:9, stage: 4}}]", "--base-printing", "first")  # a Castle, 12 fame
    assert kl.asked("purge own:1")["name"] == "fame"
    kl("purge own:1 -a fame=122")
    assert [entry["fame"] for entry in kl.json("path")["entries"]] == [110]
