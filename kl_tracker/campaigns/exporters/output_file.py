"""Writes a file for the player atomically, and keeps a copy of any unrelated file that it replaces.

To tell its own unedited output from anything else, kl remembers a fingerprint of each file that it writes.
"""

import hashlib
import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from kl_tracker.atomic_file import write_atomically
from kl_tracker.campaigns.questions import confirm
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Refused
from kl_tracker.messages import Message, message
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.store import backups

OutputKind = Literal["export", "cards", "sheet", "plan", "story"]
_FINGERPRINT_FILE = "written.txt"  # in the data folder; it has one line for each recently written file
_MAX_FINGERPRINTS = 500


def save(
    tracker: Tracker, path: Path, text: str, kind: OutputKind, answers: Answers | None = None
) -> list[Message]:
    """Writes a file, outside any transaction, and returns a warning if an old one was kept beside it.

    An existing file is simply replaced only if it is empty, or is unedited output of the same kind for
    this campaign. Any other file is kept under another name, after the player has confirmed.
    """
    content, answers = text.encode(), answers or Answers()
    try:
        target = path.resolve()
        _refuse_our_data_files(tracker, path, target)
        if path.exists() and not path.is_file():  # a pipe or a device, which cannot be replaced
            path.write_bytes(content)
            return []
        origin_key, old_copy = _origin_key(tracker, kind), None
        if target.exists() and not _is_replaceable(tracker, target, content, origin_key):
            old_copy = _name_for_old_copy(target)
            question = f"{path} holds something else. Keep that as {old_copy.name} and write over it?"
            confirm(answers, question, name="confirm")
        answers.refuse_leftovers()
        with write_atomically(target, keep_old_as=old_copy) as file:
            file.write(content)
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    _add_fingerprint(tracker, _fingerprint(origin_key, hashlib.sha256(content).digest()))
    if not old_copy:
        return []
    return [message("warning", f"{path} held something else, which is kept as {old_copy}.")]


def _refuse_our_data_files(tracker: Tracker, path: Path, target: Path) -> None:
    """Refuses the database and its backups. Names are compared without case, which many disks ignore."""
    database, name = tracker.database.path.resolve(), target.name.casefold()
    has_our_name = name.startswith(database.name.casefold()) or name == _FINGERPRINT_FILE
    is_our_file = has_our_name and _is_same_folder(target.parent, database.parent)
    if is_our_file or _is_same_folder(target.parent, backups.folder(tracker.home)):
        raise Refused(f"{path} is where kl keeps its own data. Choose another file.")


def _is_same_folder(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)


def _origin_key(tracker: Tracker, kind: OutputKind) -> str:
    """Returns a key for this kind of file and this campaign.

    It includes the campaign's start time, since after a restore the id may belong to another campaign.
    """
    with tracker.open_campaign() as opened:
        return f"{kind} {opened.campaign.id} {opened.store.started_at(opened.campaign)}"


def _fingerprint(origin_key: str, digest: bytes) -> str:
    return hashlib.sha256(origin_key.encode() + digest).hexdigest()[:32]


def _is_replaceable(tracker: Tracker, target: Path, content: bytes, origin_key: str) -> bool:
    status = target.stat()
    if not status.st_mode & stat.S_IWUSR:
        return False
    try:
        with target.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return False
    nothing_is_lost = not status.st_size or digest == hashlib.sha256(content).digest()
    return nothing_is_lost or _fingerprint(origin_key, digest) in _read_fingerprints(tracker)


def _name_for_old_copy(target: Path) -> Path:
    names = (f"{target.stem}.old{'' if n == 1 else n}{target.suffix}" for n in count(1))
    return next(path for path in map(target.with_name, names) if not os.path.lexists(path))


def _read_fingerprints(tracker: Tracker) -> list[str]:
    try:
        return (tracker.home / _FINGERPRINT_FILE).read_text(encoding="ascii", errors="replace").split()
    except OSError:
        return []


def _add_fingerprint(tracker: Tracker, fingerprint: str) -> None:
    """Notes that kl wrote a file. If this fails, the file merely counts as the player's own next time."""
    known = [*_read_fingerprints(tracker), fingerprint][-_MAX_FINGERPRINTS:]
    with suppress(OSError):
        (tracker.home / _FINGERPRINT_FILE).write_text("\n".join(known), encoding="ascii", errors="replace")
