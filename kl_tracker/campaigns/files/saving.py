"""Writing a file for the player: all of it or none of it, and never over another without a way back."""

import hashlib
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.results import Said, said
from kl_tracker.errors import Declined, Refused
from kl_tracker.store import backups

Kind = Literal["", "export", "cards", "sheet", "plan", "story"]
Ask = Callable[[str], bool]
_WRITTEN = "written.txt"  # in the data folder: a fingerprint a line, of the files that were written last
_REMEMBERED = 500


def save(desk: Desk, path: Path, text: str, kind: Kind = "", *, ask: Ask | None = None) -> list[Said]:
    """Call it outside a transaction. Gives a warning if an old file was kept beside the new one.

    Only an empty file is simply replaced, or one that was written here, of this kind and for this campaign,
    and has not been edited since. Any other is kept under another name, after a question if there is `ask`.
    """
    content = text.encode()
    try:
        target = path.resolve()
        _keep_off_our_data(desk, path, target)
        if path.exists() and not path.is_file():
            path.write_bytes(content)
            return []
        maker, kept = _maker(desk, kind), None
        if target.exists() and not _is_replaceable(desk, target, content, maker):
            kept = _free_name(target)
            if ask and not ask(f"{path} holds something else. Keep that as {kept.name} and write over it?"):
                raise Declined("Nothing was written. Choose another name.")
        _write(target, content, kept)
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    _remember(desk, _fingerprint(maker, hashlib.sha256(content).digest()))
    return [said("warning", f"{path} held something else, which is kept as {kept}.")] if kept else []


def _keep_off_our_data(desk: Desk, path: Path, target: Path) -> None:
    """Names are compared without their case, which many disks ignore."""
    database, name = desk.database.path.resolve(), target.name.casefold()
    ours = name.startswith(database.name.casefold()) or name == _WRITTEN
    if (ours and _same(target.parent, database.parent)) or _same(target.parent, backups.folder(desk.home)):
        raise Refused(f"{path} is where kl keeps its own data. Choose another file.")


def _same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _maker(desk: Desk, kind: Kind) -> str:
    """Names the kind and the campaign. After a restore its id may be another's, so its start counts too."""
    with desk.seat() as seat:
        first = seat.shelf.entry(seat.campaign, 1)
        return f"{kind} {seat.campaign.id} {first and first.at}"


def _fingerprint(maker: str, digest: bytes) -> str:
    return hashlib.sha256(maker.encode() + digest).hexdigest()[:32]


def _is_replaceable(desk: Desk, target: Path, content: bytes, maker: str) -> bool:
    status = target.stat()
    if not status.st_mode & stat.S_IWUSR:
        return False
    try:
        with target.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return False
    nothing_is_lost = not status.st_size or digest == hashlib.sha256(content).digest()
    return nothing_is_lost or _fingerprint(maker, digest) in _remembered(desk)


def _free_name(target: Path) -> Path:
    names = (f"{target.stem}.old{'' if n == 1 else n}{target.suffix}" for n in count(1))
    return next(free for free in map(target.with_name, names) if not os.path.lexists(free))


def _write(target: Path, content: bytes, kept: Path | None) -> None:
    part = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if kept:
            target.rename(kept)
        try:
            part.replace(target)
        except OSError:
            if kept:
                kept.rename(target)
            raise
    finally:
        part.unlink(missing_ok=True)


def _remembered(desk: Desk) -> list[str]:
    try:
        return (desk.home / _WRITTEN).read_text(encoding="ascii", errors="replace").split()
    except OSError:
        return []


def _remember(desk: Desk, fingerprint: str) -> None:
    """If this fails, the file merely counts as the player's own next time."""
    known = [*_remembered(desk), fingerprint][-_REMEMBERED:]
    with suppress(OSError):
        (desk.home / _WRITTEN).write_text("\n".join(known), encoding="ascii", errors="replace")
