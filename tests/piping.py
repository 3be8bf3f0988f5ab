"""Running `kl` in this process, with bytes on its standard streams as when they are redirected."""

import io
from subprocess import CompletedProcess

import pytest

from kl_tracker.cli import app


def piped(*arguments, lines=b"", encoding="utf-8"):
    """Runs a command. `encoding` is the one that the system gives the streams."""
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), encoding=encoding)
        for name, content in (("stdin", lines), ("stdout", b""), ("stderr", b""))
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, stream in streams.items():
            patch.setattr(f"sys.{name}", stream)
        status = app.run(arguments)
    return CompletedProcess(arguments, status, *(streams[n].buffer.getvalue() for n in ("stdout", "stderr")))
