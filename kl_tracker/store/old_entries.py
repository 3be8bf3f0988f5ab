"""Converts history entries of formats 1 and 2, which held whole records, to the deltas of format 3."""

from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.deltas import JsonObject, delta
from kl_tracker.text import escape_tokens


def with_deltas(entry: JsonObject) -> JsonObject:
    """Converts an entry's `before` and `after` to deltas.

    Do not call it for the first entry, which holds the whole starting state in every format.
    """
    before, after = _state_of(entry["before"]), _state_of(entry["after"])
    messages = entry["lines"]
    for card_id, state in (*after["cards"].items(), *before["cards"].items()):
        if set_of(card_id) == OWN:
            messages = _with_titles_written_out(messages, card_id, state)
    return entry | {"lines": messages, "before": delta(after, before), "after": delta(before, after)}


def _state_of(side: JsonObject) -> JsonObject:
    """Returns an old entry's `before` or `after` without its empty card records."""
    cards = {card_id: state for card_id, state in side.get("cards", {}).items() if state}
    return {"progress": side.get("progress") or {}, "cards": cards}


def _with_titles_written_out(messages: list[str], card_id: str, state: JsonObject) -> list[str]:
    """Replaces an added card's `[[id/stage]]` placeholders with its titles, which a delta will not hold."""
    for stage in state.get("facts", {}).get("stages", ()):
        title = f"{escape_tokens(stage['name'])} ({card_id})"
        messages = [text.replace(f"[[{card_id}/{stage['stage']}]]", title) for text in messages]
    return messages
