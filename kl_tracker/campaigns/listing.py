"""The cards that the player holds, filtered and sorted."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.results import Said
from kl_tracker.campaigns.rows import CardRow, card_row, doubts, kingdom_warning
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import fold, shown, suggestion

if TYPE_CHECKING:
    from kl_tracker.cards.query import Query, Subject

_GONE = ("destroyed", "purged")


class Way(TypedDict):
    to: int
    name: str
    cost: dict[str, int]
    also: str


class ListedCard(CardRow):
    """`titles` are those of all its stages. A `pile` stands for `size` untracked cards."""

    set: str
    set_name: str
    printed_number: int
    titles: list[str]
    upgrades: list[Way]
    box_count: int
    pile: bool
    size: int


class CardList(TypedDict):
    cards: list[ListedCard]
    on_voyage: bool
    warning: str
    lines: list[Said]
    ticket: str


def _production(card: ListedCard) -> int:
    return max((sum(choice.values()) for choice in card["production"]), default=0)


# Cards that are equal stay in the order of their sets and numbers.
SORTS: dict[str, Callable[[ListedCard], tuple[int | str, ...]]] = {
    "set": lambda card: (),
    "number": lambda card: (card["printed_number"],),
    "title": lambda card: (fold(card["name"]),),
    "fame": lambda card: (-card["fame"],),
    "production": lambda card: (-_production(card),),
    "tag": lambda card: (not card["tags"], *card["tags"]),
    "stage": lambda card: (card["stage"],),
}
_drawn: dict[
    str, tuple[Face, ListedCard]
] = {}  # each card's last row, which holds while its face is the same


def sides(game: Game) -> list[fame.Side]:
    """The fleet, then home."""
    return [fame.Side(game.faces(*ABROAD)), fame.Side(game.faces("kingdom"))]


def set_ids(desk: Desk) -> set[str]:
    """What may stand before a card's number."""
    with desk.looking() as sight:
        return {OWN, *sight.game.sets}


def listed(desk: Desk, query: Sequence[str] = (), *, sort: str = "set", gone: bool = False) -> CardList:
    """A query sees each card as it lies now. The fleet comes first, and each side is sorted by itself.

    Destroyed and purged cards are listed only with `gone`, or when the query asks for them.
    """
    if not (order := SORTS.get({"name": "title", "tags": "tag"}.get(fold(sort), fold(sort)))):
        raise Malformed(f"Cards cannot be sorted by {shown(sort)}.{suggestion(sort, SORTS)}")
    with desk.seat() as seat:
        sight = seat.sight
        matches = _compiled(sight, query) if query else None
        places = [place for place in _GONE if gone or (matches and place in matches.places)]
        cards: list[ListedCard] = []
        for side in [*sides(seat.game), fame.Side(f for f in seat.game.faces(*places) if sight.sees(f.id))]:
            rows = [_row(sight, face, side) for face in side]
            if matches:
                rows = [row for face, row in zip(side, rows, strict=True) if matches(_as_it_lies(face, row))]
            cards += sorted(rows, key=order)
        return {
            "cards": cards,
            "on_voyage": seat.game.on_voyage,
            "warning": kingdom_warning(seat.game),
            "lines": doubts(sight),
            "ticket": seat.ticket,
        }


def _compiled(sight: Sight, query: Sequence[str]) -> "Query":
    """The query language is loaded only when it is spoken."""
    from kl_tracker.campaigns.searching import vocabulary
    from kl_tracker.cards.query import compile_query

    return compile_query(query, vocabulary(sight))


def _as_it_lies(face: Face, row: CardRow) -> "Subject":
    from kl_tracker.cards.query import Subject

    now = {
        "name": face.name,
        "tags": face.tags,
        "produces": face.production,
        "fame": row["fame"],
        "stays_in_play": face.stays_in_play,
    }
    return Subject(face.card, [face.stage.model_copy(update=now)], face.held.place, face.held.note)


def _row(sight: Sight, face: Face, side: Sequence[Face]) -> ListedCard:
    """The page lists every card after every move, so only what other cards bear on is worked out again."""
    known = _drawn.get(face.id)
    if not known or known[0] is not face:
        known = _drawn[face.id] = face, _new_row(sight, face, side)
    return {
        **known[1],
        "number": sight.number(face.id),
        "active": face.held.place == sight.game.active_place,
        "fame": fame.worth(face, side, purged=face.held.place == "purged"),
    }


def _new_row(sight: Sight, face: Face, side: Sequence[Face]) -> ListedCard:
    card_set = sight.game.catalogue.sets.get(set_of(face.id))
    return {
        **card_row(sight, face, side),
        "set": set_of(face.id),
        "set_name": card_set.name if card_set else "",
        "printed_number": number_of(face.id),
        "titles": list(dict.fromkeys(stage.name for stage in face.card.stages)),
        "upgrades": [
            {"to": way.to, "name": face.card.stage(way.to).name, "cost": face.cost(way), "also": way.also}
            for way in face.stage.upgrades
        ],
        "box_count": face.stage.box_count,
        "pile": face.card.pile,
        "size": face.card.size,
    }
