"""The everyday screens. None of them changes anything."""

from contextlib import suppress
from itertools import count

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns import expansions, finding, history, listing, lookup, managing, overview, planning
from kl_tracker.campaigns.card_view import CardView, card_in
from kl_tracker.errors import Ambiguous, Illegal, Malformed, Refused
from kl_tracker.text import fold
from kl_tracker.web import grouping
from kl_tracker.web.addresses import with_query
from kl_tracker.web.chart import chart
from kl_tracker.web.site import Here, Site

router = APIRouter()
_LAST_MOVES = 3


@router.get("/")
def cards(site: Here, q: str = "", did: str = "", sort: str = "") -> Response:
    now = overview.headline(site.desk)
    view = with_query(f"{site.root}/", q=q, sort=sort)
    if not q.strip():
        sides = grouping.sides(listing.listed(site.desk, sort=sort or "set")["cards"], by_set=not sort)
        return site.page("cards", now, did=did, here=view, query="", sort=sort, sides=sides)
    found = finding.find(site.desk, q)
    rows = found["cards"]
    namesakes, others = grouping.namesakes_first(rows)
    search = {
        "cards": rows,
        "namesakes": namesakes,
        "others": others,
        "problem": found["problem"],
        "unseen": _unseen(site, q),
    }
    return site.page("cards", now, did=did, here=view, query=q, sort=sort, search=search)


def _unseen(site: Site, typed: str) -> CardView | None:
    """The undiscovered card that a number means, if it means one."""
    with suppress(Refused):
        if typed.strip().isdecimal() and (found := lookup.card(site.desk, typed))["hidden"]:
            return found
    return None


@router.get("/card/{name}")
def card(site: Here, name: str, did: str = "") -> Response:
    try:
        now, found = overview.headline_and(site.desk, lambda sight: card_in(sight, name))
    except (Illegal, Malformed):
        if site.outcome(did, site.desk.ticket()):  # the move has taken the card itself away
            return RedirectResponse(with_query(f"{site.root}/", did=did), 303)
        raise
    return site.page("card", now, did=did, card=found)


@router.get("/add")
def add(site: Here, did: str = "") -> Response:
    return site.page("add", overview.headline(site.desk), did=did)


@router.get("/round")
def next_round(site: Here, did: str = "") -> Response:
    return site.page("round", overview.status(site.desk), did=did)


@router.get("/done")
def done(site: Here, did: str = "") -> Response:
    now = overview.headline(site.desk)
    return site.page("done", now, did=did, key=did, ticks=site.memory.ticks(did))


@router.get("/more")
def more(site: Here, did: str = "") -> Response:
    return site.page("more", overview.headline(site.desk), did=did, log=history.log(site.desk, _LAST_MOVES))


@router.get("/score")
def score(site: Here, did: str = "") -> Response:
    now, path = overview.headline(site.desk), overview.score_path(site.desk)
    return site.page("score", now, did=did, path=path, chart=chart(path), score=overview.score(site.desk))


@router.get("/glossary")
def glossary(site: Here) -> Response:
    keywords, stickers = lookup.glossary(site.desk)["keywords"], lookup.stickers(site.desk)["stickers"]
    return site.page("glossary", site.headline(), keywords=keywords, stickers=stickers)


@router.get("/keyword/{name}")
def keyword(site: Here, name: str) -> Response:
    return site.page("keyword", site.headline(), keyword=lookup.keyword(site.desk, name))


@router.get("/plan")
def plan(site: Here, keep: str = "") -> Response:
    now = overview.headline(site.desk)
    try:
        found, problem = planning.plan(site.desk, keep=[keep]), ""
    except (Ambiguous, Illegal, Malformed) as error:
        if not keep:
            raise
        found, problem = planning.plan(site.desk), str(error)
    return site.page("plan", now, found=found, problem=problem)


@router.get("/campaigns")
def campaigns(site: Here, did: str = "") -> Response:
    found = managing.campaigns(site.desk)
    if not found["campaigns"]:
        return start(site)
    return site.page(
        "campaigns", site.headline(), did=did, campaigns=found["campaigns"], comparisons=found["comparisons"]
    )


@router.get("/start")
def start(site: Here) -> Response:
    listed, known = managing.campaigns(site.desk)["campaigns"], expansions.expansions(site.desk)["expansions"]
    names = (f"My kingdom {number}".removesuffix(" 1") for number in count(1))
    free_name = next(name for name in names if all(fold(one["name"]) != fold(name) for one in listed))
    return site.page("start", site.headline(), campaigns=listed, expansions=known, free_name=free_name)


@router.get("/ticket")
def ticket(site: Here) -> Response:
    """An open page asks for this, to learn of a move made elsewhere."""
    return Response(site.desk.ticket(), media_type="text/plain")
