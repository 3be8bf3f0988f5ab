"""The cards as CSV or TSV, out and in."""

import csv
import io
import re
from difflib import get_close_matches

from kl_tracker import limits
from kl_tracker.campaigns.files.layout import OWN_KEYS, Layout
from kl_tracker.campaigns.files.typed_yaml import key_of
from kl_tracker.campaigns.overview import sides
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Malformed, Refused
from kl_tracker.rules.changes import markings
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import fold, shown, suggestion

COLUMNS = (
    "card",
    "title",
    "place",
    "stage",
    "tags",
    "stickers",
    "marks",
    "boxes",
    "tally",
    "written",
    "fame",
    "note",
)
_KNOWN = (*COLUMNS, "set", "stowed", "fame_rule", "produces", "permanent", "negative", "cards")
_SYNONYMS = {
    **dict.fromkeys(
        ("number", "no", "no.", "#", "id", "card_number", "card_no", "card_no.", "card_id", "card_#"), "card"
    ),
    "name": "title",
    "where": "place",
    "location": "place",
    "notes": "note",
    "sticker": "stickers",
}
_PLACES: dict[str, Place] = {
    "kingdom": "kingdom", "home": "kingdom", "fleet": "fleet", "stowed": "stowed",
    "destroyed": "destroyed", "purged": "purged"
}  # fmt: skip
# What a spreadsheet would run as a formula, even behind apostrophes.
_FORMULA = re.compile(r"'*[=+@-]")
_HEADER_WITHIN = 30
_SUM_ROWS = ("total", "totals", "subtotal", "grand total", "total fame", "sum")


def write(sight: Sight, delimiter: str = ",") -> str:
    """Text that a spreadsheet would take for a formula gets the apostrophe that marks it as text."""
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS, delimiter=delimiter)
    writer.writeheader()
    for side in sides(sight.game):
        for face in side:
            in_order = face.wear.boxes == tuple(range(1, len(face.wear.boxes) + 1))
            apart = bool(face.stage.tracks) or not face.stage.tally
            cells = {
                "card": face.id,
                "title": face.name,
                "place": face.held.place,
                "stage": face.stage.stage,
                "tags": ", ".join(face.tags),
                "stickers": " ".join(
                    s.number + ("" if s.fame is None else f"={s.fame}") for s in face.wear.stickers
                ),
                "marks": len(face.wear.boxes) if apart else face.wear.tally,
                "boxes": "" if in_order else " ".join(map(str, face.wear.boxes)),
                "tally": (face.wear.tally if apart else 0) or "",
                "written": " ".join(map(str, markings.rosettes_of(sight.game, face).wear.written)),
                "fame": fame.worth(face, side),
                "note": face.held.note,
            }
            writer.writerow(
                {k: f"'{v}" if isinstance(v, str) and _FORMULA.match(v) else v for k, v in cells.items()}
            )
    return out.getvalue()


def looks_like_one(text: str) -> bool:
    return _find_header(text) is not None


def read(name: str, text: str, catalogue: Catalogue, printing: Printing, *, base: bool) -> Layout:
    if not (found := _find_header(text)):
        raise Malformed(
            f"{name} has no header row with a `card` column. Add one, such as: card, place, stage."
        )
    delimiter, skipped = found
    layout = Layout(catalogue, printing, base=base)
    lines = text.split("\n")[skipped:]
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        header = _columns(layout, next(reader))
        for cells in reader:
            if any(map(fold, cells)) and [_column(cell) for cell in cells] != header:
                _lay(layout, _row(header, cells))
    except csv.Error as error:
        raise Malformed(
            f"{name}, line {skipped + reader.line_num}: this is not valid CSV ({error}). Check the quotes."
        ) from error
    except Refused as error:
        raise Malformed(f"{name}, line {skipped + reader.line_num}: {error}") from error
    if not layout.play.cards and not layout.play.progress.path:
        raise Malformed(f"{name} has a header and no cards. Check that it is the right file.")
    table.settle(layout.play)
    return layout


def _column(cell: str) -> str:
    return _SYNONYMS.get(key_of(cell), key_of(cell))


def _find_header(text: str) -> tuple[str, int] | None:
    """The delimiter and line of the row that names the most known columns, `card` among them."""
    rows = []
    for at, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]):
        for delimiter in ",;\t|":
            names = {_column(cell.strip().strip('"')) for cell in line[:2000].split(delimiter)}
            if "card" in names:
                rows.append((len(names & {*_KNOWN}), -at, delimiter == ",", delimiter))
    return (max(rows)[3], -max(rows)[1]) if rows else None


def _columns(layout: Layout, cells: list[str]) -> list[str]:
    """A column of the player's own is passed over with a remark; one that looks like a slip is refused."""
    header = [_column(cell) for cell in cells]
    if len(list(filter(None, header))) > limits.COLUMNS:
        raise Malformed(f"there are more than {limits.COLUMNS} columns. Check that it is the right file.")
    for cell, column in zip(cells, header, strict=True):
        if column and column not in _KNOWN:
            lacking = [known for known in _KNOWN if known not in header and known[0] == column[0]]
            if close := get_close_matches(column[: limits.NAME_LENGTH], lacking, n=1, cutoff=0.75):
                raise Malformed(f"there is no column {shown(cell)}. Did you mean {close[0]}?")
            layout.remark(f"The column {shown(cell)} is unknown, and was not read.")
        elif column and header.count(column) > 1:
            raise Malformed(f"the column {shown(column)} is there twice. Keep one of them.")
    return header


def _row(header: list[str], cells: list[str]) -> dict[str, str]:
    row = {}
    for at, cell in enumerate(cell.strip() for cell in cells):
        column = header[at] if at < len(header) else ""
        if fold(cell) and not column:
            raise Malformed(
                f"{shown(cell)} is in a column that has no heading. Quote a cell that holds a list."
            )
        if fold(cell) and column in _KNOWN:
            row[column] = (
                cell[1:] if cell.startswith("'") and (_FORMULA.match(cell) or cell[1:].isdigit()) else cell
            )
    return row


def _lay(layout: Layout, row: dict[str, str]) -> None:
    if fold(row.get("card", row.get("title", ""))).rstrip(":") in _SUM_ROWS:
        layout.remark("A row of totals was not read.")
        return
    written = row.pop("place", "kingdom")
    if not (place := _PLACES.get(fold(written))):
        raise Malformed(f"there is no place {shown(written)}.{suggestion(written, _PLACES)}")
    title, card = row.pop("title", ""), row.pop("card", "")
    if card and "set" in row and not fold(card)[0].isalpha():
        card = f"{row['set']} {card}"
    if place == "purged" and not card and "fame" in row:
        layout.add_purge(row["fame"])
    elif place in ("destroyed", "purged"):
        layout.remove(place, card or title)
        if place == "purged":
            layout.remark(
                "Purged cards add no fame by themselves. Give each purge a row with its fame and no card."
            )
    elif fold(card).startswith(f"{OWN}:"):
        # In our own CSV the fame includes stickers and marks, so they must not count again.
        layout.lay(place, {"name": title, **{k: row[k] for k in ("fame", "tags", "note") if k in row}})
    elif card:
        on_it = {key: value for key, value in row.items() if key not in OWN_KEYS}
        layout.lay(place, {"card": card, "title": title, **on_it})
    else:
        layout.lay(place, {"name": title, **row} if title else row)
