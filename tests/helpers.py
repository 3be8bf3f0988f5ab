"""Running `kl` in tests, and laying out kingdoms for the rules."""

import io
import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from short_tables import spelt_out
from typer.core import TyperGroup

from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.loading import load_catalogue
from kl_tracker.cli import app
from kl_tracker.paths import bundled_folder
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.answers import as_typed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import empty_kingdom

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
FULL_VOYAGE = FIXTURES / "card-159" / "08-full-voyage"
KL = [sys.executable, "-m", "kl_tracker"]


def command_names():
    """Returns the names of all commands but `data`, which only holds further commands."""
    return [name for name, command in app.group().commands.items() if not isinstance(command, TyperGroup)]


class CommandResult(NamedTuple):
    code: int
    out: str
    err: str


class Kl:
    """Runs commands in this process, on the folder that KL_HOME names."""

    def __init__(self, home):
        self.home, self.folder, self.tracker = home, home.parent, Tracker(home)

    def run(self, line, *more):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            code = app.run([*shlex.split(line), *map(str, more)])
        return CommandResult(code, out.getvalue(), err.getvalue())

    def __call__(self, line, *more):
        result = self.run(line, *more)
        assert result.code == 0, f"kl {line}: {result.err}"
        return result.out

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"))

    def asked(self, line, *more):
        """The question with which a script is refused, having checked that nothing changed."""
        before = self.stored()
        result = self.run(line, *more, "--json")
        assert (result.code, self.stored()) == (1, before), result
        return json.loads(result.out)["question"]

    def plainly(self, line, *more):
        """The JSON of a command, given no untracked goal, nothing more to count, and the first print."""
        while (result := self.run(line, *more, "--json")).code:
            question = json.loads(result.out).get("question") or {}
            plain = {"goals": "none", "print": "first", "count": question.get("least")}
            assert question.get("name") in plain, f"kl {line}: {result.err}"
            more = (*more, "-a", f"{question['name']}={plain[question['name']]}")
        return json.loads(result.out)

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
        with Tracker(self.home).open_campaign() as opened:
            return opened.kingdom

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def table(self, text, *more):
        name = f"table {len(self.stored()[0])}"
        return self(
            "new",
            name,
            "--from",
            self.file("table.yaml", spelt_out(text, "fk" if "--base" in more else "dl")),
            *more,
        )

    def cards(self):
        return {card["id"]: card for card in self.json("list")["cards"]}

    def place(self, card_id):
        state = self.kingdom().cards.get(card_id)
        return state.place if state else "box"

    def total(self):
        return self.json("score")["total"]


class Player:
    """Goes through a move question by question, as both fronts do."""

    def __init__(self, kl, kind, **args):
        self.tracker, self.action = kl.tracker, Action(kind, args)
        self.step = moves.advance(self.tracker, self.action)

    @property
    def question(self):
        return self.step["question"]

    def answers(self, *answers):
        for answer in answers:
            given = (self.question["key"], answer)
            self.step = moves.advance(self.tracker, self.action, given, self.step["carried"])
        return self

    def reopens(self, key):
        self.step = moves.current_step(self.tracker, self.action, self.step["carried"], reopen=key)
        return self

    def goes_back_to(self, words):
        (row,) = [row for row in self.step["answered"] if words in row["question"]]
        return self.reopens(row["key"])


def sample(cases, quick=1):
    """Parameters of which only the first few are in the quick run. The others are marked slow."""
    return [pytest.param(case, marks=[pytest.mark.slow] * (at >= quick)) for at, case in enumerate(cases)]


def spawn(*arguments, env=None, **more):
    """`kl` as a process of its own, with tracebacks handled as they are for a player."""
    environment = {name: value for name, value in os.environ.items() if name != "KL_DEBUG"} | (env or {})
    return subprocess.run(
        [*KL, *map(str, arguments)], env=environment, capture_output=True, encoding="utf-8", cwd=ROOT, **more
    )


@cache
def catalogue():
    return load_catalogue(bundled_folder("data"))


@cache
def any_title():
    """Returns a pattern for any title, the longest first."""
    names = {stage.name for card in catalogue().cards.values() for stage in card.stages} - {"___"}
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")


@cache
def on_the_card(card_id):
    """Returns what the real card gives away: its own titles, and those that it prints."""
    card, changes = catalogue().cards[card_id], catalogue().changes_of.get(card_id, ())
    printed = [title for one in (card, *changes) for title in one.printed_titles]
    return " | ".join([*(stage.name for stage in card.stages), *printed])


def laid(kingdom="", fleet=""):
    """A game from cards in the typed form, such as `83:3 21x7`."""
    play = Play(catalogue(), empty_kingdom("1.1"))
    table.place_from_notation(play, kingdom, "kingdom")
    table.place_from_notation(play, fleet, "fleet")
    table.infer_progress(play)
    return play


def answer_with(play, question, answer):
    """Has a play take this answer to its question, as it would from a player."""
    play.answers.words.insert(0, f"{question.name}={as_typed(answer)}")
    return play.answers.answer(question)


def add_a_revision(folder, patch, last_line="pass"):
    """Makes this process a later release, whose revision 9999 adds twenty tables."""
    from kl_tracker.store import migrating, tables

    later = shutil.copytree(bundled_folder("migrations"), folder / "migrations")
    (later / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{tables.REVISIONS[-1]}'\n"
        "def upgrade():\n    for n in range(20):\n"
        "        op.execute(f'CREATE TABLE later_{n} AS SELECT * FROM stage')\n"
        f"    {last_line}\n"
    )
    patch(migrating, "bundled_folder", lambda name: later)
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
