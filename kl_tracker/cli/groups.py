"""The commands that run both from the shell and inside the prompt, under their headings in the help."""

from collections.abc import Mapping, Sequence
from importlib import import_module

import typer

Modules = Mapping[str, Sequence[str]]

# Named, not imported, so that a command need not load all the others.
MODULES: Modules = {
    "Where you stand": ("commands.standing", "commands.advice", "commands.history"),
    "Guided": ("commands.procedures", "commands.card_159", "commands.expansions"),
    "Moving cards": ("commands.card_moves", "commands.repair"),
    "Writing on cards": ("commands.marking_moves", "commands.own_cards"),
    "Looking up": ("commands.lookups",),
    "Campaigns": ("commands.campaigns",),
    "Files and safety": ("commands.exchange", "commands.backups"),
}
# Where a command is looked for first.
MOST_USED = (
    "commands.standing", "commands.card_moves", "commands.lookups", "commands.history", "commands.repair",
    "commands.marking_moves",
)  # fmt: skip


def app_of(module: str) -> typer.Typer:
    app: typer.Typer = import_module(f"kl_tracker.cli.{module}").app
    return app
