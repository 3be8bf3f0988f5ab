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
_MAX_UPGRADES_SHOWN = 20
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

    The tracker does not record resources, so the address holds them: its further parameters, such as
    `wood=3`, say what the player had after history entry `at`. `paid` lists the cost of each upgrade that was
    bought on this screen, so that an undo gives the cost back and a redo takes it again.
    """
    overview = status.overview(site.tracker)
    last_entry = overview["moves"]
    given = {name: text for name, text in request.query_params.items() if name not in _NOT_RESOURCES}
    costs = _decode_costs(paid)
    resources = _resources_now(given, costs, given_at=at, last_entry=last_entry)
    advice = upgrades.upgrades(site.tracker, [f"{count} {name}" for name, count in resources.items()], sort)
    resource_query = {name: str(count) for name, count in (advice["resources"] or {}).items()}

    def address(costs: Mapping[int, Mapping[str, int]]) -> str:
        view = {"sort": sort, "whole": "yes" if whole else ""}
        bought = {"paid": _encode_costs(costs), "at": str(last_entry)} if costs else {}
        return with_query(f"{site.root}/upgrades", **resource_query, **view, **bought)

    def address_after_paying(cost: Mapping[str, int]) -> str:
        in_force = {entry: spent for entry, spent in costs.items() if entry <= last_entry}
        return address({**in_force, last_entry + 1: cost} if resource_query else {})

    return site.page(
        "upgrades",
        overview,
        notice=notice,
        here=address(costs),
        advice=advice,
        resources=advice["resources"] or {},
        paid=_encode_costs(costs),
        address_after_paying=address_after_paying,
        max_rows=None if whole else _MAX_UPGRADES_SHOWN,
    )


def _resources_now(
    given: Mapping[str, str], costs: Mapping[int, Mapping[str, int]], *, given_at: int, last_entry: int
) -> Counter[str]:
    """Returns the given resources, plus the costs that were undone since, less those that were paid since."""
    resources = Counter({name: whole_number(text or "0", name, -99, 99) for name, text in given.items()})
    for entry, cost in costs.items():
        if last_entry < entry <= given_at:
            resources.update(cost)
        elif given_at < entry <= last_entry:
            resources.subtract(cost)
    return +resources  # only the positive counts


def _encode_costs(costs: Mapping[int, Mapping[str, int]]) -> str:
    """Encodes the cost of each history entry for use in an address.

    >>> _encode_costs({7: {"wood": 2, "coin": 1}})
    '7.wood.2~7.coin.1'
    """
    return "~".join(
        f"{entry}.{name}.{count}" for entry, cost in costs.items() for name, count in cost.items()
    )


def _decode_costs(text: str) -> dict[int, dict[str, int]]:
    costs: dict[int, dict[str, int]] = {}
    for entry, name, count in re.findall(r"([0-9]{1,9})\.([^.~]+)\.([0-9]{1,2})", text):
        costs.setdefault(int(entry), {})[name] = int(count)
    return costs


@router.get("/deck")
def deck(site: CurrentSite, notice: str = "") -> Response:
    overview = status.overview(site.tracker)
    return site.page("deck", overview, notice=notice, deck=deck_summary.deck(site.tracker))


@router.get("/fleet")
def fleet(site: CurrentSite, crew: Annotated[list[str] | None, Query()] = None) -> Response:
    overview = status.overview(site.tracker)
    try:
        preview, problem = deck_summary.fleet(site.tracker, crew or ()), ""
    except (Ambiguous, Illegal, Malformed) as error:
        preview, problem = deck_summary.fleet(site.tracker), str(error)
    return site.page("fleet", overview, fleet=preview, chosen=crew or [], problem=problem)
