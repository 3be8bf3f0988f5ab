import pytest
from helpers import catalogue

from kl_tracker.cards import loading
from kl_tracker.paths import bundled_folder


@pytest.fixture(autouse=True)
def _card_files_are_read_once(monkeypatch):
    """Each restore and migration fills the card tables anew, and reading the files is most of that time."""
    read = loading.load_catalogue

    def load(data, own_sets=None, *, lenient=False):  # a module first imported meanwhile keeps this for good
        as_usual = lenient and data == bundled_folder("data") and not own_sets.exists()
        return catalogue() if as_usual else read(data, own_sets, lenient=lenient)

    monkeypatch.setattr(loading, "load_catalogue", load)


@pytest.fixture
def shared_cards():
    """The store's tests damage the database, so they read the cards from their own."""
