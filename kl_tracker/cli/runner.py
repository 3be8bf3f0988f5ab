"""Runs a command, and turns each way in which it can end into a message and an exit status."""

import json
import os
from collections.abc import Callable, Sequence

import typer
from typer.core import TyperGroup

from kl_tracker.cli.screen import complain
from kl_tracker.cli.session import at_the_prompt
from kl_tracker.cli.wording import command, worded_refusal
from kl_tracker.errors import Refused
from kl_tracker.text import printable

DONE, REFUSED, OUTPUT_LOST, INTERRUPTED = 0, 1, 74, 130


def run(group: TyperGroup, arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, and returns its exit status."""
    return exit_status(lambda: _invoke(group, arguments), as_json="--json" in arguments)


def exit_status(work: Callable[[], int], *, as_json: bool = False) -> int:
    """Calls `work` and returns its exit status. An error is shown as a message, not a traceback."""
    try:
        return work()
    except Refused as refusal:
        if as_json and not refusal.reported:
            print(json.dumps(_refusal_as_json(refusal), indent=2))
        complain(worded_refusal(refusal))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("KL_DEBUG"):
            raise
        complain(
            f"kl has met a fault ({type(error).__name__}: {printable(str(error))[:200]}). "
            f"A command is recorded whole or not at all; {command('log')} shows which. "
            f"Run {command('doctor')}, or set KL_DEBUG=1 to see the details."
        )
    return REFUSED


def _refusal_as_json(refusal: Refused) -> dict[str, object]:
    document: dict[str, object] = {"refused": worded_refusal(refusal), "next": list(refusal.offers)}
    for name in ("question", "answers"):  # a script that left a question unanswered is told which
        if hasattr(refusal, name):
            document[name] = getattr(refusal, name)
    return document


def report_lost_output(fault: OSError) -> int:
    complain(f"The command was carried out, but its output is lost: {fault.strerror}.")
    return OUTPUT_LOST


def _invoke(group: TyperGroup, arguments: Sequence[str]) -> int:
    try:
        status = group.main(arguments, prog_name="" if at_the_prompt() else "kl", standalone_mode=False)
    except typer.TyperException as error:
        message = printable(error.format_message()).rstrip(".")
        help_command = f"{arguments[0]} --help" if arguments[0] in group.commands else "--help"
        complain(f"{message}{'' if message.endswith('?') else '.'} See {command(help_command)}.")
        return int(error.exit_code)
    return status if isinstance(status, int) else DONE
