"""Computes the outcome of card 159, which ends the Distant Lands voyage, for a fleet and a plan.

Each fleet card joins the home kingdom, is purged (it leaves the game, but its fame counts for good), or is
destroyed as a crate. The card prints nine steps, and docs/rulings.md has our reading of them:

- 1 and 2: some cards are always purged, and some always join. The player may purge the fleet's goal card.
- 3: a seafaring card joins, or is purged ("traded") to open a route for 2 persons, or 1 land or building.
- 4: a crate may be destroyed, which gives crate places for items, inventions and animals.
- 5 and 6: undiscovered cards that a joining card refers to go to the main box. The others are destroyed.
- 7 to 9: the rest of the fleet is purged, and the fame is added up.

A passenger is a card that joins by a route or in a crate.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from kl_tracker.cards.fields import CardId, Record
from kl_tracker.cards.ids import DISTANT_LANDS, set_of, sort_ids
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES
from kl_tracker.text import list_words, plural

SEATS_PER_ROUTE = 2  # a person takes one seat, a land or a building both
TOO_EARLY = "The voyage has rounds left to play, and card 159 ends it. Record it only after the last round."

Role = Literal["traded", "used as a crate", "brought home"]  # worded to follow "it cannot be"


class Plan(Record):
    """Holds the player's choices: the goal, the cards to trade, the crates and the passengers (`join`)."""

    purge_goal: bool = False
    trade: tuple[CardId, ...] = ()
    crates: tuple[CardId, ...] = ()
    join: tuple[CardId, ...] = ()


def seats(face: Face) -> int:
    """Returns the seats that a card takes on a trade route, or 0 if it cannot travel by one."""
    if "person" in face.tags:
        return 1
    return SEATS_PER_ROUTE if {"land", "building"} & {*face.tags} else 0


def fits_a_crate(face: Face) -> bool:
    return bool({"item", "invention", "animal"} & {*face.tags})


def routes(face: Face) -> int:
    """Returns how many trade routes a seafaring card opens when it is traded."""
    return face.stage.counts_as.get("seafaring", 1)


def total_routes(ships: Iterable[Face]) -> int:
    return sum(map(routes, ships))


def total_crate_places(crates: Iterable[Face]) -> int:
    return sum(face.stage.crate for face in crates)


def may_be_protected(face: Face) -> bool:
    """Tells whether a card is safe from destruction, either always or while another card lives."""
    return bool(face.stage.indestructible or face.stage.lives_while)


def minimum_purge_fame(face: Face) -> int | None:
    """Returns the minimum fame that this card gives to each card purged along with it, if any."""
    return face.stage.in_purge.least_fame if face.stage.in_purge else None


def routes_for_seats(taken_seats: int) -> int:
    return ceil(taken_seats / SEATS_PER_ROUTE)


class Fleet:
    """Groups the fleet's cards by the step of card 159 that deals with them.

    `home` holds the cards of the home kingdom, which did not sail. If `allowed_passengers` is given, the
    planner gives a seat or a crate place to those cards only.
    """

    def __init__(self, game: Game, allowed_passengers: Collection[str] | None = None) -> None:
        self.allowed_passengers = allowed_passengers
        self.game, self.all, self.home = game, game.faces(*FLEET_PLACES), game.faces("kingdom")
        self.always_purged: list[Face] = []
        self.goals: list[Face] = []
        self.always_joining: list[Face] = []
        self.seafaring: list[Face] = []
        self.others: list[Face] = []  # left behind, unless they are passengers
        self._growth: dict[str, int] = {}
        for face in self.all:
            self._group_for(face).append(face)
        self.tradable = [f for f in self.seafaring if not may_be_protected(f)]
        self.crates = [f for f in self.others if f.stage.crate and not may_be_protected(f)]

    def _group_for(self, face: Face) -> list[Face]:
        # A stage's `homeward` is what step 1 does with it.
        if (face.stage.homeward == "purged" or "expedition" in face.tags) and not face.stage.indestructible:
            return self.always_purged
        if face.stage.homeward == "may_be_purged":
            return self.goals
        if face.stage.permanent or (face.stage.negative and "enemy" not in face.tags):
            return self.always_joining
        return self.seafaring if "seafaring" in face.tags else self.others

    def growth(self, face: Face) -> int:
        """Returns the fame that a card can still gain."""
        if face.id not in self._growth:
            self._growth[face.id] = fame.fame_still_to_gain(self.game, face)
        return self._growth[face.id]

    def is_protected(self, face: Face, joined_ids: Collection[str]) -> bool:
        """Tells whether a card left behind cannot be destroyed, and so joins in step 7."""
        protector = face.stage.lives_while  # as in "cannot be destroyed while Lord Nimrod lives"
        if protector and protector.stage in (None, self.game.state_of(protector.card).stage):
            return protector.card in joined_ids or self.game.state_of(protector.card).place == "kingdom"
        return face.stage.indestructible


def require_voyage(game: Game) -> None:
    """Refuses unless a voyage is under way."""
    if game.came_home:
        raise Illegal("Card 159 has been carried out already.", offer("take it back", "undo"))
    if not game.on_voyage:
        raise Illegal(
            "There is no fleet yet.", offer("set sail", "sail"), offer("enter a finished voyage", "finish")
        )


def rounds_remain(game: Game) -> bool:
    """Tells whether the voyage's last round is known not to have begun yet.

    In the last round, card 159 is the next card to discover. Returns False if an imported file gave no round.
    """
    next_cards = game.top_of_box()
    round_is_unknown = game.undiscovered(f"{DISTANT_LANDS}:0") and not game.progress.round
    if not next_cards or round_is_unknown:
        return False
    return all(step.function != "turn_homeward" for step in game.card(next_cards[0]).stage(1).all_steps())


def references_into_box(faces: Sequence[Face], is_in_box: Callable[[str], bool]) -> dict[str, list[Face]]:
    """Maps each undiscovered card whose number is printed on some of `faces` to those faces (step 5)."""
    named_on: dict[str, list[Face]] = {}
    for face in faces:
        for card_id in face.card.printed_numbers:
            if set_of(card_id) == DISTANT_LANDS and is_in_box(card_id):
                named_on.setdefault(card_id, []).append(face)
    return {card_id: named_on[card_id] for card_id in sort_ids(named_on)}


def ids(faces: Sequence[Face]) -> list[str]:
    return [face.id for face in faces]


def names(faces: Sequence[Face]) -> str:
    """Lists the cards for a message."""
    return list_words(map(str, faces)) or "no card"


def crated_passengers(passengers: Sequence[Face], places: int) -> list[Face]:
    """Returns the passengers that travel by crate.

    Those are the ones that cannot take a route. Spare places go to cards that could travel either way,
    starting with those that would take most seats.
    """
    crated = [face for face in passengers if not seats(face)]
    flexible = sorted((f for f in passengers if seats(f) and fits_a_crate(f)), key=seats, reverse=True)
    return crated + flexible[: max(0, places - len(crated))]


def seats_needed(passengers: Sequence[Face], places: int) -> int:
    """Returns how many seats these passengers take on routes, once that many crate places are filled."""
    return sum(map(seats, passengers)) - sum(map(seats, crated_passengers(passengers, places)))


def routes_and_places_needed(passengers: Sequence[Face], places: int) -> tuple[int, int]:
    """Returns how many routes and crate places these passengers need, if the crates give `places`."""
    return routes_for_seats(seats_needed(passengers, places)), len(crated_passengers(passengers, places))


@dataclass
class Homecoming:
    """Holds the outcome of a plan.

    `to_main_box` maps each card of step 5 to the joined cards that refer to it. `violations` says which
    passengers the plan has no room for.
    """

    plan: Plan
    joined: list[Face]
    purged: list[Face]
    destroyed: list[Face]
    to_main_box: dict[str, list[Face]]
    purge_fame_by_card: dict[str, int]
    kingdom_fame: int
    earlier_purge_fame: int
    warnings: list[str] = field(default_factory=list)
    violations: list[str] = field(default_factory=list)
    recorded_purge_fame: int | None = None  # set for a past journey, whose number is on the score path

    @property
    def purge_fame(self) -> int:
        if self.recorded_purge_fame is not None:
            return self.recorded_purge_fame
        return sum(self.purge_fame_by_card.values())

    @property
    def total(self) -> int:
        return self.kingdom_fame + self.purge_fame + self.earlier_purge_fame


def compute_homecoming(fleet: Fleet, plan: Plan) -> Homecoming:
    """Computes steps 1 to 9 for a plan, without changing the kingdom.

    An invalid plan is refused. One that only exceeds the routes or crates is returned with `violations`.
    """
    _refuse_invalid_roles(fleet, plan)
    passengers = [face for face in fleet.others if face.id in plan.join]
    violations, unused_room = _check_room(fleet.game, plan, passengers)
    joined_by_step_4 = [
        *(() if plan.purge_goal else fleet.goals),
        *fleet.always_joining,
        *(face for face in fleet.seafaring if face.id not in plan.trade),
        *passengers,
    ]
    step_4_ids = {*ids(joined_by_step_4)}
    protected = [f for f in fleet.others if f.id not in plan.crates and fleet.is_protected(f, step_4_ids)]
    joined_ids = {*step_4_ids, *ids(protected)}
    joined = [face for face in fleet.all if face.id in joined_ids]
    purged = [face for face in fleet.all if face.id not in joined_ids and face.id not in plan.crates]
    return Homecoming(
        plan=plan,
        joined=joined,
        purged=purged,
        destroyed=[face for face in fleet.all if face.id in plan.crates],
        to_main_box=references_into_box(joined_by_step_4, fleet.game.undiscovered),
        purge_fame_by_card=fame_of_each_purged(joined, purged),
        kingdom_fame=fame.fame_of([*fleet.home, *joined]),
        earlier_purge_fame=fame.purged_fame(fleet.game),
        warnings=[*_needless_choices(fleet, plan), *unused_room, *_card_warnings(fleet, purged)],
        violations=violations,
    )


def _needless_choices(fleet: Fleet, plan: Plan) -> list[str]:
    """Returns a warning for each choice of a plan that has no effect."""
    possible_passengers = {*ids(fleet.others)}
    warnings = [
        f"{fleet.game.face(card_id)} joins in any case and takes no place."
        for card_id in plan.join
        if card_id not in possible_passengers
    ]
    if plan.purge_goal and not fleet.goals:
        warnings.append("The plan purges the goal, but the fleet has none.")
    return warnings


def _card_warnings(fleet: Fleet, purged: Sequence[Face]) -> list[str]:
    """Returns the notices in the cards' data, and a warning for each purge rule that does not apply here."""
    notices = [f"{face}: {face.card.notice}" for face in fleet.all if face.card.notice]
    ignored = filter(_prevents_purging, purged)
    return notices + [f"{face} saves no card here: card 159 alone says what joins." for face in ignored]


def _prevents_purging(face: Face) -> bool:
    """Tells whether a card would keep itself or another out of an ordinary purge."""
    rule = face.stage.in_purge
    return bool(face.stage.spares or (rule and (rule.instead or rule.spares or rule.spares_per_mark)))


def fame_of_each_purged(joined: Sequence[Face], purged: Sequence[Face]) -> dict[str, int]:
    """Returns the fame of each purged card by its id. Its rule counts the joined and the purged cards."""
    return dict(zip(ids(purged), fame.fame_in_purge(purged, [*joined, *purged]), strict=True))


def objection(fleet: Fleet, face: Face, role: Role) -> str:
    """Returns why a plan cannot give a card that role, or "" if it can."""
    if face.state.place not in FLEET_PLACES:
        return f"{face} is not in the fleet"
    if face.id in ids(fleet.always_purged):
        return f"{face} is purged in step 1, so it cannot be {role}"
    if role == "brought home":
        return ""
    if face.id in ids([*fleet.always_joining, *fleet.goals]):
        kind = "permanent" if face.stage.permanent else "negative"
        return f"{face} is {kind} and joins in step 2, so it cannot be {role}"
    if face.id in ids(fleet.tradable if role == "traded" else fleet.crates):
        return ""
    if may_be_protected(face):
        return f"{face} is safe from destruction, so it cannot be {role}"
    if role == "traded":
        return f"{face} is not seafaring, and only seafaring cards open trade routes in step 3"
    return f"{face} is not a crate, and only crates carry cards in step 4"


def cannot_travel_message(face: Face) -> str:
    """Returns the message for a card that can travel neither by route nor by crate."""
    return (
        f"{face} is no person, land or building for a route, and no item, invention or animal for a crate"
        f" (it is {list_words(face.tags) or 'untagged'})"
    )


def _refuse_invalid_roles(fleet: Fleet, plan: Plan) -> None:
    """Refuses a plan that names an unknown card, or gives a card two roles or one that it cannot have."""
    game = fleet.game
    cards_by_role: dict[Role, Sequence[str]] = {
        "traded": plan.trade,
        "used as a crate": plan.crates,
        "brought home": plan.join,
    }
    for role, card_ids in cards_by_role.items():
        for index, card_id in enumerate(card_ids):
            if not game.exists(card_id):
                raise Illegal(f"There is no card {card_id}. Check the plan.")
            if card_id in card_ids[:index]:
                raise Illegal(f"{game.face(card_id)} is {role} twice. Name it once.")
            if reason := objection(fleet, game.face(card_id), role):
                raise Illegal(f"{reason}. Take it out of the plan.")
    given_up = {*plan.trade, *plan.crates, *(ids(fleet.goals) if plan.purge_goal else ())}
    for card_id in plan.join:
        if card_id in given_up:
            how = "destroyed as a crate in step 4" if card_id in plan.crates else "purged in step 1 or 3"
            raise Illegal(f"{game.face(card_id)} is {how}, so it cannot also join. Choose one.")


def _check_room(game: Game, plan: Plan, passengers: Sequence[Face]) -> tuple[list[str], list[str]]:
    """Returns the violations for passengers that have no room, and the warnings for room left unused."""
    violations = [
        cannot_travel_message(face) for face in passengers if not seats(face) and not fits_a_crate(face)
    ]
    travelling = [face for face in passengers if seats(face) or fits_a_crate(face)]
    routes_opened = total_routes(map(game.face, plan.trade))
    places = total_crate_places(map(game.face, plan.crates))
    routes_needed, places_needed = routes_and_places_needed(travelling, places)
    if places_needed > places:
        crated = names([face for face in travelling if not seats(face)])
        violations.append(
            f"Step 4: bringing {crated} takes {plural(places_needed, 'crate place')}, and the crates give "
            f"{places}"
        )
    if routes_needed > routes_opened:
        seated = names([face for face in travelling if seats(face)])
        violations.append(
            f"Step 3: bringing {seated} takes {plural(routes_needed, 'route')}, and the plan opens "
            f"{routes_opened} (a route brings 2 persons, or 1 land or building)"
        )
    warnings = []
    if routes_needed < routes_opened:
        warnings.append(f"{plural(routes_opened - routes_needed, 'trade route')} left unused.")
    if places_needed < places:
        warnings.append(f"{plural(places - places_needed, 'crate place')} left unused.")
    return violations, warnings
