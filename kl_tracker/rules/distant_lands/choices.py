"""Asks for the choices of card 159: the goal, the ships to trade, the crates and the passengers."""

from collections.abc import Sequence
from typing import NamedTuple

from kl_tracker.rules.distant_lands import card_159, passengers, planner
from kl_tracker.rules.distant_lands.aims import Aim
from kl_tracker.rules.distant_lands.card_159 import (
    SEATS_PER_ROUTE,
    Fleet,
    Plan,
    ids,
    names,
)
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.text import plural


def ask_for_a_plan(play: Play, fleet: Fleet) -> Plan:
    """Asks which cards should come home and proposes a plan. If none is accepted, it asks step by step."""
    play.say("Card 159: the journey home", "heading")
    play.say(f"Step 1 purges {names(fleet.purged_first)}.", "read")
    play.say(f"Step 2 joins {names(fleet.joining)}.", "read")
    if not (wanted := passengers.ask_who_comes_home(play, fleet)):
        return _ask_each_step(play, fleet, _ask_for_a_hint(play, fleet))
    proposal = passengers.propose(fleet, wanted)
    with play.following_up():
        if passengers.is_accepted(play, fleet, proposal):
            return proposal.plan
        return _ask_each_step(play, fleet, proposal.plan)


def _ask_each_step(play: Play, fleet: Fleet, hint: Plan) -> Plan:
    """Asks for the choices in their printed order, with those of the `hint` preselected."""
    plan = Plan()
    if fleet.goals:
        plan = Plan(purge_goal=_ask_goal(play, fleet, hint))
    plan = _ask_routes(play, fleet, plan, hint)
    plan = _ask_crates(play, fleet, plan, hint)
    if fleet.goals:
        _warn_if_goal_choice_is_worse(play, fleet, plan)
    return plan


def _ask_for_a_hint(play: Play, fleet: Fleet) -> Plan:
    """Offers the planner's help, and returns the plan to preselect, which may be empty."""
    if not (fleet.others and (fleet.tradable or fleet.crates)):
        return Plan()
    labels = [
        "I choose myself, step by step",
        "preselect the plan with the highest score",
        "preselect the plan with the most growth",
    ]
    aims: list[Aim] = ["score", "growth"]
    if not (choice := play.ask_which("Would you like the planner's help?", labels, name="planner")):
        return Plan()
    proposal = planner.propose(fleet, aims[choice - 1])
    play.say(
        f"The planner reaches {proposal.homecoming.total} fame, with {proposal.growth} still to gain.", "read"
    )
    if not proposal.proved:
        play.say(planner.UNPROVED, "warning")
    return proposal.homecoming.plan


def _ask_goal(play: Play, fleet: Fleet, hint: Plan) -> bool:
    kept, purged = _goal_both_ways(fleet, hint)
    notes = (
        _side_by_side(kept, purged),
        "Kept, it counts home and joined cards, so its worth follows your next choices.",
    )
    options = [
        Option("keep", "keep it", f"{kept.worth} fame now, and it goes on counting"),
        Option("purge", "purge it", f"{purged.worth} fame for good, from the whole fleet"),
    ]
    text = f"Step 1: do you purge the goal, {names(fleet.goals)}?"
    return (
        play.ask_one(
            text, options, name="goal", notes=notes, suggested="purge" if hint.purge_goal else "keep"
        )
        == "purge"
    )


def _warn_if_goal_choice_is_worse(play: Play, fleet: Fleet, plan: Plan) -> None:
    """Points out if the other answer for the goal would score more with the passengers now chosen."""
    kept, purged = _goal_both_ways(fleet, plan)
    taken, other = (purged, kept) if plan.purge_goal else (kept, purged)
    if other.total > taken.total:
        play.say(
            f"With these choices, {'keeping' if plan.purge_goal else 'purging'} the goal gives "
            f"{other.total - taken.total} more fame now. {_side_by_side(kept, purged)}",
            "warning",
        )


class _GoalOutcome(NamedTuple):
    worth: int
    total: int


def _goal_both_ways(fleet: Fleet, plan: Plan) -> tuple[_GoalOutcome, _GoalOutcome]:
    """Returns what the goal is worth if it is kept and if it is purged, with all else as in the plan."""
    kept = card_159.work_out(fleet, plan.model_copy(update={"purge_goal": False}))
    purged = card_159.work_out(fleet, plan.model_copy(update={"purge_goal": True}))
    return (
        _GoalOutcome(sum(fame.worth(goal, [*fleet.home, *kept.joined]) for goal in fleet.goals), kept.total),
        _GoalOutcome(sum(purged.purged_worth[goal.id] for goal in fleet.goals), purged.total),
    )


def _side_by_side(kept: _GoalOutcome, purged: _GoalOutcome) -> str:
    return f"Kept: {kept.worth} fame, total {kept.total}.  Purged: {purged.worth} fame, total {purged.total}."


def _ask_routes(play: Play, fleet: Fleet, plan: Plan, hint: Plan) -> Plan:
    options = [
        passengers.option(play, face, plural(card_159.routes(face), "route"), card_159.routes(face))
        for face in fleet.tradable
    ]
    options += _barred(fleet, "traded", fleet.tradable)
    most = sum(map(card_159.routes, fleet.tradable))
    notes = ("A route brings 2 persons, or 1 land or building. The rest of these join.", _totals(fleet, plan))
    text = "Step 3: which seafaring cards do you purge to open trade routes?"
    trade = play.ask_many(
        text, options, 0, most, name="trade", unit="routes", notes=notes, suggested=list(hint.trade)
    )
    plan = plan.model_copy(update={"trade": tuple(trade)})
    opened = sum(card_159.routes(play.face(card_id)) for card_id in trade)
    candidates = [face for face in fleet.others if card_159.seats(face)]
    options = [
        passengers.option(play, f, plural(card_159.seats(f), "seat"), card_159.seats(f)) for f in candidates
    ]
    hinted = [face for face in fleet.others if face.id in hint.join]
    crated = card_159.in_crates(hinted, sum(play.face(card_id).stage.crate for card_id in hint.crates))
    join = play.ask_many(
        f"Step 3: which cards come home by your {plural(opened, 'route')}?",
        [*options, *_barred_passengers(fleet, candidates, "route")],
        0,
        opened * SEATS_PER_ROUTE,
        name="passengers",
        about="routes",
        unit="seats",
        notes=("A route has 2 seats: a person takes 1, a land or building 2.", _totals(fleet, plan)),
        suggested=[card_id for card_id in ids(hinted) if card_id not in ids(crated)],
    )
    return plan.model_copy(update={"join": tuple(join)})


def _ask_crates(play: Play, fleet: Fleet, plan: Plan, hint: Plan) -> Plan:
    crates = [face for face in fleet.crates if face.id not in plan.join]
    options = [
        passengers.option(play, face, plural(face.stage.crate, "place"), face.stage.crate) for face in crates
    ]
    used = play.ask_many(
        "Step 4: which crates do you destroy to bring items, inventions and animals?",
        [*options, *_barred(fleet, "used as a crate", fleet.crates)],
        0,
        sum(face.stage.crate for face in crates),
        name="crates",
        unit="places opened",
        notes=("A crate that is used is destroyed, and any fame on it is lost.", _totals(fleet, plan)),
        suggested=list(hint.crates),
    )
    plan = plan.model_copy(update={"crates": tuple(used)})
    places = sum(play.face(card_id).stage.crate for card_id in used)
    candidates = [
        face for face in fleet.others if card_159.fits_a_crate(face) and face.id not in (*used, *plan.join)
    ]
    join = play.ask_many(
        f"Step 4: which cards come home in your {plural(places, 'crate place')}?",
        [
            *(passengers.option(play, face, "1 place", 1) for face in candidates),
            *_barred_passengers(fleet, candidates, "crate"),
        ],
        0,
        places,
        name="cargo",
        about="crates",
        unit="places",
        notes=(_totals(fleet, plan),),
        suggested=[card_id for card_id in ids(candidates) if card_id in hint.join],
    )
    return plan.model_copy(update={"join": (*plan.join, *join)})


def _barred(fleet: Fleet, deed: str, allowed: Sequence[Face]) -> list[Option]:
    """Returns barred options for the other fleet cards, so that naming one gives the reason."""
    return [
        card_option(f, barred=card_159.why_not(fleet, f, deed)) for f in fleet.all if f.id not in ids(allowed)
    ]


def _barred_passengers(fleet: Fleet, allowed: Sequence[Face], means: str) -> list[Option]:
    def reason(face: Face) -> str:
        return card_159.why_not(fleet, face, "brought home") or f"{face} does not travel by {means}"

    return [card_option(face, barred=reason(face)) for face in fleet.all if face.id not in ids(allowed)]


def _totals(fleet: Fleet, plan: Plan) -> str:
    result = card_159.work_out(fleet, plan)
    return f"So far: purge {result.purge_fame}, kingdom {result.kingdom_fame}, total {result.total}."
