"""Tests that turns, prices, targets and timing give the results printed on the cards."""

import pytest
from helpers import catalogue
from in_memory import keys


def set_table(game, text):
    """Sets up a table: of Distant Lands if it has a fleet, and otherwise of the base game."""
    game.table(text.replace("; ", "\n"), base="fleet" not in text)


def stages(game):
    return {card_id: card["stage"] for card_id, card in game.cards().items()}


@pytest.mark.parametrize(
    ("table", "line", "reason"),
    [
        ("kingdom: [26]", "turn 26", "last box"),
        ("kingdom: [{card: 25, marks: 9}]", "turn 25 4", "1 still free"),
        ("kingdom: [{card: 27, tally: 100}]", "turn 27", "box 7"),
        ("kingdom: [91]", "turn 91", "last box"),
        ("kingdom: ['89:4']", "turn 89", "last box"),
        ("kingdom: [134]", "turn 134", "last box"),
        ("fleet: [23]", "turn 23", "last box"),
        ("fleet: [{card: 28, marks: 2}]", "turn 28", "3 still free"),
        ("fleet: [81]", "turn 81", "last box"),
        ("fleet: [22]", "turn 22", "instruction"),
        ("kingdom: [14]", "turn 14", "Missionary"),
        ("kingdom: [60, '103:4']", "turn 60", "Missionary"),
        ("kingdom: [136]", "turn 136", "round ends"),
        ("kingdom: [137]", "use 137", "round ends"),
        ("fleet: [129, 74]", "turn 74 4", "only to stage 2"),
        ("kingdom: [49]", "turn 49", "Stone Bridge"),
        ("kingdom: [49, '12:2', 104]", "use 104 -a 49", "Stone Bridge"),
        ("kingdom: ['7:3', 33, 100]", "use 33", "for nothing"),
        ("kingdom: ['5:4', 84, 85]", "use 5", "for nothing"),
        ("kingdom: ['18:2', 90]", "use 18", "for nothing"),
        ("kingdom: ['9:4', 49, 123]", "use 49", "for nothing"),
        ("fleet: [43, 17, 151]", "use 43 1 -a 1", "for nothing"),
        ("fleet: ['129:4', '70:4', '122:4', '123:4', 147]", "use 129", "for nothing"),
        ("kingdom: ['me:11:4', 'me:20', 'me:21']", "use me:11 -a 1", "for nothing"),
        ("fleet: [21, '25:4']", "use 25", "needs 1"),
        ("fleet: [118, 28, '25:4']", "use 25", "needs 1"),
        (
            "fleet: [{card: 133, stage: 4, marks: 3}, '122:4', '17:4']",
            "use 133 2 -a 122",
            "does not fit",
        ),
    ],
)
def test_what_a_card_does_not_allow_is_refused(game, table, line, reason):
    set_table(game, table)
    assert reason in " ".join(game.refused(line).split())


@pytest.mark.parametrize(
    ("table", "line", "left", "total"),
    [
        ("kingdom: [{card: 26, marks: 12}]", "turn 26", {"fk:26": 4}, 50),
        ("kingdom: [14, 103]", "turn 14", {"fk:14": 4, "fk:103": 1}, None),
        ("kingdom: [14, {name: Rest, fame: 0}]", "turn 14", {"fk:14": 4, "own:1": 1}, 0),
        ("fleet: [81, '127:4']", "turn 81", {"dl:81": 4, "dl:127": 4}, None),
        ("fleet: [129, 73]", "use 129 3 -a all", {"dl:73": 2, "dl:129": 1}, None),
        ("fleet: [129, 73]", "use 129 3 -a 73", {"dl:73": 2, "dl:129": 1}, None),
        ("fleet: [129, 74]", "turn 74 -a 2 -a no", {"dl:74": 2, "dl:129": 1}, None),
        ("kingdom: [49, '12:3']", "turn 49", {"fk:49": 4}, 15),
        ("kingdom: [49, '12:3', 104]", "use 104 -a 49", {"fk:49": 4, "fk:104": 1}, None),
        ("kingdom: [49, '12:3', 118]", "use 118", {"fk:12": 3, "fk:49": 4, "fk:118": 2}, None),
        (
            "kingdom: ['7:3', '1:4', 33, 100]",
            "use 33 -a 2 -a 1 -a front",
            {"fk:7": 3, "fk:33": 1, "fk:100": 1, "fk:101": 1},
            None,
        ),
        ("kingdom: [76, 77]", "use 76", {"fk:77": 1}, None),
        ("fleet: [{card: 73, stage: 3, stages: {4: {marks: 3}}}]", "use 73", {"dl:73": 4}, None),
        ("kingdom: [{card: 98, stage: 3, marks: 8}]", "use 98", {"fk:98": 4}, None),
        ("fleet: [{card: 133, stage: 4, marks: 3}, '122:4', '17:4']", "use 133 2 -a 17", {"dl:122": 4}, None),
        ("fleet: ['140:4', '70:4', '122:4']", "use 140 2", {"dl:147": 1}, None),
        (
            "fleet: ['140:4', '70:4', '122:4', '123:4']",
            "use 140 2 -a 70,122,123",
            {"dl:140": 4, "dl:147": 1},
            None,
        ),
        ("fleet: ['141:4', '81:4']", "use 141", {"dl:141": 4}, 7),
        ("kingdom: [{card: 135, stage: 4, written: [20, 20], stickers: [10]}]", "use 135", {"fk:135": 1}, 45),
    ],
)
def test_what_a_card_allows_has_its_printed_result(game, table, line, left, total):
    set_table(game, table)
    game(line)
    assert stages(game) == left
    assert total in (None, game.total())


def test_a_sole_victim_is_confirmed_to_be_in_play(game):
    set_table(game, "fleet: [112, '17:4']; next_card: 51")
    assert keys(game.asked("round -a 112")) == ["dl:17", "none"]
    game("round -a 112 -a in-play=none")
    assert game.place("dl:17") == "fleet"
    set_table(game, "fleet: [112, '17:4']; next_card: 51")
    game("round -a 112 -a in-play=17")
    assert game.place("dl:17") == "destroyed"
    set_table(game, "fleet: ['15:1', 47, 31]")
    assert keys(game.asked("use 15")) == ["dl:31", "none"]
    assert "needs 1 event" in game.refused("use 15 -a in-play=none")


def test_a_price_may_be_an_untracked_card(game):
    set_table(game, "kingdom: [49, {name: Rest, fame: 20}]")
    assert game.asked("turn 49").name == "untracked"
    game("turn 49 -a untracked=fk:12:3")
    assert (game.place("fk:12"), game.total()) == ("destroyed", 20 - 4 + 15)


@pytest.mark.parametrize("line", ["use 24", "turn 24"])
def test_an_effect_of_the_rounds_end_is_recorded_by_hand_only_after_a_word(game, line):
    set_table(game, "fleet: [24]")
    assert game.asked(line, extras=True).name == "early"
    game(line)
    assert stages(game) == {"dl:24": 4}


@pytest.mark.parametrize("answer", ["-a fk:13", "-a in-play=13"])
def test_a_later_boxs_sole_card_may_be_confirmed_in_order(game, answer):
    set_table(game, "kingdom: ['fo:4', {card: 13, stickers: [61]}]")
    game(f"use fo:4 1 {answer}")
    assert game.cards()["fk:13"]["stickers"] == []


def test_fewer_cards_may_be_in_play(game):
    set_table(game, "fleet: [81, '63:2', '60:3']")
    game("use 81 1 -a 63 -a none")
    crossed = {
        c: state.markings[state.stage].crossed.production
        for c, state in game.kingdom().cards.items()
        if state.markings
    }
    assert crossed == {"dl:63": {"stone": 1}}


def test_only_cards_that_name_the_deck_or_the_box_reach_beyond_play():
    beyond = {
        f"{card.id}/{stage.stage}"
        for card in catalogue().cards.values()
        for stage in card.stages
        for step in stage.all_steps()
        if card.set in ("fk", "dl") and not card.parchment and step.target
        if not (step.target.in_play or step.target.every or step.target.among in ("permanent", "stowed"))
    }
    assert beyond == {
        *("fk:27/1", "fk:27/4", "fk:56/1", "fk:58/1", "fk:65/1", "fk:136/4", "fk:137/4", "fk:138/4"),
        *("dl:54/1", "dl:131/1"),
    }


def test_the_miners_may_be_both_victims(game):
    set_table(game, "kingdom: [56, '73:2', 13]; next_card: 58")
    assert keys(game.asked("round -a 56")) == ["fk:13", "fk:73"]
    assert "too few" in game.refused("round -a 56 -a pick=13")
    game("round -a 56 -a pick=73")
    assert (game.place("fk:13"), game.place("fk:73")) == ("kingdom", "destroyed")
    set_table(game, "kingdom: [56, '73:2', 13]; next_card: 58")
    game("round -a 56 -a 13,73")
    assert (game.place("fk:13"), game.place("fk:73")) == ("destroyed", "destroyed")


def test_a_reward_reaches_permanent_cards_and_the_tornado_does_not(game):
    set_table(game, "kingdom: [{card: 27, tally: 55}, 1, 13, 25]")
    game("use 27 2 -a 5 -a 25 -a 3")
    assert game.cards()["fk:25"]["stickers"] == ["3"]
    set_table(game, "kingdom: [65, 1, 25, 26]; next_card: 66")
    game("round -a 65")
    assert [game.place(f"fk:{n}") for n in (1, 25, 26)] == ["destroyed", "kingdom", "kingdom"]


def test_a_pick_is_asked_for_among_all_the_cards_that_fit_and_no_others(game):
    set_table(game, "kingdom: [{card: 27, tally: 55}, 1, 25]")
    assert keys(game.asked("use 27 2 -a 5")) == ["fk:1", "fk:25", "fk:27"]
    game("use 27 2 -a 5 -a 1 -a 3")
    assert game.cards()["fk:1"]["stickers"] == ["3"]
    set_table(game, "fleet: [21, '25:4', '8:4']")
    game("use 25 -a 8")
    assert (game.cards()["dl:8"]["marks"], game.cards()["dl:21"]["marks"]) == (1, 0)


def test_a_small_expansions_card_is_marked_now_and_turns_after_the_round(game):
    set_table(game, "kingdom: ['136:3', 1]")
    game("use 136")
    assert (game.cards()["fk:136"]["stage"], game.cards()["fk:136"]["marks"]) == (3, 1)
    game("round")
    assert game.cards()["fk:136"]["stage"] == 4
    set_table(game, "kingdom: ['138:4', 1]")
    game("use 138 -a 7")
    game("use 138 -a 2")
    assert (game.cards()["fk:138"]["marks"], game.total()) == (9, 0)
    game("round")
    assert (game.place("fk:138"), game.total()) == ("destroyed", 9)


def rewards_offered(game, answers=""):
    """Returns the rewards that a player is offered as the round ends."""
    return keys(game.asked(f"round {answers}", extras=True))


@pytest.mark.parametrize("line", ["mark 27 33", "use 27 1 -a 33"])
def test_rewards_are_offered_between_rounds_until_taken(game, line):
    set_table(game, "kingdom: [27, 1]; next_card: 31")
    assert "Boxes 1, 2 and 3" in game(line)
    assert rewards_offered(game) == ["1", "2", "3"]
    assert "rewards" in game("round")
    game("round -a rewards=3")
    assert game.place("fk:86") == "kingdom"
    assert rewards_offered(game, "-a at-round-end=none") == ["1", "2"]


def test_card_23_shows_what_it_has_you_look_at(game):
    set_table(game, "kingdom: [1, 9]; next_card: 23")
    notes = game.asked("round").notes
    assert [note.split(" (")[0] for note in notes] == [
        "Fertile Soil / Efficiency",
        "Army",
        "Treasury",
        "Export",
    ]


def test_card_68_stays_until_the_round_ends(game):
    set_table(game, "kingdom: [1]; next_card: 68")
    assert "Destroy" not in game("round -a 1 -a 1")
    assert (game.place("fk:68"), game.place("fk:70")) == ("waiting", "kingdom")
    game("round")
    assert game.place("fk:68") == "destroyed"


def test_planning_may_be_flipped_by_hand_once_its_parchment_is_read(game):
    set_table(game, "fleet: [22]; next_card: 56")
    game("discover 56 -a no")
    game("turn 22")
    assert stages(game) == {"dl:22": 4}


def test_the_last_box_of_well_prepared_stays_free(game):
    set_table(game, "fleet: [{card: 22, marks: 3}, '5:3', 49]; next_card: 56")
    game("round -a none")
    assert game.kingdom().cards["dl:22"].markings[4].boxes == (1, 2, 3, 4, 5)


@pytest.mark.parametrize(("top", "cause"), [(67, "parchment"), (71, "no further card")])
def test_the_witch_says_why_she_discovers_fewer(game, top, cause):
    set_table(game, f"kingdom: [53]; next_card: {top}")
    assert cause in game("use 53 3")


def test_a_parchment_is_not_read_out_with_its_tutorial(game):
    set_table(game, "kingdom: []")
    game("round")
    assert [one["text"] for one in game.messages if one["tone"] == "read"] == []
    assert len(game.cards()) == 10


def test_a_two_sided_goal_shows_each_sides_rule_and_worth(game):
    set_table(game, "kingdom: [10, 13, '18:4']")
    front, back = (option.detail for option in game.asked("discover 38").options)
    assert "2 for each person (4 today)" in front
    assert "2 for each sword produced (2 today)" in back
