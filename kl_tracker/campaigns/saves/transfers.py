"""Exports campaigns to files, and imports them from files."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.exporters import card_sheet, export_file, output_file, printed_sheet
from kl_tracker.campaigns.history.entries import entry_title
from kl_tracker.campaigns.importers import any_format
from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.campaigns.questions import refusing_if_unanswered
from kl_tracker.campaigns.results import FileResult, result_of
from kl_tracker.campaigns.saves import campaign_names, later_copies, new_campaign
from kl_tracker.campaigns.saves.later_copies import LocalCopy
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.catalogue import LATEST_PRINTING, read_printing
from kl_tracker.cards.documents import NotText, check_size, decode, read_bytes
from kl_tracker.errors import Malformed, Stale
from kl_tracker.messages import Message, message
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.records import WholeCampaign
from kl_tracker.store.store import Store
from kl_tracker.text import clean, plural, printable, quoted, suggestion


class Download(TypedDict):
    """Holds an exported file for the page to send to the browser."""

    name: str
    media_type: str
    content: bytes


class Imported(new_campaign.Started):
    """Reports an import. `continued` means that an existing campaign took the file's later moves."""

    continued: bool


class _FileFormat(NamedTuple):
    kind: output_file.OutputKind
    description: str
    media_type: str


_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as a local code page
_FORMATS = {
    "yaml": _FileFormat("export", "the whole campaign", "application/yaml"),
    "json": _FileFormat("export", "the whole campaign", "application/json"),
    "csv": _FileFormat("cards", "the cards", "text/csv"),
    "tsv": _FileFormat("cards", "the cards", "text/tab-separated-values"),
    "html": _FileFormat("sheet", "the kingdom sheet", "text/html"),
}


def _render(tracker: Tracker, suffix: str) -> tuple[str, str]:
    """Returns the current campaign's name, and its text in the format with that suffix."""
    with tracker.open_campaign() as opened:
        document = export_file.build_document(opened) if _FORMATS[suffix].kind == "export" else {}
    renderers: dict[str, Callable[[], str]] = {
        "yaml": lambda: export_file.as_yaml(document),
        "json": lambda: export_file.as_json(document),
        "csv": lambda: _BYTE_ORDER_MARK + card_sheet.write(opened.spoiler_filter, ","),
        "tsv": lambda: _BYTE_ORDER_MARK + card_sheet.write(opened.spoiler_filter, "\t"),
        "html": lambda: printed_sheet.render(opened),
    }
    return opened.campaign.name, renderers[suffix]()


def export(tracker: Tracker, path: Path, answers: Answers | None = None) -> FileResult:
    """Writes the current campaign in the format that the file's suffix names, or else as YAML."""
    typed_suffix = path.suffix.lower().removeprefix(".")
    suffix = typed_suffix if typed_suffix in _FORMATS else {"htm": "html"}.get(typed_suffix, "yaml")
    _, text = _render(tracker, suffix)
    warnings = output_file.save(tracker, path, text, _FORMATS[suffix].kind, answers)
    if typed_suffix in ("xlsx", "xls", "ods"):
        advice = offer("write one for a spreadsheet", "export", file=str(path.with_suffix(".csv")))
        warnings.append(message("warning", "It is a text file, not a workbook.", advice))
    wrote = message("did", f"Wrote {_FORMATS[suffix].description} to {path}.")
    return {**result_of(wrote, *warnings), "file": str(path)}


def export_download(tracker: Tracker, suffix: str = "yaml") -> Download:
    """Returns what `export` would write, for a user interface that delivers the file itself."""
    if suffix not in _FORMATS:
        raise Malformed(f"There is no format {quoted(suffix)}.{suggestion(suffix, _FORMATS)}")
    name, text = _render(tracker, suffix)
    stem = re.sub(r"[^\w-]+", "-", name).strip("-") or "campaign"
    return {"name": f"{stem}.{suffix}", "media_type": _FORMATS[suffix].media_type, "content": text.encode()}


def import_file(
    tracker: Tracker,
    path: Path,
    name: str | None = None,
    printing: str | None = None,
    answers: Answers | None = None,
) -> Imported:
    """Reads a file from the disk, and imports it as `import_bytes` does."""
    content = read_bytes(path, limits.EXPORT_FILE_BYTES)
    return import_bytes(tracker, path.name, content, name, printing, answers)


def import_bytes(
    tracker: Tracker,
    filename: str,
    content: bytes,
    name: str | None = None,
    printing: str | None = None,
    answers: Answers | None = None,
) -> Imported:
    """Makes a new campaign of a file. `filename` tells its format and names it in messages.

    For a later copy of a local campaign, and no `name`, it asks whether to continue that one instead.
    """
    file = PureWindowsPath(printable(filename)[-255:] or "The file")  # accepts both kinds of slash
    check_size(file.name, len(content), limits.EXPORT_FILE_BYTES)
    remarks: list[Message] = []
    text, answers = "", answers or Answers()
    with suppress(NotText):  # it may be a workbook
        text = decode(file.name, content, remarks.append)
    with tracker.database.transaction() as store:
        catalogue = store.catalogue
    if export_file.looks_like_an_export(text) and file.suffix.lower() not in (".csv", ".tsv"):
        if printing is not None:
            raise Malformed("An export has its own printing. Leave the printing out.")
        imported = _import_export(tracker, export_file.read(file.name, text, catalogue), name, answers)
        imported["lines"] += remarks
        return imported
    options = ImportOptions(None if printing is None else read_printing(printing), campaign=name or "")
    play = Play(catalogue, empty_kingdom(LATEST_PRINTING), answers)
    with refusing_if_unanswered(answers, SpoilerFilter(play)):
        from_file = any_format.read_content(play, file.name, content, options)
    answers.refuse_leftovers()
    with tracker.database.transaction(write=True) as store:
        name = _new_name(store, name, from_file.name or file.stem)
        _back_up(store)
        started = new_campaign.start(store, name, from_file.kingdom)
        started["lines"] += from_file.lines
        return {**started, "continued": False}


def _import_export(
    tracker: Tracker, export: export_file.Export, name: str | None, answers: Answers
) -> Imported:
    """Imports kl's own export as a new campaign, or continues an earlier local copy with it."""
    whole = export.whole
    with tracker.database.transaction() as store:
        game = Game(store.catalogue, export.kingdom)
        local = later_copies.closest_local_copy(store, export.name, whole) if whole else None
    continues = bool(whole and local and name is None and _ask_to_continue(local, whole, answers))
    answers.refuse_leftovers()
    remarks = list(invariants.warnings(game))
    if whole and local and continues:
        return _continue_local_copy(tracker, local, whole, game, remarks)
    with tracker.database.transaction(write=True) as store:
        name = _new_name(store, name, export.name)
        _back_up(store)
        if not whole:
            return {**new_campaign.start(store, name, export.kingdom, remarks), "continued": False}
        text = f"Imported {name}, with {plural(whole.position, 'entry', 'entries')} of history"
        text += f" and {plural(len(whole.lines), 'abandoned line')}." if whole.lines else "."
        started = new_campaign.started_result(store, store.create(name, whole), game, text, remarks)
        if local:
            started["lines"].append(_describe_relation(local, whole, game))
        return {**started, "continued": False}


def _ask_to_continue(local: LocalCopy, whole: WholeCampaign, answers: Answers) -> bool:
    """Asks whether to continue the local campaign with a later copy. For other copies it returns False."""
    if not (local.is_behind or answers.has("continue")):  # an answer that is left unused would be refused
        return False
    local_name = local.campaign.name
    new_moves = _describe_new_moves(local, whole)
    question = Question(
        "confirm",
        f"This is a later copy of {local_name}, {new_moves}. Continue {local_name} with it?",
        name="continue",
        notes=("With no, it becomes a campaign of its own.",),
        suggested=True,
        if_skipped=False,
    )
    with refusing_if_unanswered(answers):
        return bool(answers.answer(question)) and local.is_behind


def _continue_local_copy(
    tracker: Tracker, local: LocalCopy, whole: WholeCampaign, game: Game, remarks: list[str]
) -> Imported:
    merged = later_copies.merge(local.whole, whole)
    with tracker.database.transaction(write=True) as store:
        campaign = next((row for row in store.campaigns() if row.id == local.campaign.id), None)
        if not campaign or campaign.deleted or campaign.revision != local.campaign.revision:
            raise Stale(f"{local.campaign.name} has changed meanwhile. Import the file again.")
        _back_up(store)
        store.replace(campaign, merged)
        store.make_current(campaign)
        text = f"Continued {campaign.name}, {_describe_new_moves(local, whole)}."
        return {**new_campaign.started_result(store, campaign, game, text, remarks), "continued": True}


def _describe_new_moves(local: LocalCopy, whole: WholeCampaign) -> str:
    added, undone = whole.position - local.shared, local.whole.position - local.shared
    return f"with {plural(added, 'more move')}" + (f" and {plural(undone, 'move')} undone" if undone else "")


def _describe_relation(local: LocalCopy, whole: WholeCampaign, game: Game) -> Message:
    """Returns a message that says how a separately imported copy relates to the local campaign."""
    local_name = local.campaign.name
    switch = offer(f"play {local_name}", "switch", name=local_name)
    if local.is_behind:
        return message("read", f"It is a later copy of {local_name}, which stays as it was.", switch)
    if local.has_every_move:
        return message("read", f"{local_name} has all these moves already, and stays as it was.", switch)
    last_shared = entry_title(whole.entries[local.shared - 1], SpoilerFilter(game)).rstrip(".")
    local_moves, imported_moves = local.whole.position - local.shared, whole.position - local.shared
    return message(
        "warning",
        f"Both {local_name} and this copy have moved on, so both are kept. "
        f"They part after entry {local.shared} ({last_shared}): "
        f"{local_name} has {plural(local_moves, 'move')} since, and the copy has {imported_moves}.",
        switch,
    )


def _new_name(store: Store, wanted: str | None, name_in_file: str) -> str:
    if wanted is not None:
        return campaign_names.check_new_name(store, wanted)
    return campaign_names.free_name(store, clean(name_in_file[: limits.NAME_LENGTH], "name") or "Imported")


def _back_up(store: Store) -> None:
    if store.has_campaigns():
        store.back_up("before-import")
