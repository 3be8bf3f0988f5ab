"""Serves the screens that show the kingdom: its cards, the round, the score and the expansions."""

import re

from fastapi import APIRouter
from fastapi.responses import Response

from kl_tracker.campaigns.history import logbook
from kl_tracker.campaigns.kingdom import card_list, expansions, matches, score, status
from kl_tracker.campaigns.lookup import print_changes
from kl_tracker.campaigns.lookup.ask import answers
from kl_tracker.web.addresses import with_query
from kl_tracker.web.render import groups
from kl_tracker.web.render.chart import chart
from kl_tracker.web.render.chores import discovered_by
from kl_tracker.web.site import CurrentSite

router = APIRouter()
_CARD_NUMBER = re.compile("[0-9]{1,4}")


@router.get("/")
def cards(site: CurrentSite, q: str = "", notice: str = "", sort: str = "") -> Response:
    """Lists the campaign's cards, or the results of the search `q`."""
    overview = status.overview(site.tracker)
    view = with_query(f"{site.root}/", q=q, sort=sort)
    if not q.strip():
        held = card_list.listed(site.tracker, sort=sort or "set")
        sides = groups.sides(held["cards"], by_set=not sort)
        return site.page(
            "cards",
            overview,
            notice=notice,
            here=view,
            query="",
            sort=sort,
            sides=sides,
            unknown=held["lines"],
        )
    found = matches.find(site.tracker, q, sort)
    rows = found["cards"]
    namesakes, others = groups.namesakes_first(rows)
    search = {
        "cards": rows,
        "namesakes": namesakes,
        "others": others,
        "problem": found["problem"],
        "rules": answers.for_search_box(site.tracker, q, has_cards=bool(rows)),
        "absent": matches.absent(site.tracker, int(q)) if _CARD_NUMBER.fullmatch(q.strip()) else [],
    }
    return site.page("cards", overview, notice=notice, here=view, query=q, sort=sort, search=search)


@router.get("/add")
def add(site: CurrentSite, notice: str = "") -> Response:
    return site.page("add", status.overview(site.tracker), notice=notice)


@router.get("/round")
def next_round(site: CurrentSite, notice: str = "") -> Response:
    overview = status.round_status(site.tracker)
    key = site.outcomes.last_round(overview["id"])
    chores_at = with_query(f"{site.root}/done", outcome=key) if site.outcome(key, overview["etag"]) else ""
    return site.page("round", overview, notice=notice, chores_at=chores_at)


@router.get("/done")
def done(site: CurrentSite, outcome: str = "", notice: str = "") -> Response:
    """Shows what a move leaves to do at the table, and the cards that it has discovered."""
    overview = status.overview(site.tracker)
    shown = site.outcome(outcome, overview["etag"])
    discovered = discovered_by(shown["result"]) if shown else []
    held = card_list.listed(site.tracker)["cards"] if discovered else []
    return site.page(
        "done",
        overview,
        notice=notice,
        here=with_query(f"{site.root}/done", outcome=outcome),
        shown=shown,
        new_cards=[card for card in held if card["id"] in discovered],
        key=outcome,
        ticks=site.outcomes.ticks(outcome),
    )


@router.get("/more")
def more(site: CurrentSite, notice: str = "") -> Response:
    return site.page(
        "more", status.overview(site.tracker), notice=notice, redo=logbook.log(site.tracker, 1)["redo"]
    )


@router.get("/score")
def score_screen(site: CurrentSite, notice: str = "") -> Response:
    overview, path = status.overview(site.tracker), score.score_path(site.tracker)
    return site.page(
        "score", overview, notice=notice, path=path, chart=chart(path), score=score.score(site.tracker)
    )


@router.get("/etag")
def etag(site: CurrentSite) -> Response:
    """Returns the current etag. An open page requests it to detect moves made elsewhere."""
    return Response(site.tracker.etag(), media_type="text/plain")


@router.get("/expansions")
def expansions_screen(site: CurrentSite, notice: str = "") -> Response:
    overview, found = status.overview(site.tracker), expansions.expansions(site.tracker)
    waiting, changes = (
        expansions.main_box(site.tracker)["cards"],
        print_changes.changes(site.tracker)["changes"],
    )
    return site.page("expansions", overview, notice=notice, found=found, waiting=waiting, changes=changes)
