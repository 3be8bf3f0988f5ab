import os
import shutil

import pytest
from helpers import Kl
from hypothesis import HealthCheck, settings

from kl_tracker.campaigns import lookup
from kl_tracker.campaigns.desk import Desk

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def loaded_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("loaded")
    lookup.glossary(Desk(home))
    return home


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """No test may reach the data of whoever runs it."""
    monkeypatch.setenv("KL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KL_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "80")
    for name in {"NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "GITHUB_ACTIONS", "LINES"} & {*os.environ}:
        monkeypatch.delenv(name)


@pytest.fixture
def kl(loaded_home, tmp_path):
    """`kl` with the cards loaded and no campaign."""
    shutil.copytree(loaded_home, tmp_path / "home")
    return Kl(tmp_path / "home")
