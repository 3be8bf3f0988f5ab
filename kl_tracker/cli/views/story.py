"""Draws the story of a campaign, with a chart of its fame round by round.

A "point" is the fame at one moment, and a "chapter" is the base game or one expansion.
"""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from kl_tracker.campaigns.history.story import PathLine, Story
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_facts, draw_table
from kl_tracker.cli.wording import command
from kl_tracker.text import plural

_CHART_HEIGHT, _MAX_BAR_WIDTH = 7, 4  # in characters
# A character for each filling of a cell, from none to eight eighths.
_BLOCKS, _ASCII_BLOCKS = " ▁▂▃▄▅▆▇█", "  ..::###"
_COLOURS = ("green", "blue", "yellow", "magenta")


def draw_story(story: Story) -> None:
    screen.say(f"{story['name']}: {story['total']} fame. {story['standing']}.", "bold")
    if len(story["points"]) > 1:
        screen.draw(Text("\n", no_wrap=True).join(_chart(story)))
    if story["chapters"]:
        draw_table(
            [_chapter_row(story, index) for index in range(len(story["chapters"]))], right=[0, 2, 3, 4]
        )
    untracked_scores = [
        score for score in story["scores"] if score["point"] is None and score["fame"] is not None
    ]
    notes = [note["text"] for note in story["notes"]]
    notes += [f"{card['name']}: {card['note']}" for card in story["noted"]]
    facts = {
        "On the box": ", ".join(f"{score['label']}: {score['fame']}" for score in untracked_scores),
        "Purges": "; ".join(map(_purge_text, story["purges"])),
        "Best upgrades": ", ".join(
            f"{upgrade['became']} {upgrade['gain']:+}" for upgrade in story["upgrades"]
        ),
        "Finest cards": "; ".join(f"{card['name']}, {card['fame']} fame" for card in story["finest"]),
        "Named": ", ".join(card["name"] for card in story["named"]),
        "Notes": "\n".join(notes),
    }
    draw_facts([(label, text, "") for label, text in facts.items()])
    screen.say(f"For a page to show to a friend, run {command('story --out story.html')}.", "dim")


def _chapter_row(story: Story, index: int) -> list[Cell]:
    chapter, colour = story["chapters"][index], _chapter_colour(index)
    gain = chapter["fame"] - chapter["fame_before"]
    return [
        (str(index + 1), colour),
        (chapter["name"], colour),
        plural(chapter["rounds"], "round") if chapter["rounds"] else "",
        f"{chapter['fame']} fame",
        (f"{gain:+}" if gain else "", "dim"),
        ("" if chapter["finished"] else "so far", "dim"),
    ]


def _chapter_colour(chapter: int) -> str:
    return _COLOURS[chapter % len(_COLOURS)]


def _purge_text(purge: PathLine) -> str:
    first, *others = purge["cards"] or [""]
    cards = f"{first} and {len(others)} more" if others else first
    return f"{purge['fame'] or 0} ({cards})" if cards else str(purge["fame"] or 0)


def _chart(story: Story) -> list[Text]:
    """Returns the lines of a bar chart. On a narrow screen, one bar stands for the last of several points."""
    points, console = story["points"], screen.console()
    blocks = _ASCII_BLOCKS if console.options.ascii_only else _BLOCKS
    fames = [point["fame"] for point in points]
    lowest, highest = min(0, *fames), max(1, *fames)
    margin = max(len(str(lowest)), len(str(highest))) + 1
    chart_width = max(10, console.width - margin - 1)
    bar_count = min(chart_width, len(points))
    bar_width = min(_MAX_BAR_WIDTH, chart_width // bar_count)
    point_indexes = [(bar + 1) * len(points) // bar_count - 1 for bar in range(bar_count)]

    def cell(index: int, row: int) -> tuple[str, str]:
        bar_eighths = round((fames[index] - lowest) * _CHART_HEIGHT * 8 / (highest - lowest))
        least_eighths = 1 if row == 0 else 0  # even the lowest bar can be seen
        block = blocks[min(8, max(least_eighths, bar_eighths - row * 8))]
        return (block * max(1, bar_width - 1)).ljust(bar_width), _chapter_colour(points[index]["chapter"])

    lines = []
    for row in reversed(range(_CHART_HEIGHT)):
        label = {0: str(lowest), _CHART_HEIGHT - 1: str(highest)}.get(row, "")
        cells = [cell(index, row) for index in point_indexes]
        lines.append(Text.assemble((f"{label} ".rjust(margin), "dim"), *cells))
    return [*lines, *_lines_under_chart(story, point_indexes, bar_width, margin)]


def _lines_under_chart(story: Story, point_indexes: Sequence[int], bar_width: int, margin: int) -> list[Text]:
    """Returns the lines under the chart, which name the chapters and point at the purges."""
    names = [(" " * margin, "")]
    for chapter, bars in groupby(point_indexes, lambda index: story["points"][index]["chapter"]):
        room, name = bar_width * len(list(bars)), f"{chapter + 1} {story['chapters'][chapter]['name']}"
        label = name if len(name) < room and name.isascii() else str(chapter + 1)[:room]
        names.append((label.ljust(room), _chapter_colour(chapter)))
    purge_points = [purge["point"] for purge in story["purges"] if purge["point"] is not None]
    if not purge_points:
        return [Text.assemble(*names)]
    purge_bars = {next(index for index in point_indexes if index >= point) for point in purge_points}
    marks = "".join(("^" if index in purge_bars else "").ljust(bar_width) for index in point_indexes).rstrip()
    legend = " purge" if margin + len(marks) + len(" purge") < screen.console().width else ""
    return [Text.assemble(*names), Text.assemble((" " * margin + marks, "red"), (legend, "dim"))]
