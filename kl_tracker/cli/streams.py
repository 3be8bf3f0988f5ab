"""Makes standard output and standard error safe against encoding errors and closed pipes."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL, errno.ECONNRESET)  # a closed pipe is EINVAL on Windows


class SafeStream:
    """Wraps a stream and drops what it cannot write, so that a recorded move does not end as a failure.

    `fault` keeps the error, unless it was only a closed pipe.
    """

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.fault: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._discard_output(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._discard_output(error)

    def _discard_output(self, error: OSError) -> None:
        """Points the stream at the null device, or its buffer would fail once more as Python exits."""
        if error.errno not in _CLOSED_PIPE_ERRORS:
            self.fault = error
        with suppress(OSError):
            null_device = os.open(os.devnull, os.O_WRONLY)
            os.dup2(null_device, self._stream.fileno())
            os.close(null_device)


@contextmanager
def safe_output() -> Iterator[SafeStream]:
    """Makes both output streams safe within the block, and yields standard output."""
    with ExitStack() as stack:
        output = _safe(sys.stdout)
        for stream, redirect in ((output, redirect_stdout), (_safe(sys.stderr), redirect_stderr)):
            if not stream.isatty():  # only a pipe or a file can be closed or full
                stack.enter_context(redirect(cast(TextIO, stream)))
            stack.callback(stream.flush)
        yield output


def _safe(stream: TextIO | None) -> SafeStream:
    if isinstance(stream, io.TextIOWrapper):
        # On Windows, Python writes files and pipes in a code page, which lacks most of the world's letters.
        in_a_code_page = stream.encoding.lower().startswith(("cp", "windows")) and not stream.isatty()
        stream.reconfigure(encoding="utf-8" if in_a_code_page else None, errors="replace")
    return SafeStream(stream or io.StringIO())
