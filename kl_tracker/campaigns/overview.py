"""Where a campaign stands: its status, its cards, its score and its score path."""

from collections.abc import Callable
from typing import Literal, TypedDict, TypeVar

from kl_tracker.campaigns.briefing import Briefing, briefing_at, last_moves
from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.listing import CardList, listed, sides
from kl_tracker.campaigns.results import Said
from kl_tracker.campaigns.rows import CardRow, card_row, doubts, kingdom_warning, pile_doubts
from kl_tracker.cards.card_sets import PLACES
from kl_tracker.cards.ids import number_of
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import standing
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import plural

__all__ = [
    "CardList", "CardRow", "card_row", "headline", "listed", "score", "score_path", "sides", "standing",
    "status", "totals", "what_is_next",
]  # fmt: skip

T = TypeVar("T")


class Totals(TypedDict):
    kingdom_fame: int
    fleet_fame: int
    purged_fame: int
    total: int


class FamePart(TypedDict):
    fame: int
    why: str


class ScoredCard(CardRow):
    parts: list[FamePart]
    as_printed: bool


class Score(Totals):
    cards: list[ScoredCard]
    purges: list[int | None]
    warning: str
    lines: list[Said]
    on_voyage: bool


class Headline(Totals):
    """`offers` are what can be done next, the main one first; `next` is that one as a command."""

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
    next: str
    offers: list[Offer]
    last: str
    unfinished: list[str]
    can_undo: bool
    ticket: str


class Status(Headline):
    counts: dict[str, int]
    permanent: list[CardRow]
    negative: list[str]
    at_round_end: list[str]
    lines: list[Said]
    briefing: Briefing
    problems: list[str]
    swaps: list[Offer]


class PathRow(TypedDict):
    number: int
    kind: Literal["score", "purge"]
    label: str
    fame: int | None


class ScorePath(TypedDict):
    entries: list[PathRow]
    total: int
    warning: str
    lines: list[Said]
    ticket: str


def what_is_next(sight: Sight) -> str:
    """Names the top card only: to say how many cards come up would tell a parchment from the rest."""
    game = sight.game
    if top := game.top_of_box():
        return f"kl round, with card {number_of(top[0])} on top of the box"
    if game.on_voyage:
        return "kl finish, for card 159"
    if game.playing:
        return "kl round"
    return "kl round, to begin an expansion" if game.places_used < PLACES else "kl story"


def _offers(game: Game) -> list[Offer]:
    if game.on_voyage:
        ending = [offer("carry out card 159", "finish"), offer("weigh the choices of card 159", "plan")]
        return [offer("end the round", "round"), *reversed(ending)] if game.top_of_box() else ending
    if game.progress.phase == "between":
        offers = [offer("look back", "story")]
        if game.places_used < PLACES:
            offers.insert(0, offer("begin an expansion", "round"))
        tracked = any(entry.key == game.voyage.id and not entry.earlier for entry in game.progress.path)
        if tracked and game.progress.played[-1:] == (game.voyage.id,):
            offers.append(offer("see the checklist of card 159 again", "checklist"))
        return offers
    offers = [
        offer("end the round" if game.progress.round or game.cards else "begin the first round", "round")
    ]
    if not game.cards:
        offers.append(offer("enter a game that is under way", "type"))
    elif kingdom_warning(game):
        offers.append(offer("enter your kingdom", "type"))
    if game.progress.phase == "preparing" and game.cards:
        offers += [offer("preview the fleet", "fleet"), offer("set sail", "sail")]
    elif game.progress.phase == "preparing":
        offers.append(offer("carry out card 159 for an untracked voyage", "finish"))
    return offers


def totals(game: Game) -> Totals:
    fleet, home = fame.of_the_sides(game)
    purged = fame.purged_fame(game)
    return {"kingdom_fame": home, "fleet_fame": fleet, "purged_fame": purged, "total": home + fleet + purged}


def score(desk: Desk) -> Score:
    with desk.seat() as seat:
        cards: list[ScoredCard] = [
            {
                **card_row(seat.sight, face, side),
                "parts": [{"fame": part.fame, "why": part.why} for part in parts],
                "as_printed": not face.stage.fame_rule and [part.fame for part in parts] == [face.stage.fame],
            }
            for side in sides(seat.game)
            for face in side
            if (parts := fame.parts(face, side))
        ]
        purges = [entry.fame for entry in seat.game.progress.path if entry.kind == "purge"]
        return {
            **totals(seat.game),
            "cards": cards,
            "purges": purges,
            "warning": kingdom_warning(seat.game),
            "lines": [*doubts(seat.sight), *pile_doubts(seat.game)],
            "on_voyage": seat.game.on_voyage,
        }


def headline(desk: Desk) -> Headline:
    with desk.seat() as seat:
        return _headline(seat)


def headline_and(desk: Desk, look: Callable[[Sight], T]) -> tuple[Headline, T]:
    """The headline and a look-up, both of the same moment."""
    with desk.seat() as seat:
        return _headline(seat), look(seat.sight)


def _headline(seat: Seat) -> Headline:
    game, progress = seat.game, seat.game.progress
    left = progress.rounds_left
    return {
        "id": seat.campaign.id or 0,
        "name": seat.campaign.name,
        "printing": progress.printing,
        "phase": progress.phase,
        "on_voyage": game.on_voyage,
        "playing": game.playing.name if game.playing else None,
        "expansions_played": game.places_used,
        "came_home": game.came_home,
        "warning": kingdom_warning(game),
        "standing": standing(game),
        "round": progress.round,
        "rounds_left": left,
        "countdown": f"{plural(left, 'round')} left {progress.counting_down}, with this one" if left else "",
        "top_of_box": next(iter(game.top_of_box()), None),
        "next": what_is_next(seat.sight),
        "offers": _offers(game),
        "last": "".join(move["text"] for move in last_moves(seat, 1)),
        "unfinished": seat.shelf.saved_kinds(seat.campaign),
        "can_undo": seat.campaign.position > 1,
        "ticket": seat.ticket,
        **totals(game),
    }


def status(desk: Desk) -> Status:
    with desk.seat() as seat:
        game, sight = seat.game, seat.sight
        active = game.active()
        among = fame.Side(game.side_of(active[0].id) if active else [])
        due = dict.fromkeys(face.id for face, _ in game.due_at_round_end())
        return {
            **_headline(seat),
            "counts": {place: sum(face.card.size for face in game.faces(place)) for place in OWNED},
            "permanent": [card_row(sight, face, among) for face in active if face.stage.permanent],
            "negative": [sight.label(face.id) for face in active if not face.friendly],
            "at_round_end": [sight.label(card_id) for card_id in due],
            "problems": list(game.catalogue.problems),
            "swaps": _swaps(game),
            "lines": doubts(sight),
            "briefing": briefing_at(seat),
        }


def _swaps(game: Game) -> list[Offer]:
    if not any(held.facts for held in game.cards.values()):
        return []
    from kl_tracker.rules.player import swapping

    return swapping.offers(game)


def score_path(desk: Desk) -> ScorePath:
    with desk.seat() as seat:
        entries: list[PathRow] = [
            {"number": at, "kind": entry.kind, "label": entry.label, "fame": entry.fame}
            for at, entry in enumerate(seat.game.progress.path, 1)
        ]
        return {
            "entries": entries,
            "total": fame.total(seat.game),
            "warning": kingdom_warning(seat.game),
            "lines": doubts(seat.sight),
            "ticket": seat.ticket,
        }
