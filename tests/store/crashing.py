"""Kills commands at a random moment, and checks the database that each leaves behind.

Each round forks a process that has its imports done, so that the kill lands in the command's own work.
Run as `python crashing.py SCENARIO ROUNDS FOLDER`; it prints how many rounds found the old and the new state.
"""

import gzip
import json
import os
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from helpers import FIXTURES, FULL_VOYAGE, Kl, catalogue

from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards import loading
from kl_tracker.rules.actions import Action
from kl_tracker.store import migrating, tables  # noqa: F401  (imported before the fork, like all else)

AS_RELEASED = json.loads((FIXTURES / "formats" / "1" / "whole-home" / "expected.json").read_text())
FINISH = Action("finish")


def run_and_kill(work, after):
    """Runs `work(confirm)` and kills it after so many seconds. Returns how often it had confirmed."""
    read_end, write_end = os.pipe()
    if not (pid := os.fork()):
        try:
            work(lambda: os.write(write_end, b"."))
        except BaseException:
            os._exit(1)
        os._exit(0)
    os.close(write_end)
    if after is not None:
        time.sleep(after)
        os.kill(pid, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) in (0, -signal.SIGKILL)
    with os.fdopen(read_end, "rb") as pipe:
        return len(pipe.read())


def start_voyage(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")


def mark_repeatedly(kl, confirm):
    for _ in range(20):
        kl("mark 121")
        confirm()


def check_writes(kl, confirmed):
    made = kl.cards()["dl:121"]["marks"] - 11
    assert made in (confirmed, confirmed + 1) and len(kl.json("log")["entries"]) == 1 + made
    return made > confirmed


def answer_wizard(kl, confirm):
    step = moves.current_step(kl.tracker, FINISH)
    while question := step["question"]:
        step = moves.advance(kl.tracker, FINISH, (question["key"], plain_answer(question)))
        confirm()


def plain_answer(question):
    """Says no to what is optional, picks as little as it may, and records the outcome."""
    keys = [option["key"] for option in question["options"]]
    answers = {
        "confirm": question["last"],
        "number": question["least"],
        "text": "none",
        "one": keys[:1] and keys[0],
        "many": keys[: question["least"]],
    }
    return answers[question["kind"]]


def check_wizard(kl, confirmed):
    if kl.json("status")["phase"] == "between":
        assert confirmed and not moves.unfinished(kl.tracker, "finish")
        assert kl.json("log")["entries"][-1]["command"] == "finish"
        return True
    assert len(moves.current_step(kl.tracker, FINISH)["answered"]) in (confirmed, confirmed + 1)
    assert kl.total() == 723
    return False


def install_format_1_database(kl):
    """A database of format 1, which the real migration brings up to date."""
    kl.home.mkdir()
    (backup,) = (FIXTURES / "formats" / "1" / "whole-home").glob("*.sqlite.gz")
    (kl.home / "kl.sqlite").write_bytes(gzip.decompress(backup.read_bytes()))


def count_rows(connection, source):
    return connection.execute(f"SELECT count(*) FROM {source}").fetchone()[0]


def check_migration(kl, confirmed):
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
        (version,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        found = (
            version,
            count_rows(connection, "sqlite_master WHERE name = 'abandoned_line'"),
            count_rows(connection, "pragma_table_info('history') WHERE name = 'move'"),
            count_rows(connection, "card"),
        )
    new = (tables.REVISIONS[-1], 1, 1, len(catalogue().cards))
    assert found == new or (found == ("0001", 0, 0, 301) and not confirmed)
    totals = {row["name"]: row["total"] for row in kl.json("campaigns")["campaigns"] if not row["deleted"]}
    assert totals == {name: released["totals"][-1] for name, released in AS_RELEASED.items()}
    assert "before migration" in [row["reason"] for row in kl.json("restore")["backups"]]
    return found == new


def open_database(kl, confirm):
    kl("campaigns")
    confirm()


def check_first_load(kl, confirmed):
    loaded = False
    if (kl.home / "kl.sqlite").exists():
        with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
            loaded = bool(count_rows(connection, "sqlite_master"))
            assert not loaded or count_rows(connection, "card") == len(catalogue().cards)
    assert loaded or not confirmed
    with Tracker(kl.home).database.transaction() as store:
        assert store.catalogue == catalogue()
    return loaded


def start_voyage_with_backup(kl):
    start_voyage(kl)
    kl("mark 121")


def restore_backup(kl, confirm):
    kl("restore 1")
    confirm()


def check_restore(kl, confirmed):
    total = kl.total()
    assert total == 723 or (total == 725 and not confirmed)
    assert total == 725 or kl.json("restore")["backups"][0]["reason"] == "before restore"
    return total == 723


# Each scenario has a set-up, the work to kill, and a check that returns whether it found the new state.
SCENARIOS = {
    "writes": (start_voyage, mark_repeatedly, check_writes),
    "wizard": (start_voyage, answer_wizard, check_wizard),
    "migration": (install_format_1_database, open_database, check_migration),
    "first-load": (lambda kl: kl.home.mkdir(), open_database, check_first_load),
    "restore": (start_voyage_with_backup, restore_backup, check_restore),
}


def main(scenario, rounds, folder):
    prepare, work, check = SCENARIOS[scenario]
    home, pristine, random, found = folder / "home", folder / "pristine", Random(scenario), Counter()
    os.environ["KL_HOME"] = str(home)
    # Reading the card files writes nothing, so it is done once: more of the kills then land in a write.
    loading.load_catalogue = lambda *folders, lenient: catalogue()
    prepare(Kl(home))
    shutil.copytree(home, pristine)
    span = None
    for number in range(-1, int(rounds)):  # the first run is not killed, and gives the span of time
        shutil.rmtree(home)
        shutil.copytree(pristine, home)
        kl, began = Kl(home), time.monotonic()
        confirmed = run_and_kill(
            lambda confirm, kl=kl: work(kl, confirm), span and random.uniform(0, span * 1.1)
        )
        span = span or time.monotonic() - began
        in_a_write = (home / "kl.sqlite-journal").exists()
        is_new = check(kl, confirmed)
        assert kl.json("doctor")["problems"] == []
        if number >= 0:
            found.update(["new" if is_new else "old", *["killed in a write"] * in_a_write])
    print(json.dumps(found))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
