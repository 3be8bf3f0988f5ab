"""Runs the loop of `kl play`, which reads lines from a player or a file and runs them as commands."""

import gc
import io
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from typer.core import TyperGroup

from kl_tracker.campaigns.kingdom import briefing, status
from kl_tracker.campaigns.tracker import NoCampaign
from kl_tracker.cli import actions, completion, runner, screen, session
from kl_tracker.cli.prompt.rules_questions import commands_or_question
from kl_tracker.cli.prompt.short_forms import SHORT_FORMS, commands_of
from kl_tracker.cli.questions import procedure
from kl_tracker.cli.session import tracker
from kl_tracker.cli.views.kingdom import draw_briefing
from kl_tracker.cli.views.tables import draw_table
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Malformed, Refused
from kl_tracker.rules.actions import Action
from kl_tracker.text import fold, quoted

_FRONTS = ("play", "serve")
_LEAVE, _HELP = ("q", "quit", "exit"), ("?", "h", "help", "-h", "--help")
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # far fewer than at start-up, since an evening makes garbage
_GREETING = "Type a move, a card's number or a rules question. ? helps, q leaves."
_COMMENT = re.compile(r"\s*#(?![0-9])")  # #12 is a card


class _Completer(Completer):
    def __init__(self, commands: Collection[str] = ()) -> None:
        self.commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # The command is complete once a space follows it, or a digit its short form.
        before = commands_of(text)[-1] if re.search(r"\S\s|^.[0-9]", text.lstrip()) else []
        partial = before.pop() if before and not text.endswith(" ") else "" if before else text.lstrip()
        words = (
            completion.words_for(before[0], before[1:]) if before else [(name, "") for name in self.commands]
        )
        for word, meaning in words:
            by_number = word.lower().startswith(partial.lower()) and (partial or ":" not in word[:-1])
            if by_number or (
                partial.isalpha() and f" {fold(partial)}" in f" {fold(meaning)}" and ":" not in word
            ):
                yield Completion(f'"{word}"' if " " in word else word, -len(partial), display_meta=meaning)


class _TypedLines(FileHistory):
    """Stores the prompt's input history. It is only a convenience, so disk errors are ignored."""

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []


def status_line() -> str:
    """Returns the line at the bottom of the screen, with the round, the fame and the next card."""
    try:
        now = status.overview(tracker())
    except NoCampaign:
        return " No campaign | Next: new NAME, or switch NAME"
    except Refused as refusal:
        return worded_refusal(refusal)
    where = f"Round {now['round']}" if now["round"] else now["standing"]
    left = f" ({now['rounds_left']} left)" if now["rounds_left"] else ""
    unsure = " without your kingdom" if now["warning"] else ""
    coming = f"card {now['top_of_box'].partition(':')[2]}" if now["top_of_box"] else now["offers"][0]["do"]
    return f" {where}{left} | Fame {now['total']}{unsure} | Next: {coming} | {now['name']}"


def play(group: TyperGroup) -> int:
    """Runs the prompt until the player leaves or the input ends, and returns the exit status."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with session.prompt_session():
        return _read_from_the_player(group) if screen.at_a_terminal() else _read_from_a_file(group)


def _read_from_a_file(group: TyperGroup) -> int:
    """Runs the lines of standard input, and stops at the first that fails, since the rest build on it."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    for number, line in enumerate(sys.stdin or (), 1):
        if _asks_to_leave(line):
            break
        if not _COMMENT.match(line) and (ended := run_line(group, line)):
            screen.complain(
                f"Stopped at line {number}, {quoted(line.strip())}. "
                "The lines before it were carried out, and those after it were not."
            )
            return ended if ended == runner.INTERRUPTED else runner.REFUSED
    return runner.DONE


def _read_from_the_player(group: TyperGroup) -> int:
    screen.say(_GREETING, "dim")
    _brief()  # on the very first start, this also makes the folder that the history goes in
    briefed = session.campaign_id()
    reader: PromptSession[str] = PromptSession(
        history=_TypedLines(tracker().home / "prompt-history"),
        completer=_Completer(_command_names(group)),
        complete_while_typing=False,
        reserve_space_for_menu=5,
    )
    while True:
        try:
            if briefed != session.campaign_id():
                briefed = session.campaign_id()
                _brief()
            line = reader.prompt("kl> ", bottom_toolbar=status_line())
            if _asks_to_leave(line):
                return runner.DONE
            run_line(group, line)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return runner.DONE


def _brief() -> None:
    with suppress(Refused):  # the toolbar says why
        if (found := briefing.briefing(tracker()))["paused"]:
            draw_briefing(found)


def _command_names(group: TyperGroup) -> list[str]:
    return [name for name in group.commands if name not in _FRONTS]


def _asks_to_leave(line: str) -> bool:
    return fold(line).removeprefix("kl ").partition(" ")[0] in _LEAVE


def run_line(group: TyperGroup, line: str) -> int:
    """Runs one typed line, and returns its exit status."""
    return runner.exit_status(lambda: _run_line(group, line), as_json="--json" in line.split())


def _run_line(group: TyperGroup, line: str) -> int:
    if re.search("[\0\udc80-\udcff]", line):  # as UTF-16 and the code pages come out when read as UTF-8
        raise Malformed("This line is not UTF-8 text. Save the file as UTF-8.")
    commands = commands_or_question(line, _command_names(group))
    if len(commands) != 1:
        return _run_all_or_none(group, commands) if commands else runner.DONE
    name, *about = commands[0]
    if name in _FRONTS:
        raise Refused(f"kl {name} needs a terminal of its own. Open another.")
    if name not in _HELP:
        return runner.run(group, commands[0])
    if about:
        return runner.run(group, ["help", SHORT_FORMS.get(about[0], about)[0], *about[1:]])
    _list_short_forms(_command_names(group))
    return runner.DONE


def _run_all_or_none(group: TyperGroup, commands: list[list[str]]) -> int:
    """Records several moves as one. `--json` on any of them holds for the line, which prints one document."""
    as_json = any("--json" in words for words in commands)
    with actions.gathering() as gathered:
        failed = any(runner.run(group, [word for word in words if word != "--json"]) for words in commands)
    if failed or len(gathered) < len(commands):  # a command with --help succeeds, but gives no move
        runner.report(Refused("No move of that line was recorded."), as_json=as_json)
        return runner.REFUSED
    moves = [{"kind": action.kind, "args": action.args, "force": action.force} for action, _ in gathered]
    answers = [answer for move in gathered for answer in move.answers]
    procedure.perform(tracker(), Action("several", {"moves": moves}), answers, as_json=as_json)
    return runner.DONE


def _list_short_forms(commands: list[str]) -> None:
    forms = [
        ("83", "show a card and its moves"),
        *((key, meaning) for key, (_, meaning) in SHORT_FORMS.items()),
    ]
    half = (len(forms) + 1) // 2
    pairs = zip_longest(forms[:half], forms[half:], fillvalue=("", ""))
    draw_table([[(a, "bold"), its, (b, "bold"), other] for (a, its), (b, other) in pairs], fixed=[0, 2])
    screen.say("Several moves on a line, u1 u2 m8, are recorded all or none.")
    screen.say(f"Tab completes; help COMMAND explains. Commands: {', '.join(commands)}.", "dim")
