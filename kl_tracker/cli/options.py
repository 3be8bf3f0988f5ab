"""The options and arguments that commands share."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from kl_tracker.cli import completers

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and ask nothing.")]
Force = Annotated[bool, typer.Option("--force", help="Record it even if the printed card does not allow it.")]
Answers = Annotated[
    list[str] | None, typer.Option("--answer", "-a", help="The answer to the next question; repeatable.")
]
Restart = Annotated[bool, typer.Option("--restart", help="Drop the saved answers and begin again.")]
Spoilers = Annotated[
    bool | None, typer.Option("--spoilers/--no-spoilers", help="Show undiscovered cards too.")
]
PrintingOption = Annotated[
    str | None, typer.Option("--printing", metavar="1.0|1.1", help="The version on your box.")
]
Cards = Annotated[
    list[str],
    typer.Argument(metavar="CARD...", help="Numbers, ranges or titles.", autocompletion=completers.complete),
]
OneCard = Annotated[
    list[str], typer.Argument(metavar="CARD", help="A number or a title.", autocompletion=completers.complete)
]
# A query may begin with a minus, and so may a number or a note.
DASHES = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def no_options(words: Sequence[str] | None) -> list[str]:
    """The words of a command that lets dashes through. Two dashes can only be a misspelt option."""
    if stray := [word for word in words or () if re.match("--[a-z]", word)]:
        raise typer.BadParameter(f"there is no option {stray[0]}")
    return list(words or ())


def card_and_rest(words: Sequence[str], *, needs_rest: bool = False) -> tuple[str, str]:
    """Parts the card from what follows it, so that `DL 12 2` and a title of two words need no quotes."""
    if len(words) > 1 and _is_a_set(words[0]) and re.match("#?[0-9]", words[1]):
        length = 2
    elif needs_rest or " " in words[0] or re.search("[0-9]", words[0]):
        length = 1
    else:
        length = max(1, len(words) - words[-1].isdecimal())
    return " ".join(words[:length]), " ".join(words[length:])


def number_or_none(word: str, what: str) -> int | None:
    if word and not (word.isdecimal() and len(word) < 10):
        raise typer.BadParameter(f"{what} must be one whole number")
    return int(word) if word else None


def _is_a_set(word: str) -> bool:
    """The bundled sets' ids have two letters, and no title does. Others are written with their colon."""
    return word.isalpha() and (len(word) == 2 or word.lower() in ("own", "card"))
