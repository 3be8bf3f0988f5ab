"""Writes the player's cards as CSV or TSV. Two JSON columns hold the remaining state, for a later import.

A pen mark on a card goes either into one of its printed boxes or into its "tally", a space for any number of
marks. A "rosette" is a printed space in which the player writes fame.
"""

import csv
import io
import json
from typing import Any

from kl_tracker.campaigns.importers.kl_columns import ESCAPED_TEXT, CampaignCell
from kl_tracker.campaigns.kingdom.card_list import sides
from kl_tracker.cards.ids import OWN, format_ids, set_of
from kl_tracker.rules.deck.notation import stage_with_written_fame
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Place, PlacedSticker
from kl_tracker.rules.state.spoilers import SpoilerFilter

_COLUMNS = (
    "card", "title", "place", "stage", "tags", "stickers", "marks", "boxes", "tally", "written", "fame",
    "note", "kl_card", "kl_campaign",
)  # fmt: skip


def write(spoiler_filter: SpoilerFilter, delimiter: str = ",") -> str:
    """Returns the file's text, with a row for each owned card and the fleet first."""
    game, out = spoiler_filter.game, io.StringIO()
    rows = [
        _cells(game, face) | {"fame": worth}
        for faces in sides(game)
        for face, worth in zip(faces, fame.fame_by_card(faces).values(), strict=True)
    ] or [{}]  # without cards, one row is still needed for `kl_campaign`
    rows[0]["kl_campaign"] = _campaign_json(game)
    writer = csv.DictWriter(out, _COLUMNS, delimiter=delimiter)
    writer.writeheader()
    for row in rows:
        writer.writerow({column: _escape_text(value) for column, value in row.items()})
    return out.getvalue()


def _escape_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and ESCAPED_TEXT.match(value) else value


def _cells(game: Game, face: Face) -> dict[str, Any]:
    return {
        "card": face.id,
        "title": face.name,
        "place": face.state.place,
        "stage": face.stage.stage,
        "tags": ", ".join(face.tags),
        "stickers": " ".join(map(_sticker_text, face.markings.stickers)),
        **_mark_cells(face),
        "written": " ".join(map(str, stage_with_written_fame(game, face).markings.written)),
        "note": face.state.note,
        "kl_card": _card_json(game, face),
    }


def _sticker_text(sticker: PlacedSticker) -> str:
    if sticker.marks:
        return f"{sticker.number}x{sticker.marks}"
    return sticker.number if sticker.fame is None else f"{sticker.number}={sticker.fame}"


def _mark_cells(face: Face) -> dict[str, int | str]:
    """Returns the cells `marks` (a count), `boxes` (which ones, unless they are the first) and `tally`."""
    boxes_exist, tally = _marked_boxes_exist(face), face.markings.tally
    are_the_first = face.marked == tuple(range(1, len(face.marked) + 1))
    boxes = " ".join(map(str, face.marked)) if boxes_exist and not are_the_first else ""
    if face.stage.tally and not face.stage.tracks:
        return {"marks": tally, "boxes": boxes, "tally": ""}
    return {"marks": len(face.marked) if boxes_exist else "", "boxes": boxes, "tally": tally or ""}


def _marked_boxes_exist(face: Face) -> bool:
    """Tells whether the marked boxes exist. A player's own set may have lost some since they were marked."""
    return max(face.markings.boxes, default=0) <= face.stage.box_count


def _card_json(game: Game, face: Face) -> str:
    """Returns as JSON what no other column holds, such as other stages, corrections and a pile's counts."""
    state = face.state.as_json()
    rest = {key: value for key, value in state.items() if key not in ("place", "stage", "note")}
    by_stage = rest.pop("wear", {})  # the stored name of a card's markings
    for key in ("stickers", "tally", *(["boxes"] if _marked_boxes_exist(face) else [])):
        by_stage.get(str(face.stage.stage), {}).pop(key, None)
    by_stage.get(str(stage_with_written_fame(game, face).stage.stage), {}).pop("written", None)
    if remaining := {stage: markings for stage, markings in by_stage.items() if markings}:
        rest["wear"] = remaining
    return json.dumps(rest, ensure_ascii=False) if rest else ""


def _campaign_json(game: Game) -> str:
    """Returns as JSON the campaign's progress, and the cards that are neither owned nor in the box."""
    gone: dict[Place, list[str]] = {}
    for card_id, state in game.cards.items():
        if state.place not in (*OWNED, "box") and set_of(card_id) != OWN:
            gone.setdefault(state.place, []).append(card_id)
    progress = game.progress.model_copy(update={"notes": ()})
    gone_ranges = {place: format_ids(card_ids, "") for place, card_ids in gone.items()}
    return json.dumps(CampaignCell(progress=progress, gone=gone_ranges).as_json(), ensure_ascii=False)
