"""Defines the options, the arguments and the command class that all commands share."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from kl_tracker.cli import completion
from kl_tracker.cli.session import tracker

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and ask nothing.")]
Force = Annotated[bool, typer.Option("--force", help="Record it even if the printed card does not allow it.")]
Answers = Annotated[
    list[str] | None,
    typer.Option("--answer", "-a", help="Answer the next question, or a named one with NAME=ANSWER."),
]
Restart = Annotated[bool, typer.Option("--restart", help="Drop the saved answers and begin again.")]
Spoilers = Annotated[
    bool | None, typer.Option("--spoilers/--no-spoilers", help="Show undiscovered cards too.")
]
PrintingOption = Annotated[
    str | None,
    typer.Option("--printing", metavar="1.0|1.1", help="The version on your box."),
]
Cards = Annotated[
    list[str],
    typer.Argument(metavar="CARD...", help="Numbers, ranges or titles.", autocompletion=completion.complete),
]
OneCard = Annotated[
    list[str], typer.Argument(metavar="CARD", help="A number or a title.", autocompletion=completion.complete)
]
# Typer's context settings for a command whose arguments may begin with a minus: a query, a number or a note.
ALLOW_LEADING_DASHES = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


class PlayerGroup(TyperGroup):
    """Groups commands, and shows placeholders instead of Python's types in the help."""

    def get_params(self, ctx: Any) -> list[Any]:
        return _with_placeholders(super().get_params(ctx))


class PlayerCommand(TyperCommand):
    """Runs a command with ~ expanded in its paths, and shows placeholders instead of types in its help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        paragraphs = [" ".join(text.split()) for text in (self.help or "").split("\n\n")]
        for param in self.params:
            if isinstance(param, TyperArgument):
                # Typer's panel of arguments always has their types, so a sentence takes its place.
                param.hidden, param.metavar = True, param.metavar or str(param.name).upper()
                if param.help:
                    paragraphs.append(f"{param.metavar}: {param.help}")
        self.help = "\n\n".join(paragraphs)

    def get_params(self, ctx: Any) -> list[Any]:
        return _with_placeholders(super().get_params(ctx))

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        return [*map(_usage_word, arguments), "[OPTIONS]"]

    def invoke(self, ctx: Any) -> Any:
        # Neither the prompt nor Windows has a shell that would expand ~.
        ctx.params |= {name: _expanded(path) for name, path in ctx.params.items() if isinstance(path, Path)}
        return super().invoke(ctx)


def _with_placeholders(params: list[Any]) -> list[Any]:
    """Gives each option a placeholder for the help to show, such as NAME, in place of its type."""
    for option in params:
        if isinstance(option, TyperOption):
            option.metavar = "" if option.is_flag else option.metavar or option.opts[0].lstrip("-").upper()
            option.show_default = bool(option.default) and not option.is_flag
    return params


def _usage_word(argument: TyperArgument) -> str:
    """Returns an argument's placeholder, in brackets if the argument is optional."""
    word = str(argument.metavar)
    return word if argument.required or word.startswith("[") else f"[{word}]"


def _expanded(path: Path) -> Path:
    """Returns the path with its ~ expanded. A file's own name may begin with ~, as Excel's lock files do."""
    is_a_file_name = len(path.parts) == 1 and path.name != "~"
    return path if is_a_file_name else Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own can raise)


def without_unknown_options(words: Sequence[str] | None) -> list[str]:
    """Returns the arguments of a command that accepts leading dashes, but refuses an unknown `--option`."""
    if options := [word for word in words or () if re.match("--[a-z]", word)]:
        raise typer.BadParameter(f"there is no option {options[0]}")
    return list(words or ())


def split_off_card(words: Sequence[str], *, needs_rest: bool = False) -> tuple[str, str]:
    """Splits arguments into the card and the rest, so that `DL 12 2` and `Wild Grass 2` need no quotes.

    `needs_rest` says that something must follow the card, such as the text of a note.
    """
    from kl_tracker.campaigns.kingdom.card_list import count_card_words

    if len(words) == 1 or " " in words[0] or re.search("[0-9]", words[0]):
        card_word_count = 1  # a quoted title or a card's number is complete by itself
    else:
        card_word_count = count_card_words(tracker(), words)
    if not card_word_count:  # no card has such a name, so guess where the name ends
        ends_in_a_number = words[-1].isdecimal()
        card_word_count = 1 if needs_rest else len(words) - int(ends_in_a_number)
    return " ".join(words[:card_word_count]), " ".join(words[card_word_count:])


def number_or_none(word: str, argument_name: str) -> int | None:
    if word and not (word.isdecimal() and len(word) < 10):
        raise typer.BadParameter(f"{argument_name} must be one whole number")
    return int(word) if word else None
