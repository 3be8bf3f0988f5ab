"""Tests the options and the output of single commands."""

import pytest
from rich.text import Text
from terminal import Terminal


@pytest.mark.parametrize(("command", "marks"), [("fleet", 3), ("deck", 3), ("fleet", 14), ("fleet", 0)])
def test_before_sailing_a_cargo_s_marks_are_what_is_loaded(kl, command, marks):
    kl.table(f"kingdom: [dl:5, {{card: dl:9, marks: {marks}}}]")
    assert f"Wood Cargo (9) {marks} loaded" in kl(command)


def test_on_the_voyage_a_cargo_s_free_boxes_are_what_is_left(kl):
    kl.table("fleet: [5, {card: 9, stage: 4, marks: 11}]")
    assert "Wood Cargo (9) 3 left" in kl("deck")


@pytest.mark.parametrize("card", ["--card 3", "--card fk:3", "fk:3", "fk 3", "Plains", "--card plains"])
def test_undo_takes_a_card_in_any_notation(kl, card):
    kl.table("kingdom: [3, 25]", "--base", "--base-printing", "first")
    for move in ("turn 3", "mark 25", "mark 25"):
        kl(move)
    kl(f"undo {card}")
    assert [(card["stage"], card["marks"]) for card in kl.cards().values()] == [(1, 0), (1, 2)]


@pytest.mark.parametrize("words", ["0", "2 --card 3", "fk:3 --entry 2", "--card 3 --entry 2", "9" * 30])
def test_undo_takes_only_one_way_to_say_what(kl, words):
    assert kl.run(f"undo {words}").code == 2


def test_the_older_of_two_deleted_campaigns_comes_back_by_its_id(kl):
    for fame in (5, 7):
        kl("new Twin --between")
        kl(f"add Card --fame {fame}")
        kl("delete Twin")
    assert "deleted, id 1" in kl("campaigns")
    kl("undelete Twin --id 1")
    assert kl.total() == 5


@pytest.mark.slow
def test_many_moves_are_undone_only_after_a_yes(kl):
    kl.table("kingdom: [21]")
    for _ in range(5):
        kl("mark 21")
    asked = Terminal("undo", "4").shows("Undo these 4 moves").shows("Ctrl-C")
    assert (asked.press("n").ends(), kl.cards()["dl:21"]["marks"]) == (1, 5)
    assert (Terminal("undo", "4").shows("Ctrl-C").press("y").ends(), kl.cards()["dl:21"]["marks"]) == (0, 1)


def terminal_lines(kl, monkeypatch, line):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "200")
    return Text.from_ansi(kl(line)).plain.splitlines()


def test_a_move_with_several_chores_lists_each_once(kl, monkeypatch):
    kl.table("{kingdom: [1, 2], next_card: 11}", "--base", "--base-printing", "first")
    shown = terminal_lines(kl, monkeypatch, "discover 11 12")
    assert [line[:8] for line in shown if "(1" in line] == ["[ ] Take"] * 2


def test_a_plain_move_is_confirmed_and_is_no_chore(kl, monkeypatch):
    kl.table("kingdom: [21]")
    assert terminal_lines(kl, monkeypatch, "mark 21")[0].startswith("Marked")


def test_a_dry_run_keeps_the_empty_plan_while_a_script_says_what_is_unknown(kl):
    kl("new A --from", kl.file("table.yaml", "fleet: [66, '83:3', 25]"))
    assert kl.asked("finish --dry-run")["name"] == "kingdom"
    assert "dl:25" in kl.json("finish --dry-run -a kingdom=none")["purged"]


def test_an_empty_plan_file_is_the_empty_plan_with_a_remark(kl):
    kl.table("fleet: [18, 17]")
    plain, empty = (
        kl.run("finish --dry-run --json"),
        kl.run("finish --dry-run --json --plan", kl.file("plan.yaml", "")),
    )
    assert (empty.code, empty.out, plain.err) == (0, plain.out, "") and "plan.yaml" in empty.err
