"""Telling the kinds of table apart: typed YAML, a spreadsheet, a workbook, or another tool's file."""

from pathlib import Path

from kl_tracker import limits
from kl_tracker.campaigns.files import (
    phone_ledger,
    spreadsheet,
    table_file,
    tabletop_save,
    understanding,
    workbook,
)
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.documents import check_size, decode, read_bytes
from kl_tracker.cards.printings import Printing


def read_table(
    path: Path,
    catalogue: Catalogue,
    printing: Printing | None,
    *,
    base: bool = False,
    base_printing: str | None = None,
) -> Layout:
    layout = Layout(catalogue, printing, base=base, base_printing=base_printing)
    return read_content(path.name, read_bytes(path), layout)


def lay_out(
    name: str, text: str, catalogue: Catalogue, printing: Printing | None, *, base: bool = False
) -> Layout:
    return _read_text(name, text, Layout(catalogue, printing, base=base))


def read_content(name: str, content: bytes, layout: Layout) -> Layout:
    """Fills an empty layout, and says in its lines what was understood."""
    check_size(name, len(content), limits.TYPED_FILE_BYTES)
    if workbook.is_one(content):
        workbook.read(name, content, layout)
    else:
        _read_text(name, decode(name, content, layout.remark), layout)
    understanding.tell(layout)
    return layout


def _read_text(name: str, text: str, layout: Layout) -> Layout:
    """By the file's ending, or else by its look."""
    ending = Path(name).suffix.lower()
    unsure = ending not in (".yaml", ".yml", ".json", ".csv", ".tsv", ".save")
    if ending == ".save" or (unsure and tabletop_save.looks_like_one(text)):
        return tabletop_save.read_into(name, text, layout)
    if phone_ledger.looks_like_one(text):
        return phone_ledger.read_into(name, text, layout)
    if ending in (".csv", ".tsv") or (unsure and spreadsheet.looks_like_one(text)):
        return spreadsheet.read_into(name, text, layout)
    return table_file.read_into(name, text, layout)
