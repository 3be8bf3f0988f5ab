"""A whole campaign, history included, as one versioned document."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import AfterValidator, Field, JsonValue, ValidationError

from kl_tracker import limits
from kl_tracker.campaigns import starting
from kl_tracker.campaigns.desk import Seat
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.documents import Document, Where, complaints, field_name, parse
from kl_tracker.cards.fields import Name, Record
from kl_tracker.cards.ids import in_order
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom, with_change
from kl_tracker.store.shelf import Plain, Shelf, unnumbered
from kl_tracker.text import plural, printable, whole_number

R = TypeVar("R", bound=Record)
FORMAT, VERSION = "kl-campaign", 2
# The `format` key with our value, as YAML or JSON writes it.
_MARK = re.compile(rf"""format["']?\s*:\s*["']?{FORMAT}""")
_Number = Annotated[int, Field(ge=1, le=limits.EXPORT_FILE_VALUES)]


class Entry(Record):
    at: Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]
    command: Name
    forced: bool = False
    lines: tuple[Annotated[str, AfterValidator(printable)], ...]
    before: Change
    after: Change
    takes_back: Annotated[int, Field(ge=2, le=limits.EXPORT_FILE_VALUES)] | None = None
    move: dict[str, JsonValue] | None = None


class Line(Record):
    """An abandoned line. It shares the entries before `start` with the line `parent`; 0 is the history."""

    number: _Number
    parent: Annotated[int, Field(ge=0, le=limits.EXPORT_FILE_VALUES)]
    start: _Number
    recency: Annotated[int, Field(ge=0, le=limits.EXPORT_FILE_BYTES)]
    entries: tuple[Entry, ...] = ()


class Archive(Record):
    """`position` is the last entry in force; those after it have been undone."""

    format: str
    version: int
    name: Annotated[Name, Field(pattern=r"\S")]
    kingdom: Kingdom
    position: int = 0
    history: tuple[Entry, ...] = ()
    abandoned: tuple[Line, ...] = ()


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
        "history": [unnumbered(entry) for entry in entries],
        "abandoned": seat.shelf.plain_lines(seat.campaign),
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
    head = _record(Archive, document, [], {**document.data, "history": [], "abandoned": []})
    lines = []
    for at, line in enumerate(_list(document, ["abandoned"], document.data.get("abandoned"))):
        bare = {**line, "entries": []} if isinstance(line, dict) else line
        its_head = _record(Line, document, ["abandoned", at], bare)
        entries = _entries(document, ["abandoned", at, "entries"], line.get("entries"))
        lines.append(its_head.model_copy(update={"entries": entries}))
    history = _entries(document, ["history"], document.data.get("history"))
    # Without its history, a kingdom comes in alone.
    archive = head.model_copy(update={"history": history, "abandoned": tuple(lines) if history else ()})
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
    if problem := next(line_problems(catalogue, archive.history, archive.abandoned), None):
        raise document.problem(["abandoned"], f"{problem}. Export again, or remove `abandoned`.")
    return archive


def bring_in(shelf: Shelf, archive: Archive, name: str) -> starting.Started:
    """Makes a new campaign of what `read` gave."""
    game = Game(shelf.catalogue, archive.kingdom)
    remarks = list(invariants.warnings(game))
    if not archive.history:
        return starting.start(shelf, name, archive.kingdom, remarks)
    lines = [{**line.plain(), "entries": _stored(line.entries)} for line in archive.abandoned]
    campaign = shelf.create(name, archive.kingdom.plain(), _stored(archive.history), archive.position, lines)
    did = f"Imported {name}, with {plural(archive.position, 'entry', 'entries')} of history"
    did += f" and {plural(len(lines), 'abandoned line')}." if lines else "."
    return starting.started(shelf, campaign, game, did, remarks)


def line_problems(catalogue: Catalogue, history: Sequence[Entry], lines: Sequence[Line]) -> Iterator[str]:
    """Each abandoned line must branch off an entry of its parent, and follow from there."""
    courses, starts = {0: history}, {0: 1}
    for line in sorted(lines, key=lambda one: one.start):
        parent = courses.get(line.parent, ())
        if (
            line.number in courses
            or not line.entries
            or not starts.get(line.parent, 0) < line.start <= len(parent)
        ):
            yield f"abandoned line {line.number} branches off nowhere"
            continue
        starts[line.number] = line.start
        course = courses[line.number] = (*parent[: line.start - 1], *line.entries)
        # The entries that it shares have been checked, so they count as one.
        fork = Change()
        for entry in course[: line.start - 1]:
            fork.cards.update(entry.after.cards)
            if entry.after.progress:
                fork = Change.model_construct(progress=entry.after.progress, cards=fork.cards)
        kingdom = with_change(Kingdom.model_construct(progress=fork.progress, cards={}), fork)
        steps = [(Change(), fork), *((entry.before, entry.after) for entry in line.entries)]
        if next(invariants.history_problems(catalogue, kingdom, steps, 1), None):
            yield f"abandoned line {line.number} does not follow from entry {line.start - 1}"


def _stored(entries: Sequence[Entry]) -> list[Plain]:
    return [{"forced": False, **entry.plain()} for entry in entries]


def _list(document: Document, at: Where, data: Any) -> list[Any]:
    if not isinstance(data or [], list):
        raise document.problem(at, f"`{at[-1]}` must be a list. Mend it, or export again.")
    return list(data or [])


def _entries(document: Document, at: Where, data: Any) -> tuple[Entry, ...]:
    return tuple(_record(Entry, document, [*at, n], one) for n, one in enumerate(_list(document, at, data)))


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
