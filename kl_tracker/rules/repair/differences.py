"""How the record of a card differs between two games, in words."""

from collections.abc import Iterator

from kl_tracker.rules.changes import markings
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.fame import describe
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place, Stuck
from kl_tracker.text import amounts, plural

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
    """Such as `["stage 3 (was 2)", "stickers coin (was none)"]`. Of a hidden card, only the place is told."""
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
    yield "stickers", stickers_of(game, face)
    yield "marks", marks_of(face)
    yield "written fame", written_on(face)
    yield "written name", face.wear.name or "none"
    yield "crossed out", markings.crossed_out(face) or "nothing"
    yield from facts_of(face).items()


def facts_of(face: Face) -> dict[str, str]:
    """What the player says of a card that the database lacks."""
    stage = face.stage
    return {
        "title": stage.name,
        "fame": str(stage.fame),
        "size": plural(face.card.size, "card"),
        "tags": ", ".join(stage.tags) or "none",
        "fame rule": describe(stage.fame_rule) if stage.fame_rule else "none",
        "production": " or ".join(amounts(choice) for choice in stage.produces) or "none",
        "permanent": "yes" if stage.permanent else "no",
        "negative": "yes" if stage.negative else "no",
    }


def sticker_name(game: Game, stuck: Stuck) -> str:
    if stuck.fame is not None:
        return f"{stuck.number} with {stuck.fame} fame"
    known = game.catalogue.stickers.get(stuck.number)
    name = stuck.number
    if known:
        name = f"{stuck.number} [{known.name}]" if known.fame else known.name
    return f"{name} with {plural(stuck.marks, 'mark')}" if stuck.marks else name


def stickers_of(game: Game, face: Face) -> str:
    return ", ".join(sticker_name(game, stuck) for stuck in face.wear.stickers) or "none"


def in_reading_order(face: Face) -> bool:
    return face.marked == tuple(range(1, len(face.marked) + 1))


def marks_of(face: Face) -> str:
    boxes = face.marked
    marked = str(len(boxes)) if in_reading_order(face) else f"in box {', '.join(map(str, boxes))}"
    if face.stage.tracks and (face.stage.tally or face.wear.tally):
        return f"{marked} and a tally of {face.wear.tally}"
    return marked if face.stage.tracks else str(face.wear.tally)


def written_on(face: Face) -> str:
    return ", ".join(map(str, face.wear.written)) or "none"
