"""Writes the cards as CSV or TSV. Two JSON columns hold the remaining state, for importing it again."""

import csv
import io
import json
from typing import Any

from kl_tracker.campaigns.importers.kl_columns import FORMULA, CampaignCell
from kl_tracker.cards.ids import OWN, ranges, set_of
from kl_tracker.rules.deck.notation import rosettes_of
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, OWNED, Place
from kl_tracker.rules.state.spoilers import SpoilerFilter

_COLUMNS = (
    "card", "title", "place", "stage", "tags", "stickers", "marks", "boxes", "tally", "written", "fame",
    "note", "kl_card", "kl_campaign",
)  # fmt: skip


def write(spoiler_filter: SpoilerFilter, delimiter: str = ",") -> str:
    """Writes a row for each owned card. Text that looks like a formula is escaped with an apostrophe."""
    game, out = spoiler_filter.game, io.StringIO()
    rows = [
        _cells(game, face) | {"fame": worth}
        for side in (game.faces(*ABROAD), game.faces("kingdom"))
        for face, worth in zip(side, fame.worths(side).values(), strict=True)
    ] or [{}]
    rows[0]["kl_campaign"] = _kl_campaign(game)
    writer = csv.DictWriter(out, _COLUMNS, delimiter=delimiter)
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {k: f"'{v}" if isinstance(v, str) and FORMULA.match(v) else v for k, v in row.items()}
        )
    return out.getvalue()


def _cells(game: Game, face: Face) -> dict[str, Any]:
    markings = face.markings
    in_order = face.marked == tuple(range(1, len(face.marked) + 1))
    apart = bool(face.stage.tracks) or not face.stage.tally
    stickers = (
        stuck.number + (f"x{stuck.marks}" if stuck.marks else "" if stuck.fame is None else f"={stuck.fame}")
        for stuck in markings.stickers
    )
    fit = _marks_fit(face)
    return {
        "card": face.id,
        "title": face.name,
        "place": face.held.place,
        "stage": face.stage.stage,
        "tags": ", ".join(face.tags),
        "stickers": " ".join(stickers),
        "marks": (len(face.marked) if fit else "") if apart else markings.tally,
        "boxes": "" if in_order or not fit else " ".join(map(str, face.marked)),
        "tally": (markings.tally if apart else 0) or "",
        "written": " ".join(map(str, rosettes_of(game, face).markings.written)),
        "note": face.held.note,
        "kl_card": _kl_card(game, face),
    }


def _marks_fit(face: Face) -> bool:
    """Tells whether the marked boxes exist. A player's own set may have lost some since they were marked."""
    return max(face.markings.boxes, default=0) <= face.stage.box_count


def _kl_card(game: Game, face: Face) -> str:
    """Returns as JSON what no other column holds, such as other stages, corrections and a pile's counts."""
    rest = {key: value for key, value in face.held.plain().items() if key not in ("place", "stage", "note")}
    markings = rest.pop("wear", {})
    for key in ("stickers", "tally", *(["boxes"] if _marks_fit(face) else [])):
        markings.get(str(face.stage.stage), {}).pop(key, None)
    markings.get(str(rosettes_of(game, face).stage.stage), {}).pop("written", None)
    if left := {stage: on_it for stage, on_it in markings.items() if on_it}:
        rest["wear"] = left
    return json.dumps(rest, ensure_ascii=False) if rest else ""


def _kl_campaign(game: Game) -> str:
    gone: dict[Place, list[str]] = {}
    for card_id, held in game.cards.items():
        if held.place not in (*OWNED, "box") and set_of(card_id) != OWN:
            gone.setdefault(held.place, []).append(card_id)
    progress = game.progress.model_copy(update={"notes": ()})
    listed = {place: ranges(card_ids, "") for place, card_ids in gone.items()}
    return json.dumps(CampaignCell(progress=progress, gone=listed).plain(), ensure_ascii=False)
