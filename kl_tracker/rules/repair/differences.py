"""Describes in words how the record of a card differs between two games."""

from collections.abc import Iterator

from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import stickers
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import escape_tokens, format_amounts, plural

PLACE_NAMES: dict[Place, str] = {
    "kingdom": "in the kingdom",
    "fleet": "in the fleet",
    "stowed": "stowed",
    "waiting": "lying on the table",
    "destroyed": "destroyed",
    "purged": "purged",
    "box": "in the box",
    "main_box": "at the back of the main box",
}


def describe_changes(old: Game, new: Game, card_id: str) -> list[str]:
    """Lists how a card has changed, such as `stage 3 (was 2)`. For a hidden card it gives only the place."""
    was, now = old.state_of(card_id), new.state_of(card_id)
    found = []
    if was.place != now.place:
        found.append(f"{PLACE_NAMES[now.place]} (was {PLACE_NAMES[was.place]})")
    if not now.seen:
        return found or (["what is on it"] if was != now else [])
    if was.stage != now.stage:
        found.append(f"stage {now.stage} (was {was.stage})")
    for stage in new.card(card_id).stage_numbers:
        where = "" if stage == now.stage else f"on stage {stage}, "
        before, after = (dict(_describe_stage(game, game.face(card_id, stage))) for game in (old, new))
        found += [
            f"{where}{what} {value} (was {before[what]})"
            for what, value in after.items()
            if value != before[what]
        ]
    return found


def _describe_stage(game: Game, face: Face) -> Iterator[tuple[str, str]]:
    """Yields the name and the value, in words, of everything on a stage that a repair can change."""
    yield "stickers", stickers.describe_stickers(game, face)
    yield "marks", describe_marks(face)
    yield "written fame", describe_written(face)
    yield "written name", escape_tokens(face.markings.name) or "none"
    yield "crossed out", markings.describe_crossed_out(face) or "nothing"
    yield from describe_facts(face).items()


def describe_facts(face: Face) -> dict[str, str]:
    """Describes the properties that a player can edit on a card that they added themselves."""
    stage = face.stage
    return {
        "title": escape_tokens(stage.name),
        "fame": str(stage.fame),
        "size": plural(face.card.size, "card"),
        "tags": ", ".join(stage.tags) or "none",
        "fame rule": fame.describe(stage.fame_rule) if stage.fame_rule else "none",
        "production": " or ".join(format_amounts(choice) for choice in stage.produces) or "none",
        "permanent": "yes" if stage.permanent else "no",
        "negative": "yes" if stage.negative else "no",
    }


def first_boxes_are_marked(face: Face) -> bool:
    return face.marked == tuple(range(1, len(face.marked) + 1))


def describe_marks(face: Face) -> str:
    """Describes the marks on a stage, as a count or as box numbers."""
    boxes = face.marked
    marked = str(len(boxes)) if first_boxes_are_marked(face) else f"in box {', '.join(map(str, boxes))}"
    if face.stage.tracks and (face.stage.tally or face.markings.tally):
        return f"{marked} and a tally of {face.markings.tally}"
    return marked if face.stage.tracks else str(face.markings.tally)


def describe_written(face: Face) -> str:
    """Lists the fame numbers that are written on a stage."""
    return ", ".join(map(str, face.markings.written)) or "none"
