"""Lays out the score path as a bar chart. Each label stands above its own bar, so nothing crosses one."""

from typing import TypedDict

from kl_tracker.campaigns.kingdom.score import ScorePath

WIDTH, HEIGHT, _MARGIN = 328, 190, 26
_WIDEST_BAR, _NARROWEST_STEP = 34, 26


class ChartBar(TypedDict):
    """Describes one bar. `x` is its centre, `y` its end, and `number` its position on the score path."""

    number: int | str
    kind: str
    fame: int
    x: int
    y: int


class Chart(TypedDict):
    """Holds the chart's layout. `zero` is the y of the baseline, and `bar` the width of a bar."""

    width: int
    height: int
    zero: int
    bar: int
    points: list[ChartBar]


def chart(path: ScorePath) -> Chart:
    """Returns a bar for each number on the path, and a last one for the score now."""
    bars: list[tuple[int | str, str, int]] = [
        (entry["number"], entry["kind"], entry["fame"])
        for entry in path["entries"]
        if entry["fame"] is not None
    ]
    bars.append(("now", "score", path["total"]))
    values = [0, *(fame for _, _, fame in bars)]
    low, span = min(values), max(values) - min(values) or 1

    def height_of(fame: int) -> int:
        return round(HEIGHT - _MARGIN - (fame - low) * (HEIGHT - 2 * _MARGIN) / span)

    width = max(WIDTH, _NARROWEST_STEP * len(bars))
    step = width / len(bars)
    points: list[ChartBar] = [
        {"number": number, "kind": kind, "fame": fame, "x": round(step * (at + 0.5)), "y": height_of(fame)}
        for at, (number, kind, fame) in enumerate(bars)
    ]
    bar = min(_WIDEST_BAR, round(step * 0.7))
    return {"width": width, "height": HEIGHT, "zero": height_of(0), "bar": bar, "points": points}
