"""Tests where the user's data is looked for."""

import os
from pathlib import Path

import pytest

from kl_tracker import paths


@pytest.mark.parametrize(
    ("with_data", "chosen"),
    [
        ([], "usual"),
        (["usual"], "usual"),
        (["xdg"], "xdg"),
        (["usual", "xdg"], "xdg"),
        (["xdg", "usual"], "usual"),
    ],
)
def test_on_a_mac_the_data_is_found_wherever_platformdirs_once_put_it(
    tmp_path, monkeypatch, with_data, chosen
):
    """`with_data` is in the order in which the databases were last written."""
    places = {"usual": tmp_path / "Library" / "Application Support", "xdg": tmp_path / "share"}
    for written, place in enumerate(with_data, 1):
        (database := places[place] / "kl-tracker" / "kl.sqlite").parent.mkdir(parents=True)
        database.touch()
        os.utime(database, (written * 1000, written * 1000))
    monkeypatch.delenv("KL_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(places["xdg"]))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(paths.sys, "platform", "darwin")
    assert paths.home_folder() == places[chosen] / "kl-tracker"
