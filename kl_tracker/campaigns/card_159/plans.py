"""Runs the planner for card 159, which ends the voyage, and compares its plans.

A plan says which ships and crates to give up, and which cards they bring home. The planner finds one for each
aim, such as the highest score now or the most "growth" (fame that the joined cards can still gain).
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns.card_159 import plan_reasons
from kl_tracker.campaigns.card_159.checklist import homecoming_view, sorted_cards
from kl_tracker.campaigns.card_159.homecoming import HomecomingView, SortedCard
from kl_tracker.campaigns.card_159.plan_reasons import CardDifference, DifferenceGroup
from kl_tracker.campaigns.exporters import output_file
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import unknown_warnings
from kl_tracker.errors import Malformed
from kl_tracker.messages import Message, message
from kl_tracker.rules.distant_lands import card_159, planner
from kl_tracker.rules.distant_lands.aims import AIMS, Aim
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, ids
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, format_amounts, quoted, suggestion


class LeftBehind(TypedDict):
    """Describes a useful card that a plan purges. `needs` is the room that it would take."""

    id: str
    label: str
    growth: int
    production: int
    needs: str


class RoomUsed(TypedDict):
    """Holds the routes and crate places that a plan provides, and how many it uses. A route has two seats."""

    routes: int
    routes_used: int
    seats_used: int
    places: int
    places_used: int


class ProposalView(HomecomingView):
    """Describes one plan.

    `proved` means that no better plan exists. `piles` has the cards under the keys `trade`, `crates`, `join`,
    `join_freely` (those that need no room) and `to_main_box`. `words` has the plan's choices as text.
    """

    aim: Aim
    title: str
    proved: bool
    growth: int
    production: int
    produced: dict[str, int]
    produces: str
    room: RoomUsed
    piles: dict[str, list[SortedCard]]
    words: dict[str, str]
    left_behind: list[LeftBehind]


class DistinctPlan(ProposalView):
    """Describes a plan with all the aims for which it is the best."""

    aims: list[str]
    titles: list[str]


class Plans(ProposalView):
    """Holds the planner's result. The inherited keys describe the plan for the aim that was asked for."""

    plans: list[ProposalView]  # one for each aim
    choices: list[DistinctPlan]  # the same, with identical plans merged
    differences: list[CardDifference]
    reasons: list[DifferenceGroup]
    fleet: list[SortedCard]  # the cards that the player could insist on bringing home
    keep: list[str]  # those that they do insist on
    cost_of_keeping: int  # in fame
    routes: int
    crate_places: int
    rounds_remain: bool
    lines: list[Message]
    etag: str
    written_to: str | None


def plan(
    tracker: Tracker,
    aim: str = "score",
    keep: Sequence[str] = (),
    out: Path | None = None,
    *,
    answers: Answers | None = None,
) -> Plans:
    """Finds the best plan for each aim, among those that bring home the cards named in `keep`.

    The plan for `aim` is repeated at the top level, and saved to `out`.
    """
    if fold(aim) not in AIMS:
        raise Malformed(f"There is no aim {quoted(aim)}.{suggestion(aim, AIMS)}")
    with tracker.open_campaign() as opened:
        game, spoiler_filter = opened.game, opened.spoiler_filter
        card_159.require_voyage(game)
        fleet = Fleet(game)
        kept = card_refs.resolve_list(game, keep, ids(fleet.all))
        # Unless some cards are to be kept, the cheapest plan gives up nothing, and is shown only on request.
        aims = [one for one in AIMS if one != "cheapest" or kept or one == fold(aim)]
        proposals = planner.propose_for_each(fleet, aims, kept)
        plans = [_proposal_view(one, proposal, fleet, spoiler_filter) for one, proposal in proposals.items()]
        distinct_plans = _merge_identical(plans)
        differences = plan_reasons.differences(
            fleet, [one.homecoming for one in proposals.values()], spoiler_filter
        )
        distinct_indexes = [aims.index(one["aim"]) for one in distinct_plans]
        total_if_kept = proposals["score"].homecoming.total
        best_total = planner.propose(fleet, "score").homecoming.total if kept else total_if_kept
        view: Plans = {
            **next(one for one in plans if one["aim"] == fold(aim)),
            "plans": plans,
            "choices": distinct_plans,
            "differences": differences,
            "reasons": plan_reasons.group_differences(differences, distinct_indexes, spoiler_filter),
            "fleet": sorted_cards("keep", ids(planner.optional_cards(fleet)), spoiler_filter),
            "keep": kept,
            "cost_of_keeping": max(0, best_total - total_if_kept),
            "routes": card_159.total_routes(fleet.tradable),
            "crate_places": card_159.total_crate_places(fleet.crates),
            "rounds_remain": card_159.rounds_remain(game),
            "lines": unknown_warnings(spoiler_filter, for_card_159=True),
            "etag": opened.etag,
            "written_to": str(out) if out else None,
        }
    if not all(one["proved"] for one in plans):
        view["lines"].append(message("warning", planner.MAY_NOT_BE_OPTIMAL))
    if out:
        from kl_tracker.campaigns.importers import plan_file  # imported late, since YAML is slow to load

        view["lines"] += output_file.save(tracker, out, plan_file.plan_text(view["plan"]), "plan", answers)
    return view


def _merge_identical(plans: Sequence[ProposalView]) -> list[DistinctPlan]:
    """Merges identical plans, collecting their aims."""
    distinct: list[DistinctPlan] = []
    for one in plans:
        same = next((earlier for earlier in distinct if earlier["plan"] == one["plan"]), None)
        if same is None:
            distinct.append({**one, "aims": [one["aim"]], "titles": [one["title"]]})
        else:
            same["aims"].append(one["aim"])
            same["titles"].append(one["title"])
    return distinct


def _proposal_view(
    aim: Aim, proposal: planner.Proposal, fleet: Fleet, spoiler_filter: SpoilerFilter
) -> ProposalView:
    homecoming, chosen = proposal.homecoming, proposal.homecoming.plan
    produced: Counter[str] = Counter()
    for face in homecoming.joined:  # a card with several production options counts with its largest
        produced.update(max(face.production, key=lambda choice: sum(choice.values()), default={}))
    picked = {"trade": chosen.trade, "crates": chosen.crates, "join": chosen.join}
    words = {role: ", ".join(map(spoiler_filter.label, card_ids)) for role, card_ids in picked.items()}
    consequences = {
        "join_freely": tuple(face.id for face in homecoming.joined if face.id not in chosen.join),
        "to_main_box": tuple(homecoming.to_main_box),
    }
    goal = "purged" if chosen.purge_goal else "kept"
    return {
        **homecoming_view(homecoming, spoiler_filter),
        "aim": aim,
        "title": AIMS[aim].title,
        "proved": proposal.is_optimal,
        "growth": proposal.growth,
        "production": proposal.production,
        "produced": dict(produced),
        "produces": format_amounts(produced),
        "room": _room_used(fleet, homecoming),
        "piles": {
            pile: sorted_cards(pile, card_ids, spoiler_filter)
            for pile, card_ids in (picked | consequences).items()
        },
        "words": {
            "goal": goal if fleet.goals else "",
            **words,
            "to_main_box": spoiler_filter.numbers(homecoming.to_main_box),
        },
        "left_behind": _left_behind(fleet, homecoming, spoiler_filter),
    }


def _room_used(fleet: Fleet, homecoming: Homecoming) -> RoomUsed:
    places = card_159.total_crate_places(homecoming.destroyed)
    passengers = [fleet.game.face(card_id) for card_id in homecoming.plan.join]
    seats = card_159.seats_needed(passengers, places)
    return {
        "routes": card_159.total_routes(map(fleet.game.face, homecoming.plan.trade)),
        "routes_used": card_159.routes_for_seats(seats),
        "seats_used": seats,
        "places": places,
        "places_used": len(card_159.crated_passengers(passengers, places)),
    }


def _left_behind(fleet: Fleet, homecoming: Homecoming, spoiler_filter: SpoilerFilter) -> list[LeftBehind]:
    """Lists the useful cards that could have travelled and did not, the most promising first."""
    left_behind: list[LeftBehind] = [
        {
            "id": face.id,
            "label": spoiler_filter.label(face.id),
            "growth": fleet.growth(face),
            "production": face.produced(),
            "needs": needs,
        }
        for face in fleet.others
        if face.id in homecoming.purge_fame_by_card
        and (fleet.growth(face) or face.produced())
        and (needs := plan_reasons.room_needed(face))
    ]
    return sorted(left_behind, key=lambda card: (card["growth"], card["production"]), reverse=True)
