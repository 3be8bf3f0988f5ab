"""Tests how a line of the prompt, such as `u1 u2 m8`, is split into commands."""

import json

import pytest
from terminal import ENTER, Terminal

from kl_tracker.cli.app import group
from kl_tracker.cli.prompt.loop import run_line
from kl_tracker.cli.prompt.short_forms import commands_of


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("u1 u2 m8", "turn 1 | turn 2 | mark 8"),
        ("U1 4, s5 coin; m8 3", "turn 1 4 | sticker 5 coin | mark 8 3"),
        ("u1,u2", "turn 1 | turn 2"),
        ("turn 1 mark 8", "turn 1 | mark 8"),
        ("u wild grass; u fk:2 ufk:3", "turn wild grass | turn fk:2 | turn fk:3"),
        ("x5 dl:6 dl7", "destroy 5 dl:6 dl7"),
        ("x 5;6", "destroy 5;6"),
        ("u1 m", "turn 1 m"),
        ("e2 -a d5", "use 2 -a d5"),
        ("n5 u1 then u2", "note 5 u1 then u2"),
        ("n 3 wood left", "note --round 3 wood left"),
        ("a3 wood", "upgrades 3 wood"),
        ("f2:3+coin", "fix 2:3+coin"),
        ("=", "deck"),
        ("uown:1", "turn own:1"),
    ],
)
def test_a_line_is_parted_into_its_moves(kl, line, commands):
    assert commands_of(line) == [command.split() for command in commands.split("|")]


def test_every_set_goes_with_every_short_form(kl):
    (kl.home / "sets").mkdir()
    (kl.home / "sets" / "demo.yaml").write_text(
        "{id: demo, name: Demo, cards: [{number: 5, stages: [{stage: 1, name: A}]}]}"
    )
    sets = ("fk", "dl", "rw", "me", "ad", "am", "fo", "demo")
    for card in (f"{card_set}{colon}5" for card_set in sets for colon in (":", "")):
        assert commands_of(card) == [["card", card]]
        assert commands_of(f"m{card} d{card} {card}") == [["mark", card], ["discover", card, card]]


def test_several_moves_are_one_entry_or_none(kl, capsys):
    kl.table("kingdom: [1, 2, 25]", "--base")
    before = kl.stored()
    for line in ("u1 u2 m99", "u1 m25 many", "u1 u2; r", "u1 m2"):
        assert run_line(group(), line) == 1
        assert capsys.readouterr().err and kl.stored() == before, line
    run_line(group(), "u1 u2 m25 2")
    assert [(card["stage"], card["marks"]) for card in kl.cards().values()] == [(2, 0), (2, 0), (1, 2)]
    kl("undo")
    assert [(card["stage"], card["marks"]) for card in kl.cards().values()] == [(1, 0)] * 3


@pytest.mark.parametrize(
    ("line", "field"),
    [("u1; mark; u2 --json", "refused"), ("u1; mark --json", "refused"), ("u1 --json; u2", "total")],
)
def test_several_moves_print_one_json_document(kl, capsys, line, field):
    kl.table("kingdom: [1, 2]", "--base")
    run_line(group(), line)
    assert field in json.loads(capsys.readouterr().out)


@pytest.mark.slow
def test_a_question_in_the_middle_of_a_line(kl):
    kl.table("kingdom: [21, 79, 83]")
    prompt = Terminal("play").shows("Fame 0")
    prompt.press("m21 u79 m21" + ENTER).shows("which stage?")
    assert kl.total() == 0
    assert prompt.press("2" + ENTER).shows("Fame 7 | Next").press("q" + ENTER).ends() == 0


@pytest.mark.slow
def test_the_prompt_stays_with_its_campaign(kl):
    kl.table("kingdom: [21, 83]")
    prompt = Terminal("play").shows("table 0")
    kl.table("kingdom: [21]")
    prompt.press("card 8\t").shows("card 83").press(ENTER).shows("Moves")
    prompt.press("m21" + ENTER).shows("Fame 2 | Next")
    assert "table 0" in prompt.text and kl.total() == 0
    prompt.press('switch "table 1"' + ENTER).shows("Fame 0 | Next")
    assert prompt.press("q" + ENTER).ends() == 0
