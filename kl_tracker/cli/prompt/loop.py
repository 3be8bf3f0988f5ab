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
from kl_tracker.cards.ids import number_of
from kl_tracker.cli import actions, completion, runner, screen, session
from kl_tracker.cli.prompt.rules_questions import commands_or_question
from kl_tracker.cli.prompt.short_forms import SHORT_FORMS, commands_of
from kl_tracker.cli.questions import procedure
from kl_tracker.cli.session import tracker
from kl_tracker.cli.views.kingdom import draw_briefing
from kl_tracker.cli.views.tables import Cell, draw_table
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Malformed, Refused
from kl_tracker.rules.actions import Action
from kl_tracker.text import fold, quoted

_LONG_RUNNING = ("play", "serve")  # commands that cannot run inside the prompt
_LEAVE, _HELP = ("q", "quit", "exit"), ("?", "h", "help", "-h", "--help")
_OBJECTS_BETWEEN_COLLECTIONS = 2_000  # start-up collects garbage rarely, but a long session must not
_GREETING = "Type a move, a card's number or a rules question. ? helps, q leaves."
_COMMENT = re.compile(r"\s*#(?![0-9])")  # #12 is a card


class _Completer(Completer):
    def __init__(self, commands: Collection[str] = ()) -> None:
        self.commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # The command is complete once a space follows it, or a digit its short form.
        if re.search(r"\S\s|^.[0-9]", text.lstrip()):
            words = commands_of(text)[-1]
            incomplete = "" if text.endswith(" ") else words.pop()
        else:
            words, incomplete = [], text.lstrip()
        command_names = [(name, "") for name in self.commands]
        candidates = completion.words_for(words[0], words[1:]) if words else command_names
        for word, meaning in candidates:
            # A card's meaning is its title, so the start of any word of the title finds its number.
            by_title = incomplete.isalpha() and f" {fold(incomplete)}" in f" {fold(meaning)}"
            if (by_title and ":" not in word) or completion.completes(word.lower(), incomplete.lower()):
                yield Completion(f'"{word}"' if " " in word else word, -len(incomplete), display_meta=meaning)


class _InputHistory(FileHistory):
    """Stores the lines typed at the prompt. It is only a convenience, so disk errors are ignored."""

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []


def _toolbar() -> str:
    """Returns the line at the bottom of the screen, with the round, the fame and the next card."""
    try:
        position = status.position(tracker())
    except NoCampaign:
        return " No campaign | Next: new NAME, or switch NAME"
    except Refused as refusal:
        return worded_refusal(refusal)
    where = f"Round {position['round']}" if position["round"] else position["standing"]
    rounds_left = f" ({position['rounds_left']} left)" if position["rounds_left"] else ""
    caveat = " without your kingdom" if position["warning"] else ""
    top_card = position["top_of_box"]
    next_step = f"card {number_of(top_card)}" if top_card else position["offers"][0]["do"]
    fame = f"Fame {position['total']}{caveat}"
    return f" {where}{rounds_left} | {fame} | Next: {next_step} | {position['name']}"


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
        if not _COMMENT.match(line) and (failure := run_line(group, line)):
            screen.complain(
                f"Stopped at line {number}, {quoted(line.strip())}. "
                "The lines before it were carried out, and those after it were not."
            )
            return failure if failure == runner.INTERRUPTED else runner.REFUSED
    return runner.DONE


def _read_from_the_player(group: TyperGroup) -> int:
    screen.say(_GREETING, "dim")
    _brief_after_a_pause()  # on the very first start, this also makes the input history's folder
    briefed_campaign = session.campaign_id()
    reader: PromptSession[str] = PromptSession(
        history=_InputHistory(tracker().home / "prompt-history"),
        completer=_Completer(_command_names(group)),
        complete_while_typing=False,
        reserve_space_for_menu=5,
    )
    while True:
        try:
            if briefed_campaign != session.campaign_id():
                briefed_campaign = session.campaign_id()
                _brief_after_a_pause()
            line = reader.prompt("kl> ", bottom_toolbar=_toolbar())
            if _asks_to_leave(line):
                return runner.DONE
            run_line(group, line)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return runner.DONE


def _brief_after_a_pause() -> None:
    with suppress(Refused):  # the toolbar says why
        if (reminders := briefing.briefing(tracker()))["paused"]:
            draw_briefing(reminders)


def _command_names(group: TyperGroup) -> list[str]:
    return [name for name in group.commands if name not in _LONG_RUNNING]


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
    name, *arguments = commands[0]
    if name in _LONG_RUNNING:
        raise Refused(f"kl {name} needs a terminal of its own. Open another.")
    if name not in _HELP:
        return runner.run(group, commands[0])
    if arguments:
        topic, *rest = arguments
        return runner.run(group, ["help", SHORT_FORMS[topic][0] if topic in SHORT_FORMS else topic, *rest])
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
    entries: list[list[Cell]] = [[("83", "bold"), "show a card and its moves"]]
    entries += [[(key, "bold"), meaning] for key, (_, meaning) in SHORT_FORMS.items()]
    half = (len(entries) + 1) // 2
    pairs = zip_longest(entries[:half], entries[half:], fillvalue=["", ""])
    draw_table([[*left, *right] for left, right in pairs], fixed=[0, 2])
    screen.say("Several moves on a line, u1 u2 m8, are recorded all or none.")
    screen.say(f"Tab completes; help COMMAND explains. Commands: {', '.join(commands)}.", "dim")
