"""Lets the player pick which cards come home by card 159, and finds the best way to bring them.

These cards are the "passengers". They are paid for by purging ("trading") seafaring cards, which opens routes
with seats, and by destroying crates, which gives crate places.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from kl_tracker.errors import Illegal
from kl_tracker.rules.distant_lands import card_159, planner
from kl_tracker.rules.distant_lands.card_159 import SEATS_PER_ROUTE, Fleet, Homecoming, Plan, ids, names
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import list_words, plural

WANTED_QUESTION = "wanted"  # the name of the question that asks which cards should come home


def ask_who_comes_home(play: Play, fleet: Fleet) -> list[str]:
    """Asks which cards the player wants to bring home. An empty list means that they choose another way."""
    optional_ids = ids(planner.optional_cards(fleet))
    candidates = [face for face in fleet.others if face.id in optional_ids]
    if not (candidates and (fleet.tradable or fleet.crates)):
        return []
    options = [fleet_card_option(play, face, _room_in_words(face)) for face in candidates]
    options += [
        fleet_card_option(play, face, "pick it to keep it from being traded") for face in fleet.tradable
    ]
    routes, places = card_159.total_routes(fleet.tradable), card_159.total_crate_places(fleet.crates)
    notes = (
        f"You can open {plural(routes, 'route')} of 2 seats, and have {plural(places, 'crate place')}.",
        "Pick none to see the planner's plans, or to choose step by step.",
    )
    return play.ask_many(
        "Which cards do you want to bring home?",
        options,
        0,
        len(options),
        name=WANTED_QUESTION,
        notes=notes,
        if_skipped=[],
        preview=partial(_cost_in_words, fleet),
    )


def best_way_to_bring(fleet: Fleet, wanted: Sequence[str]) -> Homecoming:
    """Returns the plan with the highest score among those that bring exactly these passengers home."""
    return planner.propose(Fleet(fleet.game, allowed_passengers=wanted), "score", wanted).homecoming


def ask_to_accept(play: Play, fleet: Fleet, homecoming: Homecoming) -> bool:
    """Shows a proposal in the order of the printed steps, and asks whether to take it."""
    plan = homecoming.plan
    trade, crates, passengers = ([*map(play.face, cards)] for cards in (plan.trade, plan.crates, plan.join))
    routes, places = card_159.total_routes(trade), card_159.total_crate_places(crates)
    in_crates = card_159.crated_passengers(passengers, places)
    by_route = [face for face in passengers if face.id not in ids(in_crates)]
    notes = [f"Step 1: {'purge' if plan.purge_goal else 'keep'} {names(fleet.goals)}."] if fleet.goals else []
    if trade:
        notes.append(
            f"Step 3: trade {names(trade)} for {plural(routes, 'route')}, to bring {names(by_route)}."
        )
    if crates:
        notes.append(f"Step 4: destroy {names(crates)} to bring {names(in_crates)}.")
    notes.append(_outcome_in_words(fleet, homecoming))
    options = [Option("yes", "Yes, go on"), Option("change", "Change the goal, the ships or the crates")]
    text = "This pays for them with the most fame left. Do you take it?"
    answer = play.ask_one(
        text, options, name="payment", notes=tuple(notes), suggested="yes", if_skipped="yes"
    )
    return answer == "yes"


def fleet_card_option(game: Game, face: Face, room: str, weight: int = 1) -> Option:
    """Makes an option for a fleet card, showing the room that it takes or gives and its fame."""
    growth = fame.fame_still_to_gain(game, face)
    worth = fame.worth(face, game.cards_counted_with(face.id))
    to_gain = f", {growth} to gain" if growth else ""
    produces = f"; produces {face.production_in_words()}" if face.production else ""
    return card_option(face, f"{room}; {worth} fame{to_gain}{produces}", weight=weight)


def _cost_in_words(fleet: Fleet, wanted: Sequence[str]) -> str:
    """Says what it takes to bring these cards home, or what is lacking."""
    if not wanted:
        return ""
    try:
        homecoming = best_way_to_bring(fleet, wanted)
    except Illegal as refusal:
        return str(refusal)
    routes = card_159.total_routes(map(fleet.game.face, homecoming.plan.trade))
    price = _list_nonzero({"route": routes, "crate": len(homecoming.plan.crates)})
    return f"That takes {price or 'no route and no crate'}. {_outcome_in_words(fleet, homecoming)}"


def _outcome_in_words(fleet: Fleet, homecoming: Homecoming) -> str:
    """Says how a plan's total compares with the best, and what room it leaves."""
    best_total = fleet.game.cached(
        ("best total", fame.purged_fame(fleet.game)), lambda: planner.propose(fleet, "score").homecoming.total
    )
    lost_fame = best_total - homecoming.total
    comparison = f"{lost_fame} fame less than" if lost_fame > 0 else "as much as"
    text = f"Total {homecoming.total}, {comparison} the best plan."
    free_room = _free_room_in_words(fleet.game, homecoming.plan)
    return f"{text} Still free: {free_room}." if free_room else text


def _free_room_in_words(game: Game, plan: Plan) -> str:
    passengers = [*map(game.face, plan.join)]
    seats = SEATS_PER_ROUTE * card_159.total_routes(map(game.face, plan.trade))
    places = card_159.total_crate_places(map(game.face, plan.crates))
    free_seats = seats - card_159.seats_needed(passengers, places)
    free_places = places - len(card_159.crated_passengers(passengers, places))
    return _list_nonzero({"seat": free_seats, "crate place": free_places})


def _list_nonzero(counts: Mapping[str, int], conjunction: str = "and") -> str:
    """Lists the counts that are not 0, as in `2 routes and 1 crate`."""
    return list_words((plural(count, noun) for noun, count in counts.items() if count), conjunction)


def _room_in_words(face: Face) -> str:
    """Describes the seats or the crate place that a card needs."""
    needs = {"seat": card_159.seats(face), "crate place": int(card_159.fits_a_crate(face))}
    return _list_nonzero(needs, "or")
