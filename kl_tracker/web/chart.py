"""The score path as the points of a chart."""

from kl_tracker.campaigns.desk import View

WIDTH, HEIGHT, _MARGIN = 328, 190, 26


def chart(path: View) -> View:
    """Scores are a line that ends at the score now; purges are bars."""
    entries = [entry for entry in path["entries"] if entry["fame"] is not None]
    entries.append({"number": "now", "kind": "score", "fame": path["total"]})
    values = [0, *(entry["fame"] for entry in entries)]
    low, span = min(values), max(values) - min(values) or 1

    def height_of(fame: int) -> int:
        return round(HEIGHT - _MARGIN - (fame - low) * (HEIGHT - 2 * _MARGIN) / span)

    step = (WIDTH - _MARGIN) / len(entries)
    points = [
        entry | {"x": round(_MARGIN / 2 + step * (at + 0.5)), "y": height_of(entry["fame"])}
        for at, entry in enumerate(entries)
    ]
    return {"width": WIDTH, "height": HEIGHT, "zero": height_of(0), "points": points}
