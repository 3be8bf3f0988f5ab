"""Reports a campaign's round, its fame and what can be done next."""

from collections.abc import Callable
from typing import TypeVar

from kl_tracker.campaigns.card_rows import CardRow, card_row
from kl_tracker.campaigns.kingdom.briefing import Briefing, briefing_of, last_moves
from kl_tracker.campaigns.kingdom.score import Totals, totals
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.campaigns.unknowns import missing_kingdom_warning, unknown_warnings
from kl_tracker.cards.card_sets import SCORE_PATH_SPACES
from kl_tracker.messages import Message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.player import swapping
from kl_tracker.rules.repair import catching_up
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import describe_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.text import plural

T = TypeVar("T")


class Position(Totals):
    """Says where a campaign stands.

    `standing` is its progress in words, and `top_of_box` the next card to discover. `offers` are the possible
    next steps, the main one first.
    """

    id: int
    name: str
    printing: str
    phase: str
    on_voyage: bool
    playing: str | None
    expansions_played: int
    came_home: bool
    warning: str
    standing: str
    round: int
    rounds_left: int | None
    countdown: str
    top_of_box: str | None
    offers: list[Offer]


class Overview(Position):
    """Adds to a campaign's position what its history says."""

    last: str  # the last move
    unfinished: list[str]  # the kinds of move that have saved answers
    can_undo: bool
    moves: int
    etag: str


class RoundStatus(Overview):
    """Adds to the overview what a player needs between two rounds."""

    at_round_end: list[str]
    lines: list[Message]
    briefing: Briefing


class Status(RoundStatus):
    """Holds the full status, with card counts and the permanent and negative cards."""

    counts: dict[str, int]
    permanent: list[CardRow]
    negative: list[str]
    problems: list[str]
    swaps: list[Offer]  # to replace cards that the player added with the database's


def _next_steps(game: Game) -> list[Offer]:
    """Returns what the player can do next, the main thing first. Card 159 ends a voyage."""
    if game.on_voyage:
        finish, plan = offer("carry out card 159", "finish"), offer("weigh the choices of card 159", "plan")
        return [offer("end the round", "round"), plan, finish] if game.top_of_box() else [finish, plan]
    if game.progress.phase == "between":
        return _steps_between_expansions(game)
    has_begun = game.progress.round or game.cards
    offers = [offer("end the round" if has_begun else "begin the first round", "round")]
    if not game.cards:
        offers.append(offer("enter a game that is under way", "type"))
    elif missing_kingdom_warning(game):
        offers.append(offer("enter your kingdom", "type"))
    if game.progress.phase == "preparing" and game.cards:
        offers += [offer("preview the fleet", "fleet"), offer("set sail", "sail")]
    elif game.progress.phase == "preparing":
        offers.append(offer("carry out card 159 for an untracked voyage", "finish"))
    return offers


def _steps_between_expansions(game: Game) -> list[Offer]:
    offers = [offer("begin an expansion", "round")] if game.score_spaces_used < SCORE_PATH_SPACES else []
    offers.append(offer("look back", "story"))
    voyage_was_tracked = any(
        entry.key == game.voyage.id and not entry.earlier for entry in game.progress.path
    )
    if voyage_was_tracked and game.progress.played[-1:] == (game.voyage.id,):
        offers.append(offer("see the checklist of card 159 again", "checklist"))
    return offers


def position(tracker: Tracker) -> Position:
    """Returns where the current campaign stands. It is quicker than `overview`, as it reads no history."""
    with tracker.open_campaign() as opened:
        return _position(opened)


def overview(tracker: Tracker) -> Overview:
    """Returns the short summary of the current campaign."""
    with tracker.open_campaign() as opened:
        return _overview(opened)


def overview_with_lookup(tracker: Tracker, look_up: Callable[[OpenCampaign], T]) -> tuple[Overview, T]:
    """Returns the overview and a look-up, both from the same transaction."""
    with tracker.open_campaign() as opened:
        return _overview(opened), look_up(opened)


def _position(opened: OpenCampaign) -> Position:
    game, progress = opened.game, opened.game.progress
    return {
        "id": opened.campaign.id or 0,
        "name": opened.campaign.name,
        "printing": progress.printing,
        "phase": progress.phase,
        "on_voyage": game.on_voyage,
        "playing": game.playing.name if game.playing else None,
        "expansions_played": game.score_spaces_used,
        "came_home": game.came_home,
        "warning": missing_kingdom_warning(game),
        "standing": describe_progress(game),
        "round": progress.round,
        "rounds_left": progress.rounds_left,
        "countdown": _countdown(game),
        "top_of_box": next(iter(game.top_of_box()), None),
        "offers": [*_next_steps(game), *catching_up.check_offers(game)],
        **totals(game),
    }


def _overview(opened: OpenCampaign) -> Overview:
    return {
        **_position(opened),
        "last": "".join(move["text"] for move in last_moves(opened, 1)),
        "unfinished": opened.store.saved_kinds(opened.campaign),
        "moves": opened.campaign.position,
        "can_undo": opened.campaign.position > 1,  # the first entry starts the campaign
        "etag": opened.etag,
    }


def _countdown(game: Game) -> str:
    left = game.progress.rounds_left
    return f"{plural(left, 'round')} left {game.progress.counting_down}, with this one" if left else ""


def round_status(tracker: Tracker) -> RoundStatus:
    """Returns the overview with the briefing and the cards that act at the end of the round."""
    with tracker.open_campaign() as opened:
        return _round_status(opened)


def _round_status(opened: OpenCampaign) -> RoundStatus:
    due = dict.fromkeys(face.id for face, _ in opened.game.due_at_round_end())
    if opened.game.progress.phase == "homeward":  # the last round has ended
        due = {}
    return {
        **_overview(opened),
        "at_round_end": [opened.spoiler_filter.label(card_id) for card_id in due],
        "lines": unknown_warnings(opened.spoiler_filter),
        "briefing": briefing_of(opened),
    }


def status(tracker: Tracker) -> Status:
    """Returns the full status of the current campaign."""
    with tracker.open_campaign() as opened:
        game, spoiler_filter = opened.game, opened.spoiler_filter
        active = game.active()
        among = fame.ScoredTogether(game.cards_counted_with(active[0].id) if active else [])
        has_added_cards = any(state.facts for state in game.cards.values())
        return {
            **_round_status(opened),
            "counts": {place: sum(face.card.size for face in game.faces(place)) for place in OWNED},
            "permanent": [card_row(spoiler_filter, face, among) for face in active if face.stage.permanent],
            "negative": [spoiler_filter.label(face.id) for face in active if not face.friendly],
            "problems": list(game.catalogue.problems),
            "swaps": swapping.offers(game) if has_added_cards else [],
        }
