"""`kl play`: a prompt that stays open and runs the same commands."""

import gc
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from kl_tracker.campaigns import overview
from kl_tracker.cli import completers, screen
from kl_tracker.cli.dispatch import Dispatcher
from kl_tracker.cli.groups import GROUPS
from kl_tracker.cli.session import desk
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Refused
from kl_tracker.text import fold, words_of

SHORT_FORMS = {
    "u": ("turn", "upgrade or turn: u83, u79 2"),
    "m": ("mark", "mark: m21, m8 3"),
    "s": ("sticker", "sticker: s5 coin"),
    "e": ("use", "use an effect: e2"),
    "d": ("discover", "discover: d, d97"),
    "x": ("destroy", "destroy: x31"),
    "r": ("round", "next round"),
    "z": ("undo", "undo"),
    "y": ("redo", "redo"),
    "l": ("list", "list: l, l tag:person"),
    "k": ("keyword", "keyword: k purge"),
    "/": ("search", "search: /tag:land"),
    ".": ("status", "status"),
}
_COMMANDS = Dispatcher(GROUPS)
_LEAVE, _HELP = ("q", "quit", "exit"), ("?", "h", "help")
_GREETING = "Type a card's number to see it, ? for the short forms, q to leave. Every move is saved at once."


def arguments_of(line: str) -> list[str]:
    """A typed line as the arguments of `kl`.

    Only double quotes group words, since titles have apostrophes.
    """
    line = re.sub(r"^kl\s+", "", line.strip().translate(str.maketrans("“”", '""')))
    # A short form needs no space before its card or its query: u83, ufk:9, /wood.
    line = re.sub(r"^([umsedxtUMSEDXT](?=#?[0-9]|(?:dl|fk|own):)|/)", r"\1 ", line)
    words = [word.replace('"', "") for word in words_of(line)]
    if not words:
        return []
    # A card alone, with or without its set.
    if re.fullmatch(r"(?:[a-z]{2,12}:|(?:dl|fk) ?)?#?[0-9]+", fold(line)):
        return ["card", line]
    first = {"t": "turn", "upgrade": "turn"}.get(words[0].lower(), words[0].lower())
    return [SHORT_FORMS[first][0] if first in SHORT_FORMS else first, *words[1:]]


class _Completer(Completer):
    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # The command is complete once a space follows it, or a digit its short form.
        before = arguments_of(text) if re.search(r"\s|^.[0-9]", text.lstrip()) else []
        partial = before.pop() if before and not text.endswith(" ") else "" if before else text.lstrip()
        words = (
            completers.words_for(before[0], before[1:])
            if before
            else [(name, "") for name in _COMMANDS.names()]
        )
        for word, meaning in words:
            by_number = word.lower().startswith(partial.lower()) and (partial or ":" not in word[:-1])
            if by_number or (
                partial.isalpha() and f" {fold(partial)}" in f" {fold(meaning)}" and ":" not in word
            ):
                yield Completion(f'"{word}"' if " " in word else word, -len(partial), display_meta=meaning)


class _History(FileHistory):
    """The typed lines are a convenience: a full or read-only disk must not end the prompt."""

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []


def status_line() -> str:
    try:
        now = overview.headline(desk())
    except Refused as refusal:
        return worded_refusal(refusal)
    where = f"Round {now['round']}" if now["round"] else now["standing"]
    left = f" ({now['rounds_left']} left)" if now["rounds_left"] else ""
    coming = (
        f"card {now['top_of_box'].partition(':')[2]}"
        if now["top_of_box"]
        else now["next"].removeprefix("kl ")
    )
    return f" {where}{left} | Fame {now['total']} | Next: {coming} | {now['name']}"


def play() -> None:
    gc.freeze()
    gc.enable()
    if not screen.attended():
        for line in sys.stdin:
            if not obey(line):
                return
        return
    screen.say(_GREETING, "dim")
    status_line()  # on the very first start, this makes the folder that the history goes in
    session: PromptSession[str] = PromptSession(
        history=_History(desk().home / "prompt-history"),
        completer=_Completer(),
        complete_while_typing=False,
        reserve_space_for_menu=5,
    )
    while True:
        try:
            if not obey(session.prompt("kl> ", bottom_toolbar=status_line())):
                return
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def obey(line: str) -> bool:
    """Runs one line; false if it asks to leave."""
    arguments = arguments_of(line)
    if not arguments:
        return True
    if arguments[0] in _LEAVE:
        return False
    if arguments[0] in ("play", "serve"):
        screen.complain(f"kl {arguments[0]} needs a terminal of its own. Open another.")
    elif arguments[0] in _HELP and len(arguments) == 1:
        screen.say("83  show a card and its moves")
        for key, (_, meaning) in SHORT_FORMS.items():
            screen.say(f"{key:3} {meaning}")
        screen.say(f"Tab completes; help COMMAND explains. Commands: {', '.join(_COMMANDS.names())}.", "dim")
    else:
        _COMMANDS.run([arguments[1], "--help"] if arguments[0] in _HELP else arguments)
    return True
