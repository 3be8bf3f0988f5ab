"""Completes cards, stages, stickers, keywords and campaigns, for the shell and for the prompt."""

from collections.abc import Sequence

import typer

from kl_tracker.campaigns import completions
from kl_tracker.campaigns.completions import Words
from kl_tracker.cli.session import campaign_id
from kl_tracker.paths import home_folder


def words_for(command: str, before: Sequence[str]) -> Words:
    """Returns the words that may follow the arguments given so far, each with its meaning."""
    home = home_folder()
    if command in ("switch", "delete", "rename"):
        return [] if before else completions.campaigns(home)
    if command == "upgrades":
        return [(resource, "") for resource in ("coin", "wood", "stone", "metal", "sword", "goods", "person")]
    if command == "keyword":
        return completions.keywords(home)
    if command in ("search", "list"):
        fields = [
            (f"{field}:", "") for field in ("tag", "set", "leads-to", "produces", "fame", "is", "place")
        ]
        return fields + [(f"keyword:{word}", "") for word, _ in completions.keywords(home)]
    if command in ("destroy", "undiscover", "purge", "move", "fleet") or (
        command in _ONE_CARD and not before
    ):
        return completions.cards(home, campaign_id())
    if command in ("turn", "downgrade") and len(before) == 1:
        return completions.stages(home, before[0], campaign_id())
    return completions.stickers(home) if command in ("sticker", "unsticker") and len(before) == 1 else []


_ONE_CARD = (
    "card", "tree", "turn", "downgrade", "reset", "use", "sticker", "unsticker", "mark", "unmark",
    "write", "note", "cross", "correct", "fix", "log", "undo",
)  # fmt: skip


def complete(ctx: typer.Context, incomplete: str) -> Words:
    before = next((value for value in ctx.params.values() if isinstance(value, list | tuple) and value), ())
    found = words_for(str(ctx.info_name), before)
    return [
        (word, meaning)
        for word, meaning in found
        if word.startswith(incomplete) and (incomplete or ":" not in word[:-1])
    ]
