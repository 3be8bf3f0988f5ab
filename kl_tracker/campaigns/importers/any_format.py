"""Imports a player's cards from hand-typed YAML, a spreadsheet or another tool's save."""

import unicodedata
from pathlib import Path, PurePath
from typing import NamedTuple

from kl_tracker import limits
from kl_tracker.campaigns.importers import (
    csv_to_sheet,
    phone_backup,
    sheets_to_kingdom,
    summary,
    tabletop_save,
    workbook_to_sheets,
    yaml_to_kingdom,
)
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.campaigns.importers.refusals import unknown_format_error
from kl_tracker.campaigns.questions import Unanswered, question_view
from kl_tracker.cards.catalogue import LATEST_PRINTING, Catalogue
from kl_tracker.cards.documents import NotText, check_size, decode, read_bytes
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.messages import Message
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import Kingdom, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter


class ImportedKingdom(NamedTuple):
    """Holds an imported file: the campaign's `name` if it has one, its kingdom, and summary `lines`."""

    name: str
    kingdom: Kingdom
    lines: list[Message]


def read_file(
    path: Path, catalogue: Catalogue, options: ImportOptions, answers: Answers | None
) -> ImportedKingdom:
    """Reads a file for `kl new`. Missing details become questions for a player, or an error for a script."""
    play = Play(catalogue, empty_kingdom(LATEST_PRINTING), answers)
    try:
        imported = read_content(play, path.name, read_bytes(path), options)
    except OpenQuestion as open_question:
        unanswered = Unanswered(question_view(open_question, SpoilerFilter(play)), play.answers)
        if play.answers.ask_optional:  # a player is there to answer
            raise unanswered from None
        raise Ambiguous(f"{path.name} leaves something open. {unanswered}", *unanswered.offers) from None
    play.answers.refuse_leftovers()
    return imported


def read_content(play: Play, filename: str, content: bytes, options: ImportOptions) -> ImportedKingdom:
    """Imports a file's cards into an empty game, and asks through `play` for any missing details."""
    check_size(filename, len(content), limits.HANDWRITTEN_FILE_BYTES)
    if not content:
        raise Malformed(f"{filename} is empty. Check that it was saved or downloaded in full.")
    builder = KingdomBuilder(play, options)
    if workbook_to_sheets.is_workbook(content):
        sheets_to_kingdom.read(filename, workbook_to_sheets.read(filename, content, builder), builder)
    else:
        try:
            text = decode(filename, content, builder.remarks.append)
        except NotText as error:
            raise unknown_format_error(filename, "it is not a text file") from error
        _read_text(filename, unicodedata.normalize("NFC", text), builder)
    if options.expansion is not None and not builder.has_applied_expansion_option:
        start_with(play, options.expansion, options.round)
    return ImportedKingdom(builder.campaign_name, play.kingdom, summary.summary_lines(builder))


def _read_text(filename: str, text: str, builder: KingdomBuilder) -> None:
    """Chooses the reader by the file's extension, or else by its content."""
    suffix = PurePath(filename).suffix.lower()
    goes_by_content = suffix not in (".yaml", ".yml", ".json", ".csv", ".tsv", ".save")
    if text.lstrip().startswith("{") and suffix == ".json" and not text.rstrip().endswith("}"):
        raise unknown_format_error(filename, "it is cut off, as a download that did not finish is")
    if suffix == ".save" or (goes_by_content and tabletop_save.looks_like_a_save(text)):
        tabletop_save.read(filename, text, builder)
    elif phone_backup.looks_like_a_backup(text):
        phone_backup.read(filename, text, builder)
    elif suffix in (".csv", ".tsv") or (goes_by_content and csv_to_sheet.has_a_header(text)):
        sheets_to_kingdom.read(filename, [csv_to_sheet.read(filename, text)], builder)
    else:
        yaml_to_kingdom.read(filename, text, builder)
