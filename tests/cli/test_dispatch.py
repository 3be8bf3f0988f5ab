import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from helpers import KL, ROOT, spawn

from kl_tracker.cli import app, helping

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file descriptors")


def test_the_help_fits_a_screen_and_points_to_the_rest(kl):
    shown = kl("--help").splitlines()
    assert len(shown) <= 22 and max(map(len, shown)) <= 80
    assert {*helping.EVERYDAY} <= {line.split()[0] for line in shown if line} and "kl help" in kl("")
    assert {*app.command_names(), "data"} <= {line.split()[0] for line in kl("help").splitlines() if line}


def test_no_help_shows_a_python_type(kl):
    for name in [*app.command_names(), "data", "data check"]:
        shown = kl(f"{name} --help")
        assert shown.startswith(f"Usage: kl {name}") and shown == kl(f"help {name}")
        assert not re.search("[<>{}]", shown) and max(map(len, shown.splitlines())) <= 80, shown


def test_json_is_in_the_help_of_the_shell_alone(kl):
    in_prompt = spawn("play", input="help turn\nstatus --help\nhelp u\n").stdout
    assert in_prompt.count("Usage: turn") == 2 and "--json" not in in_prompt
    assert "--json" in kl("turn --help")


def test_every_command_but_the_two_fronts_takes_json(kl):
    assert {name for name in app.command_names() if "--json" not in kl(f"help {name}")} == {"play", "serve"}
    assert "status" in kl.json("help")["groups"]["Where you stand"]


def test_an_open_question_comes_with_the_answers_so_far(kl):
    kl.table("kingdom: [1, 2, 3, 4]", "--base")
    result = kl.run("purge --deal 2 -a 1 --json")
    document = json.loads(result.out)
    assert (result.code, document["answers"], document["question"]["kind"]) == (1, ["fk:1"], "one")


def unread(*arguments, buffered):
    """The exit status and the complaints of a command whose reader has left."""
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"PYTHONUNBUFFERED": "" if buffered else "1"}
    with os.fdopen(writer) as closed:
        result = subprocess.run([*KL, *arguments], stdout=closed, stderr=subprocess.PIPE, env=env, cwd=ROOT)
    return result.returncode, result.stderr.decode()


@posix
@pytest.mark.parametrize("buffered", [True, False])
def test_a_closed_pipe_changes_no_exit_status(kl, buffered):
    kl.table("kingdom: [83]")
    assert unread("add", "X", buffered=buffered) == (0, "") and "own:1" in kl.cards()
    code, complaint = unread("turn", "999", "--json", buffered=buffered)
    assert code == 1 and "no card" in complaint and "Error" not in complaint


@posix
@pytest.mark.parametrize(("line", "status"), [("play <&-", 0), ("mark 21 >&-", 0), ("turn 999 2>&-", 1)])
def test_closed_streams(kl, line, status):
    kl.table("kingdom: [21]")
    result = subprocess.run(f"'{KL[0]}' -m kl_tracker {line}", shell=True, capture_output=True, cwd=ROOT)
    assert (result.returncode, result.stdout, result.stderr) == (status, b"", b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_lost_output_is_not_called_a_refusal(kl):
    kl.table("kingdom: [21]")
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*KL, "mark", "21"], stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert (result.returncode, kl.cards()["dl:21"]["marks"]) == (74, 1) and "carried out" in result.stderr
