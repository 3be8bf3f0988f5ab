"""An update from one real build to another, which has a migration and a corrected card."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from helpers import ROOT
from playwright.sync_api import expect

from kl_tracker.store.tables import REVISIONS
from tests.phone_app.building import build
from tests.phone_app.device import PATIENCE, SHELL, TO_START

pytestmark = pytest.mark.slow

READY = "A new version is ready"
MIGRATION = f'''from alembic import op
revision, down_revision = "9999", "{REVISIONS[-1]}"
def upgrade():
    op.execute("CREATE TABLE later (id INTEGER)")
    assert not op.get_bind().exec_driver_sql("SELECT * FROM campaign WHERE name = 'Doomed'").all()
'''


@pytest.fixture(scope="session")
def later(app, tmp_path_factory):
    clone = tmp_path_factory.mktemp("a later clone é")
    for name in ("data", "kl_tracker", "migrations", "phone_app"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    (clone / "migrations" / "versions" / "9999_later.py").write_text(MIGRATION)
    with (clone / "kl_tracker" / "store" / "tables.py").open("a") as tables:
        tables.write('REVISIONS += ("9999",)\n')
    card = clone / "data" / "distant-lands" / "021.yaml"
    card.write_bytes(card.read_bytes().replace(b"name: Fleet Maneuvers", b"name: Fleet Manoeuvres"))
    return build(shutil.copytree(app, clone / "out"), clone)  # over the earlier build


def name_of(folder):
    return json.loads((folder / "build.json").read_bytes())["build"]


def format_of(database):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(database)
        return connection.execute("SELECT * FROM alembic_version").fetchone()[0]


def update(tab):
    """Waits for the new document. The tab's poll may reload too, which aborts the first navigation."""
    with tab.page.expect_event("load", timeout=TO_START):
        tab.press("Update now")
    return tab.settled()


def test_an_update_migrates_after_a_backup_and_works_offline(phone, host, later):
    tab = phone.open().tap("Box 1:").tab("Cards")
    host.serve(later)
    tab.reload().examines(READY, "app-update").shows("Fleet Maneuvers")
    fetched = {path.rpartition("/")[2] for path in host.asked}
    assert "tracker.pack.xz" in fetched and "libraries.pack.xz" not in fetched
    host.stop()
    update(tab).sees("Fleet Manoeuvres").lacks(READY).has_fame(202)
    files = tab.saved_files()
    (backup,) = [content for path, content in files.items() if "before-migration" in path]
    assert (format_of(gzip.decompress(backup)), format_of(files["kl.sqlite"])) == (REVISIONS[-1], "9999")
    phone.kill()
    tab = phone.open("/card/dl:21").tap("Box 2:").has_fame(204)
    assert tab.build() == name_of(later)
    assert [path.name for path in (later / "v").iterdir()] == [name_of(later)]


def test_an_update_that_arrives_in_part_is_not_used(phone, host, app, later):
    host.serve(later, lambda path, content: content[::-1] if path.endswith("tracker.pack.xz") else content)
    tab = phone.visit("/")
    while not any(path.endswith("tracker.pack.xz") for path in host.asked):
        tab.page.wait_for_timeout(100)
    download_lock = f"(await {SHELL}('addresses.js')).storageName('download')"
    tab.page.evaluate(f"async () => navigator.locks.request({download_lock}, () => 0)")
    host.stop()
    tab.reload().lacks(READY).go("/card/dl:21").tap("Box 1:").has_fame(202)
    assert tab.build() == name_of(app)
    host.serve(later)
    tab.tab("Cards").reload().sees(READY)


def test_no_update_comes_in_the_middle_of_a_procedure(phone, host, app, later):
    host.serve(later)
    other = phone.open("/more").sees(READY)
    tab = phone.open("/more").sees(READY).tap("Check the deck").lacks(READY)
    other.page.bring_to_front()
    other.tap("Update now").sees("Another tab is in the middle of a procedure", "app-update-waits")
    assert tab.reload().lacks(READY).build() == name_of(app)
    tab.page.close()
    assert update(other).build() == name_of(later)


def test_a_tab_of_the_old_version_writes_nothing(phone, host, later):
    old = phone.open()
    old.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")  # so it stops watching
    host.serve(later)
    new = update(phone.open("/more").sees(READY))
    before = new.saved_files()
    with old.page.expect_event("load", timeout=TO_START):
        old.press("Box 1:")
    expect(old.settled().sheet()).to_contain_text("Not recorded", timeout=PATIENCE)
    assert (old.has_fame(200).build(), old.saved_files()) == (name_of(later), before)


def test_a_migration_that_fails_changes_nothing(phone, host, app, later):
    tab = phone.open("/campaigns").unfold("Rename").fill("New name", "Doomed").settled().tap("Rename")
    before = tab.saved_files()
    host.serve(later)
    tab.reload().sees(READY).tap("Update now").sees("nothing has changed", "app-update-failed").shows(
        "cannot open"
    )
    assert (tab.reload().build(), tab.saved_files()) == (name_of(app), before)
    tab.go("/card/dl:21").tap("Box 1:").has_fame(202)


def test_a_phone_that_has_dropped_the_app_but_not_the_campaign_takes_the_latest(phone, host, later):
    tab = phone.open().tap("Box 1:")
    tab.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    phone.close()
    host.serve(later)
    phone.open().sees("Fleet Manoeuvres").has_fame(202)
