"""Serves the screens that show the kingdom: its cards, the round, the score and the expansions."""

import re
from typing import Any

from fastapi import APIRouter
from fastapi.responses import Response

from kl_tracker.campaigns.history import logbook
from kl_tracker.campaigns.kingdom import card_list, expansions, matches, score, status
from kl_tracker.campaigns.lookup import print_changes
from kl_tracker.campaigns.lookup.ask import answers
from kl_tracker.web.addresses import with_query
from kl_tracker.web.render import groups
from kl_tracker.web.render.chart import chart
from kl_tracker.web.render.chores import discovered_cards
from kl_tracker.web.site import CurrentSite, Site

router = APIRouter()
_CARD_NUMBER = re.compile("[0-9]{1,4}")


@router.get("/")
def cards(site: CurrentSite, q: str = "", notice: str = "", sort: str = "") -> Response:
    """Lists the campaign's cards, or the results of the search `q`."""
    overview = status.overview(site.tracker)
    here = with_query(f"{site.root}/", q=q, sort=sort)
    content = _search_results(site, q, sort) if q.strip() else _all_cards(site, sort)
    return site.page("cards", overview, notice=notice, here=here, sort=sort, **content)


def _all_cards(site: Site, sort: str) -> dict[str, Any]:
    listed = card_list.list_cards(site.tracker, sort=sort or "set")
    sections = groups.sections(listed["cards"], by_set=not sort)
    return {"query": "", "sections": sections, "score_is_uncertain": bool(listed["lines"])}


def _search_results(site: Site, query: str, sort: str) -> dict[str, Any]:
    """Returns the matching cards, answers from the rules and, for a number, the cards that are not held."""
    found = matches.find(site.tracker, query, sort)
    same_number, others = groups.split_off_same_number(found["cards"])
    number = _CARD_NUMBER.fullmatch(query.strip())
    search = {
        "cards": found["cards"],
        "same_number": same_number,
        "others": others,
        "problem": found["problem"],
        "rules": answers.for_search_box(site.tracker, query, has_cards=bool(found["cards"])),
        "absent": matches.absent_cards(site.tracker, int(number[0])) if number else [],
    }
    return {"query": query, "search": search}


@router.get("/add")
def add(site: CurrentSite, notice: str = "") -> Response:
    return site.page("add", status.overview(site.tracker), notice=notice)


@router.get("/round")
def next_round(site: CurrentSite, notice: str = "") -> Response:
    overview = status.round_status(site.tracker)
    key = site.outcomes.last_round(overview["id"])
    has_chores = site.valid_outcome(key, overview["etag"])
    chores_address = with_query(f"{site.root}/done", outcome=key) if has_chores else ""
    return site.page("round", overview, notice=notice, chores_address=chores_address)


@router.get("/done")
def done(site: CurrentSite, outcome: str = "", notice: str = "") -> Response:
    """Shows what a move leaves to do with the real cards, and the cards that it has discovered."""
    overview = status.overview(site.tracker)
    finished = site.valid_outcome(outcome, overview["etag"])
    discovered = discovered_cards(finished["result"]) if finished else []
    held = card_list.list_cards(site.tracker)["cards"] if discovered else []
    return site.page(
        "done",
        overview,
        notice=notice,
        here=with_query(f"{site.root}/done", outcome=outcome),
        finished=finished,
        new_cards=[card for card in held if card["id"] in discovered],
        key=outcome,
        ticks=site.outcomes.ticks(outcome),
    )


@router.get("/more")
def more(site: CurrentSite, notice: str = "") -> Response:
    overview = status.overview(site.tracker)
    return site.page("more", overview, notice=notice, redo=logbook.log(site.tracker, 1)["redo"])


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
    return site.page(
        "expansions",
        status.overview(site.tracker),
        notice=notice,
        view=expansions.expansions(site.tracker),
        main_box_cards=expansions.main_box(site.tracker)["cards"],
        changes=print_changes.changes(site.tracker)["changes"],
    )
