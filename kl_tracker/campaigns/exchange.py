"""Campaigns out to files and in from them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypedDict

from kl_tracker import limits
from kl_tracker.campaigns import managing
from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.files import export_file, printed_sheet, saving, spreadsheet, table_kinds, workbook
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.campaigns.results import Written, said, telling
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.documents import check_size, decode, read_bytes
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.store.shelf import Shelf
from kl_tracker.text import clean, printable, shown, suggestion


class Download(TypedDict):
    name: str
    media_type: str
    content: bytes


class _Form(NamedTuple):
    kind: saving.Kind
    what: str
    media_type: str
    write: Callable[[Seat], str]


def _cards(delimiter: str, seat: Seat) -> str:
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    return "\ufeff" + spreadsheet.write(seat.sight, delimiter)


_FORMS = {
    "yaml": _Form(
        "export", "the whole campaign", "application/yaml", partial(export_file.write, as_json=False)
    ),
    "json": _Form(
        "export", "the whole campaign", "application/json", partial(export_file.write, as_json=True)
    ),
    "csv": _Form("cards", "the cards", "text/csv", partial(_cards, ",")),
    "tsv": _Form("cards", "the cards", "text/tab-separated-values", partial(_cards, "\t")),
    "html": _Form("sheet", "the kingdom sheet", "text/html", printed_sheet.write),
}


def export(desk: Desk, path: Path, ask: saving.Ask | None = None) -> Written:
    """The file's ending chooses the form. Any ending but those of `_FORMS` gets YAML."""
    ending = path.suffix.lower().removeprefix(".")
    form = _FORMS.get("html" if ending == "htm" else ending, _FORMS["yaml"])
    with desk.seat() as seat:
        text = form.write(seat)
    warnings = saving.save(desk, path, text, form.kind, ask=ask)
    if ending in ("xlsx", "xls", "ods"):
        advice = offer("write one for a spreadsheet", "export", file=str(path.with_suffix(".csv")))
        warnings.append(said("warning", "It is a text file, not a workbook.", advice))
    return {**telling(said("did", f"Wrote {form.what} to {path}."), *warnings), "file": str(path)}


def exported(desk: Desk, form: str = "yaml") -> Download:
    """The same as `export`, for a front that hands the file over itself."""
    if form not in _FORMS:
        raise Malformed(f"There is no form {shown(form)}.{suggestion(form, _FORMS)}")
    with desk.seat() as seat:
        stem = re.sub(r"[^\w-]+", "-", seat.campaign.name).strip("-") or "campaign"
        content = _FORMS[form].write(seat).encode()
    return {"name": f"{stem}.{form}", "media_type": _FORMS[form].media_type, "content": content}


def import_file(
    desk: Desk, path: Path, name: str | None = None, printing: str | None = None
) -> managing.Started:
    """Always makes a new campaign; no import replaces one."""
    return import_bytes(desk, path.name, read_bytes(path, limits.EXPORT_FILE_BYTES), name, printing)


def import_bytes(
    desk: Desk, filename: str, content: bytes, name: str | None = None, printing: str | None = None
) -> managing.Started:
    """`filename` tells the kind of file, and names it in messages. Nothing is opened by it."""
    file = PureWindowsPath(printable(filename)[-255:] or "The file")  # either kind of slash parts folders
    check_size(file.name, len(content), limits.EXPORT_FILE_BYTES)
    remarks: list[str] = []
    text = "" if workbook.is_one(content) else decode(file.name, content, remarks.append)
    with desk.database.transaction(write=True) as shelf:
        if export_file.is_one(text) and file.suffix.lower() not in (".csv", ".tsv"):
            if printing is not None:
                raise Malformed("An export has its own printing. Leave the printing out.")
            whole = export_file.read(file.name, text, shelf.catalogue)
            title = _title(shelf, name, whole.name)
            _back_up(shelf)
            started = export_file.bring_in(shelf, whole, title)
            started["lines"] += [said("warning", remark) for remark in remarks]
        else:
            layout = Layout(shelf.catalogue, None if printing is None else read_printing(printing))
            layout.wanted = name or ""
            table_kinds.read_content(file.name, content, layout)
            title = _title(shelf, name, layout.name or file.stem)
            _back_up(shelf)
            started = managing.start(shelf, title, layout.kingdom)
            started["lines"] += layout.lines
        return started


def _title(shelf: Shelf, wanted: str | None, own: str) -> str:
    if wanted is not None:
        return managing.unused_name(shelf, wanted)
    return managing.free_name(shelf, clean(own[: limits.NAME_LENGTH], "name") or "Imported")


def _back_up(shelf: Shelf) -> None:
    if shelf.has_campaigns():
        shelf.back_up("before-import")
