"""Serves the advice screens: upgrades, the deck, and the fleet before it sails."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from kl_tracker.campaigns.advice import deck_summary, upgrades
from kl_tracker.campaigns.history.logbook import log
from kl_tracker.campaigns.kingdom import status
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.text import whole_number
from kl_tracker.web.addresses import with_query
from kl_tracker.web.site import CurrentSite

router = APIRouter()
_MAX_UPGRADES_SHOWN = 20
_NOT_RESOURCES = ("sort", "whole", "paid", "unpaid", "notice")


class _Purchase(NamedTuple):
    """Identifies an upgrade. Its entry's number is not enough, as a move after an undo gets the same one."""

    entry: int
    card: str
    stage: int


_Costs = dict[_Purchase, dict[str, int]]


@router.get("/upgrades")
def upgrades_screen(
    site: CurrentSite,
    request: Request,
    sort: str = "fame",
    whole: bool = False,
    paid: str = "",
    unpaid: str = "",
    notice: str = "",
) -> Response:
    """Shows what the player's resources pay for.

    The tracker does not record resources, so the address holds them in further parameters, such as `wood=3`.
    It also lists the upgrades that were bought on this screen: in `paid` those whose cost is already taken
    off these counts, and in `unpaid` the others. So an undo gives a cost back, and a redo takes it again.
    """
    overview = status.overview(site.tracker)
    last_entry = overview["moves"]
    given = {name: text for name, text in request.query_params.items() if name not in _NOT_RESOURCES}
    paid_before = _decode_costs(paid)
    costs = paid_before | _decode_costs(unpaid)
    paid_now = _costs_in_force(site.tracker, costs, last_entry)
    unpaid_now = {purchase: cost for purchase, cost in costs.items() if purchase not in paid_now}
    resources = _resources_now(given, paid_before, paid_now)
    advice = upgrades.upgrades(site.tracker, [f"{count} {name}" for name, count in resources.items()], sort)
    resource_query = {name: str(count) for name, count in (advice["resources"] or {}).items()}
    bought = {"paid": _encode_costs(paid_now), "unpaid": _encode_costs(unpaid_now)}
    view = with_query(f"{site.root}/upgrades", **resource_query, sort=sort, whole="yes" if whole else "")

    def address_after_paying(card: str, stage: int, cost: dict[str, int]) -> str:
        if not resource_query:
            return view
        to_pay = {**unpaid_now, _Purchase(last_entry + 1, card, stage): cost}
        return with_query(view, paid=bought["paid"], unpaid=_encode_costs(to_pay))

    return site.page(
        "upgrades",
        overview,
        notice=notice,
        here=with_query(view, **bought),
        advice=advice,
        resources=advice["resources"] or {},
        bought=bought if costs else {},
        address_after_paying=address_after_paying,
        max_rows=None if whole else _MAX_UPGRADES_SHOWN,
    )


def _costs_in_force(tracker: Tracker, costs: _Costs, last_entry: int) -> _Costs:
    """Leaves out the upgrades that have been undone, taken back or replaced by another move."""
    recorded = [purchase.entry for purchase in costs if purchase.entry <= last_entry]
    entries = log(tracker, last_entry - min(recorded) + 1)["entries"] if recorded else []
    turns = {one["number"]: one for one in entries if one["command"] == "turn" and not one["taken_back_by"]}
    return {
        purchase: cost
        for purchase, cost in costs.items()
        if (turn := turns.get(purchase.entry))
        and purchase.card in turn["cards"]
        and any(f"to stage {purchase.stage}:" in line for line in turn["lines"])
    }


def _resources_now(given: Mapping[str, str], paid_before: _Costs, paid_now: _Costs) -> Counter[str]:
    """Returns the given resources, plus the costs that were undone since, less those that were paid since."""
    resources = Counter({name: whole_number(text or "0", name, -99, 99) for name, text in given.items()})
    for cost in paid_before.values():
        resources.update(cost)
    for cost in paid_now.values():
        resources.subtract(cost)
    return +resources  # only the positive counts


def _encode_costs(costs: _Costs) -> str:
    """Encodes the cost of each upgrade for use in an address.

    >>> _encode_costs({_Purchase(7, "fk:9", 2): {"stone": 3, "wood": 1}})
    '7.fk:9.2.stone.3~7.fk:9.2.wood.1'
    """
    return "~".join(
        f"{entry}.{card}.{stage}.{name}.{count}"
        for (entry, card, stage), cost in costs.items()
        for name, count in cost.items()
    )


def _decode_costs(text: str) -> _Costs:
    costs: _Costs = {}
    pattern = r"([0-9]{1,9})\.([^.~]+)\.([0-9])\.([^.~]+)\.([0-9]{1,2})"
    for entry, card, stage, name, count in re.findall(pattern, text):
        costs.setdefault(_Purchase(int(entry), card, int(stage)), {})[name] = int(count)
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
