"""Running `kl` in tests, and laying out kingdoms for the rules."""

import io
import json
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kl_tracker.campaigns.desk import Desk
from kl_tracker.cards.loading import load_catalogue
from kl_tracker.cli import app
from kl_tracker.paths import bundled
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import empty_kingdom

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
FULL_VOYAGE = FIXTURES / "card-159" / "08-full-voyage"
KL = [sys.executable, "-c", "from kl_tracker.__main__ import script; script()"]


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Kl:
    """Runs commands in this process, on the folder that KL_HOME names."""

    def __init__(self, home):
        self.home, self.folder, self.desk = home, home.parent, Desk(home)

    def run(self, line, *more):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            code = app.run([*shlex.split(line), *map(str, more)])
        return Result(code, out.getvalue(), err.getvalue())

    def __call__(self, line, *more):
        result = self.run(line, *more)
        assert result.code == 0, f"kl {line}: {result.err}"
        return result.out

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"))

    def refused(self, line, *more):
        """The reason, having checked that nothing changed."""
        before = self.stored()
        result = self.run(line, *more)
        assert (result.code, self.stored()) == (1, before), result
        return result.err

    def stored(self):
        with closing(sqlite3.connect(self.home / "kl.sqlite")) as connection:
            return [
                connection.execute(f"SELECT * FROM {t}").fetchall()
                for t in ("campaign", "held_card", "history")
            ]

    def kingdom(self):
        with Desk(self.home).seat() as seat:
            return seat.kingdom

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def table(self, text, *more):
        name = f"table {len(self.stored()[0])}"
        return self("new", name, "--from", self.file("table.yaml", text), *more)

    def cards(self):
        return {card["id"]: card for card in self.json("list")["cards"]}

    def place(self, card_id):
        held = self.kingdom().cards.get(card_id)
        return held.place if held else "box"

    def total(self):
        return self.json("score")["total"]


def spawn(*arguments, env=None, **more):
    """`kl` as a process of its own, with tracebacks handled as they are for a player."""
    environment = {name: value for name, value in os.environ.items() if name != "KL_DEBUG"} | (env or {})
    return subprocess.run(
        [*KL, *map(str, arguments)], env=environment, capture_output=True, text=True, cwd=ROOT, **more
    )


@cache
def catalogue():
    return load_catalogue(bundled("data"))


def laid(kingdom="", fleet=""):
    """A game from cards in the typed form, such as `83:3 21x7`."""
    play = Play(catalogue(), empty_kingdom("1.1"))
    table.lay_typed(play, kingdom, "kingdom")
    table.lay_typed(play, fleet, "fleet")
    table.settle(play)
    return play


def add_a_revision(folder, patch, last_line="pass"):
    """Makes this process a later release, whose revision 9999 adds twenty tables."""
    from kl_tracker.store import migrating, tables

    later = shutil.copytree(bundled("migrations"), folder / "migrations")
    (later / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{tables.REVISIONS[-1]}'\n"
        "def upgrade():\n    for n in range(20):\n"
        "        op.execute(f'CREATE TABLE later_{n} AS SELECT * FROM effect')\n"
        f"    {last_line}\n"
    )
    patch(migrating, "bundled", lambda name: later)
    patch(tables, "REVISIONS", (*tables.REVISIONS, "9999"))


def replay(kl, record):
    for line in record.read_text().splitlines():
        word, _, rest = line.partition("#")[0].strip().partition(" ")
        if word == "=":
            assert kl.total() == int(rest), line
        elif word in ("held", "gone"):
            assert (rest in kl.cards()) == (word == "held"), line
        elif word == "path":
            assert [
                f"{entry['kind']}:{entry['fame']}" for entry in kl.json("path")["entries"]
            ] == rest.split()
        elif word:
            kl(f"{word} {rest}")
