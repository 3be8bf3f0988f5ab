"""The pages that only look. None of them changes anything."""

from fastapi import APIRouter
from fastapi.responses import Response

from kl_tracker.campaigns import history, lookup, managing, overview, planning
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.web.chart import chart
from kl_tracker.web.site import Here

router = APIRouter()
_LOG_LENGTH = 50


@router.get("/")
def cards(site: Here, q: str = "", did: str = "") -> Response:
    now = overview.headline(site.desk)
    try:
        found, problem = overview.listed(site.desk, lookup.split_line(q))["cards"], ""
    except Malformed as error:
        found, problem = [], str(error)
    return site.page("cards", now, did=did, cards=found, query=q, problem=problem)


@router.get("/card/{name}")
def card(site: Here, name: str, did: str = "") -> Response:
    return site.page("card", overview.headline(site.desk), did=did, card=lookup.card(site.desk, name))


@router.get("/round")
def next_round(site: Here, did: str = "") -> Response:
    return site.page("round", overview.status(site.desk), did=did)


@router.get("/done")
def done(site: Here, did: str = "") -> Response:
    return site.page("done", overview.headline(site.desk), did=did)


@router.get("/more")
def more(site: Here, did: str = "") -> Response:
    return site.page("more", overview.headline(site.desk), did=did, log=history.log(site.desk, _LOG_LENGTH))


@router.get("/score")
def score(site: Here, did: str = "") -> Response:
    now, path = overview.headline(site.desk), overview.score_path(site.desk)
    return site.page("score", now, did=did, path=path, chart=chart(path), score=overview.score(site.desk))


@router.get("/glossary")
def glossary(site: Here) -> Response:
    return site.page("glossary", site.headline(), **lookup.glossary(site.desk), **lookup.stickers(site.desk))


@router.get("/keyword/{name}")
def keyword(site: Here, name: str) -> Response:
    return site.page("keyword", site.headline(), keyword=lookup.keyword(site.desk, name))


@router.get("/plan")
def plan(site: Here, keep: str = "") -> Response:
    now = overview.headline(site.desk)
    try:
        found, problem = planning.plan(site.desk, keep=[keep]), ""
    except (Ambiguous, Illegal, Malformed) as error:
        found, problem = None, str(error)
    return site.page("plan", now, found=found, keep=keep, problem=problem)


@router.get("/campaigns")
def campaigns(site: Here) -> Response:
    return site.page("campaigns", site.headline(), **managing.campaigns(site.desk))
