"""Tests that a full disk, a read-only folder or a damaged database is reported and loses no data."""

import gzip
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import FIXTURES, FULL_VOYAGE, Kl, catalogue, sample, spawn

from kl_tracker.campaigns.play import moves
from kl_tracker.cards import loading
from kl_tracker.rules.actions import Action
from kl_tracker.store import backups, card_tables, connections, database
from kl_tracker.store.database import PREBUILT_CARDS, Database

NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture
def played(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    kl("mark 121")
    kl("backup")
    return kl


def run_sql(kl, script):
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
        connection.executescript(script)


def backup_reasons(kl):
    return [backup["reason"] for backup in kl.json("restore")["backups"]]


@posix_only
@pytest.mark.slow
def test_a_disk_that_takes_no_more_bytes(played):
    import resource

    before = played.stored()
    result = spawn("mark", "121", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert result.returncode == 1 and "full" in result.stderr and not result.stdout
    assert played.stored() == before and played.json("doctor")["problems"] == []


def test_a_database_that_cannot_grow(played, monkeypatch):
    connect = Database._connect

    def connect_with_no_room(database):
        (connection := connect(database)).execute("PRAGMA max_page_count=1")
        return connection

    monkeypatch.setattr(Database, "_connect", connect_with_no_room)
    played.home = played.home.rename(played.folder / "cramped")
    monkeypatch.setenv("KL_HOME", str(played.home))
    assert "is full" in played.refused("new Another --from", FULL_VOYAGE / "table.yaml")


@contextmanager
def unprivileged():
    """Root may write anywhere, so it steps down for a moment."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@posix_only
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written(played, monkeypatch):
    assert played.total() == 725 and "no boxes" in played.refused(
        "mark 83"
    )  # all is imported while that is allowed
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        kl = Kl(shutil.copytree(played.home, Path(folder) / "home"))
        monkeypatch.setenv("KL_HOME", str(kl.home))
        (kl.home / "kl.sqlite").chmod(0o444)
        kl.home.chmod(0o555)
        with closing(sqlite3.connect(played.home / "kl.sqlite")) as connection:
            (cards,) = connection.execute("SELECT value FROM setting WHERE key = 'cards'").fetchone()
        monkeypatch.setattr(Database, "_fingerprint", lambda database: cards)  # the checkout may be private
        with unprivileged():
            assert kl.total() == 725
            assert "writable" in kl.refused("mark 121")


def overwrite(path, start, end):
    content = bytearray(path.read_bytes())
    content[start:end] = b"\xa5" * len(content[start:end])
    path.write_bytes(content)


DAMAGE = {
    "header": lambda path: overwrite(path, 0, 100),
    "pages": lambda path: overwrite(path, 8192, None),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": Path.unlink,
}


@pytest.mark.parametrize("damage", sample(DAMAGE))
def test_a_damaged_database_is_left_alone_and_can_be_restored(played, damage):
    path = played.home / "kl.sqlite"
    DAMAGE[damage](path)
    content = path.exists() and path.read_bytes()
    for line in ("status", "mark 121", "new Another", "doctor"):
        result = played.run(line)
        assert result.code == 1 and "damaged" in result.out + result.err and "kl restore" in result.err
    assert (path.exists() and path.read_bytes()) == content
    played("restore 1")
    assert played.total() == 725
    assert [file.read_bytes() for file in played.home.glob("damaged-*")] == ([content] if content else [])


def test_a_database_of_a_newer_release_is_left_alone(played):
    run_sql(played, "UPDATE alembic_version SET version_num = '9999'")
    content = (played.home / "kl.sqlite").read_bytes()
    assert "newer release" in played.refused("mark 121") and "newer release" in played.refused("status")
    assert (played.home / "kl.sqlite").read_bytes() == content


def test_a_file_where_the_folder_should_be(tmp_path):
    (tmp_path / "home").touch()
    assert "in the way" in Kl(tmp_path / "home").run("status").err


def test_another_failure_of_the_system_is_given_its_own_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("KL_HOME", str(home := tmp_path / ("x" * 300)))
    assert "name too long" in Kl(home).run("status").err


def test_the_doctor_reports_all_problems_at_once(played):
    played("new Second")
    played("discover 1 2")
    played("turn 1 2")
    run_sql(
        played,
        """UPDATE held_card SET stage = 4 WHERE card_id = 'dl:83';
        UPDATE held_card SET card_id = 'dl:999' WHERE card_id = 'dl:88';
        DELETE FROM history WHERE campaign_id = 2 AND number = 2""",
    )
    backups.list_backups(played.home)[0].path.write_bytes(b"junk")
    result = played.run("doctor")
    assert result.code == 1
    for problem in (
        "dl:83 has no stage 4",
        "dl:999 is not in the database",
        "Second: entries are missing",
        "gz is damaged",
    ):
        assert problem in result.out
    assert "damaged" in played.refused("restore 1")


@pytest.mark.slow
def test_backups_are_made_daily_and_before_each_big_step(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    kl("mark 121")
    kl("mark 121")
    assert backup_reasons(kl) == ["daily"]
    kl("finish -a goals=none --plan", FULL_VOYAGE / "plan.yaml")
    kl("import", FULL_VOYAGE / "table.yaml")
    kl("delete Voyage")
    kl("restore 3")
    assert backup_reasons(kl) == [
        "before restore",
        "before delete",
        "before import",
        "before card 159",
        "daily",
    ]
    assert kl.total() == 727
    kl("restore 1")
    assert [row["deleted"] for row in kl.json("campaigns")["campaigns"]] == [True, False]


@pytest.mark.slow
def test_one_campaign_is_restored_beside_the_others(played):
    played("mark 121")
    played("undo")
    kingdom, log, name = played.kingdom(), played.json("log"), played.json("status")["name"]
    backup = played.json("backup")["file"]
    played("destroy 121")
    played.table("kingdom: [83]")
    others = played.stored()
    assert "in that backup" in played.refused("restore", backup, "--campaign", "table 1")
    assert played.json("restore", backup, "--campaign", name.upper())["name"] == f"{name} (2)"
    assert (played.kingdom(), played.json("log")) == (kingdom, log)
    assert all(set(before) < set(now) for before, now in zip(others, played.stored(), strict=True))
    assert played.json("redo")["total"] == 727 and played.json("doctor")["problems"] == []


def test_backups_rotate_within_their_kind(played):
    daily = backups.list_backups(played.home)[-1].path
    for day in range(1, 10):
        shutil.copy(daily, daily.with_name(f"2020010{day}T120000000000Z-daily.sqlite.gz"))
    daily.unlink()
    for _ in range(5):
        played("backup")
    assert backup_reasons(played) == ["by hand"] * 3 + ["daily"] * 7
    assert played.json("restore")["backups"][-1]["at"].startswith("2020-01-04")


@pytest.mark.slow
def test_trying_several_backups_keeps_the_state_from_before_the_first(played):
    oldest = backups.list_backups(played.home)[-1].path.name
    first_saved = played.json("restore", oldest)["saved"]
    for _ in range(5):
        played("restore", oldest)
    played("restore", first_saved)
    assert played.total() == 725


def test_a_database_without_tables_is_not_started_afresh_beside_backups(played):
    (path := played.home / "kl.sqlite").unlink()
    run_sql(played, "CREATE TABLE gone (x); DROP TABLE gone")
    content = path.read_bytes()
    result = played.run("new Another")
    assert result.code == 1 and "there are backups" in result.err
    assert content and path.read_bytes() == content


@pytest.mark.parametrize("lost", sample([2000, 1, 4096, 6000]))
def test_a_file_that_is_shorter_than_its_header_says_takes_no_move(played, lost):
    path = played.home / "kl.sqlite"
    path.write_bytes(content := path.read_bytes()[:-lost])
    result = played.run("mark 121")
    assert result.code == 1 and "damaged" in result.err and path.read_bytes() == content
    played("restore 1")
    assert played.total() == 725


@pytest.mark.slow
def test_a_database_in_wal_mode_is_backed_up_and_restored(played):
    run_sql(played, "PRAGMA journal_mode=WAL")
    backup = played.json("backup")["file"]
    played("mark 121")
    played("restore", backup)
    assert played.total() == 725 and played.json("doctor")["problems"] == []


def test_a_backup_whose_header_says_wal_is_restored(played):
    run_sql(played, "PRAGMA journal_mode=WAL")
    backups.list_backups(played.home)[0].path.write_bytes(
        gzip.compress((played.home / "kl.sqlite").read_bytes())
    )
    played("mark 121")
    played("restore 1")
    assert played.total() == 725


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM campaign"])
def test_ctrl_c_ends_the_wait_for_another_program(played, lock, monkeypatch):
    """Python sees a Ctrl-C only between SQLite's own waits, so each of those must be short."""
    before, turns = played.stored(), []

    def clock():
        if sys.exception():  # the database was busy
            turns.append(True)
            if len(turns) == 2:
                raise KeyboardInterrupt
        return 0

    monkeypatch.setattr(connections, "time", SimpleNamespace(monotonic=clock))
    with closing(connections.connect(played.home / "kl.sqlite")) as other:
        assert other.execute("PRAGMA busy_timeout").fetchone()[0] <= 200
        other.executescript(lock)
        with pytest.raises(KeyboardInterrupt):
            moves.run_scripted(played.tracker, Action("mark", {"card": "121"}))
    assert played.stored() == before


def test_with_prebuilt_cards_nothing_reads_a_card_file(played, monkeypatch):
    (data := played.folder / "data").mkdir()
    card_tables.prebuild(data / PREBUILT_CARDS, catalogue())
    monkeypatch.setattr(database, "bundled_folder", lambda name: data)
    monkeypatch.setattr(loading, "load_catalogue", None)
    monkeypatch.setenv("KL_HOME", str(played.folder / "phone"))
    kl = Kl(played.folder / "phone")
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    backup = kl.json("backup")["file"]
    kl("mark 121")
    assert kl.json("restore", backup, "--campaign", "Voyage")["name"] == "Voyage (2)"
    kl("restore", backup)
    assert kl.total() == 723 and kl.json("doctor")["problems"] == []
    (kl.home / "kl.sqlite").write_bytes(gzip.decompress((FIXTURES / "formats/2/kl.sqlite.gz").read_bytes()))
    assert kl.total() == 170
