"""A whole campaign, history included, as one versioned document."""

import json
import re
from datetime import datetime
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import AfterValidator, Field, ValidationError

from kl_tracker import limits
from kl_tracker.campaigns.desk import Seat
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.documents import Document, Where, complaints, field_name, parse
from kl_tracker.cards.fields import Name, Record
from kl_tracker.cards.ids import in_order
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom
from kl_tracker.text import printable, whole_number

R = TypeVar("R", bound=Record)
FORMAT, VERSION = "kl-campaign", 1
# The `format` key with our value, as YAML or JSON writes it.
_MARK = re.compile(rf"""format["']?\s*:\s*["']?{FORMAT}""")


class Entry(Record):
    at: Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]
    command: Name
    forced: bool = False
    lines: tuple[Annotated[str, AfterValidator(printable)], ...]
    before: Change
    after: Change


class Archive(Record):
    """`position` is the last entry in force; those after it have been undone."""

    format: str
    version: int
    name: Annotated[Name, Field(pattern=r"\S")]
    kingdom: Kingdom
    position: int = 0
    history: tuple[Entry, ...] = ()


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def is_one(text: str) -> bool:
    return bool(_MARK.search(text))


def write(seat: Seat, *, as_json: bool) -> str:
    entries = seat.shelf.entries(seat.campaign, states=True)
    kingdom = seat.kingdom.plain()
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": seat.campaign.name,
        "kingdom": kingdom | {"cards": {c: kingdom["cards"][c] for c in in_order(seat.kingdom.cards)}},
        "position": seat.campaign.position,
        "history": [{key: value for key, value in entry.items() if key != "number"} for entry in entries],
    }
    if as_json:
        return json.dumps(document, indent=1, ensure_ascii=False) + "\n"
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def read(name: str, text: str, catalogue: Catalogue) -> Archive:
    if text.count("\n") + text.count(",") > 2 * limits.EXPORT_FILE_VALUES:
        raise Malformed(
            f"{name} holds more than {limits.EXPORT_FILE_VALUES:,} values. Check that it is the right file."
        )
    document = parse(name, text, limits.EXPORT_FILE_VALUES)
    if not isinstance(document.data, dict) or document.data.get("format") != FORMAT:
        raise Malformed(f"{name} is not an export of kl. Check that it is the right file.")
    if whole_number(document.data.get("version"), f"the `version` of {name}", 1) > VERSION:
        raise Malformed(
            f"{name} was written by a newer release of kl-tracker. Update kl-tracker to import it."
        )
    history = document.data.get("history") or []
    if not isinstance(history, list):
        raise document.problem(["history"], "`history` must be a list. Mend it, or export again.")
    head = _record(Archive, document, [], {**document.data, "history": []})
    entries = tuple(_record(Entry, document, ["history", at], entry) for at, entry in enumerate(history))
    archive = head.model_copy(update={"history": entries})
    if problem := next(invariants.problems(Game(catalogue, archive.kingdom)), None):
        card = ["cards", problem.split()[1]] if problem.startswith("card ") else []
        raise document.problem(["kingdom", *card], f"{problem}. Mend it, or export again.")
    steps = [(entry.before, entry.after) for entry in archive.history]
    if (steps or archive.position) and (
        problem := next(
            invariants.history_problems(catalogue, archive.kingdom, steps, archive.position), None
        )
    ):
        advice = "Export again; or, to import the kingdom alone, remove `position` and `history`."
        raise document.problem(["history"], f"{problem}. {advice}")
    return archive


def _record(model: type[R], document: Document, at: Where, data: Any) -> R:
    """One part at a time, and none too large, since validation keeps a report on every wrong value."""
    values = [data]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > limits.TYPED_FILE_VALUES:
            most = f"{limits.TYPED_FILE_VALUES:,}"
            raise document.problem(at, f"this part holds more than {most} values. Check the file.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        where, cause = next(complaints(error))
        where = [*at, *where]
        raise document.problem(where, f"{field_name(where)}: {cause}. Mend it, or export again.") from error
