"""Tests that the bundled card data is complete, and that faults in card files are reported."""

import shutil

import pytest
from helpers import catalogue

from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.paths import bundled_folder

OWN_SET = """
id: promo
name: Promos
cards:
  - number: 1
    stages:
      - {stage: 1, name: Lighthouse, tags: [building], fame: 2, upgrades: [{to: 2, cost: {stone: 2}}]}
      - {stage: 2, name: Beacon, tags: [building], fame_rule: {count: tag, of: ship, each: 3}}
"""


def test_the_sets_are_whole(kl):
    assert kl.json("data check") | {"lines": 0} == {
        "done": True,
        "lines": 0,
        "sets": 7,
        "cards": 140 + 160 + 30 + 26 + 29 + 30 + 157,
        "stages": 426 + 394 + 79 + 67 + 59 + 72 + 362,
    }
    assert sum(len(card.stages) for card in catalogue().cards.values() if card.set == "dl") == 394
    listed = {keyword["name"] for keyword in kl.json("keyword")["keywords"]}
    printed = {
        name
        for card in catalogue().cards.values()
        if card.set == "dl"
        for stage in card.stages
        for name in stage.all_keywords()
    }
    assert printed <= listed


def test_the_tables_give_back_the_same_catalogue(kl):
    with Tracker(kl.home).database.transaction() as store:
        assert store.catalogue == catalogue()


def test_printing_1_1_is_a_layer(kl):
    printed = [catalogue().as_printed(printing).cards.values() for printing in ("1.0", "1.1")]
    skulls = [sum(card.skull for card in cards if card.set == "dl") for cards in printed]
    assert skulls == [0, 44]
    assert "purge 7" in kl("card 0 --spoilers --printing 1.0")
    assert "purge 6" in kl("card 0 --spoilers --printing v1.10")
    assert len(kl.json("changes")["changes"]) == 6
    kl("new Old --printing 1.0")
    assert "purge 7" in kl("card 0 --spoilers")


@pytest.mark.parametrize(
    ("file", "old", "new", "field"),
    [
        ("083", "name: Bay", "name: Bay\n    colour: blue", "stage 1: colour: unknown key"),
        ("083", "leads_to: [100]", "leads_to: [100, 777]", "stage 2: leads_to: there is no card dl:777"),
        ("083", "to: 3", "to: 4", "stage 2: upgrades: the card has no stage 4"),
        ("021", "fame: [2, 4, ", "fame: [4, ", "stage 1: tracks.0: `fame` lists 11 items for 12 boxes"),
        (
            "008",
            "keywords: [Destroy]",
            "keywords: [Destory]",
            "stage 4: keywords: Destory is not in the glossary",
        ),
    ],
)
@pytest.mark.slow
def test_a_fault_names_the_file_the_card_and_the_field(tmp_path, file, old, new, field):
    data = shutil.copytree(bundled_folder("data"), tmp_path / "data")
    path = data / "distant-lands" / f"{file}.yaml"
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(BadData) as caught:
        load_catalogue(data)
    (problem,) = caught.value.problems
    assert problem.startswith(f"distant-lands/{file}.yaml: card dl:{int(file)}: {field}")


@pytest.mark.slow
def test_a_players_own_set_takes_part_and_outlives_its_file(kl):
    (kl.home / "sets").mkdir()
    (file := kl.home / "sets" / "promo.yaml").write_text(OWN_SET)
    kl.table("fleet: ['5:3', '6:3']")
    kl("discover promo:1")
    kl("turn Lighthouse")
    assert kl.cards()["promo:1"]["fame"] == 6
    file.unlink()
    result = kl.json("finish --plan", kl.file("plan.yaml", "{trade: [5], join: ['promo:1']}"))
    assert (result["joined"], result["kingdom_fame"]) == (["dl:6", "promo:1"], 2 + 3)


@pytest.mark.slow
def test_a_broken_own_set_is_named(kl):
    (kl.home / "sets").mkdir()
    (kl.home / "sets" / "promo.yaml").write_text(OWN_SET.replace("to: 2", "to: 3"))
    assert "sets/promo.yaml: card promo:1: stage 1: upgrades" in kl.refused("data check")


@pytest.mark.slow
def test_changed_data_is_loaded_again_and_leaves_campaigns_and_corrections_alone(kl, monkeypatch):
    kl.table("kingdom: ['5:3', '6:3']")
    kl("correct 5 --fame 7")
    before = kl.stored()
    data = shutil.copytree(bundled_folder("data"), kl.folder / "data")
    for name in ("005", "006"):
        path = data / "distant-lands" / f"{name}.yaml"
        path.write_text(path.read_text().replace("fame: 2", "fame: 3"))
    monkeypatch.setattr("kl_tracker.store.database.bundled_folder", lambda name: data)
    assert [card["fame"] for card in kl.cards().values()] == [7, 3]
    assert kl.stored() == before
