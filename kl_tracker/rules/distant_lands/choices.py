"""Asks for the choices of card 159: the goal, the ships to trade, the crates and the passengers.

The card ends the voyage. A "passenger" comes home either on a route, which is opened by purging ("trading") a
seafaring card, or in a crate, which is then destroyed. The goal card may be kept, or purged for its fame.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kl_tracker.rules.distant_lands import card_159, passengers, planner
from kl_tracker.rules.distant_lands.card_159 import SEATS_PER_ROUTE, Fleet, Plan, Role, ids, names
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.text import plural


def ask_for_a_plan(play: Play, fleet: Fleet) -> Plan:
    """Asks which cards should come home and proposes a plan. If none is accepted, it asks step by step."""
    play.say("Card 159: the journey home", "heading")
    play.say(f"Step 1 purges {names(fleet.always_purged)}.", "read")
    play.say(f"Step 2 joins {names(fleet.always_joining)}.", "read")
    wanted = passengers.ask_who_comes_home(play, fleet)
    if not wanted:
        return _ask_each_step(play, fleet, _offer_planner(play, fleet))
    proposal = passengers.best_way_to_bring(fleet, wanted)
    with play.following_up():
        if passengers.ask_to_accept(play, fleet, proposal):
            return proposal.plan
        return _ask_each_step(play, fleet, proposal.plan)


def _ask_each_step(play: Play, fleet: Fleet, suggested: Plan) -> Plan:
    """Asks for the choices in their printed order, with those of the `suggested` plan preselected."""
    plan = Plan()
    if fleet.goals:
        plan = Plan(purge_goal=_ask_whether_to_purge_goal(play, fleet, suggested))
    for ask in (_ask_ships_to_trade, _ask_route_passengers, _ask_crates_to_use, _ask_crate_passengers):
        plan = ask(play, fleet, plan, suggested)
    if fleet.goals:
        _warn_if_goal_choice_is_worse(play, fleet, plan)
    return plan


def _offer_planner(play: Play, fleet: Fleet) -> Plan:
    """Offers the planner's help, and returns the plan to preselect, which may be empty."""
    if not (fleet.others and (fleet.tradable or fleet.crates)):
        return Plan()
    labels = [
        "I choose myself, step by step",
        "preselect the plan with the highest score",
        "preselect the plan with the most growth",
    ]
    choice = play.ask_which("Would you like the planner's help?", labels, name="planner")
    if choice == 0:
        return Plan()
    proposal = planner.propose(fleet, "score" if choice == 1 else "growth")
    play.say(
        f"The planner reaches {proposal.homecoming.total} fame, with {proposal.growth} still to gain.", "read"
    )
    if not proposal.is_optimal:
        play.say(planner.MAY_NOT_BE_OPTIMAL, "warning")
    return proposal.homecoming.plan


def _ask_whether_to_purge_goal(play: Play, fleet: Fleet, suggested: Plan) -> bool:
    kept, purged = _goal_kept_and_purged(fleet, suggested)
    notes = (
        _compare_in_words(kept, purged),
        "Kept, it counts home and joined cards, so its worth follows your next choices.",
    )
    options = [
        Option("keep", "keep it", f"{kept.worth} fame now, and it goes on counting"),
        Option("purge", "purge it", f"{purged.worth} fame for good, from the whole fleet"),
    ]
    text = f"Step 1: do you purge the goal, {names(fleet.goals)}?"
    preselected = "purge" if suggested.purge_goal else "keep"
    return play.ask_one(text, options, name="goal", notes=notes, suggested=preselected) == "purge"


def _warn_if_goal_choice_is_worse(play: Play, fleet: Fleet, plan: Plan) -> None:
    """Points out if the other answer for the goal would score more with the passengers now chosen."""
    kept, purged = _goal_kept_and_purged(fleet, plan)
    taken, other = (purged, kept) if plan.purge_goal else (kept, purged)
    if other.total > taken.total:
        play.say(
            f"With these choices, {'keeping' if plan.purge_goal else 'purging'} the goal gives "
            f"{other.total - taken.total} more fame now. {_compare_in_words(kept, purged)}",
            "warning",
        )


class _GoalOutcome(NamedTuple):
    worth: int  # the fame of the goal alone
    total: int


def _goal_kept_and_purged(fleet: Fleet, plan: Plan) -> tuple[_GoalOutcome, _GoalOutcome]:
    """Returns what the goal is worth if it is kept and if it is purged, with all else as in the plan."""
    kept = card_159.compute_homecoming(fleet, plan.model_copy(update={"purge_goal": False}))
    purged = card_159.compute_homecoming(fleet, plan.model_copy(update={"purge_goal": True}))
    return (
        _GoalOutcome(sum(fame.worth(goal, [*fleet.home, *kept.joined]) for goal in fleet.goals), kept.total),
        _GoalOutcome(sum(purged.purge_fame_by_card[goal.id] for goal in fleet.goals), purged.total),
    )


def _compare_in_words(kept: _GoalOutcome, purged: _GoalOutcome) -> str:
    return f"Kept: {kept.worth} fame, total {kept.total}.  Purged: {purged.worth} fame, total {purged.total}."


def _ask_ships_to_trade(play: Play, fleet: Fleet, plan: Plan, suggested: Plan) -> Plan:
    options = [_room_option(play, face, card_159.routes(face), "route") for face in fleet.tradable]
    trade = play.ask_many(
        "Step 3: which seafaring cards do you purge to open trade routes?",
        [*options, *_barred_options(fleet, "traded", fleet.tradable)],
        0,
        card_159.total_routes(fleet.tradable),
        name="trade",
        unit="routes",
        notes=(
            "A route brings 2 persons, or 1 land or building. The rest of these join.",
            _totals_note(fleet, plan),
        ),
        suggested=list(suggested.trade),
    )
    return plan.model_copy(update={"trade": tuple(trade)})


def _ask_route_passengers(play: Play, fleet: Fleet, plan: Plan, suggested: Plan) -> Plan:
    routes = card_159.total_routes(map(play.face, plan.trade))
    candidates = [face for face in fleet.others if card_159.seats(face)]
    options = [_room_option(play, face, card_159.seats(face), "seat") for face in candidates]
    suggested_passengers = [face for face in fleet.others if face.id in suggested.join]
    suggested_places = card_159.total_crate_places(map(play.face, suggested.crates))
    crated_ids = ids(card_159.crated_passengers(suggested_passengers, suggested_places))
    join = play.ask_many(
        f"Step 3: which cards come home by your {plural(routes, 'route')}?",
        [*options, *_barred_passengers(fleet, candidates, "route")],
        0,
        routes * SEATS_PER_ROUTE,
        name="passengers",
        about="routes",
        unit="seats",
        notes=("A route has 2 seats: a person takes 1, a land or building 2.", _totals_note(fleet, plan)),
        suggested=[card_id for card_id in ids(suggested_passengers) if card_id not in crated_ids],
    )
    return plan.model_copy(update={"join": tuple(join)})


def _ask_crates_to_use(play: Play, fleet: Fleet, plan: Plan, suggested: Plan) -> Plan:
    crates = [face for face in fleet.crates if face.id not in plan.join]
    options = [_room_option(play, face, face.stage.crate, "place") for face in crates]
    used = play.ask_many(
        "Step 4: which crates do you destroy to bring items, inventions and animals?",
        [*options, *_barred_options(fleet, "used as a crate", fleet.crates)],
        0,
        card_159.total_crate_places(crates),
        name="crates",
        unit="places opened",
        notes=("A crate that is used is destroyed, and any fame on it is lost.", _totals_note(fleet, plan)),
        suggested=list(suggested.crates),
    )
    return plan.model_copy(update={"crates": tuple(used)})


def _ask_crate_passengers(play: Play, fleet: Fleet, plan: Plan, suggested: Plan) -> Plan:
    places = card_159.total_crate_places(map(play.face, plan.crates))
    decided = {*plan.crates, *plan.join}
    candidates = [face for face in fleet.others if card_159.fits_a_crate(face) and face.id not in decided]
    options = [_room_option(play, face, 1, "place") for face in candidates]
    join = play.ask_many(
        f"Step 4: which cards come home in your {plural(places, 'crate place')}?",
        [*options, *_barred_passengers(fleet, candidates, "crate")],
        0,
        places,
        name="cargo",
        about="crates",
        unit="places",
        notes=(_totals_note(fleet, plan),),
        suggested=[card_id for card_id in ids(candidates) if card_id in suggested.join],
    )
    return plan.model_copy(update={"join": (*plan.join, *join)})


def _room_option(play: Play, face: Face, amount: int, unit: str) -> Option:
    """Makes the option for a card that gives or takes so many routes, seats or crate places."""
    return passengers.fleet_card_option(play, face, plural(amount, unit), weight=amount)


def _barred_options(fleet: Fleet, role: Role, allowed: Sequence[Face]) -> list[Option]:
    """Returns hidden options for the other fleet cards, so that typing one is refused with the reason."""
    others = [face for face in fleet.all if face.id not in ids(allowed)]
    return [card_option(face, barred=card_159.objection(fleet, face, role)) for face in others]


def _barred_passengers(fleet: Fleet, allowed: Sequence[Face], transport: str) -> list[Option]:
    def reason(face: Face) -> str:
        return card_159.objection(fleet, face, "brought home") or f"{face} does not travel by {transport}"

    return [card_option(face, barred=reason(face)) for face in fleet.all if face.id not in ids(allowed)]


def _totals_note(fleet: Fleet, plan: Plan) -> str:
    result = card_159.compute_homecoming(fleet, plan)
    return f"So far: purge {result.purge_fame}, kingdom {result.kingdom_fame}, total {result.total}."
