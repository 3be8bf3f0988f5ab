"""Converts history entries of formats 1 and 2, which held whole records, to the deltas of format 3."""

from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.deltas import JsonObject, delta
from kl_tracker.text import escape_tokens


def with_deltas(entry: JsonObject) -> JsonObject:
    """Converts an entry's `before` and `after` to deltas.

    Do not call it for the first entry, which holds the whole starting state in every format.
    """
    before, after = _state_of(entry["before"]), _state_of(entry["after"])
    lines = entry["lines"]
    for card_id, held in (*after["cards"].items(), *before["cards"].items()):
        if set_of(card_id) == OWN:
            lines = _with_titles_written_out(lines, card_id, held)
    return entry | {"lines": lines, "before": delta(after, before), "after": delta(before, after)}


def _state_of(side: JsonObject) -> JsonObject:
    """Returns an old entry's `before` or `after` without its empty card records."""
    cards = {card_id: held for card_id, held in side.get("cards", {}).items() if held}
    return {"progress": side.get("progress") or {}, "cards": cards}


def _with_titles_written_out(lines: list[str], card_id: str, held: JsonObject) -> list[str]:
    """Replaces the tokens of a card that the player added with its titles, which a delta will not hold."""
    for stage in held.get("facts", {}).get("stages", ()):
        title = f"{escape_tokens(stage['name'])} ({card_id})"
        lines = [line.replace(f"[[{card_id}/{stage['stage']}]]", title) for line in lines]
    return lines
