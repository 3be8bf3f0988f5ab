"""Finds the best plan for card 159: which ships and crates to give up, and which cards they bring home.

card_159.py has the rules, plan_search.py has the search, and docs/developers.md explains the method.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from kl_tracker.errors import Illegal
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.distant_lands.aims import Aim
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, Plan
from kl_tracker.rules.distant_lands.plan_search import PlanSearch
from kl_tracker.rules.distant_lands.ways import ways_of
from kl_tracker.rules.state.face import Face
from kl_tracker.text import list_words, plural

MAY_NOT_BE_OPTIMAL = (
    "So many cards count other cards that this is the best plan found, and a better one may exist."
)


@dataclass(frozen=True)
class Proposal:
    """Holds the plan for one aim, with the fame that its joined cards can still gain, and their production.

    `is_optimal` is false if the search stopped before ruling out all other plans.
    """

    homecoming: Homecoming
    growth: int
    production: int
    is_optimal: bool = True


def propose(fleet: Fleet, aim: Aim, keep: Collection[str] = ()) -> Proposal:
    """Finds the best plan that brings home the cards in `keep`, or refuses and says what is missing."""
    return propose_for_each(fleet, [aim], keep)[aim]


def propose_for_each(fleet: Fleet, aims: Sequence[Aim], keep: Collection[str] = ()) -> dict[Aim, Proposal]:
    """Finds the best plan for each aim. Aims whose plans are equally good share one plan."""
    _refuse_impossible_keep(fleet, keep)
    proposals: dict[Aim, Proposal] = {}
    search = None
    for aim in aims:
        search = PlanSearch(fleet, aim, keep, earlier=search)
        plan = search.best_plan()
        if plan is None:
            raise Illegal(_shortfall_message(fleet, keep))
        found = evaluate(fleet, plan)
        equally_good = (earlier for earlier in proposals.values() if _measures(earlier) == _measures(found))
        proposals[aim] = replace(next(equally_good, found), is_optimal=search.is_optimal)
    return proposals


def _measures(proposal: Proposal) -> tuple[int, ...]:
    """Returns a plan's value by each of the measures in aims.py."""
    homecoming = proposal.homecoming
    friendly = sum(1 if face.friendly else -1 for face in homecoming.joined)
    given_up = len(homecoming.plan.trade) + len(homecoming.plan.crates)
    return homecoming.total, proposal.growth, proposal.production, friendly, given_up


def optional_cards(fleet: Fleet) -> list[Face]:
    """Returns the cards that come home in some plans and not in others."""
    fates = {card_id: {way.fate for way in ways} for card_id, ways in ways_of(fleet).items()}
    return [face for face in fleet.all if "joined" in fates[face.id] and len(fates[face.id]) > 1]


def evaluate(fleet: Fleet, plan: Plan) -> Proposal:
    """Computes a plan's outcome, with the growth and production of the cards that join."""
    homecoming = card_159.compute_homecoming(fleet, plan)
    growth = sum(map(fleet.growth, homecoming.joined))
    return Proposal(homecoming, growth, sum(face.produced() for face in homecoming.joined))


def _refuse_impossible_keep(fleet: Fleet, keep: Collection[str]) -> None:
    """Refuses if a card in `keep` cannot come home in any plan."""
    ways = ways_of(fleet)
    for face in map(fleet.game.face, keep):
        if reason := card_159.objection(fleet, face, "brought home"):
            raise Illegal(f"{reason}. Leave it out of the cards to keep.")
        can_join = any(way.fate == "joined" for way in ways[face.id])
        if not can_join and not fleet.is_protected(face, joined_ids=card_159.ids(fleet.all)):
            raise Illegal(f"{card_159.cannot_travel_message(face)}. Leave it out of the cards to keep.")


def _shortfall_message(fleet: Fleet, keep: Collection[str]) -> str:
    """Says what is lacking even if every other seafaring card is traded and every other crate is used."""
    routes = card_159.total_routes(face for face in fleet.tradable if face.id not in keep)
    places = card_159.total_crate_places(face for face in fleet.crates if face.id not in keep)
    joined_ids = [*keep, *card_159.ids(fleet.always_joining)]
    passengers = [f for f in fleet.others if f.id in keep and not fleet.is_protected(f, joined_ids)]
    # Some cards can travel either way, so there may be several remedies.
    remedies: dict[int, int] = {}  # extra routes -> the fewest extra crate places that suffice with them
    for extra_places in range(len(passengers) + 1):
        routes_needed, places_needed = card_159.routes_and_places_needed(passengers, places + extra_places)
        if places_needed <= places + extra_places:
            remedies.setdefault(max(0, routes_needed - routes), extra_places)
    needed = ", or ".join(_remedy_in_words(*remedy) for remedy in remedies.items())
    return (
        f"To bring home {list_words(str(fleet.game.face(card_id)) for card_id in keep)}, you need {needed}. "
        f"The fleet can open {plural(routes, 'route')} and has {plural(places, 'crate place')}."
    )


def _remedy_in_words(extra_routes: int, extra_places: int) -> str:
    """Returns a phrase such as `one more route and 2 more crate places`."""
    return list_words(
        f"one more {noun}" if count == 1 else f"{count} more {noun}s"
        for noun, count in (("route", extra_routes), ("crate place", extra_places))
        if count
    )
