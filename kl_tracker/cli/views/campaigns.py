"""Draws the list of campaigns, and compares their score paths (their scores after each expansion)."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import itemgetter

from kl_tracker.campaigns.saves.campaign_list import CampaignLine, Campaigns, Comparison
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_table, headings
from kl_tracker.cli.wording import command


def draw_campaigns(view: Campaigns) -> None:
    if not view["campaigns"]:
        screen.say(f"No campaigns yet. Start one with {command('new NAME')}.")
        return
    rows = [headings("", "Campaign", "Printing", "Where", "Fame")]
    for campaign in view["campaigns"]:
        where = f"deleted, id {campaign['id']}" if campaign["deleted"] else campaign["standing"]
        style = "dim" if campaign["deleted"] else "bold" if campaign["current"] else ""
        marker = "*" if campaign["current"] else ""
        texts = (marker, campaign["name"], campaign["printing"], where, str(campaign["total"]))
        rows.append([(text, style) for text in texts])
    draw_table(rows, right=[4], fixed=[0, 2])
    scored = [campaign for campaign in view["campaigns"] if campaign["scores"] and not campaign["deleted"]]
    if len(scored) > 1:
        screen.say("")
        _draw_score_paths(scored)
    if view["comparisons"]:
        latest = max(view["comparisons"], key=itemgetter("point", "other_fame"))
        screen.say(_comparison_sentence(latest))


def _draw_score_paths(campaigns: Sequence[CampaignLine]) -> None:
    """Draws the score paths one above the other, with the best score of each column in green."""
    paths = [[score["fame"] for score in campaign["scores"]] for campaign in campaigns]
    best_scores = [
        max((fame for fame in column if fame is not None), default=None) for column in zip_longest(*paths)
    ]
    column_numbers = range(1, len(best_scores) + 1)
    rows = [headings("Score path", *map(str, column_numbers))]
    for campaign, path in zip(campaigns, paths, strict=True):
        cells: list[Cell] = [
            ("" if fame is None else str(fame), "green" if fame == best else "")
            for fame, best in zip_longest(path, best_scores)
        ]
        rows.append([(campaign["name"], "bold" if campaign["current"] else ""), *cells])
    draw_table(rows, right=column_numbers)


def _comparison_sentence(comparison: Comparison) -> str:
    lead = comparison["fame"] - comparison["other_fame"]
    relation = f"{lead} ahead of" if lead > 0 else f"{-lead} behind" if lead else "level with"
    point = f"score {comparison['point']} ({comparison['label']})"
    return f"At {point}, this kingdom was {relation} {comparison['other']}."
