"""Tests that backups are verified, rotated and restored without losing a good one."""

import errno
import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from helpers import sample

from kl_tracker.atomic_file import write_atomically
from kl_tracker.store import backups, connections

PROMO = """
id: promo
name: Promo
cards:
  - number: 1
    stages: [{stage: 1, name: Beacon, tracks: [{boxes: 5}]}]
"""
# A run of bytes in the file, and what one flipped bit or byte makes of it.
DAMAGE = {
    "a list": (b'["Added ', b'X"Added '),
    "a letter": (b'["Added ', b'["\xc1dded '),
    "a key": (b'"tally":7', b'"tallx":7'),
    "a digit": (b'"tally":7', b'"tally":8'),
}


@pytest.fixture
def played(kl):
    kl.table("kingdom: [121]")
    for line in ("add X", "mark 121 7", "mark 121", "mark 121"):
        kl(line)
    return kl


def corrupt_database(kl, good, bad):
    content = (kl.home / "kl.sqlite").read_bytes()
    assert good in content
    (kl.home / "kl.sqlite").write_bytes(content.replace(good, bad, 1))


def change_backup_time(path, at):
    return path.rename(path.with_name(f"{at:%Y%m%dT%H%M%S%f}{path.name[21:]}"))


def age_backups_by_a_day(kl):
    for backup in sorted(backups.list_backups(kl.home), key=lambda one: one.at):
        change_backup_time(backup.path, backup.at - timedelta(days=1))


def warnings(result):
    return " ".join(line["text"] for line in result["lines"] if line["tone"] == "warning")


@pytest.mark.parametrize("damage", sample(DAMAGE))
def test_a_backup_that_cannot_be_read_back_pushes_out_no_good_one(played, damage):
    good = played.json("backup")["file"]
    corrupt_database(played, *DAMAGE[damage])
    for _ in range(4):
        refused = played.run("backup")
        assert refused.code == 1 and "cannot be read back" in refused.err
    assert [row["whole"] for row in played.json("restore")["backups"]] == [False] * 3 + [True] * 2
    name = played.json("restore")["backups"][3]["name"]
    assert all(f"kl restore {name}" in played.run(line).err for line in ("doctor", "restore 1"))
    played("restore", good)
    assert played.total() == 18 and played.json("doctor")["problems"] == []


@pytest.mark.slow
def test_days_of_play_on_a_damaged_history_replace_no_good_daily_backup(played):
    age_backups_by_a_day(played)
    played("mark 121")
    good = [backup.path.read_bytes() for backup in backups.list_backups(played.home)]
    corrupt_database(played, *DAMAGE["a list"])
    for _ in range(9):
        age_backups_by_a_day(played)
        assert "The database is damaged" in warnings(played.json("mark 121"))
    kept = backups.list_backups(played.home)
    assert [backup.path.read_bytes() for backup in kept if backup.whole] == good and len(kept) == 7 + 2


@pytest.mark.parametrize("bad", [b"CREATE TA\xc2LE history", b"CREATE TABLE histery"])
@pytest.mark.slow
def test_a_damaged_list_of_tables_is_set_aside(played, bad):
    played("backup")
    corrupt_database(played, b"CREATE TABLE history", bad)
    assert "damaged" in played.run("status").err
    played("restore 1")
    assert played.total() == 18 and len(list(played.home.glob("damaged-*"))) == 1


@pytest.mark.slow
def test_damaged_card_tables_spoil_no_backup(played):
    with closing(sqlite3.connect(played.home / "kl.sqlite")) as connection, connection:
        connection.execute("UPDATE card SET details = '{' WHERE id = 'dl:121'")
        connection.execute("ALTER TABLE stage RENAME COLUMN fame TO dame")
    played("restore", played.json("backup")["file"])
    assert played.total() == 18 and played.json("doctor")["problems"] == []


@pytest.mark.slow
def test_a_restore_does_not_rotate_away_its_source(kl):
    for name in "ABCDE":
        kl("import", kl.file(f"{name}.yaml", "kingdom: [fk:5]"))
    source = kl.json("restore")["backups"][2]
    assert (source["reason"], source["campaigns"]) == ("before import", ["A", "B"])
    assert [kl.json("restore", source["file"], "--campaign", name)["name"] for name in "AB"] == [
        "A (2)",
        "B (2)",
    ]


@pytest.mark.slow
def test_the_oldest_of_a_full_rotation_survives_being_restored(played, monkeypatch):
    monkeypatch.setitem(backups.KEPT_BY_REASON, backups.BEFORE_RESTORE, 2)
    oldest = played.json("restore 1")["saved"]
    for _ in range(3):
        played("restore", oldest)
    assert played.total() == 18


@pytest.mark.parametrize("called", sample(["number", "name", "file"]))
@pytest.mark.slow
def test_one_listing_serves_for_several_restores(played, called):
    played("backup")
    played("mark 121")
    played("backup")
    first, second, _ = played.json("restore")["backups"]
    found = []
    for row in (first, second, first):
        played("restore", row[called])
        found.append(played.total())
    assert found == [20, 18, 20]


@pytest.mark.slow
def test_backups_from_a_clock_that_ran_ahead_crowd_out_no_real_day(played):
    (daily,) = backups.list_backups(played.home)
    for day in range(1, 7):
        shutil.copy(daily.path, daily.path.with_name(f"2099010{day}T120000000000Z-daily.sqlite.gz"))
    for _ in range(8):
        age_backups_by_a_day(played)
        played("mark 121")
    this_year = datetime.now(UTC).year
    assert [int(row["at"][:4]) <= this_year for row in played.json("restore")["backups"]] == [True] * 7 + [
        False
    ] * 6


@pytest.mark.parametrize("line", sample(["mark 121", "undo", "new Other", "delete 'table 0'"]))
def test_a_disk_too_full_for_a_backup_still_takes_the_change(played, monkeypatch, line):
    def full(plain, packed):
        with write_atomically(packed) as file:
            file.write(b"half")
            raise OSError(errno.ENOSPC, "No space left on device")

    age_backups_by_a_day(played)
    before, kept = played.stored(), sorted(backups.folder(played.home).iterdir())
    monkeypatch.setattr(backups, "_compress", full)
    assert "No backup could be made" in warnings(played.json(line))
    assert played.stored() != before and sorted(backups.folder(played.home).iterdir()) == kept
    assert "is full" in played.refused("backup")


def test_a_backup_that_fails_says_why(played):
    shutil.rmtree(folder := backups.folder(played.home))
    folder.touch()
    warning = warnings(played.json("mark 121"))
    assert warning.startswith(f"No backup could be made in {folder}: ") and "exists" in warning


@pytest.mark.slow
def test_an_export_whose_card_has_lost_boxes_comes_in_with_a_warning(kl):
    (kl.home / "sets").mkdir()
    (file := kl.home / "sets" / "promo.yaml").write_text(PROMO)
    kl.table("kingdom: ['promo:1']")
    kl("mark promo:1 5")
    file.write_text(PROMO.replace("boxes: 5}", "boxes: 3 }"))
    kl("sticker promo:1 8")
    kl("export", kl.folder / "whole.yaml")
    assert "box 5" in warnings(kl.json("import", kl.folder / "whole.yaml"))
    assert kl.cards()["promo:1"]["marks"] == 5 and kl("backup") and kl.json("doctor")["problems"] == []


@pytest.mark.slow
def test_a_bad_set_blocks_neither_history_nor_backups(played):
    (played.home / "sets").mkdir()
    (played.home / "sets" / "promo.yaml").write_text("cards: [")
    (played.home / "sets" / "._promo.yaml").write_bytes(b"\0\5\26\7")
    for line in ("status", "undo", f"export {played.folder.as_posix()}/x.yaml", "backup"):
        played(line)
    (problem,) = json.loads(played.run("doctor --json").out)["problems"]
    assert "sets/promo.yaml" in problem


def test_every_connection_asks_for_a_full_sync(played):
    with closing(connections.connect(played.home / "kl.sqlite")) as connection:
        assert [
            connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")
        ] == [1, 3]


def test_a_backup_is_a_plain_database_in_gzip(played):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(gzip.decompress(backups.list_backups(played.home)[0].path.read_bytes()))
        assert connection.execute("SELECT name FROM campaign").fetchall() == [("table 0",)]
