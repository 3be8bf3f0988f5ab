"""Writes and reads a whole campaign, history included, as one versioned document.

An "abandoned line" is a branch of the history: moves that were undone and then replaced by others.
"""

import json
import re
from datetime import datetime
from typing import Annotated, Any, NamedTuple, TypeVar

import yaml
from pydantic import AfterValidator, Field, JsonValue, ValidationError

from kl_tracker import limits
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.documents import Document, KeyPath, field_name, parse, validation_problems
from kl_tracker.cards.fields import Name, Record
from kl_tracker.cards.ids import sort_ids
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.history_check import BrokenHistory, check_history
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.store.old_entries import with_deltas
from kl_tracker.store.records import WholeCampaign
from kl_tracker.text import printable, whole_number

R = TypeVar("R", bound=Record)
FORMAT, VERSION = "kl-campaign", 3
_FIRST_VERSION_WITH_DELTAS = 3
# The `format` key with our value, as YAML or JSON writes it.
_SIGNATURE = re.compile(rf"""format["']?\s*:\s*["']?{FORMAT}""")
# The beginning of a YAML export that has a history, as version 3 or later writes it.
_YAML_START = re.compile(rf"format: {FORMAT}\nversion: [3-9]\nname: .*\n(?:  .*\n)*position: ")
_YAML_END = re.compile(r"\ncomplete: *(?i:true|yes)")
# As `as_json` writes it, only the last brace stands at the start of a line.
_JSON_START, _JSON_END = '{\n "format"', re.compile(r"\n}\s*$")
_Number = Annotated[int, Field(ge=1, le=limits.EXPORT_FILE_VALUES)]
_ADVICE = "Mend it, or export again."


class ExportedEntry(Record):
    """Validates a history entry. `before` and `after` are checked later by replay; `move` is not checked."""

    at: Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]
    command: Name
    forced: bool = False
    lines: list[Annotated[str, AfterValidator(printable)]]
    before: dict[str, JsonValue]
    after: dict[str, JsonValue]
    takes_back: Annotated[int, Field(ge=2, le=limits.EXPORT_FILE_VALUES)] | None = None
    move: dict[str, JsonValue] | None = None


class ExportedLine(Record):
    """Validates an abandoned line. It branches off line `parent` (0 is the history) at entry `start`."""

    number: _Number
    parent: Annotated[int, Field(ge=0, le=limits.EXPORT_FILE_VALUES)]
    start: _Number
    recency: Annotated[int, Field(ge=0, le=limits.EXPORT_FILE_BYTES)]


class ExportHead(Record):
    """Validates all of an export except its entries. Entries after `position` are undone moves.

    A YAML file that is cut off may still be valid, so `position` is written early and `complete` last.
    """

    format: str
    version: int
    name: Annotated[Name, Field(pattern=r"\S")]
    kingdom: Kingdom
    position: int = 0
    complete: bool = False


class Export(NamedTuple):
    """Holds an export that has been read and checked. Without a history, `whole` is None."""

    version: int
    name: str
    kingdom: Kingdom
    whole: WholeCampaign | None


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """Writes YAML without anchors or aliases."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def looks_like_an_export(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def build_document(opened: OpenCampaign) -> JsonObject:
    """Returns the document that `as_json` or `as_yaml` writes out."""
    whole, cards = opened.store.whole_campaign(opened.campaign), opened.kingdom.cards
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": opened.campaign.name,
        "position": whole.position,
        "kingdom": {
            "progress": opened.kingdom.progress.as_json(),
            "cards": {card_id: cards[card_id].as_json() for card_id in sort_ids(cards)},
        },
        "history": whole.entries,
        "abandoned": whole.lines,
        "complete": True,
    }


def as_json(document: JsonObject) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def as_yaml(document: JsonObject) -> str:
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def read(name: str, text: str, catalogue: Catalogue) -> Export:
    """Reads an export of any version, and checks that its history leads to its kingdom."""
    if _is_cut_off(text):
        raise Malformed(f"{name} is cut off, as a download that did not finish is. Get the file again.")
    document = parse(name, text, limits.EXPORT_FILE_VALUES, typed=True)
    if not isinstance(document.data, dict) or document.data.get("format") != FORMAT:
        raise Malformed(f"{name} is not an export of kl. Check that it is the right file.")
    if (version := whole_number(document.data.get("version"), f"the `version` of {name}", 1)) > VERSION:
        raise Malformed(
            f"{name} was written by a newer release of kl-tracker. Update kl-tracker to import it."
        )
    head = _validated(ExportHead, document, [], _without(document.data, "history", "abandoned"))
    abandoned = _read_abandoned_lines(document, version)
    history = _read_entries(document, ["history"], document.data.get("history"), version)
    _check_kingdom(document, Game(catalogue, head.kingdom))
    if not (history or head.position):
        return Export(version, head.name, head.kingdom, None)
    whole = WholeCampaign(head.kingdom.as_json(), history, head.position, abandoned)
    _check_history(document, whole, catalogue)
    return Export(version, head.name, head.kingdom, whole)


def _check_kingdom(document: Document, game: Game) -> None:
    if problem := next(invariants.problems(game), None):
        card_path = ["cards", problem.split()[1]] if problem.startswith("card ") else []
        raise document.problem(["kingdom", *card_path], f"{problem}. {_ADVICE}")


def _check_history(document: Document, whole: WholeCampaign, catalogue: Catalogue) -> None:
    try:
        check_history(*whole, catalogue)
    except BrokenHistory as broken:
        if broken.in_abandoned_line:
            raise document.problem(["abandoned"], f"{broken}. Export again, or remove `abandoned`.") from None
        advice = "Export again; or, to import the kingdom alone, remove `position` and `history`."
        raise document.problem(["history"], f"{broken}. {advice}") from None


def _is_cut_off(text: str) -> bool:
    if text.startswith(_JSON_START):
        return not _JSON_END.search(text[-20:])
    return bool(_YAML_START.match(text)) and not _YAML_END.search(text)


def _without(data: Any, *keys: str) -> Any:
    return {key: value for key, value in data.items() if key not in keys} if isinstance(data, dict) else data


def _as_list(document: Document, path: KeyPath, data: Any) -> list[Any]:
    if not isinstance(data or [], list):
        raise document.problem(path, f"`{path[-1]}` must be a list. {_ADVICE}")
    return list(data or [])


def _read_abandoned_lines(document: Document, version: int) -> list[JsonObject]:
    lines = []
    for index, line in enumerate(_as_list(document, ["abandoned"], document.data.get("abandoned"))):
        head = _validated(ExportedLine, document, ["abandoned", index], _without(line, "entries"))
        entries = _read_entries(document, ["abandoned", index, "entries"], line.get("entries"), version)
        lines.append({**head.as_json(), "entries": entries})
    return lines


def _read_entries(document: Document, path: KeyPath, data: Any, version: int) -> list[JsonObject]:
    """Validates a list of history entries, and converts those of an older version to the present one."""
    entries = []
    for index, item in enumerate(_as_list(document, path, data)):
        record = _validated(ExportedEntry, document, [*path, index], item)
        entry = {name: value for name, value in record if value is not None}
        # The history's first entry holds the whole kingdom in every version.
        if version < _FIRST_VERSION_WITH_DELTAS and [*path, index] != ["history", 0]:
            try:
                entry = with_deltas(entry)
            except (TypeError, LookupError, AttributeError, ValueError):
                raise document.problem([*path, index], f"this entry cannot be read. {_ADVICE}") from None
        entries.append(entry)
    return entries


def _validated(model: type[R], document: Document, path: KeyPath, data: Any) -> R:
    """Validates one part of the export. It checks the size first, since pydantic stores every error."""
    values = [data]
    for value in values:  # the list grows as it is walked
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > limits.HANDWRITTEN_FILE_VALUES:
            limit = f"{limits.HANDWRITTEN_FILE_VALUES:,}"
            raise document.problem(path, f"this part holds more than {limit} values. Check the file.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        where, cause = next(validation_problems(error))
        where = [*path, *where]
        raise document.problem(where, f"{field_name(where)}: {cause}. {_ADVICE}") from error
