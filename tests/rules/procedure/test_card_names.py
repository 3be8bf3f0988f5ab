"""Tests which card a number means when cards of several sets share it."""


def options(kl, line):
    return {option["key"]: option["label"] for option in kl.asked(line)["options"]}


def test_at_sea_a_number_is_not_that_of_a_card_boxed_at_home(kl):
    kl.table("{fleet: [5], kingdom: ['fk:5']}")
    kl("turn 5 2")
    assert [card["stage"] for card in kl.cards().values()] == [2, 1]
    kl("destroy 5")
    assert list(kl.cards()) == ["fk:5"]


def test_only_a_card_on_which_the_move_makes_sense_is_meant(kl):
    kl.table("kingdom: ['dl:1:4', 'fk:1:4', 'dl:5:4', 'fk:5']")
    kl("mark 1")
    assert kl.cards()["dl:1"]["marks"] == 1
    kl("turn 5")
    assert (kl.cards()["fk:5"]["stage"], kl.cards()["dl:5"]["stage"]) == (2, 4)


def test_held_cards_that_both_fit_are_offered_by_title(kl):
    kl.table("kingdom: ['dl:1', 'fk:1']")
    assert options(kl, "turn 1") == {"dl:1": "Coastline (dl:1)", "fk:1": "Wild Grass (fk:1)"}


def test_a_discovery_is_never_guessed_and_is_offered_by_set_alone(kl):
    kl.table("fleet: ['fk:74:4']")
    assert options(kl, "discover 76") == {"dl:76": "Distant Lands", "fk:76": "Feudal Kingdom"}


def test_a_card_boxed_at_home_discovers_nothing(kl):
    kl.table("{fleet: [5], kingdom: ['fk:74:4']}")
    kl("discover 76")
    assert (kl.place("dl:76"), kl.place("fk:76")) == ("fleet", "box")


def test_a_card_that_has_left_the_box_is_no_candidate_for_a_discovery(kl):
    kl.table("{fleet: ['fk:74:4'], destroyed: [76]}")
    kl("discover 76")
    assert kl.place("fk:76") == "fleet"


def test_a_sets_name_may_stand_for_its_id(kl):
    kl("new Mine")
    kl("discover", "Ridding the Woods 3", "merchants:2")
    assert list(kl.cards()) == ["me:2", "rw:3"]


def test_where_the_move_fits_no_card_the_active_one_gives_its_reason(kl):
    kl.table("{fleet: [5], kingdom: ['fk:5']}")
    assert "Construction Site" in kl.refused("mark 5")


def test_a_pile_has_no_number(kl):
    kl.table("kingdom: [1, {name: The rest, fame: 20}]", "--base")
    assert kl.cards()["fk:1"]["number"] == "1"
    assert kl.json("card 1")["id"] == "fk:1"
    kl("note 1 mine")
