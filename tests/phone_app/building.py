"""Runs the real build, with the downloads and compiled libraries that the clone has kept."""

import os
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT


def needs(*programs):
    """Skips a test for want of a program, except in CI."""
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("KL_NEEDS_BROWSER") else pytest.skip)(f"{missing[0]} is not installed")


def run_the_build(out, clone=ROOT, **environment):
    cache = {"KL_PHONE_CACHE": os.environ.get("KL_PHONE_CACHE", str(ROOT / ".phone_cache"))}
    return subprocess.run(
        [sys.executable, "-m", "phone_app", out],
        cwd=clone,
        env=os.environ | cache | environment,
        capture_output=True,
        text=True,
    )


def build(out, clone=ROOT):
    needs("node", "npm")
    done = run_the_build(out, clone)
    assert done.returncode == 0, done.stderr
    return out
