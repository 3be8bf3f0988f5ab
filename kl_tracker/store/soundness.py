"""Checks that a copy of the database can be read back in full, whichever release wrote it."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from sqlmodel import Session, select

from kl_tracker.deltas import JsonObject
from kl_tracker.store import tables
from kl_tracker.store.connections import session_on
from kl_tracker.store.faults import Damaged
from kl_tracker.store.records import Records

# Takes a campaign's kingdom, entries, position and abandoned lines (moves that were undone and then written
# over), and raises ValueError if they do not fit together. The caller supplies it: the store knows no rules.
CampaignCheck = Callable[[JsonObject, Iterable[JsonObject], int, Sequence[JsonObject]], None]


def describe_file_damage(connection: sqlite3.Connection) -> str:
    """Briefly describes any damage to SQLite's own structure, or returns an empty string."""
    verdict: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else " ".join(verdict.split())[:80]


def describe_damage_in_copy(copy: sqlite3.Connection, check: CampaignCheck) -> str:
    """Describes the first damaged record in a scratch copy of the database, or returns an empty string.

    An older format is migrated for the check, and the migration is not committed.
    """
    copy.text_factory = bytes.decode  # so that invalid UTF-8 raises a ValueError too
    with session_on(copy) as session:
        if (revision := tables.read_revision(session)) not in tables.REVISIONS:
            return "its format is unknown"
        if copy.execute("PRAGMA foreign_key_check(held_card)").fetchone():
            return "a card has lost its campaign"
        if revision != tables.REVISIONS[-1]:
            from kl_tracker.store import migrating

            migrating.upgrade(session.connection())
        return describe_damaged_record(session, check)


def describe_damaged_record(session: Session, check: CampaignCheck) -> str:
    """Describes the first record that is unreadable or inconsistent, or returns an empty string."""
    records = Records(session, home=Path())  # `home` is only for errors, which are caught here
    being_read = "its list of campaigns"
    try:
        session.exec(select(tables.SettingRow)).all()
        session.exec(select(tables.AnswersRow)).all()
        for campaign in records.campaigns():
            being_read = f"the campaign {campaign.name}"
            abandoned_lines = records.abandoned_lines_as_json(campaign)
            for abandoned in abandoned_lines:
                for entry in abandoned["entries"]:
                    _validate_entry(entry)
            entries = _validated_entries(records.each_entry(campaign))
            check(records.kingdom(campaign), entries, campaign.position, abandoned_lines)
    except (Damaged, ValueError, TypeError, LookupError, AttributeError):
        return f"{being_read} cannot be read"
    return ""


def _validated_entries(entries: Iterable[JsonObject]) -> Iterator[JsonObject]:
    """Yields the entries, and raises an error at a gap in their numbers or at a malformed entry."""
    for number, entry in enumerate(entries, 1):
        if entry["number"] != number:
            raise ValueError("an entry is missing")
        _validate_entry(entry)
        yield entry


def _validate_entry(entry: JsonObject) -> None:
    """Raises an error unless the entry's time is a date, and its command and messages are text."""
    datetime.fromisoformat(entry["at"])
    if not all(isinstance(text, str) for text in (entry["command"], *entry["lines"])):
        raise TypeError("an entry's command or lines are not text")
