"""Tests the migrations, and that the databases of earlier releases still open."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from helpers import FIXTURES, add_a_revision, sample
from sqlmodel import SQLModel

from kl_tracker.campaigns.history import undo
from kl_tracker.campaigns.play import moves
from kl_tracker.store import migrating, tables

FORMATS = sorted((FIXTURES / "formats").iterdir())


def test_the_migrations_and_the_models_agree(kl):
    with kl.tracker.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
    script = ScriptDirectory.from_config(migrating.configuration())
    assert tuple(revision.revision for revision in script.walk_revisions())[::-1] == tables.REVISIONS


def test_a_migration_is_backed_up_first(kl, monkeypatch):
    kl.table("kingdom: ['5:4']")
    add_a_revision(kl.folder, monkeypatch.setattr)
    assert kl.total() == 5
    assert kl.json("restore")["backups"][0]["reason"] == "before migration"


def test_a_migration_that_fails_leaves_nothing_behind(kl, monkeypatch):
    add_a_revision(kl.folder, monkeypatch.setattr, "op.execute('SELECT * FROM nowhere')")
    assert kl.run("campaigns").code == 1
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
        assert connection.execute("SELECT name FROM sqlite_master WHERE name LIKE 'later_%'").fetchall() == []


REBUILD = (
    "with op.batch_alter_table('campaign', recreate='always') as table: "
    "table.add_column(__import__('sqlalchemy').Column('motto', __import__('sqlalchemy').String))"
)


@pytest.mark.slow
def test_a_migration_may_rebuild_the_campaign_table_of_a_filled_database(kl, monkeypatch):
    kl.table("kingdom: ['5:4', 21]")
    kl("mark 21")
    add_a_revision(kl.folder, monkeypatch.setattr, REBUILD)
    assert (kl.total(), kl.json("undo")["total"], kl.json("doctor")["problems"]) == (5 + 2, 5, [])


@pytest.mark.slow
def test_a_migration_that_parts_cards_from_their_campaign_is_taken_back(kl, monkeypatch):
    kl.table("kingdom: ['5:4']")
    add_a_revision(kl.folder, monkeypatch.setattr, "op.execute('DELETE FROM campaign')")
    assert "left as it is" in kl.refused("status")


@pytest.mark.parametrize("kept", FORMATS, ids=lambda path: path.name)
@pytest.mark.parametrize("file", sample(["kl.sqlite.gz", "export.yaml", "export.json"], 2))
def test_what_a_release_stored_opens_whole(kl, kept, file):
    """Never regenerate these fixtures: add a folder for a new format."""
    if file == "kl.sqlite.gz":
        (kl.home / "kl.sqlite").write_bytes(gzip.decompress((kept / file).read_bytes()))
    else:
        kl("import", kept / file)
    expected = json.loads((kept / "expected.json").read_text())
    assert {
        key: [card[field] for field in ("place", "stage", "stickers", "marks", "fame")]
        for key, card in kl.cards().items()
    } == expected["cards"]
    assert [entry["command"] for entry in kl.json("log")["entries"]] == expected["commands"]
    assert kl.json("doctor")["problems"] == []
    totals = [kl.total()]
    for _ in expected["commands"][1:]:
        totals.insert(0, kl.json("undo")["total"])
    assert totals == expected["totals"]
    assert kl.json(f"redo {len(totals)}")["total"] == expected["total_after_redo"]
    if "total_of_the_abandoned_line" in expected:
        assert kl.json("redo --abandoned")["total"] == expected["total_of_the_abandoned_line"]


WHOLE_HOME = FIXTURES / "formats" / "1" / "whole-home"
AS_RELEASED = json.loads((WHOLE_HOME / "expected.json").read_text())


def open_the_released_home(kl):
    """Three campaigns and a deleted one, an own set, undone moves and a wizard that was left halfway."""
    (backup,) = WHOLE_HOME.glob("*.sqlite.gz")
    (kl.home / "kl.sqlite").write_bytes(gzip.decompress(backup.read_bytes()))
    for folder, file in (("backups", backup), ("sets", WHOLE_HOME / "promo.yaml")):
        (kl.home / folder).mkdir()
        shutil.copy(file, kl.home / folder)
    return backup.name


def check_as_released(kl, name):
    expected = AS_RELEASED[name]
    fields = ("place", "stage", "stickers", "marks", "fame")
    assert {key: [card[field] for field in fields] for key, card in kl.cards().items()} == expected["cards"]
    assert [[entry["kind"], entry["fame"]] for entry in kl.json("path")["entries"]] == expected["path"]
    assert (
        kl.json("log")["undone"] == expected["undone"] and kl.json("story")["total"] == expected["totals"][-1]
    )
    totals = [undo.undo(kl.tracker)["total_before"] for _ in expected["totals"][1:]]
    assert [kl.total(), *reversed(totals)] == expected["totals"]
    assert kl.json(f"redo {len(totals)}")["total"] == expected["totals"][-1]


@pytest.mark.slow
def test_a_whole_home_of_format_1_opens(kl):
    open_the_released_home(kl)
    assert [row["deleted"] for row in kl.json("campaigns")["campaigns"]] == [False, True, False, False]
    with kl.tracker.open_campaign() as opened:
        saved = opened.store.saved_answers(opened.campaign)["finish"]
    assert saved.answers == [False, "1", "purge", ["dl:83"]]
    assert moves.current_step(kl.tracker, moves.unfinished(kl.tracker, "finish"))["question"]
    for name in AS_RELEASED:
        kl("switch", name)
        check_as_released(kl, name)
    assert "kl fix" in kl.refused("undo --entry 5")  # format 1 does not say how the later moves were made
    assert kl("backup") and kl.json("doctor")["problems"] == []


@pytest.mark.slow
def test_a_backup_of_format_1_is_restored_whole_or_in_part(kl):
    backup = open_the_released_home(kl)
    kl("destroy 121")
    kl("restore", backup, "--campaign", "Storm")
    check_as_released(kl, "Storm")
    kl("restore", backup)
    check_as_released(kl, "Homeward")
    assert kl.json("doctor")["problems"] == []


@pytest.mark.parametrize("name", sample(AS_RELEASED))
@pytest.mark.slow
def test_a_long_export_of_format_1_comes_in(kl, name):
    kl("import", kl.file("old.json", gzip.decompress((WHOLE_HOME / f"{name}.json.gz").read_bytes())))
    check_as_released(kl, name)
