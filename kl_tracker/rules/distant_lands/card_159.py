"""Computes the outcome of card 159, which ends the voyage, for a fleet and a plan.

Each fleet card joins the home kingdom, is purged, or is destroyed as a crate. Purging ("trading") a seafaring
card opens trade routes, and destroying a crate gives crate places. A passenger is a card that joins by a
route or in a crate. docs/rulings.md has our reading of the steps.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from kl_tracker.cards.fields import CardId, Record
from kl_tracker.cards.ids import DISTANT_LANDS, in_order, set_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.text import listing, plural

SEATS_PER_ROUTE = 2  # a person takes one seat, a land or a building both
TOO_EARLY = "The voyage has rounds left to play, and card 159 ends it. Record it only after the last round."


class Plan(Record):
    """Holds the player's choices: the goal, the cards to trade, the crates and the passengers (`join`)."""

    purge_goal: bool = False
    trade: tuple[CardId, ...] = ()
    crates: tuple[CardId, ...] = ()
    join: tuple[CardId, ...] = ()


def seats(face: Face) -> int:
    """Returns the seats that a card takes on a trade route, or 0 if it cannot travel by one."""
    return 1 if "person" in face.tags else SEATS_PER_ROUTE if {"land", "building"} & {*face.tags} else 0


def fits_a_crate(face: Face) -> bool:
    """Tells whether a card can travel in a crate."""
    return bool({"item", "invention", "animal"} & {*face.tags})


def routes(face: Face) -> int:
    """Returns how many trade routes a seafaring card opens when it is traded."""
    return face.stage.counts_as.get("seafaring", 1)


def minimum_purge_fame(face: Face) -> int | None:
    """Returns the minimum fame that this card gives to each card purged along with it, if any."""
    return face.stage.in_purge.least_fame if face.stage.in_purge else None


def routes_for(taken_seats: int) -> int:
    """Returns how many routes are needed for that number of seats."""
    return -(-taken_seats // SEATS_PER_ROUTE)


class Fleet:
    """Groups the fleet's cards by the step of card 159 that deals with them.

    `home` holds the cards of the home kingdom, which did not sail. If `allowed_passengers` is given, the
    planner gives a seat or a crate place to those cards only.
    """

    def __init__(self, game: Game, allowed_passengers: Collection[str] | None = None) -> None:
        self.allowed_passengers = allowed_passengers
        self.game, self.all, self.home = game, game.faces(*ABROAD), game.faces("kingdom")
        self.purged_first: list[Face] = []
        self.goals: list[Face] = []
        self.joining: list[Face] = []
        self.seafaring: list[Face] = []
        self.others: list[Face] = []
        self._growth: dict[str, int] = {}
        for face in self.all:
            self._group_for(face).append(face)
        self.tradable = [f for f in self.seafaring if not (f.stage.indestructible or f.stage.lives_while)]
        self.crates = [
            f for f in self.others if f.stage.crate and not (f.stage.indestructible or f.stage.lives_while)
        ]

    def _group_for(self, face: Face) -> list[Face]:
        """Returns the list that a card belongs in."""
        if (face.stage.homeward == "purged" or "expedition" in face.tags) and not face.stage.indestructible:
            return self.purged_first
        if face.stage.homeward == "may_be_purged":
            return self.goals
        if face.stage.permanent or (face.stage.negative and "enemy" not in face.tags):
            return self.joining
        return self.seafaring if "seafaring" in face.tags else self.others

    def growth(self, face: Face) -> int:
        """Returns the fame that a card can still gain, and caches it."""
        if face.id not in self._growth:
            self._growth[face.id] = fame.growth(self.game, face)
        return self._growth[face.id]

    def survives(self, face: Face, joined: Collection[str]) -> bool:
        """Tells whether a card left behind cannot be destroyed, and so joins in step 7."""
        guard = face.stage.lives_while
        if guard and guard.stage in (None, self.game.held(guard.card).stage):
            return guard.card in joined or self.game.held(guard.card).place == "kingdom"
        return face.stage.indestructible


def check_voyage(game: Game) -> None:
    """Refuses unless a voyage is under way."""
    if game.came_home:
        raise Illegal("Card 159 has been carried out already.", offer("take it back", "undo"))
    if not game.on_voyage:
        raise Illegal(
            "There is no fleet yet.", offer("set sail", "sail"), offer("enter a finished voyage", "finish")
        )


def rounds_remain(game: Game) -> bool:
    """Tells whether the record shows that the last round has not begun yet.

    Returns False if an imported file gave no round.
    """
    top = game.top_of_box()
    if not top or (game.undiscovered(f"{DISTANT_LANDS}:0") and not game.progress.round):
        return False
    return all(step.function != "turn_homeward" for step in game.card(top[0]).stage(1).all_steps())


def referred_to(faces: Sequence[Face], in_box: Callable[[str], bool]) -> dict[str, list[Face]]:
    """Maps each card in the box that `faces` refer to onto the faces that refer to it. This is step 5."""
    kept: dict[str, list[Face]] = {}
    for face in faces:
        for card_id in face.card.printed_numbers:
            if set_of(card_id) == DISTANT_LANDS and in_box(card_id):
                kept.setdefault(card_id, []).append(face)
    return {card_id: kept[card_id] for card_id in in_order(kept)}


def ids(faces: Sequence[Face]) -> list[str]:
    return [face.id for face in faces]


def names(faces: Sequence[Face]) -> str:
    """Lists the cards for a message."""
    return listing(map(str, faces)) or "no card"


def in_crates(passengers: Sequence[Face], places: int) -> list[Face]:
    """Returns the passengers that travel by crate.

    Those are the ones that cannot take a route. Spare places go to cards that could travel either way,
    starting with those that would take most seats.
    """
    crated = [face for face in passengers if not seats(face)]
    either = sorted((f for f in passengers if seats(f) and fits_a_crate(f)), key=seats, reverse=True)
    return crated + either[: max(0, places - len(crated))]


def needs(passengers: Sequence[Face], places: int) -> tuple[int, int]:
    """Returns how many routes and crate places these passengers need."""
    crated = in_crates(passengers, places)
    return routes_for(sum(map(seats, passengers)) - sum(map(seats, crated))), len(crated)


@dataclass
class Homecoming:
    """Holds the outcome of a plan.

    `kept_in_box` maps each card of step 5 to the joined cards that refer to it.
    """

    plan: Plan
    joined: list[Face]
    purged: list[Face]
    destroyed: list[Face]
    kept_in_box: dict[str, list[Face]]
    purged_worth: dict[str, int]
    kingdom_fame: int
    earlier_purges: int
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    written: int | None = None  # the purge's fame as it was recorded

    @property
    def purge_fame(self) -> int:
        return sum(self.purged_worth.values()) if self.written is None else self.written

    @property
    def total(self) -> int:
        return self.kingdom_fame + self.purge_fame + self.earlier_purges


def work_out(fleet: Fleet, plan: Plan) -> Homecoming:
    """Computes steps 1 to 9 for a plan, without changing the kingdom.

    An invalid plan is refused. One that only exceeds the routes or crates is returned with `faults`.
    """
    game = fleet.game
    passengers, warnings, faults = _check(fleet, plan)
    early = [
        *(() if plan.purge_goal else fleet.goals),
        *fleet.joining,
        *(face for face in fleet.seafaring if face.id not in plan.trade),
        *passengers,
    ]
    joined_early = {*ids(early)}
    joined = joined_early | {
        f.id for f in fleet.others if f.id not in plan.crates and fleet.survives(f, joined_early)
    }
    arrivals = [face for face in fleet.all if face.id in joined]
    purged = [face for face in fleet.all if face.id not in joined and face.id not in plan.crates]
    return Homecoming(
        plan=plan,
        joined=arrivals,
        purged=purged,
        destroyed=[face for face in fleet.all if face.id in plan.crates],
        kept_in_box=referred_to(early, game.undiscovered),
        purged_worth=worth_of_purged(arrivals, purged),
        kingdom_fame=fame.fame_of([*fleet.home, *arrivals]),
        earlier_purges=fame.purged_fame(game),
        warnings=[
            *warnings,
            *(notice(face) for face in fleet.all if face.card.notice),
            *(
                f"{face} saves no card here: card 159 alone says what joins."
                for face in purged
                if _prevents_purging(face)
            ),
        ],
        faults=faults,
    )


def notice(face: Face) -> str:
    """Returns a card's notice from the database, prefixed with the card."""
    return f"{face}: {face.card.notice}"


def _prevents_purging(face: Face) -> bool:
    """Tells whether a card would keep itself or another out of an ordinary purge."""
    rule = face.stage.in_purge
    return bool(face.stage.spares or (rule and (rule.instead or rule.spares or rule.spares_per_mark)))


def worth_of_purged(joined: Sequence[Face], purged: Sequence[Face]) -> dict[str, int]:
    return dict(zip(ids(purged), fame.purge_worths(purged, [*joined, *purged]), strict=True))


def why_not(fleet: Fleet, face: Face, deed: str) -> str:
    """Returns why a card cannot be "traded", "used as a crate" or "brought home", or "" if it can."""
    if face.held.place not in ABROAD:
        return f"{face} is not in the fleet"
    if face.id in ids(fleet.purged_first):
        return f"{face} is purged in step 1, so it cannot be {deed}"
    if deed == "brought home":
        return ""
    if face.id in ids([*fleet.joining, *fleet.goals]):
        kind = "permanent" if face.stage.permanent else "negative"
        return f"{face} is {kind} and joins in step 2, so it cannot be {deed}"
    if face.id in ids(fleet.tradable if deed == "traded" else fleet.crates):
        return ""
    if face.stage.indestructible or face.stage.lives_while:
        return f"{face} is safe from destruction, so it cannot be {deed}"
    if deed == "traded":
        return f"{face} is not seafaring, and only seafaring cards open trade routes in step 3"
    return f"{face} is not a crate, and only crates carry cards in step 4"


def cannot_travel_message(face: Face) -> str:
    """Returns the message for a card that can travel neither by route nor by crate."""
    return (
        f"{face} is no person, land or building for a route, and no item, invention or animal for a crate"
        f" (it is {listing(face.tags) or 'untagged'})"
    )


def _check(fleet: Fleet, plan: Plan) -> tuple[list[Face], list[str], list[str]]:
    """Validates a plan, and returns its passengers, its warnings and its faults."""
    game = fleet.game
    for card_ids, deed in (
        (plan.trade, "traded"),
        (plan.crates, "used as a crate"),
        (plan.join, "brought home"),
    ):
        for at, card_id in enumerate(card_ids):
            if not game.exists(card_id):
                raise Illegal(f"There is no card {card_id}. Check the plan.")
            if card_id in card_ids[:at]:
                raise Illegal(f"{game.face(card_id)} is {deed} twice. Name it once.")
            if reason := why_not(fleet, game.face(card_id), deed):
                raise Illegal(f"{reason}. Take it out of the plan.")
    gone = {*plan.trade, *plan.crates, *(ids(fleet.goals) if plan.purge_goal else ())}
    if both := [card_id for card_id in plan.join if card_id in gone]:
        how = "destroyed as a crate in step 4" if both[0] in plan.crates else "purged in step 1 or 3"
        raise Illegal(f"{game.face(both[0])} is {how}, so it cannot also join. Choose one.")
    passengers = [face for face in fleet.others if face.id in plan.join]
    passenger_ids = {*ids(passengers)}
    warnings = [
        f"{game.face(c)} joins in any case and takes no place." for c in plan.join if c not in passenger_ids
    ]
    if plan.purge_goal and not fleet.goals:
        warnings.append("The plan purges the goal, but the fleet has none.")
    faults = [
        cannot_travel_message(face) for face in passengers if not seats(face) and not fits_a_crate(face)
    ]
    travelling = [face for face in passengers if seats(face) or fits_a_crate(face)]
    opened = sum(routes(game.face(card_id)) for card_id in plan.trade)
    places = sum(game.face(card_id).stage.crate for card_id in plan.crates)
    routes_needed, places_needed = needs(travelling, places)
    if places_needed > places:
        crated = names([face for face in travelling if not seats(face)])
        faults.append(
            f"Step 4: bringing {crated} takes {plural(places_needed, 'crate place')}, and the crates give "
            f"{places}"
        )
    if routes_needed > opened:
        seated = names([face for face in travelling if seats(face)])
        faults.append(
            f"Step 3: bringing {seated} takes {plural(routes_needed, 'route')}, and the plan opens {opened}"
            " (a route brings 2 persons, or 1 land or building)"
        )
    if routes_needed < opened:
        warnings.append(f"{plural(opened - routes_needed, 'trade route')} left unused.")
    if places_needed < places:
        warnings.append(f"{plural(places - places_needed, 'crate place')} left unused.")
    return passengers, warnings, faults
