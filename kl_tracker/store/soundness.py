"""Whether a copy of the database can be read back in full, whichever release wrote it."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from pydantic_core import from_json

from kl_tracker.store import tables

Plain = dict[str, Any]
# Turns a stored change into something to compare, or raises ValueError. The store knows no rules.
Reader = Callable[[Plain], object]


def file_fault(connection: sqlite3.Connection) -> str:
    """Damage to SQLite's own structure, in a few words; empty if there is none."""
    verdict: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else " ".join(verdict.split())[:80]


def record_fault(connection: sqlite3.Connection, reader: Reader | None) -> str:
    """The first of the player's records that cannot be read or does not fit the rest; empty if none."""
    connection.text_factory = bytes.decode  # so that a damaged letter raises a ValueError too
    part = "its list of campaigns"
    try:
        (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        if revision not in tables.REVISIONS:
            return "its format is unknown"
        if connection.execute("PRAGMA foreign_key_check(held_card)").fetchone():
            return "a card has lost its campaign"
        for _ in connection.execute("SELECT key, value FROM setting"):
            pass
        for action, answers in connection.execute("SELECT action, answers FROM saved_answers"):
            from_json(action), from_json(answers)
        for campaign in _rows(
            connection, "SELECT id, name, deleted, position, revision, progress FROM campaign"
        ):
            part = f"the campaign {campaign['name']}"
            _read_campaign(connection, campaign, reader or dict)
            if revision != tables.REVISIONS[0]:
                _read_additions(connection, campaign["id"], reader or dict)
    except (ValueError, TypeError, LookupError, AttributeError):
        return f"{part} cannot be read"
    return ""


def _rows(connection: sqlite3.Connection, query: str, *values: object) -> Iterator[Plain]:
    cursor = connection.execute(query, values)
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _read_campaign(connection: sqlite3.Connection, campaign: Plain, reader: Reader) -> None:
    """Each state is stored twice, as an `after` and as the next `before`, so a changed digit shows too."""

    def same(one: Plain, other: Plain) -> None:
        if one != other and reader is not dict and reader(one) != reader(other):
            raise ValueError("the history does not follow")

    held = "SELECT card_id, place, stage, details FROM held_card WHERE campaign_id = ?"
    kingdom = {
        "progress": from_json(campaign["progress"]),
        "cards": {
            card_id: {"place": place, "stage": stage, **from_json(details)}
            for card_id, place, stage, details in connection.execute(held, (campaign["id"],))
        },
    }
    reader(kingdom)
    progress, number = None, 0
    cards: Plain = {}
    entries = "SELECT number, at, command, forced, lines, before, after FROM history WHERE campaign_id = ?"
    for number, entry in enumerate(_rows(connection, f"{entries} ORDER BY number", campaign["id"]), 1):
        before, after = from_json(entry["before"]), from_json(entry["after"])
        _read_entry(entry | {"lines": from_json(entry["lines"])}, [after], reader)
        if entry["number"] != number:
            raise ValueError("an entry is missing")
        if number > 1:
            was: Plain = {"progress": progress} if after.get("progress") else {}
            if after.get("cards"):
                was["cards"] = {card_id: cards.get(card_id) for card_id in after["cards"]}
            same(before, was)
        progress = after.get("progress") or progress
        cards.update(after.get("cards", {}))
        if number == campaign["position"]:
            same(kingdom, {"progress": progress, "cards": {key: one for key, one in cards.items() if one}})
    if not 1 <= campaign["position"] <= number:
        raise ValueError("the history lacks its end")


def _read_additions(connection: sqlite3.Connection, campaign_id: int, reader: Reader) -> None:
    """What the first format did not have."""
    for move, _ in connection.execute(
        "SELECT move, takes_back FROM history WHERE campaign_id = ?", (campaign_id,)
    ):
        from_json(move or "null")
    lines = "SELECT number, parent, start, recency, entries FROM abandoned_line WHERE campaign_id = ?"
    for line in _rows(connection, lines, campaign_id):
        for entry in from_json(line["entries"]):
            _read_entry(entry, [entry["before"], entry["after"]], reader)


def _read_entry(entry: Mapping[str, Any], sides: Iterable[Plain], reader: Reader) -> None:
    datetime.fromisoformat(entry["at"])
    " ".join([entry["command"], *entry["lines"]])
    for side in sides:
        reader(side)
