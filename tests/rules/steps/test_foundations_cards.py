"""Tests the unusual cards of the Foundations expansion. Every expected value is read off the card."""

import pytest
from helpers import catalogue


@pytest.fixture
def table(game):
    return lambda cards: game.table(f"kingdom: [{cards}]", base=True)


@pytest.fixture
def playing(game, table):
    """Sets up a round of an expansion, with `cards` in the kingdom and those `discovered` since."""

    def begin(name, round_number, discovered, cards="'fk:1'"):
        table(cards)
        game("begin", name, "--round", round_number)
        game(f"discover {discovered} --force")
        game.play.update_progress(maybe_in_box=())

    return begin


def last_purge(game):
    return game.path()[-1][1]


def test_the_set_is_whole():
    cards = [card for card in catalogue().cards.values() if card.set == "fo"]
    assert (len(cards), sum(len(card.stages) for card in cards)) == (157, 362)


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        (
            "'fo:34', 'fo:19', 'fo:3'",
            -3 * 2 - 5,
        ),  # five enemies are one negative card; a permanent one counts
        ("'fo:36:3', 'fo:40'", 0),
        ("{card: 'fo:47', tally: 7}", -7),
        ("'fo:69:4', {card: 'fo:66', stage: 4, stickers: [38]}", 5 + 3 * 2),
        ("'fo:69:4', {card: 'fk:1', stage: 2, stages: {1: {stickers: [38]}}}", 0),
        ("'fo:102:4'", 6 + 4 + 4 + 3 + 3 + 1),
        ("{card: 'fo:109', marks: 9}", 60),
        ("'fo:115:4', 'fk:9', 'fo:116'", 3 * 2 + 2),
        ("{card: 'fo:120', marks: 3}", 75),
        ("{card: 'fo:130', stage: 4, marks: 4}", 12),
        ("{card: 'fo:130', stages: {4: {marks: 4}}}", 0),
        ("{card: 'fo:138', marks: 10}", 75),
        ("'fo:143:3'", 2),
        ("{card: 'fo:143', stage: 3, marks: 7}, 'fo:60'", 2 * 8),
        ("{card: 'fo:155', tally: 130}", 100),
        ("{card: 'fo:156', marks: 30}", 30),
        ("'fk:38:4', 'fo:154:4', 'fo:66'", 10 + 2),  # equipment's swords are no production
    ],
)
def test_fame(game, cards, total):
    game.table(f"kingdom: [{cards}]", base=True)
    assert game.total() == total


def test_only_the_treatment_ends_the_plague(game, playing):
    playing("The Black Plague", 5, "fo:3-5 fo:9")
    assert "destroyed" in game.refused("destroy fo:3")
    game.refused("use fo:9 2")
    game.refused("turn fo:9")
    game("round")
    assert game.place("fo:3") == "kingdom"
    game("round")
    assert {game.place(f"fo:{number}") for number in (3, 4, 5)} == {"destroyed"}
    game("use fo:9 2")
    assert game.total() == 2


@pytest.mark.parametrize(("answer", "place"), [("yes", "destroyed"), ("no", "kingdom")])
def test_an_infected_person_in_quarantine_does_not_keep_the_plague(game, playing, answer, place):
    playing("The Black Plague", 6, "fo:3-5", "{card: 'fk:13', stickers: [61]}")
    game("turn fo:5")
    game("round -a", answer)
    assert game.place("fo:3") == place


def test_a_plague_that_outlasts_its_expansion_ends_with_its_last_rat(game, playing):
    playing("The Black Plague", 6, "fo:3-6")
    game("round")
    game("begin Invasion --round 3")
    game("round -a none")
    assert game.place("fo:4") == "kingdom"
    game("use fo:6")
    game("round -a back-in-box=none")
    assert {game.place(f"fo:{number}") for number in (3, 4, 5, 6)} == {"destroyed"}


def test_a_cure_takes_the_stickers_marks_with_it(game, playing):
    playing("The Black Plague", 1, "fo:3-4", "'fk:13', 'fk:10'")
    game("use fo:3 2 -a fk:10,fk:13")
    game("use fo:3 3 -a fk:13")
    game("use fo:4 1 -a fk:13")
    game("use fo:3 2 -a fk:13")
    game("use fo:3 3 -a fk:13")
    assert [(one.number, one.marks) for one in game.face("fk:13").markings.stickers] == [("61", 1)]


def test_the_siege_tower(game, playing):
    playing("Invasion", 1, "fo:17")
    game("use fo:17 2")
    assert game.face("fo:17").cost(game.face("fo:17").stage.upgrades[0]) == {"sword": 11}
    game("turn fo:17")
    game("use fo:17 3")
    game("use fo:17 3")
    assert game.face("fo:17").marked == (3, 8)
    game.refused("use fo:17 3")
    game("mark fo:17 8 -a yes")
    assert game.place("fo:17") == "destroyed"


def test_the_prince_brings_the_lowest_invader_in_the_box(game, playing):
    playing("Invasion", 2, "fo:17-22")
    game("use fo:18 2")
    game("use fo:22 2")
    assert game.place("fo:18") == "kingdom"


def test_the_weather_mage_turns_at_every_third_box(game, table):
    table("{card: 'fo:31', marks: 2}, 'fo:35'")
    game.refused("turn fo:31")
    game("use fo:31")
    game("use fo:31")
    assert (game.place("fo:35"), game.cards()["fo:31"]["stage"], game.cards()["fo:31"]["marks"]) == (
        "destroyed",
        1,
        3,
    )


@pytest.mark.parametrize(("lands", "stage"), [("fk:1", 1), ("fk:1,fk:2", 4)])
def test_a_drought_ends_once_it_has_hit_two_lands(game, table, lands, stage):
    table("'fo:41', 'fk:1-3'")
    game("use fo:41 -a", lands)
    assert (game.cards()["fo:41"]["stage"], game.cards()["fk:1"]["produces"]) == (stage, "")


def test_an_effect_for_a_single_use_is_crossed_out(game, playing):
    playing("Nature's Revenge", 1, "fo:31-33 -a no", "'fo:50:4'")
    game("turn fo:33")
    game("use fo:50")
    game.refused("use fo:50")
    game("round -a front")
    assert game.face("fo:33").markings.crossed.effects == (1,)


def test_obsession_replaces_a_production(game, table):
    table("'fo:48', 'fo:66'")
    game("use fo:48 1")
    assert (list(game.face("fo:66").production), game.cards()["fo:48"]["stage"]) == ([{"science": 1}], 4)


def test_a_road_tab_holds_on_every_stage(game, table):
    table("'fo:62', 'fk:1'")
    game("use fo:62")
    game("turn fk:1")
    assert "road" in game.cards()["fk:1"]["tags"]


def test_the_archbishops_are_one_card(game, table):
    table("'fo:72-74'")
    game("turn fo:73")
    game("mark fo:73 --box 4")
    game.refused("use fo:73 1")
    game("destroy fo:73")
    assert not game.cards()


@pytest.mark.parametrize(("tally", "worth"), [(49, 0), (50, 50)])
def test_a_pilgrimage_ends_with_a_round(game, playing, tally, worth):
    playing("Invasion", 5, "fo:17", f"{{card: 'fo:80', tally: {tally}}}")
    game("round")
    assert game.cards()["fo:80"]["fame"] == worth


def test_church_authority_carries_its_total_over(game, table):
    table("{card: 'fo:82', written: [2, 4, 6, 8, 10]}")
    game.refused("turn fo:82")
    game("use fo:82 -a 6")
    assert (game.cards()["fo:82"]["stage"], game.total()) == (4, 42)


def test_rosettes_that_were_filled_one_by_one_are_finished_by_the_effect(game, table):
    table(
        "{card: 'fo:82', written: [2, 2, 2, 2, 2, 2]}, {card: 'fo:108', written: [1, 2, 3, 1, 2, 3, 1, 2, 3]}"
    )
    game("use fo:82")
    game("use fo:108 -a 5")  # three rows and both diagonals
    assert [(card["stage"], card["fame"]) for card in game.cards().values()] == [(4, 12), (4, 18 + 5 * 4)]


def test_the_printing_press(game, table):
    table("'fo:86'")
    game("use fo:86", *["-a", "coin"] * 6, "-a", "science", "-a", "1", "-a", "10")
    assert (list(game.face("fo:86").production), game.total()) == ([{"coin": 6, "science": 1}], 25)


def test_a_knight_wears_one_scarf(game, table):
    table("'fo:99', 'fo:100', 'fo:96:4'")
    game("use fo:99 1")
    assert "red scarf" in game.cards()["fo:96"]["tags"]
    game.refused("use fo:100 1")


def test_a_quest_with_two_tracks(game, table):
    table("'fo:101', 'fo:96:4'")
    for _ in range(4):
        game("use fo:101 1")
    game("use fo:101 3")
    game.refused("use fo:101 2")
    game("use fo:101 1")
    game("use fo:101 2")
    assert game.total() == 13
    game("use fo:101 1")
    assert not game.cards()


def test_the_large_court_needs_matching_scarves(game, table):
    table("'fo:95:3', 'fo:99:4', {card: 'fo:96', stage: 4, stickers: [59b]}")
    game.refused("use fo:95 -a red")
    game.refused("use fo:95 -a yellow")
    game("unsticker fo:96 59b")
    game("sticker fo:96 59a")
    game("use fo:95")
    assert game.total() == 7 + 2 + 2


def test_the_famous_court_copies_a_persons_fame(game, table):
    table("'fo:95:4', {card: 'fo:89', stage: 4, stickers: [10]}")
    game("use fo:95")
    assert game.cards()["fo:95"]["fame"] == 18 == game.cards()["fo:89"]["fame"]


def test_the_necklace_destroys_even_an_indestructible_artifact(game, table):
    table("'fo:122'")
    game.refused("turn fo:122")
    game("discover fk:108")
    game("turn fo:122")
    assert (game.place("fk:108"), game.total()) == ("destroyed", 25)


def test_the_valiant_prince_marks_the_side_that_he_turns_to(game, table):
    table("'fo:126'")
    marks = []
    for _ in range(3):
        game("turn fo:126 -a yes")
        marks.append(game.cards()["fo:126"]["marks"])
    assert marks == [1, 1, 2]


def test_production_moves_between_cards(game, table):
    table("'fo:131', 'fo:66', 'fo:145', 'fk:1', 'fk:7'")
    game("use fo:131")
    game("use fo:145 -a fk:7")
    produces = {card: row["produces"] for card, row in game.cards().items()}
    assert [produces[card] for card in ("fo:131", "fo:66", "fk:7", "fk:1")] == [
        "1 sword",
        "",
        "",
        "1 coin, 1 wood",
    ]


def test_lady_elara_takes_all_of_a_persons_fame(game, table):
    table("'fo:137', {card: 'fo:89', stage: 4, stickers: [10]}")
    game("use fo:137")
    assert (game.cards()["fo:137"]["fame"], game.cards()["fo:89"]["fame"]) == (13 + 5 + 2, 0)


def test_thornfield_stops_when_it_is_full(game, table):
    table("{card: 'fo:137', stage: 4, marks: 4}, 'fk:1:3'")
    game("use fo:137")
    assert game.total() == 30
    game.refused("use fo:137")


def test_liberation_takes_rich_cards_at_a_rounds_end(game, playing):
    playing("Invasion", 5, "fo:133 -a front", "'fo:139:4', 'fo:135:4'")
    game("round -a fo:135")
    assert set(game.cards()) == {"fo:139", "fo:133"}


def test_hydraulics_boost_a_card_without_stickers(game, table):
    table("'fo:151:3', 'fk:7', {card: 'fk:1', stickers: [8]}")
    game("use fo:151")
    assert (game.cards()["fk:7"]["produces"], game.place("fo:151")) == ("4 wood", "destroyed")


def test_forbidden_knowledge_discovers_from_the_main_box(game, table):
    table("'fo:146:3'")
    game("use fo:146 -a fk:71")
    assert (game.place("fk:71"), game.cards()["fo:146"]["stage"]) == ("kingdom", 4)


@pytest.mark.parametrize(
    ("cards", "purge", "fame", "left"),
    [
        ("'fo:36:3', 'fo:40', 'fk:9:4'", "fo:36 fo:40 fk:9", -5 - 5 + 12, []),
        ("'fo:134:4', 'fk:1', 'fo:127', 'fk:9:4'", "fo:134 fk:1 fo:127 fk:9", 5 + 5 + 5 + 12, []),
        ("'fk:9:4', 'fo:44:4'", "fk:9 fo:44 -a fk:9", 2, ["fk:9"]),
        ("{card: 'fo:120', marks: 1}, 'fk:9:4', 'fk:1:4'", "fo:120 fk:9 fk:1 -a fk:9", 25 + 3, ["fk:9"]),
        ("'fo:132'", "fo:132 -a yes", 5, ["fo:132"]),
        ("'fo:132'", "fo:132 -a no", 5, []),
        ("{card: 'fo:137', written: [9, 4]}", "fo:137 -a yes", 13, ["fo:137"]),
        ("'fo:139:4', 'fo:6', 'fo:47', 'fo:3'", "fo:139", 200, ["fo:3"]),
    ],
)
def test_cards_that_change_a_purge(game, table, cards, purge, fame, left):
    table(cards)
    game(f"purge {purge}")
    assert (last_purge(game), list(game.cards())) == (fame, left)


def test_the_countess_stays_only_while_she_has_production(game, table):
    table("'fo:132'")
    game("purge fo:132 -a yes")
    game("purge fo:132")
    assert (game.place("fo:132"), game.total()) == ("purged", 10)


def test_starfall_castle_makes_the_deals_larger(game, table):
    table("'fo:132:4', 'fk:1-8'")
    game("purge --deal 4 -a yes -a fk:1")
    assert len(game.cards()) == 8


@pytest.mark.parametrize(
    ("card", "use", "victim", "place", "stage"),
    [
        ("fo:27", "2 -a destroyed", "fo:116", "kingdom", 1),
        ("fo:29", "2 -a destroyed", "fo:116", "kingdom", 1),
        ("fo:32:4", "1 -a destroyed", "fo:66", "kingdom", 4),
        ("fo:34:4", "2 -a blocked", "fo:116", "destroyed", 4),
        ("fo:42", "1 -a destroyed", "fo:116:4", "kingdom", 4),
        ("fo:44", "1 -a destroyed", "fo:66", "kingdom", 1),  # it flips only if a person is destroyed
    ],
)
def test_a_shield_stops_a_forced_loss(game, table, card, use, victim, place, stage):
    table(f"'{card}', '{victim}', 'ad:5:4'")
    card, victim = (":".join(one.split(":")[:2]) for one in (card, victim))
    game(f"use {card} {use} -a {victim} -a yes")
    assert (game.place(victim), game.cards()["ad:5"]["marks"]) == ("kingdom", 1)
    assert (game.place(card), game.kingdom().cards[card].stage) == (place, stage)


def test_an_earthquake_takes_a_finished_building(game, table):
    table("'fo:42', 'fo:116:4', 'fo:117'")
    game("use fo:42 -a destroyed")
    assert {card: row["stage"] for card, row in game.cards().items()} == {"fo:42": 4, "fo:117": 1}


def test_a_fire_with_no_building_to_take_has_cards_discarded(game, table):
    table("'fo:27', 'fk:1'")
    assert "4 friendly cards are discarded" in game("use fo:27")


@pytest.mark.parametrize(
    ("knight", "lady", "left"), [("yes", "no", {"fo:96"}), ("no", "yes", {"fo:101"}), ("no", "no", set())]
)
def test_a_shield_saves_isolde_or_her_knight(game, table, knight, lady, left):
    table("'fo:101:4', {card: 'fo:96', stage: 4, stickers: [59c]}, 'ad:5:4'")
    game(f"use fo:101 1 -a fo:96 -a {knight} -a {lady}")
    assert set(game.cards()) == {"ad:5", *left}


@pytest.mark.parametrize(
    ("quest", "marks", "effect", "lady"),
    [
        (99, 0, 1, 100),
        (100, 0, 1, 101),
        (101, 5, 2, 102),
        (102, 4, 2, 103),
        (103, 0, 1, 104),
        (104, 5, 2, 99),
    ],
)
def test_a_knighted_lady_has_a_scarf_already(game, table, quest, marks, effect, lady):
    table(f"{{card: 'fo:{quest}', marks: {marks}}}, {{card: 'fo:{lady}', stage: 4, stickers: [11]}}")
    assert "needs 1 knight" in game.refused(f"use fo:{quest} {effect}")


def test_the_mystic_scholar_is_in_play_for_her_own_sticker(game, table):
    table("'fo:77'")
    game("use fo:77")
    assert list(game.face("fo:77").production) == [{"goods": 1}]


def test_science_may_take_its_own_rewards(game, table):
    table("{card: 'fo:46', stage: 4, tally: 75}")
    game("mark fo:46 --box 2 -a yes", *["-a", "science"] * 2)
    game("mark fo:46 --box 3 -a yes", *["-a", "coin"] * 3)
    assert list(game.face("fo:46").production) == [{"coin": 3, "science": 2}]


def test_practical_science_may_take_its_own_rewards(game, table):
    table("{card: 'fo:83', stage: 4, tally: 75}")
    game("mark fo:83 --box 1 -a yes")
    game("mark fo:83 --box 2 -a yes")
    assert list(game.face("fo:83").production) == [{"coin": 2}]


def test_benedictus_blocks_three_persons_and_leads_to_one_pilgrimage(game, playing):
    playing("Invasion", 1, "fo:17", "'fo:72', {card: 'fo:73', marks: 1}, 'fo:74'")
    assert "Block 3 persons" in game("round -a Benedictus")
    game("round -a yes -a Gregorius -a no")
    assert game.place("fo:80") == "kingdom"
    assert "discover 80" not in game("round -a none -a Silvanus -a no")


def test_pilgrims_are_counted_as_a_round_starts(game, playing):
    playing("Invasion", 2, "fo:17", "'fo:80'")
    game("use fo:80 1 -a 2")
    game("round -a yes -a 4")
    assert game.cards()["fo:80"]["marks"] == 2 + 4
