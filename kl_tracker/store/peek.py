"""Reads words for shell completion with raw SQL, because importing the table classes is too slow."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kl_tracker.paths import DATABASE_NAME

_FROM_CAMPAIGN_CARDS = """
    FROM held_card AS held JOIN campaign ON campaign.id = held.campaign_id AND NOT campaign.deleted
    AND campaign.id = coalesce(:campaign, (SELECT CAST(value AS INTEGER) FROM setting WHERE key = 'current'))
"""
_WHERE_OWNED = "WHERE held.place IN ('kingdom', 'fleet', 'stowed')"
_WHERE_NOT_SECRET = "WHERE json_extract(details, '$.secret') IS NOT 1"
_QUERIES = {
    "cards": f"""SELECT held.card_id, coalesce(stage.name, '') {_FROM_CAMPAIGN_CARDS}
        LEFT JOIN stage ON stage.card_id = held.card_id AND stage.stage = held.stage {_WHERE_OWNED}""",
    "stages": f"""SELECT held.card_id || '/' || stage.stage, stage.name {_FROM_CAMPAIGN_CARDS}
        JOIN stage ON stage.card_id = held.card_id AND stage.stage != held.stage {_WHERE_OWNED}""",
    "stickers": f"SELECT number, name FROM sticker {_WHERE_NOT_SECRET}",
    "keywords": f"SELECT name, '' FROM keyword {_WHERE_NOT_SECRET}",
    "campaigns": "SELECT name, '' FROM campaign WHERE NOT deleted",
}


def completion_words(home: Path, what: str, campaign_id: int | None = None) -> list[tuple[str, str]]:
    """Returns (word, description) pairs for completion, or an empty list if the database cannot be read.

    `what` is a key of `_QUERIES`. Only cards that the player owns are listed, since the others are spoilers.
    """
    read_only = f"{(home / DATABASE_NAME).as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(read_only, uri=True, timeout=0.3)) as connection:
            return connection.execute(_QUERIES[what], {"campaign": campaign_id}).fetchall()
    except (sqlite3.Error, UnicodeDecodeError):
        return []
