import os
import shutil
from collections import Counter

import pytest
from helpers import Kl
from hypothesis import HealthCheck, settings

from kl_tracker.campaigns.lookup import glossary
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.store.database import Database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
EVERY = 4


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps every fourth case of each test in the quick run, and leaves the others to `-m slow`."""
    cases = Counter()
    for item in items:
        if not item.get_closest_marker("slow"):
            if cases[item.function] % EVERY:
                item.add_marker(pytest.mark.slow)
            cases[item.function] += 1


@pytest.fixture(scope="session")
def loaded_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("loaded")
    glossary.glossary(Tracker(home))
    return home


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """No test may reach the data of whoever runs it."""
    monkeypatch.setenv("KL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KL_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "80")
    for name in {"NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "GITHUB_ACTIONS", "LINES"} & {*os.environ}:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def cards_read(loaded_home):
    """The bundled cards as read from the database, under the fingerprint of their files."""
    database = Tracker(loaded_home).database
    with database.transaction():
        return dict(database._catalogues)


@pytest.fixture
def shared_cards(cards_read, monkeypatch):
    """Spares each test the reading of the same cards, which is a third of its time."""
    read = Database._catalogue
    monkeypatch.setattr(
        Database, "_catalogue", lambda self, session, key: cards_read.get(key) or read(self, session, key)
    )


@pytest.fixture
def kl(loaded_home, shared_cards, tmp_path):
    """`kl` with the cards loaded and no campaign."""
    shutil.copytree(loaded_home, tmp_path / "home")
    return Kl(tmp_path / "home")
