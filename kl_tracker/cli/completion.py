"""Completes cards, stages, stickers, keywords and campaigns, for the shell and for the prompt."""

from collections.abc import Sequence

import typer

from kl_tracker.campaigns import completions
from kl_tracker.campaigns.completions import Words
from kl_tracker.cli.session import campaign_id
from kl_tracker.paths import home_folder

_TAKING_A_CAMPAIGN = ("switch", "delete", "rename")
_TAKING_MANY_CARDS = ("destroy", "undiscover", "purge", "move", "fleet")
_TAKING_A_CARD_FIRST = (
    "card", "tree", "turn", "downgrade", "reset", "use", "sticker", "unsticker", "mark", "unmark",
    "write", "note", "cross", "correct", "fix", "log", "undo",
)  # fmt: skip
_RESOURCES = ("coin", "wood", "stone", "metal", "sword", "goods", "person")
_QUERY_FIELDS = ("tag", "set", "leads-to", "produces", "fame", "is", "place")


def words_for(command: str, arguments: Sequence[str]) -> Words:
    """Returns the words that may follow the arguments given so far, each with its meaning."""
    home = home_folder()
    if command in _TAKING_A_CAMPAIGN and not arguments:
        return completions.campaigns(home)
    if command == "upgrades":
        return [(resource, "") for resource in _RESOURCES]
    if command == "keyword":
        return completions.keywords(home)
    if command in ("search", "list"):
        fields = [(f"{field}:", "") for field in _QUERY_FIELDS]
        return fields + [(f"keyword:{word}", "") for word, _ in completions.keywords(home)]
    if command in _TAKING_MANY_CARDS or (command in _TAKING_A_CARD_FIRST and not arguments):
        return completions.cards(home, campaign_id())
    if command in ("turn", "downgrade") and len(arguments) == 1:
        return completions.stages(home, arguments[0], campaign_id())
    if command in ("sticker", "unsticker") and len(arguments) == 1:
        return completions.stickers(home)
    return []


def complete(ctx: typer.Context, incomplete: str) -> Words:
    """Returns the shell's completions for a half-typed word."""
    word_lists = (value for value in ctx.params.values() if isinstance(value, list | tuple) and value)
    arguments = next(word_lists, ())
    words = words_for(str(ctx.info_name), arguments)
    return [(word, meaning) for word, meaning in words if completes(word, incomplete)]


def completes(word: str, incomplete: str) -> bool:
    """Tells whether to offer a word. One with a prefix, such as `dl:5`, waits until something is typed."""
    has_prefix = ":" in word[:-1]
    return word.startswith(incomplete) if incomplete else not has_prefix
