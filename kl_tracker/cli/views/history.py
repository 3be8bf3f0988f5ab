"""The log."""

from datetime import datetime

from kl_tracker.campaigns.desk import View
from kl_tracker.cli import screen
from kl_tracker.text import plural


def draw_log(view: View) -> None:
    lines = []
    for entry in view["entries"]:
        at = datetime.fromisoformat(entry["at"]).astimezone()
        lines.append(
            f"{entry['number']:4} {at:%Y-%m-%d %H:%M} {entry['command']}{' (forced)' * entry['forced']}: "
            f"{' '.join(entry['lines'])}"
        )
    screen.say("\n".join(lines))
    if view["undone"]:
        screen.say(f"{plural(view['undone'], 'move')} can be made again with kl redo.", "dim")
