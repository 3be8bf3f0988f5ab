"""Draws the story of a campaign, with a chart of its fame round by round."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from kl_tracker.campaigns.history.story import PathLine, Story
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_facts, draw_table
from kl_tracker.cli.wording import command
from kl_tracker.text import plural

_HEIGHT, _WIDEST_BAR = 7, 4
_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", "  ..::###"
_COLOURS = ("green", "blue", "yellow", "magenta")


def draw_story(story: Story) -> None:
    screen.say(f"{story['name']}: {story['total']} fame. {story['standing']}.", "bold")
    if len(story["points"]) > 1:
        screen.draw(Text("\n", no_wrap=True).join(_chart(story)))
    if story["chapters"]:
        draw_table([_chapter(story, at) for at in range(len(story["chapters"]))], right=[0, 2, 3, 4])
    earlier = [one for one in story["scores"] if one["point"] is None and one["fame"] is not None]
    notes = [note["text"] for note in story["notes"]]
    notes += [f"{card['name']}: {card['note']}" for card in story["noted"]]
    facts = {
        "On the box": ", ".join(f"{one['label']}: {one['fame']}" for one in earlier),
        "Purges": "; ".join(_purge(one) for one in story["purges"]),
        "Best upgrades": ", ".join(f"{one['became']} {one['gain']:+}" for one in story["upgrades"]),
        "Finest cards": "; ".join(f"{card['name']}, {card['fame']} fame" for card in story["finest"]),
        "Named": ", ".join(card["name"] for card in story["named"]),
        "Notes": "\n".join(notes),
    }
    draw_facts([(label, text, "") for label, text in facts.items()])
    screen.say(f"For a page to show to a friend, run {command('story --out story.html')}.", "dim")


def _chapter(story: Story, at: int) -> list[Cell]:
    chapter, colour = story["chapters"][at], _colour(at)
    gain = chapter["fame"] - chapter["fame_before"]
    return [
        (str(at + 1), colour),
        (chapter["name"], colour),
        plural(chapter["rounds"], "round") if chapter["rounds"] else "",
        f"{chapter['fame']} fame",
        (f"{gain:+}" if gain else "", "dim"),
        ("" if chapter["finished"] else "so far", "dim"),
    ]


def _colour(chapter: int) -> str:
    return _COLOURS[chapter % len(_COLOURS)]


def _purge(purge: PathLine) -> str:
    first, *others = purge["cards"] or [""]
    cards = f"{first} and {len(others)} more" if others else first
    return f"{purge['fame'] or 0} ({cards})" if cards else str(purge["fame"] or 0)


def _chart(story: Story) -> list[Text]:
    """Returns a chart with a bar for each round, or for the last of several where the screen is narrow."""
    points, console = story["points"], screen.console()
    blocks = _PLAIN_BLOCKS if console.options.ascii_only else _BLOCKS
    low, high = min(0, *(p["fame"] for p in points)), max(1, *(p["fame"] for p in points))
    margin = max(len(str(low)), len(str(high))) + 1
    room = max(10, console.width - margin - 1)
    count = min(room, len(points))
    shown = [(column + 1) * len(points) // count - 1 for column in range(count)]
    width = min(_WIDEST_BAR, room // count)
    styles = [_colour(points[at]["chapter"]) for at in shown]
    eighths = [round((points[at]["fame"] - low) * _HEIGHT * 8 / (high - low)) for at in shown]
    lines: list[Text] = []
    for row in reversed(range(_HEIGHT)):
        label = {0: str(low), _HEIGHT - 1: str(high)}.get(row, "")
        bars = [
            blocks[min(8, max(0 if row else 1, height - row * 8))] * max(1, width - 1) for height in eighths
        ]
        cells = [(bar.ljust(width), style) for bar, style in zip(bars, styles, strict=True)]
        lines.append(Text.assemble((f"{label} ".rjust(margin), "dim"), *cells))
    return [*lines, *_below(story, shown, width, margin)]


def _below(story: Story, shown: Sequence[int], width: int, margin: int) -> list[Text]:
    """Returns the lines under the chart, which name the chapters and point at the purges."""
    names = [(" " * margin, "")]
    for chapter, run in groupby(shown, lambda at: story["points"][at]["chapter"]):
        room, name = width * len(list(run)), f"{chapter + 1} {story['chapters'][chapter]['name']}"
        fitting = name if len(name) < room and name.isascii() else str(chapter + 1)[:room]
        names.append((fitting.ljust(room), _colour(chapter)))
    purged = [one["point"] for one in story["purges"] if one["point"] is not None]
    if not purged:
        return [Text.assemble(*names)]
    marked = {next(at for at in shown if at >= point) for point in purged}
    marks = "".join(("^" if at in marked else "").ljust(width) for at in shown).rstrip()
    key = " purge" if margin + len(marks) + len(" purge") < screen.console().width else ""
    return [Text.assemble(*names), Text.assemble((" " * margin + marks, "red"), (key, "dim"))]
