"""Describes in words how the record of a card differs between two games."""

from collections.abc import Iterator

from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import stickers
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.fame import describe
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import amounts, literal, plural

WHERE: dict[Place, str] = {
    "kingdom": "in the kingdom",
    "fleet": "in the fleet",
    "stowed": "stowed",
    "waiting": "lying on the table",
    "destroyed": "destroyed",
    "purged": "purged",
    "box": "in the box",
    "main_box": "at the back of the main box",
}


def between(old: Game, new: Game, card_id: str) -> list[str]:
    """Lists the differences, such as `stage 3 (was 2)`. For a hidden card it reports only the place."""
    was, now = old.held(card_id), new.held(card_id)
    found = []
    if was.place != now.place:
        found.append(f"{WHERE[now.place]} (was {WHERE[was.place]})")
    if not now.seen:
        return found or (["what is on it"] if was != now else [])
    if was.stage != now.stage:
        found.append(f"stage {now.stage} (was {was.stage})")
    for stage in new.card(card_id).stage_numbers:
        where = "" if stage == now.stage else f"on stage {stage}, "
        before, after = (dict(_facts(game, game.face(card_id, stage))) for game in (old, new))
        found += [
            f"{where}{what} {value} (was {before[what]})"
            for what, value in after.items()
            if value != before[what]
        ]
    return found


def _facts(game: Game, face: Face) -> Iterator[tuple[str, str]]:
    yield "stickers", stickers.describe_stickers(game, face)
    yield "marks", marks_of(face)
    yield "written fame", written_on(face)
    yield "written name", literal(face.markings.name) or "none"
    yield "crossed out", markings.crossed_out(face) or "nothing"
    yield from facts_of(face).items()


def facts_of(face: Face) -> dict[str, str]:
    """Describes the properties that a player can edit on a card that they added themselves."""
    stage = face.stage
    return {
        "title": literal(stage.name),
        "fame": str(stage.fame),
        "size": plural(face.card.size, "card"),
        "tags": ", ".join(stage.tags) or "none",
        "fame rule": describe(stage.fame_rule) if stage.fame_rule else "none",
        "production": " or ".join(amounts(choice) for choice in stage.produces) or "none",
        "permanent": "yes" if stage.permanent else "no",
        "negative": "yes" if stage.negative else "no",
    }


def in_reading_order(face: Face) -> bool:
    """Tells whether the marked boxes are the first ones."""
    return face.marked == tuple(range(1, len(face.marked) + 1))


def marks_of(face: Face) -> str:
    """Describes the marks on a stage, as a count or as box numbers."""
    boxes = face.marked
    marked = str(len(boxes)) if in_reading_order(face) else f"in box {', '.join(map(str, boxes))}"
    if face.stage.tracks and (face.stage.tally or face.markings.tally):
        return f"{marked} and a tally of {face.markings.tally}"
    return marked if face.stage.tracks else str(face.markings.tally)


def written_on(face: Face) -> str:
    """Lists the numbers that are written on a stage."""
    return ", ".join(map(str, face.markings.written)) or "none"
