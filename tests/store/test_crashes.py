import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SCENES = ("writes", "wizard", "migration", "first-load", "restore")
ROUNDS = int(os.environ.get("KL_KILLS", 50)) // len(SCENES)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.parametrize(
    ("scene", "rounds"),
    [("writes", 1), *(pytest.param(one, ROUNDS, marks=pytest.mark.slow) for one in SCENES)],
)
def test_a_kill_leaves_the_whole_old_state_or_the_whole_new_one(scene, rounds, tmp_path):
    script = Path(__file__).with_name("crashing.py")
    run = subprocess.run(
        [sys.executable, script, scene, str(rounds), tmp_path], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    found = json.loads(run.stdout)
    print(scene, found)
    assert found.get("old", 0) + found.get("new", 0) == rounds
