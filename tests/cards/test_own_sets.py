"""Tests that a player's own card sets are loaded, and that faulty ones are reported."""

import pytest

from kl_tracker.cards.loading import BadData, load_catalogue
from kl_tracker.paths import bundled_folder

PROMO = "{id: promo, name: P, cards: [{number: 1, stages: [{stage: 1, name: Mill, tracks: [{boxes: 6}]}]}]}"
BAD = {
    "yaml": ("id: [", "sets/yaml.yaml"),
    "taken": (PROMO.replace("promo", "me"), "is taken by Merchants"),
    "rounds": ("{id: aa, name: A, expansions: [{}]}", "give the number of `rounds`"),
    "late": ("{id: bb, name: B, expansions: [{rounds: 2, in_round: {3: []}}]}", "outside 1-2"),
    "deck": ("{id: cc, name: C, expansions: [{rounds: 2, deck: 1-2}]}", "card cc:1 is missing"),
    "leans": (
        "{id: dd, name: D, cards: [{number: 1, stages: [{stage: 1, name: X, leads_to: ['cc:1']}]}]}",
        "there is no card cc:1",
    ),
    "sticker": (
        "{id: ee, name: E, stickers: [{number: 8, name: x, gives: y, fame: 3}]}",
        "sticker 8 is known already",
    ),
}


@pytest.mark.slow
def test_each_bad_set_is_reported_and_blocks_only_itself(tmp_path):
    (sets := tmp_path / "sets").mkdir()
    (sets / "promo.yaml").write_text(PROMO)
    (sets / "._promo.yaml").write_bytes(b"\0\5\26\7")
    (sets / ".#promo.yaml").write_text("id: [")
    for name, (text, _) in BAD.items():
        (sets / f"{name}.yaml").write_text(text)
    loaded = load_catalogue(bundled_folder("data"), sets, lenient=True)
    assert [card_set.id for card_set in loaded.sets.values() if card_set.own] == ["promo"]
    assert loaded.sets["me"].name == "Merchants"
    for name, (_, cause) in BAD.items():
        assert any(f"{name}.yaml" in problem and cause in problem for problem in loaded.problems), name
    assert not any("promo.yaml" in problem for problem in loaded.problems)
    with pytest.raises(BadData):
        load_catalogue(bundled_folder("data"), sets)


@pytest.mark.parametrize("copy", ["promo - Copy.yaml", "promo copy.yaml", "promo (1).yaml", "promo-old.yaml"])
@pytest.mark.slow
def test_a_copy_of_a_set_does_not_take_its_place(tmp_path, copy):
    (tmp_path / "promo.yaml").write_text(PROMO)
    (tmp_path / copy).write_text(PROMO.replace("Mill", "Ruin"))
    loaded = load_catalogue(bundled_folder("data"), tmp_path, lenient=True)
    assert loaded.cards["promo:1"].stage(1).name == "Mill"
    assert [copy in problem for problem in loaded.problems] == [True]


@pytest.mark.slow
def test_marks_on_a_card_whose_boxes_shrank_are_kept_with_a_warning(kl):
    (kl.home / "sets").mkdir()
    (file := kl.home / "sets" / "promo.yaml").write_text(PROMO)
    kl.table("kingdom: [{card: 'promo:1', marks: 5}]")
    file.write_text(PROMO.replace("6", "3"))
    kl("note promo:1 shrunk")
    kl("export", kl.folder / "save.yaml")
    assert "now has 3 boxes" in " ".join(kl("import", kl.folder / "save.yaml").split())
    assert kl.cards()["promo:1"]["marks"] == 5
