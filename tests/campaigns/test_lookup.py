"""Searches, the glossary, the card view and the search box."""

import pytest

from kl_tracker.campaigns.kingdom import matches
from kl_tracker.campaigns.lookup import card_view, glossary, print_changes


def ids(view):
    return [card["id"] for card in view["cards"]]


# Card 14 of the base game is an enemy and leads nowhere; 13 is a person; 74 leads to 76.
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("14 tag:enemy", "13 tag:enemy"),
        pytest.param("fk:14 is:negative", "fk:13 is:negative", marks=pytest.mark.slow),
        pytest.param("fk:14-16 tag:enemy", "fk:11-13 tag:enemy", marks=pytest.mark.slow),
        ("tag:enemy -fk:14", "tag:enemy -fk:13"),
        pytest.param("tag:enemy or fk:14", "tag:enemy or fk:13", marks=pytest.mark.slow),
        pytest.param("fk:14 bandit", "fk:14 bishop", marks=pytest.mark.slow),
        ("bandit", "bandix"),
        pytest.param("leads-to:76 tag:ship", "leads-to:76 tag:enemy", marks=pytest.mark.slow),
        ("leads-to:76", "leads-to:14"),
        ("place:destroyed tag:enemy", "place:destroyed tag:person"),
        pytest.param("tag:goal fame:35", "tag:goal fame:36", marks=pytest.mark.slow),
        pytest.param("tag:enemy produces:coin", "tag:enemy keyword:block", marks=pytest.mark.slow),
        ("tag:enemy,goal", "tag:enemy,person"),
    ],
)
def test_no_count_tells_what_a_hidden_card_is(kl, one, other):
    kl.table("kingdom: [1]", "--base")
    kl("destroy 16")
    assert kl.json(f"search {one} -fk:1") == kl.json(f"search {other} -fk:1")
    assert kl.json(f"search {one}")["hidden"] == kl.json(f"search {other}")["hidden"] == 0
    assert "were not searched" in kl(f"search {one}")


def test_hidden_cards_are_counted_by_number_or_by_one_broad_fact(kl):
    kl.table("kingdom: [1, 38]", "--base")
    assert kl.json("search fk:1-5")["hidden"] == 4
    goals = kl.json("search set:fk tag:goal")
    assert (ids(goals), goals["hidden"], goals["unsearched"]) == (["fk:38"], 2, 0)


def test_the_last_few_cards_of_a_box_are_not_counted(kl):
    kl.table("kingdom: ['me:2-24']")
    left = kl.json("search set:me is:parchment")
    assert left["hidden"] == 0 and 0 < left["unsearched"] <= 3


def test_a_keyword_gives_each_cards_place_title_and_stage(kl):
    kl.table("kingdom: ['14:4', 16]", "--base")
    kl("destroy 14")
    cards = kl.json("keyword defeat")["cards"]
    assert [(card["id"], card["place"], card["name"], card["stages"]) for card in cards] == [
        ("fk:16", "kingdom", "Bandit", [{"stage": 1, "name": "Bandit"}]),
        ("fk:14", "destroyed", "Worker", [{"stage": 1, "name": "Bandit"}]),
    ]
    assert "Worker: stage 1 Bandit  destroyed" in kl("keyword defeat")


@pytest.mark.parametrize("word", ["friendly", "boost", "advance", "upgrade", "production", "in play"])
def test_the_glossary_has_the_games_own_words(kl, word):
    assert word in [entry["name"].lower() for entry in kl.json("keyword")["keywords"]]
    assert kl.json(f"keyword {word} --spoilers")["cards"]


def test_a_word_is_found_by_a_spelling_and_printed_keywords_keep_their_first_letters(kl):
    names = [kl.json(f"keyword {text}")["name"] for text in ("boosted", "b", "f", "fri", "di")]
    assert names == ["Boost", "Block", "Forced Triggered Effect", "Friendly", "Discover"]


def test_a_later_boxs_words_and_stickers_come_with_its_cards(kl):
    def known():
        names = {entry["name"] for entry in kl.json("keyword")["keywords"]}
        return names | {sticker["number"] for sticker in kl.json("stickers")["stickers"]}

    kl.table("kingdom: [1]")
    assert not {"Scarf", "59a", "Equip", "61"} & known()
    assert "Scarf" not in kl.refused("keyword scarv") + kl.refused("search keyword:scarv")
    assert "science" not in glossary.resources(kl.tracker)["resources"]
    kl("discover fo:99")
    assert {"Scarf", "59a", "59b", "Equip", "61"} & known() == {"Scarf", "59a"}
    assert "science" in glossary.resources(kl.tracker)["resources"]
    assert "61" in [sticker["number"] for sticker in kl.json("stickers --spoilers")["stickers"]]


def test_thresholds_are_no_costs_and_every_cost_is_shown(kl):
    kl.table("kingdom: [{card: 27, tally: 33}, 25]", "--base")
    boxes = kl.json("card 27")["stages"][0]["boxes"]
    assert [box["needs_tally"] for box in boxes] == [10, 20, 30, 40, 55, 75, 100]
    assert [box["number"] for box in boxes if box["can_mark"]] == [1, 2, 3]
    drawn = kl("card 27")
    assert "at 55:" in drawn and "at 250:" in drawn and "cost" not in drawn
    assert all(f"costs {n} sword" in kl("card 25") for n in range(1, 11))


def test_a_cards_facts_are_data(kl):
    kl.table("kingdom: [{card: 1, stickers: [2]}, 'fo:154']", "--base")
    kl("cross 1 coin")
    grass = kl.json("card 1")["stages"][0]
    assert (grass["banner"], grass["production"]) == ("land", [{"wood": 1}])
    assert (grass["crossed"]["production"], grass["stickers"][0]["resource"]) == ({"coin": 1}, "wood")
    assert [(way["to"], way["price"]) for way in grass["upgrades"]] == [(2, {"coin": 2})]
    engine = kl.json("card fo:154")["stages"][0]
    assert (engine["equip"], engine["equipped_production"], engine["production"]) == (
        ["land"],
        [{"sword": 2}],
        [],
    )
    assert "While equipped: 2 swords" in kl("card fo:154")


def test_a_card_offers_the_moves_that_the_rules_allow(kl):
    kl.table("kingdom: [1, 14, 26, 'fo:122:4', 'fo:137', 'fo:6']", "--base")
    moves = {card: kl.json(f"card {card}")["moves"] for card in kl.cards()}

    def offering(move):
        return {card for card in moves if moves[card][move]}

    assert offering("turn") == {"fk:1"}  # the Bandit needs a Missionary, the Treasury its last box
    assert set(moves) - offering("destroy") == {"fo:122"}
    assert set(moves) - offering("purge") == {"fk:14", "fo:6", "fo:122"}
    assert (offering("write_fame"), offering("undiscover")) == ({"fo:137"}, {"fo:6"})
    assert (offering("mark"), moves["fk:26"]["boxes"]) == ({"fk:26"}, [1])
    assert {"what": "coin", "label": "1 coin of its production"} in moves["fk:1"]["cross"]
    kl("destroy 1")
    assert kl.json("card 1")["moves"] is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7", ["fk:7", "fk:74", "fk:78"]),
        ("078", ["fk:78"]),
        ("17", ["fk:17"]),
        ("1", ["fk:1"]),
        ("45", []),
        ("wild gr", ["fk:1"]),
        ("tag:land -7 -74 -78", ["fk:1"]),
    ],
)
def test_the_search_box(kl, text, expected):
    kl.table("kingdom: ['1:3', 7, 17, 74, '78']", "--base")
    kl("destroy 17 45")
    assert ids(matches.find(kl.tracker, text)) == expected


def test_the_search_box_says_how_a_card_was_found(kl):
    kl.table("kingdom: ['1:3', 7]", "--base")
    kl("destroy 7")
    (grass,), (forest,) = (matches.find(kl.tracker, text)["cards"] for text in ("wild", "7"))
    assert (grass["name"], grass["other_title"], grass["held"]) == ("Farmlands", "Wild Grass", True)
    assert (forest["exact"], forest["held"], forest["place"]) == (True, False, "destroyed")
    assert "land?" in matches.find(kl.tracker, "tag:lnd")["problem"]


def test_the_search_box_reads_effects_only_when_no_title_or_tag_fits(kl):
    kl.table("fleet: [21, 83, 17]")  # a ruling of 21 speaks of the Convoy, which 83 becomes
    assert ids(matches.find(kl.tracker, "convoy")) == ["dl:83"]
    assert ids(matches.find(kl.tracker, "leftmost")) == ["dl:21"]
    assert len(matches.find(kl.tracker, "")["cards"]) == 3


def test_moves_of_added_and_infected_cards_and_turns_that_do_more(kl):
    kl.table("kingdom: [{card: 13, stickers: [61]}, 'fo:49', 'fo:52']", "--base")
    kl("add Gate")
    gate, infected, school = (kl.json(f"card {card}")["moves"] for card in ("own:1", "fk:13", "fo:49"))
    assert (gate["next_stage"], infected["next_stage"]) == (True, False)
    assert (gate["mark"], infected["mark"], infected["unmark"]) == (False, True, False)
    assert (school["turn"], [one["effect"] for one in school["use"]]) == ([], [1])


def test_of_two_held_cards_with_one_number_a_player_is_shown_the_active_one(kl):
    kl.table("{kingdom: ['fk:25', 'fo:25'], fleet: [25]}")
    assert "could be" in kl.refused("card 25")
    view = card_view.card(kl.tracker, "25", likeliest=True)
    assert (view["id"], [other["id"] for other in view["namesakes"]]) == ("dl:25", ["fk:25", "fo:25"])


def test_print_changes_name_the_players_own_cards_alone(kl):
    kl.table("kingdom: [40]", "--base")
    kl("printing later")
    shown = " ".join(kl("changes").split())
    assert "Loyalty 35 fame 25 fame later" in shown
    assert "Expanding Borders" not in shown + kl("changes --json") and "75" not in shown


def test_a_search_sees_tags_that_the_first_print_lacks(kl):
    kl.table("kingdom: ['101', 13, {name: Gate, tags: [invention]}]", "--base")
    kl("correct 13 --tags invention")
    kl("printing later")
    assert ids(kl.json("search tag:invention")) == ["fk:13", "fk:101", "own:1"]


def test_a_search_ignores_apostrophes(kl):
    kl.table("kingdom: [22]", "--base")
    assert ids(kl.json("search fishermans")) == ids(kl.json("search", "fisherman’s")) == ["fk:22"]


def test_a_corrected_title_is_found_without_its_accent_and_after_a_turn(kl):
    kl.table("kingdom: [7]", "--base")
    kl("correct 7 --title Forêt")
    assert kl.json("card foret")["id"] == "fk:7"
    kl("use 7")
    assert kl.json("card Forêt")["id"] == "fk:7"
    assert ids(kl.json("search foret")) == ids(matches.find(kl.tracker, "foret")) == ["fk:7"]


def test_a_listed_upgrade_has_the_corrected_title_of_its_stage(kl):
    kl.table("kingdom: ['1:2']", "--base")
    kl("correct 1 --title Plaine")
    kl("downgrade 1")
    assert [upgrade["name"] for upgrade in kl.json("list")["cards"][0]["upgrades"]] == ["Plaine"]


def test_hidden_cards_are_counted_only_in_the_boxes_that_the_player_owns(kl):
    kl.table("kingdom: [1]", "--base")
    in_the_base_box = kl.json("search set:fk keyword:defeat")["hidden"]
    assert glossary.keyword(kl.tracker, "defeat")["hidden"] == in_the_base_box > 0
    assert kl.json("search set:dl keyword:defeat")["hidden"] > 0


def test_a_turn_that_an_effect_makes_is_offered_once_and_others_say_their_motion(kl):
    kl.table("kingdom: [7]", "--base")
    moves = card_view.card(kl.tracker, "7")["moves"]
    assert [use["effect"] for use in moves["use"]] == [1]
    assert [(turn["name"], turn["motion"]) for turn in moves["turn"]] == [("Sacred Well", "flip")]


def test_print_changes_are_grouped_by_the_sets_that_the_player_owns(kl):
    kl.table("kingdom: [1]", "--base")
    assert [one["set"] for one in print_changes.changes(kl.tracker)["sets"]] == ["fk"]
    sets = print_changes.changes(kl.tracker, spoilers=True)["sets"]
    assert {"fk", "dl"} <= {one["set"] for one in sets}
    assert all(change["set"] == one["set"] for one in sets for change in one["changes"])


def test_a_card_is_looked_up_and_searched_in_every_notation(kl):
    kl.table("kingdom: [9]", "--base")
    assert [card_view.card(kl.tracker, name)["named_stages"] for name in ("9", "9:2", "9c")] == [[], [2], [4]]
    assert ids(kl.json("search 9k")) == ids(kl.json("search fk:9:2")) == ["fk:9"]
    assert ids(kl.json("search 9z")) == []
    assert kl.json("search 14b") == kl.json("search 14z")  # 14 is the hidden Bandit
