"""Converts history entries of formats 1 and 2, which held whole records, to the deltas of format 3."""

from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.deltas import JsonObject, delta
from kl_tracker.text import literal


def with_deltas(entry: JsonObject) -> JsonObject:
    """Converts an entry's `before` and `after` to deltas.

    Do not call it for the first entry, which holds the whole starting state in every format.
    """
    was, now = (
        {
            "progress": side.get("progress") or {},
            "cards": {card_id: held for card_id, held in side.get("cards", {}).items() if held},
        }
        for side in (entry["before"], entry["after"])
    )
    lines = entry["lines"]
    # A delta lacks the facts of a card that the player added, so its title goes into the lines.
    for card_id, held in (*now["cards"].items(), *was["cards"].items()):
        if set_of(card_id) == OWN:
            for stage in held.get("facts", {}).get("stages", ()):
                title = f"{literal(stage['name'])} ({card_id})"
                lines = [line.replace(f"[[{card_id}/{stage['stage']}]]", title) for line in lines]
    return entry | {"lines": lines, "before": delta(now, was), "after": delta(was, now)}
