"""Builds the Typer app, and groups the commands under the panels of `kl --help`."""

import json
import os
import re
from collections.abc import Sequence
from copy import copy
from functools import cache
from itertools import chain
from typing import Annotated, cast

import typer
from typer.core import TyperCommand, TyperGroup

from kl_tracker.cli import runner, screen, streams
from kl_tracker.cli.commands import (
    advice,
    ask,
    backups,
    card_159,
    expansions,
    files,
    history,
    interactive,
    kingdom,
    lookup,
    marks,
    moves,
    own_cards,
    procedures,
    repair,
    saves,
)
from kl_tracker.cli.options import Json, PlayerCommand, PlayerGroup
from kl_tracker.errors import Malformed
from kl_tracker.text import quoted

# The title of each panel of `kl --help`, and the Typer apps whose commands it lists.
_PANELS = {
    "At the table": [interactive.app],
    "Where you stand": [kingdom.app, advice.app, history.app],
    "Guided": [procedures.app, card_159.app, expansions.app],
    "Moving cards": [moves.app, repair.app],
    "Writing on cards": [marks.app, own_cards.app],
    "Looking up": [ask.app, lookup.app],
    "Campaigns": [saves.app],
    "Files and safety": [files.app, backups.app],
}

app = typer.Typer(
    cls=PlayerGroup,
    help="An unofficial companion for Kingdom Legacy. Name a card by its number or its title.",
    epilog="Begin with kl new NAME, then kl round; or try kl demo. Most evenings need only play or serve, "
    "status, round, turn, mark, sticker, use, card and undo. kl COMMAND --help explains a command.",
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata  # imported late, as it would slow each Tab completion by a tenth

        print(f"kl {metadata.version('kl-tracker')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None: ...


@lookup.app.command("help")
def show_help(
    words: Annotated[list[str] | None, typer.Argument(metavar="[COMMAND]")] = None, as_json: Json = False
) -> None:
    """List every command, or explain one."""
    command_words = words if words and words != ["all"] else []
    if not as_json:
        raise typer.Exit(runner.run(group(), [*command_words, "--help"]))
    commands = group().commands
    if command_words and command_words[0] not in commands:
        raise Malformed(f"There is no command {quoted(command_words[0])}. Leave it out to list them all.")
    panels: dict[str, dict[str, str]] = {}
    for name in command_words[:1] or commands:
        panel = str(cast(TyperCommand, commands[name]).rich_help_panel)
        panels.setdefault(panel, {})[name] = str(commands[name].help).partition("\n")[0]
    print(json.dumps({"groups": panels}, indent=2))


def _add_commands() -> None:
    for panel, sub_apps in _PANELS.items():
        for sub_app in sub_apps:
            for command in sub_app.registered_commands:
                command.rich_help_panel, command.cls = panel, PlayerCommand
            app.add_typer(sub_app)
    app.add_typer(backups.data_app, name="data", cls=PlayerGroup, rich_help_panel="Files and safety")


_add_commands()


@cache
def group() -> TyperGroup:
    """Returns the app as a command that can be run."""
    return cast(TyperGroup, typer.main.get_command(app))


@cache
def _group_for(name: str) -> TyperGroup:
    """Returns an app with only the named command, which is quicker to build, or the whole app if it must."""
    for sub_app in chain.from_iterable(_PANELS.values()):
        for command in sub_app.registered_commands:
            # `play` needs the whole app, since its prompt runs the other commands.
            if command.name == name and command.callback is not interactive.play:
                narrowed = copy(app)
                narrowed.registered_groups, narrowed.registered_commands = [], [command]
                return cast(TyperGroup, typer.main.get_command(narrowed))
    return group()


def _command_being_completed() -> str:
    """Returns the command whose arguments a shell is asking to complete, or else an empty text."""
    if "_KL_COMPLETE" not in os.environ:
        return ""
    line = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    match = re.match(r"\S+\s+(\S+)\s", line)
    return match[1] if match else ""


def run(arguments: Sequence[str]) -> int:
    """Runs `kl` with those arguments, and returns its exit status."""
    with streams.safe_output() as output:
        words = arguments or ["--help"]
        status = runner.run(_group_for(arguments[0] if arguments else _command_being_completed()), words)
        output.flush()
        if output.fault and status == runner.DONE:
            screen.complain(f"The command was carried out, but its output is lost: {output.fault.strerror}.")
            return runner.OUTPUT_LOST
        return status
