"""The help: the everyday commands on one screen, all commands by their groups, and one command's options."""

import inspect
import shutil
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption

EVERYDAY = (
    "new", "play", "serve", "status", "round", "turn", "mark", "sticker", "use", "card", "upgrades", "deck",
    "undo", "fix", "finish",
)  # fmt: skip
_ABOUT = (
    "An unofficial companion for Kingdom Legacy. Begin with kl new NAME, then kl round; or try kl demo. "
    "Name a card by its number or its title."
)
_WIDEST, _WIDEST_TERM = 100, 26


def front_page(summaries: Mapping[str, str]) -> str:
    return "\n".join(
        [
            "Usage: kl COMMAND [ARGUMENTS]",
            *wrapped(_ABOUT),
            "",
            *terms((name, summaries[name]) for name in EVERYDAY if name in summaries),
            "",
            *wrapped(f"kl help lists all {len(summaries)} commands, and kl COMMAND --help explains one."),
            *wrapped("Also: kl --version, kl --install-completion, kl --show-completion."),
        ]
    )


def all_commands(groups: Mapping[str, Mapping[str, str]]) -> str:
    width = max(len(name) for group in groups.values() for name in group)
    return "\n\n".join(
        "\n".join([f"{title}:", *terms((name.ljust(width), summary) for name, summary in group.items())])
        for title, group in groups.items()
    )


def summary_of(text: str | None) -> str:
    return " ".join(inspect.cleandoc(text or "").partition("\n\n")[0].split())


class PlainCommand(TyperCommand):
    """Its help shows what to type, and no Python type."""

    unlisted: Sequence[str] = ("--help",)
    program = "kl "

    def get_help(self, ctx: Any) -> str:
        arguments = [one for one in self.params if isinstance(one, TyperArgument)]
        options = [
            one
            for one in self.params
            if isinstance(one, TyperOption) and not one.hidden and one.opts[0] not in self.unlisted
        ]
        name = ctx.command_path.partition(" ")[2]
        usage = [*map(_argument, arguments), *(_option(one) for one in options if one.required)]
        if not all(one.required for one in options):
            usage.append("[OPTIONS]")
        lines = wrapped(" ".join([f"Usage: {self.program}{name}", *usage]))
        for paragraph in inspect.cleandoc(self.help or "").split("\n\n"):
            lines += ["", *wrapped(" ".join(paragraph.split()))]
        explained = [
            *((_argument(one), _meaning(one)) for one in arguments if one.help),
            *((_option(one), _meaning(one)) for one in options),
        ]
        if explained:
            lines += ["", *terms(explained)]
        return "\n".join(lines)


class PromptCommand(PlainCommand):
    unlisted = ("--help", "--json")
    program = ""


def _argument(argument: TyperArgument) -> str:
    name = argument.metavar or f"{str(argument.name).upper()}{'...' if argument.nargs == -1 else ''}"
    return name if argument.required or name.startswith("[") else f"[{name}]"


def _option(option: TyperOption) -> str:
    flags = ", ".join([*sorted(option.opts, key=lambda flag: flag.startswith("--")), *option.secondary_opts])
    if option.is_flag:
        return flags
    value = "N" if "int" in option.bare_type() else option.opts[0].lstrip("-").upper()
    return f"{flags} {option.metavar or ('FILE' if 'path' in option.bare_type().lower() else value)}"


def _meaning(parameter: TyperArgument | TyperOption) -> str:
    default = parameter.default
    if default and isinstance(default, str | int) and not isinstance(default, bool):
        return f"{parameter.help or ''} By default {default}.".strip()
    return parameter.help or ""


def wrapped(text: str, first: str = "", indent: int = 0) -> list[str]:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    lines = textwrap.wrap(
        text,
        max(width, indent + 20),
        initial_indent=first,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
    )
    return lines or [first.rstrip()]


def terms(explained: Iterable[tuple[str, str]]) -> list[str]:
    """Two columns. A long term has a line of its own."""
    rows = list(explained)
    width = max((len(term) for term, _ in rows if len(term) <= _WIDEST_TERM), default=0)
    lines = []
    for term, meaning in rows:
        if len(term) > width:
            lines.append(f"  {term}")
        lines += wrapped(meaning, f"  {term if len(term) <= width else '':{width}}  ", width + 4)
    return lines
