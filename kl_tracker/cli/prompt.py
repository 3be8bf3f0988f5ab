"""`kl play`: a prompt that stays open and runs the same commands."""

import gc
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from kl_tracker.campaigns import briefing, overview
from kl_tracker.campaigns.acting import Action
from kl_tracker.campaigns.desk import NoCampaign
from kl_tracker.cli import completers, guiding, performing, screen, session
from kl_tracker.cli.dispatch import Dispatcher
from kl_tracker.cli.groups import MODULES
from kl_tracker.cli.session import desk
from kl_tracker.cli.short_forms import SHORT_FORMS, arguments_of, commands_of
from kl_tracker.cli.views.columns import draw_columns
from kl_tracker.cli.views.standing import draw_briefing
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Refused
from kl_tracker.text import fold

__all__ = ["SHORT_FORMS", "arguments_of", "obey", "play", "status_line"]

_COMMANDS = Dispatcher(MODULES, in_prompt=True)
_LEAVE, _HELP = ("q", "quit", "exit"), ("?", "h", "help", "-h", "--help")
_GREETING = "A number shows that card, ? the short forms, q leaves. Every move is saved."


class _Completer(Completer):
    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # The command is complete once a space follows it, or a digit its short form.
        before = commands_of(text)[-1] if re.search(r"\S\s|^.[0-9]", text.lstrip()) else []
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
    except NoCampaign:
        return " No campaign | Next: new NAME, or switch NAME"
    except Refused as refusal:
        return worded_refusal(refusal)
    where = f"Round {now['round']}" if now["round"] else now["standing"]
    left = f" ({now['rounds_left']} left)" if now["rounds_left"] else ""
    unsure = " without your kingdom" if now["warning"] else ""
    coming = f"card {now['top_of_box'].partition(':')[2]}" if now["top_of_box"] else now["offers"][0]["do"]
    return f" {where}{left} | Fame {now['total']}{unsure} | Next: {coming} | {now['name']}"


def play() -> None:
    with session.staying():
        if screen.attended():
            _converse()
            return
        gc.enable()
        for line in sys.stdin or ():
            if not obey(line):
                return


def _converse() -> None:
    screen.say(_GREETING, "dim")
    _brief()  # on the very first start, this also makes the folder that the history goes in
    briefed = session.campaign_id()
    reader: PromptSession[str] = PromptSession(
        history=_History(desk().home / "prompt-history"),
        completer=_Completer(),
        complete_while_typing=False,
        reserve_space_for_menu=5,
    )
    gc.freeze()
    gc.enable()
    while True:
        try:
            if briefed != session.campaign_id():
                briefed = session.campaign_id()
                _brief()
            if not obey(reader.prompt("kl> ", bottom_toolbar=status_line())):
                return
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _brief() -> None:
    with suppress(Refused):  # the toolbar says why
        if (found := briefing.briefing(desk()))["paused"]:
            draw_briefing(found)


def obey(line: str) -> bool:
    """Runs one line; false if it asks to leave."""
    if fold(line).removeprefix("kl ").partition(" ")[0] in _LEAVE:
        return False
    _COMMANDS.guarded(
        lambda: _carry_out(commands_of(line, _COMMANDS.names())), as_json="--json" in line.split()
    )
    return True


def _carry_out(commands: list[list[str]]) -> None:
    if len(commands) > 1:
        _all_or_none(commands)
    elif not commands:
        return
    elif (name := commands[0][0]) in ("play", "serve"):
        screen.complain(f"kl {name} needs a terminal of its own. Open another.")
    elif name not in _HELP:
        _COMMANDS.run(commands[0])
    elif about := commands[0][1:]:
        _COMMANDS.run(["help", SHORT_FORMS.get(about[0], about)[0], *about[1:]])
    else:
        _list_short_forms()


def _all_or_none(commands: list[list[str]]) -> None:
    with performing.gathering() as gathered:
        if any(map(_COMMANDS.run, commands)) or len(gathered) < len(commands):
            screen.complain("No move of that line was recorded.")
            return
    moves = [{"kind": action.kind, "args": action.args, "force": action.force} for action, _, _ in gathered]
    answers = [answer for _, given, _ in gathered for answer in given]
    as_json = any(wanted for _, _, wanted in gathered)
    guiding.perform(desk(), Action("several", {"moves": moves}), answers, as_json=as_json)


def _list_short_forms() -> None:
    forms = [
        ("83", "show a card and its moves"),
        *((key, meaning) for key, (_, meaning) in SHORT_FORMS.items()),
    ]
    half = (len(forms) + 1) // 2
    pairs = zip_longest(forms[:half], forms[half:], fillvalue=("", ""))
    draw_columns([[(a, "bold"), its, (b, "bold"), other] for (a, its), (b, other) in pairs], fixed=[0, 2])
    screen.say("Several moves on a line, u1 u2 m8, are recorded all or none.")
    screen.say(f"Tab completes; help COMMAND explains. Commands: {', '.join(_COMMANDS.names())}.", "dim")
