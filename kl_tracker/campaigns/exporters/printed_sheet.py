"""Renders the kingdom as one printable HTML page."""

from kl_tracker.campaigns.card_rows import card_row
from kl_tracker.campaigns.exporters.pages import TEMPLATES
from kl_tracker.campaigns.kingdom.card_list import sides
from kl_tracker.campaigns.kingdom.score import totals
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.campaigns.unknowns import unknowns
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import standing

_ROOMY = 127  # rows that fit on the page in the larger type


def write(opened: OpenCampaign) -> str:
    game = opened.game
    return TEMPLATES.get_template("sheet.html").render(
        name=opened.campaign.name,
        standing=standing(game),
        printing=game.progress.printing,
        totals=totals(game),
        unknown=[line["text"] for line in unknowns(opened.spoiler_filter)],
        sides=[
            {
                "title": title,
                "fame": fame.fame_of(side),
                "cards": [card_row(opened.spoiler_filter, face, side) for face in side],
            }
            for title, side in zip(("Fleet", "Kingdom"), sides(game), strict=True)
            if side
        ],
        path=game.progress.path,
        crowded=sum(map(len, sides(game))) + len(game.progress.path) > _ROOMY,
    )
