import gzip
import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from helpers import FIXTURES, add_a_revision
from sqlmodel import SQLModel

from kl_tracker.store import migrating, tables

FORMATS = sorted((FIXTURES / "formats").iterdir())


def test_the_migrations_and_the_models_agree(kl):
    with kl.desk.database.engine.connect() as connection:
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


def test_a_migration_may_rebuild_the_campaign_table_of_a_filled_database(kl, monkeypatch):
    kl.table("kingdom: ['5:4', 21]")
    kl("mark 21")
    add_a_revision(kl.folder, monkeypatch.setattr, REBUILD)
    assert (kl.total(), kl.json("undo")["total"], kl.json("doctor")["problems"]) == (5 + 2, 5, [])


def test_a_migration_that_parts_cards_from_their_campaign_is_taken_back(kl, monkeypatch):
    kl.table("kingdom: ['5:4']")
    add_a_revision(kl.folder, monkeypatch.setattr, "op.execute('DELETE FROM campaign')")
    assert "left as it is" in kl.refused("status")


@pytest.mark.parametrize("kept", FORMATS, ids=lambda path: path.name)
@pytest.mark.parametrize("file", ["kl.sqlite.gz", "export.yaml", "export.json"])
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
