"""Lays out the score path as a bar chart in SVG coordinates.

The score path is the row of numbers on the game box: the score after each expansion, and each purge's fame.
"""

from typing import TypedDict

from kl_tracker.campaigns.kingdom.score import ScorePath

_MIN_WIDTH, _HEIGHT, _MARGIN = 328, 190, 26  # in pixels
_MAX_BAR_WIDTH, _MIN_BAR_SPACING = 34, 26


class ChartBar(TypedDict):
    """Describes one bar. `x` is its centre, `y` its end, and `number` its position on the score path."""

    number: int | str
    kind: str
    fame: int
    x: int
    y: int


class Chart(TypedDict):
    """Holds the chart's layout."""

    width: int
    height: int
    baseline_y: int
    bar_width: int
    bars: list[ChartBar]


def chart(path: ScorePath) -> Chart:
    """Returns a bar for each number on the path, and a last one for the score now."""
    entries: list[tuple[int | str, str, int]] = [
        (entry["number"], entry["kind"], entry["fame"])
        for entry in path["entries"]
        if entry["fame"] is not None
    ]
    entries.append(("now", "score", path["total"]))
    values = [0, *(fame for _, _, fame in entries)]
    lowest = min(values)
    span = max(1, max(values) - lowest)

    def y_of(fame: int) -> int:
        return round(_HEIGHT - _MARGIN - (fame - lowest) * (_HEIGHT - 2 * _MARGIN) / span)

    width = max(_MIN_WIDTH, _MIN_BAR_SPACING * len(entries))
    step = width / len(entries)
    bars: list[ChartBar] = [
        {"number": number, "kind": kind, "fame": fame, "x": round(step * (index + 0.5)), "y": y_of(fame)}
        for index, (number, kind, fame) in enumerate(entries)
    ]
    bar_width = min(_MAX_BAR_WIDTH, round(step * 0.7))
    return {"width": width, "height": _HEIGHT, "baseline_y": y_of(0), "bar_width": bar_width, "bars": bars}
