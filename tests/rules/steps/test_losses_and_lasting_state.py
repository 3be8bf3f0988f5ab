"""Tests effects of one card on another, state that outlasts a turn, and stickers that share a number."""

import pytest
from in_memory import keys

PLAGUE = "fo:3 fo:4 fo:5 fk:48:4+61"
ARCHBISHOPS = "fo:72 fo:73 fo:74 fk:13"


def in_a_round(game, cards):
    game.holding(cards)
    game("begin rw --round 2")


def test_the_border_saves_an_infected_person_who_keeps_both_marks(game):
    game.holding(f"{PLAGUE} ad:5:4")
    assert game.total() == 10
    game("use fo:3 3 -a fk:48")
    assert game.asked("use fo:3 3 -a fk:48").name == "shield"
    game("use fo:3 3 -a fk:48 -a yes")
    assert [(one.number, one.marks) for one in game.face("fk:48").markings.stickers] == [("61", 2)]
    assert (game.total(), game.face("ad:5").marks) == (10, 1)


def test_an_infected_person_who_is_not_saved_is_destroyed(game):
    game.holding(f"{PLAGUE} ad:5:4")
    game("mark fk:48")
    game("mark fk:48 -a yes -a no")
    assert (game.place("fk:48"), game.total()) == ("destroyed", 5)


def test_the_border_may_stand_in_for_a_price_but_never_for_a_beaten_enemy(game):
    game.holding("fo:120 fo:116:4 ad:5:4 fk:14")
    game("use fo:120 -a fo:116 -a yes")
    assert (game.place("fo:116"), game.face("fo:120").marks) == ("kingdom", 1)
    game("destroy fk:14")
    assert (game.place("fk:14"), game.face("ad:5").marks) == ("destroyed", 1)


def test_a_card_that_is_destroyed_by_hand_is_offered_the_shield(game):
    game.holding("fk:13 ad:5:4")
    assert game.asked("destroy fk:13").name == "shield"


def test_a_tormented_person_is_permanent(game):
    game.holding("ad:3 fk:39 fk:13 fk:48")
    before = game.total()
    game("use ad:3 1 -a fk:13")
    assert game.total() == before - 2 == -136  # Expanding Borders is one card further short of 70
    assert game.chores() == [("stow", ["fk:13"])]
    assert game.facts("fk:13")["effects"] == []
    game("purge --deal 9 --permanent 1 -a fk:13")
    assert game.place("fk:13") == "purged"


@pytest.mark.parametrize(
    ("cards", "changeling", "move"),
    [
        ("ad:3", "ad:3", "destroy ad:3"),
        ("ad:3x4", "ad:3", "use ad:3 3"),
        ("ad:3 fk:33:4", "ad:3", "use fk:33 1 -a ad:3"),
        ("ad:25:4x4", "ad:25", "use ad:25 3"),
    ],
)
def test_any_destruction_of_a_changeling_releases_the_tormented(game, cards, changeling, move):
    game.holding(f"{cards} fk:13")
    game(f"use {changeling} 1 -a fk:13")
    assert game.face("fk:13").stage.permanent
    game(move)
    assert not game.face("fk:13").stage.permanent
    assert ("fetch", ["fk:13"]) in game.chores()


def test_a_box_that_another_card_marks_gives_its_bonus(game):
    game.holding("am:7 fo:63:4 fk:1")
    game("use am:7 -a fk:1 -a wood -a marks=1")
    assert (game.face("fo:63").marks, game.face("fk:1").sticker_numbers) == (1, ["2"])


def test_the_rounds_archbishop_blocks_the_others(game):
    in_a_round(game, "fo:72 fo:73x2 fo:74 fk:13")
    game("round -a no -a Gregorius")
    assert "blocked" in game.refused("mark fo:74")
    assert "blocked" in game.refused("use fo:74")
    assert game.asked("round").name == "choice"  # Benedictus, with full boxes, does not offer card 80
    game("round -a Silvanus")
    assert game.place("fo:80") == "box"


def test_each_round_needs_a_new_archbishop(game):
    in_a_round(game, ARCHBISHOPS)
    game("round -a 3")
    assert "new one" in game.refused("round -a 3")
    game.needs_force("turn fo:73")
    game.needs_force("turn fo:72")
    game("turn fo:73 --force")
    assert "new one" in game.refused("round -a 3")
    game("round -a 4")
    assert [game.face(f"fo:{number}").state.blocked for number in (72, 73, 74)] == [True, False, True]


def test_the_block_ends_with_its_round(game):
    game.holding(ARCHBISHOPS)
    game("begin rw --round 4")
    game("round -a 1")
    game("round")
    game("mark fo:74")
    assert game.face("fo:74").marks == 1


def test_an_effect_of_the_rounds_start_is_recorded_by_hand_only_after_a_word(game):
    in_a_round(game, ARCHBISHOPS)
    assert game.asked("use fo:73 1", extras=True).name == "early"


def test_the_archbishops_bank_the_fame_of_all_three(game):
    game.holding("fo:72 fo:73+10 fo:74")
    game("purge fo:72")
    assert (game.purged_fame(), game.total(), game.cards()) == (5, 5, {})


def test_the_riders_sticker_is_no_armor(game):
    game.holding("ad:9:4 ad:15:4 ad:7 fk:13")
    game("use ad:9 -a fk:13")
    assert "armored" not in game.face("fk:13").tags
    game("use ad:7 2 -a fk:13")
    assert game.place("fk:13") == "destroyed"


@pytest.mark.parametrize(("answer", "number"), [("armor", "54"), ("rider", "54a")])
def test_a_sticker_54_by_hand_is_told_apart_once_both_cards_are_held(game, answer, number):
    game.holding("ad:9:4 ad:15:4 fk:13")
    game("sticker fk:13 54 -a", answer)
    assert game.face("fk:13").sticker_numbers == [number]


def test_a_tab_holds_on_every_stage(game):
    game.table("kingdom: ['fo:62', {card: 1, stage: 2, stages: {1: {stickers: [60]}}}]", between=True)
    game.needs_force("use fo:62")
    game("unsticker fk:1 60")
    assert not game.face("fk:1").has_sticker("60")


def test_unsticker_names_the_stage_that_has_the_sticker(game):
    game.table("kingdom: [{card: 1, stage: 2, stages: {1: {stickers: [8]}}}]", between=True)
    assert "stage 1 has" in game.refused("unsticker fk:1 8")


def test_herbs_are_boosted_and_stuck_like_any_resource(game):
    game.holding("fo:142:4 am:29")
    game("use fo:142 -a 2 -a am:29")
    game("sticker am:29 herbs")
    assert game.face("am:29").production == ({"herbs": 3},)


def test_a_later_boxs_resource_is_not_offered_before_it_is_met(game):
    game.holding("fk:112:4 fk:113", prints={"fk": "later"})
    assert keys(game.asked("use fk:112 -a fk:113")) == ["1", "2", "3", "4", "5", "6"]
    game("discover am:29")
    assert "herbs" in keys(game.asked("use fk:112 -a fk:113"))


def test_a_mark_on_an_infected_person_with_boxes_asks_which(game):
    game.holding("fo:89+61 fo:3")
    assert keys(game.asked("mark fo:89")) == ["card", "sticker"]
    game("mark fo:89 -a sticker")
    assert (game.face("fo:89").marks, game.face("fo:89").markings.stickers[0].marks) == (0, 1)


def test_aletas_rosettes_are_crossed_out_by_her_other_side_only(game):
    game.holding("fo:102:4")
    game.needs_force("mark fo:102")
    game.holding("fo:102:4+61")
    game("mark fo:102")
    assert game.total() == 21
    game.holding("fo:102")
    assert "rosette of 6" in game("use fo:102 3 -a 1")


@pytest.mark.parametrize(
    ("cards", "move", "banked", "left"),
    [
        ("fo:44:4 fk:9:4", "purge fo:44 fk:9 -a fk:9", 2, ["fk:9"]),
        ("fo:44:4 fk:9:4", "purge fk:9 fo:44 -a none", 2 + 12, []),
        ("fo:120x1 fo:44:4 fk:9:4 fk:1:4", "purge fk:9 fo:120 fo:44 fk:1 -a fo:120", 12 + 2 + 3, ["fo:120"]),
    ],
)
def test_the_chosen_one_acts_first_and_is_asked_about_in_a_named_purge(game, cards, move, banked, left):
    game.holding(cards)
    game(move)
    assert (game.purged_fame(), list(game.cards())) == (banked, left)


@pytest.mark.parametrize("card", ["fo:132", "fo:137"])
def test_a_card_that_may_stay_is_never_purged_unasked(game, card):
    game.holding(card)
    assert game.asked(f"purge {card}").name == "stay"
    game(f"purge {card} -a yes")
    assert "destroy" not in [deed for deed, _ in game.chores()]


def test_cards_that_stay_blocked_are_not_dealt(game):
    game.holding("fo:33 fk:1-12")
    assert game.asked("purge --deal 6").name == "blocked"
    assert "9 cards and deal 6 at a time: 1 pick" in game("purge --deal 6 -a blocked=3 -a fk:1")


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        ("fo:34:4 fo:116 fk:1 fk:2", "use fo:34 -a 1 -a none"),
        ("fo:27 fo:116", "use fo:27 -a 2 -a none"),
        ("fo:32:4 fk:13", "use fo:32 1 -a 2 -a none"),
        ("fo:38:4 fk:1 fk:13 fk:10", "use fo:38 -a 1"),
        ("ad:9 fk:13 fk:1 fk:2", "use ad:9 4 -a 1 -a none"),
    ],
)
def test_one_side_of_a_forced_choice_cannot_be_taken_in_part(game, cards, move):
    game.holding(cards)
    reason = game.refused(move)
    assert "other choice" in reason or "too little" in reason


def test_a_flood_is_no_price_so_the_armor_answers_it(game):
    game.holding("fk:65:4 fk:9+54 ad:15:4")
    assert game.asked("use fk:65 -a 1 -a fk:9").name == "shield"


def test_the_famous_court_takes_no_name_twice_and_no_blank_one(game):
    game.holding("fo:95:4 fo:52:4 fo:53:4")
    game("use fo:95 -a fo:52 -a Ann")
    assert "name that is not on it" in game.refused("use fo:95 -a fo:53 -a Ann")
    game("use fo:95 -a fo:53 -a Bob")
    assert "name is not on it" in game.refused("use fo:95")
    assert game.facts("fo:95")["fame"] == 3 + 3


def test_a_total_to_carry_over_is_asked_for_if_the_front_is_not_on_record(game):
    game.holding("fo:82:4")
    game("use fo:82 -a 36")
    assert game.total() == 36


def test_a_flip_that_forfeits_rewards_is_confirmed(game):
    in_a_round(game, "fo:46*100 fk:13 fk:9")
    assert game.asked("round -a rewards=7").name == "forfeit"
    game.refused("round -a rewards=7 -a forfeit=no")
    assert "offers them again" not in game("round -a rewards=7 -a forfeit=yes")


def test_a_reward_says_when_too_few_cards_could_take_it(game):
    in_a_round(game, "fo:90*6 fo:96:4")
    one_knight, two_knights = game.asked("round", extras=True).options
    assert "you have" not in one_knight.detail and "you have 1 card" in two_knights.detail


def test_the_limit_of_nine_is_named_when_it_stops_an_effect_halfway(game):
    game.holding("fo:129 fk:9+1+1+1+1+1+1+1")
    assert "takes no further" in game("use fo:129 -a fk:9 -a coin")
    assert game.face("fk:9").produced() == 9


def test_the_troublemaker_falls_whoever_takes_his_last_sword(game):
    game.holding("am:20")
    game("cross am:20 sword")
    game("cross am:20 sword")
    game("cross am:20 sword -a yes")
    assert game.face("am:20").stage.stage == 4


def test_only_an_enemy_is_defeated(game):
    game.holding("fk:33:4 ad:11 fo:17")
    assert "prints a defeat" in game.needs_force("use fk:33 1")


def test_the_dragon_destroys_another_card_than_the_one_it_burnt(game):
    game.holding("ad:14 fk:1 fk:2 fk:7")
    assert keys(game.asked("use ad:14 -a face -a no -a fk:1")) == ["fk:2", "fk:7", "none"]


def test_the_ladys_effect_is_over_with_her_expansion(game):
    game.holding("rw:1")
    game("played rw")
    game.needs_force("use rw:1 -a 1")


def test_more_infected_persons_than_the_quarantine_holds_keep_the_plague(game):
    game.holding("fo:3 fo:4 fo:5:2 fk:13+61 fk:10+61")
    game("begin plague --round 6")
    game("round")
    assert game.place("fo:3") == "kingdom"


def test_a_permanent_card_is_passed_over_in_the_main_box(game):
    game.holding("fo:146:3")
    game.needs_force("use fo:146 -a fk:108")


def test_cards_that_went_back_before_tracking_began_are_asked_for_and_come_first(game):
    game.holding("fk:1")
    game("begin Invasion --round 1")
    assert keys(game.asked("round")) == ["fo:18", "fo:19", "fo:20", "fo:21"]
    game("round -a back-in-box=fo:19")
    assert [card for card in game.cards() if card != "fk:1"] == ["fo:19", "fo:22", "fo:23", "fo:24"]
    game("round")


def test_the_library_tallies_each_untracked_permanent_card_of_a_purge(game):
    game.table("kingdom: ['am:5:4', {name: Rest, fame: 100}]", between=True)
    picks = "-a size=12 -a deal=none -a permanent=none -a how-many=2"
    game(f"purge --deal 12 --permanent 2 {picks} -a permanent-fame=30 -a permanent-fame=0")
    assert (game.facts("am:5")["fame"], game.purged_fame()) == (20 + 2 * 2, 30)


def test_a_tally_stops_at_its_printed_limit(game):
    game.holding("am:5:4*39 fk:1-3")
    game("purge fk:1-3")
    assert game.face("am:5").marks == 40


def test_the_streets_take_no_more_than_150_in_ink(game):
    game.holding("am:18:4")
    game("use am:18 -a 100")
    game("use am:18 -a 100")
    assert game.face("am:18").markings.written == (100, 50)
    game.needs_force("use am:18 -a 1")


def test_the_border_may_save_the_chase(game):
    game.holding("rw:26:2 ad:5:4")
    game("use rw:26 2")
    game("use rw:26 2")
    assert game.asked("use rw:26 2").name == "shield"


def test_no_shield_saves_the_merchants_or_itself(game):
    game.holding("ad:5:4")
    game("begin Merchants --round 4")
    game("round")
    assert game.place("me:10") == "destroyed"
    game.holding("ad:5:4", prints={"ad": "later"})
    game("purge ad:5")
    assert game.place("ad:5") == "purged"


def test_a_mark_on_a_card_with_two_tracks_asks_which(game):
    game.holding("ad:9")
    assert game.asked("mark ad:9").name == "track"
    assert "green box 1 on Jack-in-Irons (ad:9): 1 of 3" in game("mark ad:9 -a green")


def test_the_elixir_is_offered_for_an_untracked_person(game):
    game.table("kingdom: ['ad:8:4', {name: Rest, fame: 100}]", between=True)
    purge = "purge --deal 12 -a size=12 -a deal=other -a card-fame=5"
    assert game.asked(purge).name == "shield"
    game(f"{purge} -a shield=yes")
    assert (game.purged_fame(), game.face("ad:8").marks) == (0, 1)


def test_a_crossing_out_takes_the_printed_icon_and_leaves_the_sticker_to_every_choice(game):
    game.holding("ad:4:4+metal")  # 1 metal or 1 sword
    game("cross ad:4 metal")
    assert game.face("ad:4").production == ({"sword": 1, "metal": 1},)
