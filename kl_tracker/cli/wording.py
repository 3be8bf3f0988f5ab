"""Offers in the terminal's words: as commands and options."""

from collections.abc import Iterable

from kl_tracker.errors import Overridable, Refused
from kl_tracker.offers import AGAIN, FORCE, Argument, Offer

_BY_POSITION = ("card", "cards", "name", "sticker", "text", "backup", "file", "line", "steps")
_COMMANDS = {"path-add": "path", "path-set": "path"}
_OPTIONS = {"place": "to", "boxes": "box"}


def worded(text: str, offers: Iterable[Offer]) -> str:
    return " ".join([text, *map(_sentence, offers)])


def worded_refusal(refusal: Refused) -> str:
    return worded(str(refusal), refusal.offers)


def command_of(offer: Offer) -> str:
    """Such as `kl fix dl:5 --stage 2`; for the same move again, only what is added."""
    words = [] if offer["do"] == AGAIN else ["kl", _COMMANDS.get(offer["do"], offer["do"])]
    for name, value in _as_options(offer).items():
        if name not in _BY_POSITION:
            words.append(f"--{_OPTIONS.get(name, name).replace('_', '-')}")
        if value is not True:
            words.append(_value(name, value))
    return " ".join(words)


def _value(name: str, value: Argument) -> str:
    values = value if isinstance(value, list) else [str(value)]
    return " ".join(f'"{one}"' if " " in one else one for one in values) or name.upper()


def _sentence(offer: Offer) -> str:
    if offer == FORCE:
        return Overridable.ADVICE.strip()
    return f"To {offer['purpose']}, {'add' if offer['do'] == AGAIN else 'run'} {command_of(offer)}."


def _as_options(offer: Offer) -> dict[str, Argument]:
    """`kl path` is one command for two actions, and spells their arguments differently."""
    args = offer["args"]
    if offer["do"] == "path-set" and args:
        return {"correct": [str(args["entry"]), str(args.get("value") or "FAME")]}
    if offer["do"] == "path-add" and args:
        return {str(args.get("kind", "score")): args.get("value") or "FAME"}
    return args
