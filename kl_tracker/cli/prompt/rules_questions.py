"""Decides whether a line at the prompt is a rules question or a command."""

from collections.abc import Collection
from difflib import get_close_matches

from kl_tracker.campaigns.lookup.ask.english import reads_as_question
from kl_tracker.cli import screen
from kl_tracker.cli.prompt.short_forms import commands_of

# The player's own text follows these commands, and may end in a question mark.
_TAKING_TEXT = ("add", "ask", "correct", "fix", "new", "note", "rename", "search", "write", "?")
_HANDLED_BY_THE_PROMPT = ("play", "serve", "help")
_TYPO_SIMILARITY = 0.7  # a word at least this similar to a command's name is taken for a typo of it


def commands_or_question(line: str, command_names: Collection[str]) -> list[list[str]]:
    """Returns the commands of a line, or `ask` with its words if it is a question.

    A line that opens with a command is a question only if it ends in a question mark, as `purge 6?` does.
    A player may also type bare words, such as `hourglass`, which in a script are refused as a typo.
    """
    commands = commands_of(line, command_names)
    if not commands or commands[0][0] in _TAKING_TEXT:
        return commands
    name = commands[0][0]
    words = line.strip().removeprefix("kl ").split()
    typed = " ".join(word for word in words if not word.startswith("--"))
    if reads_as_question(typed):
        is_question = name not in command_names or typed.endswith("?")
    else:
        all_names = [*command_names, *_HANDLED_BY_THE_PROMPT]
        similar_commands = get_close_matches(name, all_names, cutoff=_TYPO_SIMILARITY)
        is_question = screen.at_a_terminal() and name.isalpha() and len(name) > 1 and not similar_commands
    return [["ask", *words]] if is_question else commands
