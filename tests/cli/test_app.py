"""Tests the help, and how `kl` behaves when its streams are closed or full."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from helpers import KL, ROOT, command_names
from piping import piped

from kl_tracker.campaigns.kingdom import status
from kl_tracker.cli import app

posix = pytest.mark.skipif(os.name != "posix", reason="needs a Unix shell and its devices")


def test_the_help_lists_every_command_and_ends_with_how_to_begin(kl):
    shown = kl("--help")
    assert "<bool>" not in shown and shown == kl("") == kl("help") and max(map(len, shown.splitlines())) <= 80
    assert {*command_names(), "data"} <= {*re.findall(r"^[│|] (\S+)", shown, re.MULTILINE)}
    assert "kl new NAME" in " ".join(shown.splitlines()[-5:])


def test_each_command_s_help_shows_every_option_and_no_python_type(kl):
    for name in [*command_names(), "data", "data check"]:
        shown = kl(f"{name} --help")
        assert shown.strip().startswith(f"Usage: kl {name}")
        assert not re.search("<[a-w]|[{}]", shown) and max(map(len, shown.splitlines())) <= 80, shown
        params = app.group().commands[name.split()[0]].params
        assert [flag for one in params for flag in one.opts if flag[0] == "-" and flag not in shown] == []
        assert ("--json" in shown) == (name not in ("play", "serve", "data")), name


@pytest.mark.parametrize("name", ["turn", "data", "data check"])
def test_the_help_command_is_the_help_option(kl, name):
    assert kl(f"help {name}") == kl(f"{name} --help")


def test_the_prompt_s_help_leaves_out_kl(kl):
    in_prompt = piped("play", lines=b"help turn\nstatus --help\nhelp u\n").stdout.decode()
    assert in_prompt.count("Usage: turn") == 2 and "Usage: status" in in_prompt


def test_the_help_s_json_has_the_panels(kl):
    assert "status" in kl.json("help")["groups"]["Where you stand"]
    assert kl.json("help ask")["groups"] == {"Looking up": {"ask": "Answer a rules question."}}
    assert "no command" in kl.refused("help nope --json")


def test_an_open_question_comes_with_the_answers_so_far(kl):
    kl.table("kingdom: [1, 2, 3, 4]", "--base")
    result = kl.run("purge --deal 2 -a 1 --json")
    document = json.loads(result.out)
    assert (result.code, document["answers"], document["question"]["kind"]) == (1, ["fk:1"], "one")


@pytest.mark.parametrize(
    ("line", "code"), [("mark", 2), ("undo 0", 2), ("list --nonsense", 2), ("status", 1)]
)
def test_wrong_usage_and_a_crash_print_one_json_document(kl, monkeypatch, line, code):
    monkeypatch.delenv("KL_DEBUG", raising=False)
    monkeypatch.setattr(status, "status", lambda tracker: 1 / 0)
    result = kl.run(line, "--json")
    assert (result.code, json.loads(result.out)["refused"]) == (code, result.err.strip())


def run_with_closed_pipe(*arguments, buffered):
    """Runs a command whose output pipe is closed, and returns its exit status and its error output."""
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"PYTHONUNBUFFERED": "" if buffered else "1"}
    with os.fdopen(writer) as closed:
        result = subprocess.run([*KL, *arguments], stdout=closed, stderr=subprocess.PIPE, env=env, cwd=ROOT)
    return result.returncode, result.stderr.decode()


def test_a_move_is_recorded_though_nobody_reads_its_output(kl):
    kl.table("kingdom: [83]")
    assert run_with_closed_pipe("add", "X", buffered=True) == (0, "") and "own:1" in kl.cards()


@pytest.mark.slow
@pytest.mark.parametrize("buffered", [True, False])
def test_a_closed_pipe_changes_no_exit_status(kl, buffered):
    kl.table("kingdom: [83]")
    assert run_with_closed_pipe("add", "X", buffered=buffered) == (0, "") and "own:1" in kl.cards()
    assert run_with_closed_pipe("search", "set:dl", "--spoilers", "--json", buffered=buffered) == (0, "")
    assert run_with_closed_pipe("--help", buffered=buffered) == (0, "")
    code, complaint = run_with_closed_pipe("turn", "999", "--json", buffered=buffered)
    assert code == 1 and "no card" in complaint and "Error" not in complaint


@posix
@pytest.mark.slow
@pytest.mark.parametrize(("line", "status"), [("play <&-", 0), ("mark 21 >&-", 0), ("turn 999 2>&-", 1)])
def test_closed_streams(kl, line, status):
    kl.table("kingdom: [21]")
    result = subprocess.run(f"'{KL[0]}' -m kl_tracker {line}", shell=True, capture_output=True, cwd=ROOT)
    assert (result.returncode, result.stdout, result.stderr) == (status, b"", b"")


@posix
@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_lost_output_is_not_called_a_refusal(kl):
    kl.table("kingdom: [21]")
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*KL, "mark", "21"], stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert (result.returncode, kl.cards()["dl:21"]["marks"]) == (74, 1) and "carried out" in result.stderr
