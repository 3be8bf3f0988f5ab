"""Completion of the player's own words, for the shell and for the prompt."""

from collections.abc import Sequence

import typer

from kl_tracker.cli.session import campaign_id
from kl_tracker.paths import home_folder

Words = list[tuple[str, str]]


def words_for(command: str, before: Sequence[str]) -> Words:
    """What may follow the arguments given so far."""
    from kl_tracker.campaigns import completing

    home = home_folder()
    if command in ("switch", "delete", "rename"):
        return [] if before else completing.campaigns(home)
    if command == "upgrades":
        return [(resource, "") for resource in ("coin", "wood", "stone", "metal", "sword", "goods", "person")]
    if command == "keyword":
        return completing.keywords(home)
    if command in ("search", "list"):
        fields = [
            (f"{field}:", "") for field in ("tag", "set", "leads-to", "produces", "fame", "is", "place")
        ]
        return fields + [(f"keyword:{word}", "") for word, _ in completing.keywords(home)]
    if command in ("destroy", "undiscover", "purge", "move", "fleet") or (
        command in _ONE_CARD and not before
    ):
        return completing.cards(home, campaign_id())
    if command in ("turn", "downgrade") and len(before) == 1:
        return completing.stages(home, before[0], campaign_id())
    return completing.stickers(home) if command in ("sticker", "unsticker") and len(before) == 1 else []


_ONE_CARD = (
    "card", "tree", "turn", "downgrade", "reset", "use", "sticker", "unsticker", "mark", "unmark",
    "write", "note", "cross", "correct", "fix", "log",
)  # fmt: skip


def complete(ctx: typer.Context, incomplete: str) -> Words:
    before = next((value for value in ctx.params.values() if isinstance(value, list | tuple) and value), ())
    found = words_for(str(ctx.info_name), before)
    return [
        (word, meaning)
        for word, meaning in found
        if word.startswith(incomplete) and (incomplete or ":" not in word[:-1])
    ]
