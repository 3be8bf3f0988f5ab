"""Splits a line of the prompt into commands.

A "short form" is one character that stands for a command, and may be joined to its card: `u83` is `turn 83`.
One line may hold several moves, as in `u1 u2 m8`.
"""

import re
from collections.abc import Callable, Collection
from functools import cache
from itertools import zip_longest

from kl_tracker.campaigns.kingdom import card_list
from kl_tracker.cards.ids import parse_card
from kl_tracker.cli.session import tracker
from kl_tracker.errors import Malformed, Refused
from kl_tracker.text import fold, quoted, split_words

# Each short form's command, and its line in the prompt's help.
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
_ALIASES = {"t": "turn", "upgrade": "turn"}
_JOINABLE_LETTERS = "umsedxtfn"  # the short forms that can be joined to a card
# The moves that can share a line: none of them takes free text.
_CHAINABLE_MOVES = (
    "turn", "mark", "sticker", "use", "discover", "destroy", "downgrade", "reset", "undiscover", "unmark",
    "unsticker",
)  # fmt: skip
_CARD_NUMBER = re.compile(r"(?P<set>[a-z]{2,12})?[ :]?#?[0-9]+")  # a number, with or without its set
GetSetIds = Callable[[], Collection[str]]  # returns the ids of the card sets; lazy, as it opens the database


def commands_of(line: str, command_names: Collection[str] = ()) -> list[list[str]]:
    """Splits a line such as `u1 4 u2 m8` into the arguments of each move. Any other line is one command.

    Only double quotes group words, since titles have apostrophes. One of `command_names` that follows a
    move, and is not a move itself, is refused.
    """
    set_ids = cache(_load_set_ids)
    groups = _group_by_move(_words(line) or [""], command_names, set_ids)
    if len(groups) > 1:  # drop the commas and semicolons that part the moves
        groups = [[*group[:-1], group[-1].rstrip(",;")] for group in groups]
    groups = [[word for word in group if word] for group in groups]
    return [_arguments(group, set_ids) for group in groups if group]


def _group_by_move(words: list[str], command_names: Collection[str], set_ids: GetSetIds) -> list[list[str]]:
    """Groups a line's words. A new move begins after a semicolon, or at a command with a card after it."""
    groups = [words[:1]]
    for word, next_word in zip_longest(words[1:], words[2:], fillvalue=""):
        group = groups[-1]
        if _command_name(group[0].rstrip(",;"), set_ids) not in _CHAINABLE_MOVES:
            group.append(word)
            continue
        command = _command_name(word.rstrip(",;"), set_ids)
        after_semicolon, after_option = group[-1].endswith(";"), group[-1].startswith("-")
        has_card = _is_joined(word, set_ids) or _begins_with_a_card(next_word, set_ids)
        if command in _CHAINABLE_MOVES and (after_semicolon or (has_card and not after_option)):
            groups.append([word])
        elif command in command_names and (after_semicolon or _is_joined(word, set_ids)):
            raise Malformed(
                f"{quoted(word)} cannot share a line with moves, so nothing was recorded. Type it alone."
            )
        else:
            group.append(word)
    return groups


def _words(line: str) -> list[str]:
    line = re.sub(r"^kl\s+", "", line.strip().translate(str.maketrans("“”", '""')))
    # A comma or semicolon between two short forms needs no space: u1,u2.
    if re.fullmatch(r"[a-z]{1,3}:?[0-9]+([,;][a-z]{1,3}:?[0-9]+)+", line):
        line = re.sub("([,;])", r"\1 ", line)
    return split_words(line)


def _arguments(words: list[str], set_ids: GetSetIds) -> list[str]:
    """Returns one command as `kl` takes it, such as ["turn", "83"] for `u83`. A bare card number shows it."""
    first, *rest = [word.replace('"', "") for word in words]
    command = _command_name(first, set_ids)
    if _is_joined(first, set_ids):
        return [command, first[1:], *rest]
    if command not in _CHAINABLE_MOVES and _is_a_card(" ".join(words), set_ids):
        return ["card", " ".join(words)]
    if first.lower() == "n" and rest and not rest[0].startswith("--"):  # n with no card joined to it
        return [command, "--round", *rest]
    return [command, *rest]


def _command_name(word: str, set_ids: GetSetIds) -> str:
    key = (word[0] if _is_joined(word, set_ids) else word).lower()
    return SHORT_FORMS[key][0] if key in SHORT_FORMS else _ALIASES.get(key, key)


def _is_joined(word: str, set_ids: GetSetIds) -> bool:
    """Tells whether a word is a short form joined to its card, amount or query: u83, ufk:9, a3, /wood."""
    letter, rest = word[:1].lower(), word[1:]
    if not rest:
        return False
    if letter == "/" or (letter == "a" and rest[0].isdecimal()):
        return True
    return (
        letter in _JOINABLE_LETTERS
        and _begins_with_a_card(rest, set_ids)
        and not _begins_with_a_card(word, set_ids)  # a set's id may itself begin with that letter
    )


def _begins_with_a_card(text: str, set_ids: GetSetIds) -> bool:
    match = _CARD_NUMBER.match(fold(text))
    return bool(match and (not match["set"] or match["set"] in set_ids()))


def _is_a_card(text: str, set_ids: GetSetIds) -> bool:
    """Tells whether a text is a card's number, as in 9, 9k or fk:9:2. With a colon, any set counts."""
    if match := _CARD_NUMBER.fullmatch(fold(text)):
        return not match["set"] or ":" in text or match["set"] in set_ids()
    may_be_a_question = text[:1].isdecimal() and " " in text
    if may_be_a_question or not re.search("[0-9]", text):
        return False
    return bool(parse_card(text, set_ids()).numbers)


def _load_set_ids() -> Collection[str]:
    try:
        return card_list.set_ids(tracker())
    except Refused:  # the command itself will say what is wrong with the data
        return ()
