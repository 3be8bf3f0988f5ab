"""Running a command, and turning every way that it can end into an exit status."""

import copy
import json
import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.models import CommandInfo

from kl_tracker.cli import groups, helping, streams
from kl_tracker.cli.options import Json
from kl_tracker.cli.screen import complain
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Refused
from kl_tracker.text import printable

_NOT_WRITTEN, _INTERRUPTED = 74, 130
_COMPLETING = "_KL_COMPLETE"  # set by a shell that asks for completions
_DATA, _DATA_GROUP = "data", "Files and safety"


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"kl {version('kl-tracker')}")
        raise typer.Exit


def _data() -> typer.Typer:
    from kl_tracker.cli.commands import backups

    return backups.data


class Dispatcher:
    def __init__(self, modules: groups.Modules, *, in_prompt: bool = False) -> None:
        self._modules = modules
        self._kind = helping.PromptCommand if in_prompt else helping.PlainCommand
        self.command = cache(self._build)

    @cached_property
    def commands(self) -> list[tuple[str, CommandInfo]]:
        """Every command, with its heading."""
        commands = [
            (title, info)
            for title, modules in self._modules.items()
            for module in modules
            for info in groups.app_of(module).registered_commands
        ]
        return [*commands, ("Looking up", CommandInfo("help", callback=self._help))]

    def _find(self, name: str) -> CommandInfo | None:
        likely = (info for module in groups.MOST_USED for info in groups.app_of(module).registered_commands)
        found = next((info for info in likely if info.name == name), None)
        return found or next((info for _, info in self.commands if info.name == name), None)

    def _help(
        self,
        command: Annotated[list[str] | None, typer.Argument(metavar="[COMMAND]")] = None,
        as_json: Json = False,
    ) -> None:
        """List every command, or explain one."""
        if as_json:
            print(json.dumps({"groups": self.summaries()}, indent=2))
        elif command and command != ["all"]:
            raise typer.Exit(self.run([*command, "--help"]))
        else:
            print(helping.all_commands(self.summaries()))

    def summaries(self) -> dict[str, dict[str, str]]:
        """Each group's commands, with a line about each."""
        headed: dict[str, dict[str, str]] = {}
        for title, info in self.commands:
            headed.setdefault(title, {})[str(info.name)] = helping.summary_of(
                info.help or info.callback.__doc__
            )
        headed.setdefault(_DATA_GROUP, {})[_DATA] = helping.summary_of(_data().info.help)
        return headed

    def _front_page(self) -> str:
        return helping.front_page(
            {name: text for group in self.summaries().values() for name, text in group.items()}
        )

    def _build(self, only: str = "") -> Any:
        """The whole of `kl`, or just the command that is named, which is quicker to build."""
        app = typer.Typer(
            cls=_group_with(self._front_page),
            add_completion=not only or _COMPLETING in os.environ,
            context_settings={"help_option_names": ["-h", "--help"]},
        )

        @app.callback()
        def root(
            version: bool = typer.Option(False, "--version", callback=_version, help="Show the version."),
        ) -> None: ...

        if found := only and self._find(only):
            app.registered_commands.append(self._plain(found))
        elif not only:
            app.registered_commands += [self._plain(info) for _, info in self.commands]
            data = typer.Typer(help=_data().info.help, cls=_group_with(self._data_page))
            data.registered_commands += map(self._plain, _data().registered_commands)
            app.add_typer(data, name=_DATA)
        return typer.main.get_command(app)

    def _data_page(self) -> str:
        commands = _data().registered_commands
        rows = ((str(info.name), helping.summary_of(info.callback.__doc__)) for info in commands)
        return "\n".join([f"Usage: {self._kind.program}{_DATA} COMMAND", "", *helping.terms(rows)])

    def _plain(self, info: CommandInfo) -> CommandInfo:
        plain = copy.copy(info)
        plain.cls = self._kind
        return plain

    def names(self) -> list[str]:
        return [str(info.name) for _, info in self.commands]

    def run(self, arguments: Sequence[str]) -> int:
        """0 done, 1 refused, 2 wrong usage."""
        return self.guarded(lambda: self._dispatch(arguments), as_json="--json" in arguments)

    def guarded(self, work: Callable[[], int | None], *, as_json: bool = False) -> int:
        """Runs some work as a command: whatever goes wrong, the player gets a message and no traceback."""
        with streams.forgiving() as output:
            code = _ended(work, as_json)
            output.flush()
            if output.fault and not code:
                complain(f"The command was carried out, but its output is lost: {output.fault.strerror}.")
                return _NOT_WRITTEN
            return code

    def _dispatch(self, arguments: Sequence[str]) -> int:
        if list(arguments) in ([], ["--help"], ["-h"]) and _COMPLETING not in os.environ:
            print(self._front_page())
            return 0
        first = arguments[0] if arguments else _being_completed()
        named = first if first and self._find(first) else ""
        try:
            code = self.command(named).main(list(arguments), prog_name="kl", standalone_mode=False)
        except typer.TyperException as error:
            if message := printable(error.format_message()):
                where = f"{named} --help" if named else "--help"
                stop = "" if message.endswith("?") else "."
                complain(f"{message.rstrip('.')}{stop} See {self._kind.program}{where}.")
            return int(error.exit_code)
        return code if isinstance(code, int) else 0


def _being_completed() -> str:
    """The command whose arguments a shell wants completed, if it has been typed out."""
    line = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    words = line.split()
    return words[1] if len(words) > 2 else ""


def _group_with(page: Callable[[], str]) -> type[TyperGroup]:
    class Group(TyperGroup):
        def get_help(self, ctx: Any) -> str:
            return page()

    return Group


def _ended(work: Callable[[], int | None], as_json: bool) -> int:
    try:
        return work() or 0
    except Refused as refusal:
        if as_json and not refusal.reported:
            asked = {
                name: getattr(refusal, name) for name in ("question", "answers") if hasattr(refusal, name)
            }
            document = {"refused": worded_refusal(refusal), "next": list(refusal.offers), **asked}
            print(json.dumps(document, indent=2))
        complain(worded_refusal(refusal))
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
