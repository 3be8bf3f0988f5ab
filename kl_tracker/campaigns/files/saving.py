"""Writing a file for the player: all of it or none of it."""

import os
from pathlib import Path

from kl_tracker.campaigns.desk import Desk
from kl_tracker.errors import Refused
from kl_tracker.store import backups


def save(desk: Desk, path: Path, text: str) -> None:
    try:
        target = path.resolve()
        if (
            str(target).startswith(str(desk.database.path.resolve()))
            or target.parent == backups.folder(desk.home).resolve()
        ):
            raise Refused(f"{path} is where kl keeps its own data. Choose another file.")
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())
            return
        part = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            with part.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
