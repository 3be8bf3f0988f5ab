"""What the active cards add up to, and what the fleet would if it sailed today."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.rows import CardRow, Named, card_row, named, untracked_warning
from kl_tracker.rules.advice import deck as sums
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight


class Sums(TypedDict):
    """`cards` leaves out the permanent ones, and takes in the `untracked` ones.

    `production` comes from the cards that leave no choice, and `by_choice` is the most that the others add.
    """

    cards: int
    permanent: int
    negative: int
    untracked: int
    tags: dict[str, int]
    production: dict[str, int]
    by_choice: dict[str, int]
    choosing: int
    warning: str
    ticket: str


class Lever(TypedDict):
    """A count that is `by` higher, or lower if negative, changes the goal's fame by `fame`."""

    by: int
    fame: int


class GoalRow(Named):
    """`upgradable` are the cards with an upgrade that moves the count towards the `gain`."""

    rule: str
    counted: int
    fame: int
    gain: Lever | None
    loss: Lever | None
    upgradable: list[Named]


class TrackRow(Named):
    """`next_cost` and `next_gain` are the first free box's; `fame_left` is what the free ones can add."""

    track: str
    marked: int
    boxes: int
    left: int
    next_cost: str
    next_gain: str
    fame_left: int


class Deck(Sums):
    place: str
    goals: list[GoalRow]
    tracks: list[TrackRow]
    cargo: list[TrackRow]


class Fleet(Sums):
    """The sums are those of the cards `going` in any case together with the `crew`.

    `fame_change` is what parting from the kingdom does to goals, until the fleet comes home.
    """

    going: list[CardRow]
    crew: list[CardRow]
    persons: list[CardRow]
    room: int
    ships: int
    ships_needed: int
    fame: int
    fame_change: int
    cargo: list[TrackRow]


def deck(desk: Desk) -> Deck:
    with desk.seat() as seat:
        game, sight = seat.game, seat.sight
        active = game.active()
        side = game.side_of(active[0].id) if active else []
        warning = untracked_warning(game, "Their tags, production and goals are not counted.")
        return {
            **_sums(active, warning, seat.ticket),
            "place": game.active_place,
            "goals": [_goal_row(sight, goal) for goal in sums.goals(game, side)],
            "tracks": _tracks(sight, [face for face in active if "cargo" not in face.tags]),
            "cargo": _tracks(sight, [face for face in active if "cargo" in face.tags]),
        }


def fleet(desk: Desk, crew: Sequence[str] = ()) -> Fleet:
    """The fleet if it sailed today with that crew. Nothing changes."""
    from kl_tracker.rules.advice.fleet import muster

    with desk.seat() as seat:
        sight, found = seat.sight, muster(seat.game, crew)
        warning = untracked_warning(seat.game, "Their ships and persons are not shown.")
        sailing = {face.id for face in found.crew}

        def rows(faces: Sequence[Face]) -> list[CardRow]:
            return [card_row(sight, face, found.fleet) for face in faces]

        return {
            **_sums(found.fleet, warning, seat.ticket),
            "going": rows(found.going),
            "crew": rows(found.crew),
            "persons": rows([face for face in found.persons if face.id not in sailing]),
            "room": found.room,
            "ships": found.ships,
            "ships_needed": found.ships_needed,
            "fame": fame.fame_of(found.fleet),
            "fame_change": found.fame_change,
            "cargo": _tracks(sight, [face for face in found.going if "cargo" in face.tags]),
        }


def _sums(faces: Sequence[Face], warning: str, ticket: str) -> Sums:
    return {
        "cards": sums.size(faces),
        "permanent": sum(face.stage.permanent for face in faces),
        "negative": sum(not face.friendly for face in faces),
        "untracked": sum(face.card.size for face in faces if face.card.pile),
        "tags": sums.tags(faces),
        "production": sums.production(faces),
        "by_choice": sums.production_by_choice(faces),
        "choosing": sum(len(face.production) > 1 for face in faces),
        "warning": warning,
        "ticket": ticket,
    }


def _lever(lever: sums.Lever | None) -> Lever | None:
    return {"by": lever.by, "fame": lever.fame} if lever else None


def _goal_row(sight: Sight, goal: sums.Goal) -> GoalRow:
    return {
        **named(sight, goal.face),
        "rule": fame.describe(goal.rule),
        "counted": goal.counted,
        "fame": goal.rule.worth(goal.counted),
        "gain": _lever(goal.gain),
        "loss": _lever(goal.loss),
        "upgradable": [named(sight, face) for face in goal.upgradable],
    }


def _tracks(sight: Sight, faces: Sequence[Face]) -> list[TrackRow]:
    rows: list[TrackRow] = []
    for face in faces:
        free = face.free_boxes() if face.stage.tracks else []
        for track in face.stage.tracks:
            left = [box for box in free if box.track is track]
            rows.append(
                {
                    **named(sight, face),
                    "track": track.name,
                    "marked": track.boxes - len(left),
                    "boxes": track.boxes,
                    "left": len(left),
                    "next_cost": left[0].cost if left else "",
                    "next_gain": left[0].gain if left else "",
                    "fame_left": sums.fame_of_marking(sight.game, face, [box.number for box in left]),
                }
            )
    return rows
