"""Commands that are killed at a random moment.

Each round forks a process that has its imports done, so that the kill lands in the command's own work.
Run as `python crashing.py SCENE ROUNDS FOLDER`; it prints how many rounds found the old and the new state.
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


def killed(work, after):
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


def voyage(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")


def writes(kl, confirm):
    for _ in range(20):
        kl("mark 121")
        confirm()


def after_writes(kl, confirmed):
    made = kl.cards()["dl:121"]["marks"] - 11
    assert made in (confirmed, confirmed + 1) and len(kl.json("log")["entries"]) == 1 + made
    return made > confirmed


def wizard(kl, confirm):
    step = moves.look(kl.tracker, FINISH)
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


def after_wizard(kl, confirmed):
    if kl.json("status")["phase"] == "between":
        assert confirmed and not moves.unfinished(kl.tracker, "finish")
        assert kl.json("log")["entries"][-1]["command"] == "finish"
        return True
    assert len(moves.look(kl.tracker, FINISH)["answered"]) in (confirmed, confirmed + 1)
    assert kl.total() == 723
    return False


def older_release(kl):
    """A database of format 1, which the real migration brings up to date."""
    kl.home.mkdir()
    (backup,) = (FIXTURES / "formats" / "1" / "whole-home").glob("*.sqlite.gz")
    (kl.home / "kl.sqlite").write_bytes(gzip.decompress(backup.read_bytes()))


def after_migration(kl, confirmed):
    with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
        (version,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        found = (
            version,
            connection.execute("SELECT count(*) FROM sqlite_master WHERE name = 'abandoned_line'").fetchone()[
                0
            ],
            connection.execute(
                "SELECT count(*) FROM pragma_table_info('history') WHERE name = 'move'"
            ).fetchone()[0],
            connection.execute("SELECT count(*) FROM card").fetchone()[0],
        )
    new = (tables.REVISIONS[-1], 1, 1, len(catalogue().cards))
    assert found == new or (found == ("0001", 0, 0, 301) and not confirmed)
    totals = {row["name"]: row["total"] for row in kl.json("campaigns")["campaigns"] if not row["deleted"]}
    assert totals == {name: released["totals"][-1] for name, released in AS_RELEASED.items()}
    assert "before migration" in [row["reason"] for row in kl.json("restore")["backups"]]
    return found == new


def open_it(kl, confirm):
    kl("campaigns")
    confirm()


def after_first_load(kl, confirmed):
    loaded = False
    if (kl.home / "kl.sqlite").exists():
        with closing(sqlite3.connect(kl.home / "kl.sqlite")) as connection:
            loaded = bool(connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0])
            assert not loaded or connection.execute("SELECT count(*) FROM card").fetchone()[0] == len(
                catalogue().cards
            )
    assert loaded or not confirmed
    with Tracker(kl.home).database.transaction() as store:
        assert store.catalogue == catalogue()
    return loaded


def backed_up(kl):
    voyage(kl)
    kl("mark 121")


def restore(kl, confirm):
    kl("restore 1")
    confirm()


def after_restore(kl, confirmed):
    total = kl.total()
    assert total == 723 or (total == 725 and not confirmed)
    assert total == 725 or kl.json("restore")["backups"][0]["reason"] == "before restore"
    return total == 723


SCENES = {
    "writes": (voyage, writes, after_writes),
    "wizard": (voyage, wizard, after_wizard),
    "migration": (older_release, open_it, after_migration),
    "first-load": (lambda kl: kl.home.mkdir(), open_it, after_first_load),
    "restore": (backed_up, restore, after_restore),
}


def main(scene, rounds, folder):
    prepare, work, check = SCENES[scene]
    home, pristine, random, found = folder / "home", folder / "pristine", Random(scene), Counter()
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
        confirmed = killed(lambda confirm, kl=kl: work(kl, confirm), span and random.uniform(0, span * 1.1))
        span = span or time.monotonic() - began
        in_a_write = (home / "kl.sqlite-journal").exists()
        is_new = check(kl, confirmed)
        assert kl.json("doctor")["problems"] == []
        if number >= 0:
            found.update(["new" if is_new else "old", *["killed in a write"] * in_a_write])
    print(json.dumps(found))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
