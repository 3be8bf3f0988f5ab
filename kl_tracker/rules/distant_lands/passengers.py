"""Lets the player pick which cards come home by card 159, and finds the best way to bring them."""

from collections.abc import Sequence
from functools import partial

from kl_tracker.errors import Illegal
from kl_tracker.rules.distant_lands import card_159, planner
from kl_tracker.rules.distant_lands.card_159 import SEATS_PER_ROUTE, Fleet, Homecoming, ids, names
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import listing, plural

WANTED = "wanted"  # the name of the question that asks which cards should come home


def ask_who_comes_home(play: Play, fleet: Fleet) -> list[str]:
    """Asks which cards the player wants to bring home. An empty list means that they choose another way."""
    open_to_choice = ids(planner.open_to_choice(fleet))
    travellers = [face for face in fleet.others if face.id in open_to_choice]
    if not (travellers and (fleet.tradable or fleet.crates)):
        return []
    options = [option(play, face, _needs(face)) for face in travellers]
    options += [option(play, face, "pick it to keep it from being traded") for face in fleet.tradable]
    routes, places = _capacity(fleet.tradable, fleet.crates)
    notes = (
        f"You can open {plural(routes, 'route')} of 2 seats, and have {plural(places, 'crate place')}.",
        "Pick none to see the planner's plans, or to choose step by step.",
    )
    return play.ask_many(
        "Which cards do you want to bring home?",
        options,
        0,
        len(options),
        name=WANTED,
        notes=notes,
        if_skipped=[],
        preview=partial(_cost_in_words, fleet),
    )


def propose(fleet: Fleet, wanted: Sequence[str]) -> Homecoming:
    """Returns the plan with the highest score among those that bring exactly these passengers home."""
    return planner.propose(Fleet(fleet.game, allowed_passengers=wanted), "score", wanted).homecoming


def is_accepted(play: Play, fleet: Fleet, result: Homecoming) -> bool:
    """Shows a proposal in the order of the printed steps, and asks whether to take it."""
    plan = result.plan
    trade, crates, passengers = ([*map(play.face, cards)] for cards in (plan.trade, plan.crates, plan.join))
    routes, places = _capacity(trade, crates)
    in_crates = card_159.in_crates(passengers, places)
    by_route = [face for face in passengers if face.id not in ids(in_crates)]
    notes = [f"Step 1: {'purge' if plan.purge_goal else 'keep'} {names(fleet.goals)}."] if fleet.goals else []
    if trade:
        notes.append(
            f"Step 3: trade {names(trade)} for {plural(routes, 'route')}, to bring {names(by_route)}."
        )
    if crates:
        notes.append(f"Step 4: destroy {names(crates)} to bring {names(in_crates)}.")
    notes.append(_outcome(fleet, result))
    options = [Option("yes", "Yes, go on"), Option("change", "Change the goal, the ships or the crates")]
    text = "This pays for them with the most fame left. Do you take it?"
    return (
        play.ask_one(text, options, name="payment", notes=tuple(notes), suggested="yes", if_skipped="yes")
        == "yes"
    )


def option(game: Game, face: Face, room: str, weight: int = 1) -> Option:
    """Makes an option for a fleet card, showing the room that it takes or gives and its fame."""
    growth = fame.growth(game, face)
    worth = f"{fame.worth(face, game.side_of(face.id))} fame{f', {growth} to gain' if growth else ''}"
    produces = f"; produces {face.production_in_words()}" if face.production else ""
    return card_option(face, f"{room}; {worth}{produces}", weight=weight)


def _cost_in_words(fleet: Fleet, wanted: Sequence[str]) -> str:
    """Says what it takes to bring these cards home, or what is lacking."""
    if not wanted:
        return ""
    try:
        result = propose(fleet, wanted)
    except Illegal as refusal:
        return str(refusal)
    trade, crates = ([*map(fleet.game.face, cards)] for cards in (result.plan.trade, result.plan.crates))
    routes, _ = _capacity(trade, crates)
    price = listing(plural(n, what) for n, what in ((routes, "route"), (len(crates), "crate")) if n)
    return f"That takes {price or 'no route and no crate'}. {_outcome(fleet, result)}"


def _outcome(fleet: Fleet, result: Homecoming) -> str:
    """Says what a plan does to the total, and what room it leaves."""
    game, plan = fleet.game, result.plan
    best = game.cached(
        ("best total", fame.purged_fame(game)), lambda: planner.propose(fleet, "score").homecoming.total
    )
    lost = best - result.total
    text = f"Total {result.total}, {f'{lost} fame less than' if lost > 0 else 'as much as'} the best plan."
    routes, places = _capacity([*map(game.face, plan.trade)], [*map(game.face, plan.crates)])
    passengers = [*map(game.face, plan.join)]
    in_crates = card_159.in_crates(passengers, places)
    seats = (
        routes * SEATS_PER_ROUTE - sum(map(card_159.seats, passengers)) + sum(map(card_159.seats, in_crates))
    )
    free = [plural(n, what) for n, what in ((seats, "seat"), (places - len(in_crates), "crate place")) if n]
    return f"{text} Still free: {listing(free)}." if free else text


def _capacity(ships: Sequence[Face], crates: Sequence[Face]) -> tuple[int, int]:
    """Returns the routes that these ships open, and the places in these crates."""
    return sum(map(card_159.routes, ships)), sum(face.stage.crate for face in crates)


def _needs(face: Face) -> str:
    """Describes the seats or the crate place that a card needs."""
    seats = plural(card_159.seats(face), "seat") if card_159.seats(face) else ""
    return listing(filter(None, [seats, "1 crate place" if card_159.fits_a_crate(face) else ""]), "or")
