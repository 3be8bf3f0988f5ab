"""Finds the best answers to card 159. docs/developers.md explains the method."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from kl_tracker.errors import Illegal
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.distant_lands.aims import Aim
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, Plan
from kl_tracker.rules.distant_lands.plan_search import Search
from kl_tracker.rules.distant_lands.plan_values import ways_of
from kl_tracker.rules.state.face import Face
from kl_tracker.text import listing, plural

UNPROVED = "So many cards count other cards that this is the best plan found, and a better one may exist."


@dataclass(frozen=True)
class Proposal:
    """Holds the plan for one aim. `proved` is false if the search stopped before ruling out all others."""

    homecoming: Homecoming
    growth: int
    production: int
    proved: bool = True


def propose(fleet: Fleet, aim: Aim, keep: Collection[str] = ()) -> Proposal:
    """Finds the best plan that brings home the cards in `keep`, or refuses and says what is missing."""
    return propose_for_each(fleet, [aim], keep)[aim]


def propose_for_each(fleet: Fleet, aims: Sequence[Aim], keep: Collection[str] = ()) -> dict[Aim, Proposal]:
    """Finds the best plan for each aim. Aims whose plans are equally good share one plan."""
    _check_keep(fleet, keep)
    proposals: dict[Aim, Proposal] = {}
    search = None
    for aim in aims:
        search = Search(fleet, aim, keep, search)
        if (plan := search.best()) is None:
            raise Illegal(_shortfall(fleet, keep))
        found = measure(fleet, plan)
        equal = (earlier for earlier in proposals.values() if _measures(earlier) == _measures(found))
        proposals[aim] = replace(next(equal, found), proved=search.proved)
    return proposals


def _measures(proposal: Proposal) -> tuple[int, ...]:
    result = proposal.homecoming
    given_up = len(result.plan.trade) + len(result.plan.crates)
    return result.total, proposal.growth, proposal.production, len(result.joined), given_up


def open_to_choice(fleet: Fleet) -> list[Face]:
    """Returns the cards that come home in some plans and not in others."""
    ways = ways_of(fleet)
    return [face for face in fleet.all if {"joined"} < {way.fate for way in ways[face.id]}]


def measure(fleet: Fleet, plan: Plan) -> Proposal:
    """Computes a plan's outcome, with the growth and production of the cards that join."""
    result = card_159.work_out(fleet, plan)
    growth = sum(map(fleet.growth, result.joined))
    return Proposal(result, growth, sum(face.produced() for face in result.joined))


def _check_keep(fleet: Fleet, keep: Collection[str]) -> None:
    """Refuses if a card in `keep` cannot come home in any plan."""
    ways = ways_of(fleet)
    for face in map(fleet.game.face, keep):
        if reason := card_159.why_not(fleet, face, "brought home"):
            raise Illegal(f"{reason}. Leave it out of the cards to keep.")
        if all(way.fate != "joined" for way in ways[face.id]) and not fleet.survives(face, ways):
            raise Illegal(f"{card_159.cannot_travel_message(face)}. Leave it out of the cards to keep.")


def _shortfall(fleet: Fleet, keep: Collection[str]) -> str:
    """Says what is lacking even if every other seafaring card is traded and every other crate is used."""
    opened = sum(card_159.routes(face) for face in fleet.tradable if face.id not in keep)
    places = sum(face.stage.crate for face in fleet.crates if face.id not in keep)
    sure = [*keep, *card_159.ids(fleet.joining)]
    passengers = [face for face in fleet.others if face.id in keep and not fleet.survives(face, sure)]
    lacks: dict[int, int] = {}
    for more_places in range(len(passengers) + 1):
        routes_needed, places_needed = card_159.needs(passengers, places + more_places)
        if places_needed <= places + more_places:
            lacks.setdefault(max(0, routes_needed - opened), more_places)
    wants = [
        listing(f"{'one' if n == 1 else n} more {plural(n, noun).partition(' ')[2]}" for n, noun in lack if n)
        for lack in (((r, "route"), (p, "crate place")) for r, p in lacks.items())
    ]
    return (
        f"To bring home {listing(str(fleet.game.face(card_id)) for card_id in keep)}, you need "
        f"{', or '.join(wants)}. "
        f"The fleet can open {plural(opened, 'route')} and has {plural(places, 'crate place')}."
    )
