"""Scripts beside a kingdom that is not tracked, or only in part."""

import pytest

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.acting import Action

PILE = "{name: Rest, fame: 100, cards: 20}"


def warnings(result):
    return " ".join(line["text"] for line in result["lines"] if line["tone"] == "warning")


def texts(result):
    return " ".join(line["text"] for line in result["lines"])


def test_a_script_without_a_kingdom_is_warned_beside_each_number(kl):
    kl("new Nothing")
    first = kl.json("round")
    assert "Shuffle 0" not in texts(first) and "there is no" not in texts(first)
    assert "The purge of 0 may be incomplete" in warnings(first)
    assert "kingdom" in [question["name"] for question in first["assumed"]]
    kl("discover 18")
    kl("sail --force -a 1")
    assert "may be incomplete" in warnings(kl.json("finish --plan", kl.file("plan.yaml", "{}")))


def test_only_a_script_that_says_so_goes_on_without_a_kingdom_unwarned(kl):
    kl("new Nothing")
    assert warnings(kl.json("round -a kingdom=none")) == warnings(kl.json("round")) == ""


def test_a_script_gives_the_kingdom_by_name_and_the_rest_in_order(kl):
    kl("new Summed")
    named = "-a kingdom=fame -a fame=212 -a size=6 -a scores=190 -a purges=30"
    named += " -a permanent=26trex8 -a untracked=1food"
    result = kl.json(f"round -a 6 -a 9cas -a 0 {named}")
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


def test_a_script_that_does_not_name_its_ships_gets_the_released_result_and_a_warning(kl):
    kl.table(f"{{kingdom: [{PILE}, 18, '5:3', '6:3', 14, 'fk:7'], next_card: 19}}")
    result = kl.json("round -a 1")
    assert kl.place("fk:7") == "destroyed"
    assert "taken to be a ship" in warnings(result) and "produces wood" in warnings(result)


def test_gossip_purges_from_the_pile(kl):
    kl.table(f"{{fleet: [156], kingdom: [{PILE}, 'fk:38'], next_card: 51}}")
    result = kl.json("round -a goals=none -a fame=100 -a 20 -a 9cas -a 10trader")
    # The Trader takes 2 fame off the goal as he goes, and Gossip turns to its 10.
    assert "Write 12 on" in texts(result) and result["total"] == 100 - 2 + 10


def test_a_card_is_not_purged_while_its_untracked_guardian_lives(kl):
    kl.table(f"kingdom: [{PILE}, 'fk:134']")
    assert "while" in kl.refused("purge --deal 21 -a 21 -a 134 -a guardian=yes")
    assert "protects" in warnings(kl.json("purge --deal 21 -a 21 -a 134"))


def test_a_pile_from_a_filed_voyage_is_warned_of_and_can_be_answered_for(kl):
    kl.table(f"{{fleet: [18, 17], kingdom: [{PILE}]}}")
    plan = kl.file("plan.yaml", "{trade: [18], join: [17]}")
    assert "The total of 100 may be incomplete" in warnings(kl.json("finish --dry-run --plan", plan))
    assert kl.json("finish -a goals=38 -a fame=100 --plan", plan)["total"] == 100 + 2


def test_a_player_names_each_untracked_card_and_an_unfit_one_leads_back_to_the_pick(kl):
    kl.table(f"{{base_printing: first, kingdom: [{PILE}]}}")
    purge = Action("purge", {"deal": 30, "permanent": 2})
    step = acting.look(kl.desk, purge, [20, ["9"], "keep"])
    assert "2 permanent cards" in step["question"]["text"] and "not permanent" in warnings(step)
    step = acting.act(kl.desk, purge, [20, ["26trex8"], "25arx0", "yes"], attended=True)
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
    acting.act(kl.desk, Action("finish"), ["1", "purge"], attended=True)
    for line in ("plan", "mark 21", "turn fk:1 2", "note 17 keep her"):
        kl(line)
    acting.act(kl.desk, Action("finish", {"plan": {}}), attended=True)
    assert acting.answers_for(Action("finish"), acting.resume(kl.desk, "finish")) == (["1", "purge"], "")


def test_a_typed_fleet_outlasts_an_unrelated_move(kl):
    kl("new Untracked")
    acting.act(kl.desk, Action("finish"), typed := ["83con", "17dip"], attended=True)
    kl("path --purge 30")
    assert acting.resume(kl.desk, "finish")["answers"] == typed


def test_enter_does_not_take_the_records_guess_for_the_fame_of_a_pile(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("begin Merchants --round 4")
    asked = acting.act(kl.desk, Action("round"), attended=True)["question"]
    assert (asked["name"], asked["suggested"]) == ("fame", None)
    assert "the record has 100" in asked["notes"][0]


def test_a_fame_left_unanswered_at_sailing_is_warned_of_beside_every_later_total(kl):
    kl.table('{kingdom: [{name: Rest, fame: 40, cards: 10}, "5:3", "6:3", "14:3", 18], next_card: 19}')
    kl("round -a ships=76sk -a untracked=48am,13ser -a goals=38str -a 1")
    assert all("may be incomplete" in kl(line) for line in ("finish --dry-run", "plan", "score"))
    kl("undo")
    kl("round -a ships=76sk -a untracked=48am,13ser -a goals=38str -a fame=26 -a 1")
    assert not any("may be incomplete" in kl(line) for line in ("finish --dry-run", "plan", "score"))


def test_a_typed_card_is_asked_about_when_a_stage_that_it_has_been_on_turns_up(kl):
    kl.table(f"kingdom: [{PILE}]")
    assert "taken to have no sticker" not in kl("turn 9keep")  # it has never been a Castle
    assert kl.json("downgrade fk:9 3")["assumed"] == []  # its Keep was face up when it was named
    assert "taken to have no sticker" in kl("reset fk:9 --force")
    kl("undo")
    assert kl.json("reset fk:9 --force -a on-it=+10")["total"] == 100 - 7 + 5
    assert kl.json("turn fk:9 2 -a on-it=none")["total"] == 100 - 7 + 3


def test_a_refusal_names_the_defaults_that_a_further_answer_must_follow(kl):
    kl.table(f"kingdom: [{PILE}]")
    kl("begin")
    assert "took by default: 20." in kl.refused("round -a Merchants")
