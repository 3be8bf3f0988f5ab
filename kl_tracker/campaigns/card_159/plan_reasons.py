"""Explains why the plans for card 159 differ, by the gain and the cost of bringing each card home.

A card's "fate" is to join the kingdom, to be purged for its fame, or to be given up to make room for others.
A ship is "traded" for routes, each with two seats: a person takes one, a land or building both. A crate is
"used" for crate places, each of which holds an item, invention or animal. "Growth" is fame still to gain.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from kl_tracker.campaigns.card_159.checklist import sorted_cards
from kl_tracker.campaigns.card_159.homecoming import SortedCard
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import list_words, plural

CardFate = Literal["joins", "purged", "traded", "used"]


class GainAndCost(TypedDict):
    """Holds what one card gives and takes if it comes home, and the room that it makes if given up."""

    fame: int  # how much higher the total is if it joins than if it is purged
    growth: int
    production: int
    seats: int  # those that it takes on a route
    fits_a_crate: bool
    routes: int  # those that it opens, if some plan trades it
    places: int  # the crate places that it gives, if some plan uses it


class CardDifference(TypedDict):
    """Describes a card whose fate differs between the plans. `fates` has an item for each plan."""

    id: str
    label: str
    fates: list[CardFate]
    reason: str
    stakes: GainAndCost


class DifferenceGroup(TypedDict):
    """Groups cards with the same fates and the same reason. `fates` has an item for each distinct plan."""

    cards: list[SortedCard]
    fates: list[CardFate]
    reason: str
    stakes: GainAndCost


def differences(
    fleet: Fleet, homecomings: Sequence[Homecoming], spoiler_filter: SpoilerFilter
) -> list[CardDifference]:
    """Returns the fleet cards whose fate is not the same in all the plans' homecomings."""
    gains = _JoiningGains(fleet, homecomings[0])
    found: list[CardDifference] = []
    for face in fleet.all:
        fates = [_fate(face, homecoming) for homecoming in homecomings]
        if len(set(fates)) == 1:
            continue
        stakes: GainAndCost = {
            "fame": gains.gain_from_joining(face),
            "growth": fleet.growth(face),
            "production": face.produced(),
            "seats": card_159.seats(face),
            "fits_a_crate": card_159.fits_a_crate(face),
            "routes": card_159.routes(face) if "traded" in fates else 0,
            "places": face.stage.crate if "used" in fates else 0,
        }
        found.append(
            {
                "id": face.id,
                "label": spoiler_filter.label(face.id),
                "fates": fates,
                "reason": _gain_and_cost_in_words(face, stakes),
                "stakes": stakes,
            }
        )
    return found


def group_differences(
    card_differences: Sequence[CardDifference], plan_indexes: Sequence[int], spoiler_filter: SpoilerFilter
) -> list[DifferenceGroup]:
    """Groups equal differences, the most important first. Only the fates at `plan_indexes` are kept."""
    alike: dict[tuple[object, ...], list[CardDifference]] = {}
    for difference in card_differences:
        alike.setdefault((difference["reason"], *difference["fates"]), []).append(difference)
    groups: list[DifferenceGroup] = [
        {
            "cards": sorted_cards("differs", (one["id"] for one in group), spoiler_filter),
            "fates": [group[0]["fates"][index] for index in plan_indexes],
            "reason": group[0]["reason"],
            "stakes": group[0]["stakes"],
        }
        for group in alike.values()
    ]
    return sorted(groups, key=lambda one: abs(one["stakes"]["fame"]) + one["stakes"]["growth"], reverse=True)


def room_needed(face: Face) -> str:
    """Describes the room that a card needs to travel, such as `half a route`."""
    seats = card_159.seats(face)
    ways = ["half a route" if seats == 1 else "a route"] if seats else []
    if card_159.fits_a_crate(face):
        ways.append("a crate place")
    return list_words(ways, "or")


def _fate(face: Face, homecoming: Homecoming) -> CardFate:
    if face.id in homecoming.purge_fame_by_card:
        return "traded" if face.id in homecoming.plan.trade else "purged"
    return "used" if face.id in homecoming.plan.crates else "joins"


def _gain_and_cost_in_words(face: Face, stakes: GainAndCost) -> str:
    gives = []
    if stakes["fame"]:
        gives.append(f"{stakes['fame']:+} fame now")
    if stakes["growth"]:
        gives.append(f"{stakes['growth']} fame to gain")
    if stakes["production"]:
        gives.append(f"produces {stakes['production']}")
    parts = [f"joined: {', '.join(gives) or 'no gain'}"]
    if stakes["routes"]:
        parts.append(f"traded: {plural(stakes['routes'], 'route')}")
    elif stakes["places"]:
        lost_fame = fame.own_fame(face, purged=True)  # a used crate is destroyed, so its fame does not count
        fame_change = f", {-lost_fame:+} fame" if lost_fame else ""
        parts.append(f"used: {plural(stakes['places'], 'place')}{fame_change}")
    elif room := room_needed(face):
        parts.append(f"takes {room}")
    return "; ".join(parts)


class _JoiningGains:
    """Computes what a card adds to a plan's total by joining, if every other card keeps its fate."""

    def __init__(self, fleet: Fleet, homecoming: Homecoming) -> None:
        self.homecoming, self.kingdom = homecoming, fame.ScoredTogether([*fleet.home, *homecoming.joined])
        self.joined_ids = {face.id for face in homecoming.joined}
        self.goal_counts = [
            (face.id, rule, fame.count(rule, self.kingdom))
            for face in self.kingdom
            if (rule := fame.counting_rule(face))
        ]

    def gain_from_joining(self, face: Face) -> int:
        """Returns a card's fame at home, plus what goals get by counting it, minus its fame if purged."""
        added_to_goals = 0
        for goal_id, rule, count in self.goal_counts:
            if goal_id != face.id:
                share = fame.share(rule, face)
                count_without = count - share if face.id in self.joined_ids else count
                added_to_goals += rule.fame_for(count_without + share) - rule.fame_for(count_without)
        at_home = fame.worth(face, _including(face, self.kingdom))
        return at_home + added_to_goals - self._fame_if_purged(face)

    def _fame_if_purged(self, face: Face) -> int:
        if face.id in self.homecoming.purge_fame_by_card:
            return self.homecoming.purge_fame_by_card[face.id]
        purged = [*self.homecoming.purged, face]
        counted = _including(face, [*self.homecoming.joined, *self.homecoming.purged])
        return sum(fame.fame_in_purge(purged, counted)) - self.homecoming.purge_fame


def _including(face: Face, faces: Sequence[Face]) -> list[Face]:
    """Returns `faces` with `face` in it exactly once."""
    return [*(other for other in faces if other.id != face.id), face]
