"""Where a campaign stands: its status, its cards, its score and its score path."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.cards.fields import Resource
from kl_tracker.cards.ids import number_of
from kl_tracker.cards.query import Subject, Vocabulary, compile_query
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, OWNED
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import fold, plural

_PHASES = {
    "base": "Base game",
    "preparing": "Distant Lands, before the voyage",
    "at_sea": "Distant Lands, at sea",
    "ashore": "Distant Lands, ashore",
    "homeward": "Distant Lands, ready for card 159",
}


class CardRow(TypedDict):
    """A card as it lies. `production` has the choices as amounts, `produces` the same in words."""

    id: str
    number: str
    name: str
    place: str
    stowed: bool
    active: bool
    stage: int
    tags: list[str]
    permanent: bool
    negative: bool
    production: list[dict[Resource, int]]
    produces: str
    stickers: list[str]
    marks: int
    marked: str
    fame: int
    note: str


class CardList(TypedDict):
    cards: list[CardRow]
    on_voyage: bool
    ticket: str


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


class Score(Totals):
    cards: list[ScoredCard]
    purges: list[int | None]
    on_voyage: bool


class Headline(Totals):
    name: str
    printing: str
    phase: str
    on_voyage: bool
    standing: str
    round: int
    rounds_left: int | None
    countdown: str
    top_of_box: str | None
    next: str
    unfinished: list[str]
    can_undo: bool
    ticket: str


class Status(Headline):
    counts: dict[str, int]
    permanent: list[CardRow]
    negative: list[str]
    at_round_end: list[str]
    last: str


class PathRow(TypedDict):
    number: int
    kind: Literal["score", "purge"]
    label: str
    fame: int | None


class ScorePath(TypedDict):
    entries: list[PathRow]
    total: int
    ticket: str


def standing(game: Game) -> str:
    progress = game.progress
    if progress.phase == "between":
        return "Distant Lands is finished" if progress.played[-1:] == ("dl",) else "Between expansions"
    where = f"Expansion {number_of(progress.expansion)}" if progress.expansion else _PHASES[progress.phase]
    return f"{where}, round {progress.round}" if progress.round and progress.phase != "homeward" else where


def what_is_next(sight: Sight) -> str:
    """Names the top card only: to say how many cards come up would tell a parchment from the rest."""
    game = sight.game
    if top := game.top_of_box():
        return f"kl round, with card {number_of(top[0])} on top of the box"
    if game.on_voyage:
        return "kl finish, for card 159"
    return "kl round, to begin an expansion" if game.progress.phase == "between" else "kl round"


def _marked(face: Face) -> str:
    """Marks in short: `3/8` for boxes, `x12` for a tally."""
    boxes = [f"{len(face.wear.boxes)}/{face.stage.box_count}"] if face.stage.tracks else []
    return " ".join(boxes + ([f"x{face.wear.tally}"] if face.wear.tally else []))


def card_row(sight: Sight, face: Face, among: Sequence[Face]) -> CardRow:
    return {
        "id": face.id,
        "number": sight.number(face.id),
        "name": face.name,
        "place": "fleet" if face.held.place in ABROAD else face.held.place,
        "stowed": face.held.place == "stowed",
        "active": face.held.place == sight.game.active_place,
        "stage": face.stage.stage,
        "tags": list(face.tags),
        "permanent": face.stage.permanent,
        "negative": face.stage.negative,
        "production": list(face.production),
        "produces": face.production_in_words(),
        "stickers": face.sticker_numbers,
        "marks": face.marks,
        "marked": _marked(face),
        "fame": fame.worth(face, among, purged=face.held.place == "purged"),
        "note": face.held.note,
    }


def vocabulary(sight: Sight) -> Vocabulary:
    game = sight.game
    cards = [game.card(card_id) for card_id in {*game.catalogue.cards, *game.cards}]
    stickered = {tag for face in game.faces(*OWNED) for tag in face.tags}
    visible = [card for card in cards if sight.sees(card.id)]
    return Vocabulary(game.catalogue, cards, visible, game.progress.set, frozenset(stickered))


def sides(game: Game) -> list[list[Face]]:
    """The active side first."""
    return [game.faces(*ABROAD), game.faces("kingdom")]


def listed(desk: Desk, query: Sequence[str] = ()) -> CardList:
    """A query sees each card as it lies now.

    Destroyed and purged cards are listed only when it asks for them.
    """
    with desk.seat() as seat:
        sight, rows = seat.sight, []
        matches = compile_query(query, vocabulary(sight)) if query else None
        gone = [
            place for place in ("destroyed", "purged") if f"place:{place}" in fold(" ".join(query)).split()
        ]
        for side in [*sides(seat.game), [face for face in seat.game.faces(*gone) if sight.sees(face.id)]]:
            for face in side:
                row = card_row(sight, face, side)
                now = {"name": face.name, "tags": face.tags, "produces": face.production, "fame": row["fame"]}
                now["stays_in_play"] = face.stays_in_play
                if not matches or matches(
                    Subject(face.card, [face.stage.model_copy(update=now)], face.held.place, face.held.note)
                ):
                    rows.append(row)
        return {"cards": rows, "on_voyage": seat.game.on_voyage, "ticket": seat.ticket}


def totals(game: Game) -> Totals:
    fleet, home = map(fame.fame_of, sides(game))
    purged = fame.purged_fame(game)
    return {"kingdom_fame": home, "fleet_fame": fleet, "purged_fame": purged, "total": home + fleet + purged}


def score(desk: Desk) -> Score:
    with desk.seat() as seat:
        cards: list[ScoredCard] = [
            {
                **card_row(seat.sight, face, side),
                "parts": [{"fame": part.fame, "why": part.why} for part in parts],
            }
            for side in sides(seat.game)
            for face in side
            if (parts := fame.parts(face, side))
        ]
        purges = [entry.fame for entry in seat.game.progress.path if entry.kind == "purge"]
        return {**totals(seat.game), "cards": cards, "purges": purges, "on_voyage": seat.game.on_voyage}


def headline(desk: Desk) -> Headline:
    with desk.seat() as seat:
        return _headline(seat)


def _headline(seat: Seat) -> Headline:
    game, progress = seat.game, seat.game.progress
    saved = seat.shelf.saved_answers(seat.campaign).values()
    left = progress.rounds_left
    return {
        "name": seat.campaign.name,
        "printing": progress.printing,
        "phase": progress.phase,
        "on_voyage": game.on_voyage,
        "standing": standing(game),
        "round": progress.round,
        "rounds_left": left,
        "countdown": f"{plural(left, 'round')} left {progress.counting_down}, with this one" if left else "",
        "top_of_box": next(iter(game.top_of_box()), None),
        "next": what_is_next(seat.sight),
        "unfinished": [row.kind for row in saved if row.revision == seat.campaign.revision],
        "can_undo": seat.campaign.position > 1,
        "ticket": seat.ticket,
        **totals(game),
    }


def status(desk: Desk) -> Status:
    with desk.seat() as seat:
        game, sight = seat.game, seat.sight
        active = game.active()
        among = game.side_of(active[0].id) if active else []
        due = dict.fromkeys(face.id for face, _ in game.due_at_round_end())
        last = seat.shelf.entry(seat.campaign, seat.campaign.position)
        return {
            **_headline(seat),
            "counts": {place: sum(face.card.size for face in game.faces(place)) for place in OWNED},
            "permanent": [card_row(sight, face, among) for face in active if face.stage.permanent],
            "negative": [sight.label(face.id) for face in active if not face.friendly],
            "at_round_end": [sight.label(card_id) for card_id in due],
            "last": sight.sentence(last.lines[0]) if last and last.lines else "",
        }


def score_path(desk: Desk) -> ScorePath:
    with desk.seat() as seat:
        entries: list[PathRow] = [
            {"number": at, "kind": entry.kind, "label": entry.label, "fame": entry.fame}
            for at, entry in enumerate(seat.game.progress.path, 1)
        ]
        return {"entries": entries, "total": fame.total(seat.game), "ticket": seat.ticket}
