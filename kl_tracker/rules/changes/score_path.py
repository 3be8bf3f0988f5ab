"""The score path: each score and purge in order, as on the side of the box."""

from typing import Literal

from kl_tracker import limits
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import HALFWAY_LABEL, PathEntry
from kl_tracker.text import clean, plural, whole_number

HALFWAY = HALFWAY_LABEL


def record(
    play: Play,
    kind: Literal["score", "purge"],
    label: str,
    value: int | None,
    at: int | None = None,
    key: str = "",
    *,
    earlier: bool = False,
) -> None:
    path = list(play.progress.path)
    if value is not None:
        whole_number(value, "the fame on the score path", -limits.FAME)
    entry = PathEntry(kind=kind, label=label, fame=value, key=key, earlier=earlier)
    path.insert(len(path) if at is None else at, entry)
    play.advance(path=tuple(path))


def record_score(play: Play, label: str, sticker: str | None = None, *, key: str = "") -> None:
    prints.ask_about_all(play)
    untracked.before_a_score(play)
    score = fame.total(play)
    record(play, "score", label, score, key=key)
    play.say(f"{label}: {score} fame.")
    if sticker:
        play.say(f"Put sticker {sticker} on the box's score path, and write {score} there.", "todo")
    else:
        play.say(f"Write {score} on the score path on the box.", "todo")
    piles.warn_beside(play, f"The score of {score}")


def add_entry(
    play: Play, kind: Literal["score", "purge"], value: str, label: str = "", at: int | None = None
) -> None:
    number = whole_number(value, "the fame", -limits.FAME)
    position = None if at is None else whole_number(at, "the position", 1, len(play.progress.path) + 1) - 1
    record(play, kind, clean(label, "label", limits.NAME_LENGTH) or kind.capitalize(), number, position)
    play.say(f"Added a {kind} of {number} to the score path.")


def correct_entry(play: Play, entry: int, value: str | None = None, label: str = "") -> None:
    """Without a value or a label, the entry is removed."""
    path = list(play.progress.path)
    if not 1 <= entry <= len(path):
        raise Malformed(
            f"The score path has {plural(len(path), 'entry', 'entries')}, and no {entry}.",
            offer("see the score path", "path"),
        )
    old = path.pop(entry - 1)
    play.advance(path=tuple(path))
    if value is None and not label:
        play.say(f"Removed entry {entry} from the score path.")
        return
    number = old.fame if value is None else whole_number(value, "the fame", -limits.FAME)
    label = clean(label, "label", limits.NAME_LENGTH) or old.label
    record(play, old.kind, label, number, entry - 1, old.key, earlier=old.earlier)
    play.say(
        f"Corrected entry {entry} of the score path from {old.fame} to {number}.".replace("None", "blank")
    )
    if (
        old.kind == "purge"
        and number != old.fame
        and any(later.kind == "score" for later in path[entry - 1 :])
    ):
        play.say(
            "Later scores stand as they were written. Correct them too if they included this purge.", "todo"
        )
