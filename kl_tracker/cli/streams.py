"""Output that nobody reads must not change how a command ends."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_NO_READER = (errno.EPIPE, errno.EINVAL, errno.ECONNRESET)  # a closed pipe is EINVAL on Windows


class Forgiving:
    """A stream that drops what it cannot write. `fault` keeps the cause, unless the reader just left."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.fault: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._give_up(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """What is left in the buffer would fail once more as Python exits, so it is led nowhere."""
        if error.errno not in _NO_READER:
            self.fault = error
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self._stream.fileno())
            os.close(nowhere)


@contextmanager
def forgiving() -> Iterator[Forgiving]:
    """Standard output, which is yielded, and standard error take any text, even if they are closed."""
    with ExitStack() as stack:
        output = _wrapped(sys.stdout)
        for stream, redirect in ((output, redirect_stdout), (_wrapped(sys.stderr), redirect_stderr)):
            if not stream.isatty():
                stack.enter_context(redirect(cast(TextIO, stream)))
            stack.callback(stream.flush)
        yield output


def _wrapped(stream: TextIO | None) -> Forgiving:
    if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
        stream.reconfigure(errors="replace")
    return stream if isinstance(stream, Forgiving) else Forgiving(stream or io.StringIO())
