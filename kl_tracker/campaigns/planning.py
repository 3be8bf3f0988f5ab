"""The planner's plans for the journey home, side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypedDict

from kl_tracker.campaigns import plan_reasons
from kl_tracker.campaigns.checklist import checklist, homecoming_view, sorted_cards
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.homecoming import HomecomingView, SortedCard
from kl_tracker.campaigns.plan_reasons import Difference, Reason
from kl_tracker.campaigns.results import Said, said
from kl_tracker.campaigns.rows import doubts, pile_doubts
from kl_tracker.errors import Malformed
from kl_tracker.rules.distant_lands import card_159, planner
from kl_tracker.rules.distant_lands.card_159 import Fleet, Homecoming, ids
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import amounts, fold, shown, suggestion

__all__ = ["AIMS", "Choice", "Plans", "ProposalView", "checklist", "homecoming_view", "plan"]

AIMS: dict[planner.Aim, str] = {
    "score": "Highest score",
    "growth": "Most growth",
    "cheapest": "Fewest given up",
}


class LeftBehind(TypedDict):
    id: str
    label: str
    growth: int
    production: int
    needs: str


class Room(TypedDict):
    """What a plan opens, and how much of it is filled. A route has two seats."""

    routes: int
    routes_used: int
    seats_used: int
    places: int
    places_used: int


class ProposalView(HomecomingView):
    """`piles` has the cards of `trade`, `crates`, `join` and `to_main_box`."""

    aim: str
    title: str
    proved: bool
    growth: int
    production: int
    produced: dict[str, int]
    produces: str
    room: Room
    piles: dict[str, list[SortedCard]]
    words: dict[str, str]
    left_behind: list[LeftBehind]


class Choice(ProposalView):
    """A plan with every aim for which it is the best."""

    aims: list[str]
    titles: list[str]


class Plans(ProposalView):
    """`plans` has one for each aim; `choices` has the distinct ones. `fleet` is what could be kept."""

    plans: list[ProposalView]
    choices: list[Choice]
    differences: list[Difference]
    reasons: list[Reason]
    fleet: list[SortedCard]
    keep: list[str]
    cost_of_keeping: int
    routes: int
    crate_places: int
    rounds_remain: bool
    lines: list[Said]
    ticket: str
    written_to: str | None


def plan(
    desk: Desk,
    aim: str = "score",
    keep: Sequence[str] = (),
    out: Path | None = None,
    *,
    ask: Callable[[str], bool] | None = None,
) -> Plans:
    """The best plan for each aim. The one for `aim` is also at the top level, and is the one written out."""
    if fold(aim) not in AIMS:
        raise Malformed(f"There is no aim {shown(aim)}.{suggestion(aim, AIMS)}")
    with desk.seat() as seat:
        game, sight = seat.game, seat.sight
        card_159.check_voyage(game)
        kept = card_names.fleet_cards(Play(seat.shelf.catalogue, seat.kingdom), keep)
        fleet = Fleet(game)
        aims = [one for one in AIMS if one != "cheapest" or kept or one == fold(aim)]
        proposals = planner.propose_for_each(fleet, aims, kept)
        plans = [_proposal_view(one, proposal, fleet, sight) for one, proposal in proposals.items()]
        choices = _choices(plans)
        differences = plan_reasons.differences(fleet, [one.homecoming for one in proposals.values()], sight)
        distinct = [at for at, one in enumerate(plans) if any(one["aim"] == c["aim"] for c in choices)]
        best_total = planner.propose(fleet, "score").homecoming.total if kept else plans[0]["total"]
        view: Plans = {
            **next(one for one in plans if one["aim"] == fold(aim)),
            "plans": plans,
            "choices": choices,
            "differences": differences,
            "reasons": plan_reasons.merged(differences, distinct, sight),
            "fleet": sorted_cards("keep", ids(planner.open_to_choice(fleet)), sight),
            "keep": kept,
            "cost_of_keeping": max(0, best_total - plans[0]["total"]),
            "routes": sum(map(card_159.routes, fleet.tradable)),
            "crate_places": sum(face.stage.crate for face in fleet.crates),
            "rounds_remain": card_159.rounds_remain(game),
            "lines": [*doubts(sight), *pile_doubts(game)],
            "ticket": seat.ticket,
            "written_to": str(out) if out else None,
        }
    if not all(one["proved"] for one in plans):
        view["lines"].append(said("warning", planner.UNPROVED))
    if out:
        from kl_tracker.campaigns.files import plan_file, saving

        view["lines"] += saving.save(desk, out, plan_file.plan_text(view["plan"]), "plan", ask=ask)
    return view


def _choices(plans: Sequence[ProposalView]) -> list[Choice]:
    choices: list[Choice] = []
    for one in plans:
        same = next((choice for choice in choices if choice["plan"] == one["plan"]), None)
        if same is None:
            choices.append({**one, "aims": [one["aim"]], "titles": [one["title"]]})
        else:
            same["aims"].append(one["aim"])
            same["titles"].append(one["title"])
    return choices


def _proposal_view(aim: planner.Aim, proposal: planner.Proposal, fleet: Fleet, sight: Sight) -> ProposalView:
    result, answers = proposal.homecoming, proposal.homecoming.plan
    produced: Counter[str] = Counter()
    for face in result.joined:
        produced.update(max(face.production, key=lambda choice: sum(choice.values()), default={}))
    picked = {"trade": answers.trade, "crates": answers.crates, "join": answers.join}
    words = {deed: ", ".join(map(sight.label, card_ids)) for deed, card_ids in picked.items()}
    goal = "purged" if answers.purge_goal else "kept"
    return {
        **homecoming_view(result, sight),
        "aim": aim,
        "title": AIMS[aim],
        "proved": proposal.proved,
        "growth": proposal.growth,
        "production": proposal.production,
        "produced": dict(produced),
        "produces": amounts(produced),
        "room": _room(fleet, result),
        "piles": {
            pile: sorted_cards(pile, card_ids, sight)
            for pile, card_ids in (picked | {"to_main_box": tuple(result.kept_in_box)}).items()
        },
        "words": {
            "goal": goal if fleet.goals else "",
            **words,
            "to_main_box": sight.numbers(result.kept_in_box),
        },
        "left_behind": _left_behind(fleet, result, sight),
    }


def _room(fleet: Fleet, result: Homecoming) -> Room:
    places = sum(face.stage.crate for face in result.destroyed)
    riders = [fleet.game.face(card_id) for card_id in result.plan.join]
    crated = card_159.in_crates(riders, places)
    seats = sum(map(card_159.seats, riders)) - sum(map(card_159.seats, crated))
    return {
        "routes": sum(card_159.routes(fleet.game.face(card_id)) for card_id in result.plan.trade),
        "routes_used": card_159.routes_for(seats),
        "seats_used": seats,
        "places": places,
        "places_used": len(crated),
    }


def _left_behind(fleet: Fleet, result: Homecoming, sight: Sight) -> list[LeftBehind]:
    """The cards that could have travelled and would have been of use, the most promising first."""
    missed: list[LeftBehind] = [
        {
            "id": face.id,
            "label": sight.label(face.id),
            "growth": fleet.growth(face),
            "production": face.produced(),
            "needs": needs,
        }
        for face in fleet.others
        if face.id in result.purged_worth
        and (fleet.growth(face) or face.produced())
        and (needs := plan_reasons.room_needed(face))
    ]
    return sorted(missed, key=lambda card: (card["growth"], card["production"]), reverse=True)
