"""Putting the commands together, and turning every way that one can end into an exit status."""

import io
import json
import os
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

import typer

from kl_tracker.cli.commands import campaigns, files, fronts, guides, lookups, moves, overview, pen
from kl_tracker.cli.screen import complain
from kl_tracker.errors import Refused
from kl_tracker.text import printable

GROUPS = {
    "Where you stand": overview.app,
    "Guided": guides.app,
    "Moving cards": moves.app,
    "Writing on cards": pen.app,
    "Looking up": lookups.app,
    "At the table": fronts.app,
    "Campaigns": campaigns.app,
    "Files and safety": files.app,
}
_ABOUT = """An unofficial companion for Kingdom Legacy and Distant Lands.

Begin with `kl new NAME`, then `kl round`; or try `kl demo`. A card is 12, dl:12, fk:12 or its title."""
_INTERRUPTED = 130


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"kl {version('kl-tracker')}")
        raise typer.Exit


@cache
def command(only: str = "") -> Any:
    """The whole of `kl`, or just the command that is named, which is quicker to build."""
    app = typer.Typer(
        help=_ABOUT, no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]}
    )

    @app.callback()
    def root(
        version: bool = typer.Option(False, "--version", callback=_version, help="Show the version."),
    ) -> None: ...

    for title, group in GROUPS.items():
        for info in group.registered_commands:
            info.rich_help_panel = title
        app.registered_commands += [info for info in group.registered_commands if only in ("", info.name)]
    if not only:
        app.add_typer(files.data, name="data", rich_help_panel="Files and safety")
    return typer.main.get_command(app)


def command_names() -> list[str]:
    return [str(info.name) for group in GROUPS.values() for info in group.registered_commands]


def run(arguments: Sequence[str]) -> int:
    """0 done, 1 refused, 2 wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    try:
        code = _dispatch(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except Exception as error:
        if os.environ.get("KL_DEBUG"):
            raise
        complain(
            f"kl has met a fault ({type(error).__name__}: {printable(str(error))[:200]}). "
            "A command is recorded whole or not at all; kl log shows which. "
            "Run kl doctor, or set KL_DEBUG=1 to see the details."
        )
        return 1
    return code


def _dispatch(arguments: Sequence[str]) -> int:
    named = arguments[0] if arguments and arguments[0] in command_names() else ""
    try:
        code = command(named).main(list(arguments) or ["--help"], prog_name="kl", standalone_mode=False)
    except Refused as refusal:
        if "--json" in arguments and not refusal.reported:
            question = {"question": refusal.question} if hasattr(refusal, "question") else {}
            print(json.dumps({"refused": str(refusal), **question}, indent=2))
        complain(str(refusal))
        return 1
    except typer.TyperException as error:
        if message := printable(error.format_message()):
            complain(
                f"{message.rstrip('.')}{'' if message.endswith('?') else '.'} See kl "
                f"{named + ' ' if named else ''}--help."
            )
        return int(error.exit_code)
    return code if isinstance(code, int) else 0
