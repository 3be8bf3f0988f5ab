"""Writing an export never destroys another file: that is kept under a name such as `save.old.yaml`."""

import shutil

import pytest

from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.campaigns.saves import transfers
from kl_tracker.errors import Declined
from kl_tracker.rules.procedure.answers import Answers


@pytest.fixture
def game(kl):
    kl.table("fleet: ['83:3', 17]")
    return kl


def kept_files(kl):
    return {path.name: path.read_bytes() for path in kl.folder.glob("*.old*")}


@pytest.mark.parametrize("name", ["save.yaml", "save.json", "cards.csv", "sheet.html"])
def test_our_own_file_of_this_campaign_is_simply_replaced(game, name):
    path = game.file(name, "")
    game("export", path)
    first = path.read_bytes()
    game("sticker 17 8")
    game("rename Other")
    game("export", path)
    assert path.read_bytes() != first and kept_files(game) == {}


def another_campaign(kl, path):
    kl("export", path)
    kl.table("fleet: [66]")


def edited(kl, path):
    kl("export", path)
    path.write_bytes(path.read_bytes() + b"# my remark\n")


def read_only(kl, path):
    kl("export", path)
    path.chmod(0o444)


@pytest.mark.parametrize(
    "make",
    [
        another_campaign,
        edited,
        read_only,
        lambda kl, path: kl("plan --out", path),
        lambda kl, path: path.write_text("fleet: [5]"),
        lambda kl, path: shutil.copy(kl.home / "kl.sqlite", path),
    ],
)
def test_any_other_file_is_kept_beside_the_new_one(game, make):
    make(game, path := game.folder / "save.yaml")
    old = path.read_bytes()
    (warning,) = [line for line in game.json("export", path)["lines"] if line["tone"] == "warning"]
    assert kept_files(game) == {"save.old.yaml": old} and "save.old.yaml" in warning["text"]
    assert b"kl-campaign" in path.read_bytes()


def test_a_kept_file_is_never_replaced_in_its_turn(game):
    for text in ("one", "two"):
        game("export", game.file("mine.xlsx", text))
    assert kept_files(game) == {"mine.old.xlsx": b"one", "mine.old2.xlsx": b"two"}


def test_a_player_is_asked_first(game):
    path = game.file("mine.yaml", "mine")
    with pytest.raises(Unanswered, match=r"mine\.old\.yaml"):
        transfers.export(game.tracker, path, Answers(ask_optional=True))
    with pytest.raises(Declined):
        transfers.export(game.tracker, path, Answers(["confirm=no"]))
    assert (path.read_text(), kept_files(game)) == ("mine", {})
    transfers.export(game.tracker, path, Answers(["confirm=yes"], ask_optional=True))
    assert kept_files(game) == {"mine.old.yaml": b"mine"}


@pytest.mark.parametrize("name", ["KL.sqlite", "kl.SQLITE-wal", "written.txt"])
def test_our_data_is_safe_in_any_letter_case(game, name):
    assert "its own data" in game.refused("export", game.home / name)
