"""Replaces Python source with bytecode, which a phone loads several times as fast."""

import py_compile
from pathlib import Path

DISK = Path("/build/disk")  # what will be the root of the phone's file system


def replace_with_bytecode(source: Path, *, docstrings: bool) -> None:
    py_compile.compile(
        str(source),
        cfile=str(source.with_suffix(".pyc")),
        dfile=f"/{source.relative_to(DISK)}",
        doraise=True,
        optimize=0 if docstrings else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
