"""Renders the story as one HTML page that needs no other file, no script and no network."""

from datetime import datetime
from itertools import groupby
from math import ceil, floor, log10
from pathlib import Path
from typing import Any

from kl_tracker.campaigns.exporters import output_file
from kl_tracker.campaigns.exporters.pages import TEMPLATES
from kl_tracker.campaigns.history.story import PathLine, Story, story, when
from kl_tracker.campaigns.results import FileResult, result_of
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.messages import message
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.text import listing, plural

_PURGED_BY_NAME = 8


def save(tracker: Tracker, path: Path, answers: Answers | None = None) -> FileResult:
    kept = output_file.save(tracker, path, story_html(tracker), "story", answers)
    return {**result_of(message("did", f"Wrote the story to {path}."), *kept), "file": str(path)}


def story_html(tracker: Tracker) -> str:
    return page(story(tracker))


def page(story: Story) -> str:
    return TEMPLATES.get_template("story.html").render(
        story=story,
        days=[_day(story["began"]), _day(story["last_played"])],
        chart=_chart(story) if len(story["points"]) > 1 else None,
        when=when,
        purged_names=_purged_names,
    )


def _chart(story: Story) -> dict[str, Any]:
    """Lays out the chart of fame, in per cent of its width and height."""
    points, last = story["points"], len(story["points"]) - 1
    ticks = _ticks([point["fame"] for point in points])

    def x(at: int) -> float:
        return round(100 * max(at, 0) / last, 2)

    def y(fame: int) -> float:
        return round(100 * (ticks[-1] - fame) / (ticks[-1] - ticks[0]), 2)

    bands = []
    for chapter, run in groupby(range(len(points)), lambda at: points[at]["chapter"]):
        places = list(run)
        left = x(places[0] - 1)
        bands.append({"chapter": chapter, "left": left, "width": round(x(places[-1]) - left, 2)})
    kinds = {one["point"]: "purge" for one in story["purges"]}
    kinds |= {one["point"]: "score" for one in story["scores"]} | {last: "score"}
    return {
        "bands": bands,
        "ticks": {tick: y(tick) for tick in ticks},
        "zero": y(0),
        "dots": [
            {"x": x(at), "y": y(one["fame"]), "kind": kinds.get(at, "")} for at, one in enumerate(points)
        ],
    }


def _ticks(values: list[int]) -> list[int]:
    """Returns at most six round numbers that span the values and zero."""
    low, high = min(0, *values), max(1, *values)
    size = 10 ** max(0, floor(log10((high - low) / 5)))
    step = next(size * times for times in (1, 2, 5, 10) if size * times * 5 >= high - low)
    return list(range(floor(low / step) * step, ceil(high / step) * step + 1, step))


def _purged_names(purge: PathLine) -> str:
    names = list(dict.fromkeys(purge["cards"]))[:_PURGED_BY_NAME]
    if others := sum(name not in names for name in purge["cards"]):
        names.append(plural(others, "more card"))
    return listing(names)


def _day(at: str) -> str:
    day = datetime.fromisoformat(at).astimezone()
    return f"{day.day} {day:%B %Y}"
