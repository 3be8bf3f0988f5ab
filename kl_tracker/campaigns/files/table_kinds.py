"""Telling the kinds of table apart: typed YAML, a spreadsheet, or a save of the virtual tabletop."""

from pathlib import Path

from kl_tracker.campaigns.files import spreadsheet, table_file, tabletop_save
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.cards.catalogue import LATEST_PRINTING, Catalogue
from kl_tracker.cards.documents import read_text
from kl_tracker.cards.printings import Printing


def read_table(path: Path, catalogue: Catalogue, printing: Printing | None, *, base: bool = False) -> Layout:
    return lay_out(path.name, read_text(path), catalogue, printing, base=base)


def lay_out(
    name: str, text: str, catalogue: Catalogue, printing: Printing | None, *, base: bool = False
) -> Layout:
    """By the file's ending, or else by its look."""
    ending = Path(name).suffix.lower()
    unsure = ending not in (".yaml", ".yml", ".json", ".csv", ".tsv", ".save")
    if ending == ".save" or (unsure and tabletop_save.looks_like_one(text)):
        return tabletop_save.read(name, text, catalogue, printing or LATEST_PRINTING)
    if ending in (".csv", ".tsv") or (unsure and spreadsheet.looks_like_one(text)):
        return spreadsheet.read(name, text, catalogue, printing or LATEST_PRINTING, base=base)
    return table_file.read(name, text, catalogue, printing, base=base)
