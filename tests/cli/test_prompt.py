"""Tests the prompt that `kl play` opens."""

import subprocess
import sys

import pytest
from helpers import FULL_VOYAGE, spawn
from piping import piped
from rich.text import Text
from terminal import CTRL_C, ENTER, UP, Terminal

from kl_tracker.cli import app
from kl_tracker.cli.prompt.short_forms import commands_of

SLOW = pytest.mark.slow
VIEWS = [
    "status",
    "list",
    "score",
    "path",
    "plan",
    "card 121",
    "card 79",
    "tree 58",
    "keyword purge",
    "finish --dry-run -a goals=none -a count=0",
]


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("83", ["card", "83"]),
        ("fk:12", ["card", "fk:12"]),
        ("dl:12", ["card", "dl:12"]),
        ("u115", ["turn", "115"]),
        ("M 21 3", ["mark", "21", "3"]),
        ("d", ["discover"]),
        ("d 97", ["discover", "97"]),
        ("/tag:land", ["search", "tag:land"]),
        ("kl mark Nin'Gari", ["mark", "Nin'Gari"]),
        ('note 5 "a  b', ["note", "5", "a  b"]),
    ],
)
def test_short_forms(kl, line, arguments):
    assert commands_of(line) == [arguments]


@SLOW
def test_an_empty_prompt_says_how_to_begin_in_its_own_words(kl):
    prompt = Terminal("play").shows("No campaign | Next: new NAME, or switch NAME")
    prompt.press("new Avalon --base" + ENTER).shows("Next: r, for the first round.")
    assert prompt.press("q" + ENTER).ends() == 0


def test_an_evening_at_the_prompt(kl):
    kl.table("{kingdom: [21, 79, 83], next_card: 3}")
    prompt = Terminal("play").shows("Fame 0 | Next: card 3")
    prompt.press("m21" + ENTER).shows("Fame 2 | Next").press(UP).shows("(+2). kl> m21").press(ENTER).shows(
        "Fame 4 | Next"
    )
    prompt.press("u79" + ENTER).shows("which stage?").press("2" + ENTER).shows("Fame 7 | Next")
    prompt.press("m83" + ENTER).shows("no boxes").press("nonsense" + ENTER).shows("--help")
    prompt.press("half a line" + CTRL_C).shows("half a line kl>")
    prompt.press("card ba\t").shows("kl> card 83").press(ENTER).shows("Moves: turn 83 2")
    prompt.press("r" + ENTER).shows("Round 1 | Fame 7 | Next: card 5")
    assert prompt.press("q" + ENTER).ends() == 0
    assert "u79" in (kl.home / "prompt-history").read_text()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("kl turn 8", ["83"]),
        ("kl turn 83 ", ["2", "3"]),
        ("kl sticker 83 co", ["coin"]),
        ("kl keyword und", ["undiscover"]),
        ("kl stat", ["status"]),
    ],
)
def test_shell_completion(kl, monkeypatch, capsys, typed, offered):
    kl.table("kingdom: [83, 21]")
    words = typed.split(" ")
    env = {
        "_KL_COMPLETE": "complete_bash",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(len(words) - 1),
    }
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit):
        app.run([])
    assert capsys.readouterr().out.split() == offered


@pytest.mark.parametrize("columns", [60, pytest.param(80, marks=SLOW), pytest.param(200, marks=SLOW)])
def test_every_view_fits_and_cuts_nothing(kl, monkeypatch, columns):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    for line in VIEWS:
        shown = Text.from_ansi(kl(line)).plain
        assert max(map(len, shown.splitlines())) <= columns and "…" not in shown, line
    assert len(kl("status").splitlines()) < 24


def test_a_pipe_gets_no_colour_and_only_what_its_encoding_has(kl):
    kl("new Nin’Gari✓ --from", FULL_VOYAGE / "table.yaml")
    done = piped("play", lines="\n".join(VIEWS).encode(), encoding="ascii")
    assert done.stderr == b"" and done.stdout.isascii() and b"\x1b" not in done.stdout
    assert done.stdout.count(b"?") == 2  # only the two letters of the name have no ASCII form


@SLOW
def test_no_color_is_obeyed(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    plain = Terminal("card", "121", NO_COLOR="1")
    assert plain.ends() == 0 and "Nin'Gari" in plain.text
    assert {cell.fg for row in plain.screen.buffer.values() for cell in row.values()} == {"default"}


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], ["sqlalchemy", "pydantic", "yaml"]),
        (["turn", "83"], ["alembic", "yaml", "prompt_toolkit", "fastapi"]),
    ],
)
def test_commands_import_only_what_they_need(kl, arguments, unwanted):
    kl.table("kingdom: [83]")
    result = spawn(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0 and "typer" in imported and not imported & {*unwanted}


def test_an_unforeseen_fault_shows_no_traceback(kl, monkeypatch):
    monkeypatch.delenv("KL_DEBUG")
    monkeypatch.setattr("kl_tracker.campaigns.lookup.glossary.glossary", lambda *_, **__: 1 / 0)
    assert "ZeroDivisionError" in kl.refused("keyword")


def test_serve_says_what_to_install(kl, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert "[web]" in kl.refused("serve")


def test_the_package_runs_as_a_module_too(kl):
    done = subprocess.run([sys.executable, "-m", "kl_tracker", "status"], capture_output=True, text=True)
    assert done.returncode == 1 and "no campaign yet" in done.stderr
