"""Renders the story as one HTML page that needs no other file, no script and no network."""

from datetime import datetime
from itertools import groupby
from math import ceil, floor, log10
from pathlib import Path
from typing import Any

from kl_tracker.campaigns.exporters import output_file
from kl_tracker.campaigns.exporters.pages import TEMPLATES
from kl_tracker.campaigns.history.story import PathLine, Story, build_story, describe_point
from kl_tracker.campaigns.results import FileResult, result_of
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.messages import message
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.text import list_words, plural

_MAX_PURGED_NAMES = 8


def save(tracker: Tracker, path: Path, answers: Answers | None = None) -> FileResult:
    warnings = output_file.save(tracker, path, story_html(tracker), "story", answers)
    return {**result_of(message("did", f"Wrote the story to {path}."), *warnings), "file": str(path)}


def story_html(tracker: Tracker) -> str:
    story = build_story(tracker)
    return TEMPLATES.get_template("story.html").render(
        story=story,
        days=[_format_day(story["began"]), _format_day(story["last_played"])],
        chart=_chart(story) if len(story["points"]) > 1 else None,
        describe_point=describe_point,
        purged_names=_purged_names,
    )


def _chart(story: Story) -> dict[str, Any]:
    """Lays out the chart of fame, in per cent of its width and height."""
    points, last = story["points"], len(story["points"]) - 1
    ticks = _axis_ticks([point["fame"] for point in points])

    def x(index: int) -> float:
        return round(100 * max(index, 0) / last, 2)

    def y(fame: int) -> float:
        return round(100 * (ticks[-1] - fame) / (ticks[-1] - ticks[0]), 2)

    bands = []  # the background of each chapter
    for chapter, group in groupby(range(len(points)), lambda index: points[index]["chapter"]):
        indexes = list(group)
        left = x(indexes[0] - 1)
        bands.append({"chapter": chapter, "left": left, "width": round(x(indexes[-1]) - left, 2)})
    dot_kinds = {purge["point"]: "purge" for purge in story["purges"]}
    dot_kinds |= {score["point"]: "score" for score in story["scores"]} | {last: "score"}
    return {
        "bands": bands,
        "ticks": {tick: y(tick) for tick in ticks},
        "zero": y(0),
        "dots": [
            {"x": x(index), "y": y(point["fame"]), "kind": dot_kinds.get(index, "")}
            for index, point in enumerate(points)
        ],
    }


def _axis_ticks(values: list[int]) -> list[int]:
    """Returns about six round numbers that span the values and zero."""
    low, high = min(0, *values), max(1, *values)
    magnitude = 10 ** max(0, floor(log10((high - low) / 5)))
    step = next(magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor * 5 >= high - low)
    return list(range(floor(low / step) * step, ceil(high / step) * step + 1, step))


def _purged_names(purge: PathLine) -> str:
    """Lists the first few titles of a purge's cards, and counts the rest."""
    names = list(dict.fromkeys(purge["cards"]))[:_MAX_PURGED_NAMES]
    if others := sum(name not in names for name in purge["cards"]):
        names.append(plural(others, "more card"))
    return list_words(names)


def _format_day(timestamp: str) -> str:
    day = datetime.fromisoformat(timestamp).astimezone()
    return f"{day.day} {day:%B %Y}"
