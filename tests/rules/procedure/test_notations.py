"""Every way of naming a card works in every command where it has a meaning."""

import json

import pytest
from helpers import Player

from kl_tracker.campaigns.history.undo import undo
from kl_tracker.campaigns.kingdom import matches
from kl_tracker.cli.prompt.short_forms import commands_of

# Card 9 of the base game, which lies on its second stage, the Town Hall.
NUMBERS = ["9", "#9", "fk:9", "FK 9", "fk9", "Feudal Kingdom 9", "base game 9"]
STAGES = ["9:2", "fk:9:2", "9/2", "Feudal Kingdom 9:2"]
LETTERS = ["9t", "fk:9town", "Feudal Kingdom 9t"]
TITLES = ["Town Hall", "town hall"]
ALL = [*NUMBERS, *STAGES, *LETTERS, *TITLES]
NO_STAGE = [*NUMBERS, *LETTERS, *TITLES]  # in these commands a stage after the number is where the card goes


def row(kl):
    return kl.cards()["fk:9"]


def with_sticker(kl):
    return row(kl)["stickers"] == ["8", "1"]


# A command with CARD in it, the notations that have a meaning there, and what must hold after it.
COMMANDS = [
    ("card CARD", ALL, lambda kl, out: out["id"] == "fk:9"),
    ("tree CARD", ALL, lambda kl, out: "Town Hall" in json.dumps(out) or "Headquarters" in json.dumps(out)),
    ("search 'CARD'", ALL, lambda kl, out: [card["id"] for card in out["cards"]] == ["fk:9"]),
    ("list 'CARD'", ALL, lambda kl, out: [card["id"] for card in out["cards"]] == ["fk:9"]),
    ("log CARD", ALL, lambda kl, out: out["entries"][-1]["command"] == "sticker"),
    ("undo --card 'CARD'", ALL, lambda kl, out: row(kl)["stickers"] == []),
    ("undo CARD", ALL[1:], lambda kl, out: row(kl)["stickers"] == []),
    ("turn CARD", NO_STAGE, lambda kl, out: row(kl)["stage"] == 3),
    ("turn CARD 3", ALL, lambda kl, out: row(kl)["stage"] == 3),
    ("downgrade CARD", NO_STAGE, lambda kl, out: row(kl)["stage"] == 1),
    ("reset CARD --force", ALL, lambda kl, out: row(kl)["stage"] == 1),
    ("sticker CARD coin", ALL, lambda kl, out: with_sticker(kl)),
    ("unsticker CARD 2 fame", ALL, lambda kl, out: row(kl)["stickers"] == []),
    ("mark CARD 2 --force", ALL, lambda kl, out: row(kl)["marks"] == 2),
    ("write CARD Great Hall --force", ALL, lambda kl, out: "Great Hall" in row(kl)["name"]),
    ("cross CARD fame", ALL, lambda kl, out: row(kl)["fame"] == 2),
    ("note CARD my hall", ALL, lambda kl, out: row(kl)["note"] == "my hall"),
    ("correct CARD --fame 4", ALL, lambda kl, out: row(kl)["fame"] == 4 + 2),
    ("fix CARD --stickers 8,1", ALL, lambda kl, out: with_sticker(kl)),
    ("destroy CARD", ALL, lambda kl, out: kl.place("fk:9") == "destroyed"),
    ("destroy 1 'CARD'", ALL, lambda kl, out: kl.cards() == {}),
    ("purge CARD", ALL, lambda kl, out: kl.place("fk:9") == "purged"),
    ("purge --deal 2 -a 'CARD'", ALL, lambda kl, out: kl.place("fk:9") == "purged"),
    ("undiscover CARD --force", ALL, lambda kl, out: kl.place("fk:9") == "box"),
    ("check -a '1, CARD+8'", [*STAGES, *LETTERS, *TITLES], lambda kl, out: not out["recorded"]),
    ("check -a '1, CARD+8'", NUMBERS, lambda kl, out: row(kl)["stage"] == 1),  # a number alone is the front
]


@pytest.fixture
def town_hall(kl):
    kl.table("{base_printing: first, kingdom: [1, '9:2']}", "--base")
    kl("sticker 9 8")
    return kl


@pytest.mark.parametrize("every", [9, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_in_each_command(town_hall, every):
    """The short run takes every ninth notation, and begins with another for each command."""
    before = town_hall.kingdom()
    for at, (line, notations, holds) in enumerate(COMMANDS):
        for notation in notations[at % min(every, len(notations)) :: every]:
            assert holds(town_hall, town_hall.json(line.replace("CARD", notation))), (line, notation)
            if town_hall.kingdom() != before:
                undo(town_hall.tracker, 1)


def test_in_the_search_box_and_at_the_prompt(town_hall):
    for notation in ALL:
        assert [card["id"] for card in matches.find(town_hall.tracker, notation)["cards"]] == ["fk:9"]
    for notation in (*NUMBERS, *STAGES, *LETTERS):
        assert commands_of(notation) == [["card", notation]]


def test_in_deck_entry(kl):
    kl("new Typed --base-printing first")
    player = Player(kl, "round").answers("cards", [])
    for notation in (*STAGES, *LETTERS, *TITLES):
        assert [card["notation"] for card in player.answers(notation).question["entered"]] == ["fk:9:2"]
        player.answers(f"-{notation}")


@pytest.mark.parametrize("notation", ["Feudal Kingdom 9:2", "9town", "Town Hall"])
def test_in_a_table_and_a_spreadsheet(kl, notation):
    kl("new A --base --from", kl.file("a.yaml", f"kingdom: ['{notation}']"))
    kl("new B --base --from", kl.file("b.csv", f"card,place\n{notation},kingdom\n"))
    for name in "AB":
        kl("switch", name)
        assert row(kl)["stage"] == 2


def test_in_a_plan_and_among_the_cards_to_keep(kl):
    kl.table("{base_printing: first, fleet: ['5:3', 17]}")
    for notation in ("17", "Distant Lands 17", "17:1", "17d", "dl:17dip", "Diplomat"):
        plan = kl.file("plan.yaml", f"{{trade: [5], join: ['{notation}']}}")
        assert kl.json("finish --dry-run --plan", plan)["joined"] == ["dl:17"]
        assert "dl:17" in json.dumps(kl.json("plan --keep", notation))


@pytest.mark.parametrize("notation", ["39:4", "Feudal Kingdom 39:4", "fk:39/4"])
def test_a_discovery_takes_its_side_from_the_name(kl, notation):
    kl("new A --base")
    kl("discover", notation)
    assert kl.cards()["fk:39"]["stage"] == 4


@pytest.mark.parametrize("line", ["destroy 9:4", "note 9cas mine", "sticker 9k coin"])
def test_a_stage_that_the_record_does_not_have_is_asked_about(town_hall, line):
    assert town_hall.asked(line)["name"] == "face-up"


@pytest.mark.parametrize("line", ["card 9z", "destroy 9z", "log 9:7", "check -a 9z", "card 40f"])
def test_letters_or_a_stage_that_a_card_lacks_are_refused(town_hall, line):
    assert "Card" in town_hall.refused(line) or "No card 9" in town_hall.refused(line)
