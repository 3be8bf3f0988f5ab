"""Builds history entries, applies their deltas, and gives them titles and summaries for the player.

An entry records one command: its `lines` of text, and the deltas `before` (which undoes it) and `after`.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from difflib import SequenceMatcher

from kl_tracker.cards.ids import OWN, set_of, sort_ids
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state.change import Change, change_cards, changed_progress, difference
from kl_tracker.rules.state.face import token
from kl_tracker.rules.state.kingdom import Kingdom, PathEntry
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import escape_tokens, list_words, plural

_MAX_SUMMARY_LINES, _MAX_TITLE_CARDS = 3, 3
# The names of the commands, for titles. A procedure is a command of many steps.
_PROCEDURE_NAMES = {
    "round": "End of the round",
    "sail": "Setting sail",
    "finish": "Card 159",
    "check": "Deck check",
    "type": "Entering cards",
}
_MOVE_NAMES = {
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


def build_entry(
    command: str,
    lines: Sequence[str],
    old: Kingdom | None,
    new: Kingdom,
    *,
    forced: bool = False,
    move: JsonObject | None = None,
) -> JsonObject:
    """Returns the entry for a move from one kingdom to another. A campaign's first entry has no `old` one."""
    before, after = [side.as_json() for side in difference(old, new)] if old else ({}, new.as_json())
    if old:
        lines = _spell_out_added_cards(lines, after.get("cards", ()), old, new)
    return {
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": command,
        "forced": forced,
        "lines": list(lines),
        "before": before,
        "after": after,
        "move": move,
    }


def _spell_out_added_cards(
    lines: Sequence[str], card_ids: Iterable[str], old: Kingdom, new: Kingdom
) -> Sequence[str]:
    """Replaces the tokens of player-added cards with their titles, since such a card's id may be reused."""
    for card_id in card_ids:
        state = new.cards.get(card_id) or old.cards.get(card_id)
        if set_of(card_id) == OWN and state and state.facts:
            for stage in state.facts.stages:
                name = f"{escape_tokens(stage.name)} ({card_id})"
                lines = [line.replace(token(card_id, stage.stage), name) for line in lines]
    return lines


def apply_deltas(kingdom: Kingdom, deltas: Iterable[JsonObject]) -> Kingdom:
    """Returns the kingdom after these deltas, each of which is an entry's `before` or `after`."""
    progress, cards = kingdom.progress, dict(kingdom.cards)
    for change in map(Change.model_validate, deltas):
        progress = changed_progress(progress, change)
        change_cards(cards, change)
    return Kingdom.model_construct(progress=progress, cards=cards)


def entry_title(entry: JsonObject, spoiler_filter: SpoilerFilter) -> str:
    """Names an entry after its move. An ordinary move of one line is named by that line."""
    if entry["command"] in _PROCEDURE_NAMES:
        return _move_name(entry)
    if len(entry["lines"]) == 1:
        return spoiler_filter.sentence(entry["lines"][0])
    cards = sort_ids(entry["after"].get("cards", ()))
    if len(cards) > _MAX_TITLE_CARDS:
        return f"{_move_name(entry)}: {plural(len(cards), 'card')}"
    labels = list_words(map(spoiler_filter.label, cards))
    return f"{_move_name(entry)}: {labels}" if cards else _move_name(entry)


def summarise(entry: JsonObject) -> str:
    """Summarises an entry in a few sentences. The caller must pass the text through the spoiler filter."""
    lines: list[str] = entry["lines"]
    if entry["command"] == "finish":
        return " ".join([f"{_move_name(entry)}.", *lines[-1:]])  # its last line sums it up
    sentences = lines[:_MAX_SUMMARY_LINES]
    is_cut_short = len(lines) > _MAX_SUMMARY_LINES
    if is_cut_short or not lines or (entry["command"] in _PROCEDURE_NAMES and len(lines) > 1):
        sentences = [f"{_move_name(entry)}.", *sentences]
    return " ".join([*sentences, "..."] if is_cut_short else sentences)


def _move_name(entry: JsonObject) -> str:
    command: str = entry["command"]
    if command == "round" and (number := entry["after"].get("progress", {}).get("round")):
        return f"Round {number}"
    return _PROCEDURE_NAMES.get(command) or _MOVE_NAMES.get(command) or command.capitalize()


def taken_back(entries: Sequence[JsonObject]) -> dict[int, int]:
    """Maps the number of each entry that was taken back alone to that of the entry that took it back.

    A take-back that was itself taken back does not count.
    """
    taken_back_by: dict[int, int] = {}
    for entry in reversed(entries):
        if entry.get("takes_back") and entry["number"] not in taken_back_by:
            taken_back_by[entry["takes_back"]] = entry["number"]
    return taken_back_by


def old_path_indexes(old: Sequence[PathEntry], new: Sequence[PathEntry]) -> list[int | None]:
    """Returns each score path entry's index before a move, or None for one that the move added."""
    if len(old) == len(new):  # a corrected entry keeps its index
        return list(range(len(new)))
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept = {new_start + n: old_start + n for old_start, new_start, size in blocks for n in range(size)}
    return [kept.get(index) for index in range(len(new))]
