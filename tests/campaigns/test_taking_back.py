"""One old move is taken back while the later ones stay, unless one of them depends on it."""

import sqlite3
from contextlib import closing

import pytest
from helpers import sample

from kl_tracker.campaigns.history import logbook, selective_undo
from kl_tracker.errors import Illegal, Stale
from kl_tracker.store import connections

TABLE = "kingdom: [5, 6, 21, 83, 121, 'fk:9']"
# The slip, and the moves after it.
INDEPENDENT = [
    ("sticker 5 8", ["turn 83", "mark 21"]),
    ("sticker 83 8", ["turn 83"]),
    ("sticker 5 8", ["sticker 5 10", "sticker 5 8"]),
    ("turn 83", ["note 83 Mine", "destroy 6"]),
    ("destroy 6", ["mark 21 2", "turn 83"]),
    ("discover 97 -a side=1", ["mark 21"]),
    ("path --score 50", ["mark 21", "path --purge 7"]),
    ("sticker 5 coin", ["path --score 50"]),
]
# The slip, the moves after it, and the entry that builds on it.
DEPENDENT = [
    ("turn 83", ["mark 21", "turn 83"], 4),
    ("turn 83", ["sticker 83 8"], 3),
    ("mark 21", ["mark 21"], 3),
    ("discover 97 -a side=1", ["sticker 97 8"], 3),
    ("destroy 6", ["move 6 --to kingdom --force"], 3),
    ("sticker 5 8", ["unsticker 5 8"], 3),
    ("sticker 5 8", ["mark 21", "purge 5"], 4),
    ("add Mill", ["sticker Mill 8"], 3),
]


@pytest.fixture
def play(kl):
    def played(*lines, start=lambda: kl.table(TABLE)):
        start()
        for line in lines:
            kl(line)
        return kl.kingdom()

    return played


def test_a_later_move_that_cannot_be_played_again_is_not_guessed_at(kl, play):
    clean = play("sticker 5 8")
    play("sticker 5 8", "mark 21")
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection, connection:
        connection.execute("UPDATE history SET move = NULL")  # as in format 1
    reason = kl.refused("undo --entry 2")
    assert "entry 3 may build on it" in reason and "kl fix" in reason
    kl("undo --entry 3")
    assert kl.kingdom() == clean


@pytest.mark.parametrize("case", sample(INDEPENDENT, 3))
def test_it_ends_as_the_campaign_without_the_slip(kl, play, case):
    slip, later = case
    clean, slipped = play(*later), play(slip, *later)
    assert "Took back entry 2" in kl("undo --entry 2")
    assert kl.kingdom() == clean != slipped
    entries = kl.json("log")["entries"]
    assert len(entries) == 3 + len(later) and entries[1]["taken_back_by"] == len(entries)
    kl("undo")
    assert kl.kingdom() == slipped


@pytest.mark.parametrize("case", sample(DEPENDENT, 3))
def test_it_names_the_move_that_builds_on_the_slip(kl, play, case):
    slip, later, number = case
    play(slip, *later)
    reason = kl.refused("undo --entry 2")
    assert f"entry {number} builds on it" in reason and "kl fix" in reason


def test_marks_of_a_tally_are_only_counted(kl):
    kl.table(TABLE)
    for count in (1, 10, 100):
        kl(f"mark 121 {count}")
    kl("undo --entry 3")
    assert kl.cards()["dl:121"]["marks"] == 101


def test_rounds_that_only_discover_do_not_stand_in_the_way(kl, play):
    names = iter("AB")

    def start():
        kl("new --base", next(names))

    clean = play("round", "round", "turn 9 2", "round -a front", start=start)
    play("round", "sticker 1 8", "round", "turn 9 2", "round -a front", start=start)
    kl("undo --entry 3")
    assert kl.kingdom() == clean


def test_a_round_builds_on_a_discovery_that_it_passed_over(kl, play):
    play("round", "discover 11", "round -a front", start=lambda: kl("new Home --base"))
    assert "entry 4 builds on it" in kl.refused("undo --entry 3")


@pytest.mark.parametrize(("sticker", "stands"), [("8", True), ("coin", False)])
def test_a_score_builds_on_whatever_it_counted(kl, play, sticker, stands):
    table = "{kingdom: ['fk:9'], next_card: 71}"
    play(f"sticker fk:9 {sticker}", "round", start=lambda: kl.table(table, "--base"))
    assert [entry["fame"] for entry in kl.json("path")["entries"]] == [2 if stands else 0]
    assert kl.run("undo --entry 2").code == int(stands)


def test_taking_back_the_later_move_first_clears_the_way(kl, play):
    clean = play("mark 21")
    play("turn 83", "turn 83", "mark 21")
    kl("undo --entry 3")
    assert "taken back already, by entry 5" in kl.refused("undo --entry 3")
    kl("undo --entry 2")
    assert kl.kingdom() == clean
    kl("undo --entry 6")
    assert kl.cards()["dl:83"]["stage"] == 2 and kl.json("doctor")["problems"] == []


def test_an_entry_that_is_not_in_force(kl):
    kl.table(TABLE)
    kl("mark 21")
    kl("undo")
    assert "starts the campaign" in kl.refused("undo --entry 1")
    assert "undone already" in kl.refused("undo --entry 2")
    assert "no entry 3" in kl.refused("undo --entry 3")
    assert kl.run("undo 2 --entry 2").code == 2


@pytest.mark.parametrize("name", sample(["83", "Shipyard", "dl:83", "83ship", "Distant Lands 83"], 2))
def test_a_card_s_moves_are_taken_back_last_first(kl, play, name):
    clean = play("mark 21")
    play("turn 83", "sticker 83 8", "mark 21")
    with kl.tracker.open_campaign() as opened:
        assert logbook.last_move_of(opened, name)["number"] == 3
    for _ in range(2):
        selective_undo.take_back_card(kl.tracker, name)
    assert kl.kingdom() == clean
    with kl.tracker.open_campaign() as opened:
        assert logbook.last_move_of(opened, "83") is None
    with pytest.raises(Illegal, match="No move"):
        selective_undo.take_back_card(kl.tracker, "83")


def test_a_card_that_is_gone_has_a_last_move_too(kl, play):
    clean = play("mark 21")
    play("destroy 6", "mark 21")
    selective_undo.take_back_card(kl.tracker, "6")
    assert kl.kingdom() == clean


@pytest.fixture
def meanwhile(kl, monkeypatch):
    """Has another writer run a command while a move is being checked. A lock held then would refuse it."""

    def arrange(line):
        lines, rerun = [line], selective_undo.rerun

        def interrupted(*arguments):
            if lines:
                kl(lines.pop())
            return rerun(*arguments)

        monkeypatch.setattr(selective_undo, "rerun", interrupted)
        monkeypatch.setattr(connections, "WAIT_SECONDS", 0)

    return arrange


def test_another_writer_is_not_kept_waiting_and_its_move_stays(kl, play, meanwhile):
    clean = play("mark 21", "turn 83")
    play("sticker 5 8", "mark 21")
    meanwhile("turn 83")
    selective_undo.take_back(kl.tracker, 2)
    assert kl.kingdom() == clean


@pytest.mark.parametrize(("line", "refusal"), [("unsticker 5 8", Illegal), ("undo", Stale)])
def test_another_writer_s_move_can_stand_in_the_way(kl, play, meanwhile, line, refusal):
    expected = play("sticker 5 8", "mark 21", line)
    play("sticker 5 8", "mark 21")
    meanwhile(line)
    with pytest.raises(refusal):
        selective_undo.take_back(kl.tracker, 2)
    assert kl.kingdom() == expected
