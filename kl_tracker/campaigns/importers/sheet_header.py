"""Interprets a sheet's column headings, and what the sheet's name says about its cards."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from kl_tracker import limits
from kl_tracker.campaigns.importers.kingdom_builder import CARD_KEYS, KingdomBuilder
from kl_tracker.campaigns.importers.typed_yaml import normal_key
from kl_tracker.cards.ids import SET_NAMES
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, quoted

MAX_HEADER_ROW = 30  # the header is looked for in this many rows
PLACES: dict[str, Place] = {
    "kingdom": "kingdom", "home": "kingdom", "fleet": "fleet", "stowed": "stowed",
    "destroyed": "destroyed", "purged": "purged"
}  # fmt: skip
COLUMNS = sorted({*CARD_KEYS, "title", "place", "set", "kl_card", "kl_campaign"} - {"name", "stages"})
SYNONYMS = {
    **dict.fromkeys(("number", "no", "no.", "nr", "nr.", "#", "id"), "card"),
    **dict.fromkeys(("card_number", "card_no", "card_no.", "card_id", "card_#"), "card"),
    **dict.fromkeys(("name", "card_name", "card_title"), "title"),
    **dict.fromkeys(("where", "location"), "place"),
    "notes": "note",
    "sticker": "stickers",
}
# A tick box, as spreadsheets in several languages save it.
TICKED = ("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "истина")
UNTICKED = ("false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь")
CARD_NUMBER = re.compile(r"([a-z]{2}:)?#?[0-9]{1,3}(:[1-4])?")
_FILLER_WORDS = ("the", "my", "our", "in", "at", "of", "cards", "card", "deck", "list")


def no_header_error(filename: str) -> Malformed:
    return Malformed(
        f"{filename} has no header row with a `card` column. Add one, such as: card, place, stage."
    )


def find_header(rows: Sequence[Sequence[str]]) -> int | None:
    """Finds the index of the row that names the most known columns."""
    scores = [count_known_columns(row) for row in rows[:MAX_HEADER_ROW]]
    return scores.index(max(scores)) if any(scores) else None


def count_known_columns(cells: Iterable[str]) -> int:
    """Counts the known columns that a row names. Without `card` among them, none counts."""
    names = set(map(_column_name, cells))
    return len(names & {*COLUMNS}) if "card" in names else 0


def _column_name(heading: str) -> str:
    key = normal_key(heading[: limits.NAME_LENGTH].strip().strip('"*:'))
    return SYNONYMS.get(key, key)


def read_header(headings: list[str]) -> list[str]:
    """Returns each column's standard name, and refuses a heading that is repeated or looks like a typo."""
    columns = [_column_name(heading) for heading in headings]
    if sum(map(bool, columns)) > limits.COLUMNS:
        raise Malformed(f"there are more than {limits.COLUMNS} columns. Check that it is the right file.")
    for heading, column in zip(headings, columns, strict=True):
        if column in COLUMNS and columns.count(column) > 1:
            raise Malformed(f"the column {quoted(column)} is there twice. Keep one of them.")
        if column and column not in COLUMNS:
            lacking = [known for known in COLUMNS if known not in columns and known[0] == column[0]]
            if close := get_close_matches(column, lacking, n=1, cutoff=0.75):
                raise Malformed(f"there is no column {quoted(heading)}. Did you mean {close[0]}?")
    return columns


def _significant_words(name: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(name)) if word not in _FILLER_WORDS]


def place_named(heading: str) -> Place | None:
    """Returns the place that a heading names and nothing else, as `Purged cards` or `The fleet:` does."""
    words = _significant_words(heading)
    return PLACES.get(words[0]) if len(words) == 1 else None


def place_of_sheet(name: str, *, has_place_column: bool) -> Place | None:
    """Returns where a row's cards are if the row does not say. A sheet called `The fleet` holds the fleet."""
    if place := place_named(name):
        return place
    if has_place_column:
        return None
    if any(PLACES.get(word, "kingdom") != "kingdom" for word in _significant_words(name)):
        raise Ambiguous(
            f"the sheet's name {quoted(name)} leaves open where its cards are. Call it just Home, Fleet, "
            "Stowed, Destroyed or Purged, or add a `place` column."
        )
    return "kingdom"


def set_id_named(builder: KingdomBuilder, name: str) -> str:
    """Returns the id of the set that has exactly this name, or an empty string."""
    sets = builder.play.catalogue.sets.values()
    ids = {**SET_NAMES, **{spelling: known.id for known in sets for spelling in (known.id, known.name)}}
    words = _significant_words(name)
    return next((ids[spelling] for spelling in ids if name and _significant_words(spelling) == words), "")
