"""Serves the advice screens: upgrades, the deck, and the fleet before it sails."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from kl_tracker.campaigns.advice import deck_summary, upgrades
from kl_tracker.campaigns.kingdom import status
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.text import whole_number
from kl_tracker.web.addresses import with_query
from kl_tracker.web.site import CurrentSite

router = APIRouter()
_BEST_FEW = 20
_NOT_RESOURCES = ("sort", "whole", "paid", "at", "notice")


@router.get("/upgrades")
def upgrades_screen(
    site: CurrentSite,
    request: Request,
    sort: str = "fame",
    whole: bool = False,
    paid: str = "",
    at: int = 0,
    notice: str = "",
) -> Response:
    """Shows what the player's resources pay for.

    The rest of the address says what they had after history entry `at`, as in `wood=3`. `paid` lists the
    upgrades that were bought here, so that an undo gives their cost back and a redo takes it again.
    """
    overview = status.overview(site.tracker)
    given = {name: text for name, text in request.query_params.items() if name not in _NOT_RESOURCES}
    costs = _read_costs(paid)
    purse = Counter({name: whole_number(text or "0", name, -99, 99) for name, text in given.items()})
    for entry, cost in costs.items():
        if overview["moves"] < entry <= at:
            purse.update(cost)
        elif at < entry <= overview["moves"]:
            purse.subtract(cost)
    advice = upgrades.upgrades(site.tracker, [f"{count} {name}" for name, count in (+purse).items()], sort)
    held = {name: str(count) for name, count in (advice["resources"] or {}).items()}

    def address(costs: Mapping[int, Mapping[str, int]]) -> str:
        view = {"sort": sort, "whole": "yes" if whole else ""}
        bought = {"paid": _written_costs(costs), "at": str(overview["moves"])} if costs else {}
        return with_query(f"{site.root}/upgrades", **held, **view, **bought)

    def after_paying(cost: Mapping[str, int]) -> str:
        in_force = {entry: one for entry, one in costs.items() if entry <= overview["moves"]}
        return address({**in_force, overview["moves"] + 1: cost} if held else {})

    return site.page(
        "upgrades",
        overview,
        notice=notice,
        here=address(costs),
        advice=advice,
        purse=advice["resources"] or {},
        paid=_written_costs(costs),
        after_paying=after_paying,
        most=None if whole else _BEST_FEW,
    )


def _written_costs(costs: Mapping[int, Mapping[str, int]]) -> str:
    """Writes the cost of each history entry for an address.

    >>> _written_costs({7: {"wood": 2, "coin": 1}})
    '7.wood.2~7.coin.1'
    """
    return "~".join(
        f"{entry}.{name}.{count}" for entry, cost in costs.items() for name, count in cost.items()
    )


def _read_costs(text: str) -> dict[int, dict[str, int]]:
    costs: dict[int, dict[str, int]] = {}
    for entry, name, count in re.findall(r"([0-9]{1,9})\.([^.~]+)\.([0-9]{1,2})", text):
        costs.setdefault(int(entry), {})[name] = int(count)
    return costs


@router.get("/deck")
def deck(site: CurrentSite, notice: str = "") -> Response:
    return site.page(
        "deck", status.overview(site.tracker), notice=notice, deck=deck_summary.deck(site.tracker)
    )


@router.get("/fleet")
def fleet(site: CurrentSite, crew: Annotated[list[str] | None, Query()] = None) -> Response:
    overview = status.overview(site.tracker)
    try:
        found, problem = deck_summary.fleet(site.tracker, crew or ()), ""
    except (Ambiguous, Illegal, Malformed) as error:
        found, problem = deck_summary.fleet(site.tracker), str(error)
    return site.page("fleet", overview, fleet=found, chosen=crew or [], problem=problem)
