"""The cards as CSV or TSV. Two columns hold, as JSON, what the others cannot, so that it all comes back."""

import csv
import io
import json
import re
from typing import Any, TypeVar

from pydantic import Field, ValidationError

from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.campaigns.overview import sides
from kl_tracker.cards.documents import complaints, field_name
from kl_tracker.cards.fields import Record
from kl_tracker.cards.ids import OWN, number_of, ranges, read_numbers, set_of, split_names
from kl_tracker.cards.schema import Card
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import markings
from kl_tracker.rules.state import fame, invariants
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Held, Place, Progress
from kl_tracker.rules.state.spoilers import Sight

R = TypeVar("R", bound=Record)
COLUMNS = (
    "card", "title", "place", "stage", "tags", "stickers", "marks", "boxes", "tally", "written", "fame",
    "note", "kl_card", "kl_campaign",
)  # fmt: skip
# What a spreadsheet would run as a formula, even behind apostrophes.
FORMULA = re.compile(r"'*[=+@-]")


class _Campaign(Record):
    """`gone` lists the cards that have left their box and are not held."""

    progress: Progress
    gone: dict[Place, str] = Field(default_factory=dict)


def write(sight: Sight, delimiter: str = ",") -> str:
    """Text that a spreadsheet would take for a formula gets the apostrophe that marks it as text."""
    game, out = sight.game, io.StringIO()
    rows = [
        _cells(game, face) | {"fame": worth}
        for side in sides(game)
        for face, worth in zip(side, fame.worths(side).values(), strict=True)
    ] or [{}]
    rows[0]["kl_campaign"] = _campaign(game)
    writer = csv.DictWriter(out, COLUMNS, delimiter=delimiter)
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {k: f"'{v}" if isinstance(v, str) and FORMULA.match(v) else v for k, v in row.items()}
        )
    return out.getvalue()


def _cells(game: Game, face: Face) -> dict[str, Any]:
    wear = face.wear
    in_order = face.marked == tuple(range(1, len(face.marked) + 1))
    apart = bool(face.stage.tracks) or not face.stage.tally
    stickers = (
        stuck.number + (f"x{stuck.marks}" if stuck.marks else "" if stuck.fame is None else f"={stuck.fame}")
        for stuck in wear.stickers
    )
    fit = _marks_fit(face)
    return {
        "card": face.id,
        "title": face.name,
        "place": face.held.place,
        "stage": face.stage.stage,
        "tags": ", ".join(face.tags),
        "stickers": " ".join(stickers),
        "marks": (len(face.marked) if fit else "") if apart else wear.tally,
        "boxes": "" if in_order or not fit else " ".join(map(str, face.marked)),
        "tally": (wear.tally if apart else 0) or "",
        "written": " ".join(map(str, markings.rosettes_of(game, face).wear.written)),
        "note": face.held.note,
        "kl_card": _the_rest(game, face),
    }


def _marks_fit(face: Face) -> bool:
    """They do not if the card's facts have lost boxes since it was marked."""
    return max(face.wear.boxes, default=0) <= face.stage.box_count


def _the_rest(game: Game, face: Face) -> str:
    """The other stages, names, crossings-out and corrections, and the facts of a player's own card."""
    rest = {key: value for key, value in face.held.plain().items() if key not in ("place", "stage", "note")}
    wear = rest.pop("wear", {})
    for key in ("stickers", "tally", *(["boxes"] if _marks_fit(face) else [])):
        wear.get(str(face.stage.stage), {}).pop(key, None)
    wear.get(str(markings.rosettes_of(game, face).stage.stage), {}).pop("written", None)
    if left := {stage: on_it for stage, on_it in wear.items() if on_it}:
        rest["wear"] = left
    return json.dumps(rest, ensure_ascii=False) if rest else ""


def _campaign(game: Game) -> str:
    gone: dict[Place, list[str]] = {}
    for card_id, held in game.cards.items():
        if held.place not in (*OWNED, "box") and set_of(card_id) != OWN:
            gone.setdefault(held.place, []).append(card_id)
    progress = game.progress.model_copy(update={"notes": ()})
    listed = {place: ranges(card_ids, "") for place, card_ids in gone.items()}
    return json.dumps(_Campaign(progress=progress, gone=listed).plain(), ensure_ascii=False)


def copy_in(cell: str) -> Card | None:
    """The facts that the column `kl_card` holds of a card from a set of the player's own."""
    return _read(Held, "kl_card", cell, place="kingdom", seen=True).facts if cell else None


def restore_card(layout: Layout, card_id: str, cell: str) -> None:
    """Lays what the column `kl_card` holds under the card, before the other columns are read."""
    held = layout.play.held(card_id)
    rest = _read(Held, "kl_card", cell, place=held.place, seen=True)
    facts = held.facts
    if rest.facts and set_of(card_id) == OWN:
        facts = rest.facts.model_copy(update={"set": OWN, "number": number_of(card_id)})
    held = held.model_copy(update={"wear": rest.wear, "printing": rest.printing, "facts": facts})
    if problem := next(invariants.card_problems(layout.play, card_id, held), None):
        raise Malformed(f"by the column kl_card, card {card_id} {problem}. Empty that cell.")
    layout.play.cards[card_id] = held


def restore_campaign(layout: Layout, cell: str) -> None:
    """Where play stands, the score path and the cards that are gone, from the column `kl_campaign`."""
    campaign, play = _read(_Campaign, "kl_campaign", cell), layout.play
    progress = campaign.progress
    if layout.printing_is_given:
        progress = progress.model_copy(update={"printing": play.progress.printing})
    layout.restart_from(progress.model_copy(update={"path": (*progress.path, *play.progress.path)}))
    play = layout.play
    for place, listed in campaign.gone.items():
        # Cards that are gone from a set which is not here are of no more use.
        known = (read_numbers(name, play.sets) or [] for name in split_names([listed], play.sets))
        for card_id in (one.id(layout.bare_set) for some in known for one in some):
            if play.exists(card_id) and card_id not in play.cards and place not in OWNED:
                play.put(card_id, place=place, seen=place == "waiting")


def _read(model: type[R], column: str, cell: str, **fixed: object) -> R:
    try:
        return model.model_validate({**json.loads(cell), **fixed})
    except ValidationError as error:
        where, cause = next(complaints(error))
        raise Malformed(
            f"the column {column} is damaged ({field_name(where)}: {cause}). Empty it."
        ) from error
    except (ValueError, TypeError, RecursionError) as error:
        raise Malformed(f"the column {column} is damaged. Empty it.") from error
