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

DONE, REFUSED, OUTPUT_LOST, INTERRUPTED = 0, 1, 74, 130  # exit statuses; Typer supplies 2, for wrong usage


def run(group: TyperGroup, arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, and returns its exit status."""
    as_json = "--json" in arguments
    return exit_status(lambda: _invoke(group, arguments, as_json=as_json), as_json=as_json)


def exit_status(work: Callable[[], int], *, as_json: bool) -> int:
    """Calls `work` and returns its exit status. An error is shown as a message, not a traceback."""
    try:
        return work()
    except Refused as refusal:
        report(refusal, as_json=as_json)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("KL_DEBUG"):
            raise
        message = (
            f"kl has met a fault ({type(error).__name__}: {printable(str(error))[:200]}). "
            f"A command is recorded whole or not at all; {command('log')} shows which. "
            f"Run {command('doctor')}, or set KL_DEBUG=1 to see the details."
        )
        report(Refused(message), as_json=as_json)
    return REFUSED


def report(refusal: Refused, *, as_json: bool) -> None:
    """Prints why a command failed on standard error, and with `as_json` on standard output too."""
    reason = worded_refusal(refusal)
    if as_json and not refusal.reported:
        # The refusal for an unanswered question also has that question, and the answers so far.
        details = {name: getattr(refusal, name) for name in ("question", "answers") if hasattr(refusal, name)}
        print(json.dumps({"refused": reason, "next": list(refusal.offers), **details}, indent=2))
    complain(reason)


def _invoke(group: TyperGroup, arguments: Sequence[str], *, as_json: bool) -> int:
    try:
        # Outside standalone mode, Typer returns the status of a `typer.Exit`, or else the command's None.
        status = group.main(arguments, prog_name="" if at_the_prompt() else "kl", standalone_mode=False)
    except typer.TyperException as usage_error:
        message = printable(usage_error.format_message()).rstrip(".")
        sentence = message if message.endswith("?") else f"{message}."
        help_command = f"{arguments[0]} --help" if arguments[0] in group.commands else "--help"
        report(Refused(f"{sentence} See {command(help_command)}."), as_json=as_json)
        return int(usage_error.exit_code)
    return status if isinstance(status, int) else DONE
