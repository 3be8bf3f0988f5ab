"""What a player needs to hear on coming back to a campaign."""

from datetime import UTC, datetime, timedelta
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.rules.player import notes
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing, plural

PAUSE = timedelta(hours=3)
_LAST_MOVES = 3


class PastMove(TypedDict):
    number: int
    at: str
    text: str


class NoteRow(TypedDict):
    """Without a `round`, the note is on the campaign. `current` is false for that of an earlier round."""

    text: str
    during: str
    round: int | None
    current: bool


class Matter(TypedDict):
    """Something about a card that waits for the player."""

    id: str
    number: str
    name: str
    text: str


class Threat(Matter):
    """What a negative card does at the round's end; with `if_in_play`, only if it is in play then."""

    if_in_play: bool


class Briefing(TypedDict):
    """`paused` says that the last move is some hours old, and `ago` says how old, in words."""

    last_played: str
    ago: str
    paused: bool
    last_moves: list[PastMove]
    notes: list[NoteRow]
    rewards: list[Matter]
    threats: list[Threat]


def briefing(desk: Desk) -> Briefing:
    with desk.seat() as seat:
        return briefing_at(seat)


def briefing_at(seat: Seat) -> Briefing:
    game, sight = seat.game, seat.sight
    moves = last_moves(seat, _LAST_MOVES)
    since = _since(moves[-1]["at"]) if moves else None
    now = (notes.during(game), game.progress.round)
    return {
        "last_played": moves[-1]["at"] if moves else "",
        "ago": "" if since is None else in_words(since),
        "paused": since is not None and since >= PAUSE,
        "last_moves": moves,
        "notes": [
            {
                "text": note.text,
                "during": note.during,
                "round": note.round,
                "current": note.round is None or (note.during, note.round) == now,
            }
            for note in notes.to_come_back_to(game)
        ],
        "rewards": [
            _matter(sight, face, listing(box.gain or f"the reward at {box.needs_tally}" for box in due))
            for face in game.active()
            if (due := face.rewards_due())
        ],
        "threats": [
            {**_matter(sight, face, effect.does), "if_in_play": not (face.stage.permanent or effect.anywhere)}
            for face, effect in game.due_at_round_end()
            if not face.friendly
        ],
    }


def last_moves(seat: Seat, count: int) -> list[PastMove]:
    """Oldest first, each by its first line; card 159 by its last, which sums it up."""
    position = seat.campaign.position
    return [
        {
            "number": entry["number"],
            "at": entry["at"],
            "text": seat.sight.sentence(
                "".join(entry["lines"][-1:] if entry["command"] == "finish" else entry["lines"][:1])
            ),
        }
        for entry in seat.shelf.entries(seat.campaign, position - count + 1, last=position)
    ]


def _matter(sight: Sight, face: Face, text: str) -> Matter:
    return {"id": face.id, "number": sight.number(face.id), "name": face.name, "text": sight.render(text)}


def _since(at: str) -> timedelta | None:
    """None for a time that an imported history has garbled."""
    try:
        then = datetime.fromisoformat(at)
    except ValueError:
        return None
    return datetime.now(UTC) - then.replace(tzinfo=then.tzinfo or UTC)


def in_words(since: timedelta) -> str:
    """How long ago, in the largest unit that there are two of.

    >>> in_words(timedelta(days=16))
    '2 weeks ago'
    """
    units = {
        "year": 365 * 24 * 60,
        "month": 30 * 24 * 60,
        "week": 7 * 24 * 60,
        "day": 24 * 60,
        "hour": 60,
        "minute": 1,
    }
    for unit, minutes in units.items():
        if (count := since // timedelta(minutes=minutes)) >= 2:
            return f"{plural(count, unit)} ago"
    return "just now"
