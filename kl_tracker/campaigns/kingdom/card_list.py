"""Lists the player's cards, filtered and sorted.

During a voyage the cards form two "sides", the fleet and the home kingdom, and a card whose fame counts other
cards counts only those on its own side.
"""

from collections.abc import Callable, Sequence
from typing import TypedDict

from kl_tracker.campaigns.card_rows import CardRow, card_row, set_name_of
from kl_tracker.campaigns.lookup.card_search import vocabulary
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import unknown_warnings
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.cards.query import QueriedCard, compile_query
from kl_tracker.errors import Malformed
from kl_tracker.messages import Message
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, quoted, suggestion

_REMOVED_PLACES = ("destroyed", "purged")


class UpgradeOption(TypedDict):
    """Describes one upgrade of a card. `also` is any cost besides resources, as text."""

    to: int
    name: str
    cost: dict[str, int]
    also: str


class ListedCard(CardRow):
    """Describes a card, with the `titles` of all its stages. A `pile` stands for `size` untracked cards."""

    set: str
    set_name: str
    printed_number: int
    titles: list[str]
    upgrades: list[UpgradeOption]
    box_count: int
    pile: bool
    size: int


class CardList(TypedDict):
    """Holds the listed cards, with warnings about anything unknown."""

    cards: list[ListedCard]
    on_voyage: bool
    lines: list[Message]
    etag: str


def _highest_production(card: ListedCard) -> int:
    return max((sum(choice.values()) for choice in card["production"]), default=0)


# Cards that are equal stay in the order of their sets and numbers.
_SORT_KEYS: dict[str, Callable[[ListedCard], tuple[int | str, ...]]] = {
    "set": lambda card: (),
    "number": lambda card: (card["printed_number"],),
    "title": lambda card: (fold(card["name"]),),
    "fame": lambda card: (-card["fame"],),
    "production": lambda card: (-_highest_production(card),),
    "tag": lambda card: (not card["tags"], *card["tags"]),
    "stage": lambda card: (card["stage"],),
}
_SORT_ALIASES = {"name": "title", "tags": "tag"}
# A cache of each card's row, which is valid while its face is the same object.
_row_cache: dict[str, tuple[Face, ListedCard]] = {}


def sides(game: Game) -> list[fame.ScoredTogether]:
    """Splits the owned cards into the fleet and the home kingdom."""
    return [fame.ScoredTogether(game.faces(*FLEET_PLACES)), fame.ScoredTogether(game.faces("kingdom"))]


def set_ids(tracker: Tracker) -> set[str]:
    """Returns the set ids that may stand before a card's number."""
    with tracker.open_for_lookup() as spoiler_filter:
        return {OWN, *spoiler_filter.game.sets}


def count_card_words(tracker: Tracker, words: Sequence[str]) -> int:
    """Returns how many of a command's first words name its card, or 0 if that is not certain."""
    with tracker.open_for_lookup() as spoiler_filter:
        return card_refs.count_card_words(spoiler_filter.game, words)


def sort_order(sort: str) -> Callable[[ListedCard], tuple[int | str, ...]]:
    """Returns the sort key with that name."""
    name = _SORT_ALIASES.get(fold(sort), fold(sort))
    if name not in _SORT_KEYS:
        raise Malformed(f"Cards cannot be sorted by {quoted(sort)}.{suggestion(sort, _SORT_KEYS)}")
    return _SORT_KEYS[name]


def list_cards(
    tracker: Tracker, query: Sequence[str] = (), *, sort: str = "set", with_removed: bool = False
) -> CardList:
    """Lists the owned cards whose current stage matches a query. The fleet comes first.

    Destroyed and purged cards are listed only with `with_removed`, or when the query asks for them.
    """
    order = sort_order(sort)
    with tracker.open_campaign() as opened:
        spoiler_filter = opened.spoiler_filter
        query_test = compile_query(query, vocabulary(spoiler_filter)) if query else None
        asked_places = query_test.places if query_test else ()
        places = [place for place in _REMOVED_PLACES if with_removed or place in asked_places]
        removed = fame.ScoredTogether(
            face for face in opened.game.faces(*places) if spoiler_filter.sees(face.id)
        )
        cards: list[ListedCard] = []
        for side in (*sides(opened.game), removed):
            rows = [(face, _row(spoiler_filter, face, side)) for face in side]
            matching = [row for face, row in rows if not query_test or query_test(_queried_card(face, row))]
            cards += sorted(matching, key=order)
        return {
            "cards": cards,
            "on_voyage": opened.game.on_voyage,
            "lines": unknown_warnings(spoiler_filter),
            "etag": opened.etag,
        }


def _queried_card(face: Face, row: CardRow) -> QueriedCard:
    """Returns a card's current stage, with its markings applied, for a query to match against."""
    current = {
        "name": face.name,
        "tags": face.tags,
        "produces": face.production,
        "fame": row["fame"],
        "stays_in_play": face.stays_in_play,
    }
    return QueriedCard(face.card, [face.stage.model_copy(update=current)], face.state.place, face.state.note)


def _row(spoiler_filter: SpoilerFilter, face: Face, side: Sequence[Face]) -> ListedCard:
    """Returns a card's row.

    The page lists every card after every move, so rows are cached. Only the fields that depend on other cards
    are recomputed.
    """
    cached = _row_cache.get(face.id)
    if not cached or cached[0] is not face:
        cached = _row_cache[face.id] = face, _new_row(spoiler_filter, face, side)
    return {
        **cached[1],
        "number": spoiler_filter.number(face.id),
        "active": face.state.place == spoiler_filter.game.active_place,
        "fame": fame.worth(face, side, purged=face.state.place == "purged"),
    }


def _new_row(spoiler_filter: SpoilerFilter, face: Face, side: Sequence[Face]) -> ListedCard:
    game = spoiler_filter.game
    return {
        **card_row(spoiler_filter, face, side),
        "set": set_of(face.id),
        "set_name": set_name_of(game, face.id),
        "printed_number": number_of(face.id),
        "titles": list(dict.fromkeys(game.face(face.id, n).name for n in face.card.stage_numbers)),
        "upgrades": [
            {
                "to": upgrade.to,
                "name": game.face(face.id, upgrade.to).name,
                "cost": face.cost(upgrade),
                "also": upgrade.also,
            }
            for upgrade in face.stage.upgrades
        ],
        "box_count": face.stage.box_count,
        "pile": face.card.pile,
        "size": face.card.size,
    }
