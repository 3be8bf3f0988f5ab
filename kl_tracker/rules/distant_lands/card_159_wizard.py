"""Card 159 as a guided procedure, and the moment at which it changes the kingdom."""

from collections.abc import Sequence
from typing import NamedTuple

from kl_tracker.cards.ids import DISTANT_LANDS, in_order
from kl_tracker.rules.changes import score_path
from kl_tracker.rules.deck import piles
from kl_tracker.rules.distant_lands import card_159, planner, untracked_voyage
from kl_tracker.rules.distant_lands.card_159 import SEATS_A_ROUTE, Fleet, Homecoming, Plan, check_voyage, ids
from kl_tracker.rules.player import rounds
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import HALFWAY_KEY
from kl_tracker.text import listing, plural


def finish(play: Play, plan: Plan | None = None) -> None:
    """Follows the plan if there is one, and asks otherwise."""
    is_untracked = plan is None and play.progress.phase == "preparing" and not play.came_home
    if is_untracked:
        untracked_voyage.ask_for_the_voyage(play)
    else:
        check_voyage(play)
        _last_round_end(play, ask=plan is None)
        untracked_voyage.ask_about_home(play)
    prints.ask_about_all(play)
    fleet = Fleet(play)
    play.rests_on([*fleet.goals, *fleet.seafaring, *fleet.others])
    chosen = _ask_plan(play, fleet) if plan is None else Plan.model_validate(plan)
    if is_untracked:
        untracked_voyage.ask_what_is_in_the_box(play, card_159.work_out(fleet, chosen))
    result = card_159.work_out(fleet, chosen)
    for fault in result.faults:
        play.object_to(f"{fault}. Change the plan")
    _come_home(play, result)
    piles.warn_beside(play, f"The total of {result.total}")


def _last_round_end(play: Play, *, ask: bool) -> None:
    if card_159.rounds_remain(play):
        play.say(card_159.TOO_EARLY, "warning")
    due = listing(dict.fromkeys(str(face) for face, _ in play.due_at_round_end()))
    if not due or play.progress.phase == "homeward":
        return
    text = f"The last round's end-of-round effects come first: {due}. Carry them out now?"
    if not ask:
        play.say(f"The table is taken as it is: no end-of-round effect of {due} was carried out.", "warning")
    elif play.confirm(text, notes=("Say no if you have recorded them already.",)):
        play.carries_out = True
        rounds.end_round(play)


def _ask_plan(play: Play, fleet: Fleet) -> Plan:
    play.say("Card 159: the journey home", "heading")
    play.say(f"Step 1 purges {_names(fleet.purged_first)}.", "read")
    play.say(f"Step 2 joins {_names(fleet.joining)}.", "read")
    for face in fleet.all:
        if face.card.notice:
            play.say(card_159.notice(face), "warning")
    hint = _ask_for_a_hint(play, fleet)
    plan = Plan()
    if fleet.goals:
        plan = Plan(purge_goal=_ask_goal(play, fleet, hint))
    plan = _ask_routes(play, fleet, plan, hint)
    plan = _ask_crates(play, fleet, plan, hint)
    if fleet.goals:
        _weigh_the_goal_again(play, fleet, plan)
    return plan


def _ask_for_a_hint(play: Play, fleet: Fleet) -> Plan:
    if not (fleet.others and (fleet.tradable or fleet.crates)):
        return Plan()
    labels = [
        "I choose myself",
        "preselect the plan with the highest score",
        "preselect the plan with the most growth",
    ]
    aims: list[planner.Aim] = ["score", "growth"]
    if not (choice := play.branch("Would you like the planner's help?", labels)):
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
    text = f"Step 1: do you purge the goal, {_names(fleet.goals)}?"
    return play.one(text, options, notes=notes, suggested="purge" if hint.purge_goal else "keep") == "purge"


def _weigh_the_goal_again(play: Play, fleet: Fleet, plan: Plan) -> None:
    """Step 1 is answered before the cards that join are known, so its answer can turn out the worse one."""
    kept, purged = _goal_both_ways(fleet, plan)
    taken, other = (purged, kept) if plan.purge_goal else (kept, purged)
    if other.total > taken.total:
        play.say(
            f"With these choices, {'keeping' if plan.purge_goal else 'purging'} the goal gives "
            f"{other.total - taken.total} more fame now. {_side_by_side(kept, purged)}",
            "warning",
        )


class _Goal(NamedTuple):
    worth: int
    total: int


def _goal_both_ways(fleet: Fleet, plan: Plan) -> tuple[_Goal, _Goal]:
    """Kept and purged, with all else as in the plan."""
    kept = card_159.work_out(fleet, plan.model_copy(update={"purge_goal": False}))
    purged = card_159.work_out(fleet, plan.model_copy(update={"purge_goal": True}))
    return (
        _Goal(sum(fame.worth(goal, [*fleet.home, *kept.joined]) for goal in fleet.goals), kept.total),
        _Goal(sum(purged.purged_worth[goal.id] for goal in fleet.goals), purged.total),
    )


def _side_by_side(kept: _Goal, purged: _Goal) -> str:
    return f"Kept: {kept.worth} fame, total {kept.total}.  Purged: {purged.worth} fame, total {purged.total}."


def _ask_routes(play: Play, fleet: Fleet, plan: Plan, hint: Plan) -> Plan:
    options = [
        _option(play, face, plural(card_159.routes(face), "route"), card_159.routes(face))
        for face in fleet.tradable
    ]
    options += _barred(fleet, "traded", fleet.tradable)
    most = sum(map(card_159.routes, fleet.tradable))
    notes = ("A route brings 2 persons, or 1 land or building. The rest of these join.", _totals(fleet, plan))
    text = "Step 3: which seafaring cards do you purge to open trade routes?"
    trade = play.many(text, options, 0, most, unit="routes", notes=notes, suggested=list(hint.trade))
    plan = plan.model_copy(update={"trade": tuple(trade)})
    opened = sum(card_159.routes(play.face(card_id)) for card_id in trade)
    riders = [face for face in fleet.others if card_159.seats(face)]
    options = [_option(play, f, plural(card_159.seats(f), "seat"), card_159.seats(f)) for f in riders]
    hinted = [face for face in fleet.others if face.id in hint.join]
    crated = card_159.in_crates(hinted, sum(play.face(card_id).stage.crate for card_id in hint.crates))
    join = play.many(
        f"Step 3: which cards come home by your {plural(opened, 'route')}?",
        [*options, *_cannot_ride(fleet, riders, "route")],
        0,
        opened * SEATS_A_ROUTE,
        unit="seats",
        notes=("A route has 2 seats: a person takes 1, a land or building 2.", _totals(fleet, plan)),
        suggested=[card_id for card_id in ids(hinted) if card_id not in ids(crated)],
    )
    return plan.model_copy(update={"join": tuple(join)})


def _ask_crates(play: Play, fleet: Fleet, plan: Plan, hint: Plan) -> Plan:
    crates = [face for face in fleet.crates if face.id not in plan.join]
    options = [_option(play, face, plural(face.stage.crate, "place"), face.stage.crate) for face in crates]
    used = play.many(
        "Step 4: which crates do you destroy to bring items, inventions and animals?",
        [*options, *_barred(fleet, "used as a crate", fleet.crates)],
        0,
        sum(face.stage.crate for face in crates),
        unit="places opened",
        notes=("A crate that is used is destroyed, and any fame on it is lost.", _totals(fleet, plan)),
        suggested=list(hint.crates),
    )
    plan = plan.model_copy(update={"crates": tuple(used)})
    places = sum(play.face(card_id).stage.crate for card_id in used)
    riders = [
        face for face in fleet.others if card_159.fits_a_crate(face) and face.id not in (*used, *plan.join)
    ]
    join = play.many(
        f"Step 4: which cards come home in your {plural(places, 'crate place')}?",
        [*(_option(play, face, "1 place", 1) for face in riders), *_cannot_ride(fleet, riders, "crate")],
        0,
        places,
        unit="places",
        notes=(_totals(fleet, plan),),
        suggested=[card_id for card_id in ids(riders) if card_id in hint.join],
    )
    return plan.model_copy(update={"join": (*plan.join, *join)})


def _option(game: Game, face: Face, room: str, weight: int) -> Option:
    growth = fame.growth(game, face)
    worth = f"{fame.worth(face, game.side_of(face.id))} fame{f', {growth} to gain' if growth else ''}"
    return card_option(
        face, f"{room}; {worth}{f'; produces {face.produced()}' if face.production else ''}", weight=weight
    )


def _barred(fleet: Fleet, deed: str, allowed: Sequence[Face]) -> list[Option]:
    return [
        card_option(f, barred=card_159.why_not(fleet, f, deed)) for f in fleet.all if f.id not in ids(allowed)
    ]


def _cannot_ride(fleet: Fleet, allowed: Sequence[Face], means: str) -> list[Option]:
    def reason(face: Face) -> str:
        return card_159.why_not(fleet, face, "brought home") or f"{face} does not travel by {means}"

    return [card_option(face, barred=reason(face)) for face in fleet.all if face.id not in ids(allowed)]


def _totals(fleet: Fleet, plan: Plan) -> str:
    result = card_159.work_out(fleet, plan)
    return f"So far: purge {result.purge_fame}, kingdom {result.kingdom_fame}, total {result.total}."


def _names(faces: Sequence[Face]) -> str:
    return listing(map(str, faces)) or "no card"


def _come_home(play: Play, result: Homecoming) -> None:
    play.result = result
    for warning in result.warnings:
        if all(line.text != warning for line in play.lines):
            play.say(warning, "warning")
    for face in (*play.faces("kingdom"), *result.joined):
        if face.stage.tallies:
            play.say(f"{face} is inactive now, and gets no mark for this purge.", "read")
    for faces, place in (
        (result.joined, "kingdom"),
        (result.purged, "purged"),
        (result.destroyed, "destroyed"),
    ):
        for face in faces:
            play.put(face.id, place=place)
    play.advance(fleet=tuple(ids([*result.joined, *result.purged, *result.destroyed])))
    for card_id in result.kept_in_box:
        play.put(card_id, place="main_box")
    in_box = {
        c.id for c in play.catalogue.cards.values() if c.set == DISTANT_LANDS and play.undiscovered(c.id)
    }
    for card_id in [*in_order(in_box - result.kept_in_box.keys()), *ids(play.faces("waiting"))]:
        play.put(card_id, place="destroyed")
    last = play.put(play.card_calling("turn_homeward").id, place="destroyed", seen=True)
    if all(entry.key != HALFWAY_KEY for entry in play.progress.path):
        score_path.record(play, "score", score_path.HALFWAY, None, key=HALFWAY_KEY)
    score_path.record(play, "purge", "Journey home", result.purge_fame)
    score_path.record(play, "score", play.voyage.name, result.total, key=play.voyage.id)
    rounds.count_as_played(play, DISTANT_LANDS)
    play.say(
        f"Card {last.card.number}: {len(result.joined)} joined, {len(result.purged)} purged "
        f"for {result.purge_fame} fame. Total {result.total}."
    )
