import pytest

MAXIMIZER = '"fk:39:4"'


def base(kl, cards):
    kl.table(f"kingdom: [{cards}]", "--base")


def advised(kl, words="", group="upgrades"):
    return [(row["id"], row["to"], row["fame_change"]) for row in kl.json(f"upgrades {words}")[group]]


def test_a_printed_three_is_four_with_the_maximizer(kl):
    base(kl, f"9, {MAXIMIZER}")
    (row,) = kl.json("upgrades")["upgrades"]
    assert (row["to_name"], row["cost"]) == ("Town Hall", {"stone": 3, "wood": 1})
    assert (row["printed_change"], row["fame_change"]) == (3, 4)
    assert row["production_change"] == {"sword": 1, "coin": -1}
    before = kl.total()
    kl("turn 9")
    assert kl.total() - before == 4


@pytest.mark.parametrize(
    "words", ["2 coins 2 stone", "2coins, 2stone", "stone 2 coin 2", "'2 Coin + 2 STONES'", "2 c st st"]
)
def test_what_is_paid_for_and_what_is_one_short(kl, words):
    base(kl, "1, 7, 9, 17, 59")
    assert advised(kl, words) == [("fk:7", 4, 2), ("fk:1", 2, 0)]
    assert [(row["id"], row["lacks"]) for row in kl.json(f"upgrades {words}")["one_short"]] == [
        ("fk:17", {"wood": 1})
    ]
    assert advised(kl, words, "with_cards") == [("fk:59", 2, 2)]
    assert ("fk:59", 2, 2) in advised(kl, "1 person")


@pytest.mark.parametrize(
    "words", ["3", "3 4 wood", "2 s", "3 wod", "1.5 wood", "99999999999 wood", "--sort x"]
)
def test_resources_that_cannot_be_read(kl, words):
    base(kl, "1")
    assert kl.refused(f"upgrades {words}")


def test_sorting(kl):
    """The Town Hall gives 3 for 4 resources, the Sacred Well 2 for 2, and the Farmlands a second coin."""
    base(kl, '"1:2", 7, 9')
    first = {by: advised(kl, f"--sort {by}")[0][0] for by in ("fame", "value", "production")}
    assert first == {"fame": "fk:9", "value": "fk:7", "production": "fk:1"}


def test_a_card_as_the_price(kl):
    base(kl, '49, "12:3"')
    before = kl.total()
    assert ("fk:49", 4, 15 - before) in advised(kl, "1 wood")
    kl("destroy 12")
    assert not advised(kl) and "Stone Bridge" in kl.json("upgrades")["barred"][0]["barred"]


def test_what_an_upgrade_sets_off_is_weighed_but_no_discovery(kl):
    kl.table('kingdom: ["fk:135:3", "60:3", 74, "fk:9"]')
    rows = {row["id"]: row for row in kl.json("upgrades")["upgrades"]}
    assert rows["fk:135"]["with_effects"] == [20, 20]
    assert rows["dl:74"]["with_effects"] == [1, 3]  # 1 printed, and a sticker 8 if a building is in play
    kl.table('kingdom: ["60:3"]')
    assert kl.json("upgrades")["upgrades"][0]["with_effects"] is None
    assert "Nin'Gari" not in kl("upgrades") + kl("upgrades --json") + kl("upgrades --paths")


def test_the_best_path(kl):
    base(kl, "9")
    (path,) = kl.json("upgrades")["paths"]
    assert (path["names"], path["fame_change"]) == (["Town Hall", "Keep", "Castle"], 12)
    assert path["cost"] == {"stone": 13, "wood": 5, "metal": 1}


def test_only_the_fleet_is_advised_on_at_sea(kl):
    kl.table('{kingdom: ["fk:9"], fleet: [83, {card: 5, stowed: true}]}')
    assert {card_id for card_id, _, _ in advised(kl)} == {"dl:83"}
    assert kl.json("deck")["cards"] == 1


def test_advice_owns_up_to_a_pile(kl):
    base(kl, "9")
    assert not kl.json("upgrades")["warning"]
    kl("add Rest --pile 30 --fame 100")
    assert all("30 cards are not tracked" in kl(line) for line in ("upgrades", "deck"))
    assert "has not begun" in kl.refused("fleet")
    assert kl.json("deck")["cards"] == 31


def test_the_deck(kl):
    base(kl, '1, {card: 2, stickers: [6]}, 7, 13, "74:2", {card: 25, marks: 3}, 38, "40:4"')
    deck = kl.json("deck")
    assert (deck["cards"], deck["permanent"]) == (5, 3)
    assert deck["production"] == {"coin": 2, "goods": 1, "wood": 1}
    assert deck["by_choice"] == {"coin": 1, "wood": 1}
    assert (deck["tags"]["land"], deck["tags"]["person"]) == (3, 1)
    assert [(goal["counted"], goal["fame"], goal["gain"], goal["loss"]) for goal in deck["goals"]] == [
        (1, 2, {"by": 1, "fame": 2}, {"by": -1, "fame": -2}),
        (1, 0, {"by": 7, "fame": 25}, None),
    ]
    assert [(track["id"], track["left"]) for track in deck["tracks"]] == [("fk:25", 7)]


def test_the_preview_of_the_fleet_is_the_fleet_that_sails(kl):
    kl.table('{kingdom: ["5:3", {card: 8, marks: 4}, "fk:13", "fk:66", "fk:1", "fk:38"], next_card: 20}')
    before = kl.stored()
    preview = kl.json("fleet fk:13")
    assert kl.stored() == before
    assert (preview["ships"], preview["ships_needed"], preview["room"]) == (1, 4, 6)
    assert [card["id"] for card in preview["persons"]] == ["fk:66"]
    assert preview["fame_change"] == -2  # the goal at home loses a person
    assert preview["cargo"][0]["marked"] == 4
    assert "not a person" in kl.refused("fleet fk:1") and "in any case" in kl.refused("fleet 5")
    kl("round -a fk:13 -a 1")
    sailed = {card_id for card_id, card in kl.cards().items() if card["place"] == "fleet"}
    brought = sailed - {f"dl:{number}" for number in range(21, 28)}
    assert brought == {card["id"] for card in (*preview["going"], *preview["crew"])}
    assert "sailed already" in kl.refused("fleet")


def test_the_list_can_be_sorted(kl):
    """The Farmlands, a Keep, a Sacred Well and a Field Worker."""
    base(kl, '"1:3", "9:3", "7:4", 13')
    order = {by: [card["id"] for card in kl.json(f"list --sort {by}")["cards"]] for by in ("fame", "title")}
    assert order == {"fame": ["fk:9", "fk:7", "fk:1", "fk:13"], "title": ["fk:1", "fk:13", "fk:9", "fk:7"]}
    assert "Did you mean fame?" in kl.refused("list --sort fme")


def test_a_long_list_goes_side_by_side_at_a_terminal(kl, monkeypatch):
    base(kl, '1-22, "25:4", 38')
    names = {card["name"] for card in kl.cards().values()}
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("LINES", "24")
    brief = kl("list")
    assert len(brief.splitlines()) < 15 and all(name in brief for name in names)
    assert "Produces" in kl("list --long") and "Produces" not in brief
