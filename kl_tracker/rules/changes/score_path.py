"""Writes and corrects the score path: the list of scores and purges kept on the side of the game box.

A score is the kingdom's total fame when an expansion ends. A purge entry is the fame of cards that were
removed for good, which every later score includes.
"""

from typing import Literal

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import chores
from kl_tracker.rules.deck import untracked
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import PathEntry
from kl_tracker.text import clean, escape_tokens, plural, quoted, whole_number


def record(
    play: Play,
    kind: Literal["score", "purge"],
    label: str,
    value: int | None,
    index: int | None = None,
    key: str = "",
    *,
    earlier: bool = False,
) -> None:
    """Inserts an entry in the score path at `index`, or at the end.

    `key` is the id of the expansion scored. An `earlier` entry is from before tracking began.
    """
    path = list(play.progress.path)
    if value is not None:
        whole_number(value, "the fame on the score path", -limits.FAME)
    entry = PathEntry(kind=kind, label=label, fame=value, key=key, earlier=earlier)
    path.insert(len(path) if index is None else index, entry)
    play.update_progress(path=tuple(path))


def record_score(play: Play, label: str, sticker: str | None = None, *, key: str = "") -> None:
    """Adds the current total to the score path, and tells the player to write it on the box."""
    untracked.ask_before_scoring(play)
    score = fame.total(play)
    record(play, "score", label, score, key=key)
    play.say(f"{escape_tokens(label)}: {score} fame.")
    if sticker:
        text = f"Put sticker {sticker} on the box's score path, and write {score} there."
    else:
        text = f"Write {score} on the score path on the box."
    chores.request(play, text, "write")


def add_entry(
    play: Play, kind: Literal["score", "purge"], value: str, label: str = "", at: int | None = None
) -> None:
    """Adds an entry that the player has typed. `at` is its position, counted from 1."""
    number = whole_number(value, "the fame", -limits.FAME)
    index = None if at is None else whole_number(at, "the position", 1, len(play.progress.path) + 1) - 1
    record(play, kind, clean(label, "label", limits.NAME_LENGTH) or kind.capitalize(), number, index)
    play.say(f"Added a {kind} of {number} to the score path.")


def correct_entry(play: Play, entry: int, value: str | None = None, label: str = "") -> None:
    """Changes the fame or the label of an entry. Given neither, it removes the entry."""
    path = list(play.progress.path)
    if not 1 <= entry <= len(path):
        raise Malformed(
            f"The score path has {plural(len(path), 'entry', 'entries')}, and no {entry}.",
            offer("see the score path", "path"),
        )
    old = path.pop(entry - 1)
    play.update_progress(path=tuple(path))
    if value is None and not label:
        worth = "blank" if old.fame is None else f"{old.fame} fame"
        play.say(f"Removed entry {entry} from the score path: the {old.kind} {quoted(old.label)}, {worth}.")
        return
    number = old.fame if value is None else whole_number(value, "the fame", -limits.FAME)
    label = clean(label, "label", limits.NAME_LENGTH) or old.label
    if (number, label) == (old.fame, old.label):
        raise Malformed(f"Entry {entry} says that already. Change its label or its fame.")
    record(play, old.kind, label, number, entry - 1, old.key, earlier=old.earlier)
    if number == old.fame:
        play.say(f"Renamed entry {entry} of the score path from {quoted(old.label)} to {quoted(label)}.")
    else:
        was = "blank" if old.fame is None else old.fame
        play.say(f"Corrected entry {entry} of the score path from {was} to {number}.")
        if old.kind == "purge" and any(later.kind == "score" for later in path[entry - 1 :]):
            text = "Later scores stand as they were written. Correct them too if they included this purge."
            play.say(text, "todo")
