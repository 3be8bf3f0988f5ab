"""Writes a file atomically, so that a crash leaves either the whole old file or the whole new one."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

if sys.platform == "darwin":
    import fcntl


@contextmanager
def write_atomically(path: Path, *, mode: int = 0o666, keep_old_as: Path | None = None) -> Iterator[BinaryIO]:
    """Opens a temporary file that is synced and renamed to `path` if the block raises no error.

    `mode` gives the new file's permissions. With `keep_old_as`, the old file is first moved there.
    """
    temporary = path.with_name(f".{secrets.token_hex(4)}.part")
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            yield file
            file.flush()
            _sync(file.fileno())
        if keep_old_as:
            path.rename(keep_old_as)
        try:
            temporary.replace(path)
        except OSError:
            if keep_old_as:
                keep_old_as.rename(path)
            raise
    finally:
        temporary.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # only a full sync gets past the disk's own cache there
        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
