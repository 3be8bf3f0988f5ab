"""Tests what happens between expansions, and expansions whose cards are not in the database."""

import json

import pytest

MINI = """
id: mini
name: Harvest
resources: [honey]
stickers: [{number: 13z, name: score path, gives: a place on the score path, goes_on: the box}]
keywords: [{name: Ripen, means: Turn the card when the round ends.}]
expansions:
  - deck: 1-3
    opening: [{do: purge, count: 2}]
    rounds: 2
    each_round: [{do: discover, count: 1, in_order: true}]
    ending: [{do: shelve}]
    sticker: 13z
    places: 2
cards:
  - {number: 1, stages: [{stage: 1, name: Hive, fame: 4, produces: [{honey: 1}], keywords: [Ripen]}]}
  - {number: 2, stages: [{stage: 1, name: Orchard, fame: 3, leads_to: [3]}]}
  - {number: 3, stages: [{stage: 1, name: Cider, fame: 9}]}
"""


@pytest.fixture
def between(kl):
    """Sets up a kingdom of a card worth 3 and one worth 0, after the base game."""
    kl.table("{kingdom: ['fk:1:4', 'fk:2'], next_card: 'fk:71'}")
    kl("round")
    return kl


def write_own_set(kl, name, text):
    (kl.home / "sets").mkdir(exist_ok=True)
    (file := kl.home / "sets" / name).write_text(text)
    return file


def question(kl, line="round"):
    return json.loads(kl.run(line, "--json").out)["question"]


def offered(kl):
    return [option["label"] for option in question(kl)["options"]]


def path(kl):
    return [(entry["label"], entry["fame"]) for entry in kl.json("path")["entries"]]


def progress(kl):
    status = kl.json("status")
    return status["playing"], status["round"], status["expansions_played"]


def test_every_expansion_is_offered_by_what_its_box_shows(between):
    assert offered(between) == [
        *("Distant Lands", "Adventures", "Ambitions", "The Black Plague", "Invasion", "Nature's Revenge"),
        *("Merchants", "Ridding the Woods", "Expansion 136", "Expansion 137", "Expansion 138"),
        "Another expansion",
    ]
    assert "0 of the score path's 10" in question(between)["notes"][0]
    assert progress(between) == (None, 0, 0)


@pytest.mark.parametrize("name", ["Merchants", "merchants", "me", "MERCH"])
def test_the_first_answer_names_the_expansion_and_round_1_begins(between, name):
    between("round -a", name)
    assert progress(between) == ("Merchants", 1, 0)
    assert (between.place("me:0"), between.place("me:1")) == ("waiting", "kingdom")


def test_only_the_boxes_owned_are_offered(between):
    between("boxes Ridding the Woods, me")
    assert offered(between)[:3] == ["Merchants", "Ridding the Woods", "Expansion 136"]
    assert "own" in between.refused("round -a Adventures")
    assert "Did you mean Merchants" in between.refused("boxes merchans")
    between("boxes all")
    assert "Adventures" in offered(between)


def test_an_expansion_from_before_tracking_takes_its_place(between):
    between("played Distant Lands --score 400 --purged 50")
    between("played", "Winter", "--another")
    assert path(between) == [
        ("Base game", 3),
        ("Distant Lands", 50),
        ("Distant Lands", 400),
        ("Winter", None),
    ]
    assert (progress(between), between.total()) == ((None, 0, 3), 53)
    assert "Distant Lands" not in offered(between)
    assert "once" in between.refused("round -a dl")
    assert "already" in between.refused("played dl")
    assert "already" in between.refused("played winter --another")
    assert "Did you mean Merchants" in between.refused("played Merchans")


def test_ten_places_are_all_there_are(between):
    between("played Winter --another --places 9")
    assert "Distant Lands" not in offered(between)
    assert "1 left" in between.refused("round -a dl")
    between("played Merchants")
    assert "All 10 places" in between.refused("round")
    assert "All 10 places" in between.refused("played Adventures")


def test_no_expansion_is_begun_on_a_guess(between):
    for name in ("dl", "136", "138"):
        between("played", name)
    assert between.asked("round")["name"] == "expansion"
    between("round -a 137")
    assert progress(between) == ("Expansion 137", 1, 4)
    between("undo")
    between("round -a Merchants")
    assert progress(between) == ("Merchants", 1, 4)


def test_another_expansion_has_its_name_purge_rounds_and_score(between):
    between("round -a another -a Winter -a 2 -a 0 -a 2 -a fk:1")
    assert progress(between) == ("Winter", 1, 0)
    assert "give its set" in between.refused("discover 5")
    between("add Sledge --fame 2 --tags item")
    between("turn Sledge -a Sleigh -a 7 -a item,permanent -a", "2 coins")
    between("round")
    between("round")
    assert path(between) == [("Base game", 3), ("Purge 2", 3), ("Winter", 3 + 7)]
    assert progress(between) == (None, 0, 1)
    assert between.json("deck")["production"] == {"coin": 1 + 2}
    between("downgrade Sleigh")
    between("turn Sledge")
    assert between.cards()["own:1"]["fame"] == 7


@pytest.mark.slow
def test_a_players_own_set_is_played_like_any_other(between):
    file = write_own_set(between, "mini.yaml", MINI)
    between("round -a Harvest -a fk:2")
    assert between.json("deck")["production"]["honey"] == 1
    between("round")
    assert "sticker 13z" in between("round")
    assert path(between)[-1] == ("Harvest", 3 + 4 + 3)
    (waiting,) = between.json("waiting")["cards"]
    assert (waiting["id"], waiting["led_from"][0]["id"]) == ("mini:3", "mini:2")
    assert "Cider" not in between("waiting")
    file.unlink()
    assert (progress(between), between.total()) == ((None, 0, 2), 10)
    assert between.json("doctor")["problems"] == []


@pytest.mark.slow
def test_an_own_set_that_goes_missing_in_play_blocks_only_the_next_round(between):
    file = write_own_set(between, "mini.yaml", MINI)
    between("round -a Harvest -a fk:2")
    file.write_text("id: [")
    assert progress(between) == ("Harvest", 1, 0)
    assert "Harvest is missing" in between.refused("round")
    between("export", between.folder / "save.yaml")
    between("import", between.folder / "save.yaml")
    file.write_text(MINI)
    between("round")
    assert between.place("mini:2") == "kingdom"


def test_a_small_expansion_ends_with_its_sticker(between):
    between("round -a 136")
    for _ in range(3):
        between("round")
    assert "sticker 13k" in between("round")


def test_a_new_campaign_may_open_with_any_expansion(kl):
    kl.table("kingdom: ['fk:1']")
    kl("round -a Merchants")
    assert progress(kl) == ("Merchants", 1, 0)


def test_tracking_can_be_taken_up_in_the_middle_of_an_expansion(kl):
    kl.table("kingdom: ['fk:1']")
    kl("begin Ridding the Woods --round 4")
    assert (kl.json("status")["rounds_left"], kl.json("status")["top_of_box"]) == (2, "rw:21")
    assert "being played" in kl.refused("begin Merchants")
    assert "1 to 4" in kl.refused("begin Merchants --round 5 --force")


def test_a_one_card_expansion_is_joined_only_if_it_is_unplayed_and_the_score_path_has_room(between):
    between("played 136 --score 50")
    assert "plays each expansion once" in between.refused("begin 136 --round 4")
    between("played Others --another --places 9")
    assert "All 10 places" in between.refused("begin 137 --round 2")


def test_the_cards_that_a_merchant_offers_may_be_looked_at(between):
    between("round -a Merchants")
    assert [between.json(f"card me:{number}")["hidden"] for number in (2, 5, 6, 19)] == [
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("told", ["begin", "begin Merchants", "played base --score 90"])
def test_a_kingdom_that_was_never_entered_is_still_asked_for(kl, told):
    kl("new Mine --base")
    kl(told)
    assert kl.asked("round")["name"] == "kingdom"


def test_a_table_that_holds_a_small_expansions_card_is_in_that_expansion(kl):
    kl.table("kingdom: ['137:4', 1]", "--base")
    assert progress(kl) == ("Expansion 137", 4, 0)
    assert "sticker 13k" in kl("round")


def test_a_tallys_rewards_are_offered_between_rounds_until_they_are_taken(kl):
    kl.table("{kingdom: [{card: 27, tally: 12}, 1], next_card: 60}", "--base")
    assert "rewards" in kl("round")
    kl("round -a rewards=1 -a wood")
    assert kl.cards()["fk:1"]["stickers"] == ["2"]
    assert "rewards" not in kl("round")


def test_card_68_stays_until_the_last_round_ends(kl):
    kl.table("{kingdom: [1], next_card: 68, base_printing: first}", "--base")
    kl("round -a 1 -a 1")
    assert kl.place("fk:68") == "waiting"
    kl("round")
    assert (kl.place("fk:68"), progress(kl)) == ("destroyed", (None, 0, 0))


def test_in_the_middle_of_an_expansion_the_card_that_runs_it_is_on_the_table(between):
    between("begin Merchants --round 3")
    assert (between.place("me:1"), between.cards()["me:10"]["stage"]) == ("destroyed", 1)
    between("round")
    assert "sticker 13e" in between("round")


@pytest.mark.parametrize(
    ("name", "wrong", "right"), [("137", 3, 1), ("Merchants", 3, 1), ("Merchants", 1, 4), ("Invasion", 4, 2)]
)
def test_a_round_that_is_put_right_is_as_if_it_had_been_given_first(kl, name, wrong, right):
    kl(f"new Right --expansion {name} --round {right}")
    expected = kl.kingdom()
    kl(f"new Wrong --expansion {name} --round {wrong}")
    kl(f"begin {name} --round {right} --force")
    assert kl.kingdom() == expected


@pytest.mark.parametrize(("card", "name"), [("fk:137:3", "137"), ("me:10:4", "Merchants")])
def test_a_table_whose_cards_show_another_round_is_refused(kl, card, name):
    table = kl.file("table.yaml", f"kingdom: ['{card}']")
    assert "does not fit round 1" in kl.refused(f"new Mine --expansion {name} --round 1 --from", table)
