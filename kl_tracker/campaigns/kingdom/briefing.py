"""Builds the reminder that a player sees on returning to a campaign.

It has the last moves, the player's notes, the rewards that cards have earned and not yet given, and the
harmful effects that are due at the end of the round.
"""

from datetime import UTC, datetime, timedelta
from typing import TypedDict

from kl_tracker.campaigns.history.entries import entry_title
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.rules.player import notes
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import list_words, plural

_MIN_PAUSE = timedelta(hours=3)
_MOVES_SHOWN = 3


class PastMove(TypedDict):
    """Describes one recent history entry."""

    number: int
    at: str
    text: str


class NoteRow(TypedDict):
    """Describes a note on a round, or on the campaign if `round` is null."""

    text: str
    during: str  # the expansion of that round
    round: int | None
    current: bool  # false for a past round


class CardReminder(TypedDict):
    """Describes something on a card that needs the player's attention."""

    id: str
    number: str
    name: str
    text: str


class Threat(CardReminder):
    """Describes a negative card's end-of-round effect. With `if_in_play`, it applies only while in play."""

    if_in_play: bool


class Briefing(TypedDict):
    """Holds the reminder. `paused` is true some hours after the last move; `ago` has that time in words."""

    last_played: str
    ago: str
    paused: bool
    last_moves: list[PastMove]
    notes: list[NoteRow]
    rewards: list[CardReminder]
    threats: list[Threat]


def briefing(tracker: Tracker) -> Briefing:
    """Returns the briefing for the current campaign."""
    with tracker.open_campaign() as opened:
        return briefing_of(opened)


def briefing_of(opened: OpenCampaign) -> Briefing:
    """Builds the briefing for a campaign that is already open."""
    game = opened.game
    moves = last_moves(opened, _MOVES_SHOWN)
    since = _time_since(moves[-1]["at"]) if moves else None
    this_round = (notes.current_expansion_name(game), game.progress.round)
    return {
        "last_played": moves[-1]["at"] if moves else "",
        "ago": "" if since is None else time_ago(since),
        "paused": since is not None and since >= _MIN_PAUSE,
        "last_moves": moves,
        "notes": [
            {
                "text": note.text,
                "during": note.during,
                "round": note.round,
                "current": note.round is None or (note.during, note.round) == this_round,
            }
            for note in notes.latest_notes(game)
        ],
        "rewards": _rewards(game, opened.spoiler_filter),
        "threats": _threats(game, opened.spoiler_filter),
    }


def _rewards(game: Game, spoiler_filter: SpoilerFilter) -> list[CardReminder]:
    reminders = []
    for face in game.active():
        if due := face.rewards_due():
            text = list_words(box.gain or f"the reward at {box.needs_tally}" for box in due)
            reminders.append(_card_reminder(spoiler_filter, face, text))
    return reminders


def _threats(game: Game, spoiler_filter: SpoilerFilter) -> list[Threat]:
    return [
        {
            **_card_reminder(spoiler_filter, face, effect.does),
            "if_in_play": not (face.stage.permanent or effect.anywhere),
        }
        for face, effect in game.due_at_round_end()
        if not face.friendly and game.progress.phase != "homeward"  # by then the last round has ended
    ]


def last_moves(opened: OpenCampaign, count: int) -> list[PastMove]:
    """Returns the titles of the last moves, oldest first."""
    position = opened.campaign.position
    return [
        {"number": entry["number"], "at": entry["at"], "text": entry_title(entry, opened.spoiler_filter)}
        for entry in opened.store.entries(opened.campaign, position - count + 1, last=position, states=True)
    ]


def _card_reminder(spoiler_filter: SpoilerFilter, face: Face, text: str) -> CardReminder:
    return {
        "id": face.id,
        "number": spoiler_filter.number(face.id),
        "name": face.name,
        "text": spoiler_filter.render(text),
    }


def _time_since(at: str) -> timedelta | None:
    """Returns the time since then, or None if an imported history has garbled it."""
    try:
        then = datetime.fromisoformat(at)
    except ValueError:
        return None
    return datetime.now(UTC) - then.replace(tzinfo=then.tzinfo or UTC)


def time_ago(since: timedelta) -> str:
    """Describes how long ago something was, in the largest unit that gives at least 2.

    >>> time_ago(timedelta(days=16))
    '2 weeks ago'
    """
    day = 24 * 60
    minutes_in = {"year": 365 * day, "month": 30 * day, "week": 7 * day, "day": day, "hour": 60, "minute": 1}
    for unit, minutes in minutes_in.items():
        if (count := since // timedelta(minutes=minutes)) >= 2:
            return f"{plural(count, unit)} ago"
    return "just now"
