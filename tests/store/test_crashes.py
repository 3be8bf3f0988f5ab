"""Tests that a killed command leaves a consistent database. crashing.py does the killing."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SCENARIOS = ("writes", "wizard", "migration", "first-load", "restore")
ROUNDS = int(os.environ.get("KL_KILLS", 50)) // len(SCENARIOS)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.parametrize(
    ("scenario", "rounds"),
    [("writes", 1), *(pytest.param(one, ROUNDS, marks=pytest.mark.slow) for one in SCENARIOS)],
)
def test_a_kill_leaves_the_whole_old_state_or_the_whole_new_one(scenario, rounds, tmp_path):
    script = Path(__file__).with_name("crashing.py")
    run = subprocess.run(
        [sys.executable, script, scenario, str(rounds), tmp_path], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    found = json.loads(run.stdout)
    print(scenario, found)
    assert found.get("old", 0) + found.get("new", 0) == rounds
