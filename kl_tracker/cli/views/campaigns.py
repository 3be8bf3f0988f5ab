"""Draws the list of campaigns, and how they compare along the score path."""

from collections.abc import Sequence

from kl_tracker.campaigns.saves.campaign_list import CampaignLine, Campaigns, Comparison
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_table, headings
from kl_tracker.cli.wording import command


def draw_campaigns(view: Campaigns) -> None:
    if not view["campaigns"]:
        screen.say(f"No campaigns yet. Start one with {command('new NAME')}.")
        return
    rows = [headings("", "Campaign", "Printing", "Where", "Fame")]
    for row in view["campaigns"]:
        where = f"deleted, id {row['id']}" if row["deleted"] else row["standing"]
        style = "dim" if row["deleted"] else "bold" if row["current"] else ""
        texts = ("*" if row["current"] else "", row["name"], row["printing"], where, str(row["total"]))
        rows.append([(text, style) for text in texts])
    draw_table(rows, right=[4], fixed=[0, 2])
    scored = [row for row in view["campaigns"] if row["scores"] and not row["deleted"]]
    if len(scored) > 1:
        screen.say("")
        _draw_score_paths(scored)
    if view["comparisons"]:
        screen.say(_sentence(max(view["comparisons"], key=lambda one: (one["point"], one["other_fame"]))))


def _draw_score_paths(campaigns: Sequence[CampaignLine]) -> None:
    """Draws the score paths one above the other, with the best score at each point in green."""
    points = range(max(len(row["scores"]) for row in campaigns))
    paths = [
        [row["scores"][at]["fame"] if at < len(row["scores"]) else None for at in points] for row in campaigns
    ]
    best = [
        max((fame for fame in column if fame is not None), default=None)
        for column in zip(*paths, strict=True)
    ]
    rows = [headings("Score path", *(str(at + 1) for at in points))]
    for row, path in zip(campaigns, paths, strict=True):
        cells: list[Cell] = [
            ("" if fame is None else str(fame), "green" if fame == best[at] else "")
            for at, fame in enumerate(path)
        ]
        rows.append([(row["name"], "bold" if row["current"] else ""), *cells])
    draw_table(rows, right=[at + 1 for at in points])


def _sentence(comparison: Comparison) -> str:
    lead = comparison["fame"] - comparison["other_fame"]
    how = f"{lead} ahead of" if lead > 0 else f"{-lead} behind" if lead else "level with"
    point = f"score {comparison['point']} ({comparison['label']})"
    return f"At {point}, this kingdom was {how} {comparison['other']}."
