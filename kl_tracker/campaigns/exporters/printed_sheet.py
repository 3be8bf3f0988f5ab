"""Renders the kingdom as one printable HTML page."""

from kl_tracker.campaigns.card_rows import card_row
from kl_tracker.campaigns.exporters.pages import TEMPLATES
from kl_tracker.campaigns.kingdom.card_list import sides
from kl_tracker.campaigns.kingdom.score import totals
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.campaigns.unknowns import unknown_warnings
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import describe_progress

_MAX_ROWS_IN_LARGE_TYPE = 127  # more rows than this fit on the page only in the smaller type


def render(opened: OpenCampaign) -> str:
    game = opened.game
    return TEMPLATES.get_template("sheet.html").render(
        name=opened.campaign.name,
        standing=describe_progress(game),
        printing=game.progress.printing,
        totals=totals(game),
        unknown=[line["text"] for line in unknown_warnings(opened.spoiler_filter)],
        sides=[
            {
                "title": title,
                "fame": fame.fame_of(faces),
                "cards": [card_row(opened.spoiler_filter, face, faces) for face in faces],
            }
            for title, faces in zip(("Fleet", "Kingdom"), sides(game), strict=True)
            if faces
        ],
        path=game.progress.path,
        crowded=sum(map(len, sides(game))) + len(game.progress.path) > _MAX_ROWS_IN_LARGE_TYPE,
    )
