"""Campaigns out to files and in from them."""

from pathlib import Path

from kl_tracker import limits
from kl_tracker.campaigns import managing
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.files import export_file, printed_sheet, saving, spreadsheet, table_kinds
from kl_tracker.campaigns.results import Written, said, telling
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.documents import check_size, read_text
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import fame
from kl_tracker.store.shelf import Shelf
from kl_tracker.text import clean, plural


def export(desk: Desk, path: Path) -> Written:
    """The file's ending chooses the form. Any ending but these gets YAML."""
    ending = path.suffix.lower()
    with desk.seat() as seat:
        if ending in (".csv", ".tsv"):
            # Without the byte order mark, Excel reads UTF-8 as a local code page.
            what, text = (
                "the cards",
                "\ufeff" + spreadsheet.write(seat.sight, "," if ending == ".csv" else "\t"),
            )
        elif ending in (".html", ".htm"):
            what, text = "the kingdom sheet", printed_sheet.write(seat)
        else:
            what, text = "the whole campaign", export_file.write(seat, as_json=ending == ".json")
    saving.save(desk, path, text)
    return {**telling(said("did", f"Wrote {what} to {path}.")), "file": str(path)}


def import_file(
    desk: Desk, path: Path, name: str | None = None, printing: str | None = None
) -> managing.Started:
    """Always makes a new campaign; no import replaces one."""
    text = read_text(path, limits.EXPORT_FILE_BYTES)
    with desk.database.transaction(write=True) as shelf:

        def named(own: str) -> str:
            if name is not None:
                return managing.unused_name(shelf, name)
            return managing.free_name(shelf, clean(own[: limits.NAME_LENGTH], "name") or "Imported")

        if not export_file.is_one(text) or path.suffix.lower() in (".csv", ".tsv"):
            check_size(path.name, len(text), limits.TYPED_FILE_BYTES)
            laid = table_kinds.lay_out(
                path.name, text, shelf.catalogue, None if printing is None else read_printing(printing)
            )
            title = named(laid.name or path.stem)
            _back_up(shelf)
            return managing.start(shelf, title, laid.kingdom, laid.remarks)
        if printing is not None:
            raise Malformed("An export has its own printing. Leave out --printing.")
        whole = export_file.read(path.name, text, shelf.catalogue)
        title = named(whole.name)
        _back_up(shelf)
        if not whole.history:
            return managing.start(shelf, title, whole.kingdom)
        entries = [{"forced": False, **entry.plain()} for entry in whole.history]
        shelf.create(title, whole.kingdom.plain(), entries, whole.position)
        did = f"Imported {title}, with {plural(whole.position, 'entry', 'entries')} of history."
        return {
            **managing.named(title, did),
            "total": fame.total(desk.game(shelf, whole.kingdom)),
            "printing": whole.kingdom.progress.printing,
        }


def _back_up(shelf: Shelf) -> None:
    if shelf.has_campaigns():
        shelf.back_up("before-import")
