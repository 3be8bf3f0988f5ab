"""Draws the log, and the abandoned lines: runs of moves that were undone and then replaced by others."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from kl_tracker.campaigns.history.logbook import Abandoned, Log, LogEntry
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_table
from kl_tracker.cli.wording import command
from kl_tracker.text import plural

_ENTRIES_AT_EACH_END = 3


def draw_log(view: Log) -> None:
    if not view["entries"]:
        screen.say(f"No move has changed card {view['card']}." if view["card"] else "There is no such move.")
    for (standing, day), entries in groupby(view["entries"], lambda entry: (entry["standing"], _day(entry))):
        screen.say(f"{standing} ({day})", "bold")
        _draw_entries(list(entries), digits=len(str(view["count"])))
    if view["redo"]:
        redo_count = f" ({plural(view['undone'], 'move')} can be made again)" if view["undone"] > 1 else ""
        screen.say(f"{command('redo')} makes this again{redo_count}: {view['redo']['title']}", "dim")
    if view["abandoned"]:
        screen.say(
            f"{command('log --abandoned')} lists {plural(view['abandoned'], 'line')} left behind.", "dim"
        )


def draw_abandoned(view: Abandoned) -> None:
    for line in view["abandoned"]:
        entries = line["entries"]
        start = f"entry {entries[0]['number'] - 1}"
        if line["parent"]:
            start += f" of line {line['parent']}"
        end = f"{entries[-1]['standing']}, with {line['total']} fame"
        screen.say(
            f"Line {line['number']}: {plural(len(entries), 'move')} after {start}; ends in {end}",
            "bold",
        )
        _draw_first_and_last(entries)
    if view["abandoned"]:
        screen.say(
            f"{command('redo --abandoned N')} goes to the end of line N, and keeps the line that it leaves.",
            "dim",
        )
    else:
        screen.say("No line of moves has been abandoned.")


def _draw_first_and_last(entries: Sequence[LogEntry]) -> None:
    """Draws a line for each of the first and the last few entries."""
    rows: list[list[Cell]] = [[f"  entry {entry['number']}", entry["title"]] for entry in entries]
    left_out = len(rows) - 2 * _ENTRIES_AT_EACH_END
    if left_out > 1:
        rows[_ENTRIES_AT_EACH_END:-_ENTRIES_AT_EACH_END] = [["", (f"... {left_out} more ...", "dim")]]
    draw_table(rows, right=[0])


def _draw_entries(entries: Sequence[LogEntry], digits: int) -> None:
    """Draws entries of the log. A pipe gets each on one line, for grep."""
    if not screen.prints_to_terminal():
        lines = (
            f"  {entry['number']:{digits}}  {_time(entry):%H:%M}  {_description(entry)}" for entry in entries
        )
        screen.say("\n".join(lines))
        return
    rows: list[list[Cell]] = [
        [
            (f"  entry {entry['number']:{digits}}", "dim"),
            (f"{_time(entry):%H:%M}", "dim"),
            (_description(entry), "dim" if entry["taken_back_by"] else ""),
        ]
        for entry in entries
    ]
    draw_table(rows, fixed=[0, 1])


def _description(entry: LogEntry) -> str:
    taken_back = f" (taken back by entry {entry['taken_back_by']})" if entry["taken_back_by"] else ""
    return (" ".join(entry["lines"]) or entry["command"]) + taken_back


def _time(entry: LogEntry) -> datetime:
    return datetime.fromisoformat(entry["at"]).astimezone()


def _day(entry: LogEntry) -> str:
    return f"{_time(entry):%Y-%m-%d}"
