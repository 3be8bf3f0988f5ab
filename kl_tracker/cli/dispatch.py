"""Running a command, and turning every way that it can end into an exit status."""

import io
import json
import os
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import typer

from kl_tracker.cli.commands import backups
from kl_tracker.cli.screen import complain
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Refused
from kl_tracker.text import printable

_ABOUT = """An unofficial companion for Kingdom Legacy and Distant Lands.

Begin with `kl new NAME`, then `kl round`; or try `kl demo`. A card is 12, dl:12, fk:12 or its title."""
_INTERRUPTED = 130


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"kl {version('kl-tracker')}")
        raise typer.Exit


class Dispatcher:
    def __init__(self, groups: Mapping[str, Sequence[typer.Typer]]) -> None:
        self.commands = [
            (title, info)
            for title, apps in groups.items()
            for app in apps
            for info in app.registered_commands
        ]
        self.command = cache(self._build)

    def _build(self, only: str = "") -> Any:
        """The whole of `kl`, or just the command that is named, which is quicker to build."""
        app = typer.Typer(
            help=_ABOUT, no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]}
        )

        @app.callback()
        def root(
            version: bool = typer.Option(False, "--version", callback=_version, help="Show the version."),
        ) -> None: ...

        for title, info in self.commands:
            info.rich_help_panel = title
            if only in ("", info.name):
                app.registered_commands.append(info)
        if not only:
            app.add_typer(backups.data, name="data", rich_help_panel="Files and safety")
        return typer.main.get_command(app)

    def names(self) -> list[str]:
        return [str(info.name) for _, info in self.commands]

    def run(self, arguments: Sequence[str]) -> int:
        """0 done, 1 refused, 2 wrong usage."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
                stream.reconfigure(errors="replace")
        try:
            code = self._dispatch(arguments)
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

    def _dispatch(self, arguments: Sequence[str]) -> int:
        named = arguments[0] if arguments and arguments[0] in self.names() else ""
        try:
            code = self.command(named).main(
                list(arguments) or ["--help"], prog_name="kl", standalone_mode=False
            )
        except Refused as refusal:
            if "--json" in arguments and not refusal.reported:
                question = {"question": refusal.question} if hasattr(refusal, "question") else {}
                print(json.dumps({"refused": worded_refusal(refusal), **question}, indent=2))
            complain(worded_refusal(refusal))
            return 1
        except typer.TyperException as error:
            if message := printable(error.format_message()):
                complain(
                    f"{message.rstrip('.')}{'' if message.endswith('?') else '.'} See kl "
                    f"{named + ' ' if named else ''}--help."
                )
            return int(error.exit_code)
        return code if isinstance(code, int) else 0
