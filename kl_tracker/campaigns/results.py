"""Defines the results that commands return when they change something."""

from typing import NotRequired, TypedDict, TypeGuard

from kl_tracker.messages import Message


class Result(TypedDict):
    """Holds a command's messages, and whether it has finished."""

    done: bool
    lines: list[Message]


class FileResult(Result):
    """Holds the result of a command that wrote a file."""

    file: str


class MoveResult(Result):
    """Holds the result of a change to the kingdom. `recorded` is missing while a question is open."""

    etag: str
    total: int
    total_before: int
    recorded: NotRequired[bool]


def result_of(*lines: Message) -> Result:
    """Returns a finished result with these messages."""
    return {"done": True, "lines": list(lines)}


def is_a_move(result: Result) -> TypeGuard[MoveResult]:
    """Tells whether a result comes from a change to the kingdom."""
    return "total_before" in result
