"""The adviser's screens: upgrades, the deck, and the fleet before it sails."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from kl_tracker.campaigns import advising, deck_summary, overview
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.web.addresses import with_query
from kl_tracker.web.site import Here

router = APIRouter()
_BEST_FEW = 20


@router.get("/upgrades")
def upgrades(
    site: Here, request: Request, sort: str = "fame", whole: bool = False, did: str = ""
) -> Response:
    """The rest of the address says what the player has to spend, as in `wood=3`."""
    now = overview.headline(site.desk)
    given = {
        name: text for name, text in request.query_params.items() if name not in ("sort", "whole", "did")
    }
    spelt = [f"{text} {name}" for name, text in given.items() if text.strip("0")]
    advice = advising.upgrades(site.desk, spelt, sort)
    purse = advice["resources"] or {}

    def after_paying(cost: Mapping[str, int]) -> str:
        left = {name: str(amount) for name, amount in (Counter(purse) - Counter(cost)).items()}
        return with_query(f"{site.root}/upgrades", **left, sort=sort, whole="yes" if whole else "")

    return site.page(
        "upgrades",
        now,
        did=did,
        here=after_paying({}),
        advice=advice,
        purse=purse,
        after_paying=after_paying,
        most=None if whole else _BEST_FEW,
    )


@router.get("/deck")
def deck(site: Here, did: str = "") -> Response:
    return site.page("deck", overview.headline(site.desk), did=did, deck=deck_summary.deck(site.desk))


@router.get("/fleet")
def fleet(site: Here, crew: Annotated[list[str] | None, Query()] = None) -> Response:
    now = overview.headline(site.desk)
    try:
        found, problem = deck_summary.fleet(site.desk, crew or ()), ""
    except (Ambiguous, Illegal, Malformed) as error:
        found, problem = deck_summary.fleet(site.desk), str(error)
    return site.page("fleet", now, fleet=found, chosen=crew or [], problem=problem)
