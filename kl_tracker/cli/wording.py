"""Turns an offer (a suggested next action) into the command or option that the player would type.

For example, an offer to do `switch` with the name Avalon, for the purpose "go back", becomes
"To go back, run kl switch Avalon." An offer can also be to repeat the refused command with more options.
"""

import re
import shlex
from collections.abc import Iterable

from kl_tracker.cli.session import at_the_prompt
from kl_tracker.errors import Overridable, Refused
from kl_tracker.offers import FORCE_OFFER, REPEAT_COMMAND, Argument, Offer

_POSITIONAL_ARGUMENTS = ("card", "cards", "name", "sticker", "text", "backup", "file", "line", "steps")
# The actions and arguments that have another name on the command line.
_COMMAND_NAMES = {"path-add": "path", "path-set": "path"}
_OPTION_NAMES = {"place": "to", "boxes": "box"}


def command(words: str) -> str:
    """Returns a command as the player has to type it: with `kl` in the shell, and without at the prompt."""
    return words if at_the_prompt() else f"kl {words}"


def worded(text: str, offers: Iterable[Offer]) -> str:
    """Returns a text, followed by a sentence for each offer."""
    return " ".join([text, *map(_sentence, offers)])


def worded_refusal(refusal: Refused) -> str:
    return worded(str(refusal), refusal.offers)


def command_of(offer: Offer) -> str:
    """Returns an offer as a command, such as `kl fix dl:5 --stage 2`, or as options to add to this one."""
    words = [] if offer["do"] == REPEAT_COMMAND else [command(_COMMAND_NAMES.get(offer["do"], offer["do"]))]
    for name, value in _as_options(offer).items():
        if name not in _POSITIONAL_ARGUMENTS:
            words.append(f"--{_OPTION_NAMES.get(name, name).replace('_', '-')}")
        if value is not True:
            words.append(_value_as_typed(name, value))
    return " ".join(words)


def _value_as_typed(name: str, value: Argument) -> str:
    """Returns an argument's value, quoted. An empty one becomes a placeholder, such as FAME."""
    values = value if isinstance(value, list) else [str(value)]
    return " ".join(map(quoted, values)) or name.upper()


def quoted(word: str) -> str:
    """Quotes a name or a path, if needed, so that a shell reads it as one literal word."""
    if re.fullmatch(r"[\w:/.,=+@-]*", word):
        return word
    # Double quotes work in every shell and at the prompt, but a Unix shell still acts on these within them.
    return shlex.quote(word) if re.search('[$`!"]', word) and not at_the_prompt() else f'"{word}"'


def _sentence(offer: Offer) -> str:
    if offer == FORCE_OFFER:
        return Overridable.ADVICE.strip()
    return f"To {offer['purpose']}, {'add' if offer['do'] == REPEAT_COMMAND else 'run'} {command_of(offer)}."


def _as_options(offer: Offer) -> dict[str, Argument]:
    """Returns an offer's arguments by their options' names, which differ for the two actions of `kl path`."""
    args = offer["args"]
    if offer["do"] == "path-set" and args:
        return {"correct": [str(args["entry"]), str(args.get("value") or "FAME")]}
    if offer["do"] == "path-add" and args:
        return {str(args.get("kind", "score")): args.get("value") or "FAME"}
    return args
