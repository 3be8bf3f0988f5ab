"""Reading cards from the rows of a spreadsheet, and those rows from CSV or TSV."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches

from kl_tracker import limits
from kl_tracker.campaigns.files import card_sheet
from kl_tracker.campaigns.files.card_sheet import COLUMNS, FORMULA, write
from kl_tracker.campaigns.files.layout import OWN_KEYS, Layout
from kl_tracker.campaigns.files.typed_yaml import key_of
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import OWN, SET_NAMES, split_names
from kl_tracker.cards.printings import Printing
from kl_tracker.cards.schema import Card
from kl_tracker.errors import Malformed, Refused
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.kingdom import ABROAD, Held, Place
from kl_tracker.text import clean, fold, in_full, shown, suggestion, whole_number

__all__ = ["COLUMNS", "Reading", "header_row", "looks_like_one", "no_header", "read", "read_into", "write"]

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
_HEADER_WITHIN = 30
# A row that sums up the others: by a word anywhere in its title, or by its whole title.
_SUM = re.compile(
    r"\b(sub ?totals?|total[es]?|totaal|sums?|summe|suma|somme|gesamt\w*|razem|итого|scores?|average)\b"
    r"|^(fame|points|result|count|overall|all|in all|altogether|together|łącznie|всего|合計|[σ∑=])\W*$"
)
# A title that may stand for a sum or a purge as well as for a pile.
_FIGURE = re.compile(r"\b(fame|points?|pts|vps?|purge[ds]?)\b")
_DECIMAL_COMMA = re.compile(r"(-?[0-9]+),00?")
_FILLERS = ("the", "my", "our", "in", "at", "of", "cards", "card", "deck", "list")


def looks_like_one(text: str) -> bool:
    return _find_header(text) is not None


def read(name: str, text: str, catalogue: Catalogue, printing: Printing, *, base: bool) -> Layout:
    return read_into(name, text, Layout(catalogue, printing, base=base))


def read_into(name: str, text: str, layout: Layout) -> Layout:
    if not (found := _find_header(text)):
        raise no_header(name)
    reading = Reading(layout)
    delimiter, skipped = found
    above = [line.split(delimiter) for line in text.split("\n", skipped)[:skipped]]
    reading.pass_over(f"{name}, line", above)
    reading.add(f"{name}, line", _rows(name, text, delimiter, skipped))
    return reading.finish(name)


def no_header(name: str) -> Malformed:
    return Malformed(f"{name} has no header row with a `card` column. Add one, such as: card, place, stage.")


def header_row(rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the row that names the most known columns, `card` among them."""
    scores = [_known_columns(row) for row in rows[:_HEADER_WITHIN]]
    return scores.index(max(scores)) if any(scores) else None


def _known_columns(cells: Iterable[str]) -> int:
    names = {_column(cell.strip().strip('"')) for cell in cells}
    return len(names & {*_KNOWN}) if "card" in names else 0


def _column(cell: str) -> str:
    return _SYNONYMS.get(key_of(cell), key_of(cell))


def _find_header(text: str) -> tuple[str, int] | None:
    """The delimiter and the line of the header."""
    known, minus_line, _, delimiter = max(
        (_known_columns(line[:2000].split(delimiter)), -at, delimiter == ",", delimiter)
        for at, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])
        for delimiter in ",;\t|"
    )
    return (delimiter, -minus_line) if known else None


def _rows(name: str, text: str, delimiter: str, skipped: int) -> Iterator[tuple[int, list[str]]]:
    lines = (f"{line}\n" for line in text.split("\n")[skipped:])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield skipped + reader.line_num, cells
    except csv.Error as error:
        raise Malformed(
            f"{name}, line {skipped + reader.line_num}: this is not valid CSV ({error}). Check the quotes."
        ) from error


class Reading:
    """One or more sheets on their way into a layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.campaign: tuple[str, str] | None = None  # where the cell `kl_campaign` is, and what it holds
        self.unplaced = False  # whether a card has no place, in a sheet that has that column

    def pass_over(self, where: str, above: Sequence[Sequence[str]]) -> None:
        """The rows above the header are a title, unless a number in one may be a card or some fame."""
        for number, cells in enumerate(above, 1):
            if any(re.fullmatch(r"([a-z]{2}:)?#?[0-9]{1,3}", fold(cell).strip('"')) for cell in cells):
                self.layout.remark(f"{where} {number} is above the header, and was not read.")

    def add(self, where: str, rows: Iterable[tuple[int, list[str]]], sheet: str = "") -> None:
        """The first row is the header. `where` and a row's number say where a fault is."""
        header: list[str] = []
        place: Place = "kingdom"
        card_set = self._set_of_sheet(sheet)
        for number, cells in rows:
            try:
                if not header:
                    header = self._columns(cells)
                    place = self._place_of_sheet(sheet, quietly="place" in header)
                elif any(map(fold, cells)) and [_column(cell) for cell in cells] != header:
                    row = self._row(header, cells)
                    if "kl_campaign" in row:
                        self.campaign = f"{where} {number}", row.pop("kl_campaign")
                    if row and not self._is_a_sum(row):
                        self.unplaced |= "place" in header and "place" not in row and place == "kingdom"
                        self._give_a_set(row, card_set)
                        self._lay(row, row.pop("place", place))
            except Refused as error:
                raise Malformed(f"{where} {number}: {error}") from error

    def _place_of_sheet(self, sheet: str, *, quietly: bool) -> Place:
        """A sheet that is called after a place, such as `The fleet`, holds the cards of that place."""
        words = [word for word in re.findall(r"\w+", fold(sheet)) if word not in _FILLERS]
        places = {_PLACES[word] for word in words if word in _PLACES}
        if places <= {"kingdom"}:
            return "kingdom"
        if len(words) == 1:
            return places.pop()
        if not quietly:
            self.layout.remark(
                f"The cards of the sheet {shown(sheet)} were taken to be at home. If they are not, "
                "call it just Fleet, Stowed, Destroyed or Purged, or add a `place` column."
            )
        return "kingdom"

    def _set_of_sheet(self, sheet: str) -> str:
        """A sheet that is called after a set holds the cards of that set."""

        def bare(name: str) -> list[str]:
            return [word for word in re.findall(r"\w+", fold(name)) if word not in _FILLERS]

        sets = self.layout.catalogue.sets.values()
        named = {**SET_NAMES, **{name: one.id for one in sets for name in (one.id, one.name)}}
        return next((one for name, one in named.items() if sheet and bare(name) == bare(sheet)), "")

    def _give_a_set(self, row: dict[str, str], of_sheet: str) -> None:
        """The row's set, or else the sheet's, is that of each bare number in the row."""
        layout = self.layout
        if "card" not in row or not ("set" in row or of_sheet):
            return
        names = split_names([row["card"]], layout.play.sets)
        if any(is_bare := [not fold(name)[:1].isalpha() for name in names]):
            card_set = layout.set_called(row["set"]) if "set" in row else of_sheet
            row["card"] = ", ".join(
                f"{card_set} {name}" if bare else name for name, bare in zip(names, is_bare, strict=True)
            )

    def finish(self, name: str) -> Layout:
        layout = self.layout
        if self.campaign:
            try:
                card_sheet.restore_campaign(layout, self.campaign[1])
            except Refused as error:
                raise Malformed(f"{self.campaign[0]}: {error}") from error
        elif not layout.play.cards and not layout.play.progress.path:
            raise Malformed(f"{name} has a header and no cards. Check that it is the right file.")
        if not self.campaign or (layout.play.faces(*ABROAD) and not layout.play.on_voyage):
            layout.settle()
        if self.campaign and (problem := next(invariants.problems(layout.play), None)):
            raise Malformed(f"{self.campaign[0]}: by the column kl_campaign, {problem}. Empty it.")
        for odd in invariants.warnings(layout.play):
            layout.remark(odd)
        if self.unplaced and layout.play.faces(*ABROAD):
            layout.remark("The cards without a place were taken to be at home.")
        return layout

    def _columns(self, cells: list[str]) -> list[str]:
        """A column of the player's own is passed over with a remark; a likely slip is refused."""
        header = [_column(cell) for cell in cells]
        if len(list(filter(None, header))) > limits.COLUMNS:
            raise Malformed(f"there are more than {limits.COLUMNS} columns. Check that it is the right file.")
        for cell, column in zip(cells, header, strict=True):
            if column and column not in _KNOWN:
                lacking = [known for known in _KNOWN if known not in header and known[0] == column[0]]
                if close := get_close_matches(column[: limits.NAME_LENGTH], lacking, n=1, cutoff=0.75):
                    raise Malformed(f"there is no column {shown(cell)}. Did you mean {close[0]}?")
                self.layout.remark(f"The column {shown(cell)} is unknown, and was not read.")
            elif column and header.count(column) > 1:
                raise Malformed(f"the column {shown(column)} is there twice. Keep one of them.")
        return header

    def _row(self, header: list[str], cells: list[str]) -> dict[str, str]:
        row = {}
        for at, cell in enumerate(cell.strip() for cell in cells):
            column = header[at] if at < len(header) else ""
            if fold(cell) and not column:
                raise Malformed(
                    f"{shown(cell)} is in a column that has no heading. Quote a cell that holds a list."
                )
            if fold(cell) and column in _KNOWN:
                is_marked_as_text = cell.startswith("'") and (FORMULA.match(cell) or cell[1:].isdigit())
                row[column] = cell[1:] if is_marked_as_text else self._in_full(cell)
                if column not in ("title", "note") and (whole := _DECIMAL_COMMA.fullmatch(cell)):
                    row[column] = whole[1]
        return row

    def _in_full(self, cell: str) -> str:
        shown_digits = sum(map(str.isdigit, cell.lower().partition("e")[0]))
        if (full := in_full(cell)) != cell and len(full.lstrip("-")) > shown_digits:
            self.layout.remark(f"{shown(cell)} was read as {full}, but it may have been rounded.")
        return full

    def _is_a_sum(self, row: dict[str, str]) -> bool:
        label = row.get("card", row.get("title", ""))
        is_the_only_purge = fold(row.get("place", "")) == "purged" and not self.layout.play.progress.path
        if not _SUM.search(fold(label)) or is_the_only_purge:
            return False
        self.layout.remark(f"{shown(label)} was taken for a row of totals, and not read.")
        return True

    def _lay(self, row: dict[str, str], written: str) -> None:
        layout = self.layout
        if not (place := _PLACES.get(fold(written))):
            raise Malformed(f"there is no place {shown(written)}.{suggestion(written, _PLACES)}")
        title, card, rest = row.pop("title", ""), row.pop("card", ""), row.pop("kl_card", "")
        if fold(title).rstrip(":") in _PLACES and not card and not row:
            raise Malformed(f"{shown(title)} looks like a heading. Give each card its `place` in a column.")
        if place == "purged" and not card and "fame" in row:
            layout.add_purge(row["fame"])
        elif place in ("destroyed", "purged"):
            layout.remove(place, card or title, title if card else "")
            if place == "purged":
                layout.remark(
                    "Purged cards add no fame by themselves. Give each purge a row with its fame and no card."
                )
        elif fold(card).startswith(f"{OWN}:"):
            self._lay_added(place, title, row, rest)
        elif (copy := card_sheet.copy_in(rest)) and copy.id == fold(card):
            self._lay_copied(place, copy, row, rest)
        elif card:
            on_it = {key: value for key, value in row.items() if key not in OWN_KEYS}
            card_ids = layout.lay(place, {"card": card, "title": title, **on_it}, self._under(rest))
            if len(card_ids) == 1 and re.fullmatch("-?[0-9]{1,7}", stated := row.get("fame", "")):
                layout.stated_fame[card_ids[0]] = int(stated)
        else:
            (card_id,) = layout.lay(place, {"name": title, **row} if title else row)
            stated_so_far = [fame for fame in layout.stated_fame.values() if fame]
            if len(stated_so_far) > 1 and layout.play.face(card_id).stage.fame == sum(stated_so_far):
                layout.remark(
                    f"{shown(title)} was read as a card, though its fame is the sum of those above."
                )
            elif _FIGURE.search(fold(title)):
                layout.remark(
                    f"{shown(title)} was read as a card or a pile, and its fame counts. Take out a row of "
                    "totals, and give a purge the place `purged`."
                )

    def _under(self, rest: str) -> Callable[[str], None] | None:
        return (lambda card_id: card_sheet.restore_card(self.layout, card_id, rest)) if rest else None

    def _lay_copied(self, place: Place, copy: Card, row: dict[str, str], rest: str) -> None:
        """A card from a set of the player's own brings its facts, since that set may be gone or changed."""
        layout, play = self.layout, self.layout.play
        if copy.id in play.cards:
            raise Malformed(f"card {copy.id} is listed twice. List it once.")
        layout.make_room()
        play.cards[copy.id] = Held(place=place, facts=copy)
        card_sheet.restore_card(layout, copy.id, rest)
        stage = whole_number(row.get("stage", 1), "the stage", 1, 4)
        table.put_on(play, copy.id, stage, layout.worn(row))
        play.put(copy.id, stage=stage, note=clean(row.get("note", ""), "note"))

    def _lay_added(self, place: Place, title: str, row: dict[str, str], rest: str) -> None:
        """In our own CSV the fame includes stickers, marks and rules, so they must not count again."""
        layout = self.layout
        if not rest:
            layout.lay(place, {"name": title, **{k: row[k] for k in ("fame", "tags", "note") if k in row}})
            return
        on_it = {key: value for key, value in row.items() if key not in (*OWN_KEYS, "stage")}
        stage = whole_number(row.get("stage", 1), "the stage", 1, 4)

        def restore(card_id: str) -> None:
            card_sheet.restore_card(layout, card_id, rest)
            layout.play.check_stage(card_id, stage)
            layout.play.put(card_id, stage=stage)

        (card_id,) = layout.lay(place, {"name": title, **on_it}, restore)
        face, fame = layout.play.face(card_id), whole_number(row.get("fame", 0), "the fame", -limits.FAME)
        if face.held.wear or face.stage.fame_rule:
            layout.stated_fame[card_id] = fame
        else:
            own_cards.edit(layout.play, face, title, fame, tags=row.get("tags", ""))
