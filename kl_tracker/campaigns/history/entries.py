"""Builds history entries, and gives them titles and summaries for the player."""

from collections.abc import Sequence
from datetime import UTC, datetime
from difflib import SequenceMatcher

from kl_tracker.cards.ids import OWN, in_order, set_of
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state.change import difference
from kl_tracker.rules.state.face import token
from kl_tracker.rules.state.kingdom import Kingdom, PathEntry
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import listing, literal, plural

_IN_BRIEF = 3  # lines of an entry, or cards in its title
_PROCEDURES = {
    "round": "End of the round",
    "sail": "Setting sail",
    "finish": "Card 159",
    "check": "Deck check",
    "type": "Entering cards",
}
_MOVES = {
    "new": "Start",
    "discover": "Discovery",
    "turn": "Upgrade",
    "use": "Effect",
    "mark": "Marks",
    "unmark": "Marks removed",
    "unsticker": "Sticker removed",
    "undiscover": "Back to the box",
    "write": "Writing",
    "cross": "Crossing out",
    "add": "Card added",
    "correct": "Correction",
    "path-add": "Score path",
    "path-set": "Score path",
    "jot": "Note",
    "played": "Expansion played",
    "begin": "Expansion chosen",
    "several": "Several moves",
}


def entry(
    command: str,
    lines: Sequence[str],
    old: Kingdom | None,
    new: Kingdom,
    *,
    forced: bool = False,
    move: JsonObject | None = None,
) -> JsonObject:
    """Returns the entry for a move from one kingdom to another. A campaign's first entry has no `old` one."""
    before, after = [side.plain() for side in difference(old, new)] if old else ({}, new.plain())
    # A card that the player added may be removed, and its number given to another, so its title is spelt out.
    for card_id in after.get("cards", ()) if old else ():
        held = new.cards.get(card_id) or (old.cards.get(card_id) if old else None)
        if set_of(card_id) == OWN and held and held.facts:
            for stage in held.facts.stages:
                name = f"{literal(stage.name)} ({card_id})"
                lines = [line.replace(token(card_id, stage.stage), name) for line in lines]
    return {
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": command,
        "forced": forced,
        "lines": list(lines),
        "before": before,
        "after": after,
        "move": move,
    }


def title(entry: JsonObject, spoiler_filter: SpoilerFilter) -> str:
    """Names an entry after its move. An ordinary move of one line is named by that line."""
    if entry["command"] in _PROCEDURES:
        return _move_name(entry)
    if len(entry["lines"]) == 1:
        return spoiler_filter.sentence(entry["lines"][0])
    cards = in_order(entry["after"].get("cards", ()))
    named = (
        plural(len(cards), "card") if len(cards) > _IN_BRIEF else listing(map(spoiler_filter.label, cards))
    )
    return f"{_move_name(entry)}: {named}" if cards else _move_name(entry)


def in_brief(entry: JsonObject) -> str:
    """Summarises an entry in a few sentences. The caller must pass the text through the spoiler filter."""
    lines: list[str] = entry["lines"]
    if entry["command"] == "finish":
        return " ".join([f"{_move_name(entry)}.", *lines[-1:]])  # its last line sums it up
    cut_short = len(lines) > _IN_BRIEF
    named = cut_short or not lines or (entry["command"] in _PROCEDURES and len(lines) > 1)
    return " ".join([f"{_move_name(entry)}."] * named + lines[:_IN_BRIEF] + ["..."] * cut_short)


def _move_name(entry: JsonObject) -> str:
    command: str = entry["command"]
    if command == "round" and (number := entry["after"].get("progress", {}).get("round")):
        return f"Round {number}"
    return _PROCEDURES.get(command) or _MOVES.get(command) or command.capitalize()


def taken_back(entries: Sequence[JsonObject]) -> dict[int, int]:
    """Maps the number of each selectively undone entry to that of the entry that took it back.

    A take-back that was itself taken back does not count.
    """
    by: dict[int, int] = {}
    for one in reversed(entries):
        if one.get("takes_back") and one["number"] not in by:
            by[one["takes_back"]] = one["number"]
    return by


def earlier_places(old: Sequence[PathEntry], new: Sequence[PathEntry]) -> list[int | None]:
    """Returns each score path entry's index before a move, or None for one that the move added."""
    if len(old) == len(new):  # a correction leaves it in its place
        return list(range(len(new)))
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept = {now + step: was + step for was, now, size in blocks for step in range(size)}
    return [kept.get(index) for index in range(len(new))]
