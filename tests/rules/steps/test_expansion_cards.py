"""Tests the unusual cards of the expansions Ridding the Woods, Merchants, Adventures and Ambitions."""

import pytest
from helpers import catalogue

from kl_tracker.cards.ids import set_of

GONE, HELD = {"place": "destroyed"}, {"place": "kingdom"}
IN_A_ROUND = ["begin Ambitions --round 5"]
# fk:1 is a land that produces 1 coin, fk:7 one that produces 1 wood, fk:9 a building, fk:13 a person.
CASES = {
    "the lady turns rogue": ("rw:1x1", ["use rw:1 -a 3"], {"rw:1": {"stage": 4, "fame": -3}}),
    "the rogue steals a coin, the sixth time her last": (
        "rw:1:4x5 fk:1 fk:2 fk:7",
        ["use rw:1 -a fk:2"],
        {"rw:1": GONE, "fk:2": {"produced": 0}, "fk:1": {"produced": 1}},
    ),
    "the rogue finds no coin": ("rw:1:4 fk:7", ["use rw:1"], {"rw:1": {"marks": 0}}),
    "the leader takes the lady with him": (
        "rw:2x7 rw:1",
        ["use rw:2"],
        {"rw:1": GONE, "rw:2": {"place": "kingdom", "stage": 4, "fame": 0}},
    ),
    "the leader flips though the lady is saved": (
        "rw:2x7 rw:1 ad:5:4",
        ["use rw:2 -a yes"],
        {"rw:1": HELD, "rw:2": {"place": "kingdom", "stage": 4}, "ad:5": {"marks": 1}},
    ),
    "the leader falls alone": ("rw:2x7 rw:1:4", ["use rw:2"], {"rw:2": GONE, "rw:1": HELD}),
    "a bandit is jailed and breaks out": (
        "rw:3 rw:6:4",
        ["use rw:3", "use rw:6"],
        {"rw:3": {"fame": 2}, "rw:6": {"fame": -2}},
    ),
    "a missionary converts a bandit": ("rw:3 fk:103", ["use fk:103"], {"rw:3": {"stage": 4}}),
    "the dungeon grows": (
        "rw:9:4x2",
        ["use rw:9 -a 2", "use rw:9", "use rw:9"],
        {"rw:9": {"stage": 3, "fame": 4}},
    ),
    "the tax collector": ("rw:10x2", ["use rw:10"], {"rw:10": {"fame": -3}}),
    "the wagon is robbed": ("rw:14", ["use rw:14 2"], {"rw:14": {"produced": 8, "fame": 0}}),
    "the druids leave goods": (
        "rw:24:2 fk:1 fk:2 fk:7",
        ["turn rw:24 -a yes -a fk:1,fk:7"],
        {"fk:1": {"stickers": ["6"]}, "fk:7": {"produced": 2}, "fk:2": {"stickers": []}},
    ),
    "the ceremony": (
        "rw:25:4 fk:1 fk:2",
        ["use rw:25 -a fk:1"],
        {"fk:1": {"fame": 5}, "rw:25": {"stage": 3}},
    ),
    "the chase is won": (
        "rw:26:2",
        ["use rw:26 2", "use rw:26 1", "use rw:26 2", "use rw:26 1", "use rw:26 1"],
        {"rw:26": {"stage": 3, "fame": 10}},
    ),
    "the chase is lost": ("rw:26:2", ["use rw:26 1", *["use rw:26 2"] * 3], {"rw:26": GONE}),
    "the treasury flips": ("rw:28x11", ["use rw:28", "use rw:28"], {"rw:28": {"stage": 4, "fame": 60}}),
    "camels breed": ("me:2:3", ["use me:2 -a me:25"], {"me:2": {"stage": 1}, "me:25": HELD}),
    "a spice is used up": ("me:3", ["use me:3 -a Turmeric", *["use me:3"] * 4], {"me:3": {"stage": 1}}),
    "four furs": (
        "me:4 fk:13",
        ["use me:4"] * 4,
        {"me:4": GONE, "fk:13": {"stickers": ["1", "18", "7", "17"]}},
    ),
    "grapes replace a production": (
        "me:7 fk:1 fk:7",
        ["use me:7 -a fk:7"],
        {"fk:7": {"produced": 1, "stickers": ["6"]}, "me:7": {"marks": 1}},
    ),
    "the farm gives goods": (
        "me:11:4",
        ["use me:11 -a goods"],
        {"me:11": {"stage": 1}, "me:20": {"place": "box"}},
    ),
    "the viking's boxes go in any order": ("me:15", ["use me:15 -a 4"], {"me:15": {"marks": 1}}),
    "shoes boost a person": (
        "me:17x1 rw:13 rw:10",
        ["use me:17 -a rw:13"],
        {"me:17": {"fame": 2}, "rw:13": {"stickers": ["5"]}},
    ),
    "the brigands are paid off": (
        "me:19 fk:1 fk:2 fk:7 rw:10",
        ["use me:19 2 -a fk:1,fk:2", "use me:19 2"],
        {"me:19": GONE, "fk:1": GONE, "fk:7": HELD, "rw:10": GONE},
    ),
    "the map leads to an adventure and its enemy": ("ad:1", ["use ad:1 -a 2"], {"ad:8": HELD, "ad:17": HELD}),
    "fiddler's green counts ships, up to ten": (
        "ad:2:4x9 ad:21 dl:18 fk:1",
        ["destroy fk:1", "destroy ad:21", "destroy dl:18"],
        {"ad:2": {"fame": 50}},
    ),
    "a changeling brings the next": ("ad:3x4", ["use ad:3 3"], {"ad:3": GONE, "ad:25": HELD}),
    "merlin learns a spell": ("ad:4", ["use ad:4 3 -a 86b"], {"ad:4": {"effects": [1, 2, 4, 6]}}),
    "merlin enchants": (
        "ad:4 fk:9 ad:6:4",
        ["use ad:4 2 -a fk:9"],
        {"fk:9": {"tags": ["building", "magical"]}},
    ),
    "the border saves a card": (
        "ad:5:4 ad:7 fk:1 fk:2",
        ["use ad:7 2 -a fk:1 -a yes"],
        {"fk:1": HELD, "ad:5": {"marks": 1}},
    ),
    "the giant is trapped": ("ad:9", ["use ad:9 1", *["use ad:9 2"] * 3], {"ad:9": {"stage": 4}}),
    "cerapter finds a rider": (
        "ad:9:4 fk:13",
        ["use ad:9"],
        {"ad:9": {"stickers": ["53"]}, "fk:13": {"stickers": ["54a"]}},
    ),
    "the pagans take every sword": (
        "ad:12 me:15:4 rw:13",
        [*IN_A_ROUND, "round -a me:15"],
        {"me:15": {"produced": 0}, "rw:13": {"produced": 1}},
    ),
    "the giant takes two cards": (
        "ad:9 fk:1 fk:2 fk:7 fk:13",
        [*IN_A_ROUND, "round -a other -a fk:1,fk:7"],
        {"fk:1": GONE, "fk:7": GONE, "fk:2": HELD, "fk:13": HELD},
    ),
    "nessie takes a blocked card": (
        "ad:11 ad:21 fk:13 ad:2:4",
        [*IN_A_ROUND, "round -a ad:21"],
        {"ad:21": GONE, "fk:13": HELD, "ad:2": {"fame": 5}},
    ),
    "the elixir's last drop": (
        "ad:8:4x3 me:15:4 ad:21 ad:2:4 am:5:4",
        ["purge me:15 ad:21 -a yes -a yes"],
        {
            "me:15": HELD,
            "ad:8": GONE,
            "ad:21": {"place": "purged"},
            "ad:2": {"marks": 1},
            "am:5": {"fame": 22},
        },
    ),
    "the oracle upgrades": ("ad:12:4 rw:13", ["use ad:12 -a upgrade"], {"rw:13": {"stage": 2}}),
    "the dragon is faced": (
        "ad:14 fk:1 fk:2 fk:7",
        ["use ad:14 -a face -a yes -a fk:1 -a fk:2"],
        {"ad:14": {"marks": 3}, "fk:1": {"produced": 0}, "fk:2": GONE},
    ),
    "the dragon's last box ends the fight": (
        "ad:14x10 fk:1 fk:2",
        ["use ad:14 -a face -a yes"],
        {"ad:14": {"stage": 4, "fame": 12}, "fk:1": {"produced": 1, **HELD}, "fk:2": HELD},
    ),
    "the armor's last mark": (
        "ad:15:4x2 ad:17 rw:13+54 rw:10",
        ["use ad:17 1 -a rw:13 -a yes"],
        {"rw:13": {"produced": 1}, "ad:15": GONE},
    ),
    "a wreck is emptied": ("ad:18x14", ["use ad:18 -a 15,16"], {"ad:18": GONE}),
    "the dutchman copies, and stops at six": (
        "ad:21+1+1+1 dl:18",
        ["use ad:21"],
        {"ad:21": {"produced": 6, "effects": []}},
    ),
    "the dutchman goes on below six": (
        "ad:21 dl:18",
        ["use ad:21"],
        {"ad:21": {"stickers": ["1"], "effects": [1]}},
    ),
    "morgan starts with a mark": ("ad:27:2x2 ad:4", ["use ad:27 3"], {"ad:27": {"stage": 3, "marks": 1}}),
    "morgan falls with merlin": ("ad:27:3 ad:4:4", ["use ad:27 -a destroy"], {"ad:27": GONE, "ad:4": GONE}),
    "the border saves merlin, and so morgan": (
        "ad:27:3 ad:4 ad:5:4",
        ["use ad:27 -a destroy -a yes"],
        {"ad:27": HELD, "ad:4": HELD, "ad:5": {"marks": 1}},
    ),
    "energy moves to a magical card": (
        "ad:28 ad:4:4 ad:26 fk:7",
        ["use ad:28 -a fk:7"],
        {"fk:7": {"produced": 0}, "ad:26": {"stickers": ["2"]}, "ad:28": {"marks": 1}},
    ),
    "an alliance passes two numbers": (
        "am:1x15",
        ["use am:1 -a 17 -a front"],
        {"am:22": HELD, "am:23": HELD, "am:24": {"place": "box"}},
    ),
    "marble counts the producers of goods": (
        "am:2 am:13:4 ad:26:4 ad:5",
        ["use am:2 -a am:13"],
        {"am:2": {"fame": 9}},
    ),
    "land is claimed": ("am:3:4x1", ["use am:3"], {"am:3": {"fame": 16}, "am:26": HELD}),
    "the garden brings herbs": (
        "am:3x11",
        ["use am:3"],
        {"am:3": {"fame": 50}, "am:29": {"produced": 1, **HELD}},
    ),
    "flexibility takes the other card's bonus": (
        "am:7 am:6:4 am:14 fk:9 am:24",
        ["use am:7 -a am:6 -a fk:9 -a 10"],
        {"am:6": {"fame": 2}, "fk:9": {"stickers": ["5"]}, "am:7": GONE},
    ),
    "the tools boost only wood": (
        "am:11:4 ad:5",
        ["use am:11"],
        {"ad:5": {"stickers": ["2"]}, "am:11": {"fame": 2}},
    ),
    "giving is tallied": ("am:12:4x2 fk:1", ["use am:12"], {"am:12": {"fame": 6}, "fk:1": {"produced": 0}}),
    "mining takes no coin": (
        "am:13x4 fk:1 fk:7",
        ["use am:13"],
        {"am:13": {"stage": 4}, "fk:7": {"produced": 0}, "fk:1": {"produced": 1}},
    ),
    "smoke turns to pollution": (
        "am:16 rw:9:2 rw:29:4+6+6 fk:1",
        ["use am:16 -a rw:29"],
        {"am:16": {"fame": -4}, "rw:29": {"stickers": ["6", "6", "66"]}},
    ),
    "streets are worth 150 at most": (
        "am:18:4",
        ["use am:18 -a 90", "use am:18 -a 70"],
        {"am:18": {"fame": 150}},
    ),
    "pragmatism marks four times": (
        "am:19:4 am:14 am:11",
        ["use am:19 -a am:14 -a am:14 -a am:11 -a am:14"],
        {"am:19": GONE, "am:14": {"fame": 4}, "am:11": {"fame": 5}},
    ),
    "the troublemaker is disarmed": ("am:20", ["use am:20"] * 3, {"am:20": {"stage": 4}}),
    "the troublemaker keeps a sword": ("am:20", ["use am:20"] * 2, {"am:20": {"stage": 1, "produced": 1}}),
    "the embassy": (
        "am:24:4",
        ["use am:24 -a fk:71,fk:72 -a fk:72"],
        {"am:24": {"stage": 1}, "fk:72": HELD, "fk:71": GONE},
    ),
    "the village gathers stickers on its last stage": (
        "am:25",
        [f"turn am:25 -a yes -a {sticker}" for sticker in (2, 3, 3)],
        {"am:25": {"stage": 4, "stickers": ["2", "3", "3"], "produced": 4, "fame": 5}},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_card_does_what_is_printed(game, name):
    cards, commands, expected = CASES[name]
    game.holding(cards)
    for command in commands:
        game(command)
    for card_id, wanted in expected.items():
        found = game.facts(card_id)
        assert {fact: found[fact] for fact in wanted} == wanted, card_id


@pytest.mark.parametrize(
    ("cards", "purged", "fame"),
    [
        ("rw:2:4", "rw:2", -4),
        ("rw:14+1", "rw:14", 50),
        ("ad:7:4+8", "ad:7", 14),
        ("rw:29:4 fk:1 fk:2", "rw:29 fk:1 fk:2", 5 + 2 * 2),
    ],
)
def test_fame_that_comes_with_a_purge(game, cards, purged, fame):
    game.holding(cards)
    game(f"purge {purged}")
    assert game.purged_fame() == fame


@pytest.mark.parametrize(
    ("cards", "before", "command"),
    [
        ("ad:27 ad:4:4", [], "destroy ad:27"),
        ("ad:11:4", [], "destroy ad:11"),
        ("rw:2x6", [], "turn rw:2"),
        ("am:4", [], "turn am:4 4"),
        ("me:24:3 me:25", [], "use me:24"),
        ("me:20:4 me:21", [], "use me:20 -a chicken"),
        ("me:7 rw:24:4", ["cross rw:24 wood"], "use me:7"),
        ("me:19:4 fk:1", [], "use me:19 2"),
        ("ad:9:4 fk:13", ["use ad:9"], "use ad:9 3"),
        ("ad:28 ad:4 ad:26 fk:7", [], "use ad:28 -a fk:7"),
        ("ad:27 fk:1", [], "use ad:27 2"),
        ("ad:27:2 fk:1", [], "use ad:27 3"),
        ("ad:27:3 fk:1", [], "use ad:27 3"),
        ("me:6x3 fk:1", [], "use me:6"),
        ("am:18:4", ["use am:18 -a 1"] * 6, "use am:18 -a 1"),
    ],
)
def test_what_a_card_does_not_allow_is_refused(game, cards, before, command):
    game.holding(cards)
    for earlier in before:
        game(earlier)
    game.needs_force(command)


def test_the_thief_stickers_his_back_past_the_limit(game):
    game.holding("am:4")
    game("printing later")
    for _ in range(10):
        game("use am:4 1 -a 1")
    assert len(game.kingdom().cards["am:4"].markings[4].stickers) == 10


def test_merlin_is_discarded_before_energy_is_drawn(game):
    game.holding("ad:28 ad:4:4 ad:26 fk:7")
    assert "does not fit" in game.refused("use ad:28 -a ad:4 -a metal")


def test_the_prince_gets_cheaper(game):
    game.holding("rw:15")
    game("use rw:15")
    assert game.face("rw:15").cost(game.face("rw:15").stage.upgrades[0]) == {"coin": 17}


def test_the_four_sets_are_whole():
    stages = {"rw": 79, "me": 67, "ad": 59, "am": 72}
    cards = [catalogue().cards[card_id] for card_id in catalogue().cards if set_of(card_id) in stages]
    assert len(cards) == 115
    assert {name: sum(len(card.stages) for card in cards if card.set == name) for name in stages} == stages


def test_the_armor_saves_from_a_tax_but_not_from_a_price(game):
    game.holding("am:12 am:13 rw:4:3+54 ad:15:4")
    before = game.facts("rw:4")["produced"]
    game("use am:12 -a production -a rw:4 -a yes")
    assert (game.facts("ad:15")["marks"], game.facts("rw:4")["produced"]) == (1, before)
    game("use am:13 -a rw:4")
    assert (game.facts("ad:15")["marks"], game.facts("rw:4")["produced"]) == (1, before - 1)


def test_energy_drawn_from_herbs_gives_a_herbs_sticker(game):
    game.holding("ad:28 ad:4:4 ad:26 am:29")
    game("use ad:28 -a am:29")
    assert (game.face("am:29").produced(), game.face("ad:26").produced("herbs")) == (0, 1)
