"""Explains why the plans for card 159 differ, by the gain and the cost of bringing each card home.

A fleet card joins the kingdom or is purged for its fame. To make room for others, a ship can be "traded" for
routes of two seats each, and a crate can be "used" for its crate places. "Growth" is fame still to be gained.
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

CardOutcome = Literal["joins", "purged", "traded", "used"]


class GainAndCost(TypedDict):
    """Holds what one card gives and takes if it comes home.

    `fame` is how much higher the total is if it joins than if it is purged. It takes `seats` on a route or,
    if it `fits_a_crate`, one crate place. Traded or used as a crate, it provides `routes` or `places`.
    """

    fame: int
    growth: int
    production: int
    seats: int
    fits_a_crate: bool
    routes: int
    places: int


class CardDifference(TypedDict):
    """Describes a card whose fate differs between the plans. `fates` has an item for each plan."""

    id: str
    label: str
    fates: list[CardOutcome]
    reason: str
    stakes: GainAndCost


class DifferenceGroup(TypedDict):
    """Groups cards that differ in the same way for the same reason.

    `fates` has an item for each distinct plan.
    """

    cards: list[SortedCard]
    fates: list[CardOutcome]
    reason: str
    stakes: GainAndCost


def differences(
    fleet: Fleet, results: Sequence[Homecoming], spoiler_filter: SpoilerFilter
) -> list[CardDifference]:
    """Returns the fleet cards whose fate is not the same in all the results."""
    gains = _JoiningGains(fleet, results[0])
    found: list[CardDifference] = []
    for face in fleet.all:
        fates = [_outcome(face, result) for result in results]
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
        reason = _gain_and_cost_in_words(face, stakes)
        found.append(
            {
                "id": face.id,
                "label": spoiler_filter.label(face.id),
                "fates": fates,
                "reason": reason,
                "stakes": stakes,
            }
        )
    return found


def group_differences(
    found: Sequence[CardDifference], plans: Sequence[int], spoiler_filter: SpoilerFilter
) -> list[DifferenceGroup]:
    """Groups equal differences, the most important first. `plans` are the indexes of the plans to keep."""
    alike: dict[tuple[object, ...], list[CardDifference]] = {}
    for difference in found:
        alike.setdefault((difference["reason"], *difference["fates"]), []).append(difference)
    reasons: list[DifferenceGroup] = [
        {
            "cards": sorted_cards("differs", (one["id"] for one in group), spoiler_filter),
            "fates": [group[0]["fates"][index] for index in plans],
            "reason": group[0]["reason"],
            "stakes": group[0]["stakes"],
        }
        for group in alike.values()
    ]
    return sorted(reasons, key=lambda one: -abs(one["stakes"]["fame"]) - one["stakes"]["growth"])


def room_needed(face: Face) -> str:
    """Describes the room that a card needs to travel, such as `half a route`."""
    ways = {0: [], 1: ["half a route"], 2: ["a route"]}[card_159.seats(face)]
    if card_159.fits_a_crate(face):
        ways.append("a crate place")
    return list_words(ways, "or")


def _outcome(face: Face, result: Homecoming) -> CardOutcome:
    if face.id in result.purge_fame_by_card:
        return "traded" if face.id in result.plan.trade else "purged"
    return "used" if face.id in result.plan.crates else "joins"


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
        lost_fame = fame.own_fame(face, purged=True)
        loss = f", {-lost_fame:+} fame" if lost_fame else ""
        parts.append(f"used: {plural(stakes['places'], 'place')}{loss}")
    elif room := room_needed(face):
        parts.append(f"takes {room}")
    return "; ".join(parts)


class _JoiningGains:
    """Computes what a card adds to a plan's total by joining, if every other card keeps its fate."""

    def __init__(self, fleet: Fleet, result: Homecoming) -> None:
        self.result, self.kingdom = result, fame.ScoredTogether([*fleet.home, *result.joined])
        self.joined = {face.id for face in result.joined}
        self.counts = [
            (face.id, rule, fame.count(rule, self.kingdom))
            for face in self.kingdom
            if (rule := fame.counting_rule(face))
        ]

    def gain_from_joining(self, face: Face) -> int:
        """Returns a card's fame at home, including what it adds to goals, minus its fame when purged."""
        to_others = 0
        for card_id, rule, count in self.counts:
            if card_id != face.id:
                share = fame.share(rule, face)
                without = count - share if face.id in self.joined else count
                to_others += rule.fame_for(without + share) - rule.fame_for(without)
        at_home = fame.worth(face, _including(face, self.kingdom))
        return at_home + to_others - self._fame_if_purged(face)

    def _fame_if_purged(self, face: Face) -> int:
        if face.id in self.result.purge_fame_by_card:
            return self.result.purge_fame_by_card[face.id]
        purged = [*self.result.purged, face]
        counted = _including(face, [*self.result.joined, *self.result.purged])
        return sum(fame.fame_in_purge(purged, counted)) - self.result.purge_fame


def _including(face: Face, faces: Sequence[Face]) -> list[Face]:
    """Returns `faces` with `face` in it exactly once."""
    return [*(other for other in faces if other.id != face.id), face]
