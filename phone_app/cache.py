"""Keeps downloads and compiled files between builds."""

import hashlib
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

Files = dict[str, bytes]  # contents by relative path, with forward slashes


def digest(files: Mapping[str, bytes]) -> str:
    """Returns a short hash that changes with any path or content."""
    checksum = hashlib.sha256()
    for path in sorted(files):
        checksum.update(path.encode() + b"\0" + hashlib.sha256(files[path]).digest())
    return checksum.hexdigest()[:12]


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Returns the files under a folder, without hidden ones and Python's own cache."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        prefix + path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


class Cache:
    """Keeps one folder for each result that later builds can reuse."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def get_or_make(self, name: str, progress_text: str, make: Callable[[Path], object]) -> Path:
        """Returns the cached folder `name`, which `make` fills the first time. It is created atomically."""
        cached = self.folder / name
        if not cached.is_dir():
            print(f"{progress_text}...", file=sys.stderr)
            self.folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.folder, prefix="unfinished-") as scratch:
                (fresh := Path(scratch) / name).mkdir()
                make(fresh)
                try:
                    fresh.rename(cached)
                except OSError:
                    if not cached.is_dir():  # otherwise another build has just made the same
                        raise
        return cached
