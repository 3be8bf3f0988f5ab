"""The log."""

from datetime import datetime

from kl_tracker.campaigns.history import Log
from kl_tracker.cli import screen
from kl_tracker.text import plural


def draw_log(view: Log) -> None:
    lines = []
    for entry in view["entries"]:
        at = datetime.fromisoformat(entry["at"]).astimezone()
        forced = " (forced)" if entry["forced"] else ""
        lines.append(
            f"{entry['number']:4} {at:%Y-%m-%d %H:%M} {entry['command']}{forced}: {' '.join(entry['lines'])}"
        )
    screen.say("\n".join(lines))
    if view["undone"]:
        screen.say(f"{plural(view['undone'], 'move')} can be made again with kl redo.", "dim")
