"""Summarises the active cards, and the fleet as it would be if it sailed now."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.card_rows import CardRow, CardSummary, card_row, card_summary
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import untracked_warning
from kl_tracker.rules.advice import deck as counting
from kl_tracker.rules.advice.fleet import sailing_cards
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import SpoilerFilter


class Sums(TypedDict):
    """Holds the totals of some cards. `cards` excludes the permanent ones and includes the `untracked`.

    `production` comes from the cards with one production option. `choosing` counts the cards with several,
    and `by_choice` is the most that those can add.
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
    etag: str


class CountChangeRow(TypedDict):
    """Says that a goal's fame changes by `fame` if its count changes by `by`."""

    by: int
    fame: int


class GoalRow(CardSummary):
    """Describes a goal's progress. The upgrade of an `upgradable` card moves its count towards `gain`."""

    rule: str
    counted: int
    fame: int
    gain: CountChangeRow | None
    loss: CountChangeRow | None
    upgradable: list[CardSummary]


class TrackRow(CardSummary):
    """Describes a card's track, which is a row of check boxes."""

    track: str
    marked: int
    boxes: int
    left: int
    next_cost: str  # of the first unmarked box
    next_gain: str
    fame_left: int  # what all unmarked boxes can add


class Deck(Sums):
    """Summarises the active cards, with their goals and tracks."""

    place: str
    goals: list[GoalRow]
    tracks: list[TrackRow]
    cargo: list[TrackRow]


class FleetPreview(Sums):
    """Describes the fleet as it would sail. Its totals cover `going` (cards that always sail) and `crew`.

    `fame_change` is how the fame of goals changes while the fleet and the kingdom are counted separately.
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


def deck(tracker: Tracker) -> Deck:
    """Returns the summary of the active cards."""
    with tracker.open_campaign() as opened:
        game, spoiler_filter = opened.game, opened.spoiler_filter
        active = game.active()
        side = game.cards_counted_with(active[0].id) if active else []
        warning = untracked_warning(game, "Their tags, production and goals are not counted.")
        return {
            **_sums(active, warning, opened.etag),
            "place": game.active_place,
            "goals": [_goal_row(spoiler_filter, goal) for goal in counting.goals(game, side)],
            "tracks": _tracks(spoiler_filter, [face for face in active if "cargo" not in face.tags]),
            "cargo": _tracks(spoiler_filter, [face for face in active if "cargo" in face.tags]),
        }


def fleet(tracker: Tracker, crew: Sequence[str] = ()) -> FleetPreview:
    """Shows the fleet as it would sail today with that crew. It changes nothing."""
    with tracker.open_campaign() as opened:
        spoiler_filter, sailing = opened.spoiler_filter, sailing_cards(opened.game, crew)
        warning = untracked_warning(opened.game, "Their ships and persons are not shown.")
        crew_ids = {face.id for face in sailing.crew}

        def rows(faces: Sequence[Face]) -> list[CardRow]:
            return [card_row(spoiler_filter, face, sailing.fleet) for face in faces]

        return {
            **_sums(sailing.fleet, warning, opened.etag),
            "going": rows(sailing.going),
            "crew": rows(sailing.crew),
            "persons": rows([face for face in sailing.persons if face.id not in crew_ids]),
            "room": sailing.room,
            "ships": sailing.ships,
            "ships_needed": sailing.ships_needed,
            "fame": fame.fame_of(sailing.fleet),
            "fame_change": sailing.fame_change,
            "cargo": _tracks(spoiler_filter, [face for face in sailing.going if "cargo" in face.tags]),
        }


def _sums(faces: Sequence[Face], warning: str, etag: str) -> Sums:
    return {
        "cards": counting.deck_size(faces),
        "permanent": sum(face.stage.permanent for face in faces),
        "negative": sum(not face.friendly for face in faces),
        "untracked": sum(face.card.size for face in faces if face.card.pile),
        "tags": counting.tag_counts(faces),
        "production": counting.production(faces),
        "by_choice": counting.production_by_choice(faces),
        "choosing": sum(len(face.production) > 1 for face in faces),
        "warning": warning,
        "etag": etag,
    }


def _count_change(change: counting.CountChange | None) -> CountChangeRow | None:
    return {"by": change.by, "fame": change.fame} if change else None


def _goal_row(spoiler_filter: SpoilerFilter, goal: counting.Goal) -> GoalRow:
    return {
        **card_summary(spoiler_filter, goal.face),
        "rule": fame.describe(goal.rule),
        "counted": goal.counted,
        "fame": goal.rule.fame_for(goal.counted),
        "gain": _count_change(goal.gain),
        "loss": _count_change(goal.loss),
        "upgradable": [card_summary(spoiler_filter, face) for face in goal.upgradable],
    }


def _tracks(spoiler_filter: SpoilerFilter, faces: Sequence[Face]) -> list[TrackRow]:
    rows: list[TrackRow] = []
    for face in faces:
        free = face.free_boxes() if face.stage.tracks else []
        for track in face.stage.tracks:
            left = [box for box in free if box.track is track]
            fame_left = counting.fame_of_marking(spoiler_filter.game, face, [box.number for box in left])
            rows.append(
                {
                    **card_summary(spoiler_filter, face),
                    "track": track.name,
                    "marked": track.boxes - len(left),
                    "boxes": track.boxes,
                    "left": len(left),
                    "next_cost": left[0].cost if left else "",
                    "next_gain": left[0].gain if left else "",
                    "fame_left": fame_left,
                }
            )
    return rows
