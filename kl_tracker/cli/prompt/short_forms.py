"""Reads a line of the prompt, which may have short forms and several moves."""

import re
from collections.abc import Callable, Collection
from functools import cache

from kl_tracker.campaigns.kingdom import card_list
from kl_tracker.cards.ids import parse_card
from kl_tracker.cli.session import tracker
from kl_tracker.errors import Malformed, Refused
from kl_tracker.text import fold, shown, words_of

SHORT_FORMS = {
    "u": ("turn", "upgrade or turn: u83, u79 2"),
    "m": ("mark", "mark: m21, m8 3"),
    "s": ("sticker", "sticker: s5 coin"),
    "e": ("use", "use an effect: e2"),
    "d": ("discover", "discover: d, d97"),
    "x": ("destroy", "destroy: x31"),
    "f": ("fix", "put a card right: f5"),
    "n": ("note", "note: n TEXT, n5 TEXT"),
    "r": ("round", "next round"),
    "z": ("undo", "undo"),
    "y": ("redo", "redo"),
    "a": ("upgrades", "advice: a, a 3 wood 2 stone"),
    "=": ("deck", "what the deck adds up to"),
    "l": ("list", "list: l, l tag:person"),
    "k": ("keyword", "keyword: k purge"),
    "/": ("search", "search: /tag:land"),
    ".": ("status", "status"),
}
_ALSO = {"t": "turn", "upgrade": "turn"}
_BEFORE_A_CARD = "umsedxtfn"
# The moves that can share a line: none of them takes free text.
MOVES = (
    "turn", "mark", "sticker", "use", "discover", "destroy", "downgrade", "reset", "undiscover", "unmark",
    "unsticker",
)  # fmt: skip
_CARD = re.compile(r"([a-z]{2,12})?[ :]?#?[0-9]+")  # a number, with or without its set
Sets = Callable[[], Collection[str]]


def commands_of(line: str, known: Collection[str] = ()) -> list[list[str]]:
    """Splits a line such as `u1 4 u2 m8` into the arguments of each move. Any other line is one command.

    Only double quotes group words, since titles have apostrophes. After a semicolon, a `known` command
    that is not a move is refused.
    """
    sets = cache(_set_ids)
    first, *words = _words(line) or [""]
    parts = [[first]]
    for at, word in enumerate(words):
        if _command(parts[-1][0].rstrip(",;"), sets) not in MOVES:
            parts[-1].append(word)
            continue
        previous, command = parts[-1][-1], _command(word.rstrip(",;"), sets)
        has_its_card = _is_joined(word, sets) or _begins_with_a_card("".join(words[at + 1 : at + 2]), sets)
        apart = previous.endswith(";") or (has_its_card and not previous.startswith("-"))
        if apart and command in MOVES:
            parts.append([word])
        elif command in known and (previous.endswith(";") or _is_joined(word, sets)):
            raise Malformed(
                f"{shown(word)} cannot share a line with moves, so nothing was recorded. Type it alone."
            )
        else:
            parts[-1].append(word)
    if len(parts) > 1:
        parts = [[*part[:-1], part[-1].rstrip(",;")] for part in parts]
    return [arguments for part in parts if (arguments := _arguments([*filter(None, part)], sets))]


def _words(line: str) -> list[str]:
    line = re.sub(r"^kl\s+", "", line.strip().translate(str.maketrans("“”", '""')))
    # A comma or semicolon between two short forms needs no space: u1,u2.
    if re.fullmatch(r"[a-z]{1,3}:?[0-9]+([,;][a-z]{1,3}:?[0-9]+)+", line):
        line = re.sub("([,;])", r"\1 ", line)
    return words_of(line)


def _arguments(words: list[str], sets: Sets) -> list[str]:
    if not words:
        return []
    first, *rest = [word.replace('"', "") for word in words]
    command = _command(first, sets)
    if _is_joined(first, sets):
        return [command, first[1:], *rest]
    if _is_a_card(" ".join(words), sets):
        return ["card", " ".join(words)]
    if first.lower() == "n" and rest and not rest[0].startswith("--"):
        return [command, "--round", *rest]
    return [command, *rest]


def _command(word: str, sets: Sets) -> str:
    key = (word[0] if _is_joined(word, sets) else word).lower()
    return SHORT_FORMS[key][0] if key in SHORT_FORMS else _ALSO.get(key, key)


def _is_joined(word: str, sets: Sets) -> bool:
    """Tells whether a word is a short form joined to its card, amount or query: u83, ufk:9, a3, /wood."""
    letter, rest = word[:1].lower(), word[1:]
    if not rest:
        return False
    if letter == "/" or (letter == "a" and rest[0].isdecimal()):
        return True
    return (
        letter in _BEFORE_A_CARD and _begins_with_a_card(rest, sets) and not _begins_with_a_card(word, sets)
    )


def _begins_with_a_card(text: str, sets: Sets) -> bool:
    match = _CARD.match(fold(text))
    return bool(match and (not match[1] or match[1] in sets()))


def _is_a_card(text: str, sets: Sets) -> bool:
    """Tells whether a text is a card's number, as in 9, 9k or fk:9:2. With a colon, any set counts."""
    if match := _CARD.fullmatch(fold(text)):
        return not match[1] or ":" in text or match[1] in sets()
    if not re.search("[0-9]", text) or (text[:1].isdecimal() and " " in text):  # a question may begin so
        return False
    return bool(parse_card(text, sets()).numbers)


def _set_ids() -> Collection[str]:
    try:
        return card_list.set_ids(tracker())
    except Refused:  # the command itself will say what is wrong with the data
        return ()
