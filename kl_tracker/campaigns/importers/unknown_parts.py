"""Skips the columns and sheets that kl cannot read, and asks first if one may change the result."""

import re
from collections.abc import Sequence

from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.sheet_header import (
    CARD_NUMBER,
    COLUMNS,
    PLACES,
    SYNONYMS,
    TICKED,
    UNTICKED,
    set_id_named,
)
from kl_tracker.errors import Ambiguous
from kl_tracker.text import fold, quoted

_NO = {"", "-", "0", "n", "no", *UNTICKED}
_YES = {"1", "x", "y", "yes", "✓", "✔", *TICKED}
# Words that say how a card lies, what is on it, or that it is not held.
_CARD_STATE_WORDS = re.compile(
    r"destroy|purg|fleet|stow|sailed|(?:un|not )(?:discover|own)|flipped|rotated|upgraded|turned|upside"
    r"|\b(?:back|gone|lost|removed|trashed|in (?:the )?box)\b"
)
_COUNT_WORDS = re.compile(r"\b(?:qty|quantity|count|copies|amount|how many)\b")
_NUMBER = re.compile(r"[+-]?[0-9][0-9., ]*")
_MAX_VALUE_LENGTH = 20  # characters; a longer cell is a remark in the player's words


def resolve_columns(
    builder: KingdomBuilder, headings: list[str], columns: list[str], rows: list[list[str]]
) -> None:
    """Renames each unknown column that the player says is a known one, and skips the others."""
    # A column of tick boxes often runs on below the last card.
    rows = [cells for cells in rows if {*map(fold, cells)} - _NO]
    for index, column in enumerate(columns):
        if not column or column in COLUMNS:
            continue
        heading = quoted(headings[index])
        cells = _column_cells(rows, index)
        likely = _likely_column(builder, column, columns, cells, _column_cells(rows, columns.index("card")))
        if likely and builder.play.ask_yes_no(f"Does the column {heading} hold the {likely}?", name="column"):
            columns[index] = likely
            continue
        if _may_describe_the_cards(builder, fold(headings[index]), cells):
            _ask_to_leave_out(
                builder,
                f"column {heading}",
                "may say which cards you have or how they lie, and kl cannot read it",
                "Give each card a row, with its `place`, `stage` and `stickers` in columns of those names.",
            )
        builder.remark("read", f"The column {heading} is not one that kl knows, and was not read.")


def skip_sheet(builder: KingdomBuilder, name: str, rows: Sequence[Sequence[str]]) -> None:
    """Skips a sheet without a header, and asks first if it seems to hold cards or fame."""
    first_cells = [next(filter(None, map(fold, row)), "") for row in rows]
    name_suggests_cards = re.search("|".join([*PLACES, "purge"]), fold(name)) or set_id_named(builder, name)
    numbers = [cell for row in rows for cell in row if CARD_NUMBER.fullmatch(fold(cell))]
    numbered_rows = sum(bool(CARD_NUMBER.fullmatch(cell)) for cell in first_cells)
    if (name_suggests_cards and numbers) or numbered_rows > 1:
        _ask_to_leave_out(
            builder,
            f"sheet {quoted(name)}",
            "may hold cards or purges, but has no `card` column",
            "Give it a header row, such as: card, place, stage, fame.",
        )
    builder.remark("read", f"The sheet {quoted(name)} has no `card` column, and was not read.")


def _column_cells(rows: list[list[str]], index: int) -> list[str]:
    return [fold(cells[index]) if index < len(cells) else "" for cells in rows]


def _likely_column(
    builder: KingdomBuilder, column: str, columns: list[str], cells: list[str], cards: list[str]
) -> str:
    """Finds a column that the sheet lacks and that this one resembles, by its values or its heading."""
    values = {*cells} - {""}
    beside_no_card = [cell for cell, card in zip(cells, cards, strict=True) if cell and not card]
    looks_like = {
        "fame": beside_no_card and all(map(_NUMBER.fullmatch, values)),
        "stage": values <= {"1", "2", "3", "4"} and values != {"1"},
        "place": values <= {*PLACES},
        "set": all(set_id_named(builder, value) for value in values),
        "stickers": values <= _sticker_names(builder),
    }
    # A heading such as `Current stage` says as much as the values do.
    heading_words = {SYNONYMS.get(word, word) for word in re.findall("[a-z]+", column)} - {"fame"}
    candidates = ("stage", "place", "set", "stickers", "marks", "boxes", "tally", "written", "fame")
    lacking = [known for known in candidates if values and known not in columns]
    return next((known for known in lacking if looks_like.get(known) or known in heading_words), "")


def _may_describe_the_cards(builder: KingdomBuilder, heading: str, cells: list[str]) -> bool:
    """Tells whether a column ticks some of the cards, counts them, or has the words for a card's state."""
    values = {cell for cell in cells if len(cell) <= _MAX_VALUE_LENGTH} - _NO
    if values and values <= _YES:
        return bool(_CARD_STATE_WORDS.search(heading) or _NO & {*cells})
    return bool(
        (values and (_COUNT_WORDS.search(heading) or _CARD_STATE_WORDS.search(heading)))
        or any(_CARD_STATE_WORDS.match(value) or value == "box" for value in values)
        or any(value.lstrip("+ ") in _sticker_names(builder) for value in values if value.startswith("+"))
    )


def _sticker_names(builder: KingdomBuilder) -> set[str]:
    return {sticker.name for sticker in builder.play.catalogue.stickers.values()}


def _ask_to_leave_out(builder: KingdomBuilder, part: str, why: str, remedy: str) -> None:
    if not builder.play.ask_yes_no(f"The {part} {why}. Can it be left out?", name="leave-out"):
        raise Ambiguous(f"The {part} cannot be read. {remedy}")
